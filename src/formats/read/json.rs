//! Finding the puzzles in a JSON document, or in JSON Lines such as the record.

use std::collections::VecDeque;
use std::ops::Range;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::fault::Fault;
use super::found::Found;
use super::json_puzzle;
use super::reader::{Progress, Reader};
use super::source::Source;
use crate::error::{Error, Result};
use crate::formats::record::{self, Header};
use crate::grid::{Layout, Symbols, Variant};

/// Only one puzzle is ever held as a tree, which takes many times the memory of its text.
const LARGEST_PUZZLE: usize = 1 << 20;
const DEEPEST_LIST: usize = 8;

pub(super) struct Json {
    pub text: String,
    pub variant: Variant,
}

impl Reader for Json {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault> {
        read(&self.text, 1, self.variant, found)?;
        Ok(Progress::Ended)
    }
}

pub(super) struct JsonLines<'a> {
    pub source: Source<'a>,
    pub variant: Variant,
    pub is_record: bool,
}

impl Reader for JsonLines<'_> {
    fn advance(&mut self, found: &mut VecDeque<Found>) -> Result<Progress, Fault> {
        let Some((line, text)) = self.source.next_line()? else { return Ok(Progress::Ended) };
        read(&text, line, self.variant, found)?;
        if !found.is_empty() {
            self.source.note_puzzle();
        }
        Ok(Progress::More)
    }

    fn may_be_empty(&self) -> bool {
        self.is_record
    }
}

/// Reads any number of values from a text that starts on `line`.
fn read(text: &str, line: usize, variant: Variant, found: &mut VecDeque<Found>) -> Result<(), Fault> {
    // The first version of ipuz wraps the object in a call.
    let call = text.trim().trim_end_matches(';').strip_prefix("ipuz(").and_then(|call| call.strip_suffix(')'));
    let (text, line) = match call {
        Some(argument) => {
            let above = &text[..text.len() - text.trim_start().len()];
            (argument, line + above.matches('\n').count())
        }
        None => (text, line),
    };
    let mut walk = Walk { text, line, counted_to: 0, found };
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let mut end = 0;
    while let Some(value) = values.next() {
        value.map_err(|cause| Fault::Line(line + cause.line().saturating_sub(1), invalid(&cause)))?;
        let start = text.len() - text[end..].trim_start().len();
        end = values.byte_offset();
        walk.visit(start..end, variant, 0)?;
    }
    Ok(())
}

fn invalid(cause: &serde_json::Error) -> Error {
    let text = cause.to_string();
    match text.split(" at line ").next().unwrap_or_default() {
        "recursion limit exceeded" => too_deep(),
        _ if cause.is_eof() => {
            Error::new("the JSON stops with a bracket or quote still open").help("check that the whole file was copied")
        }
        reason => Error::new(format!("the JSON is not valid at column {}: {reason}", cause.column()))
            .help("check the brackets, commas and quotes"),
    }
}

fn too_deep() -> Error {
    Error::new("the JSON is nested too deeply").help("write a list of puzzles, each a list of rows")
}

/// A walk through valid JSON by position, which gives each puzzle its line.
struct Walk<'a> {
    text: &'a str,
    line: usize,
    counted_to: usize,
    found: &'a mut VecDeque<Found>,
}

impl Walk<'_> {
    fn visit(&mut self, span: Range<usize>, variant: Variant, depth: usize) -> Result<(), Fault> {
        self.line += self.text[self.counted_to..span.start].matches('\n').count();
        self.counted_to = span.start;
        let text = &self.text[span.clone()];
        let line = self.line;
        if depth > DEEPEST_LIST {
            return Err(Fault::Line(line, too_deep()));
        }
        if self.is_list(&span) {
            return parts(self.text, &span).try_for_each(|item| self.visit(item, variant, depth + 1));
        }
        if let Some((list, variant)) = self.wrapped_list(&span, variant).map_err(Fault::on(line))? {
            return self.visit(list, variant, depth + 1);
        }
        let value = tree(text).map_err(Fault::on(line))?;
        if value["format"] == record::FORMAT {
            return Header::parse(text).map(drop).map_err(Fault::on(line));
        }
        let puzzle = json_puzzle::parse(&value, variant).map_err(Fault::on(line))?;
        // Other programs may use the key for something else.
        let symbols = value["symbols"].as_str().and_then(|text| text.parse::<Symbols>().ok());
        let symbols = symbols.filter(|symbols| symbols.check(puzzle.kind()).is_ok()).unwrap_or_default();
        self.found.push_back(Found { puzzle, line, symbols });
        Ok(())
    }

    /// Whether an array holds puzzles, and not the rows or cells of one.
    fn is_list(&self, span: &Range<usize>) -> bool {
        let is_puzzle =
            |first: Range<usize>| tree(&self.text[first]).map_or(true, |first| json_puzzle::is_whole(&first));
        self.text[span.clone()].starts_with('[') && parts(self.text, span).next().is_none_or(is_puzzle)
    }

    /// The list in `{"puzzles": […]}`, and the rules that the keys beside it name.
    fn wrapped_list(&self, span: &Range<usize>, variant: Variant) -> Result<Option<(Range<usize>, Variant)>> {
        let text = &self.text[span.clone()];
        if !text.starts_with('{') || !text.contains("\"puzzles\"") {
            return Ok(None);
        }
        let mut parts = parts(self.text, span);
        let mut list = None;
        let mut rules = json_puzzle::Rules { variant, layout: Layout::default() };
        while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
            match self.text[key].trim_matches('"') {
                "puzzles" => list = Some(value),
                key => rules.add(key, self.text[value].trim_matches('"'))?,
            }
        }
        if list.is_some() && rules.layout != Layout::default() {
            return Err(Error::new("regions and cages beside a list of puzzles are not supported")
                .help("put them in each puzzle"));
        }
        Ok(list.map(|list| (list, rules.variant)))
    }
}

/// The items of a valid array, or an object's keys and values in turn.
fn parts<'a>(text: &'a str, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let text = &text[..span.end - 1];
    let mut end = span.start + 1;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start_matches([' ', '\t', '\n', ',', ':']);
        let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let start = text.len() - rest.len();
        end = start + values.byte_offset();
        Some(start..end)
    })
}

fn tree(text: &str) -> Result<Value> {
    if text.len() > LARGEST_PUZZLE {
        return Err(Error::new("the puzzle is larger than 1 MB, the limit").help("check that it is the right file"));
    }
    serde_json::from_str(text).map_err(|cause| invalid(&cause))
}
