//! CSV with a cell in each field, as a spreadsheet saves grids that stand one above another.

use std::collections::VecDeque;

use super::csv_grids::Grids;
use super::csv_rows::{self, Rows};
use super::fault::Fault;
use super::found::Found;
use super::reader::{Progress, Reader};
use super::{alphabet, cells};
use crate::error::Result;
use crate::grid::{Size, Variant};

pub(super) struct Sheet<'a> {
    rows: Rows<'a>,
    variant: Variant,
    grids: Option<Grids>,
}

impl Reader for Sheet<'_> {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault> {
        let Some(line) = self.rows.next_row()? else {
            self.end_grids(found)?;
            return Ok(Progress::Ended);
        };
        let is_blank_line = self.rows.fields.len() == 1 && self.rows.fields[0].trim().is_empty();
        if is_blank_line {
            return Ok(Progress::More);
        }
        let is_title = self.is_title();
        if is_title || self.grids.as_ref().is_some_and(|grids| grids.end_before(line)) {
            self.end_grids(found)?;
        }
        if !is_title {
            self.add_row(line).map_err(Fault::on(line))?;
        }
        Ok(Progress::More)
    }
}

impl<'a> Sheet<'a> {
    pub fn new(rows: Rows<'a>, variant: Variant) -> Self {
        Self { rows, variant, grids: None }
    }

    fn is_title(&self) -> bool {
        let fields = &self.rows.fields;
        let given = fields.iter().map(str::trim).filter(|field| !field.is_empty());
        // A letter is a digit only in a wide grid; in a narrow one it heads a column.
        let is_cell = |mark| cells::is_mark_in_row(mark, fields.len());
        let others = given.clone().filter(|field| !cells::symbol(field).is_some_and(is_cell));
        // A sparse row with one mistyped cell must not pass for a title, so beside any cell the words must come first.
        let is_wordy = |field: &str| field.chars().count() > 1 && !field.starts_with(char::is_numeric);
        let other_count = others.clone().count();
        let given_count = given.count();
        let stands_out = other_count == given_count || fields.iter().next().is_some_and(is_wordy);
        let is_text = stands_out && other_count * 2 >= given_count && others.map(str::len).sum::<usize>() > 1;
        let is_comment = fields.as_slice().starts_with('#');
        is_text || is_comment
    }

    fn add_row(&mut self, line: usize) -> Result<()> {
        let fields: Vec<&str> = self.rows.fields.iter().collect();
        let may_be_header = csv_rows::counting_fields(&fields).is_some();
        let marks = without_spacing(fields.into_iter().map(cells::field_symbol).collect::<Result<_>>()?);
        let grids = match &mut self.grids {
            Some(grids) => grids,
            None => self.grids.insert(Grids::new(cells::size_of_row(marks.len())?)),
        };
        if marks.len() != grids.size.get() {
            return Err(cells::uneven_row(marks.len(), grids.size));
        }
        alphabet::check_row(&marks, grids.size)?;
        if marks.iter().any(|&mark| mark != ' ') {
            self.rows.note_puzzle();
        }
        grids.push(line, &marks, may_be_header)
    }

    fn end_grids(&mut self, found: &mut VecDeque<Found>) -> Result<(), Fault> {
        self.grids.take().map_or(Ok(()), |grids| grids.finish(self.variant, found))
    }
}

/// Leaves out an empty field that closes the row, or one between each box and the next.
fn without_spacing(mut marks: Vec<char>) -> Vec<char> {
    if Size::new(marks.len()).is_some() {
        return marks;
    }
    for size in Size::ALL {
        let (boxes, width) = size.box_shape();
        let is_spaced = marks.iter().skip(width).step_by(width + 1).all(|&mark| mark == ' ');
        if marks.len() == size.get() + 1 && marks.last() == Some(&' ') {
            marks.pop();
        } else if marks.len() == size.get() + boxes - 1 && is_spaced {
            marks = marks.chunks(width + 1).flat_map(|cells| &cells[..width]).copied().collect();
        }
    }
    marks
}
