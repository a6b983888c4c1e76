//! The guide's entries.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::ladders::standard_ladder;
use super::toml_file::TomlFile;
use crate::formats::read_puzzles;
use crate::grid::Puzzle;
use crate::logic::{Board, Step, Technique, worked_example};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GuideEntry {
    pub title: String,
    pub text: String,
    /// A position, in any format that is read.
    example: String,
}

static ENTRIES: LazyLock<BTreeMap<String, GuideEntry>> = LazyLock::new(|| {
    TomlFile::new("techniques", include_str!("../../config/guide/techniques.toml")).parse().expect("the guide is valid")
});

impl GuideEntry {
    pub fn of(technique: Technique) -> &'static Self {
        &ENTRIES[technique.name()]
    }

    pub fn position(&self) -> Puzzle {
        let found = read_puzzles("guide", self.example.as_bytes(), None).next();
        found.and_then(Result::ok).expect("the guide's examples are valid").puzzle
    }

    /// The technique at work in its entry's position.
    pub fn worked(position: &Puzzle, technique: Technique) -> (Board<'_>, Step) {
        worked_example(position, &standard_ladder(), technique).expect("each example needs its technique")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Solutions, solutions};

    #[test]
    fn every_technique_has_an_entry_whose_example_is_a_real_position_that_needs_it() {
        for &technique in Technique::ALL {
            let position = GuideEntry::of(technique).position();
            let Solutions::One(solution) = solutions(&position) else { panic!("{technique}") };
            let deduction = GuideEntry::worked(&position, technique).1.deduction;
            assert!(deduction.remove.iter().all(|&(cell, digit)| solution[cell] != digit));
        }
    }
}
