use std::path::PathBuf;

use super::flags::book_spec;
use super::terminal::Terminal;
use crate::error::Result;
use crate::machine::Machine;
use crate::press::{self, BuildOptions};
use crate::spec::Plan;

/// Build a book from a spec: a PDF, and the record of its puzzles
#[derive(clap::Args)]
#[command(after_help = "\
The record, OUT.puzzles.jsonl, is read again by the next build, which keeps its puzzles.

Examples:
  sudoku-press build book.toml
  sudoku-press build book.toml -o volume-2.pdf --seed 2
  sudoku-press build book.toml --fresh      Draw the puzzles again")]
pub(super) struct Build {
    #[command(flatten)]
    book: BookFlags,
}

/// Swap some of a book's puzzles for others of like score, and build it again
#[derive(clap::Args)]
#[command(after_help = "\
Every other puzzle keeps its number and its page, in later builds too.

Examples:
  sudoku-press replace book.toml 17
  sudoku-press replace book.toml 3 41 -o volume-2.pdf")]
pub(super) struct Replace {
    #[command(flatten)]
    book: BookFlags,

    /// The puzzles' numbers, as printed
    #[arg(required = true, value_name = "NUMBER")]
    numbers: Vec<usize>,
}

#[derive(clap::Args)]
struct BookFlags {
    /// A TOML file; `sudoku-press init` writes one to start from
    spec: PathBuf,

    /// [default: the spec's name, in the current folder]
    #[arg(long, short, value_name = "OUT.pdf")]
    output: Option<PathBuf>,

    /// The record to use and keep [default: OUT.puzzles.jsonl]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Use this seed instead of the spec's; a changed seed draws every puzzle again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Ignore the record, and replace it
    #[arg(long)]
    fresh: bool,
}

impl Build {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        self.book.build(&[], terminal)
    }
}

impl Replace {
    pub fn run(mut self, terminal: &Terminal) -> Result<()> {
        self.numbers.sort_unstable();
        self.numbers.dedup();
        self.book.build(&self.numbers, terminal)
    }
}

impl BookFlags {
    fn build(self, replaced: &[usize], terminal: &Terminal) -> Result<()> {
        let Self { spec, output, record, seed, fresh } = self;
        let plan = Plan::for_book(&book_spec(&spec, seed)?, &Machine)?;
        terminal.run(|run| press::build(run, &plan, &BuildOptions { output, record, seed, fresh }, replaced))
    }
}
