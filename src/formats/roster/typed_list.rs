//! Lists that a person typed, where a comma may turn one name round or part two.

use super::table::Row;
use super::{header, labels, name, skip};
use crate::error::{Error, Result};

/// Gives a row to each pupil of a line that can only be a list: the one line of a file, or one with a group's label.
pub(super) fn unpack(rows: Vec<Row>) -> Vec<Row> {
    let is_only_line = rows.len() == skip::title_count(&rows) + 1 && header::find(&rows).is_none();
    let last = rows.last().map(|row| row.number);
    let mut unpacked = Vec::new();
    for mut row in rows {
        let alone = |text: &str| Row { number: row.number, cells: vec![text.to_owned()] };
        let labelled = row.cell(0).split_once(": ").filter(|(label, _)| labels::names_a_group(label));
        if let Some((label, first)) = labelled {
            unpacked.push(alone(&format!("{label}:")));
            row.cells[0] = first.to_owned();
        } else if !(is_only_line && Some(row.number) == last && lists_names(&row)) {
            unpacked.push(row);
            continue;
        }
        unpacked.extend(row.filled().map(|text| Row { number: row.number, cells: vec![text.to_owned()] }));
    }
    unpacked
}

fn lists_names(row: &Row) -> bool {
    let is_name = |text: &str| name::is_likely(text) && !name::is_suffix(text) && !name::is_login(text);
    row.filled().count() > 2 && row.filled().all(is_name)
}

/// Joins the cells again if the commas are those of "Last, First", which people type with a space and programs do not.
pub(super) fn rejoin(text: &str, mut rows: Vec<Row>) -> Result<Vec<Row>> {
    let body = &rows[header::body_start(&rows, header::find(&rows))..];
    let is_one_name = |row: &Row| match halves(row)[..] {
        [] | [_] => true,
        [first, second] => [first, second].iter().all(|half| name::is_likely(half) && !half.contains(',')),
        _ => false,
    };
    if !text.contains(", ") || header::has_columns(&rows) || !body.iter().all(is_one_name) {
        return Ok(rows);
    }
    let with_comma: Vec<&Row> = body.iter().filter(|row| halves(row).len() == 2).collect();
    let may_be_two = |row: &&Row| halves(row).into_iter().all(name::may_be_whole);
    if let Some(first) = with_comma.first()
        && with_comma.iter().all(may_be_two)
    {
        let other_fix = "or if the surnames come first, put the line `Last, First` above the names";
        return Err(two_or_one(first.number, other_fix));
    }
    for row in &mut rows {
        row.cells = vec![row.filled().collect::<Vec<_>>().join(", ")];
    }
    Ok(rows)
}

/// Refuses a list that was typed in columns, which the cleaning of its spaces has joined.
pub(super) fn check_gaps(text: &str, rows: &[Row]) -> Result<()> {
    let lines: Vec<&str> = text.lines().collect();
    let has_two = |row: &&Row| {
        let parts = lines.get(row.number - 1).into_iter().flat_map(|line| line.split("  "));
        row.cells.len() == 1 && parts.filter(|part| name::may_be_whole(part.trim())).count() > 1
    };
    match rows[header::body_start(rows, header::find(rows))..].iter().find(has_two) {
        Some(row) => Err(two_or_one(row.number, "or leave only one space between the words of a name")),
        None => Ok(()),
    }
}

fn two_or_one(line: usize, other_fix: &str) -> Error {
    Error::new(format!("line {line}: cannot tell whether this is two pupils or one"))
        .help(format!("give each pupil a line; {other_fix}"))
}

fn halves(row: &Row) -> Vec<&str> {
    row.filled().filter(|part| !name::is_suffix(part)).collect()
}
