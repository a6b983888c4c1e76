//! Books: their puzzles, their pages and their cover.

mod draft;
mod edition;
mod kept;
mod layout;
mod lost_lines;
mod matching;
mod pdfs;
mod puzzles;
mod replacing;
mod teaching;

pub use edition::BuildOptions;
pub(super) use edition::Edition;
pub(super) use layout::{Layout, lay_out};
pub(crate) use pdfs::{build, cover};
pub(super) use puzzles::{Rebuild, gather};
