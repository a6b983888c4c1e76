//! Making puzzles and books.

use std::path::{Path, PathBuf};

use super::{Ladder, Puzzle};
use crate::commit;
use crate::error::{Error, Result};
use crate::generate::Ledger;
use crate::machine::Machine;
use crate::press::{self, BuildOptions};
use crate::progress::Silent;
use crate::spec::{Flags, Plan, Section, Spec};
use crate::world::World;

/// Which puzzles to make. The fields mean what the spec's keys mean; the default is one easy 9×9.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The level's name.
    pub level: Option<String>,
    /// How many digits.
    pub size: Option<usize>,
    /// The rules.
    pub variant: Option<String>,
    /// The symmetry of the clues.
    pub symmetry: Option<String>,
    /// A number, a range, or "minimal".
    pub clues: Option<String>,
    /// The hardest technique.
    pub needs: Option<String>,
    /// Where the levels come from.
    pub ladder: Ladder,
    /// The same seed gives the same puzzles, within one release.
    pub seed: Option<u64>,
}

/// Makes exactly `count` puzzles, no two of them twins, on all cores.
pub fn generate(count: usize, options: &GenerateOptions) -> Result<Vec<Puzzle>, Error> {
    fn parsed<T: std::str::FromStr<Err = Error>>(value: &Option<impl ToString>) -> Result<Option<T>> {
        value.as_ref().map(|value| value.to_string().parse()).transpose()
    }
    let section = Section {
        level: options.level.clone(),
        size: parsed(&options.size)?,
        variant: parsed(&options.variant)?,
        symmetry: parsed(&options.symmetry)?,
        clues: parsed(&options.clues)?,
        needs: parsed(&options.needs)?,
        ..Section::default()
    };
    let (recipe, keys) = section.recipe(&options.ladder.0)?;
    let mut puzzles = Vec::new();
    let seed = options.seed.unwrap_or_else(|| Machine.fresh_seed());
    let batch = press::loose_batch(&recipe, &keys, seed, count as u64)?;
    batch.run(
        &mut Ledger::default(),
        &Silent,
        |drawn| Puzzle(drawn.puzzle),
        |puzzle| {
            puzzles.push(puzzle);
            Ok(())
        },
    )?;
    Ok(puzzles)
}

/// What [`build`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// The files written: the PDF first, and the record last unless it is read-only.
    pub files: Vec<PathBuf>,
    /// What the command would warn about.
    pub warnings: Vec<String>,
}

/// Builds the book that a spec describes, as the `build` command does.
pub fn build(spec: impl AsRef<Path>, options: &BuildOptions) -> Result<Built, Error> {
    let spec = Spec::read(&Machine, spec.as_ref())?.with(Flags { seed: options.seed, ..Flags::default() });
    let plan = Plan::for_book(&spec, &Machine)?;
    let report = commit::run(&Silent, |run| press::build(run, &plan, options, &[]))?;
    Ok(Built { files: report.files.into_iter().map(|file| file.path).collect(), warnings: report.warnings })
}
