//! A grid's lines and shading.

use crate::frame::{Ink, Path, Point, Rect, Stamp, Stroke, path};
use crate::grid::{Geometry, HouseKind, Kind, Variant};

pub(super) const SHADE: Ink = Ink::Grey(0.12);

/// What all grids of the kind share, which for a jigsaw leaves out the regions.
pub(super) fn ruling(kind: Kind, side: f32, thin: f32, thick: f32) -> Stamp {
    let geometry = Geometry::of(kind);
    let n = kind.size.get();
    let (box_height, box_width) = kind.size.box_shape();
    let size = (side - thick) / kind.side() as f32;
    let square = |cell: usize, cells: usize| {
        let offset = |index: usize| thick / 2.0 + index as f32 * size;
        Rect::new(offset(cell % kind.side()), offset(cell / kind.side()), cells as f32 * size, cells as f32 * size)
    };

    let mut thin_lines = Vec::new();
    let mut thick_lines = Vec::new();
    for grid in &geometry.grids {
        let border = square(geometry.houses[grid.rows.start].cells[0], n);
        thick_lines.extend(path::rectangle(border));
        for index in 1..n {
            let (x, y) = (border.left + index as f32 * size, border.top + index as f32 * size);
            let across = path::line(Point::new(border.left, y), Point::new(border.right(), y));
            let down = path::line(Point::new(x, border.top), Point::new(x, border.bottom()));
            for (line, box_side) in [(across, box_height), (down, box_width)] {
                if index.is_multiple_of(box_side) && kind.variant != Variant::Jigsaw {
                    thick_lines.extend(line);
                } else {
                    thin_lines.extend(line);
                }
            }
        }
    }
    let shaded = geometry.houses.iter().filter(|house| matches!(house.kind, HouseKind::Diagonal | HouseKind::Window));
    let shading =
        Path::filled(shaded.flat_map(|house| &house.cells).flat_map(|&cell| path::rectangle(square(cell, 1))), SHADE);
    let mut paths = Vec::new();
    if !shading.segments.is_empty() {
        paths.push(shading);
    }
    paths.push(Path::stroked(thin_lines, Stroke::black(thin)));
    paths.push(Path::stroked(thick_lines, Stroke::black(thick)));
    Stamp { bounds: Rect::new(0.0, 0.0, side, side), paths }
}
