//! Drawing a grid and its symbols.

use std::sync::Arc;

use super::outline::outline;
use super::ruling::{SHADE, ruling};
use super::shapes::shape;
use super::sheet::{Sheet, Style};
use crate::error::Result;
use crate::frame::{Ink, Item, Line, Path, Point, Rect, Stamp, Stroke, Weight, path};
use crate::grid::{Cell, Digit, House, HouseKind, Kind, Puzzle, Symbols, Variant};
use crate::logic::{Board, Candidate};

/// A digit's height as a share of its cell's.
const DIGIT_HEIGHT: f32 = 0.5;
/// Tiny cells give their digits more of the room, up to this share.
const TALLEST_DIGIT: f32 = 0.56;
/// How far a cage's line lies inside its cells, as a share of one.
const CAGE_INSET: f32 = 0.1;

/// Everything needed to draw grids of one kind at one size.
pub(super) struct GridPen {
    kind: Kind,
    symbols: Symbols,
    /// The width of the thick lines. The grid's ink stays inside its square, so cells start half of it in.
    thick: f32,
    pub cell: f32,
    digit_size: f32,
    /// The type size of cage sums, and how much of a cell's top they take; 0 without cages.
    sum_size: f32,
    sum_room: f32,
    lines: Arc<Stamp>,
    /// By weight, then by digit from 1.
    glyphs: [Vec<Line>; 2],
    /// The digits in the order of their pencil marks.
    pub listed: Vec<Digit>,
}

impl GridPen {
    /// The smallest square in which this kind's digits are still legible.
    pub fn least_side(style: &Style, kind: Kind) -> f32 {
        let cell = match kind.variant {
            Variant::Killer => 2.5 * style.smallest_type,
            _ if kind.size.get() > 9 => 1.45 * style.smallest_type,
            _ => style.cap_height(style.smallest_type) / TALLEST_DIGIT,
        };
        cell.max(10.0) * kind.side() as f32 + 3.0 * style.thinnest_line
    }

    /// The kind that needs the most room.
    pub fn largest(style: &Style, kinds: impl Iterator<Item = Kind>) -> Option<Kind> {
        kinds.max_by_key(|&kind| Self::least_side(style, kind) as u32)
    }

    /// The smallest square whose cells have room for legible pencil marks.
    pub fn least_side_for_marks(style: &Style, kind: Kind) -> f32 {
        let (_, marks_across) = kind.size.box_shape();
        let mark_width = if kind.size.get() > 9 { 1.3 } else { 0.95 };
        let extra = if kind.variant == Variant::Killer { 1.5 } else { 0.2 };
        (marks_across as f32 * mark_width + extra) * style.smallest_type * kind.side() as f32
    }

    pub fn new(style: &Style, kind: Kind, symbols: &Symbols, side: f32) -> Result<Self> {
        let thin = style.line_width(style.line_weight * (0.11 * (side / kind.side() as f32).sqrt()).min(side / 300.0));
        // A jigsaw's regions cannot be guessed from their places, so their lines must stand out more.
        let thick = thin * if kind.variant == Variant::Jigsaw { 4.0 } else { 3.0 };
        let cell = (side - thick) / kind.side() as f32;
        let shaped = |weight| -> Result<Vec<Line>> {
            if *symbols == Symbols::Shapes {
                return Ok(Vec::new());
            }
            let glyph = |digit| style.shape(&symbols.text(digit), weight).map_err(|error| error.blame("symbols"));
            (1..=kind.size.get() as Digit).map(glyph).collect()
        };
        let glyphs = [shaped(Weight::Regular)?, shaped(Weight::Bold)?];

        let has_cages = kind.variant == Variant::Killer;
        let sum_size = if has_cages { (0.22 * cell).max(style.smallest_type) } else { 0.0 };
        let height = if has_cages { 0.4 } else { DIGIT_HEIGHT };
        let widest = glyphs[Weight::Bold as usize].iter().map(Line::width).fold(0.5, f32::max);
        Ok(Self {
            digit_size: (height * cell / style.cap_height(1.0)).min(0.74 * cell / widest).max(style.smallest_type),
            sum_room: if has_cages { 0.6 * CAGE_INSET * cell + thick / 2.0 + style.cap_height(sum_size) } else { 0.0 },
            lines: Arc::new(ruling(kind, side, thin, thick)),
            listed: symbols.listed(kind),
            symbols: symbols.clone(),
            kind,
            thick,
            cell,
            sum_size,
            glyphs,
        })
    }

