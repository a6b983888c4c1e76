//! One grid with its number and level above and a note below.

use std::sync::Arc;

use super::grid_art::GridPen;
use super::qr;
use super::sheet::{Align, Sheet, Style};
use super::text::{Room, TextBlock};
use super::tiling::TileSize;
use crate::error::Result;
use crate::frame::{Ink, Item, Path, Point, Rect, Stamp, Stroke, Weight, path};
use crate::grid::{Digit, Kind, Puzzle, Symbols};
use crate::logic::Board;

/// A puzzle to print.
#[derive(Clone, Copy)]
pub(crate) struct PrintedPuzzle<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: &'a [Digit],
    pub number: usize,
    pub level: &'a str,
    pub symbols: &'a Symbols,
}

/// A line under a grid that says where its other half is.
pub(super) struct Reference {
    pub label: &'static str,
    /// From 1.
    pub page: usize,
    pub in_same_file: bool,
}

pub(super) struct Tile<'a> {
    pub printed: PrintedPuzzle<'a>,
    pub shows_answer: bool,
    pub pencil_marks: bool,
    pub caption: Caption,
    /// Stands in for the number.
    pub title: Option<String>,
    /// The template of a QR code's URL.
    pub qr: Option<&'a str>,
    /// Below the grid, on the left and on the right.
    pub note: Option<String>,
    pub reference: Option<Reference>,
    pub pen: Arc<TilePen>,
}

/// What stands above a grid.
pub(super) enum Caption {
    Standard { number: bool, level: bool },
    Text(String),
}

/// A level's name and pips, ready to draw.
struct LevelMark {
    name: TextBlock,
    pips: Option<Arc<Stamp>>,
}

/// Everything needed to draw tiles of one kind at one size.
pub(super) struct TilePen {
    size: TileSize,
    grid: GridPen,
    /// Whether "Puzzle 12" fits, and not just "12".
    spells_out: bool,
    level_room: Room,
    levels: Vec<(String, LevelMark)>,
}

impl TilePen {
    /// Captions are fitted to the highest number and the longest level, so that they all look alike.
    pub fn new(
        style: &Style,
        kind: Kind,
        symbols: &Symbols,
        size: TileSize,
        levels: &[String],
        highest_number: usize,
    ) -> Result<Self> {
        let level_size = (0.86 * size.caption).max(style.smallest_type);
        let mut widest = 0.0_f32;
        for level in levels {
            widest = widest.max(style.shape(&style.labels.level(level), Weight::Regular)?.width() * level_size);
        }
        let room_beside = |spelt| -> Result<f32> {
            let number = style.shape(&number_text(style, highest_number, spelt), Weight::Bold)?;
            Ok(size.side - (number.width() + 0.6) * size.caption)
        };
        let pips = |level: usize| pips(style, level_size, level + 1, levels.len().max(1));
        let pips_width = pips(0).bounds.width + 0.5 * level_size;
        let spells_out = room_beside(true)? >= widest + pips_width;
        let has_pips = levels.len() > 1 && room_beside(spells_out)? >= widest + pips_width;

        let level_room = Room { width: room_beside(spells_out)?, lines: 1, weight: Weight::Regular, size: level_size };
        let mark = |(index, level): (usize, &String)| {
            let name = TextBlock::fit(style, &style.labels.level(level), level_room)?;
            Ok((level.clone(), LevelMark { name, pips: has_pips.then(|| Arc::new(pips(index))) }))
        };
        let levels = levels.iter().enumerate().map(mark).collect::<Result<_>>()?;
        Ok(Self { size, grid: GridPen::new(style, kind, symbols, size.side)?, spells_out, level_room, levels })
    }

    pub fn cell(&self) -> f32 {
        self.grid.cell
    }

    /// Writes the level so that it ends at `end`. One that is not on the ladder has no pips.
    fn draw_level(&self, sheet: &mut Sheet, level: &str, mut end: Point) -> Result<()> {
        let Some((_, mark)) = self.levels.iter().find(|(name, _)| name == level) else {
            let name = TextBlock::fit(sheet.style, &sheet.style.labels.level(level), self.level_room)?;
            name.draw_on_baseline(sheet, end, Align::Right);
            return Ok(());
        };
        if let Some(pips) = &mark.pips {
            sheet.items.push(Item::Stamp(end, pips.clone()));
            end.x -= pips.bounds.width + 0.4 * mark.name.size;
        }
        mark.name.draw_on_baseline(sheet, end, Align::Right);
        Ok(())
    }
}

/// A line of text across a tile.
pub(super) fn fit_across(style: &Style, size: TileSize, text: &str, weight: Weight) -> Result<TextBlock> {
    let wanted = if weight == Weight::Bold { size.caption } else { size.note };
    TextBlock::fit(style, text, Room { width: size.side, lines: 1, weight, size: wanted })
}

fn number_text(style: &Style, number: usize, spelt_out: bool) -> String {
    if spelt_out { style.labels.fill("puzzle", &[("number", &number)]) } else { number.to_string() }
}

