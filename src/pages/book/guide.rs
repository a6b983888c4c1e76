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
        let (style, labels, setter) = (&self.style, &self.style.labels, Typesetter::body(&self.style));
        let (mut column, surround) = (setter.column(), self.column_surround(labels.get("how_to_play"))?);
        setter.title(&mut column, labels.get("how_to_play"))?;
        setter.markdown(&mut column, labels.get("promise"))?;
        for &example in examples {
            let (kind, width, gap) = (example.puzzle.kind(), column.width, 1.5 * setter.size);
            if examples.len() > 1 {
                setter.heading(&mut column, &Rich::plain(&labels.kind(kind), Weight::Bold), 1.3)?;
            }
            setter.paragraph(
                &mut column,
                &Rich::plain(&labels.rules(kind, example.symbols), Weight::Regular),
                0.7 * setter.size,
            )?;
            let least = GridPen::least_side(style, kind);
            let size = TileSize::new(style, ((width - gap) / 2.0).min(0.7 * surround.room(style)).max(least));
            let pen = Arc::new(TilePen::new(style, kind, example.symbols, size, &[], 1)?);
            let tile = |label, is_answer| Tile {
                caption: Caption::Text(labels.get(label).to_owned()),
                ..Tile::new(example, is_answer, &pen)
            };
            let tiles = [tile("example", false), tile("its_answer", true)];
            let rows: Vec<Vec<Tile>> = if 2.0 * size.side + gap <= width + 0.1 {
                vec![tiles.into()]
            } else {
                tiles.map(|tile| vec![tile]).into()
            };
            for tiles in rows {
                column.holds_next = true;
                let row = Strip::new(size.above() + size.side, move |sheet, corner| {
                    let left = corner.x + (width + gap - tiles.len() as f32 * (size.side + gap)) / 2.0;
                    let square = |index: usize| {
                        Rect::new(
                            left + index as f32 * (size.side + gap),
                            corner.y + size.above(),
                            size.side,
                            size.side,
                        )
                    };
                    tiles.iter().enumerate().try_for_each(|(index, tile)| tile.draw(sheet, square(index)))
                });
                column.add(gap, row);
            }
        }
        Ok(surround.paginate(style, column, None))
    }

    pub(super) fn guide<'a>(&self, lessons: &'a [Lesson<'a>]) -> Result<Vec<Box<dyn Page + 'a>>> {
        let (style, setter) = (&self.style, Typesetter::body(&self.style));
        let (mut column, surround) = (setter.column(), self.column_surround(style.labels.get("guide"))?);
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
        let (style, setter, kind) = (&self.style, Typesetter::body(&self.style), lesson.position.kind());
        let (mut above, mut below, gap) = (Column::new(width), Column::new(width), setter.size);
        let level = lesson.level.map(|level| format!("  ·  {}", style.labels.level(level))).unwrap_or_default();
        setter.heading(&mut above, &Rich::plain(lesson.title, Weight::Bold).and(&level, Weight::Regular), 1.45)?;
        above.strips.iter_mut().take(1).for_each(|first| first.page_break = Break::Forced);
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
        below.strips.iter_mut().for_each(|line| line.page_break = Break::Avoided);
        let figure = Strip::new(side, move |sheet, corner| {
            let area = Rect::new(corner.x + (width - side) / 2.0, corner.y, side, side);
            diagram::draw(sheet, area, lesson.position, &lesson.board, &lesson.step)
        });
        above.add(gap, figure);
        above.append(below);
        Ok(above)
    }
}