    pub fn cell_area(&self, square: Rect, cell: Cell) -> Rect {
        let offset = |index: usize| self.thick / 2.0 + index as f32 * self.cell;
        let (row, column) = (cell / self.kind.side(), cell % self.kind.side());
        Rect::new(square.left + offset(column), square.top + offset(row), self.cell, self.cell)
    }

    pub fn shade(&self, sheet: &mut Sheet, square: Rect, cells: impl IntoIterator<Item = Cell>) {
        sheet.paint(Path::filled(
            cells.into_iter().flat_map(|cell| path::rectangle(self.cell_area(square, cell))),
            SHADE,
        ));
    }

    /// Draws the givens in bold, and the rest of `answer`, if there is one, in regular type.
    pub fn draw(&self, sheet: &mut Sheet, square: Rect, puzzle: &Puzzle, answer: Option<&[Digit]>) -> Result<()> {
        let geometry = &*puzzle.geometry;
        let spelt = answer.and_then(|answer| self.row_with_word(puzzle, answer));
        if let Some(cells) = spelt {
            self.shade(sheet, square, cells.iter().copied());
        }
        sheet.items.push(Item::Stamp(Point::new(square.left, square.top), self.lines.clone()));
        // Among shaded diagonals or windows, shading alone would not show the word.
        if let Some(cells) = spelt
            && matches!(self.kind.variant, Variant::X | Variant::Windoku)
        {
            let row = Rect { width: cells.len() as f32 * self.cell, ..self.cell_area(square, cells[0]) };
            sheet.paint(Path::stroked(path::rectangle(row.inset(0.1 * self.cell)), Stroke::black(0.6 * self.thick)));
        }
        self.draw_layout(sheet, square, puzzle)?;
        for cell in geometry.cells.iter().filter(|&cell| puzzle.digits[cell] != 0) {
            self.draw_digit(sheet, self.cell_area(square, cell), puzzle.digits[cell], Weight::Bold);
        }
        if let Some(answer) = answer {
            for cell in geometry.cells.iter().filter(|&cell| puzzle.digits[cell] == 0) {
                self.draw_digit(sheet, self.cell_area(square, cell), answer[cell], Weight::Regular);
            }
        }
        Ok(())
    }

