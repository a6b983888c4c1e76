//! The cells of a grid in JSON, which ipuz writes as other programs do.

use serde_json::Value;

use super::cells;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::names;

pub(super) fn is_row(item: &Value) -> bool {
    item.is_array() || item.as_str().is_some_and(|text| text.chars().count() > 2)
}

/// The marks of a grid, row by row. `cell` reads one cell.
pub(super) fn marks(grid: &Value, cell: &dyn Fn(&Value) -> Result<char>) -> Result<Vec<char>> {
    let flat = |value: &Value| match value {
        Value::String(text) => Ok(cells::marks(text)),
        Value::Array(items) => items.iter().map(cell).collect(),
        _ => Err(Error::new(format!("`{}` is not a list of cells", names::shorten(&value.to_string())))
            .help("write a string of cells, or an array of rows")),
    };
    let Some(rows) = grid.as_array().filter(|rows| rows.first().is_some_and(is_row)) else { return flat(grid) };
    let mut size = None;
    let mut all = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let in_row = |error: Error| error.within(format_args!("row {number}"));
        let marks = flat(row).map_err(in_row)?;
        size = Some(check_row(&marks, size).map_err(in_row)?);
        all.extend(marks);
    }
    match size {
        Some(size) if rows.len() != size.get() => Err(cells::wrong_height(rows.len(), size)),
        _ => Ok(all),
    }
}

/// The grid's size, which the first row sets and the others must keep.
fn check_row(marks: &[char], size_above: Option<Size>) -> Result<Size> {
    let size = match size_above {
        Some(size) => size,
        None => cells::size_of_row(marks.len())?,
    };
    if marks.len() != size.get() {
        return Err(cells::uneven_row(marks.len(), size));
    }
    cells::digits(marks, size)?;
    Ok(size)
}

pub(super) fn cell(value: &Value) -> Result<char> {
    match value {
        Value::Null => Ok('.'),
        Value::String(text) => cells::field_symbol(text),
        _ => cells::field_symbol(&value.to_string()),
    }
}
