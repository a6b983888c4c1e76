//! The rows of a CSV file, with the line on which each starts.

use std::io::{self, Cursor, Read};

use csv::StringRecord;

use super::fault::Fault;
use super::source::Source;
use crate::error::{Error, Result};
use crate::formats::csv_text;

pub(super) const DELIMITERS: [u8; 3] = *b"\t;,";

pub(super) struct Rows<'a> {
    reader: csv::Reader<Feed<'a>>,
    /// The row read last.
    pub fields: StringRecord,
}

impl<'a> Rows<'a> {
    pub fn new(source: Source<'a>, delimiter: u8) -> Self {
        let feed = Feed { source, line: Cursor::default(), ended: false, fault: None };
        Self { reader: csv_text::reader(feed, delimiter), fields: StringRecord::new() }
    }

    /// Reads a row into `fields`, and gives its line.
    pub fn next_row(&mut self) -> Result<Option<usize>, Fault> {
        let read = self.reader.read_record(&mut self.fields);
        let feed = self.reader.get_mut();
        if let Some(fault) = feed.fault.take() {
            return Err(fault);
        }
        if !read.map_err(|cause| Fault::Io(cause.into()))? {
            return Ok(None);
        }
        let breaks = self.fields.as_slice().matches('\n').count();
        let line = (feed.source.line() + usize::from(feed.ended)).saturating_sub(breaks);
        if feed.ended {
            return Err(Fault::Line(line, Error::new("a quote is never closed").help("close it, or remove it")));
        }
        Ok(Some(line))
    }

    pub fn note_puzzle(&mut self) {
        self.reader.get_mut().source.note_puzzle();
    }
}

/// Hands the parser one line at a time, so that the source's limits hold and its line number is the row's.
struct Feed<'a> {
    source: Source<'a>,
    line: Cursor<Vec<u8>>,
    ended: bool,
    fault: Option<Fault>,
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.position() == self.line.get_ref().len() as u64 {
            match self.source.next_line() {
                Ok(Some((_, text))) => self.line = Cursor::new([text.as_bytes(), b"\n"].concat()),
                Ok(None) => self.ended = true,
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.line.read(buffer)
    }
}