    /// The cells of the row that spells the word, if the symbols are a word's letters.
    fn row_with_word<'a>(&self, puzzle: &'a Puzzle, answer: &[Digit]) -> Option<&'a [Cell]> {
        self.symbols.word()?;
        let spells =
            |house: &&House| house.kind == HouseKind::Row && house.cells.iter().map(|&cell| answer[cell]).is_sorted();
        let row = puzzle.geometry.houses.iter().find(spells)?;
        Some(&row.cells)
    }

    /// A jigsaw's regions, or a killer's cages with their sums.
    fn draw_layout(&self, sheet: &mut Sheet, square: Rect, puzzle: &Puzzle) -> Result<()> {
        let geometry = &*puzzle.geometry;
        let style = sheet.style;
        let origin = Point::new(square.left + self.thick / 2.0, square.top + self.thick / 2.0);
        let around = |cells: &[Cell], inset| outline(cells, geometry.side(), origin, self.cell, inset);
        if geometry.layout.regions.is_some() {
            let regions = geometry.houses.iter().filter(|house| house.is_box());
            sheet
                .paint(Path::stroked(regions.flat_map(|region| around(&region.cells, 0.0)), Stroke::black(self.thick)));
        }
        if geometry.cages().is_empty() {
            return Ok(());
        }
        let inset = 0.7 * CAGE_INSET * self.cell + self.thick / 2.0;
        let dash = (0.05 * self.cell).max(1.3);
        let stroke = Stroke { dash: Some((dash, 0.8 * dash)), ..Stroke::black(style.line_width(self.thick / 3.5)) };
        sheet.paint(Path::stroked(geometry.cages().iter().flat_map(|cage| around(&cage.cells, inset)), stroke));
        self.draw_sums(sheet, square, puzzle)
    }

    /// Each on a white patch that hides its cage's line.
    fn draw_sums(&self, sheet: &mut Sheet, square: Rect, puzzle: &Puzzle) -> Result<()> {
        let mut sums = Vec::new();
        for cage in puzzle.geometry.cages() {
            let sum = sheet.style.shape(&cage.sum.to_string(), Weight::Regular)?;
            sums.push((self.cell_area(square, cage.cells[0]), sum));
        }
        let edge = self.thick / 2.0;
        let gap = 0.14 * self.sum_size;
        let clearing = |(area, sum): &(Rect, Line)| {
            Rect::new(
                area.left + edge,
                area.top + edge,
                0.04 * self.cell + sum.width() * self.sum_size + gap,
                self.sum_room - edge + gap,
            )
        };
        sheet.paint(Path::filled(sums.iter().map(clearing).flat_map(path::rectangle), Ink::WHITE));
        for (area, sum) in &sums {
            let origin = Point::new(area.left + edge + 0.04 * self.cell, area.top + self.sum_room);
            sum.place(origin, self.sum_size, Ink::BLACK, &mut sheet.items);
        }
        Ok(())
    }

    /// The small square in which a candidate is pencilled.
    pub fn mark_area(&self, square: Rect, (cell, digit): Candidate) -> Rect {
        let mut area = self.cell_area(square, cell).inset(if self.sum_room > 0.0 { 0.13 } else { 0.04 } * self.cell);
        let lowered = (self.sum_room - 0.11 * self.cell).max(0.0);
        area.top += lowered;
        area.height -= lowered;
        let index = self.listed.iter().position(|&other| other == digit).unwrap_or(0);
        let (rows, columns) = self.kind.size.box_shape();
        let (width, height) = (area.width / columns as f32, area.height / rows as f32);
        Rect::new(
            area.left + (index % columns) as f32 * width,
            area.top + (index / columns) as f32 * height,
            width,
            height,
        )
    }

    pub fn draw_mark(&self, sheet: &mut Sheet, square: Rect, candidate: Candidate, weight: Weight) {
        let area = self.mark_area(square, candidate);
        let size = (0.8 * area.width.min(area.height)).min(0.6 * self.digit_size).max(sheet.style.smallest_type);
        let (_, digit) = candidate;
        self.draw_symbol(sheet, area.centre(), digit, weight, size);
    }

    pub fn draw_marks(&self, sheet: &mut Sheet, square: Rect, board: &Board) {
        for candidate in board.candidates_among(board.empty().iter(), board.geometry.digits()) {
            self.draw_mark(sheet, square, candidate, Weight::Regular);
        }
    }

    pub fn draw_digit(&self, sheet: &mut Sheet, area: Rect, digit: Digit, weight: Weight) {
        // In a small killer, the digit steps down out of the sum's way.
        let lowest_top =
            area.top + self.sum_room + 0.12 * self.sum_size + sheet.style.cap_height(self.digit_size) / 2.0;
        let centre = Point::new(area.centre().x, area.centre().y.max(lowest_top));
        self.draw_symbol(sheet, centre, digit, weight, self.digit_size);
    }

    /// A shape is solid where a digit would be bold, and otherwise an outline.
    pub fn draw_symbol(&self, sheet: &mut Sheet, centre: Point, digit: Digit, weight: Weight, size: f32) {
        let Some(glyph) = self.glyphs[weight as usize].get(usize::from(digit) - 1) else {
            let shape = shape(digit, centre, 0.44 * size);
            let stroke = Stroke::black(sheet.style.line_width(0.035 * size));
            return sheet.paint(if weight == Weight::Bold {
                Path::filled(shape, Ink::BLACK)
            } else {
                Path::stroked(shape, stroke)
            });
        };
        let (left, right) = glyph.ink_span();
        let origin = Point::new(centre.x - (left + right) / 2.0 * size, centre.y + sheet.style.cap_height(size) / 2.0);
        glyph.place(origin, size, Ink::BLACK, &mut sheet.items);
    }
}
