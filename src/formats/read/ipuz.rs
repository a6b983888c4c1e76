//! ipuz, the JSON format that puzzle apps exchange.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{cells, json_grid};
use crate::error::{Error, Result};
use crate::grid::{Cage, Cell, Digit, Layout, Puzzle, Variant, symbol_of};

pub(super) fn is_ipuz(value: &Value) -> bool {
    let names_ipuz = |value: &Value| value.as_str().is_some_and(|text| text.contains("ipuz.org"));
    value["kind"].is_array() || names_ipuz(&value["kind"]) || names_ipuz(&value["version"])
}

pub(super) fn parse(object: &Map<String, Value>) -> Result<Puzzle> {
    let variant = variant_of(object)?;
    let grid = object.get("puzzle");
    let grid = grid.ok_or_else(|| Error::new("the ipuz file has no `puzzle`").help("export it again"))?;
    let text_of = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let empty = object.get("empty").map_or_else(|| "0".to_owned(), text_of);
    let charset = object.get("charset").and_then(Value::as_str).unwrap_or_default();
    // A charset that has a 0 for blanks, or is in another order, does not rename digits.
    let renames = !charset.chars().all(|symbol| symbol.is_ascii_digit()) || empty != "0" && charset.contains('0');
    let cell = |cell: &Value| {
        let given = match cell {
            Value::Object(keys) => ["given", "value", "cell"].iter().find_map(|&key| keys.get(key)).unwrap_or_default(),
            _ => cell,
        };
        let text = text_of(given);
        if text == empty {
            return Ok('.');
        }
        match charset.chars().take(16).position(|symbol| text.chars().eq([symbol])) {
            Some(position) if renames => Ok(symbol_of(position as Digit + 1)),
            _ => json_grid::cell(given),
        }
    };
    let marks = json_grid::marks(grid, &cell)?;
    cells::puzzle_with(&marks, variant, layout_of(object, marks.len().isqrt())?)
}

fn groups<'a>(object: &'a Map<String, Value>, key: &str) -> &'a [Value] {
    object.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// A group's cells, from a list of columns and rows that count from 1, or from two corners.
fn cells_of(group: &Value, side: usize) -> Option<Vec<Cell>> {
    let index = |number: usize| number.checked_sub(1).filter(|&index| index < side);
    if let Ok([left, top, right, bottom]) = <[usize; 4]>::deserialize(&group["rect"]) {
        let columns = index(left)?..=index(right)?;
        let rows = index(top)?..=index(bottom)?;
        return Some(rows.flat_map(|row| columns.clone().map(move |column| row * side + column)).collect());
    }
    let places = Vec::<[usize; 2]>::deserialize(&group["cells"]).ok()?;
    places.into_iter().map(|[column, row]| Some(index(row)? * side + index(column)?)).collect()
}

fn layout_of(object: &Map<String, Value>, side: usize) -> Result<Layout> {
    let unreadable = |key: &str| {
        Error::new(format!("the {key} cannot be read"))
            .help("each needs `cells`, as columns and rows from 1; a cage needs a `value` too")
    };
    let zones: Vec<Vec<Cell>> = groups(object, "zones")
        .iter()
        .map(|zone| cells_of(zone, side))
        .collect::<Option<_>>()
        .ok_or_else(|| unreadable("zones"))?;
    let mut layout = Layout::default();
    if !zones.is_empty() {
        layout = Layout::of_regions((0..side * side).map(|cell| zones.iter().position(|zone| zone.contains(&cell))));
    }
    let cage = |cage: &Value| {
        if cage["operator"].as_str().is_some_and(|operator| operator != "+") {
            return None;
        }
        let sum = u16::deserialize(&cage["value"]).ok()?;
        Some(Cage { sum, cells: cells_of(cage, side)? })
    };
    layout.cages =
        groups(object, "cages").iter().map(cage).collect::<Option<_>>().ok_or_else(|| unreadable("cages"))?;
    Ok(layout)
}

/// The rules that the file names in `kind`, or adds with other keys.
fn variant_of(object: &Map<String, Value>) -> Result<Variant> {
    let kinds = match object.get("kind") {
        Some(Value::Array(kinds)) => kinds.as_slice(),
        Some(kind) => std::slice::from_ref(kind),
        None => &[],
    };
    let mut named = Vec::new();
    for kind in kinds.iter().filter_map(Value::as_str) {
        let path = kind.split('#').next().unwrap_or_default().trim_end_matches('/');
        match path.rsplit('/').next().unwrap_or_default() {
            "sudoku" | "wordoku" => {}
            "diagonalsudoku" => named.push(("x", path)),
            "hypersudoku" => named.push(("windoku", path)),
            other => named.push((other.strip_suffix("sudoku").unwrap_or(other), path)),
        }
    }
    let variant = match named[..] {
        [] => Variant::Classic,
        [(name, path)] => name.parse().map_err(|_| cells::unsupported(&format!("the rules of {}", shown(path))))?,
        [(_, first), (_, second), ..] => {
            return Err(cells::unsupported(&format!("the joint rules of {} and {}", shown(first), shown(second))));
        }
    };

    let zones = groups(object, "zones");
    let has_boxes = object.get("boxes") != Some(&Value::Bool(false));
    let side = groups(object, "puzzle").len();
    let are_regions = zones.len() == side && (variant == Variant::Jigsaw || !has_boxes);
    if !zones.is_empty() && !are_regions {
        return Err(cells::unsupported("extra `zones`"));
    } else if zones.is_empty() && !has_boxes {
        return Err(cells::unsupported("grids without boxes"));
    }
    let styled = ["puzzle", "styles"].map(|key| object.get(key).unwrap_or_default().to_string()).concat();
    if ["\"lessthan\":", "\"greaterthan\":", "\"equal\":"].iter().any(|sign| styled.contains(sign)) {
        return Err(cells::unsupported("greater-than signs"));
    }
    Ok(variant)
}

fn shown(kind: &str) -> String {
    format!("`{}`", crate::names::shorten(kind).escape_debug())
}
