//! A number that grows with the time a person needs.
//!
//! What slows people is having few moves open among many empty cells. Each placed digit therefore costs the
//! empty cells divided by the open moves, where a move counts for less the harder it is to see.

use super::finds::Finds;
use super::{Board, Technique};
use crate::grid::CellSet;

const BOX_SINGLE: f64 = 1.0;
const LINE_SINGLE: f64 = 0.3;
const NAKED_SINGLE: f64 = 0.1;
/// The cost of each cell that the ladder cannot fill.
const UNSOLVED_CELL: f64 = 100.0;

#[derive(Default)]
pub(super) struct Score(f64);

impl Score {
    pub fn add(&mut self, board: &Board, technique: Technique, finds: &Finds) {
        let empty = board.empty().len() as f64;
        if technique.is_single() {
            let placed = finds.placements.iter().map(|&(cell, _)| cell).collect::<CellSet>().len();
            self.0 += placed as f64 * empty / open_moves(board);
        } else {
            self.0 += technique.effort() * empty;
        }
    }

    pub fn total(&self) -> u32 {
        self.0.round() as u32
    }

    pub fn unfinished(&self, board: &Board) -> u32 {
        Self(self.0 + UNSOLVED_CELL * board.empty().len() as f64).total()
    }
}

/// The singles on the board, each weighted by the easiest way to see it.
pub(super) fn open_moves(board: &Board) -> f64 {
    let mut plain = CellSet::NONE;
    let mut in_lines = CellSet::NONE;
    for (index, house) in board.geometry.houses.iter().enumerate() {
        let missing = board.missing(index);
        let singles = if house.is_box() || missing.only().is_some() { &mut plain } else { &mut in_lines };
        for position in missing.digits().filter_map(|digit| board.spots(index, digit).only()) {
            singles.insert(house.cells[position]);
        }
    }
    let others = board.empty() - plain - in_lines;
    let naked = others.iter().filter(|&cell| board.candidates(cell).only().is_some()).count();
    BOX_SINGLE * plain.len() as f64 + LINE_SINGLE * (in_lines - plain).len() as f64 + NAKED_SINGLE * naked as f64
}
