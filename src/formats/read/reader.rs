//! One format's way through a file.

use std::collections::VecDeque;

use super::fault::Fault;
use super::found::Found;

pub(super) enum Progress {
    More,
    Ended,
}

pub(super) trait Reader: Send {
    /// Reads a little further and adds what it finds.
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault>;

    fn may_be_empty(&self) -> bool {
        false
    }
}