/// A row of `total` dots, `filled` of them solid, that ends at the origin and sits on its baseline.
pub(super) fn pips(style: &Style, type_size: f32, filled: usize, total: usize) -> Stamp {
    let radius = 0.24 * type_size;
    let pitch = 0.64 * type_size;
    let stroke = Stroke::black(style.line_width(0.06 * type_size));
    let width = pitch * (total - 1) as f32 + 2.0 * radius;
    let dot = |index: usize| {
        let centre = Point::new(radius - width + pitch * index as f32, -style.cap_height(type_size) / 2.0);
        let outline = Path::stroked(path::circle(centre, radius - stroke.width / 2.0), stroke);
        Path { fill: (index < filled).then_some(Ink::BLACK), ..outline }
    };
    Stamp { bounds: Rect::new(-width, -type_size, width, type_size).inset(-0.5), paths: (0..total).map(dot).collect() }
}

impl<'a> Tile<'a> {
    pub fn new(printed: PrintedPuzzle<'a>, shows_answer: bool, pen: &Arc<TilePen>) -> Self {
        let caption = Caption::Standard { number: true, level: true };
        Self {
            printed,
            shows_answer,
            pencil_marks: false,
            title: None,
            qr: None,
            caption,
            note: None,
            reference: None,
            pen: pen.clone(),
        }
    }

    /// A tile the size of a cell for each empty one, in two rows with dashed lines to cut along.
    fn draw_cut_outs(&self, sheet: &mut Sheet, square: Rect) {
        let PrintedPuzzle { puzzle, solution, .. } = self.printed;
        let pen = &self.pen.grid;
        let mut missing: Vec<Digit> =
            puzzle.geometry.cells.iter().filter(|&cell| puzzle.digits[cell] == 0).map(|cell| solution[cell]).collect();
        missing.sort_by_key(|digit| pen.listed.iter().position(|other| other == digit));
        let side = 0.94 * pen.cell;
        let columns = missing.len().div_ceil(2);
        let corner = Point::new(
            square.centre().x - columns as f32 * side / 2.0,
            square.bottom() + self.pen.size.below() - 2.0 * side,
        );
        let stroke = Stroke { dash: Some((4.0, 3.0)), ..Stroke::black(sheet.style.line_width(0.7)) };
        let line = |from: (usize, usize), to: (usize, usize)| {
            let [from, to] = [from, to]
                .map(|(column, row)| Point::new(corner.x + column as f32 * side, corner.y + row as f32 * side));
            path::line(from, to)
        };
        let lines = (0..=2)
            .map(|row| line((0, row), (columns, row)))
            .chain((0..=columns).map(|column| line((column, 0), (column, 2))));
        sheet.paint(Path::stroked(lines.flatten(), stroke));
        for (index, digit) in missing.into_iter().enumerate() {
            let area =
                Rect::new(corner.x + (index / 2) as f32 * side, corner.y + (index % 2) as f32 * side, side, side);
            pen.draw_digit(sheet, area, digit, Weight::Bold);
        }
    }

    pub fn draw(&self, sheet: &mut Sheet, square: Rect) -> Result<()> {
        self.draw_caption(sheet, square)?;
        let PrintedPuzzle { puzzle, solution, number, .. } = self.printed;
        self.pen.grid.draw(sheet, square, puzzle, self.shows_answer.then_some(solution))?;
        if self.pen.size.extras.cut_outs {
            self.draw_cut_outs(sheet, square);
        }
        if self.pencil_marks {
            self.pen.grid.draw_marks(sheet, square, &Board::pencilled(puzzle));
        }
        if let Some(template) = self.qr {
            qr::draw(sheet, Point::new(square.left, square.bottom()), &qr::url(template, puzzle, number))?;
        }
        self.draw_notes(sheet, square)
    }

    fn draw_caption(&self, sheet: &mut Sheet, square: Rect) -> Result<()> {
        let style = sheet.style;
        let pen = &*self.pen;
        let size = pen.size;
        let start = Point::new(square.left, square.top - 0.45 * size.caption);
        match self.caption {
            Caption::Text(ref text) => {
                fit_across(style, size, text, Weight::Bold)?.draw_on_baseline(sheet, start, Align::Left)
            }
            Caption::Standard { number, level } => {
                if let Some(title) = &self.title {
                    let room = TileSize { side: 0.55 * size.side, ..size };
                    fit_across(style, room, title, Weight::Bold)?.draw_on_baseline(sheet, start, Align::Left);
                } else if number {
                    let number = style.shape(&number_text(style, self.printed.number, pen.spells_out), Weight::Bold)?;
                    sheet.write(&number, size.caption, start, Align::Left);
                }
                if level {
                    pen.draw_level(sheet, self.printed.level, Point::new(square.right(), start.y))?;
                }
            }
        }
        Ok(())
    }

    fn draw_notes(&self, sheet: &mut Sheet, square: Rect) -> Result<()> {
        let style = sheet.style;
        let size = self.pen.size;
        let baseline = square.bottom() + 1.25 * size.note;
        if let Some(note) = &self.note {
            let note = fit_across(style, size, note, Weight::Regular)?;
            note.draw_on_baseline(sheet, Point::new(square.left, baseline), Align::Left);
        }
        if let Some(Reference { label, page, in_same_file }) = self.reference {
            let mut text = style.shape(&style.labels.fill(label, &[("page", &page)]), Weight::Regular)?;
            if text.width() * size.note > size.side - size.extras.code {
                text = style.shape(&style.labels.fill("page", &[("page", &page)]), Weight::Regular)?;
            }
            let anchor = Point::new(square.right(), baseline);
            let area = sheet.write(&text, size.note, anchor, Align::Right);
            if in_same_file {
                sheet.items.push(Item::Link(area, page - 1));
            }
        }
        Ok(())
    }
}
