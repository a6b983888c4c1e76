//! Carving a classic 9×9, on bitboards.

use rand::RngExt;

use super::Carving;
use crate::generate::Recipe;
use crate::grid::{Cell, Digit, Puzzle};
use crate::logic::{PastBasics, hardest_needed, hardest_past_basics};
use crate::random::Rng;
use crate::solve::Uniqueness;
use crate::solve::nine::{Cells, FastPath, Probe, Solved};

/// What grading by the general techniques costs.
const GRADING_WORK: u64 = 30;

/// How a puzzle with one solution compares with the recipe's level.
enum Difficulty {
    TooEasy,
    AtLevel,
    /// With the cells that stay empty, if they are known.
    TooHard {
        stuck: Option<Cells>,
    },
}

/// Whether some clues can go.
enum Removal {
    /// With the answer to `is_at_level`, if that came out on the way.
    Allowed { at_level: Option<bool> },
    /// With a set of cells that needs a clue, if one was found.
    Refused { blocker: Option<Cells> },
}

pub(in crate::generate) struct NineCarving<'a> {
    recipe: &'a Recipe,
    solution: &'a [Digit],
    solved: Solved,
    fast_path: Option<FastPath>,
    clues: Cells,
    /// Sets of cells that were found to need a clue, so that a second pass need not find it again.
    blockers: Vec<Cells>,
    /// The answer to `is_at_level`, for as long as it is known to hold.
    at_level: Option<bool>,
    /// Whether every removal so far was held to the recipe's techniques.
    is_solvable: bool,
    work: u64,
}

impl<'a> NineCarving<'a> {
    pub fn new(recipe: &'a Recipe, solution: &'a [Digit], rng: &mut Rng) -> Self {
        // Looking for pairs is slow. Where locked candidates also make the level, half the attempts do without.
        let skips_pairs =
            recipe.allowed.is_all_fast && recipe.easier.fast_path < Some(FastPath::LockedCandidates) && rng.random();
        let strongest = if skips_pairs { FastPath::LockedCandidates } else { FastPath::Pairs };
        let fast_path = recipe.allowed.fast_path.map(|path| path.min(strongest));
        let solved = Solved::new(solution);
        // Puzzles that singles solve are made too quickly for the search to pay.
        let blockers = if recipe.allowed.fast_path > Some(FastPath::Singles) {
            solved.swappable_sets()
        } else {
            Vec::with_capacity(16)
        };
        Self {
            recipe,
            solution,
            fast_path,
            solved,
            clues: Cells::ALL,
            blockers,
            at_level: None,
            is_solvable: true,
            work: 0,
        }
    }

    fn digits(&self, clues: Cells) -> Vec<Digit> {
        let mut digits = vec![0; self.solution.len()];
        for cell in clues.iter() {
            digits[cell] = self.solution[cell];
        }
        digits
    }

    /// The clues must have one solution.
    fn grade(&mut self, clues: Cells) -> Difficulty {
        let Recipe { allowed, easier, geometry, .. } = self.recipe;
        self.work += GRADING_WORK;
        if let (Some(harder), Some(below)) = (allowed.past_basics(), easier.past_basics()) {
            return match hardest_past_basics(geometry, self.solved.position(clues), harder) {
                PastBasics::Needs(rank) if rank >= below.len() => Difficulty::AtLevel,
                PastBasics::Needs(_) | PastBasics::Nothing => Difficulty::TooEasy,
                PastBasics::Stuck(empty) => Difficulty::TooHard { stuck: Some(empty) },
            };
        }
        let puzzle = Puzzle { geometry: geometry.clone(), digits: self.digits(clues) };
        match hardest_needed(&puzzle, &allowed.techniques) {
            Some(hardest) if easier.techniques.contains(&hardest) => Difficulty::TooEasy,
            Some(_) => Difficulty::AtLevel,
            None => Difficulty::TooHard { stuck: None },
        }
    }

