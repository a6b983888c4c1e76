//! OpenSudoku's XML: collections, and exported games in progress.

use std::collections::VecDeque;
use std::fmt::Display;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::cells;
use super::fault::Fault;
use super::found::Found;
use super::reader::{Progress, Reader};
use crate::error::{Error, Result};
use crate::grid::{Puzzle, Variant};
use crate::names;

const DEEPEST: usize = 32;

pub(super) struct OpenSudoku {
    pub text: String,
    pub variant: Variant,
}

impl Reader for OpenSudoku {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault> {
        let mut reader = quick_xml::Reader::from_str(&self.text);
        reader.config_mut().expand_empty_elements = true;
        let mut line = 1;
        let mut counted_to = 0;
        let mut depth = 0_usize;
        loop {
            let position = (reader.buffer_position() as usize).clamp(counted_to, self.text.len());
            line += self.text.as_bytes()[counted_to..position].split(|&byte| byte == b'\n').count() - 1;
            counted_to = position;
            match reader.read_event().map_err(|cause| Fault::Line(line, invalid(cause)))? {
                Event::Start(tag) => {
                    if let Some(puzzle) = self.element(&tag, depth).map_err(Fault::on(line))? {
                        found.push_back(Found::new(puzzle, line));
                    }
                    depth += 1;
                }
                Event::End(_) => depth = depth.saturating_sub(1),
                Event::Eof if depth > 0 => return Err(Fault::Line(line, invalid("it stops with a tag still open"))),
                Event::Eof => return Ok(Progress::Ended),
                _ => {}
            }
        }
    }
}

impl OpenSudoku {
    fn element(&self, tag: &BytesStart, depth: usize) -> Result<Option<Puzzle>> {
        let name = tag.local_name().as_ref().to_lowercase();
        match (depth, name.as_str()) {
            (0, root) if root.starts_with("opensudoku") => Ok(None),
            (0, _) => Err(Error::new(format!(
                "this is XML from another program, with the root <{}>; the only XML that is read is OpenSudoku's",
                names::shorten(&name)
            ))
            .help("export the puzzles as text, CSV or JSON")),
            (DEEPEST.., _) => Err(Error::new("the XML is nested too deeply").help("check that it is the right file")),
            (_, "game") => {
                let data = tag.try_get_attribute("data").map_err(invalid)?;
                let data =
                    data.ok_or_else(|| Error::new("the <game> has no `data`").help("add it, or remove the tag"))?;
                let data = unescape(&data.value).map_err(invalid)?;
                cells::puzzle(&clues(&data)?, self.variant).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// A game in progress has `digit|…|editable|` for each cell, with more notes between in each new version.
/// Its clues are the cells that are not editable.
fn clues(data: &str) -> Result<Vec<char>> {
    if !data.contains('|') {
        return Ok(cells::marks(data));
    }
    let unversioned = data.strip_prefix("version:").and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
    let fields: Vec<&str> =
        unversioned.map_or(data, |(_, cells)| cells).trim().split_terminator('|').take(4096).collect();
    let clue = |cell: &[&str]| match cell {
        [digit, .., "0"] => cells::field_symbol(digit),
        [_, .., "1"] => Ok('.'),
        _ => Err(cells::not_a_cell(&cell.join("|")).help("export the games from OpenSudoku again")),
    };
    let fields_per_cell = fields.len().div_ceil(81).max(2);
    fields.chunks(fields_per_cell).map(clue).collect()
}

fn invalid(cause: impl Display) -> Error {
    Error::new(format!("the XML is not valid: {}", names::shorten(&cause.to_string())))
        .help("check that the whole file was copied")
}
