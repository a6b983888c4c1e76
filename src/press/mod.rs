//! The pipeline: a plan becomes puzzles, then pages, then files.

mod book;
mod daily;
mod edition;
mod files;
mod game;
mod history;
mod images;
mod lock;
mod paths;
mod previous;
mod printer;
mod rebuild;
mod report;
mod scratch;
mod source;
mod supply;
mod teaching;
mod worksheet;

pub use book::BuildOptions;
pub(crate) use book::{build, cover};
pub(crate) use daily::{DailyOptions, daily};
pub(crate) use files::Transaction;
pub(crate) use game::play;
pub(crate) use images::{ImageFormat, ImageOptions, Subject, export};
pub(crate) use paths::create_folder;
pub(crate) use printer::print;
pub(crate) use report::{Progress, Report, Silent};
pub(crate) use scratch::abandon_writing;
pub(crate) use supply::{avoiding, loose_batch};
pub(crate) use worksheet::worksheet;

use crate::formats::record::Entry;
use crate::pages::PrintedPuzzle;

fn exhibit(entry: &Entry) -> PrintedPuzzle<'_> {
    PrintedPuzzle {
        puzzle: &entry.puzzle,
        solution: &entry.solution,
        number: entry.usage.number,
        level: &entry.rating.level,
        symbols: &entry.usage.symbols,
    }
}
