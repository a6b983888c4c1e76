//! Two parallel lines with two places each for a digit, level with each other at one end.

use super::{Definition, Properties};
use crate::grid::HouseKind::{self, Column, Row};
use crate::logic::patterns::two_links;

pub(super) const DEFINITION: Definition = Definition {
    name: "skyscraper",
    effort: 3.5,
    properties: Properties::NONE,
    find: |board, finds| two_links::find(board, finds, joint),
};

fn joint(first: HouseKind, second: HouseKind) -> Option<HouseKind> {
    (first == second).then_some(if first == Row { Column } else { Row })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::position::Position;

    #[test]
    fn clears_what_sees_both_roofs() {
        let position = Position::open().confining("4", "column 1", "r1c1 r9c1").confining("4", "column 5", "r2c5 r9c5");
        assert_eq!(position.finds(Technique::SKYSCRAPER), "r1c4-4 r1c6-4 r2c2-4 r2c3-4");
    }

    #[test]
    fn ignores_towers_with_no_common_base() {
        let position = Position::open().confining("4", "column 1", "r1c1 r9c1").confining("4", "column 5", "r2c5 r8c5");
        assert_eq!(position.finds(Technique::SKYSCRAPER), "");
    }
}
