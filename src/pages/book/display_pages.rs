//! Single pages with a few words well placed: the title page, the copyright page, "belongs to" and openers.

use std::sync::Arc;

use super::BookDesign;
use crate::error::{Error, Result};
use crate::frame::{Ink, Item, Path, Point, Rect, Stroke, Weight, path};
use crate::grid::Kind;
use crate::pages::PrintedPuzzle;
use crate::pages::flow::Column;
use crate::pages::prose::Typesetter;
use crate::pages::sheet::{Align, Sheet};
use crate::pages::text::{Room, TextBlock};
use crate::pages::tile::pips;
use crate::pages::volume::{Page, page};

/// A point on the page's centre line, a share of the way down.
fn down(sheet: &Sheet, share: f32) -> Point {
    Point::new(sheet.area.centre().x, sheet.area.top + share * sheet.area.height)
}

/// A small 3×3 box with its diagonal filled in, between two rules.
fn ornament(sheet: &mut Sheet, centre: Point, side: f32) {
    let bounds = Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-side / 2.0);
    let stroke = Stroke::black(sheet.style.line_width(0.8));
    for index in 0..9 {
        let cell = Rect::new(
            bounds.left + (index % 3) as f32 * side / 3.0,
            bounds.top + (index / 3) as f32 * side / 3.0,
            side / 3.0,
            side / 3.0,
        );
        sheet.paint(Path {
            fill: (index % 4 == 0).then_some(Ink::BLACK),
            ..Path::stroked(path::rectangle(cell), stroke)
        });
    }
    let reach = (3.4 * side).min(sheet.area.width / 2.0);
    sheet.rule(centre.x - reach, centre.x - side, centre.y, 0.8);
    sheet.rule(centre.x + side, centre.x + reach, centre.y, 0.8);
}

impl BookDesign {
    fn display(&self, text: &str, weight: Weight, size: f32, lines: usize) -> Result<TextBlock> {
        let style = &self.style;
        let area = self.style.area();
        let size = style.type_size(size).min(0.3 * area.height / (1.3 * lines as f32));
        TextBlock::fit(style, text, Room { width: 0.9 * area.width, lines, weight, size })
    }

    pub(super) fn title_page(&self) -> Result<Box<dyn Page>> {
        let settings = &self.settings;
        let optional =
            |text: &Option<String>, weight, size| self.display(text.as_deref().unwrap_or_default(), weight, size, 3);
        let title = self.display(&settings.title, Weight::Bold, 44.0, 3)?;
        let subtitle = optional(&settings.subtitle, Weight::Italic, 19.0)?;
        let author = optional(&settings.author, Weight::Regular, 20.0)?;
        let publisher = optional(&settings.matter.publisher, Weight::Regular, 12.0)?;
        let gap = self.style.type_size(16.0);
        Ok(page(move |sheet| {
            let foot = down(sheet, 0.36);
            title.draw(sheet, Point::new(foot.x, foot.y - title.height()), Align::Centre);
            subtitle.draw(sheet, Point::new(foot.x, foot.y + 0.6 * gap), Align::Centre);
            let middle = Point::new(foot.x, down(sheet, 0.56).y.max(foot.y + subtitle.height() + 3.0 * gap));
            ornament(sheet, middle, 2.2 * gap);
            author.draw(sheet, Point::new(foot.x, middle.y + 3.2 * gap), Align::Centre);
            publisher.draw(sheet, Point::new(foot.x, sheet.area.bottom() - publisher.height()), Align::Centre);
            Ok(())
        }))
    }

    pub(super) fn copyright_page(&self, markdown: &str) -> Result<Box<dyn Page>> {
        let setter = Typesetter { size: self.style.type_size(10.0), ..Typesetter::body(&self.style) };
        let mut column: Column<'static> = setter.column();
        setter.markdown(&mut column, markdown)?;
        if column.height() > self.style.area().height {
            return Err(Error::new("the copyright text does not fit on one page").help("shorten it"));
        }
        Ok(page(move |sheet| column.draw(sheet, Point::new(sheet.area.left, sheet.area.bottom() - column.height()))))
    }

