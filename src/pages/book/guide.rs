//! The rules with an example, and the strategy guide.

use std::sync::Arc;

use super::BookDesign;
use crate::error::{Error, Result};
use crate::frame::{Rect, Weight};
use crate::grid::Puzzle;
use crate::logic::{Board, Step};
use crate::pages::flow::{Break, Column, Strip};
use crate::pages::grid_art::GridPen;
use crate::pages::prose::{Rich, Typesetter};
use crate::pages::tile::{Caption, Tile, TilePen};
use crate::pages::tiling::TileSize;
use crate::pages::volume::Page;
use crate::pages::{PrintedPuzzle, diagram};

const HOW_TO_READ: &str = "\
Every puzzle in this book can be finished by reasoning alone, and these pages show all the reasoning that it takes, \
easiest first. You never need to guess.

### Words

A **house** is a row, a column or a box. Rows are numbered from the top, columns from the left, and boxes in reading \
order. **r3c5** is the cell in row 3 and column 5. A cell **sees** another when they share a house, so they cannot hold \
the same digit.

A cell's **candidates** are the digits that it could still hold. For the harder techniques, pencil them in small. Those \
techniques do not place a digit: they rule candidates out, until an easier one can.

### The diagrams

- Shading shows where to look.
- Rings mark the pattern.
- A candidate in a struck-through square is ruled out.
- A solid line joins two candidates of which at least one is true. A dashed line joins two that cannot both be.

None of the examples comes from a puzzle in this book.";

/// One technique's entry.
pub(crate) struct Lesson<'a> {
    pub title: &'a str,
    pub level: Option<&'a str>,
    pub explanation: &'a str,
    pub position: &'a Puzzle,
    pub board: Board<'a>,
    pub step: Step,
}

impl BookDesign {
    /// `examples` has a solved puzzle of each kind in the book.
    pub(super) fn rules<'a>(&self, examples: &[PrintedPuzzle<'a>]) -> Result<Vec<Box<dyn Page + 'a>>> {
        let style = &self.style;
        let labels = &self.style.labels;
        let setter = Typesetter::body(&self.style);
        let mut column = setter.column();
        let surround = self.column_surround(labels.get("how_to_play"))?;
        setter.title(&mut column, labels.get("how_to_play"))?;
        setter.markdown(&mut column, labels.get("promise"))?;
        for &example in examples {
            let kind = example.puzzle.kind();
            if examples.len() > 1 {
                setter.heading(&mut column, &Rich::plain(&labels.kind(kind), Weight::Bold), 1.3)?;
            }
            let rules = Rich::plain(&labels.rules(kind, example.symbols), Weight::Regular);
            setter.paragraph(&mut column, &rules, 0.7 * setter.size)?;
            self.add_example(&mut column, example, surround.room(style), 1.5 * setter.size)?;
        }
        Ok(surround.paginate(style, column, None))
    }

    /// A puzzle beside its answer, or above it in a narrow column. `room` is the height of a page's text.
    fn add_example<'a>(&self, column: &mut Column<'a>, example: PrintedPuzzle<'a>, room: f32, gap: f32) -> Result<()> {
        let style = &self.style;
        let kind = example.puzzle.kind();
        let width = column.width;
        let side = ((width - gap) / 2.0).min(0.7 * room).max(GridPen::least_side(style, kind));
        let size = TileSize::new(style, side);
        let pen = Arc::new(TilePen::new(style, kind, example.symbols, size, &[], 1)?);
        let tile = |label, is_answer| Tile {
            caption: Caption::Text(style.labels.get(label).to_owned()),
            ..Tile::new(example, is_answer, &pen)
        };
        let puzzle = tile("example", false);
        let answer = tile("its_answer", true);
        let share_a_row = 2.0 * side + gap <= width + 0.1;
        let rows = if share_a_row { vec![vec![puzzle, answer]] } else { vec![vec![puzzle], vec![answer]] };
        for tiles in rows {
            column.holds_next = true;
            let row = Strip::new(size.above() + side, move |sheet, corner| {
                let left = corner.x + (width + gap - tiles.len() as f32 * (side + gap)) / 2.0;
                let top = corner.y + size.above();
                for (index, tile) in tiles.iter().enumerate() {
                    tile.draw(sheet, Rect::new(left + index as f32 * (side + gap), top, side, side))?;
                }
                Ok(())
            });
            column.add(gap, row);
        }
        Ok(())
    }

    pub(super) fn guide<'a>(&self, lessons: &'a [Lesson<'a>]) -> Result<Vec<Box<dyn Page + 'a>>> {
        let style = &self.style;
        let setter = Typesetter::body(&self.style);
        let mut column = setter.column();
        let surround = self.column_surround(style.labels.get("guide"))?;
        setter.title(&mut column, style.labels.get("guide"))?;
        let has_marks = lessons.iter().any(|lesson| !lesson.step.technique.is_single());
        let is_relevant = |line: &&str| has_marks || !line.contains("candidate");
        setter.markdown(&mut column, &HOW_TO_READ.lines().filter(is_relevant).collect::<Vec<_>>().join("\n"))?;
        for lesson in lessons {
            column.append(self.lesson(lesson, column.width, surround.room(style))?);
        }
        Ok(surround.paginate(style, column, None))
    }

    /// An entry starts a page, and its diagram takes whatever room the text leaves.
    fn lesson<'a>(&self, lesson: &'a Lesson<'a>, width: f32, room: f32) -> Result<Column<'a>> {
        let style = &self.style;
        let setter = Typesetter::body(&self.style);
        let kind = lesson.position.kind();
        let mut above = Column::new(width);
        let mut below = Column::new(width);
        let gap = setter.size;
        let level = lesson.level.map(|level| format!("  ·  {}", style.labels.level(level))).unwrap_or_default();
        setter.heading(&mut above, &Rich::plain(lesson.title, Weight::Bold).and(&level, Weight::Regular), 1.45)?;
        if let Some(first) = above.strips.first_mut() {
            first.page_break = Break::Forced;
        }
        setter.markdown(&mut above, lesson.explanation)?;
        let worked =
            Rich::plain("Here: ", Weight::Bold).and(&lesson.step.text(&lesson.position.geometry), Weight::Regular);
        setter.paragraph(&mut below, &worked, 1.2 * gap)?;

        let least = if lesson.step.technique.is_single() {
            1.15 * GridPen::least_side(style, kind)
        } else {
            diagram::least_side(style, kind)
        };
        if least > width.min(room) {
            return Err(Error::new(format!("a {} page is too small for the guide's diagrams", style.paper))
                .help("use larger paper, or turn `guide` off"));
        }
        // If all three cannot share a page, the diagram takes the next along with its caption.
        let beside = |text: f32| (room - text - below.height() - 2.3 * gap).min(width);
        let side = if beside(above.height()) >= least { beside(above.height()) } else { beside(0.0).max(least) };
        for line in &mut below.strips {
            line.page_break = Break::Avoided;
        }
        let figure = Strip::new(side, move |sheet, corner| {
            let area = Rect::new(corner.x + (width - side) / 2.0, corner.y, side, side);
            diagram::draw(sheet, area, lesson.position, &lesson.board, &lesson.step)
        });
        above.add(gap, figure);
        above.append(below);
        Ok(above)
    }
}
