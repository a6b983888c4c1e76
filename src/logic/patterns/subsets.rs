//! As many cells of a house as digits, tied to each other.

use super::{digit_list, for_each_tight_choice};
use crate::grid::Bits;
use crate::logic::Board;
use crate::logic::finds::{Finds, Reason};

/// `size` cells that hold only `size` digits between them.
pub(in crate::logic) fn naked(board: &Board, finds: &mut Finds, size: usize) {
    for (index, house) in board.geometry.houses.iter().enumerate() {
        if board.missing(index).len() <= size {
            continue;
        }
        let candidates = house.cells.iter().map(|&cell| board.candidates(cell)).enumerate();
        for_each_tight_choice(candidates, size, |positions, digits| {
            let all_spots = digits.digits().fold(Bits::NONE, |spots, digit| spots | board.spots(index, digit));
            finds.remove(board.candidates_among(house.cells_at(all_spots - positions), digits), || {
                let cells = board.geometry.cell_names(house.cells_at(positions));
                let list = digit_list(digits, "and");
                let text = format!("In {house}, {cells} can hold only {list}, so those digits go nowhere else in it.");
                Reason::new(text, board.candidates_among(house.cells_at(positions), digits)).in_houses([index])
            });
        });
    }
}

/// `size` digits that fit only in `size` cells between them.
pub(in crate::logic) fn hidden(board: &Board, finds: &mut Finds, size: usize) {
    for (index, house) in board.geometry.houses.iter().enumerate() {
        let missing = board.missing(index);
        if missing.len() <= size {
            continue;
        }
        let spots = missing.digits().map(|digit| (digit.into(), board.spots(index, digit)));
        for_each_tight_choice(spots, size, |digits, positions| {
            finds.remove(board.candidates_among(house.cells_at(positions), missing - digits), || {
                let cells = board.geometry.cell_names(house.cells_at(positions));
                let list = digit_list(digits, "and");
                let text = format!("In {house}, {list} fit only in {cells}, so those cells hold nothing else.");
                Reason::new(text, board.candidates_among(house.cells_at(positions), digits)).in_houses([index])
            });
        });
    }
}
