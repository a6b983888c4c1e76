//! Deciding whether a clue can go, by the cheapest test that settles it.

mod general;
mod nine;

pub(super) use general::GeneralCarving;
pub(super) use nine::NineCarving;

use crate::grid::{Cell, Digit};
use crate::solve::Uniqueness;

/// A puzzle being carved from its solution. It always has that solution and no other.
pub(super) trait Carving {
    fn is_clue(&self, cell: Cell) -> bool;

    /// Empties the cells if there is still one solution, which the recipe's techniques find.
    fn try_remove(&mut self, cells: &[Cell]) -> bool;

    /// The same, but it says no unless the fastest techniques put the cells back.
    fn try_remove_quickly(&mut self, cells: &[Cell]) -> bool;

    /// Empties the cells if there is still one solution, however hard.
    fn try_remove_if_unique(&mut self, cells: &[Cell]) -> Uniqueness;

    fn restore(&mut self, cells: &[Cell]);

    /// Whether the recipe's techniques finish the puzzle, and the easier ones do not.
    fn is_at_level(&mut self) -> bool;

    /// The work done so far, in units of roughly a microsecond. It is counted, never timed.
    fn work(&self) -> u64;

    fn into_digits(self) -> Vec<Digit>;
}
