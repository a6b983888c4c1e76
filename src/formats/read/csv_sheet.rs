//! CSV with a cell in each field, as a spreadsheet saves grids that stand one above another.

use std::collections::VecDeque;

use super::cells;
use super::csv_rows::Rows;
use super::fault::Fault;
use super::found::Found;
use super::reader::{Progress, Reader};
use crate::error::{Error, Result};
use crate::grid::{Digit, Size, Variant};

const LONGEST_RUN: usize = 1_000_000;

pub(super) struct Sheet<'a> {
    rows: Rows<'a>,
    variant: Variant,
    run: Option<Run>,
}

/// Rows on consecutive lines. They are held back because an empty one may be part of a grid or a gap between two.
struct Run {
    line: usize,
    size: Size,
    digits: Vec<Digit>,
    is_empty: Vec<bool>,
}

impl Reader for Sheet<'_> {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault> {
        let Some(line) = self.rows.next_row()? else {
            self.end_run(found)?;
            return Ok(Progress::Ended);
        };
        let is_title = self.is_title();
        if is_title || self.run.as_ref().is_some_and(|run| run.ends_before(line)) {
            self.end_run(found)?;
        }
        if !is_title {
            self.add_row(line).map_err(Fault::on(line))?;
        }
        Ok(Progress::More)
    }
}

impl<'a> Sheet<'a> {
    pub fn new(rows: Rows<'a>, variant: Variant) -> Self {
        Self { rows, variant, run: None }
    }

    fn is_title(&self) -> bool {
        let fields = &self.rows.fields;
        let given = fields.iter().map(str::trim).filter(|field| !field.is_empty());
        // A letter is a digit only in a wide grid; in a narrow one it heads a column.
        let is_cell = |mark| cells::is_mark(mark) && (fields.len() > 10 || !matches!(mark, 'A'..='G'));
        let others = given.clone().filter(|field| !cells::symbol(field).is_some_and(is_cell));
        // A sparse row with one mistyped cell must not pass for a title, so beside any cell the words must come first.
        let is_wordy = |field: &str| field.chars().count() > 1 && !field.starts_with(char::is_numeric);
        let other_count = others.clone().count();
        let given_count = given.count();
        let stands_out = other_count == given_count || fields.iter().next().is_some_and(is_wordy);
        let is_text = stands_out && other_count * 2 >= given_count && others.map(str::len).sum::<usize>() > 1;
        let is_comment = fields.as_slice().starts_with('#');
        let is_blank_line = fields.len() == 1 && fields[0].trim().is_empty();
        is_text || is_comment || is_blank_line
    }

    fn add_row(&mut self, line: usize) -> Result<()> {
        let mut marks = self.rows.fields.iter().map(cells::field_symbol).collect::<Result<Vec<_>>>()?;
        // Some programs close each row with a delimiter.
        if Size::new(marks.len()).is_none() && Size::new(marks.len() - 1).is_some() && marks.last() == Some(&' ') {
            marks.pop();
        }
        let size = match &self.run {
            Some(run) => run.size,
            None => cells::size_of_row(marks.len())?,
        };
        if marks.len() != size.get() {
            return Err(cells::uneven_row(marks.len(), size));
        }
        let run = self.run.get_or_insert(Run { line, size, digits: Vec::new(), is_empty: Vec::new() });
        if run.is_empty.len() == LONGEST_RUN {
            return Err(Error::new("the sheet has more than 1,000,000 rows together, the limit")
                .help("put an empty line between the grids"));
        }
        run.digits.extend(cells::digits(&marks, size)?);
        let is_empty = marks.iter().all(|&mark| mark == ' ');
        run.is_empty.push(is_empty);
        if !is_empty {
            self.rows.note_puzzle();
        }
        Ok(())
    }

    fn end_run(&mut self, found: &mut VecDeque<Found>) -> Result<(), Fault> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let side = run.size.get();
        for top in run.even_tops().unwrap_or_else(|| run.filled_tops()) {
            let line = run.line + top;
            let Some(digits) = run.digits.get(top * side..(top + side) * side) else {
                return Err(Fault::Line(line, cells::wrong_height(run.is_empty.len() - top, run.size)));
            };
            let puzzle = cells::assemble(run.size, self.variant, digits.to_vec()).map_err(Fault::on(line))?;
            found.push_back(Found::new(puzzle, line));
        }
        Ok(())
    }
}

impl Run {
    fn ends_before(&self, line: usize) -> bool {
        line > self.line + self.is_empty.len()
    }

    /// The first row of each grid, if evenly spaced grids cover every row that is not empty.
    fn even_tops(&self) -> Option<Vec<usize>> {
        let side = self.size.get();
        let first = self.is_empty.iter().position(|empty| !empty)?;
        let last = self.is_empty.iter().rposition(|empty| !empty)?;
        let is_filled = |&top: &usize| self.is_empty.get(top..top + side).is_some_and(|rows| rows.contains(&false));
        let layouts =
            (first.saturating_sub(side - 1)..=first).flat_map(|top| [0, 1, 2, 3].map(|gap| (top, side + gap)));
        layouts
            .filter(|&(top, step)| (top..=last).all(|row| (row - top) % step < side || self.is_empty[row]))
            .map(|(top, step)| (top..=last).step_by(step).collect::<Vec<_>>())
            .find(|tops| tops.iter().all(is_filled))
    }

    /// The first row of each grid, if none starts with an empty row.
    fn filled_tops(&self) -> Vec<usize> {
        let next_from = |row: usize| (row..self.is_empty.len()).find(|&row| !self.is_empty[row]);
        std::iter::successors(next_from(0), |top| next_from(top + self.size.get())).collect()
    }
}
