//! Writing puzzles for other programs.

use std::io::{self, Write};

use serde_json::json;

use super::csv_text;
use super::record::{Entry, Header, Rating, Usage};
use crate::error::{Error, Result};
use crate::grid::{Cage, Cell, Digit, Kind, Layout, Puzzle, Variant, symbol_of};
use crate::names::named_enum;

named_enum! {
    pub(crate) enum Format as "format" {
        Line = "line",
        Grid = "grid",
        Csv = "csv",
        Jsonl = "jsonl",
        Ipuz = "ipuz",
    }
}

impl Format {
    pub fn check_count(self, count: usize) -> Result<()> {
        if self == Self::Ipuz && count > 1 {
            return Err(Error::new("an ipuz file holds one puzzle").help("use --format jsonl for several"));
        }
        Ok(())
    }

    pub fn usual_for(kind: Kind) -> Self {
        if kind.variant == Variant::Classic { Self::Line } else { Self::Jsonl }
    }

    pub fn check_kind(self, kind: Kind) -> Result<()> {
        let loses_layout = kind.variant.has_layout() && !self.is_graded();
        let is_samurai_in_ipuz = self == Self::Ipuz && kind.variant == Variant::Samurai;
        if loses_layout || is_samurai_in_ipuz {
            return Err(
                Error::new(format!("the {self} format cannot hold a {kind} puzzle")).help("use --format jsonl or csv")
            );
        }
        Ok(())
    }

    /// Whether the format holds a solution and a grade, which are costly to work out.
    pub fn is_graded(self) -> bool {
        !matches!(self, Self::Line | Self::Grid)
    }
}

pub(crate) struct Graded {
    pub solution: Vec<Digit>,
    pub rating: Rating,
}

pub(crate) struct PuzzleWriter<W> {
    out: W,
    format: Format,
    header: Header,
    written: usize,
    first_variant: Option<Variant>,
}

impl<W: Write> PuzzleWriter<W> {
    pub fn new(out: W, format: Format, header: Header) -> Self {
        Self { out, format, header, written: 0, first_variant: None }
    }

    /// `graded` must be there when the format `is_graded`.
    pub fn write(&mut self, puzzle: Puzzle, graded: Option<Graded>) -> Result<()> {
        self.format.check_count(self.written + 1)?;
        self.format.check_kind(puzzle.kind())?;
        let variant = puzzle.kind().variant;
        let first = *self.first_variant.get_or_insert(variant);
        // A CSV that starts with a classic puzzle has no column for the variant.
        let lacks_column = self.format == Format::Csv && first == Variant::Classic;
        let names_variant = self.format.is_graded() && !lacks_column;
        if first != variant && !names_variant {
            return Err(Error::new(format!("{} output cannot mix {first} and {variant} puzzles", self.format))
                .help("use --format jsonl"));
        }
        self.encode(puzzle, graded).map_err(Error::output)
    }

    fn encode(&mut self, puzzle: Puzzle, graded: Option<Graded>) -> io::Result<()> {
        let out = &mut self.out;
        let has_rules = self.first_variant != Some(Variant::Classic);
        // Nothing is written before the first puzzle, so a request that fails leaves the output empty.
        match (self.format, self.written) {
            (Format::Csv, 0) => csv_text::write_row(out, &csv_header(has_rules))?,
            (Format::Jsonl, 0) => out.write_all(self.header.to_line().as_bytes())?,
            (Format::Grid, 1..) => writeln!(out)?,
            _ => {}
        }
        self.written += 1;
        match (self.format, graded) {
            (Format::Grid, _) => out.write_all(ruled_grid(&puzzle).as_bytes()),
            (Format::Csv, Some(graded)) => csv_text::write_row(out, &csv_row(&puzzle, graded, has_rules)),
            (Format::Jsonl, Some(Graded { solution, rating })) => {
                let usage = Usage { number: self.written, ..Usage::default() };
                out.write_all(Entry { puzzle, solution, rating, usage }.to_line().as_bytes())
            }
            (Format::Ipuz, Some(graded)) => writeln!(out, "{}", ipuz(&puzzle, &graded)),
            _ => writeln!(out, "{}", puzzle.geometry.line_of(&puzzle.digits)),
        }
    }

    pub fn finish(mut self) -> Result<()> {
        self.out.flush().map_err(Error::output)
    }
}

