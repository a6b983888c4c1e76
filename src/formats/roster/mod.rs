//! Class rosters as teachers have them: typed lists, spreadsheets and gradebook exports.

mod columns;
mod delimited;
mod header;
mod headings;
mod name;
mod name_column;
mod other_files;
mod pupils;
mod skip;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::path::Path;

use self::columns::Columns;
use self::other_files::{SAVE_AS, other_kind_of_file};
pub(crate) use self::pupils::{Pupil, Roster};
use self::table::Row;
use self::workbook::Workbook;
use super::text;
use crate::error::{Error, Result};
use crate::world::World;

const MAX_FILE_MEGABYTES: u64 = 10;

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
    let roster = first_with_names([delimited::rows(&text)], name_column)?;
    Ok(Roster { is_encoding_guessed: text::is_guessed(bytes), ..roster })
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
