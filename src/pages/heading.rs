//! What stands above and below a page's contents.

use super::sheet::{Align, Sheet, Style};
use super::text::{Room, TextBlock};
use crate::error::Result;
use crate::frame::{Point, Weight};

/// A centred title with a smaller line beneath, over a rule.
pub(super) struct Heading {
    title: TextBlock,
    subtitle: TextBlock,
    /// A masthead's date, between two rules.
    dateline: Option<TextBlock>,
    /// Whether the two texts are a small running head instead.
    is_running: bool,
    gap: f32,
}

fn fit(style: &Style, text: &str, weight: Weight, size: f32) -> Result<TextBlock> {
    TextBlock::fit(style, text, Room { width: style.area().width, lines: 2, weight, size: style.type_size(size) })
}

impl Heading {
    pub fn new(style: &Style, title: &str, subtitle: &str) -> Result<Self> {
        let title = fit(style, title, Weight::Bold, 21.0)?;
        let subtitle = fit(style, subtitle, Weight::Regular, 11.5)?;
        Ok(Self { title, subtitle, dateline: None, is_running: false, gap: style.type_size(14.0) / 2.0 })
    }

    pub fn masthead(style: &Style, title: &str, subtitle: &str, date: &str) -> Result<Self> {
        let dateline = Some(fit(style, date, Weight::Bold, 12.0)?);
        Ok(Self { title: fit(style, title, Weight::Bold, 29.0)?, dateline, ..Self::new(style, "", subtitle)? })
    }

    /// The book's title on left-hand pages and the part's on right-hand ones; on loose sheets, both.
    pub fn running(style: &Style, book: &str, part: &str) -> Result<Self> {
        let width = style.area().width * if style.is_bound { 1.0 } else { 0.48 };
        let fit = |text| {
            TextBlock::fit(style, text, Room { width, lines: 2, weight: Weight::Italic, size: style.type_size(10.0) })
        };
        let part = if part.is_empty() && style.is_bound { book } else { part };
        Ok(Self { title: fit(book)?, subtitle: fit(part)?, is_running: true, ..Self::new(style, "", "")? })
    }

    fn title_height(&self) -> f32 {
        if self.is_running {
            return self.title.height().max(self.subtitle.height()) + 0.5 * self.gap;
        }
        self.title.height() + self.subtitle.height() + 1.3 * self.gap
    }

    pub fn height(&self) -> f32 {
        self.title_height() + self.dateline.as_ref().map_or(0.0, |date| date.height() + 1.4 * self.gap)
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let area = sheet.area;
        if self.is_running {
            if sheet.is_left_hand() || !sheet.style.is_bound {
                self.title.draw(sheet, Point::new(area.left, area.top), Align::Left);
            }
            if !sheet.is_left_hand() {
                self.subtitle.draw(sheet, Point::new(area.right(), area.top), Align::Right);
            }
            return sheet.rule(area.left, area.right(), area.top + self.height(), 0.5);
        }
        let at = |depth: f32| Point::new(area.centre().x, area.top + depth);
        self.title.draw(sheet, at(0.0), Align::Centre);
        self.subtitle.draw(sheet, at(self.title.height() + 0.3 * self.gap), Align::Centre);
        if let Some(date) = &self.dateline {
            sheet.rule(area.left, area.right(), area.top + self.title_height(), 2.5);
            date.draw(sheet, at(self.title_height() + 0.75 * self.gap), Align::Centre);
        }
        sheet.rule(area.left, area.right(), area.top + self.height(), 0.75);
    }
}

/// A short text on the left, and the page number.
pub(super) struct Footer {
    left: TextBlock,
    size: f32,
    pub is_numbered: bool,
}

impl Footer {
    pub fn new(style: &Style, left: &str) -> Result<Self> {
        let size = style.type_size(9.5);
        let room =
            Room { width: style.area().width / 2.0 - 2.5 * size, lines: 2, weight: Weight::Regular, size: 0.9 * size };
        Ok(Self { left: TextBlock::fit(style, left, room)?, size, is_numbered: true })
    }

    pub fn height(&self) -> f32 {
        self.left.height().max(1.2 * self.size)
    }

    pub fn used_height(&self) -> f32 {
        if self.is_numbered { self.height() } else { self.left.height() }
    }

    fn baseline(&self, sheet: &Sheet) -> f32 {
        sheet.area.bottom() - self.height() + 0.9 * self.size
    }

    pub fn draw(&self, sheet: &mut Sheet) -> Result<()> {
        let area = sheet.area;
        let baseline = self.baseline(sheet);
        self.left.draw_on_baseline(sheet, Point::new(area.left, baseline), Align::Left);
        if self.is_numbered {
            let number = sheet.style.shape(&sheet.number.to_string(), Weight::Regular)?;
            sheet.write(&number, self.size, Point::new(area.centre().x, baseline), Align::Centre);
        }
        Ok(())
    }

    /// Adds a few words on the right.
    pub fn draw_mark(&self, sheet: &mut Sheet, text: &str) -> Result<()> {
        let anchor = Point::new(sheet.area.right(), self.baseline(sheet));
        sheet.write(&sheet.style.shape(text, Weight::Bold)?, self.size, anchor, Align::Right);
        Ok(())
    }
}
