use std::process::ExitCode;

use super::exit::PUZZLE_FAILS;
use super::flags::value;
use super::inputs::{Inputs, Source};
use super::terminal::{Terminal, results, say};
use crate::error::{Error, Result};
use crate::formats::record::{Header, Rating};
use crate::formats::{Format, Found, Graded, PuzzleWriter};
use crate::names::counted;
use crate::parallel;
use crate::solve::Verdict;
use crate::twins::{Identity, TwinSet};

/// Keep the first of each set of twins: puzzles that are the same in disguise
#[derive(clap::Args)]
#[command(after_help = "\
What was dropped, and whose twin it is, goes to standard error.

Examples:
  sudoku-press dedupe all.txt > distinct.txt
  sudoku-press dedupe old.sdm new.sdm --format csv")]
pub(super) struct Dedupe {
    #[command(flatten)]
    inputs: Inputs,

    /// line, grid, csv, jsonl or ipuz [default: line; for variants, jsonl]
    #[arg(long, value_parser = value::<Format>)]
    format: Option<Format>,
}

impl Dedupe {
    pub fn run(self, terminal: &Terminal) -> Result<ExitCode> {
        let ladder = self.inputs.ladder()?;
        let mut puzzles = self.inputs.puzzles().peekable();
        let first = puzzles.peek().and_then(|first| first.as_ref().ok()).map(|(_, found)| found.puzzle.kind());
        let format = self.format.or(first.map(Format::usual_for)).unwrap_or(Format::Line);
        let prepare = |input: Result<(Source, Found)>| {
            let (source, Found { puzzle, .. }) = input?;
            let grade =
                |solution| format.is_graded().then(|| Graded { solution, rating: Rating::of(&puzzle, &ladder) });
            let graded = Verdict::solution_of(&puzzle).map(grade);
            Ok::<_, Error>((Identity::of(&puzzle), puzzle, source, graded))
        };

        let mut writer = PuzzleWriter::new(results(), format, Header::new(None, Vec::new()));
        let mut seen = TwinSet::default();
        let mut sources = Vec::new();
        let mut dropped = 0;
        let mut left_out = 0;
        let mut failed = false;
        for prepared in parallel::batches(puzzles, prepare).flatten() {
            let (identity, puzzle, source, graded) = prepared?;
            if let Err(twin) = seen.insert(&identity) {
                dropped += 1;
                terminal.note(&format!("{source}: dropped, a twin of {}", sources[twin]));
                continue;
            }
            match graded {
                Ok(graded) => writer.write(puzzle, graded)?,
                Err(error) if format.is_graded() => {
                    failed = true;
                    left_out += 1;
                    say(&format!("{source}: left out, since {format} needs its solution: {}", error.message()));
                }
                Err(error) => {
                    failed = true;
                    say(&format!("{source}: kept, but {}", error.message()));
                    writer.write(puzzle, None)?;
                }
            }
            sources.push(source);
        }
        writer.finish()?;
        terminal.note(&format!(
            "Kept {}, dropped {}",
            counted(seen.len() - left_out, "puzzle"),
            counted(dropped, "twin")
        ));
        Ok(if failed { ExitCode::from(PUZZLE_FAILS) } else { ExitCode::SUCCESS })
    }
}
