//! Samurai puzzles as plain text: each on one line, or in 21 rows.

use std::collections::VecDeque;

use super::alphabet::{is_blank, is_dot};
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

/// For each place in a row of the square, whether a grid covers it.
fn places_in(row: usize) -> Vec<bool> {
    let cells = Geometry::of(Kind { size: Size::NINE, variant: Variant::Samurai }).cells;
    (0..SIDE).map(|column| cells.has(row * SIDE + column)).collect()
}

fn width_of(row: usize) -> usize {
    places_in(row).into_iter().filter(|&is_cell| is_cell).count()
}

/// A row's cells, whether its gaps are spaces or blanks. Those after its last cell may be left off.
fn cells_in(row: usize, marks: Vec<char>) -> Option<Vec<char>> {
    if marks.len() == width_of(row) {
        return Some(marks);
    }
    let places = places_in(row);
    let (cells, gaps): (Vec<_>, Vec<_>) = marks.iter().zip(places).partition(|&(_, is_cell)| is_cell);
    let fits = marks.len() <= SIDE && cells.len() == width_of(row) && gaps.iter().all(|&(&mark, _)| is_blank(mark));
    fits.then(|| cells.into_iter().map(|(&mark, _)| mark).collect())
}

/// None for a title, a comment or a rule.
fn marks_of(text: &str) -> Option<Vec<char>> {
    let marks = cells::marks(text.split('#').next().unwrap_or_default());
    let plain = marks.iter().filter(|&&mark| mark.is_ascii_digit() || is_dot(mark)).count();
    let fills_the_square = marks.len() == SIDE && marks.iter().all(|&mark| cells::is_mark(mark));
    (plain > 4 && (plain * 2 > marks.len() || fills_the_square)).then_some(marks)
}

pub(super) fn is_samurai(preview: &str) -> bool {
    let rows: Vec<Vec<char>> = preview.lines().filter_map(marks_of).take(SIDE).collect();
    let is_on_one_line = rows.first().is_some_and(|marks| cells::SAMURAI_COUNTS.contains(&marks.len()));
    let fitting = rows.into_iter().enumerate().filter_map(|(row, marks)| cells_in(row, marks));
    // Most rows will do, so that a faulty one is reported as a samurai's. No other grid has rows of two widths.
    is_on_one_line || fitting.count() > SIDE * 2 / 3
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
        let row = self.rows.len();
        let width = marks.len();
        let is_whole = row == 0 && width > 2 * SIDE;
        if row == 0 {
            self.first_line = line;
        }
        let Some(marks) = (if is_whole { Some(marks) } else { cells_in(row, marks) }) else {
            let error =
                Error::new(format!("the row has {width} cells, and this row of a samurai has {}", width_of(row)));
            let help = "mark every blank inside the five grids, such as with a dot, and put no digit between them";
            return Err(Fault::Line(line, error.help(help)));
        };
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
