//! Samurai puzzles as plain text: each on one line, or in 21 rows.

use std::collections::VecDeque;

use super::cells;
use super::fault::Fault;
use super::found::Found;
use super::reader::Reader;
use super::source::Source;
use crate::error::Error;
use crate::grid::{Geometry, Kind, Size, Variant};

pub(super) struct SamuraiText<'a> {
    pub source: Source<'a>,
    /// The rows so far, each with its line.
    pub rows: Vec<(usize, Vec<char>)>,
}

/// The cells in a row of the square.
fn width_of(row: usize) -> usize {
    let cells = Geometry::of(Kind { size: Size::NINE, variant: Variant::Samurai }).cells;
    (0..21).filter(|column| cells.has(row * 21 + column)).count()
}

/// None for a title, a comment or a rule.
fn marks_of(text: &str) -> Option<Vec<char>> {
    let marks = cells::marks(text.split('#').next().unwrap_or_default());
    let plain = marks.iter().filter(|&&mark| mark.is_ascii_digit() || cells::is_dot(mark)).count();
    (plain > 4 && plain * 2 > marks.len()).then_some(marks)
}

pub(super) fn is_samurai(preview: &str) -> bool {
    let widths: Vec<usize> = preview.lines().filter_map(marks_of).map(|marks| marks.len()).take(21).collect();
    widths.first() == Some(&cells::SAMURAI_CELLS) || widths.into_iter().eq((0..21).map(width_of))
}

impl Reader for SamuraiText<'_> {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<bool, Fault> {
        let Some((line, text)) = self.source.next_line()? else {
            let cut_short = Error::new(format!("the samurai has {} rows of its 21", self.rows.len()))
                .help("check for missing rows");
            return self.rows.first().map_or(Ok(false), |&(line, _)| Err(Fault::Line(line, cut_short)));
        };
        let Some(marks) = marks_of(&text) else { return Ok(true) };
        let (is_whole, expected) = (self.rows.is_empty() && marks.len() > 21, width_of(self.rows.len()));
        if !is_whole && ![expected, 21].contains(&marks.len()) {
            let error =
                Error::new(format!("the row has {} cells, and this row of a samurai has {expected}", marks.len()));
            return Err(Fault::Line(line, error.help("mark every blank inside the five grids, such as with a dot")));
        }
        self.rows.push((line, marks));
        if is_whole || self.rows.len() == 21 {
            let (line, marks): (_, Vec<char>) =
                (self.rows[0].0, self.rows.drain(..).flat_map(|(_, marks)| marks).collect());
            found.push_back(Found::new(cells::puzzle(&marks, Variant::Samurai).map_err(Fault::on(line))?, line));
            self.source.note_puzzle();
        }
        Ok(true)
    }
}
