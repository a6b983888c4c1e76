//! Delimited text, for puzzle files, rosters and output alike.

use std::io::{self, Read, Write};

use csv::ReaderBuilder;
use csv_core::{ReadFieldResult, Terminator};

/// Rows of any length, the header among them.
pub(super) fn reader<R: Read>(input: R, delimiter: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(input)
}

/// The trimmed fields of one line.
pub(super) fn split(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line.as_bytes(), delimiter).into_records().next().and_then(Result::ok);
    record.unwrap_or_default().iter().map(|field| field.trim().to_owned()).collect()
}

pub(super) fn write_row(out: &mut impl Write, fields: &[impl AsRef<[u8]>]) -> io::Result<()> {
    // A writer flushes when it is dropped, which would cost `out` a system call for each row.
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields)?;
    writer.flush()?;
    out.write_all(writer.get_ref())
}

/// The parser wants one byte and a file may declare any character, so this byte, which UTF-8 never uses, stands in.
const STAND_IN: u8 = 0xff;

/// The fields of text that a person may have typed, with `\n` for a line ending.
///
/// Quotation marks count only where they enclose a whole field, spaces aside. A [`reader`] would drop those of
/// `"Bo" Kim`, and let an unclosed one swallow the rows below it.
pub(super) struct TypedFields {
    bytes: Vec<u8>,
    position: usize,
    delimiter: String,
    quoted: csv_core::Reader,
    literal: csv_core::Reader,
}

pub(super) struct TypedField {
    pub text: String,
    pub ends_row: bool,
    pub has_unclosed_quote: bool,
}

impl TypedFields {
    pub fn new(text: &str, delimiter: char) -> Self {
        let mut bytes = Vec::with_capacity(text.len());
        for part in text.split(delimiter) {
            bytes.extend_from_slice(part.as_bytes());
            bytes.push(STAND_IN);
        }
        bytes.pop();
        let mut builder = csv_core::ReaderBuilder::new();
        builder.delimiter(STAND_IN).terminator(Terminator::Any(b'\n'));
        let quoted = builder.build();
        let literal = builder.quoting(false).build();
        Self { bytes, position: 0, delimiter: delimiter.to_string(), quoted, literal }
    }
}

impl Iterator for TypedFields {
    type Item = TypedField;

    fn next(&mut self) -> Option<TypedField> {
        self.position += self.bytes.get(self.position..)?.iter().position(|&byte| byte != b' ')?;
        let rest = &self.bytes[self.position..];
        let mut field = Parsed::first_of(rest, &mut self.quoted);
        let mut has_unclosed_quote = false;
        if rest.starts_with(b"\"") && !field.is_enclosed() {
            field = Parsed::first_of(rest, &mut self.literal);
            has_unclosed_quote = quotes_in(field.written) % 2 == 1;
        }
        self.position += field.written.len() + 1;
        let parts: Vec<_> = field.value.split(|&byte| byte == STAND_IN).map(String::from_utf8_lossy).collect();
        Some(TypedField { text: parts.join(&self.delimiter), ends_row: field.ends_row, has_unclosed_quote })
    }
}

struct Parsed<'a> {
    /// As it stands in the file, without the delimiter or line ending after it.
    written: &'a [u8],
    value: Vec<u8>,
    ends_row: bool,
}

impl<'a> Parsed<'a> {
    fn first_of(input: &'a [u8], parser: &mut csv_core::Reader) -> Self {
        let mut chunk = [0; 256];
        // At the start of a row the parser would pass over empty lines, which must be counted.
        parser.reset();
        parser.read_field(&[STAND_IN], &mut chunk);

        let mut value = Vec::new();
        let mut rest = input;
        loop {
            let (result, read, filled) = parser.read_field(rest, &mut chunk);
            value.extend_from_slice(&chunk[..filled]);
            let ending = usize::from(!rest.is_empty());
            rest = &rest[read..];
            let ends_row = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
            };
            return Self { written: &input[..input.len() - rest.len() - ending], value, ends_row };
        }
    }

    /// Whether the marks are one at each end, and a pair for each that the value holds.
    fn is_enclosed(&self) -> bool {
        let last = self.written.iter().rfind(|&&byte| byte != b' ');
        last == Some(&b'"') && quotes_in(self.written) == 2 + 2 * quotes_in(&self.value)
    }
}

fn quotes_in(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'"').count()
}
