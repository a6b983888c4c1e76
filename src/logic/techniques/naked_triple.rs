//! Three cells of a house that hold only three digits between them.

use super::{Definition, Properties};
use crate::logic::patterns::subsets;

pub(super) const DEFINITION: Definition = Definition {
    name: "naked-triple",
    effort: 2.5,
    properties: Properties::NONE,
    find: |board, finds| subsets::naked(board, finds, 3),
};

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::position::Position;

    #[test]
    fn needs_no_cell_to_hold_all_three() {
        let position = Position::open().holding("r1c1", "12").holding("r1c5", "23").holding("r1c9", "13");
        assert_eq!(position.finds(Technique::NAKED_TRIPLE), "r1c2-123 r1c3-123 r1c4-123 r1c6-123 r1c7-123 r1c8-123");
    }

    #[test]
    fn ignores_cells_with_four_digits_between_them() {
        let position = Position::open().holding("r1c1", "12").holding("r1c5", "23").holding("r1c9", "14");
        assert_eq!(position.finds(Technique::NAKED_TRIPLE), "");
    }
}
