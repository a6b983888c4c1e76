//! A killer's cages. Unlike a house, a cage need not hold every digit, so it has no hidden singles.

use serde::{Deserialize, Serialize};

use super::{Bits, Cell};

/// Cells whose digits differ and add up to `sum`. There are at most nine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cage {
    pub sum: u16,
    pub cells: Vec<Cell>,
}

/// What all the ways of filling a cage have in common.
pub(crate) struct Fillings {
    /// For each cell in turn, the digits that some filling puts there.
    pub possible: [Bits; 9],
    /// The digits that every filling uses.
    pub certain: Bits,
}

struct Search {
    options: [Bits; 9],
    last: usize,
    fillings: Fillings,
    /// By the digits used so far: whether the rest can be filled, once that is known.
    completes: [Option<bool>; 512],
}

impl Cage {
    /// None if it cannot be filled from the digits that `options` gives for each cell.
    pub fn fillings(&self, options: impl Fn(Cell) -> Bits) -> Option<Fillings> {
        let fillings = Fillings { possible: [Bits::NONE; 9], certain: Bits::digits_to(9) };
        let mut search =
            Search { options: [Bits::NONE; 9], last: self.cells.len() - 1, fillings, completes: [None; 512] };
        for (slot, &cell) in search.options.iter_mut().zip(&self.cells) {
            *slot = options(cell);
        }
        search.fill(0, Bits::NONE, self.sum.into()).then_some(search.fillings)
    }
}

impl Search {
    fn fill(&mut self, index: usize, used: Bits, left: usize) -> bool {
        let options = self.options[index] - used;
        if index == self.last {
            let fits = left <= 9 && options.has(left);
            if fits {
                self.fillings.possible[index] |= Bits::of(left);
                self.fillings.certain = self.fillings.certain & (used | Bits::of(left));
            }
            return fits;
        }
        let key = used.0 as usize >> 1;
        if let Some(known) = self.completes[key] {
            return known;
        }
        let mut completes = false;
        for digit in options.iter().take_while(|&digit| digit < left) {
            if self.fill(index + 1, used | Bits::of(digit), left - digit) {
                self.fillings.possible[index] |= Bits::of(digit);
                completes = true;
            }
        }
        self.completes[key] = Some(completes);
        completes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_allows_only_its_combinations() {
        let fillings = |sum| Cage { sum, cells: vec![0, 1, 2] }.fillings(|_| Bits::digits_to(9));
        let eight = fillings(8).unwrap();
        assert_eq!((eight.possible[2], eight.certain), (Bits::digits_to(5), Bits::of(1_u8)));
        assert!(fillings(5).is_none() && fillings(25).is_none());
    }
}
