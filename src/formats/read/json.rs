//! A JSON document, or JSON Lines such as the record.

use std::collections::VecDeque;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::fault::Fault;
use super::found::Found;
use super::json_walk::{Walk, invalid};
use super::reader::{Progress, Reader};
use super::rules::Rules;
use super::source::Source;
use crate::grid::Variant;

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
    let mut walk = Walk::new(text, line, found);
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let mut end = 0;
    while let Some(value) = values.next() {
        value.map_err(|cause| Fault::Line(line + cause.line().saturating_sub(1), invalid(&cause)))?;
        let start = text.len() - text[end..].trim_start().len();
        end = values.byte_offset();
        walk.require(start..end, &Rules::new(variant), 0)?;
    }
    Ok(())
}
