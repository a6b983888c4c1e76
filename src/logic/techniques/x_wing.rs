//! A digit that keeps to the same two columns in two rows, or the other way round.

use super::{Definition, Properties};
use crate::logic::patterns::fish;

pub(super) const DEFINITION: Definition = Definition {
    name: "x-wing",
    effort: 3.0,
    properties: Properties::NONE,
    find: |board, finds| fish::find(board, finds, 2),
};

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::position::Position;

    #[test]
    fn clears_both_columns() {
        let position = Position::open().confining("4", "row 1", "r1c2 r1c8").confining("4", "row 5", "r5c2 r5c8");
        assert_eq!(
            position.finds(Technique::X_WING),
            "r2c2-4 r2c8-4 r3c2-4 r3c8-4 r4c2-4 r4c8-4 r6c2-4 r6c8-4 r7c2-4 r7c8-4 r8c2-4 r8c8-4 r9c2-4 r9c8-4"
        );
    }

    #[test]
    fn ignores_rows_that_share_one_column() {
        let position = Position::open().confining("4", "row 1", "r1c2 r1c8").confining("4", "row 5", "r5c2 r5c9");
        assert_eq!(position.finds(Technique::X_WING), "");
    }
}
