//! A row and a column with two places each for a digit, tied together in one box.

use super::{Definition, Properties};
use crate::grid::HouseKind;
use crate::logic::patterns::two_links;

pub(super) const DEFINITION: Definition = Definition {
    name: "two-string-kite",
    effort: 3.5,
    properties: Properties::NONE,
    find: |board, finds| two_links::find(board, finds, |first, second| (first != second).then_some(HouseKind::Box)),
};

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::position::Position;

    #[test]
    fn clears_the_cell_that_sees_both_loose_ends() {
        let position = Position::open().confining("4", "row 1", "r1c2 r1c7").confining("4", "column 1", "r3c1 r8c1");
        assert_eq!(position.finds(Technique::TWO_STRING_KITE), "r8c7-4");
    }

    #[test]
    fn ignores_strings_that_meet_in_no_box() {
        let position = Position::open().confining("4", "row 1", "r1c2 r1c7").confining("4", "column 1", "r4c1 r8c1");
        assert_eq!(position.finds(Technique::TWO_STRING_KITE), "");
    }
}
