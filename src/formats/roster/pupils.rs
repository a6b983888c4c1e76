//! Sorts every row into a pupil or a reason for skipping it.

use super::columns::Columns;
use super::table::{Row, within_limit};
use super::{name, skip};
use crate::error::{Error, Result};
use crate::names::shorten;

const MAX_PUPILS: usize = 2_000;
const MAX_NAME_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub name: String,
    /// The line or sheet row, from 1.
    pub row: usize,
    /// The text of the level column, unchecked.
    pub level: Option<String>,
    /// The text of the size column, unchecked.
    pub size: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roster {
    pub pupils: Vec<Pupil>,
    /// Each row that is neither empty nor a pupil, and why. Its content may be private, so is not kept.
    pub skipped: Vec<(usize, &'static str)>,
    /// The headings that the names came from.
    pub column: Option<String>,
    pub is_encoding_guessed: bool,
}

pub(super) fn collect(rows: &[Row], columns: &Columns) -> Result<Roster> {
    let header = columns.header.map(|index| &rows[index]);
    let titles = columns.header.unwrap_or_else(|| skip::title_count(rows));
    let mut skipped: Vec<_> = rows[..titles].iter().map(|row| (row.number, "title")).collect();
    if let Some(header) = header {
        skipped.push((header.number, "header"));
    }
    let mut pupils = Vec::new();
    for row in &rows[skipped.len()..] {
        let text = name_cells(row, columns).join(" ");
        // In a split name a comma belongs to its half, as in "King, Jr.", and turns nothing round.
        let is_split = columns.name.len() > 1;
        let name = if is_split { name::tidy(&text.replace(',', "")) } else { name::tidy(&text) };
        let repeats_header = header.is_some_and(|header| header.cells.len() > 1 && header.cells == row.cells);
        let reason = if repeats_header { Some("header") } else { skip::reason(&text, &name) };
        if let Some(reason) = reason {
            skipped.push((row.number, reason));
            continue;
        }
        if name.chars().count() > MAX_NAME_CHARACTERS {
            return Err(Error::new(format!("row {}: the name is over {MAX_NAME_CHARACTERS} characters", row.number))
                .help("put one name in each row, or choose another column with --name-column"));
        }
        let text_of = |column: Option<usize>| Some(row.cell(column?).to_owned()).filter(|text| !text.is_empty());
        pupils.push(Pupil { name, row: row.number, level: text_of(columns.level), size: text_of(columns.size) });
        within_limit(pupils.len(), MAX_PUPILS, "pupil")?;
    }
    let column = header.map(|header| shorten(&name_cells(header, columns).join(" + "))).filter(|text| !text.is_empty());
    Ok(Roster { pupils, skipped, column, is_encoding_guessed: false })
}

fn name_cells<'a>(row: &'a Row, columns: &Columns) -> Vec<&'a str> {
    columns.name.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}
