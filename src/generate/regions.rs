//! A jigsaw's regions: the boxes, with cells traded across their borders until none is left.

use rand::RngExt;

use crate::grid::{Geometry, Kind, Layout};
use crate::random::Rng;

/// Trades tried for each cell.
const TRADES: usize = 14;

/// Sets of cells in rows of `side + 1` bits. The spare column keeps the ends of rows apart.
#[derive(Clone, Copy)]
struct Bitboard {
    stride: usize,
}

impl Bitboard {
    fn grown(self, cells: u128) -> u128 {
        cells | cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
    }

    fn is_connected(self, cells: u128) -> bool {
        let mut reached = cells & cells.wrapping_neg();
        loop {
            let next = self.grown(reached) & cells;
            if next == reached {
                return reached == cells;
            }
            reached = next;
        }
    }

    /// Regions that are one cell wide throughout are hard to see, and seldom can be filled.
    fn has_a_block(self, cells: u128) -> bool {
        let pairs = cells & cells >> 1;
        pairs & pairs >> self.stride != 0
    }
}

fn one_of(cells: u128, rng: &mut Rng) -> u128 {
    let rest = (0..rng.random_range(0..cells.count_ones().max(1))).fold(cells, |rest, _| rest & (rest - 1));
    rest & rest.wrapping_neg()
}

/// None if a region is still the box that it began as.
pub(super) fn regions(kind: Kind, rng: &mut Rng) -> Option<Layout> {
    let n = kind.size.get();
    let plain = Geometry::of(kind);
    let board = Bitboard { stride: n + 1 };
    let bit = |cell: usize| 1_u128 << (cell + cell / n);
    let boxes: Vec<u128> =
        plain.houses[..n].iter().map(|house| house.cells.iter().map(|&cell| bit(cell)).sum()).collect();
    let mut regions = boxes.clone();
    let all = boxes.iter().sum::<u128>();
    for _ in 0..TRADES * n * n {
        let first = rng.random_range(0..n);
        let taken = one_of(board.grown(regions[first]) & all & !regions[first], rng);
        let second = regions.iter().position(|region| region & taken != 0)?;
        let given = one_of(board.grown(regions[second] & !taken) & regions[first], rng);
        let traded = [first, second].map(|index| regions[index] ^ taken ^ given);
        // On a 6×6, so few regions have a block that they would hardly mix.
        let is_sound = |region| (n == 6 || board.has_a_block(region)) && board.is_connected(region);
        if given != 0 && traded.into_iter().all(is_sound) {
            [regions[first], regions[second]] = traded;
        }
    }
    let is_line =
        |region: &u128| plain.houses[n..].iter().any(|line| line.cells.iter().all(|&cell| region & bit(cell) != 0));
    let is_mixed = regions.iter().all(|region| !boxes.contains(region) && !is_line(region));
    let region_of = |cell| regions.iter().position(|region| region & bit(cell) != 0);
    is_mixed.then(|| Layout::of_regions((0..n * n).map(region_of)))
}
