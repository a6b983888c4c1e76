//! The kinds of grid: a size and a variant.

use std::fmt;

use crate::error::{Error, Result};
use crate::names::{self, named_enum};

named_enum! {
    /// The rules that a grid follows.
    #[derive(Default)]
    pub(crate) enum Variant as "variant" {
        #[default]
        Classic = "classic",
        X = "x" also ["diagonal", "sudoku-x"],
        Windoku = "windoku" also ["hyper"],
        Jigsaw = "jigsaw" also ["irregular"],
        Killer = "killer",
        Samurai = "samurai",
    }
}

impl Variant {
    pub fn sizes(self) -> &'static [Size] {
        match self {
            Self::Classic => &Size::ALL,
            Self::X => &Size::ALL[1..],
            Self::Windoku | Self::Samurai => &[Size::NINE],
            Self::Jigsaw => &Size::ALL[1..4],
            Self::Killer => &[Size(6), Size::NINE],
        }
    }

    /// Whether each puzzle has regions or cages of its own.
    pub fn has_layout(self) -> bool {
        matches!(self, Self::Jigsaw | Self::Killer)
    }
}

/// How many digits a grid uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Size(u8);

impl Size {
    pub const ALL: [Self; 6] = [Self(4), Self(6), Self(8), Self(9), Self(12), Self(16)];
    pub const FOUR: Self = Self(4);
    pub const NINE: Self = Self(9);

    pub fn new(digits: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.get() == digits)
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// A box's rows and columns.
    pub fn box_shape(self) -> (usize, usize) {
        let rows = self.get().isqrt();
        (rows, self.get() / rows)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::str::FromStr for Size {
    type Err = Error;

    /// Takes "6" and "6x6".
    fn from_str(text: &str) -> Result<Self> {
        let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let is_square = across.trim() == down.trim();
        let size = if is_square { across.trim().parse().ok().and_then(Self::new) } else { None };
        size.ok_or_else(|| {
            Error::new(format!("there is no grid size `{}`", names::shorten(text)))
                .help(format!("the sizes are {}", names::join(Self::ALL, "and")))
        })
    }
}

impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}

impl<'de> serde::Deserialize<'de> for Size {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        names::deserialize_text(deserializer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    pub size: Size,
    pub variant: Variant,
}

impl Kind {
    pub const NINE: Self = Self::classic(Size::NINE);

    pub const fn classic(size: Size) -> Self {
        Self { size, variant: Variant::Classic }
    }

    /// The kind, or an error that names the nearest that exists.
    pub fn new(size: Size, variant: Variant) -> Result<Self> {
        let kind = Self { size, variant };
        let sizes = variant.sizes();
        match sizes.iter().rev().min_by_key(|other| other.get().abs_diff(size.get())) {
            Some(&nearest) if nearest != size => Err(Error::new(format!("there is no {kind} grid"))
                .help(format!(
                    "the nearest is {}; {variant} has the sizes: {}",
                    Self { size: nearest, variant },
                    names::join(sizes, "and")
                ))
                .blame("size")),
            _ => Ok(kind),
        }
    }

    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        Variant::ALL
            .iter()
            .flat_map(|&variant| variant.sizes().iter().map(move |&size| Self { size, variant }))
            .collect()
    }

    /// The number of cells along one edge of the printed grid.
    pub fn side(self) -> usize {
        if self.variant == Variant::Samurai { 21 } else { self.size.get() }
    }

    /// Whether searching a sparse puzzle of the kind can take long.
    pub fn is_large(self) -> bool {
        self.side() > 9
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant {
            Variant::Classic => write!(formatter, "{0}×{0}", self.size),
            Variant::Samurai if self.size == Size::NINE => self.variant.fmt(formatter),
            variant => write!(formatter, "{0}×{0} {variant}", self.size),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_publishers_name_for_a_variant_is_answered_with_ours() {
        for (theirs, ours) in [("diagonal", "x"), ("Sudoku X", "x"), ("hyper", "windoku"), ("irregular", "jigsaw")] {
            let message = theirs.parse::<Variant>().unwrap_err().flattened();
            assert!(message.contains(&format!("did you mean `{ours}`?")), "{message}");
        }
    }
}
