//! A spreadsheet's rows of cells, parted into grids. An empty row may belong to a grid, or part its bands, or two grids.

use std::collections::VecDeque;

use super::cells;
use super::fault::Fault;
use super::found::Found;
use crate::error::{Error, Result};
use crate::grid::{Size, Variant};

const MOST_ROWS: usize = 1_000_000;

pub(super) struct Grids {
    pub size: Size,
    rows: Vec<Row>,
    marks: Vec<char>,
}

struct Row {
    line: usize,
    /// Where its marks start.
    start: usize,
    is_empty: bool,
    may_be_header: bool,
}

/// The rows of one grid, by index.
type Grid = Vec<usize>;

impl Grids {
    pub fn new(size: Size) -> Self {
        Self { size, rows: Vec::new(), marks: Vec::new() }
    }

    pub fn push(&mut self, line: usize, marks: &[char], may_be_header: bool) -> Result<()> {
        if self.rows.len() == MOST_ROWS {
            return Err(Error::new("the sheet has more than 1,000,000 rows together, the limit")
                .help("put an empty line between the grids"));
        }
        let is_empty = marks.iter().all(|&mark| mark == ' ');
        self.rows.push(Row { line, start: self.marks.len(), is_empty, may_be_header });
        self.marks.extend(marks);
        Ok(())
    }

    /// Whether a blank line above `line` ends the grids, and does not just part the bands or all the rows of one.
    pub fn end_before(&self, line: usize) -> bool {
        let (band, _) = self.size.box_shape();
        let follows_blank = |line: usize, above: &Row| line > above.line + 1;
        let Some(last) = self.rows.last().filter(|last| follows_blank(line, last)) else { return false };
        let has_header = self.rows[0].may_be_header && self.rows.len() % band == 1;
        let rows_in_grid = (self.rows.len() - usize::from(has_header)) % self.size.get();
        let parts_every_row = self.rows.iter().nth_back(1).is_none_or(|above| follows_blank(last.line, above));
        let is_whole = rows_in_grid == 0 && self.rows.len() > 1;
        is_whole || !parts_every_row && !rows_in_grid.is_multiple_of(band)
    }

    pub fn finish(mut self, variant: Variant, found: &mut VecDeque<Found>) -> Result<(), Fault> {
        let mut grids = self.evenly_spaced();
        // 1 to 9 in order is a proper row too, so it is a header only where it is one row too many.
        if grids.is_none() && self.rows[0].may_be_header {
            self.rows.retain(|row| !row.may_be_header);
            grids = self.evenly_spaced();
        }
        let side = self.size.get();
        for grid in grids.unwrap_or_else(|| self.starting_with_a_digit()) {
            let line = self.rows[grid[0]].line;
            if grid.len() < side {
                return Err(Fault::Line(line, cells::wrong_height(grid.len(), self.size)));
            }
            let marks: Vec<char> =
                grid.iter().flat_map(|&row| &self.marks[self.rows[row].start..][..side]).copied().collect();
            found.push_back(Found::new(cells::puzzle(&marks, variant).map_err(Fault::on(line))?, line));
        }
        Ok(())
    }

    /// The grids, if some even spacing of them and of their bands covers every row that is not empty.
    fn evenly_spaced(&self) -> Option<Vec<Grid>> {
        let first = self.rows.iter().position(|row| !row.is_empty)?;
        let last = self.rows.iter().rposition(|row| !row.is_empty)?;
        let side = self.size.get();
        let (band, _) = self.size.box_shape();
        let is_filled =
            |grid: &Grid| grid[side - 1] < self.rows.len() && grid.iter().any(|&row| !self.rows[row].is_empty);
        for band_gap in [0, 1] {
            let offsets: Vec<usize> = (0..side).map(|row| row + row / band * band_gap).collect();
            let height = offsets[side - 1] + 1;
            for top in first.saturating_sub(side - 1)..=first {
                for step in height..=height + 3 {
                    if !(top..=last).all(|row| self.rows[row].is_empty || offsets.contains(&((row - top) % step))) {
                        continue;
                    }
                    let grid_at = |top: usize| offsets.iter().map(|offset| top + offset).collect();
                    let grids: Vec<Grid> = (top..=last).step_by(step).map(grid_at).collect();
                    if grids.iter().all(is_filled) {
                        return Some(grids);
                    }
                }
            }
        }
        None
    }

    /// The grids, if none starts with an empty row. The last may be too short.
    fn starting_with_a_digit(&self) -> Vec<Grid> {
        let side = self.size.get();
        let count = self.rows.len();
        let next_from = |row: usize| (row..count).find(|&row| !self.rows[row].is_empty);
        let tops = std::iter::successors(next_from(0), |top| next_from(top + side));
        tops.map(|top| (top..count.min(top + side)).collect()).collect()
    }
}
