//! Innies and outies: the cells whose sum follows from the rule of 45.

use crate::grid::{Cell, Digit, Remainder};
use crate::logic::Board;
use crate::logic::finds::{Finds, Reason};
use crate::names;

/// The arithmetic, as far as the sum of the remainder's empty cells.
pub(in crate::logic) fn reason(board: &Board, rest: &Remainder, conclusion: &str) -> Reason {
    let geometry = board.geometry;
    let houses = names::join(rest.houses.iter().map(|&house| &geometry.houses[house]), "and");
    let relation = if rest.is_outside { "that cover" } else { "wholly inside" };
    let pronoun = if rest.houses.len() == 1 { "it" } else { "them" };
    let total = rest.houses.len() * geometry.house_total();
    let amount = |cells: Vec<Cell>, sum| {
        let verb = if cells.len() == 1 { "is" } else { "add up to" };
        format!("{} {verb} {sum}", geometry.cell_names(cells))
    };
    let mut text = format!(
        "The digits of {houses} add up to {total}, and the cages {relation} {pronoun} to {}, so {}.",
        rest.cage_total,
        amount(rest.cells.clone(), rest.sum)
    );
    let (empty, left) = board.rest_of(&rest.cells, rest.sum);
    if left != rest.sum {
        text += &format!(" With what is already there, {}.", amount(empty.clone().collect(), left));
    }
    Reason::new(text + conclusion, board.candidates_among(empty, geometry.digits()))
        .in_houses(rest.houses.iter().copied())
}

/// Fills the last empty cell of each remainder that lies outside its houses, or of each that lies inside.
pub(in crate::logic) fn last_cell(board: &Board, finds: &mut Finds, is_outside: bool) {
    for rest in board.geometry.remainders().iter().filter(|rest| rest.is_outside == is_outside) {
        let (mut empty, left) = board.rest_of(&rest.cells, rest.sum);
        if let (Some(cell), None, 1..=9) = (empty.next(), empty.next(), left) {
            let candidate = (cell, left as Digit);
            finds.place(candidate, || Reason { pattern: vec![candidate], ..reason(board, rest, "") });
        }
    }
}
