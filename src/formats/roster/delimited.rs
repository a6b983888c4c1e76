//! Text as rows: a typed list, or fields parted by whichever separator the file uses.

use super::table::{Row, Table};
use super::{header, typed_list};
use crate::error::{Error, Result};
use crate::formats::csv_text::TypedFields;

/// The comma is last, so that it wins when no separator shows.
const SEPARATORS: [char; 4] = ['|', ';', '\t', ','];
const SAMPLE_LINES: usize = 200;

pub(super) fn rows(text: &str) -> Result<Vec<Row>> {
    let (first_line, after_it) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let (text, separator) = match declared_separator(first_line) {
        Some(separator) => (after_it, separator),
        None => (text, likeliest_separator(text)?),
    };
    let Split { rows, unclosed_quote } = split(text, separator, usize::MAX)?;
    if let Some(line) = unclosed_quote {
        return Err(Error::new(format!("line {line}: a quotation mark is never closed")).help("close it, or remove it"));
    }
    typed_list::check_gaps(text, &rows)?;
    let rows = typed_list::unpack(rows);
    if separator == ',' { typed_list::rejoin(text, rows) } else { Ok(rows) }
}

/// Excel's `sep=;`.
fn declared_separator(line: &str) -> Option<char> {
    let (key, value) = line.trim_start_matches(['"', ' ']).split_once('=')?;
    if !key.eq_ignore_ascii_case("sep") {
        return None;
    }
    value.chars().next().filter(|&c| c != '"')
}

/// How well a separator fits. Headed columns count for more than any weight.
#[derive(Default, PartialEq, PartialOrd)]
struct Fit {
    has_headed_columns: bool,
    weight: usize,
}

fn likeliest_separator(text: &str) -> Result<char> {
    let mut best = ',';
    let mut best_fit = Fit::default();
    for separator in SEPARATORS.into_iter().filter(|&separator| text.contains(separator)) {
        let rows = split(text, separator, SAMPLE_LINES)?.rows;
        let parted = rows.iter().filter(|row| row.filled().count() > 1).count();
        // Commas also come in names and numbers, so they count for less. A lone tab is only indentation.
        let weight = match separator {
            ',' => 2 * parted,
            '\t' => 3 * parted,
            _ => 3 * parted + 1,
        };
        let fit = Fit { has_headed_columns: header::has_columns(&rows), weight };
        if fit > best_fit {
            best = separator;
            best_fit = fit;
        }
    }
    Ok(best)
}

struct Split {
    rows: Vec<Row>,
    unclosed_quote: Option<usize>,
}

fn split(text: &str, separator: char, max_lines: usize) -> Result<Split> {
    let mut table = Table::default();
    let mut unclosed_quote = None;
    let mut line = 1;
    // A row has the number of its first line.
    let mut row = line;
    let mut column = 0;
    for field in TypedFields::new(text, separator) {
        if field.has_unclosed_quote {
            unclosed_quote.get_or_insert(line);
        }
        table.set(row, column, &field.text)?;
        line += field.text.matches('\n').count();
        column += 1;
        if field.ends_row {
            line += 1;
            row = line;
            column = 0;
        }
        if row > max_lines {
            break;
        }
    }
    Ok(Split { rows: table.into_rows(), unclosed_quote })
}
