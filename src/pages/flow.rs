//! Matter that runs from page to page: a column of strips, none of which is ever split.

use std::sync::Arc;

use super::heading::{Footer, Heading};
use super::sheet::{Sheet, Style};
use super::volume::{Page, page};
use crate::error::Result;
use crate::frame::Point;

type Painter<'a> = Box<dyn Fn(&mut Sheet, Point) -> Result<()> + Send + Sync + 'a>;

/// What may come between a strip and the one above it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Break {
    Allowed,
    Avoided,
    Forced,
}

pub(super) struct Strip<'a> {
    pub height: f32,
    /// Dropped at the top of a page.
    pub space_above: f32,
    pub page_break: Break,
    /// It is given the strip's top left corner.
    paint: Painter<'a>,
}

impl<'a> Strip<'a> {
    pub fn new(height: f32, paint: impl Fn(&mut Sheet, Point) -> Result<()> + Send + Sync + 'a) -> Self {
        Self { height, space_above: 0.0, page_break: Break::Allowed, paint: Box::new(paint) }
    }
}

pub(super) struct Column<'a> {
    pub width: f32,
    pub strips: Vec<Strip<'a>>,
    /// Whether the next strip must stay with the last, as text does with its heading.
    pub holds_next: bool,
}

impl<'a> Column<'a> {
    pub fn new(width: f32) -> Self {
        Self { width, strips: Vec::new(), holds_next: false }
    }

    pub fn add(&mut self, space_above: f32, mut strip: Strip<'a>) {
        if std::mem::take(&mut self.holds_next) && strip.page_break == Break::Allowed {
            strip.page_break = Break::Avoided;
        }
        self.strips.push(Strip { space_above, ..strip });
    }

    pub fn append(&mut self, other: Self) {
        self.strips.extend(other.strips);
    }

    pub fn height(&self) -> f32 {
        height_of(&self.strips)
    }

    pub fn draw(&self, sheet: &mut Sheet, corner: Point) -> Result<()> {
        draw(&self.strips, sheet, corner)
    }
}

fn height_of(strips: &[Strip]) -> f32 {
    let all: f32 = strips.iter().map(|strip| strip.space_above + strip.height).sum();
    all - strips.first().map_or(0.0, |first| first.space_above)
}

fn draw(strips: &[Strip], sheet: &mut Sheet, mut corner: Point) -> Result<()> {
    for (index, strip) in strips.iter().enumerate() {
        corner.y += if index == 0 { 0.0 } else { strip.space_above };
        (strip.paint)(sheet, corner)?;
        corner.y += strip.height;
    }
    Ok(())
}

/// What surrounds a column on each of its pages.
pub(super) struct ColumnSurround {
    /// Left off the first page, which has the part's own title.
    pub head: Option<Heading>,
    pub footer: Footer,
    pub gap: f32,
}

impl ColumnSurround {
    fn top(&self) -> f32 {
        self.head.as_ref().map_or(0.0, |head| head.height() + self.gap)
    }

    pub fn room(&self, style: &Style) -> f32 {
        style.area().height - self.top() - self.gap - self.footer.height()
    }

    /// Shares the column among pages. `repeated` heads every page but the first, as a table's headings do.
    pub fn paginate<'a>(
        self,
        style: &Style,
        column: Column<'a>,
        repeated: Option<Column<'a>>,
    ) -> Vec<Box<dyn Page + 'a>> {
        let width = column.width;
        let repeated_height = repeated.as_ref().map_or(0.0, Column::height);
        let room = self.room(style);
        let groups = pagefuls(column.strips, room, room - repeated_height);

        let shared = Arc::new((self, repeated));
        let pages = groups.into_iter().enumerate().map(|(index, strips)| {
            let shared = shared.clone();
            page(move |sheet| {
                let (surround, repeated) = &*shared;
                let mut corner = Point::new(sheet.area.centre().x - width / 2.0, sheet.area.top + surround.top());
                if index > 0 {
                    if let Some(head) = &surround.head {
                        head.draw(sheet);
                    }
                    if let Some(repeated) = repeated {
                        repeated.draw(sheet, corner)?;
                    }
                    corner.y += repeated_height;
                }
                draw(&strips, sheet, corner)?;
                surround.footer.draw(sheet)
            })
        });
        pages.collect()
    }
}

/// The strips of each page. There is always at least one page.
fn pagefuls(strips: Vec<Strip<'_>>, first_room: f32, later_room: f32) -> Vec<Vec<Strip<'_>>> {
    let mut pages = Vec::new();
    let mut current = Vec::new();
    for strip in strips {
        let room = if pages.is_empty() { first_room } else { later_room };
        let fits_under = |above: &[Strip]| height_of(above) + strip.space_above + strip.height <= room;
        let turns_page = strip.page_break == Break::Forced || !fits_under(&current);
        if turns_page && !current.is_empty() {
            let mut carried = Vec::new();
            // The strips that it clings to go with it, unless that empties this page or overfills the next.
            if strip.page_break == Break::Avoided
                && let Some(start) = current.iter().rposition(|above| above.page_break != Break::Avoided)
                && start > 0
                && fits_under(&current[start..])
            {
                carried = current.split_off(start);
            }
            pages.push(current);
            current = carried;
        }
        current.push(strip);
    }
    pages.push(current);
    pages
}
