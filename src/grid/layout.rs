//! The regions or cages that belong to one puzzle, as they are stored.

use serde::{Deserialize, Serialize};

use super::{Cage, Cell, CellSet, Kind, Variant};
use crate::error::{Error, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout {
    /// One character for each cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
}

/// The cells that share an edge with this one, in a square grid.
pub(crate) fn neighbours(cell: Cell, side: usize) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell / side, cell % side);
    let steps = [
        (row > 0, cell.wrapping_sub(side)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < side, cell + 1),
        (row + 1 < side, cell + side),
    ];
    steps.into_iter().filter_map(|(exists, cell)| exists.then_some(cell))
}

pub(crate) fn is_connected(cells: &[Cell], side: usize) -> bool {
    let mut unreached: CellSet = cells.iter().copied().collect();
    let mut frontier = cells[..cells.len().min(1)].to_vec();
    while let Some(cell) = frontier.pop() {
        unreached.remove(cell);
        frontier.extend(neighbours(cell, side).filter(|&next| unreached.has(next)));
    }
    unreached.is_empty()
}

impl Layout {
    /// Regions from a label for each cell, renamed in the order that they are met.
    pub fn of_regions<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Self {
        let mut met = Vec::new();
        let name = |label: T| {
            let index = met.iter().position(|other| *other == label).unwrap_or(met.len());
            if index == met.len() {
                met.push(label);
            }
            char::from_digit(index as u32 + 1, 36).unwrap_or('?')
        };
        Self { regions: Some(labels.into_iter().map(name).collect()), cages: Vec::new() }
    }

    /// Each region's cells, in the order of the regions' first cells.
    pub(super) fn region_cells(&self) -> Option<Vec<Vec<Cell>>> {
        let mut regions: Vec<(char, Vec<Cell>)> = Vec::new();
        for (cell, label) in self.regions.as_ref()?.chars().enumerate() {
            match regions.iter_mut().find(|(other, _)| *other == label) {
                Some((_, cells)) => cells.push(cell),
                None => regions.push((label, vec![cell])),
            }
        }
        Some(regions.into_iter().map(|(_, cells)| cells).collect())
    }

    pub(super) fn check(&self, kind: Kind) -> Result<()> {
        for (variant, key, is_there) in
            [(Variant::Jigsaw, "regions", self.regions.is_some()), (Variant::Killer, "cages", !self.cages.is_empty())]
        {
            if is_there && kind.variant != variant {
                return Err(Error::new(format!("{key} are not supported on a {kind} grid"))
                    .help(format!("only {variant} has them")));
            } else if !is_there && kind.variant == variant {
                return Err(Error::new(format!("the {variant} puzzle has no {key}"))
                    .help("use a format that holds them: a record, CSV, ipuz or a Solo game ID"));
            }
        }
        let n = kind.size.get();
        let area = n * n;
        let is_whole = |regions: Vec<Vec<Cell>>| regions.iter().all(|cells| cells.len() == n && is_connected(cells, n));
        if let Some(labels) = &self.regions
            && (labels.chars().count() != area || !self.region_cells().is_some_and(is_whole))
        {
            return Err(Error::new(format!("the regions are not {n} connected groups of {n} cells"))
                .help("give one character for each cell"));
        }
        let mut taken = CellSet::NONE;
        for (cage, number) in self.cages.iter().zip(1..) {
            let mut take = |&cell: &Cell| {
                let is_free = cell < area && !taken.has(cell);
                if is_free {
                    taken.insert(cell);
                }
                is_free
            };
            if !(1..=n).contains(&cage.cells.len())
                || !cage.cells.iter().all(&mut take)
                || !is_connected(&cage.cells, n)
            {
                return Err(Error::new(format!("cage {number} is not 1 to {n} connected cells of its own")).help(
                    format!("cells are counted row by row, from 0 to {}, and each is in one cage at most", area - 1),
                ));
            }
        }
        Ok(())
    }
}
