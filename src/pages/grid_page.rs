//! A page of puzzles or of answers.

use std::sync::Arc;

use super::grid_art::GridPen;
use super::heading::{Footer, Heading};
use super::name_line::NameLine;
use super::shapes::shape;
use super::sheet::{Align, Sheet, Style};
use super::text::{Room, TextBlock};
use super::tile::Tile;
use super::tiling::{Extras, PerPage, Tiling};
use super::volume::Page;
use super::{Chapter, Settings};
use crate::error::{Error, Result};
use crate::frame::{Ink, Path, Point, Weight};
use crate::grid::{Digit, Kind, Symbols};

/// What surrounds the grids.
pub(super) struct GridSurround {
    pub heading: Heading,
    pub name_line: Option<NameLine>,
    /// A line or two above the grids, such as the rules.
    pub note: TextBlock,
    pub gap_above: f32,
    pub gap_below: f32,
    pub extras: Extras,
    /// How many shapes to show in a row under the note.
    legend: usize,
    pub footer: Footer,
}

impl GridSurround {
    pub fn new(style: &Style, settings: &Settings, subheading: &str, name_line: bool) -> Result<Self> {
        Ok(Self {
            heading: Heading::new(style, &settings.title, subheading).map_err(|error| error.blame("title"))?,
            name_line: name_line.then(|| NameLine::new(style)).transpose()?,
            note: TextBlock::default(),
            gap_above: 0.0,
            gap_below: 0.0,
            extras: Extras::default(),
            legend: 0,
            footer: Footer::new(style, settings.author.as_deref().unwrap_or_default())
                .map_err(|error| error.blame("author"))?,
        })
    }

    pub fn with_note(self, style: &Style, text: &str, lines: usize) -> Result<Self> {
        let room = Room { width: style.area().width, lines, weight: Weight::Regular, size: style.type_size(11.0) };
        Ok(Self { note: TextBlock::fit(style, text, room)?, ..self })
    }

    /// States the rules of each kind of puzzle. On a page of several kinds, each says which it is for.
    pub fn with_rules(self, style: &Style, looks: &[(Kind, &Symbols)], is_mixed: bool) -> Result<Self> {
        let mut rules: Vec<String> = Vec::new();
        for &(kind, symbols) in looks {
            let name = if is_mixed { format!("{}: ", style.labels.kind(kind)) } else { String::new() };
            let rule = name + &style.labels.rules(kind, symbols);
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        let with_shapes = looks.iter().filter(|(_, symbols)| **symbols == Symbols::Shapes);
        let legend = with_shapes.map(|(kind, _)| kind.size.get()).max().unwrap_or(0);
        Ok(Self { legend, ..self.with_note(style, &rules.join("\n"), 5 * rules.len())? })
    }

    fn legend_height(&self) -> f32 {
        if self.legend == 0 { 0.0 } else { 2.6 * self.note.size }
    }

    fn draw_legend(&self, sheet: &mut Sheet) {
        let pitch = self.legend_height().min(sheet.area.width / 9.0);
        let middle = sheet.area.top + self.note_top() + self.note.height() + 0.62 * self.legend_height();
        for index in 0..self.legend {
            let centre =
                Point::new(sheet.area.centre().x + (index as f32 - (self.legend - 1) as f32 / 2.0) * pitch, middle);
            sheet.paint(Path::filled(shape(index as Digit + 1, centre, 0.33 * pitch), Ink::BLACK));
        }
    }

    fn note_top(&self) -> f32 {
        self.heading.height() + self.name_line.as_ref().map_or(0.0, NameLine::height) + 1.1 * self.note.size
    }

    fn height_above(&self) -> f32 {
        self.note_top() + self.note.height() + self.legend_height() + self.gap_above
    }

    pub fn tiling(&self, style: &Style, per_page: PerPage) -> Tiling {
        let area = style.area();
        let height = area.height - self.height_above() - self.gap_below - self.footer.height();
        Tiling::new(style, area.width, height, per_page.get(), self.extras)
    }

    /// The most grids, up to `limit`, that fit on a page at `least_side` or larger.
    pub fn most_that_fit(&self, style: &Style, limit: PerPage, least_side: f32) -> Option<PerPage> {
        let mut counts = PerPage::ALL.into_iter().chain([limit]);
        counts.rfind(|&count| count <= limit && self.tiling(style, count).tile.side >= least_side)
    }

    /// Lays out `per_page` grids, or says what would fit instead. `what` is "puzzles" or "answers".
    pub fn lay_out(self, style: &Style, kind: Kind, per_page: PerPage, what: &str) -> Result<GridLayout> {
        self.lay_out_from(style, kind, GridPen::least_side(style, kind), per_page, what)
    }

    pub fn lay_out_puzzles(mut self, style: &Style, chapter: &Chapter) -> Result<GridLayout> {
        // Nobody cuts up a bound book.
        self.extras.cut_outs = chapter.cut_outs && !style.is_bound;
        let Chapter { kind, per_page, .. } = *chapter;
        if !chapter.pencil_marks {
            return self.lay_out(style, kind, per_page, "puzzles");
        }
        let least_side = GridPen::least_side_for_marks(style, kind);
        let layout = self.lay_out_from(style, kind, least_side, per_page, "puzzles with pencil marks");
        layout.map_err(|error| error.more_help("or turn `pencil_marks` off"))
    }

    fn lay_out_from(
        self,
        style: &Style,
        kind: Kind,
        least_side: f32,
        per_page: PerPage,
        what: &str,
    ) -> Result<GridLayout> {
        let paper = style.paper;
        match self.most_that_fit(style, per_page, least_side) {
            Some(count) if count == per_page => Ok(GridLayout { tiling: self.tiling(style, count), surround: self }),
            Some(count) => {
                Err(Error::new(format!("{per_page} {kind} {what} to a {paper} page would be too small to read"))
                    .help(format!("{count} to a page would fit; or use larger paper"))
                    .blame("per_page"))
            }
            None => Err(page_too_small(style, kind)),
        }
    }
}

pub(super) fn page_too_small(style: &Style, kind: Kind) -> Error {
    let roomy = match style.paper.width {
        ..400.0 if GridPen::least_side(style, kind) < 330.0 => "a5",
        ..590.0 => "a4",
        _ => "a3",
    };
    Error::new(format!("a {} page is too small for a {kind} grid", style.paper))
        .help(format!("use larger paper, such as {roomy}"))
        .blame("page.size")
}

pub(super) struct GridLayout {
    pub surround: GridSurround,
    pub tiling: Tiling,
}

pub(super) struct GridPage<'a> {
    pub layout: Arc<GridLayout>,
    pub tiles: Vec<Tile<'a>>,
}

impl Page for GridPage<'_> {
    fn draw(&self, sheet: &mut Sheet) -> Result<()> {
        let GridLayout { surround, tiling } = &*self.layout;
        let area = sheet.area;
        surround.heading.draw(sheet);
        if let Some(name_line) = &surround.name_line {
            name_line.draw(sheet, area.top + surround.heading.height());
        }
        surround.note.draw(sheet, Point::new(area.centre().x, area.top + surround.note_top()), Align::Centre);
        surround.draw_legend(sheet);
        let squares = tiling.squares(Point::new(area.left, area.top + surround.height_above()));
        for (tile, square) in self.tiles.iter().zip(squares) {
            tile.draw(sheet, square)?;
        }
        surround.footer.draw(sheet)
    }
}
