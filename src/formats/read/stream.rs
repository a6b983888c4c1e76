//! A reader's puzzles one at a time, and then its error if it has one.

use std::collections::VecDeque;

use super::found::Found;
use super::reader::{Progress, Reader};
use crate::error::{Error, Result};

pub(super) struct Stream<'a> {
    name: String,
    reader: Box<dyn Reader + 'a>,
    ready: VecDeque<Found>,
    has_found_any: bool,
    has_ended: bool,
    /// Held back until the puzzles above it have been given.
    error: Option<Error>,
}

impl<'a> Stream<'a> {
    pub fn new(name: &str, reader: Box<dyn Reader + 'a>) -> Self {
        Self {
            name: name.to_owned(),
            reader,
            ready: VecDeque::new(),
            has_found_any: false,
            has_ended: false,
            error: None,
        }
    }

    fn read_on(&mut self) {
        let outcome = self.reader.advance(&mut self.ready);
        self.has_found_any |= !self.ready.is_empty();
        self.error = match outcome {
            Ok(Progress::More) => return,
            Ok(Progress::Ended) if self.has_found_any || self.reader.may_be_empty() => None,
            Ok(Progress::Ended) => Some(no_puzzle().within(&self.name)),
            Err(fault) => Some(fault.in_file(&self.name)),
        };
        self.has_ended = true;
    }
}

impl Iterator for Stream<'_> {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            self.read_on();
        }
        match self.ready.pop_front() {
            Some(found) => Some(Ok(found)),
            None => self.error.take().map(Err),
        }
    }
}

fn no_puzzle() -> Error {
    Error::new("no puzzle found").help("write a puzzle as one line of 81 cells or as 9 rows of 9, with . for a blank")
}
