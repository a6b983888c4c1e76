//! Two lines with two places each for a digit, where one place of each shares a house.

use crate::grid::{Cell, Digit, Geometry, HouseKind, symbol_of};
use crate::logic::Board;
use crate::logic::finds::{Finds, Reason};

/// `joint` says, from the two lines' kinds, which kind of house must join them.
pub(in crate::logic) fn find(
    board: &Board,
    finds: &mut Finds,
    joint: impl Fn(HouseKind, HouseKind) -> Option<HouseKind>,
) {
    let geometry = board.geometry;
    let mut links: Vec<(usize, [Cell; 2])> = Vec::new();
    for grid in &geometry.grids {
        for digit in geometry.digits().digits() {
            links.clear();
            let lines = grid.rows.clone().chain(grid.columns.clone());
            links.extend(lines.filter_map(|line| Some((line, board.strong_link(line, digit)?))));
            for (index, &(first, [a, b])) in links.iter().enumerate() {
                for &(second, [c, d]) in &links[index + 1..] {
                    let Some(kind) = joint(geometry.houses[first].kind, geometry.houses[second].kind) else { continue };
                    if [c, d].contains(&a) || [c, d].contains(&b) {
                        continue;
                    }
                    for chain in [[a, b, c, d], [b, a, c, d], [a, b, d, c], [b, a, d, c]] {
                        let Some(joint) = shared_house(geometry, kind, chain[1], chain[2]) else { continue };
                        let removals = board.seen_by_all(digit, [chain[0], chain[3]]);
                        finds.remove(removals, || reason(board, digit, [first, joint, second], chain));
                    }
                }
            }
        }
    }
}

fn shared_house(geometry: &Geometry, kind: HouseKind, cell: Cell, other: Cell) -> Option<usize> {
    let mut houses = geometry.seats(cell).iter().map(|seat| seat.house);
    houses.find(|&house| geometry.houses[house].kind == kind && geometry.houses[house].set.has(other))
}

fn reason(board: &Board, digit: Digit, houses: [usize; 3], chain: [Cell; 4]) -> Reason {
    let [first, joint, second] = houses.map(|house| &board.geometry.houses[house]);
    let [a, b, c, d] = chain.map(|cell| board.geometry.cell_name(cell));
    let symbol = symbol_of(digit);
    let text = format!(
        "In {first}, {symbol} is in {a} or {b}, and in {second} it is in {c} or {d}. \
         {b} and {c} share {joint}, so {a} or {d} must be {symbol}."
    );
    Reason::chain(text, chain.map(|cell| (cell, digit))).in_houses([houses[0], houses[2]])
}
