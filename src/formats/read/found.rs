//! A puzzle, and what its file says about it.

use crate::grid::{Puzzle, Symbols};

pub(crate) struct Found {
    pub puzzle: Puzzle,
    /// Where the puzzle starts, from 1.
    pub line: usize,
    /// What a record says that it was printed with.
    pub symbols: Symbols,
}

impl Found {
    pub(super) fn new(puzzle: Puzzle, line: usize) -> Self {
        Self { puzzle, line, symbols: Symbols::Digits }
    }
}
