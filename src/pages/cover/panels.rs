//! The built-in design of the front, the spine and the back.

use super::{CoverDesign, fill};
use crate::error::{Error, Result};
use crate::frame::{Ink, Item, Path, Point, Rect, Stroke, Transform, Weight, path};
use crate::names::one_line;
use crate::pages::flow::Column;
use crate::pages::grid_art::GridPen;
use crate::pages::paper::INCH;
use crate::pages::prose::{Rich, Typesetter};
use crate::pages::sheet::{Align, Sheet, Style};
use crate::pages::text::{Room, TextBlock};
use crate::pages::{PrintedPuzzle, Settings};

pub(super) struct Panels<'a> {
    pub settings: &'a Settings,
    pub design: &'a CoverDesign,
    pub puzzles: &'a [PrintedPuzzle<'a>],
}

/// The length that the design's sizes are shares of.
fn unit(panel: Rect) -> f32 {
    panel.width.min(0.72 * panel.height)
}

fn text(style: &Style, text: &str, panel: Rect, weight: Weight, share: f32, lines: usize) -> Result<TextBlock> {
    TextBlock::fit(style, text, Room { width: 0.82 * panel.width, lines, weight, size: share * unit(panel) })
}

impl Panels<'_> {
    /// The title as large as suits its length, and the subtitle.
    fn titles(&self, style: &Style, panel: Rect) -> Result<(TextBlock, TextBlock)> {
        let mut title = text(style, &self.settings.title, panel, Weight::Bold, 0.17, 1);
        for (lines, least, most) in [(2, 0.12, 0.125), (3, 0.085, 0.09), (5, 0.05, 0.05)] {
            if !title.as_ref().is_ok_and(|title| title.size >= least * unit(panel)) {
                title = text(style, &self.settings.title, panel, Weight::Bold, most, lines);
            }
        }
        let subtitle = self.settings.subtitle.as_deref().unwrap_or_default();
        Ok((title?, text(style, subtitle, panel, Weight::Regular, 0.043, 2)?))
    }

    /// Writes the titles from `top`, and gives their foot.
    fn draw_titles(&self, sheet: &mut Sheet, panel: Rect, top: f32) -> Result<f32> {
        let (title, subtitle) = self.titles(sheet.style, panel)?;
        sheet.ink = self.design.colour.text();
        title.draw(sheet, Point::new(panel.centre().x, top), Align::Centre);
        let below = top + title.height() + 0.02 * unit(panel);
        subtitle.draw(sheet, Point::new(panel.centre().x, below), Align::Centre);
        Ok(below + subtitle.height())
    }

    fn author(&self, style: &Style, panel: Rect) -> Result<TextBlock> {
        text(style, self.settings.author.as_deref().unwrap_or_default(), panel, Weight::Bold, 0.046, 2)
    }

    /// "200 puzzles · Easy – Expert".
    fn tagline(&self, style: &Style) -> String {
        let mut levels =
            self.settings.levels.iter().filter(|level| self.puzzles.iter().any(|printed| printed.level == *level));
        let ends = [levels.next(), levels.next_back()].into_iter().flatten().map(|level| style.labels.level(level));
        let mut parts = Vec::new();
        if self.puzzles.len() > 1 {
            parts.push(style.labels.fill("puzzle_count", &[("count", &self.puzzles.len())]));
        }
        parts.push(ends.collect::<Vec<_>>().join(" – "));
        if self.settings.large_print {
            parts.push(style.labels.get("large_print").to_owned());
        }
        parts.retain(|part| !part.is_empty());
        parts.join("  ·  ")
    }

    pub fn front(&self, sheet: &mut Sheet, panel: Rect, with_bleed: Rect) -> Result<()> {
        let style = sheet.style;
        let colour = self.design.colour;
        let unit = unit(panel);
        let centre = panel.centre().x;
        fill(sheet, with_bleed, colour.ink());
        let top = self.draw_titles(sheet, panel, panel.top + (0.1 * unit).max(0.5 * INCH))? + 0.075 * unit;

        let author = self.author(style, panel)?;
        let tagline = text(style, &self.tagline(style), panel.inset(0.04 * unit), Weight::Bold, 0.04, 2)?;
        let author_top = panel.bottom() - (0.085 * unit).max(0.5 * INCH) - author.height();
        let band = Rect {
            top: author_top - tagline.height() - 0.095 * unit,
            height: tagline.height() + 0.05 * unit,
            ..with_bleed
        };
        let side = (band.top - 0.07 * unit - top).min(0.72 * panel.width);
        let middle = Point::new(centre, (top + band.top - 0.07 * unit) / 2.0);

        // The ground changes tone along a slope that runs behind the puzzle.
        let left = with_bleed.left;
        let right = with_bleed.right();
        let bottom = with_bleed.bottom();
        let slope = [(left, middle.y + 0.16 * unit), (right, middle.y - 0.1 * unit), (right, bottom), (left, bottom)];
        sheet.paint(Path::filled(path::polygon(slope.map(|(x, y)| Point::new(x, y))), colour.tone()));
        if let Some(&printed) = self.puzzles.first()
            && 0.9 * side >= GridPen::least_side(style, printed.puzzle.kind())
        {
            self.draw_card(sheet, printed, middle, side)?;
        }

        fill(sheet, band, colour.accent());
        sheet.ink = colour.text_on_accent();
        tagline.draw(sheet, Point::new(centre, band.top + 0.025 * unit), Align::Centre);
        sheet.ink = colour.text();
        author.draw(sheet, Point::new(centre, author_top), Align::Centre);
        Ok(())
    }

    /// A puzzle on a tilted card, over a second card.
    fn draw_card(&self, sheet: &mut Sheet, printed: PrintedPuzzle, centre: Point, side: f32) -> Result<()> {
        let colour = self.design.colour;
        let card = Rect::default().inset(-side / 2.0);
        let under = Item::Path(Path::filled(path::rectangle(card), colour.lighter(0.55)));
        sheet.items.push(Item::Group(Transform::new(centre, 4.0), vec![under]));

        let mut face = Sheet::new(sheet.style, 1);
        let square = card.inset(0.045 * side);
        let pen = GridPen::new(sheet.style, printed.puzzle.kind(), printed.symbols, square.width)?;
        fill(&mut face, card, Ink::WHITE);
        for cell in printed.puzzle.geometry.cells.iter().filter(|&cell| printed.puzzle.digits[cell] != 0) {
            fill(&mut face, pen.cell_area(square, cell), colour.lighter(0.84));
        }
        pen.draw(&mut face, square, printed.puzzle, None)?;
        sheet.items.push(Item::Group(Transform::new(centre, -3.5), face.items));
        Ok(())
    }

    /// The title and the author on a band, over the author's own picture.
    pub fn title_band(&self, sheet: &mut Sheet, panel: Rect, with_bleed: Rect) -> Result<()> {
        let (title, subtitle) = self.titles(sheet.style, panel)?;
        let author = self.author(sheet.style, panel)?;
        let gap = 0.04 * unit(panel);
        let top = panel.top + 0.1 * panel.height;
        let height = title.height() + subtitle.height() + author.height() + 3.5 * gap;
        fill(sheet, Rect { top, height, ..with_bleed }, self.design.colour.ink());
        let foot = self.draw_titles(sheet, panel, top + gap)?;
        author.draw(sheet, Point::new(panel.centre().x, foot + gap), Align::Centre);
        Ok(())
    }

    /// Writes the title and the author from top to bottom. False if there is no room for legible type.
    pub fn spine(&self, sheet: &mut Sheet, spine: Rect, clearance: f32) -> Result<bool> {
        const LEAST: f32 = 4.0;
        let style = sheet.style;
        let title = style.shape(&one_line(&self.settings.title), Weight::Bold)?;
        let author = style.shape(&one_line(self.settings.author.as_deref().unwrap_or_default()), Weight::Regular)?;
        let length = spine.height - 1.5 * INCH;
        // Accents above and descenders below take about 1.25 ems.
        let size =
            ((spine.width - 2.0 * clearance) / 1.25).min(length / (title.width() + author.width() + 3.0)).min(22.0);
        let least = if self.settings.large_print { style.smallest_type } else { LEAST };
        if size < least {
            return Ok(false);
        }
        let mut strip = Sheet { ink: self.design.colour.text(), ..Sheet::new(style, 1) };
        let baseline = style.cap_height(size) / 2.0;
        strip.write(&title, size, Point::new(-length / 2.0, baseline), Align::Left);
        strip.write(&author, size, Point::new(length / 2.0, baseline), Align::Right);
        sheet.items.push(Item::Group(Transform::new(spine.centre(), 90.0), strip.items));
        Ok(true)
    }

    fn back_text(&self, style: &Style, width: f32, size: f32) -> Result<BackText> {
        let setter = Typesetter { style, size, align: Align::Left };
        let large = Typesetter { size: 1.6 * size, ..setter };
        let mut head = Column::new(width);
        large.paragraph(&mut head, &Rich::plain(&self.settings.title, Weight::Bold), 0.0)?;
        setter.paragraph(&mut head, &Rich::plain(&self.tagline(style), Weight::Italic), 0.2 * size)?;
        let markdown = if self.design.blurb.is_empty() { style.labels.get("promise") } else { &self.design.blurb };
        let mut blurb = Column::new(width);
        setter.markdown(&mut blurb, markdown)?;
        Ok(BackText { head, blurb, size })
    }

    /// The back's text at the largest size that fits `area`.
    fn fit_back_text(&self, style: &Style, area: Rect, largest: f32) -> Result<BackText> {
        for step in 0..12 {
            let size = (largest * 0.93_f32.powi(step)).max(style.smallest_type);
            let text = self.back_text(style, area.width, size)?;
            if text.height() <= area.height {
                return Ok(text);
            }
        }
        Err(Error::new("the blurb does not fit on the back").help("shorten it"))
    }

    /// `panel` ends above the barcode. Over a picture, the text gets a ground of its own.
    pub fn back(&self, sheet: &mut Sheet, panel: Rect, is_over_picture: bool) -> Result<()> {
        let colour = self.design.colour;
        let area = panel.inset((0.13 * panel.width).max(0.6 * INCH));
        let text =
            self.fit_back_text(sheet.style, area, 0.033 * panel.width).map_err(|error| error.blame("cover.blurb"))?;
        let size = text.size;
        let top = area.top + 0.35 * (area.height - text.height());
        if is_over_picture {
            fill(sheet, Rect { top, height: text.height(), ..area }.inset(-1.5 * size), colour.ink());
        }
        sheet.ink = colour.text();
        text.head.draw(sheet, Point::new(area.left, top))?;
        let rule_y = top + text.head.height() + 1.4 * size;
        let rule = path::line(Point::new(area.left, rule_y), Point::new(area.left + 4.0 * size, rule_y));
        sheet.paint(Path::stroked(rule, Stroke { ink: colour.accent(), ..Stroke::black(0.25 * size) }));
        text.blurb.draw(sheet, Point::new(area.left, rule_y + 1.4 * size))
    }
}

/// The words on the back, set at one size.
struct BackText {
    /// The title and the tagline.
    head: Column<'static>,
    blurb: Column<'static>,
    size: f32,
}

impl BackText {
    fn height(&self) -> f32 {
        self.head.height() + self.blurb.height() + 3.0 * self.size
    }
}
