//! Positions for the techniques' tests, described by how they differ from an open 9×9.

use std::sync::LazyLock;

use super::finds::Finds;
use super::{Board, Technique};
use crate::grid::{Cage, Cell, Digit, Geometry, Kind, Layout, Puzzle, Variant};

pub(super) struct Position(Board<'static>);

fn cells(names: &str) -> Vec<Cell> {
    let index = |digit: u8| usize::from(digit - b'1');
    names.split(' ').map(|name| index(name.as_bytes()[1]) * 9 + index(name.as_bytes()[3])).collect()
}

fn digits(list: &str) -> Vec<Digit> {
    list.bytes().map(|digit| digit - b'0').collect()
}

impl Position {
    /// Every digit is a candidate in every cell.
    pub fn open() -> Self {
        static EMPTY: LazyLock<Puzzle> = LazyLock::new(|| Puzzle::empty(Geometry::of(Kind::NINE)));
        Self(Board::new(&EMPTY))
    }

    /// An open killer with just these cages.
    pub fn killer(cages: &[(u16, &str)]) -> Self {
        let cages = cages.iter().map(|&(sum, names)| Cage { sum, cells: cells(names) }).collect();
        let geometry =
            Geometry::laid_out(Kind { variant: Variant::Killer, ..Kind::NINE }, Layout { regions: None, cages });
        Self(Board::new(Box::leak(Box::new(Puzzle::empty(geometry)))))
    }

    /// A real grid, with the candidates that its digits leave.
    pub fn of(line: &str) -> Self {
        Self(Board::new(Box::leak(Box::new(crate::testing::nine(line)))))
    }

    /// Places the digits of `list` in the cells, one each.
    pub fn filled(mut self, names: &str, list: &str) -> Self {
        for candidate in cells(names).into_iter().zip(digits(list)) {
            self.0.place(candidate);
        }
        self
    }

    /// Leaves only the digits of `list` in each of the cells.
    pub fn holding(mut self, names: &str, list: &str) -> Self {
        for cell in cells(names) {
            for digit in (1..=9).filter(|digit| !digits(list).contains(digit)) {
                self.0.remove((cell, digit));
            }
        }
        self
    }

    /// Leaves the digits of `list` only these cells of a house such as "row 3".
    pub fn confining(mut self, list: &str, house: &str, names: &str) -> Self {
        let house = self.0.geometry.houses.iter().find(|candidate| candidate.to_string() == house).unwrap();
        for &cell in house.cells.iter().filter(|cell| !cells(names).contains(cell)) {
            for digit in digits(list) {
                self.0.remove((cell, digit));
            }
        }
        self
    }

    /// What the technique finds, as "r1c2=5" for a placement and "r1c2-57" for removals.
    pub fn finds(&self, technique: Technique) -> String {
        let mut finds = Finds::explained();
        technique.find(&self.0, &mut finds);
        let mut found = Vec::new();
        for (mark, candidates) in [('=', &finds.placements), ('-', &finds.removals)] {
            for cell in 0..81 {
                let list: String =
                    (1..=9).filter(|&d| candidates.contains(&(cell, d))).map(|d| d.to_string()).collect();
                if !list.is_empty() {
                    found.push(format!("{}{mark}{list}", self.0.geometry.cell_name(cell)));
                }
            }
        }
        found.join(" ")
    }
}
