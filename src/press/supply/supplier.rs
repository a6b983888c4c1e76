//! What the drawing of one job's puzzles has to remember.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::formats::read_file;
use crate::formats::record::Entry;
use crate::generate::Ledger;
use crate::logic::Ladder;
use crate::press::report::Report;
use crate::progress::Progress;
use crate::spec::{Plan, SectionPlan};
use crate::twins::Identity;
use crate::world::World;

pub(crate) struct Supplier<'a> {
    pub world: &'a dyn World,
    pub progress: &'a dyn Progress,
    pub report: &'a mut Report,
    pub ladder: &'a Ladder,
    pub ledger: Ledger,
    /// The digests of puzzles that the user has turned down.
    pub rejected: FxHashSet<String>,
}

/// A request for some of a section's puzzles.
pub(crate) struct Order<'a> {
    pub section: &'a SectionPlan,
    /// With those held. None for all that a source file has.
    pub count: Option<usize>,
    pub held: &'a [Entry],
    pub stream: u64,
    /// The `draw` of the first new puzzle is no lower.
    pub first_draw: u64,
}

impl<'a> Order<'a> {
    pub fn new(section: &'a SectionPlan, count: usize, stream: u64) -> Self {
        Self { section, count: Some(count), held: &[], stream, first_draw: 0 }
    }
}

impl<'a> Supplier<'a> {
    pub fn new(world: &'a dyn World, progress: &'a dyn Progress, report: &'a mut Report, ladder: &'a Ladder) -> Self {
        Self { world, progress, report, ladder, ledger: Ledger::default(), rejected: FxHashSet::default() }
    }

    /// One that heeds the plan's `avoid`.
    pub fn for_plan(
        world: &'a dyn World,
        progress: &'a dyn Progress,
        report: &'a mut Report,
        plan: &'a Plan,
    ) -> Result<Self> {
        let ledger = avoiding(world, progress, &plan.avoid).map_err(|error| plan.blame(None, error.blame("avoid")))?;
        Ok(Self { ledger, ..Self::new(world, progress, report, &plan.ladder) })
    }

    /// Keeps these puzzles, their twins and their answers from coming again.
    pub fn avoid(&mut self, entries: &[Entry]) {
        for entry in entries {
            let _ = self.ledger.twins.insert(&Identity::of(&entry.puzzle));
            self.ledger.reserve_grid(&entry.solution);
        }
    }

    /// Enters a puzzle in the ledger. False, and counted as a duplicate, if its twin is there already.
    pub fn admit(&mut self, identity: &Identity, entry: &Entry) -> bool {
        let is_new = self.ledger.twins.insert(identity).is_ok();
        if is_new {
            self.ledger.reserve_grid(&entry.solution);
        } else {
            self.ledger.dropped += 1;
        }
        is_new
    }

    pub fn is_rejected(&self, entry: &Entry) -> bool {
        !self.rejected.is_empty() && self.rejected.contains(&entry.digest())
    }

    pub fn finish(self) {
        self.report.duplicates = self.ledger.dropped;
    }
}

/// A ledger that holds every puzzle of the files.
pub(crate) fn avoiding(world: &dyn World, progress: &dyn Progress, files: &[PathBuf]) -> Result<Ledger> {
    let mut ledger = Ledger::default();
    for file in files {
        for found in read_file(world, file, None)? {
            // Twins among the avoided puzzles do no harm.
            let _ = ledger.twins.insert(&Identity::of(&found?.puzzle));
            progress.check()?;
        }
    }
    Ok(ledger)
}
