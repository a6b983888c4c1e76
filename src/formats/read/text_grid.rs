//! A grid of text, put together row by row.

use super::fault::Fault;
use super::found::Found;
use super::text_line::Row;
use super::{alphabet, cells};
use crate::error::Result;
use crate::grid::{Size, Variant};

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
    marks: Vec<char>,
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
            marks: Vec::new(),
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
        alphabet::check_row(&row.marks, size)?;
        grid.marks.resize(empty_rows.len() * size.get(), '.');
        grid.marks.extend(&row.marks);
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
        alphabet::check_row(&row.marks, self.size).map_err(Fault::on(line))?;
        self.marks.extend(&row.marks);
        self.style = self.style.or_else(|| style_of(row));
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.rows() == self.size.get()
    }

    pub fn finish(self, variant: Variant) -> Result<Found, Fault> {
        let puzzle = cells::puzzle(&self.marks, variant).map_err(Fault::on(self.line))?;
        Ok(Found::new(puzzle, self.line))
    }

    pub fn too_short(&self) -> Fault {
        Fault::Line(self.line, cells::wrong_height(self.rows(), self.size))
    }

    fn rows(&self) -> usize {
        self.marks.len() / self.size.get()
    }
}

fn style_of(row: &Row) -> Option<Style> {
    // Beside another blank, a zero may be a digit.
    let blank = row.marks.iter().copied().filter(|&mark| alphabet::is_blank(mark)).min_by_key(|&mark| mark == '0')?;
    Some(Style { blank, length: row.length })
}
