//! A digit confined to where two houses overlap.

use crate::grid::{House, symbol_of};
use crate::logic::Board;
use crate::logic::finds::{Finds, Reason};

/// Finds digits that one of the houses `confined_in` has only in its overlap with another.
pub(in crate::logic) fn find(board: &Board, finds: &mut Finds, confined_in: impl Fn(&House) -> bool) {
    let geometry = board.geometry;
    for overlap in geometry.overlaps.iter().filter(|overlap| confined_in(&geometry.houses[overlap.house])) {
        for digit in board.missing(overlap.house).digits() {
            let spots = board.spots(overlap.house, digit);
            let rest = board.spots(overlap.other, digit) - overlap.other_positions;
            if spots.is_empty() || !(spots - overlap.positions).is_empty() || rest.is_empty() {
                continue;
            }
            let house = &geometry.houses[overlap.house];
            let other = &geometry.houses[overlap.other];
            finds.remove(other.cells_at(rest).map(|cell| (cell, digit)), || {
                let symbol = symbol_of(digit);
                let cells = geometry.cell_names(house.cells_at(spots));
                let text = format!("In {house}, {symbol} fits only in {cells}, so it goes nowhere else in {other}.");
                Reason::new(text, house.cells_at(spots).map(|cell| (cell, digit)))
                    .in_houses([overlap.house, overlap.other])
            });
        }
    }
}
