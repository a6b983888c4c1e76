//! Reading puzzle files, whose format is told from their content.

mod binary;
mod cells;
mod csv_rows;
mod csv_sheet;
mod csv_table;
mod fault;
mod found;
mod ipuz;
mod json;
mod json_grid;
mod json_puzzle;
mod opensudoku;
mod reader;
mod samurai_text;
mod sniff;
mod solo;
mod source;
#[cfg(test)]
mod tests;
mod text_file;
mod text_grid;
mod text_line;

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use self::found::Found;
use crate::error::{Error, Result};
use crate::grid::Variant;

/// It ends after the first error.
pub(crate) type Puzzles<'a> = Box<dyn Iterator<Item = Result<Found>> + Send + 'a>;

/// `name` starts each error, and `variant` is for files that do not say.
pub(crate) fn read_puzzles<'a>(name: &str, input: impl Read + Send + 'a, variant: Option<Variant>) -> Puzzles<'a> {
    let name = name.to_owned();
    let mut reader =
        match source::Source::new(input).and_then(|source| sniff::open(source, variant.unwrap_or_default())) {
            Ok(reader) => reader,
            Err(fault) => return Box::new(std::iter::once(Err(fault.in_file(&name)))),
        };
    let (mut ready, mut state, mut satisfied) = (VecDeque::new(), Ok(true), reader.may_be_empty());
    Box::new(std::iter::from_fn(move || {
        while ready.is_empty() && matches!(state, Ok(true)) {
            state = reader.advance(&mut ready);
        }
        let was_satisfied = std::mem::replace(&mut satisfied, true);
        ready.pop_front().map(Ok).or_else(|| match std::mem::replace(&mut state, Ok(false)) {
            Err(fault) => Some(Err(fault.in_file(&name))),
            Ok(_) => (!was_satisfied).then(|| Err(no_puzzle().within(&name))),
        })
    }))
}

pub(crate) fn read_file(path: &Path, variant: Option<Variant>) -> Result<Puzzles<'static>> {
    let file = File::open(path).map_err(|cause| Error::io("read", path, &cause))?;
    Ok(read_puzzles(&path.display().to_string(), file, variant))
}

fn no_puzzle() -> Error {
    Error::new("no puzzle found").help("write a puzzle as one line of 81 cells or as 9 rows of 9, with . for a blank")
}
