//! How long work reports to its caller, and is stopped by it.

use crate::error::{Error, Result};

pub(crate) trait Progress: Sync {
    /// A new stage begins, with `total` of `unit` to get through.
    fn start(&self, _stage: &str, _unit: &str, _total: usize) {}

    fn advance(&self) {}

    /// The work stands still, for a reason that the user should hear now.
    fn wait(&self, _reason: &str) {}

    fn is_cancelled(&self) -> bool {
        false
    }

    /// Fails once the work is cancelled. Every long loop asks, so that a job ends soon and writes nothing.
    fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::new("the work was cancelled")) } else { Ok(()) }
    }

    /// Counts one item as done, and then checks.
    fn step(&self) -> Result<()> {
        self.advance();
        self.check()
    }
}

pub(crate) struct Silent;

impl Progress for Silent {}