    /// `clues` are those that would be left without `emptied`.
    fn examine(&mut self, clues: Cells, emptied: Cells) -> Removal {
        let Recipe { allowed, easier, .. } = self.recipe;
        self.work += 1;
        // Logic that puts the clues back leads on to the earlier puzzle, which was already proved.
        if let Some(path) = self.fast_path
            && (allowed.is_all_fast || path < FastPath::LockedCandidates)
        {
            match self.solved.derive(path, clues, emptied) {
                Ok(()) => return Removal::Allowed { at_level: None },
                Err(stuck) if allowed.is_all_fast => return Removal::Refused { blocker: Some(stuck) },
                Err(_) => {}
            }
        }
        let locked = Some(FastPath::LockedCandidates);
        match self.solved.probe(clues, emptied) {
            Probe::OtherSolution(differ) => Removal::Refused { blocker: Some(differ) },
            Probe::Derived if easier.fast_path >= locked => Removal::Allowed { at_level: self.at_level },
            Probe::Derived if allowed.fast_path >= locked => Removal::Allowed { at_level: None },
            Probe::Derived | Probe::Unique => match self.grade(clues) {
                Difficulty::TooEasy => Removal::Allowed { at_level: Some(false) },
                Difficulty::AtLevel => Removal::Allowed { at_level: Some(true) },
                Difficulty::TooHard { stuck } => Removal::Refused { blocker: stuck },
            },
        }
    }

    /// Changes the clues, after which the level is no longer known.
    fn set_clues(&mut self, clues: Cells) {
        self.clues = clues;
        self.at_level = None;
    }
}

impl Carving for NineCarving<'_> {
    fn is_clue(&self, cell: Cell) -> bool {
        self.clues.meets(Cells::of(&[cell]))
    }

    fn try_remove(&mut self, cells: &[Cell]) -> bool {
        let emptied = Cells::of(cells);
        let clues = self.clues.without(emptied);
        if self.blockers.iter().any(|&blocker| !clues.meets(blocker)) {
            return false;
        }
        match self.examine(clues, emptied) {
            Removal::Allowed { at_level } => {
                self.clues = clues;
                self.at_level = at_level;
                true
            }
            Removal::Refused { blocker } => {
                if let Some(blocker) = blocker {
                    self.blockers.push(blocker);
                }
                false
            }
        }
    }

    fn try_remove_quickly(&mut self, cells: &[Cell]) -> bool {
        let Some(path) = self.recipe.allowed.fast_path else { return false };
        let emptied = Cells::of(cells);
        let clues = self.clues.without(emptied);
        let is_derived = self.solved.derive(path.min(FastPath::Singles), clues, emptied).is_ok();
        if is_derived {
            self.set_clues(clues);
        }
        is_derived
    }

    fn try_remove_if_unique(&mut self, cells: &[Cell]) -> Uniqueness {
        let emptied = Cells::of(cells);
        let clues = self.clues.without(emptied);
        self.work += 1;
        self.is_solvable = false;
        if let Probe::OtherSolution(_) = self.solved.probe(clues, emptied) {
            return Uniqueness::Several;
        }
        self.set_clues(clues);
        Uniqueness::Unique
    }

    fn restore(&mut self, cells: &[Cell]) {
        self.set_clues(self.clues.toggled(Cells::of(cells)));
    }

    fn is_at_level(&mut self) -> bool {
        let Recipe { allowed, easier, .. } = self.recipe;
        let finishes =
            |path: Option<FastPath>| path.is_some_and(|path| self.solved.derive(path, self.clues, Cells::ALL).is_ok());
        let at_level = match self.at_level {
            Some(known) => known,
            None if finishes(easier.fast_path) => false,
            None if allowed.is_all_fast && (easier.is_all_fast || easier.techniques.is_empty()) => {
                self.is_solvable || finishes(allowed.fast_path)
            }
            None => matches!(self.grade(self.clues), Difficulty::AtLevel),
        };
        self.at_level = Some(at_level);
        at_level
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn into_digits(self) -> Vec<Digit> {
        self.digits(self.clues)
    }
}
