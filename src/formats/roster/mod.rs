//! Class rosters as teachers have them: typed lists, spreadsheets and gradebook exports.

mod columns;
mod delimited;
mod header;
mod headings;
mod name;
mod name_column;
mod pupils;
mod skip;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::path::Path;

use self::columns::Columns;
use self::table::Row;
use self::workbook::Workbook;
use super::text;
use crate::error::{Error, Result};
use crate::world::World;

const MAX_FILE_MEGABYTES: u64 = 10;
const SAVE_AS: &str = "save the list as .xlsx or CSV, or type the names into a plain text file, one a line";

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

/// `name_column` is a heading, a number from 1 or a letter, or several joined by `+` or `,`.
pub(crate) fn read_roster(world: &dyn World, path: &Path, name_column: Option<&str>) -> Result<Roster> {
    let bytes = world.read(path, "a roster", MAX_FILE_MEGABYTES)?;
    parse(&bytes, name_column).map_err(|error| error.within(path.display()))
}

pub(crate) fn parse(bytes: &[u8], name_column: Option<&str>) -> Result<Roster> {
    if bytes.starts_with(b"PK\x03\x04") {
        return first_with_names(Workbook::open(bytes)?.sheets(), name_column);
    }
    let text = text::decode(bytes);
    if let Some(kind) = other_kind_of_file(bytes, &text) {
        return Err(Error::new(format!("names cannot be read from {kind}")).help(SAVE_AS));
    }
    Ok(Roster {
        is_encoding_guessed: text::is_guessed(bytes),
        ..first_with_names([delimited::rows(&text)], name_column)?
    })
}

fn first_with_names(sheets: impl IntoIterator<Item = Result<Vec<Row>>>, name_column: Option<&str>) -> Result<Roster> {
    let mut missing_column = None;
    for rows in sheets {
        let rows = rows?;
        if rows.is_empty() {
            continue;
        }
        let columns = match name_column.map(|wanted| name_column::resolve(&rows, wanted)) {
            None => Columns::detect(&rows)?,
            Some(Ok(columns)) => columns,
            Some(Err(error)) => {
                missing_column.get_or_insert(error);
                continue;
            }
        };
        let roster = pupils::collect(&rows, &columns)?;
        if !roster.pupils.is_empty() {
            return Ok(roster);
        }
    }
    Err(missing_column.unwrap_or_else(|| {
        Error::new("no names were found")
            .help("list one name a line, head the pupils' column `Name`, or choose it with --name-column")
    }))
}

fn other_kind_of_file(bytes: &[u8], text: &str) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 9] = [
        (b"%PDF", "a PDF"),
        (b"\x89PNG", "an image"),
        (b"\xff\xd8\xff", "an image"),
        (b"GIF8", "an image"),
        (b"II*\0", "an image"),
        (b"MM\0*", "an image"),
        (b"RIFF", "an image"),
        (b"\xd0\xcf\x11\xe0", "an .xls, .doc or password-protected file"),
        (b"{\\rtf", "rich text"),
    ];
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Some(kind);
    }
    if bytes.get(4..8) == Some(b"ftyp") {
        return Some("an image");
    }
    if text.trim_start().starts_with('<') && text.contains("</") {
        return Some("a web page or XML");
    }
    // A stray control character is harmless, but about a tenth of binary data is made of them.
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    (controls > 4 + text.len() / 50).then_some("a file that is not text")
}
