//! The files that a section's puzzles come from, as a spec and a record write them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Written as a string when there is one, and else as a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileNames(pub Vec<String>);

impl Serialize for FileNames {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [only] => only.serialize(serializer),
            several => several.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for FileNames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a file's name in quotes, or a list of them")]
        enum Written {
            One(String),
            Several(Vec<String>),
        }
        Ok(match Written::deserialize(deserializer)? {
            Written::One(name) => Self(vec![name]),
            Written::Several(names) => Self(names),
        })
    }
}