fn csv_header(has_rules: bool) -> Vec<&'static str> {
    let mut header = vec!["puzzle", "solution", "level", "hardest", "score", "clues"];
    if has_rules {
        header.extend(["variant", "regions", "cages"]);
    }
    header
}

fn csv_row(puzzle: &Puzzle, graded: Graded, has_rules: bool) -> Vec<String> {
    let Rating { level, hardest, score, .. } = graded.rating;
    let mut row = vec![
        puzzle.to_string(),
        puzzle.geometry.line_of(&graded.solution),
        level,
        hardest.unwrap_or_default(),
        score.to_string(),
        puzzle.clue_count().to_string(),
    ];
    if has_rules {
        let Layout { regions, cages } = &puzzle.geometry.layout;
        row.push(puzzle.kind().variant.to_string());
        row.push(regions.clone().unwrap_or_default());
        row.push(if cages.is_empty() { String::new() } else { json!(cages).to_string() });
    }
    row
}

/// Rows of spaced cells, with rules between the boxes.
pub(crate) fn ruled_grid(puzzle: &Puzzle) -> String {
    let (height, width) = puzzle.kind().size.box_shape();
    if puzzle.kind().variant == Variant::Samurai {
        let cells: Vec<String> = puzzle.to_string().chars().map(String::from).collect();
        return cells.chunks(puzzle.geometry.side()).map(|row| row.join(" ").trim_end().to_owned() + "\n").collect();
    }
    let row_text = |row: &[Digit]| {
        let spaced =
            |cells: &[Digit]| cells.iter().map(|&digit| symbol_of(digit).to_string()).collect::<Vec<_>>().join(" ");
        row.chunks(width).map(spaced).collect::<Vec<_>>().join(" | ") + "\n"
    };
    let rows: Vec<String> = puzzle.digits.chunks(puzzle.geometry.side()).map(row_text).collect();
    let rule = vec!["-".repeat(2 * width - 1); height].join("-+-") + "\n";
    rows.chunks(height).map(<[String]>::concat).collect::<Vec<_>>().join(&rule)
}

fn ipuz(puzzle: &Puzzle, graded: &Graded) -> serde_json::Value {
    let rows = |digits: &[Digit]| digits.chunks(puzzle.geometry.side()).map(<[Digit]>::to_vec).collect::<Vec<_>>();
    let geometry = &*puzzle.geometry;
    let side = geometry.side();
    let particular = match geometry.kind.variant {
        Variant::X => Some("diagonalsudoku"),
        Variant::Windoku => Some("hypersudoku"),
        Variant::Jigsaw => Some("jigsawsudoku"),
        Variant::Killer => Some("killersudoku"),
        Variant::Classic | Variant::Samurai => None,
    };
    // Kinds go from the general to the particular, so that a program which knows only the first can show the puzzle.
    let mut kinds = vec!["http://ipuz.org/sudoku#1".to_owned()];
    kinds.extend(particular.map(|kind| format!("http://ipuz.org/sudoku/{kind}#1")));
    let has_boxes = geometry.layout.regions.is_none();
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": kinds,
        "origin": "sudoku-press",
        "difficulty": graded.rating.level,
        "charset": geometry.digits().digits().map(symbol_of).collect::<String>(),
        "boxes": has_boxes,
        "empty": 0,
        "puzzle": rows(&puzzle.digits),
        "solution": rows(&graded.solution),
    });
    // ipuz gives a cell as its column and its row, from 1.
    let places = |cells: &[Cell]| cells.iter().map(|cell| [cell % side + 1, cell / side + 1]).collect::<Vec<_>>();
    let zones = geometry.houses.iter().filter(|house| if house.is_box() { !has_boxes } else { !house.is_line() });
    let zones: Vec<_> = zones.map(|house| json!({ "cells": places(&house.cells) })).collect();
    if !zones.is_empty() {
        file["zones"] = zones.into();
    }
    if !geometry.cages().is_empty() {
        let cage = |cage: &Cage| json!({ "cells": places(&cage.cells), "value": cage.sum, "operator": "+" });
        file["cages"] = geometry.cages().iter().map(cage).collect();
        file["cageborder"] = "dashed".into();
        file["showoperators"] = false.into();
    }
    file
}
