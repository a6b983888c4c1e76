//! A worked example: a position with a step's pattern and its effect marked, in black and white.

use super::grid_art::GridPen;
use super::sheet::{Align, Sheet, Style};
use crate::error::Result;
use crate::frame::{Ink, Path, Point, Rect, Segment, Stroke, Weight, path};
use crate::grid::{CellSet, Kind, Puzzle, Symbols};
use crate::logic::{Board, Step};

fn label_size(style: &Style) -> f32 {
    style.type_size(9.0)
}

/// The room that the rows' and columns' names take.
fn label_room(style: &Style) -> f32 {
    1.6 * label_size(style)
}

pub(super) fn least_side(style: &Style, kind: Kind) -> f32 {
    GridPen::least_side_for_marks(style, kind) + label_room(style)
}

/// Draws the position within `area`, which is square.
pub(super) fn draw(sheet: &mut Sheet, area: Rect, position: &Puzzle, board: &Board, step: &Step) -> Result<()> {
    let style = sheet.style;
    let geometry = board.geometry;
    let deduction = &step.deduction;
    let margin = label_room(style);
    let square = Rect::new(area.left + margin, area.top + margin, area.width - margin, area.width - margin);
    let pen = GridPen::new(style, geometry.kind, &Symbols::Digits, square.width)?;

    let houses = deduction.reason.houses.iter().fold(CellSet::NONE, |cells, &house| cells | geometry.houses[house].set);
    let shaded =
        if houses.is_empty() { deduction.reason.pattern.iter().map(|&(cell, _)| cell).collect() } else { houses };
    pen.shade(sheet, square, shaded.iter());
    let digits = (0..geometry.area()).map(|cell| board.digit(cell)).collect();
    pen.draw(sheet, square, &position.with_digits(digits), None)?;
    draw_labels(sheet, &pen, square, geometry.side())?;

    // These are found without pencil marks, so they are shown without.
    if step.technique.is_single() || step.technique.is_for_cages() && !deduction.place.is_empty() {
        for &(cell, digit) in &deduction.place {
            // A cage's sum must still show.
            let radius = if geometry.cages().is_empty() { 0.42 } else { 0.3 };
            ring(sheet, pen.cell_area(square, cell).centre(), radius * pen.cell, 1.5);
            pen.draw_digit(sheet, pen.cell_area(square, cell), digit, Weight::Regular);
        }
    } else {
        draw_links(sheet, &pen, square, step);
        draw_candidates(sheet, &pen, square, board, step);
    }
    Ok(())
}

fn ring(sheet: &mut Sheet, centre: Point, radius: f32, width: f32) {
    let outline = Path::stroked(path::circle(centre, radius), Stroke::black(sheet.style.line_width(width)));
    sheet.paint(Path { fill: Some(Ink::WHITE), ..outline });
}

/// Names the rows and columns of a grid that is `side` cells across.
fn draw_labels(sheet: &mut Sheet, pen: &GridPen, square: Rect, side: usize) -> Result<()> {
    let style = sheet.style;
    let size = label_size(style);
    for index in 0..side {
        let on_diagonal = pen.cell_area(square, index * (side + 1)).centre();
        let row = style.shape(&format!("r{}", index + 1), Weight::Regular)?;
        let baseline = on_diagonal.y + style.cap_height(size) / 2.0;
        sheet.write(&row, size, Point::new(square.left - 0.45 * size, baseline), Align::Right);
        let column = style.shape(&format!("c{}", index + 1), Weight::Regular)?;
        sheet.write(&column, size, Point::new(on_diagonal.x, square.top - 0.5 * size), Align::Centre);
    }
    Ok(())
}

fn draw_links(sheet: &mut Sheet, pen: &GridPen, square: Rect, step: &Step) {
    for link in &step.deduction.reason.links {
        let [(from_cell, _), (to_cell, _)] = link.ends;
        // Within one cell, the rings alone show a link.
        if from_cell == to_cell {
            continue;
        }
        let stroke = if link.strong {
            Stroke::black(sheet.style.line_width(1.2))
        } else {
            Stroke { dash: Some((2.5, 2.0)), ..Stroke::black(sheet.style.line_width(0.8)) }
        };
        let [from, to] = link.ends.map(|candidate| pen.mark_area(square, candidate).centre());
        sheet.paint(Path::stroked(bowed(from, to, 0.3 * pen.cell, square.centre()), stroke));
    }
}

/// Rings the pattern's candidates, and strikes out those that the step removes.
fn draw_candidates(sheet: &mut Sheet, pen: &GridPen, square: Rect, board: &Board, step: &Step) {
    let style = sheet.style;
    let deduction = &step.deduction;
    let any_mark = pen.mark_area(square, (0, 1));
    let radius = 0.54 * any_mark.width.min(any_mark.height);
    for candidate in board.candidates_among(board.empty().iter(), board.geometry.digits()) {
        let area = pen.mark_area(square, candidate);
        let is_removed = deduction.remove.contains(&candidate);
        let is_in_pattern = deduction.reason.pattern.contains(&candidate) && !is_removed;
        if is_removed {
            let frame = Rect::new(area.centre().x, area.centre().y, 0.0, 0.0).inset(-0.82 * radius);
            let slash = path::line(Point::new(frame.left, frame.top), Point::new(frame.right(), frame.bottom()));
            sheet.paint(Path::filled(path::rectangle(frame), Ink::WHITE));
            sheet.paint(Path::stroked(
                path::rectangle(frame).into_iter().chain(slash),
                Stroke::black(style.line_width(0.75)),
            ));
        } else if is_in_pattern {
            ring(sheet, area.centre(), radius, 0.9);
        }
        pen.draw_mark(sheet, square, candidate, if is_in_pattern { Weight::Bold } else { Weight::Regular });
    }
}

/// A line that bends towards `middle`, so that it is not taken for a line of the grid.
fn bowed(from: Point, to: Point, depth: f32, middle: Point) -> [Segment; 2] {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let side = ((middle.y - from.y) * across - (middle.x - from.x) * down).signum();
    let bend = side * (depth / across.hypot(down)).min(0.2);
    let control = |share: f32| Point::new(from.x + share * across - bend * down, from.y + share * down + bend * across);
    [Segment::Move(from), Segment::Curve(control(0.15), control(0.85), to)]
}
