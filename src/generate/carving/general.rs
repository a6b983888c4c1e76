//! Carving on any geometry.

use super::Carving;
use crate::generate::Recipe;
use crate::grid::{Cell, Digit, Puzzle, Variant};
use crate::logic::{Technique, advance, hardest_needed};
use crate::solve::nine::FastPath;
use crate::solve::{Tally, Uniqueness, uniqueness};

pub(in crate::generate) struct GeneralCarving<'a> {
    recipe: &'a Recipe,
    solution: &'a [Digit],
    puzzle: Puzzle,
    tally: Tally,
    /// The puzzle as far as singles last took it.
    ahead: Puzzle,
    work: u64,
}

impl<'a> GeneralCarving<'a> {
    pub fn new(recipe: &'a Recipe, full: Puzzle, solution: &'a [Digit]) -> Option<Self> {
        Some(Self { recipe, solution, tally: Tally::new(&full)?, ahead: full.clone(), puzzle: full, work: 0 })
    }

    /// Empties the cells, and puts them back unless `can_spare` them.
    fn remove_if(&mut self, cells: &[Cell], can_spare: impl FnOnce(&mut Self) -> bool) -> bool {
        for &cell in cells {
            self.puzzle.digits[cell] = 0;
            self.tally.empty(&self.puzzle.geometry, cell, self.solution[cell]);
        }
        let is_spared = can_spare(self);
        if !is_spared {
            self.restore(cells);
        }
        is_spared
    }

    /// Whether singles fill the `wanted` cells, or with none, all of them.
    fn derives(&mut self, fast_path: Option<FastPath>, wanted: &[Cell]) -> bool {
        let geometry = &*self.puzzle.geometry;
        let all_singles = fast_path > Some(FastPath::BoxSingles);
        self.work += 1 + self.solution.len().pow(2) as u64 / 8_000;
        if all_singles && !wanted.is_empty() && self.tally.ends_in_naked_singles(geometry, wanted.len()) {
            return true;
        }
        self.ahead.digits.copy_from_slice(&self.puzzle.digits);
        let is_done = |digits: &[Digit]| {
            if wanted.is_empty() { digits == self.solution } else { wanted.iter().all(|&cell| digits[cell] != 0) }
        };
        fast_path.is_some() && self.tally.derives(geometry, all_singles, &mut self.ahead.digits, is_done)
    }

    /// Goes on from where `derives` has just stopped.
    fn derives_slowly(&mut self, techniques: &[Technique], wanted: &[Cell]) -> bool {
        self.work += self.slow_step(techniques);
        let wanted = wanted.iter().copied().collect();
        (advance(&self.ahead, techniques, wanted).empty() & wanted).is_empty()
    }

    fn uniqueness(&mut self, emptied: &[Cell]) -> Uniqueness {
        self.work += self.slow_step(&[]);
        uniqueness(&self.ahead, self.solution, emptied)
    }

    fn slow_step(&self, techniques: &[Technique]) -> u64 {
        ((self.solution.len() as u64).pow(2) / 500 + 1) * (1 + techniques.len() as u64 / 8)
    }
}

impl Carving for GeneralCarving<'_> {
    fn is_clue(&self, cell: Cell) -> bool {
        self.puzzle.digits[cell] != 0
    }

    fn try_remove(&mut self, cells: &[Cell]) -> bool {
        let allowed = &self.recipe.allowed;
        let kind = self.puzzle.kind();
        self.remove_if(cells, |carving| {
            // Logic that puts the clues back leads on to the earlier puzzle, which was already proved.
            if carving.derives(allowed.fast_path, cells) {
                true
            } else if allowed.is_all_fast {
                false
            } else if kind.is_large() || kind.variant == Variant::Killer {
                // Here a search can take far longer than the logic that makes it needless.
                carving.derives_slowly(&allowed.proving, cells)
            } else {
                carving.uniqueness(cells) == Uniqueness::Unique && carving.derives_slowly(&allowed.techniques, cells)
            }
        })
    }

    fn try_remove_quickly(&mut self, cells: &[Cell]) -> bool {
        self.remove_if(cells, |carving| carving.derives(carving.recipe.allowed.fast_path, cells))
    }

    fn try_remove_if_unique(&mut self, cells: &[Cell]) -> Uniqueness {
        let mut uniqueness = Uniqueness::Unique;
        self.remove_if(cells, |carving| {
            if !carving.derives(Some(FastPath::Singles), cells) {
                uniqueness = carving.uniqueness(cells);
            }
            uniqueness == Uniqueness::Unique
        });
        uniqueness
    }

    fn restore(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.puzzle.digits[cell] = self.solution[cell];
            self.tally.refill(cell, self.solution[cell]);
        }
    }

    fn is_at_level(&mut self) -> bool {
        let Recipe { allowed, easier, .. } = self.recipe;
        if self.derives(easier.fast_path, &[]) {
            return false;
        }
        if allowed.is_all_fast && (easier.is_all_fast || easier.techniques.is_empty()) {
            return self.derives(allowed.fast_path, &[]);
        }
        self.work += self.slow_step(&allowed.techniques);
        hardest_needed(&self.puzzle, &allowed.techniques).is_some_and(|hardest| !easier.techniques.contains(&hardest))
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn into_digits(self) -> Vec<Digit> {
        self.puzzle.digits
    }
}
