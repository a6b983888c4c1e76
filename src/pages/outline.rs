//! The line around a group of cells.

use crate::frame::{Point, Segment, path};
use crate::grid::Cell;

/// A corner of the grid or a step between corners, in cells, with y growing downwards.
#[derive(Clone, Copy, PartialEq)]
struct Offset {
    x: i32,
    y: i32,
}

impl Offset {
    fn plus(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }

    fn turned_right(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    fn turned_left(self) -> Self {
        Self { x: self.y, y: -self.x }
    }
}

/// One side of a cell, followed clockwise, so that the inside is on its right.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    start: Offset,
    heading: Offset,
}

/// The sides that no two of the cells share.
fn outer_edges(cells: &[Cell], side: usize) -> Vec<Edge> {
    let places: Vec<Offset> =
        cells.iter().map(|cell| Offset { x: (cell % side) as i32, y: (cell / side) as i32 }).collect();
    let mut edges = Vec::new();
    for &place in &places {
        let mut edge = Edge { start: place, heading: Offset { x: 1, y: 0 } };
        for _ in 0..4 {
            let neighbour = place.plus(edge.heading.turned_left());
            if !places.contains(&neighbour) {
                edges.push(edge);
            }
            edge = Edge { start: edge.start.plus(edge.heading), heading: edge.heading.turned_right() };
        }
    }
    edges
}

/// Closed paths around the cells, `inset` inside their edges. The grid's top left corner is at `origin`.
pub(super) fn outline(cells: &[Cell], side: usize, origin: Point, cell_size: f32, inset: f32) -> Vec<Segment> {
    let along = |start: f32, index: i32, inward: i32| start + index as f32 * cell_size + inward as f32 * inset;
    let mut edges = outer_edges(cells, side);
    let mut segments = Vec::new();
    while let Some(&first) = edges.first() {
        let mut corners = Vec::new();
        let mut edge = first;
        loop {
            let heading = edge.heading;
            let end = edge.start.plus(heading);
            // Where two cells touch only at a corner, turning right keeps to the same one.
            let turns = [heading.turned_right(), heading, heading.turned_left()];
            let find = |heading| edges.iter().position(|&other| other == Edge { start: end, heading });
            let Some(next) = turns.into_iter().find_map(find) else { break };
            edge = edges.remove(next);
            if edge.heading != heading {
                let inward = heading.turned_right().plus(edge.heading.turned_right());
                corners.push(Point::new(along(origin.x, end.x, inward.x), along(origin.y, end.y, inward.y)));
            }
            if edge == first {
                break;
            }
        }
        segments.extend(path::polygon(corners));
    }
    segments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ell_has_six_corners_and_a_ring_two_loops() {
        assert_eq!(outline(&[0, 3, 4], 3, Point::default(), 10.0, 1.0).len(), 7);
        assert_eq!(outline(&[0, 1, 2, 3, 5, 6, 7, 8], 3, Point::default(), 10.0, 1.0).len(), 10);
    }
}
