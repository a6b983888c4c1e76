//! A grid of text, put together row by row.

use super::cells;
use super::fault::Fault;
use super::found::Found;
use super::text_line::Row;
use crate::error::Result;
use crate::grid::{Digit, Size, Variant};

/// A line that is either a rule or an empty row.
pub(super) struct Rule {
    pub line: usize,
    pub row: Row,
}

/// How a row that has a blank is written.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    blank: char,
    length: usize,
}

pub(super) struct Grid {
    pub size: Size,
    line: usize,
    digits: Vec<Digit>,
    is_certain: bool,
    style: Option<Style>,
    /// How many rows stand between empty lines, once there has been one.
    spacing: Option<usize>,
    pub after_empty_line: bool,
}

impl Grid {
    /// `rules` are the lines just above `row`, which may turn out to be empty rows.
    pub fn start(line: usize, row: &Row, rules: &[Rule]) -> Result<Self> {
        let size = cells::size_of_row(row.marks.len())?;
        let mut grid = Self {
            size,
            line,
            digits: Vec::new(),
            is_certain: row.is_certain,
            style: style_of(row),
            spacing: None,
            after_empty_line: false,
        };
        let empty_rows: Vec<&Rule> = rules.iter().filter(|rule| grid.is_row(&rule.row)).collect();
        let empty_rows = &empty_rows[empty_rows.len().saturating_sub(size.get() - 1)..];
        if let Some(first) = empty_rows.first() {
            grid.line = first.line;
        }
        grid.digits.resize(empty_rows.len() * size.get(), 0);
        grid.digits.extend(cells::digits(&row.marks, size)?);
        Ok(grid)
    }

    /// Whether what looks like a rule is an empty row of this grid.
    pub fn is_row(&self, rule: &Row) -> bool {
        rule.marks.len() == self.size.get() && self.style.is_some() && self.style == style_of(rule)
    }

    /// Whether all so far may be a title, such as `2024`.
    pub fn may_be_title(&self) -> bool {
        !self.is_certain && self.rows() == 1
    }

    pub fn push(&mut self, line: usize, row: &Row) -> Result<(), Fault> {
        // Empty lines may part the rows or the bands. Anywhere else, one ends a grid that is too short.
        let rows = self.rows();
        let (band, _) = self.size.box_shape();
        if self.after_empty_line && (rows == 1 || rows == band) {
            self.spacing.get_or_insert(rows);
        }
        let expects_empty_line = self.spacing.is_some_and(|every| rows.is_multiple_of(every));
        if self.after_empty_line != expects_empty_line {
            return Err(self.too_short());
        }
        self.after_empty_line = false;
        if row.marks.len() != self.size.get() {
            return Err(Fault::Line(line, cells::uneven_row(row.marks.len(), self.size)));
        }
        self.digits.extend(cells::digits(&row.marks, self.size).map_err(Fault::on(line))?);
        self.style = self.style.or_else(|| style_of(row));
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.rows() == self.size.get()
    }

    pub fn finish(self, variant: Variant) -> Result<Found, Fault> {
        let puzzle = cells::assemble(self.size, variant, self.digits).map_err(Fault::on(self.line))?;
        Ok(Found::new(puzzle, self.line))
    }

    pub fn too_short(&self) -> Fault {
        Fault::Line(self.line, cells::wrong_height(self.rows(), self.size))
    }

    fn rows(&self) -> usize {
        self.digits.len() / self.size.get()
    }
}

fn style_of(row: &Row) -> Option<Style> {
    let blank = row.marks.iter().copied().find(|&mark| cells::is_blank(mark))?;
    Some(Style { blank, length: row.length })
}
