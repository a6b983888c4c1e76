//! A solver too plain to be wrong, for the tests to hold the real ones against.

use crate::grid::{Cage, Cell, Digit, Geometry, Puzzle};

/// Up to `limit` solutions.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<Digit>> {
    let geometry = &*puzzle.geometry;
    let mut digits = puzzle.digits.clone();
    let mut found = Vec::new();
    if geometry.cells.iter().all(|cell| digits[cell] == 0 || fits(geometry, &digits, cell, digits[cell])) {
        extend(geometry, &mut digits, limit, &mut found);
    }
    found
}

fn fits(geometry: &Geometry, digits: &[Digit], cell: Cell, digit: Digit) -> bool {
    let mut houses = geometry.seats(cell).iter().map(|seat| &geometry.houses[seat.house]);
    let is_new_to = |cells: &[Cell]| cells.iter().all(|&other| other == cell || digits[other] != digit);
    let mut cages = geometry.cages().iter().filter(|cage| cage.cells.contains(&cell));
    let adds_up = |cage: &Cage| {
        let others = cage.cells.iter().filter(|&&other| other != cell).map(|&other| usize::from(digits[other]));
        let sum = usize::from(digit) + others.clone().sum::<usize>();
        let empty = others.filter(|&digit| digit == 0).count();
        (sum + empty..=sum + empty * geometry.size()).contains(&cage.sum.into())
    };
    houses.all(|house| is_new_to(&house.cells)) && cages.all(|cage| is_new_to(&cage.cells) && adds_up(cage))
}

fn extend(geometry: &Geometry, digits: &mut [Digit], limit: usize, found: &mut Vec<Vec<Digit>>) {
    let options = |cell| geometry.digits().digits().filter(|&digit| fits(geometry, digits, cell, digit)).collect();
    let empty = geometry.cells.iter().filter(|&cell| digits[cell] == 0).map(|cell| (cell, options(cell)));
    let Some((cell, options)) = empty.min_by_key(|(_, options): &(Cell, Vec<Digit>)| options.len()) else {
        found.push(digits.to_vec());
        return;
    };
    for digit in options {
        if found.len() < limit {
            digits[cell] = digit;
            extend(geometry, digits, limit, found);
        }
    }
    digits[cell] = 0;
}
