//! The surface that every kind of page draws on.

use super::paper::INCH;
use super::{Binding, Labels, Paper, Settings};
use crate::error::Result;
use crate::frame::{Fonts, Frame, Ink, Item, Line, Path, Point, Rect, Stroke, Weight, path};

/// The least type size of a large-print book.
pub(super) const LARGE_PRINT: f32 = 16.0;

/// What all the pages of a job have in common.
pub(crate) struct Style {
    pub fonts: Fonts,
    pub labels: Labels,
    pub paper: Paper,
    /// The least type size and line width, in points.
    pub smallest_type: f32,
    pub thinnest_line: f32,
    /// How much heavier than usual the lines of a grid are.
    pub line_weight: f32,
    /// Whether pages come in facing pairs, with odd ones on the right.
    pub is_bound: bool,
    margin: f32,
    inside_margin: f32,
}

impl Style {
    /// For loose sheets.
    pub fn new(settings: &Settings) -> Self {
        let is_large = settings.large_print;
        Self {
            fonts: settings.fonts.clone(),
            labels: settings.labels.clone(),
            paper: settings.paper,
            smallest_type: if is_large { LARGE_PRINT } else { 7.0 },
            thinnest_line: if is_large { 1.0 } else { 0.35 },
            line_weight: if is_large { 1.5 } else { 1.0 },
            is_bound: false,
            margin: settings.paper.margin(),
            inside_margin: settings.paper.margin(),
        }
    }

    /// For a book whose printer asks for this inside margin. Printers' figures are minimums, so ours stay clear of them.
    pub fn for_book(settings: &Settings, inside_margin: f32) -> Self {
        let profile = &settings.profile;
        let mut style = Self::new(settings);
        if profile.binding == Binding::Folded {
            style.paper = settings.paper.folded();
        }
        style.is_bound = profile.is_bound();
        style.margin = style.paper.margin().max(profile.margin + 0.04 * INCH);
        let lost_in_the_fold = if profile.binding == Binding::Glued { 0.125 * INCH } else { 0.0 };
        style.inside_margin = style.margin.max(inside_margin) + lost_in_the_fold;
        style.smallest_type = style.smallest_type.max(profile.smallest_type);
        style.thinnest_line = style.thinnest_line.max(profile.thinnest_line);
        style
    }

    /// Where ink may go on a right-hand page. A left-hand page mirrors it.
    pub fn area(&self) -> Rect {
        let Self { paper, margin, inside_margin, .. } = *self;
        Rect::new(inside_margin, margin, paper.width - inside_margin - margin, paper.height - 2.0 * margin)
    }

    /// A type size meant for A4, adjusted to this paper. Type shrinks more slowly than the page.
    pub fn type_size(&self, on_a4: f32) -> f32 {
        let scale = self.paper.width.min(self.paper.height) / Paper::A4.width;
        let size = on_a4 * if scale < 1.0 { scale.sqrt() } else { scale };
        // When the body grows to large print, headings must still stand out from it.
        size.max(self.smallest_type + 0.7 * (size - 12.0).max(0.0))
    }

    pub fn line_width(&self, wanted: f32) -> f32 {
        wanted.max(self.thinnest_line)
    }

    pub fn cap_height(&self, size: f32) -> f32 {
        self.fonts.cap_height(Weight::Bold) * size
    }

    pub fn shape(&self, text: &str, weight: Weight) -> Result<Line> {
        Ok(self.fonts.shape(text, weight)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of a thing's width that lies left of its anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

pub(super) struct Sheet<'a> {
    pub style: &'a Style,
    pub area: Rect,
    /// The page's position in its file, from 1.
    pub number: usize,
    /// For text and rules.
    pub ink: Ink,
    pub items: Vec<Item>,
}

impl<'a> Sheet<'a> {
    pub fn new(style: &'a Style, number: usize) -> Self {
        let mut sheet = Self { style, area: style.area(), number, ink: Ink::BLACK, items: Vec::new() };
        if sheet.is_left_hand() {
            sheet.area.left = style.margin;
        }
        sheet
    }

    pub fn is_left_hand(&self) -> bool {
        self.style.is_bound && self.number.is_multiple_of(2)
    }

    pub fn into_frame(self) -> Frame {
        Frame { width: self.style.paper.width, height: self.style.paper.height, items: self.items }
    }

    /// Writes a line with `anchor` on its baseline, and gives the area that it takes.
    pub fn write(&mut self, line: &Line, size: f32, anchor: Point, align: Align) -> Rect {
        let width = line.width() * size;
        let left = anchor.x - width * align.share();
        line.place(Point::new(left, anchor.y), size, self.ink, &mut self.items);
        Rect::new(left, anchor.y - 0.9 * size, width, 1.15 * size)
    }

    pub fn paint(&mut self, path: Path) {
        self.items.push(Item::Path(path));
    }

    /// A horizontal line.
    pub fn rule(&mut self, left: f32, right: f32, y: f32, width: f32) {
        let stroke = Stroke { ink: self.ink, ..Stroke::black(self.style.line_width(width)) };
        self.paint(Path::stroked(path::line(Point::new(left, y), Point::new(right, y)), stroke));
    }
}
