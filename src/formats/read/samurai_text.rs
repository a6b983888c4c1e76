//! Samurai puzzles as plain text: each on one line, or in 21 rows.

use std::collections::VecDeque;

use super::cells;
use super::fault::Fault;
use super::found::Found;
use super::reader::{Progress, Reader};
use super::source::Source;
use crate::error::Error;
use crate::grid::{Geometry, Kind, Size, Variant};

/// Of the square that holds the five grids.
const SIDE: usize = 21;

pub(super) struct SamuraiText<'a> {
    source: Source<'a>,
    /// The rows so far.
    rows: Vec<Vec<char>>,
    first_line: usize,
}

impl<'a> SamuraiText<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, rows: Vec::new(), first_line: 0 }
    }
}

/// The cells in a row of the square.
fn width_of(row: usize) -> usize {
    let cells = Geometry::of(Kind { size: Size::NINE, variant: Variant::Samurai }).cells;
    (0..SIDE).filter(|column| cells.has(row * SIDE + column)).count()
}

/// None for a title, a comment or a rule.
fn marks_of(text: &str) -> Option<Vec<char>> {
    let marks = cells::marks(text.split('#').next().unwrap_or_default());
    let plain = marks.iter().filter(|&&mark| mark.is_ascii_digit() || cells::is_dot(mark)).count();
    (plain > 4 && plain * 2 > marks.len()).then_some(marks)
}

pub(super) fn is_samurai(preview: &str) -> bool {
    let widths: Vec<usize> = preview.lines().filter_map(marks_of).map(|marks| marks.len()).take(SIDE).collect();
    widths.first() == Some(&cells::SAMURAI_CELLS) || widths.into_iter().eq((0..SIDE).map(width_of))
}

impl Reader for SamuraiText<'_> {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault> {
        let Some((line, text)) = self.source.next_line()? else {
            if self.rows.is_empty() {
                return Ok(Progress::Ended);
            }
            let error = Error::new(format!("the samurai has {} rows of its {SIDE}", self.rows.len()));
            return Err(Fault::Line(self.first_line, error.help("check for missing rows")));
        };
        let Some(marks) = marks_of(&text) else { return Ok(Progress::More) };
        let is_whole = self.rows.is_empty() && marks.len() > SIDE;
        let expected = width_of(self.rows.len());
        if !is_whole && ![expected, SIDE].contains(&marks.len()) {
            let error =
                Error::new(format!("the row has {} cells, and this row of a samurai has {expected}", marks.len()));
            return Err(Fault::Line(line, error.help("mark every blank inside the five grids, such as with a dot")));
        }
        if self.rows.is_empty() {
            self.first_line = line;
        }
        self.rows.push(marks);
        if is_whole || self.rows.len() == SIDE {
            let marks = std::mem::take(&mut self.rows).concat();
            let puzzle = cells::puzzle(&marks, Variant::Samurai).map_err(Fault::on(self.first_line))?;
            found.push_back(Found::new(puzzle, self.first_line));
            self.source.note_puzzle();
        }
        Ok(Progress::More)
    }
}
