//! The rules of an ipuz file: its kinds, zones and cages.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::cells;
use crate::error::{Error, Result};
use crate::grid::{Cage, Cell, Geometry, House, Kind, Layout, Size, Variant};
use crate::names;

pub(super) fn read(object: &Map<String, Value>) -> Result<(Variant, Layout)> {
    let named = named_variant(object)?;
    let styled = ["puzzle", "styles"].map(|key| object.get(key).unwrap_or_default().to_string()).concat();
    if ["\"lessthan\":", "\"greaterthan\":", "\"equal\":"].iter().any(|sign| styled.contains(sign)) {
        return Err(cells::unsupported("greater-than signs"));
    }
    // Columns and rows count from 1, but some programs count from 0.
    let counting_from = |origin| rules(object, named, Places { side: side_of(object), origin });
    counting_from(1).or_else(|error| counting_from(0).map_err(|_| error))
}

fn groups<'a>(object: &'a Map<String, Value>, key: &str) -> &'a [Value] {
    object.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

fn side_of(object: &Map<String, Value>) -> usize {
    match groups(object, "puzzle").len() {
        rows if rows <= cells::widest() => rows,
        cells => cells.isqrt().min(cells::widest()),
    }
}

#[derive(Clone, Copy)]
struct Places {
    side: usize,
    origin: usize,
}

impl Places {
    /// A group's cells, from a list of columns and rows, or from two corners.
    fn cells_of(self, group: &Value) -> Option<Vec<Cell>> {
        let Self { side, origin } = self;
        let index = |number: usize| number.checked_sub(origin).filter(|&index| index < side);
        if let Ok([left, top, right, bottom]) = <[usize; 4]>::deserialize(&group["rect"]) {
            let columns = index(left)?..=index(right)?;
            let rows = index(top)?..=index(bottom)?;
            return Some(rows.flat_map(|row| columns.clone().map(move |column| row * side + column)).collect());
        }
        let places = Vec::<[usize; 2]>::deserialize(&group["cells"]).ok()?;
        places.into_iter().map(|[column, row]| Some(index(row)? * side + index(column)?)).collect()
    }

    fn cage(self, cage: &Value) -> Option<Cage> {
        if cage["operator"].as_str().is_some_and(|operator| operator != "+") {
            return None;
        }
        // In ipuz a number may be written as a string.
        let sum = cage["value"].to_string().trim_matches('"').parse().ok()?;
        Some(Cage { sum, cells: self.cells_of(cage)? })
    }
}

fn rules(object: &Map<String, Value>, named: Variant, places: Places) -> Result<(Variant, Layout)> {
    let unreadable = |key: &str| {
        Error::new(format!("the {key} cannot be read"))
            .help("each needs `cells`, as columns and rows from 1; a cage needs a `value` too")
    };
    let zones: Option<Vec<Vec<Cell>>> = groups(object, "zones").iter().map(|zone| places.cells_of(zone)).collect();
    let zones = zones.ok_or_else(|| unreadable("zones"))?;
    let cages: Option<Vec<Cage>> = groups(object, "cages").iter().map(|cage| places.cage(cage)).collect();
    let cages = cages.ok_or_else(|| unreadable("cages"))?;

    let has_boxes = object.get("boxes") != Some(&Value::Bool(false));
    if zones.is_empty() && !has_boxes {
        return Err(cells::unsupported("grids without boxes"));
    }
    if zones.is_empty() {
        return Ok((named, Layout { regions: None, cages }));
    }
    if zones.len() == places.side && (named == Variant::Jigsaw || !has_boxes) {
        let zone_of = |cell: Cell| zones.iter().position(|zone| zone.contains(&cell));
        return Ok((named, Layout { cages, ..Layout::of_regions((0..places.side.pow(2)).map(zone_of)) }));
    }
    let variant = match Size::new(places.side).and_then(|size| variant_with(&zones, size, has_boxes)) {
        Some(Variant::Classic) => named,
        Some(drawn) if named == drawn || named == Variant::Classic => drawn,
        _ => return Err(cells::unsupported("extra `zones`")),
    };
    Ok((variant, Layout { regions: None, cages }))
}

/// The variant whose houses the zones are, together with the lines and any boxes.
fn variant_with(zones: &[Vec<Cell>], size: Size, has_boxes: bool) -> Option<Variant> {
    let is_zone = |house: &House, zone: &Vec<Cell>| house.set == zone.iter().copied().collect();
    let matches = |kind: &Kind| {
        let houses = &Geometry::of(*kind).houses;
        let mut needed = houses.iter().filter(|house| if house.is_box() { !has_boxes } else { !house.is_line() });
        needed.all(|house| zones.iter().any(|zone| is_zone(house, zone)))
            && zones.iter().all(|zone| houses.iter().any(|house| is_zone(house, zone)))
    };
    let kinds = [Variant::Classic, Variant::X, Variant::Windoku].map(|variant| Kind::new(size, variant));
    kinds.into_iter().flatten().find(matches).map(|kind| kind.variant)
}

fn named_variant(object: &Map<String, Value>) -> Result<Variant> {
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
    match named[..] {
        [] => Ok(Variant::Classic),
        [(name, path)] => name.parse().map_err(|_| cells::unsupported(&format!("the rules of {}", shown(path)))),
        [(_, first), (_, second), ..] => {
            Err(cells::unsupported(&format!("the joint rules of {} and {}", shown(first), shown(second))))
        }
    }
}

fn shown(kind: &str) -> String {
    format!("`{}`", names::shorten(kind).escape_debug())
}
