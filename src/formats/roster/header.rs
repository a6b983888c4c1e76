//! Which row, if any, holds the headings.

use super::headings::{Role, may_be_a_person, meaning, role};
use super::labels::{is_pupil_role, is_staff_role};
use super::table::{Row, width};
use super::{name, skip};

pub(super) const ROWS_SEARCHED: usize = 40;

/// The header's index in `rows`.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    let rows = &rows[..rows.len().min(ROWS_SEARCHED)];
    let names_pupils = |&index: &usize| heads_both_halves(&rows[index]) || is_header(rows, index, Role::names_pupils);
    let mut candidates = (0..rows.len()).filter(names_pupils);
    let Some(first) = candidates.next() else {
        // A header that names no pupils' column still must not be read as a pupil.
        let index = skip::title_count(rows);
        let has_headings = is_beyond_doubt(rows.get(index)?) && is_header(rows, index, |_| true);
        return has_headings.then_some(index);
    };
    // "Student" may span the columns "First name" and "Last name".
    if rows.get(first + 1).is_some_and(heads_both_halves) {
        return Some(first + 1);
    }
    if !may_be_a_label(&rows[first]) {
        return Some(first);
    }
    candidates.find(|&index| !may_be_a_label(&rows[index]) && is_beyond_doubt(&rows[index])).or(Some(first))
}

/// The index of the first row below the titles and the header.
pub(super) fn body_start(rows: &[Row], header: Option<usize>) -> usize {
    header.map_or_else(|| skip::title_count(rows), |index| index + 1)
}

pub(super) fn has_columns(rows: &[Row]) -> bool {
    find(rows).is_some_and(|header| rows[header].filled().count() > 1)
}

/// A header in words that we do not know: the first row, if it has a word wherever all the others have a code.
pub(super) fn by_values(rows: &[Row]) -> Option<usize> {
    let index = skip::title_count(rows);
    let (first, body) = rows[index..].split_first()?;
    let is_code = |cell: &str| cell.contains(char::is_numeric) || cell.contains('@') || cell.len() == 1;
    let holds_codes = |&column: &usize| {
        let filled: Vec<&str> = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        filled.len() > 1 && filled.into_iter().all(|cell| is_code(cell) && !name::is_likely(cell))
    };
    let above_codes: Vec<&str> = (0..width(body)).filter(holds_codes).map(|column| first.cell(column)).collect();
    let is_word = |cell: &&str| !cell.is_empty() && (!is_code(cell) || *cell == "#");
    let stands_out = above_codes.iter().any(is_word) && above_codes.iter().all(|cell| cell.is_empty() || is_word(cell));
    (stands_out && width(body) > 1).then_some(index)
}

fn is_header(rows: &[Row], index: usize, wanted: fn(Role) -> bool) -> bool {
    let row = &rows[index];
    let above = &rows[..index];
    let neighbours = [above.last(), rows.get(index + 1)];
    // "Student" or "Teacher" next to another "Student" is a value.
    let is_alike = |cell: &str, other: &str| cell == other || is_staff_role(cell) && is_pupil_role(other);
    let repeats = |column| neighbours.iter().flatten().any(|other| is_alike(row.cell(column), other.cell(column)));
    let is_heading = |column| role(row.cell(column)).is_some_and(wanted) && !repeats(column);
    let starts_the_table =
        || above[skip::title_count(above)..].iter().all(|other| other.filled().count() < row.filled().count());
    (0..row.cells.len()).any(is_heading) && (is_beyond_doubt(row) || starts_the_table())
}

fn heads_both_halves(row: &Row) -> bool {
    let heads = |half: Role| row.filled().filter_map(meaning).any(|meaning| meaning.role == half);
    heads(Role::Given) && heads(Role::Surname)
}

/// Whether the row's headings cannot be one pupil's name.
fn is_beyond_doubt(row: &Row) -> bool {
    let headings: Vec<_> = row.filled().filter(|cell| role(cell).is_some()).collect();
    headings.len() > 1 || headings.iter().any(|heading| !may_be_a_person(heading))
}

/// Such as "Students" or "Name:,Mrs Lee" above the real header.
fn may_be_a_label(row: &Row) -> bool {
    match row.filled().collect::<Vec<_>>()[..] {
        [_] => true,
        [_, value] if value.parse::<u32>().is_ok() => true,
        ref cells => cells.iter().any(|cell| cell.ends_with(':')),
    }
}
