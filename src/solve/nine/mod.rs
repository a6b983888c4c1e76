//! The bitboard path for classic 9×9. Only this module knows the number 81.

mod fill;
mod lanes;
mod layout;
mod packed;
mod pairs;
mod propagate;
mod search;
mod simd;
mod singles;

use lanes::Lanes;
pub(crate) use layout::Cells;
use layout::{HOUSES_AT, Planes, places};
pub(crate) use simd::check_setting;

use super::Solutions;
use crate::grid::{Cell, Digit};
use crate::random::Rng;

/// The sets of techniques that can be applied in bulk, without finding each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FastPath {
    /// A house's last digit, and hidden singles in boxes.
    BoxSingles,
    /// Naked singles, and hidden singles in any house.
    Singles,
    /// Singles, pointing and claiming.
    LockedCandidates,
    /// Those, and naked and hidden pairs.
    Pairs,
}

impl FastPath {
    /// Each does all that those before it do.
    pub const ALL: [Self; 4] = [Self::BoxSingles, Self::Singles, Self::LockedCandidates, Self::Pairs];
}

/// What became of a puzzle with one solution when some cells were emptied.
pub(crate) enum Probe {
    /// Singles and locked candidates put them back.
    Derived,
    /// They do not, but there is still one solution.
    Unique,
    /// Another solution differs in just these cells, so every puzzle needs a clue among them.
    OtherSolution(Cells),
}

pub(super) fn solutions(clues: &[Digit]) -> Solutions {
    let mut found = [Planes::FULL; 2];
    match simd::solve(&Planes::of(clues), &mut found) {
        0 => Solutions::None,
        1 => Solutions::One(found[0].to_digits()),
        _ => Solutions::Several(found[0].to_digits(), found[1].to_digits()),
    }
}

/// The early digits have a freer choice than the late ones, so the caller should rename them at random.
pub(crate) fn random_grid(rng: &mut Rng) -> Vec<Digit> {
    fill::fill(rng).to_digits()
}

#[inline(always)]
fn derive<V: Lanes, const N: usize>(
    solution: &Planes,
    fast_path: FastPath,
    clues: Cells,
    wanted: Cells,
) -> Result<(), Cells> {
    match fast_path {
        FastPath::BoxSingles => return singles::derive::<V, N, false>(solution, clues, wanted),
        FastPath::Singles => return singles::derive::<V, N, true>(solution, clues, wanted),
        FastPath::LockedCandidates | FastPath::Pairs => {}
    }
    let mut planes = layout::carved::<V, N>(solution, clues);
    loop {
        match propagate::derive(&mut planes, wanted) {
            Err(stuck) if fast_path == FastPath::Pairs && pairs::eliminate(&mut planes, stuck) => {}
            outcome => return outcome,
        }
    }
}

/// A full grid, which answers questions about puzzles carved from it.
pub(crate) struct Solved(Planes);

impl Solved {
    pub fn new(solution: &[Digit]) -> Self {
        Self(Planes::of(solution))
    }

    /// Fills the `wanted` cells from `clues` by the techniques, or else gives the cells that stay empty.
    pub fn derive(&self, fast_path: FastPath, clues: Cells, wanted: Cells) -> Result<(), Cells> {
        simd::derive(&self.0, fast_path, clues, wanted)
    }

    /// `clues` must have had one solution before `emptied` were taken out.
    pub fn probe(&self, clues: Cells, emptied: Cells) -> Probe {
        simd::probe(&self.0, clues, emptied)
    }

    /// Sets of cells in which two digits could trade places, so that every puzzle needs a clue in each.
    pub fn swappable_sets(&self) -> Vec<Cells> {
        let seen_from =
            |cells: u128| places(cells).flat_map(|place| HOUSES_AT[place]).fold(0, |seen, house| seen | house);
        let mut sets = Vec::with_capacity(128);
        for (first, second) in (0..9).flat_map(|first| (first + 1..9).map(move |second| (first, second))) {
            let both = self.0.0[first] | self.0.0[second];
            let mut rest = both;
            while rest != 0 {
                let mut set = 0;
                let mut newest = rest & rest.wrapping_neg();
                while newest != 0 {
                    set |= newest;
                    newest = seen_from(newest) & rest & !set;
                }
                rest &= !set;
                if set != both {
                    sets.push(Cells(set));
                }
            }
        }
        sets
    }

    pub fn position(&self, clues: Cells) -> Position {
        Position(simd::carved(&self.0, clues))
    }
}

/// A puzzle with one solution, part-way through a solve.
pub(crate) struct Position(Planes);

impl Position {
    /// Applies singles, locked candidates and pairs for as long as they do anything, and gives the empty cells.
    pub fn settle(&mut self) -> Cells {
        simd::settle_basics(&mut self.0)
    }

    /// Where the digit is or may be.
    pub fn homes(&self, digit: Digit) -> Cells {
        Cells(self.0.0[usize::from(digit) - 1])
    }

    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.0.0[usize::from(digit) - 1] &= !Cells::of(&[cell]).0;
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.0.assign(Cells::of(&[cell]).0, usize::from(digit) - 1);
    }
}
