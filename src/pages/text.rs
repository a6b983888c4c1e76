//! Text that wraps, and then shrinks, to fit its space.

use std::ops::Range;

use super::breaker::{Breaker, Measuring};
use super::sheet::{Align, Sheet, Style};
use crate::error::{Error, Result};
use crate::frame::{Line, Point, Weight};
use crate::names;

const LEADING: f32 = 1.28;
/// Room above the first baseline and below the last, in ems, for accents and descenders.
const ASCENT: f32 = 0.94;
const DESCENT: f32 = 0.26;

/// The space that some text must fit.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub width: f32,
    pub lines: usize,
    pub weight: Weight,
    /// The size to use if the text fits at it.
    pub size: f32,
}

#[derive(Clone, Default)]
pub(super) struct TextBlock {
    lines: Vec<Line>,
    pub size: f32,
}

impl TextBlock {
    pub fn fit(style: &Style, text: &str, room: Room) -> Result<Self> {
        let text = text.trim().replace('\t', " ");
        if text.is_empty() {
            return Ok(Self::default());
        }
        // Shaping it whole first lets an error quote more than one word.
        for line in text.lines() {
            style.shape(line, room.weight)?;
        }
        let shape = |bytes: Range<usize>| style.shape(&text[bytes], room.weight);
        let measure = |bytes| Ok(shape(bytes)?.width());
        // A word is cut only when even the smallest type would not hold it.
        for cuts_words in [false, true] {
            let mut size = room.size.max(style.smallest_type);
            loop {
                let break_at = |width: f32| {
                    let breaker = Breaker {
                        text: &text,
                        width: width / size,
                        measure: &measure,
                        measuring: Measuring::WholeLines,
                        cuts_words,
                    };
                    breaker.lines_within(room.lines)
                };
                if let Some(lines) = even_lines(room.width, break_at)? {
                    let lines = lines.into_iter().map(shape).collect::<Result<_>>()?;
                    return Ok(Self { lines, size });
                }
                if size <= style.smallest_type {
                    break;
                }
                size = (size * 0.94).max(style.smallest_type);
            }
        }
        Err(Error::new(format!("\"{}\" is too long for its place on the page", names::shorten(&text)))
            .help("shorten it, or use larger paper or fewer puzzles a page"))
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() {
            0.0
        } else {
            self.size * (ASCENT + DESCENT + LEADING * (self.lines.len() - 1) as f32)
        }
    }

    /// Where the last line ends, on its baseline, when the block is drawn flush left from `corner`.
    pub fn end(&self, corner: Point) -> Point {
        let width = self.lines.last().map_or(0.0, Line::width) * self.size;
        Point::new(corner.x + width, corner.y + self.height() - DESCENT * self.size)
    }

    /// Draws the block below `anchor`.
    pub fn draw(&self, sheet: &mut Sheet, anchor: Point, align: Align) {
        self.draw_on_baseline(sheet, Point::new(anchor.x, anchor.y + ASCENT * self.size), align);
    }

    /// Draws the block with its first baseline through `anchor`.
    pub fn draw_on_baseline(&self, sheet: &mut Sheet, anchor: Point, align: Align) {
        for (index, line) in self.lines.iter().enumerate() {
            sheet.write(line, self.size, Point::new(anchor.x, anchor.y + LEADING * self.size * index as f32), align);
        }
    }
}

/// The lines that `break_at` gives for `width`, evened out by narrowing it for as long as that costs no line.
fn even_lines(
    width: f32,
    break_at: impl Fn(f32) -> Result<Option<Vec<Range<usize>>>>,
) -> Result<Option<Vec<Range<usize>>>> {
    let Some(mut lines) = break_at(width)? else { return Ok(None) };
    if lines.len() > 1 {
        for twentieths in (10..20).rev() {
            match break_at(width * twentieths as f32 / 20.0)? {
                Some(narrower) if narrower.len() == lines.len() => lines = narrower,
                _ => break,
            }
        }
    }
    Ok(Some(lines))
}
