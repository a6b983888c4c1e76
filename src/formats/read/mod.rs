//! Reading puzzle files, whose format is told from their content.

mod cells;
mod csv_rows;
mod csv_sheet;
mod csv_table;
mod ipuz;
mod json;
mod json_puzzle;
mod opensudoku;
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
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::grid::{Puzzle, Symbols, Variant};
use crate::world::World;

pub(crate) struct Found {
    pub puzzle: Puzzle,
    /// Where the puzzle starts, from 1.
    pub line: usize,
    /// What a record says that it was printed with.
    pub symbols: Symbols,
}

impl Found {
    fn new(puzzle: Puzzle, line: usize) -> Self {
        Self { puzzle, line, symbols: Symbols::Digits }
    }
}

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

pub(crate) fn read_file(world: &dyn World, path: &Path, variant: Option<Variant>) -> Result<Puzzles<'static>> {
    let file = world.stream(path)?;
    Ok(read_puzzles(&path.display().to_string(), file, variant))
}

fn no_puzzle() -> Error {
    Error::new("no puzzle found").help("write a puzzle as one line of 81 cells or as 9 rows of 9, with . for a blank")
}

/// One format's way through a file.
trait Reader: Send {
    /// Reads a little further and adds what it finds. False means that the file has ended.
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<bool, Fault>;

    fn may_be_empty(&self) -> bool {
        false
    }
}

/// An error that lacks only the file's name.
enum Fault {
    Line(usize, Error),
    File(Error),
    Io(io::Error),
}

impl Fault {
    fn on(line: usize) -> impl Fn(Error) -> Self {
        move |error| Self::Line(line, error)
    }

    fn in_file(self, name: &str) -> Error {
        match self {
            Self::Line(line, error) => error.within(format_args!("{name}:{line}")),
            Self::File(error) => error.within(name),
            Self::Io(cause) => Error::io("read", Path::new(name), &cause),
        }
    }
}
