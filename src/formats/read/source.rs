//! Bytes in any common encoding, as lines or as a whole document, within limits.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::fault::Fault;
use super::other_files;
use crate::error::{Error, Result};
use crate::formats::text;

const CHUNK: usize = 64 << 10;
const LONGEST_LINE: usize = 1 << 20;
const LARGEST_DOCUMENT: usize = 32 << 20;
/// It stops endless input that holds no puzzles.
const LONGEST_GAP: usize = 4 << 20;
const RIGHT_FILE: &str = "check that it is the right file";

pub(super) struct Source<'a> {
    input: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts.
    start: usize,
    ended: bool,
    after_carriage_return: bool,
    line: usize,
    bytes_since_puzzle: usize,
}

impl<'a> Source<'a> {
    pub fn new(mut input: impl Read + Send + 'a) -> Result<Self, Fault> {
        let mut head = Vec::new();
        input.by_ref().take(CHUNK as u64).read_to_end(&mut head).map_err(Fault::Io)?;
        other_files::refuse_binary(&head).map_err(Fault::File)?;
        // A terminal would wait for a second end of input.
        let rest = input.take(if head.len() < CHUNK { 0 } else { u64::MAX });
        let encoding = text::sniff(&head);
        let bytes = Cursor::new(head).chain(rest);
        let mut input: Box<dyn Read + Send + 'a> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).strip_bom(true).build(bytes)),
            None => Box::new(bytes),
        };
        let mut buffer = Vec::new();
        input.by_ref().take(CHUNK as u64).read_to_end(&mut buffer).map_err(Fault::Io)?;
        Ok(Self { input, buffer, start: 0, ended: false, after_carriage_return: false, line: 0, bytes_since_puzzle: 0 })
    }

    /// The start of the file, before anything has been read. Its last line may be cut short.
    pub fn preview(&self) -> String {
        text::decode(&self.buffer)
    }

    /// The number of the line read last.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn note_puzzle(&mut self) {
        self.bytes_since_puzzle = 0;
    }

    /// The next line and its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, Fault> {
        if self.after_carriage_return && (self.start < self.buffer.len() || self.fill()?) {
            let is_crlf = self.buffer[self.start] == b'\n';
            self.start += usize::from(is_crlf);
        }
        let mut length = 0;
        let ending = loop {
            let rest = &self.buffer[self.start + length..];
            let end = rest.iter().position(|&byte| byte <= b'\r' && matches!(byte, b'\n' | b'\r'));
            length += end.unwrap_or(rest.len());
            if length > LONGEST_LINE {
                let error = Error::new("the line is longer than 1 MB, the limit").help(RIGHT_FILE);
                return Err(Fault::Line(self.line + 1, error));
            }
            if end.is_some() || !self.fill()? {
                break self.buffer.get(self.start + length).copied();
            }
        };
        self.after_carriage_return = ending == Some(b'\r');
        if length == 0 && ending.is_none() {
            return Ok(None);
        }
        let bytes = &self.buffer[self.start..][..length];
        self.start += length + usize::from(ending.is_some());
        self.line += 1;
        self.bytes_since_puzzle += length + 1;
        if self.bytes_since_puzzle > LONGEST_GAP {
            let error = Error::new("no puzzle found in 4 MB of text, the limit").help(RIGHT_FILE);
            return Err(Fault::Line(self.line, error));
        }
        // Files that were joined together have a byte-order mark at each join.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        Ok(Some((self.line, text::decode_narrow(bytes))))
    }

    /// All the text, with every line ending as `\n`.
    pub fn document(mut self) -> Result<String, Fault> {
        while self.fill()? {
            if self.buffer.len() > LARGEST_DOCUMENT {
                let error = Error::new("the file is larger than 32 MB, the limit for JSON and XML");
                return Err(Fault::File(error.help("put one puzzle on each line; such a file may be of any size")));
            }
        }
        Ok(text::decode(&self.buffer))
    }

    /// False at the end of the input.
    fn fill(&mut self) -> Result<bool, Fault> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let kept = self.buffer.len();
        while !self.ended && self.buffer.len() == kept {
            self.buffer.resize(kept + CHUNK, 0);
            let read = self.input.read(&mut self.buffer[kept..]);
            self.buffer.truncate(kept + read.as_ref().map_or(0, |&count| count));
            match read {
                Ok(count) => self.ended = count == 0,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(Fault::Io(cause)),
            }
        }
        Ok(!self.ended)
    }
}
