//! Maps that give each cell the label of its region or cage.

use crate::grid::{Layout, Size, neighbours};

pub(super) fn labels(text: &str) -> Vec<char> {
    text.chars().filter(|mark| mark.is_alphanumeric()).collect()
}

/// The labels of regions that are written as JSON lists of their cells, from 0.
pub(super) fn of_cell_lists(text: &str) -> Option<Vec<char>> {
    let regions: Vec<Vec<usize>> = serde_json::from_str(text).ok()?;
    let size = Size::new(regions.len())?;
    let label_of = |cell: usize| regions.iter().position(|region| region.contains(&cell));
    (0..size.get().pow(2)).map(|cell| char::from_digit(label_of(cell)? as u32 + 1, 36)).collect()
}

/// Neighbours share a label all over a map, and nowhere in a solution. A puzzle has too many zeros to be one.
pub(super) fn is_map(labels: &[char]) -> bool {
    let side = labels.len().isqrt();
    if side * side != labels.len() || Size::new(side).is_none() {
        return false;
    }
    let has_like_neighbour = |&cell: &usize| neighbours(cell, side).any(|other| labels[other] == labels[cell]);
    // One cell too many is a mistyped map, which must be reported as one.
    let is_no_larger_than_a_region = |label| labels.iter().filter(|&other| other == label).count() <= side + 1;
    2 * (0..labels.len()).filter(has_like_neighbour).count() > labels.len()
        && labels.iter().all(|label| label.is_alphanumeric() && is_no_larger_than_a_region(label))
}

/// Some programs write the usual boxes as a map too.
pub(super) fn are_boxes(regions: &str, size: Size) -> bool {
    let (height, width) = size.box_shape();
    let side = size.get();
    let box_of = |cell: usize| (cell / side / height, cell % side / width);
    Layout::of_regions(regions.chars()) == Layout::of_regions((0..side * side).map(box_of))
}
