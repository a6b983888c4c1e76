//! The rows of a CSV file, with the line on which each starts.

use std::io::{self, Cursor, Read};
use std::ops::Range;

use csv::StringRecord;

use super::cells;
use super::fault::Fault;
use super::source::Source;
use crate::error::{Error, Result};
use crate::formats::csv_text;
use crate::grid::Size;

pub(super) const DELIMITERS: [u8; 3] = *b"\t;,";

pub(super) struct Rows<'a> {
    reader: csv::Reader<Feed<'a>>,
    /// The row read last.
    pub fields: StringRecord,
    /// The columns to keep, unless all.
    columns: Option<Range<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(source: Source<'a>, delimiter: u8, columns: Option<Range<usize>>) -> Self {
        let feed = Feed { source, line: Cursor::default(), ended: false, fault: None };
        Self { reader: csv_text::reader(feed, delimiter), fields: StringRecord::new(), columns }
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
        // A lone field is a title or a note.
        if let Some(columns) = &self.columns
            && self.fields.len() > 1
        {
            self.fields = self.fields.iter().take(columns.end).skip(columns.start).collect();
        }
        Ok(Some(line))
    }

    pub fn note_puzzle(&mut self) {
        self.reader.get_mut().source.note_puzzle();
    }
}

/// The fields that only count their columns, from 0, 1 or A, if they are as many as a grid's rows or cells.
pub(super) fn counting_fields(fields: &[impl AsRef<str>]) -> Option<Range<usize>> {
    bare_numbers(fields).or_else(|| numbered_names(fields))
}

/// `r1c1` to `r9c9`, or `cell0` to `cell80`.
fn numbered_names(fields: &[impl AsRef<str>]) -> Option<Range<usize>> {
    let stems: Vec<String> = fields.iter().map(|field| field.as_ref().replace(char::is_numeric, "")).collect();
    let mut start = 0;
    for run in stems.chunk_by(|a, b| a == b) {
        let is_named = run[0].contains(char::is_alphabetic) && run[0].len() < fields[start].as_ref().len();
        if is_named && run.len() > cells::widest() && cells::size_of_area(run.len()).is_some() {
            return Some(start..start + run.len());
        }
        start += run.len();
    }
    None
}

fn bare_numbers(fields: &[impl AsRef<str>]) -> Option<Range<usize>> {
    let number = |field: &str| match field.trim().as_bytes() {
        &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'@')),
        _ => field.trim().parse::<usize>().ok(),
    };
    let numbers: Vec<Option<usize>> = fields.iter().map(|field| number(field.as_ref())).collect();
    let start = numbers.iter().position(Option::is_some)?;
    let first = numbers[start].filter(|&first| first <= 1)?;
    let count = numbers[start..].iter().zip(first..).take_while(|&(&number, next)| number == Some(next)).count();
    let is_whole = Size::new(count).is_some() || cells::size_of_area(count).is_some();
    (is_whole && numbers[start + count..].iter().all(Option::is_none)).then_some(start..start + count)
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
