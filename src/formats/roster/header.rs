//! Which row, if any, holds the headings.

use super::headings::{Role, may_be_a_person, role};
use super::skip;
use super::table::Row;

pub(super) const ROWS_SEARCHED: usize = 40;

/// The header's index in `rows`.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    let rows = &rows[..rows.len().min(ROWS_SEARCHED)];
    let mut candidates = (0..rows.len()).filter(|&index| is_header(rows, index, Role::names_pupils));
    let Some(first) = candidates.next() else {
        // A header that names no pupils' column still must not be read as a pupil.
        let index = skip::title_count(rows);
        let has_headings = index < rows.len() && is_beyond_doubt(&rows[index]) && is_header(rows, index, |_| true);
        return has_headings.then_some(index);
    };
    if !may_be_a_label(&rows[first]) {
        return Some(first);
    }
    candidates.find(|&index| !may_be_a_label(&rows[index]) && is_beyond_doubt(&rows[index])).or(Some(first))
}

fn is_header(rows: &[Row], index: usize, wanted: fn(Role) -> bool) -> bool {
    let row = &rows[index];
    let above = &rows[..index];
    let neighbours = [above.last(), rows.get(index + 1)];
    // A column that says "Student" in every row holds values.
    let repeats = |column| neighbours.iter().flatten().any(|other| other.cell(column) == row.cell(column));
    let is_heading = |column| role(row.cell(column)).is_some_and(wanted) && !repeats(column);
    let starts_the_table =
        || above[skip::title_count(above)..].iter().all(|other| other.filled().count() < row.filled().count());
    (0..row.cells.len()).any(is_heading) && (is_beyond_doubt(row) || starts_the_table())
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
