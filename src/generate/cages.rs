//! A killer's cages: cut at random, then cut again wherever the level's techniques get stuck.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::grid::{Bits, Cage, Cell, Digit, Geometry, Kind, Layout, Puzzle, neighbours};
use crate::logic::{Technique, advance};
use crate::random::Rng;

/// The sizes that a new cage aims for.
const SIZES: [usize; 10] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4];
const LARGEST: usize = 5;
const MOST_RECUTS: u64 = 40;

pub(super) struct CageCutter<'a> {
    pub kind: Kind,
    pub solution: &'a [Digit],
    /// Logical solves so far.
    pub trials: u64,
}

/// Cages that the techniques did not finish.
struct Unsolved {
    cages: Vec<Vec<Cell>>,
    /// The cells that stayed empty, and how many candidates they have between them.
    empty: Vec<Cell>,
    candidates: usize,
}

/// The free cell with the fewest free neighbours.
fn most_hemmed_in(cells: &[Cell], is_free: &[bool], side: usize) -> Option<Cell> {
    let free = cells.iter().copied().filter(|&cell| is_free[cell]);
    free.min_by_key(|&cell| neighbours(cell, side).filter(|&next| is_free[next]).count())
}

impl CageCutter<'_> {
    fn digits(&self, cells: &[Cell]) -> Bits {
        cells.iter().map(|&cell| self.solution[cell]).collect()
    }

    /// Adds cages that cover `cells`. False if one is left alone, which would be a given in disguise.
    fn cut(&self, mut cells: Vec<Cell>, cages: &mut Vec<Vec<Cell>>, rng: &mut Rng) -> bool {
        let side = self.kind.side();
        let mut is_free = vec![false; side * side];
        for &cell in &cells {
            is_free[cell] = true;
        }
        cells.shuffle(rng);
        // Starting from the most hemmed-in cell strands the fewest.
        while let Some(start) = most_hemmed_in(&cells, &is_free, side) {
            let mut cage = vec![start];
            let size = SIZES.choose(rng).copied().unwrap_or(2);
            is_free[start] = false;
            while cage.len() < size {
                let around = cage.iter().flat_map(|&cell| neighbours(cell, side));
                let digits = self.digits(&cage);
                let fits = |&next: &Cell| is_free[next] && !digits.has(self.solution[next]);
                let Some(next) = around.filter(fits).choose(rng) else { break };
                is_free[next] = false;
                cage.push(next);
            }
            if cage.len() > 1 {
                cages.push(cage);
                continue;
            }
            let has_room = |cage: &&mut Vec<Cell>| {
                cage.len() < LARGEST
                    && !self.digits(cage).has(self.solution[start])
                    && neighbours(start, side).any(|next| cage.contains(&next))
            };
            let Some(host) = cages.iter_mut().filter(has_room).min_by_key(|cage| cage.len()) else { return false };
            host.push(start);
        }
        true
    }

    fn puzzle(&self, cages: &[Vec<Cell>]) -> Puzzle {
        let cage = |cells: &Vec<Cell>| Cage {
            sum: cells.iter().map(|&cell| u16::from(self.solution[cell])).sum(),
            cells: cells.clone(),
        };
        Puzzle::empty(Geometry::laid_out(self.kind, Layout { regions: None, cages: cages.iter().map(cage).collect() }))
    }

    fn first_cut(&self, rng: &mut Rng) -> Option<Vec<Vec<Cell>>> {
        let mut cages = Vec::new();
        self.cut((0..self.solution.len()).collect(), &mut cages, rng).then_some(cages)
    }

    /// Any cages at all, for a puzzle that will have givens too.
    pub fn at_random(&self, rng: &mut Rng) -> Option<Puzzle> {
        Some(self.puzzle(&self.first_cut(rng)?))
    }

    /// Cages that the techniques solve with no givens, which also proves that there is one solution.
    pub fn solvable_by(&mut self, techniques: &[Technique], rng: &mut Rng) -> Option<Puzzle> {
        let mut cages = self.first_cut(rng)?;
        let mut best = Unsolved { cages: Vec::new(), empty: Vec::new(), candidates: usize::MAX };
        for _ in 0..MOST_RECUTS {
            let puzzle = self.puzzle(&cages);
            let board = advance(&puzzle, techniques, puzzle.geometry.cells);
            self.trials += 1;
            let candidates: usize = board.empty().iter().map(|cell| board.candidates(cell).len()).sum();
            if candidates == 0 {
                return Some(puzzle);
            }
            if candidates <= best.candidates {
                best = Unsolved { cages, empty: board.empty().iter().collect(), candidates };
            }

            cages = best.cages.clone();
            let stuck = best.empty[rng.random_range(0..best.empty.len())];
            let is_near = |cage: &mut Vec<Cell>| {
                cage.contains(&stuck) || neighbours(stuck, self.kind.side()).any(|next| cage.contains(&next))
            };
            let freed = cages.extract_if(.., is_near).flatten().collect();
            if !self.cut(freed, &mut cages, rng) {
                cages = best.cages.clone();
            }
        }
        None
    }
}
