//! Choosing a reader from the start of a file.

use super::cells;
use super::csv_rows::{self, Rows};
use super::csv_sheet::Sheet;
use super::csv_table::{Columns, Table};
use super::fault::Fault;
use super::json::{Json, JsonLines};
use super::opensudoku::OpenSudoku;
use super::reader::Reader;
use super::samurai_text::{self, SamuraiText};
use super::source::Source;
use super::text_file::TextFile;
use super::text_line::{self, Line};
use crate::error::{Error, Result};
use crate::formats::{csv_text, record};
use crate::grid::Variant;

enum Format {
    Text,
    Json,
    JsonLines { is_record: bool },
    Xml,
    Sheet { delimiter: u8 },
    Table { delimiter: u8, skipped_lines: usize, columns: Columns },
}

pub(super) fn open<'a>(mut source: Source<'a>, variant: Variant) -> Result<Box<dyn Reader + 'a>, Fault> {
    let is_samurai =
        variant == Variant::Samurai || variant == Variant::Classic && samurai_text::is_samurai(&source.preview());
    Ok(match format_of(&source.preview()).map_err(Fault::File)? {
        Format::Text if is_samurai => Box::new(SamuraiText::new(source)),
        Format::Text => Box::new(TextFile::new(source, variant)),
        Format::Json => Box::new(Json { text: source.document()?, variant }),
        Format::JsonLines { is_record } => Box::new(JsonLines { source, variant, is_record }),
        Format::Xml => Box::new(OpenSudoku { text: source.document()?, variant }),
        Format::Sheet { delimiter } => Box::new(Sheet::new(Rows::new(source, delimiter), variant)),
        Format::Table { delimiter, skipped_lines, columns } => {
            for _ in 0..skipped_lines {
                source.next_line()?;
            }
            Box::new(Table { rows: Rows::new(source, delimiter), columns, variant })
        }
    })
}

fn format_of(preview: &str) -> Result<Format> {
    let start = preview.trim_start();
    if is_json(start) {
        let first = start.lines().next().unwrap_or_default();
        let is_record = first.starts_with('{') && first.contains(record::FORMAT);
        let is_whole = serde_json::from_str::<serde::de::IgnoredAny>(first).is_ok();
        return Ok(if is_record || is_whole { Format::JsonLines { is_record } } else { Format::Json });
    }
    if start.strip_prefix('<').is_some_and(|tag| tag.starts_with(|c: char| c.is_alphabetic() || "?!".contains(c))) {
        return Ok(Format::Xml);
    }
    line_format_of(preview)
}

/// A bracket alone proves nothing, because headings such as `[Puzzle]` and `[1]` have one too.
fn is_json(start: &str) -> bool {
    let Some(list) = start.strip_prefix('[') else { return start.starts_with('{') || start.starts_with("ipuz(") };
    let item = list.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let after_cell = item.strip_prefix("null").unwrap_or(item).trim_start_matches(|c| "-.0123456789".contains(c));
    item.is_empty() || item.starts_with(['{', '"', ']']) || after_cell.trim_start().starts_with(',')
}

/// The first line that is more than a title or a comment decides.
fn line_format_of(preview: &str) -> Result<Format> {
    let significant = |(_, line): &(usize, &str)| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let mut lines = preview.lines().enumerate().filter(significant).peekable();
    let mut has_toml = false;
    while let Some((index, line)) = lines.next() {
        for delimiter in csv_rows::DELIMITERS.into_iter().filter(|&delimiter| line.as_bytes().contains(&delimiter)) {
            let fields = csv_text::split(line, delimiter);
            if are_cells(&fields, delimiter) {
                return Ok(if fields.len() > cells::widest() + 1 {
                    Format::Table { delimiter, skipped_lines: index, columns: Columns::Cells }
                } else {
                    Format::Sheet { delimiter }
                });
            }
            // A title may have a comma too, but then no row of columns follows it.
            let next = lines.peek().map(|(_, next)| csv_text::split(next, delimiter));
            if let Some(columns) = Columns::from_header(&fields)
                && next.is_some_and(|next| next.len() > 1 && next.iter().any(|field| field.len() > 12))
            {
                return Ok(Format::Table { delimiter, skipped_lines: index + 1, columns });
            }
        }
        has_toml |= is_toml(line);
        match text_line::classify(line, None, Variant::default()) {
            Ok(Line::Row(row)) if row.is_certain => return Ok(Format::Text),
            Ok(Line::Puzzles(_)) => return Ok(Format::Text),
            Err(_) if !has_toml => return Ok(Format::Text),
            _ => {}
        }
    }
    if has_toml {
        return Err(Error::new("this is a TOML spec, not a puzzle file")
            .help("make its book with `sudoku-press build`, then name the .puzzles.jsonl beside the PDF"));
    }
    Ok(Format::Text)
}

/// Whether a row has a cell in each field.
fn are_cells(fields: &[String], delimiter: u8) -> bool {
    // Tabs also indent a grid, or space its cells and rules.
    let is_spacing = delimiter == b'\t' && fields.iter().any(|field| field.contains('|'));
    let is_cell = |field: &&String| cells::symbol(field).is_some_and(cells::is_mark);
    let given = fields.iter().filter(|field| !field.is_empty());
    let total = given.clone().count();
    let is_mostly_cells = given.filter(is_cell).count() * 2 > total;
    let are_short = fields.iter().all(|field| field.len() <= 4);
    fields.len() >= 4 && is_mostly_cells && are_short && !is_spacing
}

fn is_toml(line: &str) -> bool {
    let is_key = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let line = line.trim();
    let is_table = line.starts_with("[[") && line.ends_with("]]") && is_key(line.trim_matches(['[', ']']));
    let sets_a_string =
        line.split_once('=').is_some_and(|(key, value)| is_key(key.trim()) && value.contains(['"', '\'']));
    is_table || sets_a_string
}
