//! The exit codes other than 0.

/// The input was read, and a puzzle in it fails.
pub(super) const PUZZLE_FAILS: u8 = 1;
/// The work could not be done.
pub(super) const FAILED: u8 = 2;
/// What shells report for a program that Ctrl-C stopped.
pub(super) const INTERRUPTED: u8 = 130;
