//! Rows of clean text, gathered within limits from any kind of file.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::names::{counted, one_line};

const MAX_ROWS: usize = 10_000;
const MAX_COLUMNS: usize = 2_000;
const MAX_CELLS: usize = 1_000_000;
/// A spreadsheet can store one long text and show it in every cell.
pub(super) const MAX_TEXT_BYTES: usize = 30_000_000;

/// A row with something in it. Its last cell is never blank.
pub(super) struct Row {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub(super) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Whether most of a column's filled cells pass the test.
pub(super) fn mostly(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let filled = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    2 * filled().filter(|cell| test(cell)).count() > filled().count()
}

#[derive(Default)]
pub(super) struct Table {
    rows: BTreeMap<usize, Vec<String>>,
    cells: usize,
    text_bytes: usize,
}

impl Table {
    /// Rows count from 1 and columns from 0.
    pub(super) fn set(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        self.text_bytes += text.len();
        within_limit(self.text_bytes, MAX_TEXT_BYTES, "byte")?;
        let text = clean(text);
        if text.is_empty() {
            return Ok(());
        }
        within_limit(column + 1, MAX_COLUMNS, "column")?;
        let cells = self.rows.entry(row).or_default();
        if cells.len() <= column {
            self.cells += column + 1 - cells.len();
            cells.resize(column + 1, String::new());
        }
        cells[column] = text;
        within_limit(self.rows.len(), MAX_ROWS, "row")?;
        within_limit(self.cells, MAX_CELLS, "cell")
    }

    pub(super) fn into_rows(self) -> Vec<Row> {
        self.rows.into_iter().map(|(number, cells)| Row { number, cells }).collect()
    }
}

pub(super) fn within_limit(count: usize, limit: usize, noun: &str) -> Result<()> {
    if count > limit {
        return Err(Error::new(format!("more than {}, the limit for a roster", counted(limit, noun)))
            .help("check that it is the right file, or copy one class into a file of its own"));
    }
    Ok(())
}

fn clean(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).nfc().collect();
    one_line(&visible)
}

/// The joiners U+200C and U+200D stay, since Persian and Indic names are spelt with them.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