    pub(super) fn belongs_to_page(&self) -> Result<Box<dyn Page>> {
        let words = self.display(self.style.labels.get("belongs_to"), Weight::Italic, 22.0, 2)?;
        Ok(page(move |sheet| {
            let top = down(sheet, 0.33);
            let reach = 0.36 * sheet.area.width;
            let gap = words.size;
            let line = top.y + words.height() + 3.0 * gap;
            words.draw(sheet, top, Align::Centre);
            sheet.rule(top.x - reach, top.x + reach, line, 0.8);
            let frame = Rect::new(top.x - reach, top.y, 2.0 * reach, line - top.y)
                .inset(-(1.8 * gap).min(0.12 * sheet.area.width));
            for (inset, width) in [(0.0, 2.0), (4.5, 0.6)] {
                sheet.paint(Path::stroked(
                    path::rectangle(frame.inset(inset)),
                    Stroke::black(sheet.style.line_width(width)),
                ));
            }
            Ok(())
        }))
    }

    /// A chapter's name: its title, or else its level, or else its range of puzzles.
    pub(super) fn chapter_name(&self, index: usize, puzzles: &[PrintedPuzzle]) -> String {
        let level = sole_level(puzzles).map(|level| self.style.labels.level(level));
        self.chapters[index].title.clone().or(level).unwrap_or_else(|| self.range_name(puzzles))
    }

    pub(super) fn range_name(&self, puzzles: &[PrintedPuzzle]) -> String {
        match puzzles {
            [first, .., last] => self.style.labels.fill("puzzles", &[("first", &first.number), ("last", &last.number)]),
            _ => self.style.labels.fill("puzzle", &[("number", &puzzles.first().map_or(0, |only| only.number))]),
        }
    }

    /// What the name leaves unsaid: "Easy · Puzzles 1–50".
    pub(super) fn chapter_details(&self, index: usize, puzzles: &[PrintedPuzzle]) -> String {
        let name = self.chapter_name(index, puzzles);
        let mut details = Vec::new();
        if let Some(first) = puzzles.first()
            && first.puzzle.kind() != Kind::NINE
        {
            details.push(self.style.labels.kind(first.puzzle.kind()));
        }
        if let Some(level) = sole_level(puzzles) {
            details.push(self.style.labels.level(level));
        }
        details.push(self.range_name(puzzles));
        details.retain(|detail| *detail != name);
        details.join("  ·  ")
    }

    pub(super) fn section_opener(&self, index: usize, puzzles: &[PrintedPuzzle]) -> Result<Box<dyn Page>> {
        let level = sole_level(puzzles).and_then(|level| self.settings.levels.iter().position(|name| name == level));
        self.opener(&self.chapter_name(index, puzzles), &self.chapter_details(index, puzzles), level)
    }

    pub(super) fn opener(&self, title: &str, details: &str, level: Option<usize>) -> Result<Box<dyn Page>> {
        let title = self.display(title, Weight::Bold, 36.0, 3)?;
        let details = self.display(details, Weight::Regular, 15.0, 2)?;
        let gap = self.style.type_size(16.0);
        let pips = level.map(|level| Arc::new(pips(&self.style, 1.4 * gap, level + 1, self.settings.levels.len())));
        Ok(page(move |sheet| {
            let middle = down(sheet, 0.44);
            title.draw(sheet, Point::new(middle.x, middle.y - 2.0 * gap - title.height()), Align::Centre);
            ornament(sheet, middle, 1.5 * gap);
            details.draw(sheet, Point::new(middle.x, middle.y + 2.0 * gap), Align::Centre);
            let baseline = middle.y + 3.8 * gap + details.height();
            if let Some(pips) = &pips {
                let end = Point::new(middle.x + pips.bounds.width / 2.0, baseline);
                sheet.items.push(Item::Stamp(end, pips.clone()));
            }
            Ok(())
        }))
    }
}

fn sole_level<'a>(puzzles: &[PrintedPuzzle<'a>]) -> Option<&'a str> {
    let level = puzzles.first()?.level;
    puzzles.iter().all(|printed| printed.level == level).then_some(level)
}
