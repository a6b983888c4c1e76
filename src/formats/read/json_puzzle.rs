//! One puzzle in JSON: a string, an array of cells or rows, or an object that holds one of those.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::json_grid::{cell, is_row, marks};
use super::{cells, ipuz};
use crate::error::{Error, Result};
use crate::grid::{Layout, Puzzle, Variant};

/// The keys and CSV columns that hold a puzzle, the likeliest first.
pub(super) const PUZZLE_KEYS: [&str; 10] =
    ["puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "mission", "sudoku", "grid", "board"];

/// The rules that a puzzle's keys or CSV columns give.
pub(super) struct Rules {
    pub variant: Variant,
    pub layout: Layout,
}

impl Rules {
    /// A key that adds rules which we cannot hold is an error.
    pub fn add(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            _ if matches!(value.trim(), "" | "null" | "[]" | "false") => {}
            "variant" => self.variant = cells::variant_named(value)?,
            "cages" => {
                self.layout.cages = serde_json::from_str(value).map_err(|_| {
                    Error::new("the cages cannot be read").help(r#"write them as [{"sum": 12, "cells": [0, 1, 9]}]"#)
                })?
            }
            "regions" => self.layout.regions = Some(value.chars().filter(|mark| mark.is_alphanumeric()).collect()),
            "constraints" | "zones" => return Err(cells::unsupported(&format!("extra `{key}`"))),
            _ => {}
        }
        Ok(())
    }
}

/// Whether an array's first item is a whole puzzle, and not a row or a cell.
pub(super) fn is_whole(item: &Value) -> bool {
    match item {
        Value::Object(_) => true,
        Value::String(text) => cells::is_whole(&cells::marks(text)),
        Value::Array(items) => items.len() > cells::widest() || items.first().is_some_and(is_row),
        _ => false,
    }
}

pub(super) fn parse(value: &Value, variant: Variant) -> Result<Puzzle> {
    match value {
        Value::Object(object) if ipuz::is_ipuz(value) => ipuz::parse(object),
        Value::Object(object) => from_object(object, variant),
        _ => cells::puzzle(&marks(value, &cell)?, variant),
    }
}

fn from_object(object: &Map<String, Value>, variant: Variant) -> Result<Puzzle> {
    let mut rules = Rules { variant, layout: Layout::default() };
    let members: Vec<(String, &Value)> = object.iter().map(|(key, value)| (key.to_lowercase(), value)).collect();
    let member = |name: &str| members.iter().find(|(key, _)| key == name).map(|&(_, value)| value);
    // The variant comes first, so that an error names it and not its cages.
    if let Some(name) = member("variant") {
        rules.add("variant", &text_of(name))?;
    }
    for (key, value) in &members {
        rules.add(key, &text_of(value))?;
    }
    let grid = PUZZLE_KEYS.into_iter().filter_map(member).find(|grid| grid.is_string() || grid.is_array());
    let grid = grid.ok_or_else(|| {
        Error::new("the object has no `puzzle`").help("add that key, with a string of cells or an array of rows")
    })?;
    let puzzle = cells::puzzle_with(&marks(grid, &cell)?, rules.variant, rules.layout)?;
    match member("size").and_then(Value::as_u64) {
        Some(size) if size != puzzle.geometry.size() as u64 => {
            Err(Error::new(format!("`size` is {size}, and the puzzle is {}", puzzle.kind())).help("make them agree"))
        }
        _ => Ok(puzzle),
    }
}

/// A string without its quotes, or else the value as JSON.
fn text_of(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        _ => value.to_string().into(),
    }
}
