//! Files that hold puzzles: the record, what other programs write, and what we write for them.

mod csv_text;
mod read;
pub(crate) mod record;
pub(crate) mod roster;
pub(crate) mod text;
mod write;

pub(crate) use read::{Found, Puzzles, read_file, read_puzzles};
pub(crate) use write::{Format, Graded, PuzzleWriter};
