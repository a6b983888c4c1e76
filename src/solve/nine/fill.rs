//! A random full grid, by backtracking one digit at a time and within it one box at a time.

use super::layout::{Cells, HOUSES_AT, Planes};
use crate::random::{Rng, below};

/// Placements allowed before starting again, since a bad start can take long to refute.
const BUDGET: u32 = 400;

/// Each box by a place in it, in an order that meets dead ends early.
const BOX_PLACES: [usize; 9] = [0, 3, 6, 32, 64, 35, 38, 67, 70];

struct Filler<'a> {
    rng: &'a mut Rng,
    planes: Planes,
    steps_left: u32,
}

impl Filler<'_> {
    /// Places `digit` from its box number `step` on, and then the later digits. `free` cells have no earlier digit,
    /// and `allowed` ones are those that this digit's earlier places leave.
    fn place(&mut self, digit: usize, step: usize, free: u128, allowed: u128) -> bool {
        let Some(&corner) = BOX_PLACES.get(step) else {
            self.planes.0[digit + 1] = free;
            return digit == 7 || self.place(digit + 1, 0, free, free);
        };
        let band = corner & !31;
        let mut options = ((allowed & HOUSES_AT[corner][2]) >> band) as u32;
        while options != 0 && self.steps_left > 0 {
            self.steps_left -= 1;
            let skipped = below(options.count_ones() as usize, self.rng);
            let place =
                (0..8).fold(options, |rest, step| rest & rest.wrapping_sub(u32::from(step < skipped))).trailing_zeros();
            options &= !(1 << place);
            let [row, column, _] = HOUSES_AT[band + place as usize];
            if self.place(digit, step + 1, free & !(row & column), allowed & !(row | column)) {
                return true;
            }
        }
        false
    }
}

pub(super) fn fill(rng: &mut Rng) -> Planes {
    let mut filler = Filler { rng, planes: Planes::FULL, steps_left: 0 };
    loop {
        filler.steps_left = BUDGET;
        if filler.place(0, 0, Cells::ALL.0, Cells::ALL.0) {
            // Each plane so far holds the cells of its digit and of all later ones.
            for digit in 0..8 {
                filler.planes.0[digit] &= !filler.planes.0[digit + 1];
            }
            return filler.planes;
        }
    }
}
