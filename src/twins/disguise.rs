//! Making a twin.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::grid::{Cage, Cell, Digit, Geometry, House, HouseKind, Kind, Layout, Puzzle, Symmetry, Variant};
use crate::random::Rng;

/// A rearrangement of the cells and a renaming of the digits that keep a grid's rules.
pub(crate) struct Disguise {
    /// Where each cell's digit comes from.
    sources: Vec<Cell>,
    labels: Vec<Digit>,
}

impl Disguise {
    /// A random one, under which clues that have the symmetry keep it.
    pub fn random(kind: Kind, symmetry: Symmetry, rng: &mut Rng) -> Self {
        use Symmetry::*;
        let n = kind.side();
        let (height, width) = kind.size.box_shape();
        let variant = kind.variant;
        let flipped = |lines: &[usize], flips: bool| {
            lines.iter().map(|&line| if flips { n - 1 - line } else { line }).collect::<Vec<_>>()
        };
        let in_order: Vec<usize> = (0..n).collect();
        let is_square = height == width || variant == Variant::Jigsaw;
        // These symmetries turn rows into columns, so both must move alike. With oblong boxes, few moves suit both.
        let are_tied = matches!(symmetry, Rotate90 | Diagonal | Dihedral) || variant == Variant::X;
        let (rows, columns) = match variant {
            Variant::Classic if !are_tied => (
                shuffled_lines(n, height, !matches!(symmetry, None | Mirror), rng),
                shuffled_lines(n, width, !matches!(symmetry, None | Flip), rng),
            ),
            _ => {
                let rows = match variant {
                    Variant::Classic | Variant::X if is_square => {
                        shuffled_lines(n, height, symmetry != Diagonal || variant == Variant::X, rng)
                    }
                    _ => flipped(&in_order, rng.random()),
                };
                let columns = flipped(&rows, symmetry != Diagonal && rng.random());
                (rows, columns)
            }
        };
        let transposed = is_square && !matches!(symmetry, Mirror | Flip) && rng.random();
        let source = |cell: Cell| {
            let (row, column) = (rows[cell / n], columns[cell % n]);
            if transposed { column * n + row } else { row * n + column }
        };
        let mut labels: Vec<Digit> = (0..=kind.size.get() as Digit).collect();
        match variant {
            Variant::Killer if rng.random() => labels[1..].reverse(),
            Variant::Killer => {}
            _ => labels[1..].shuffle(rng),
        }
        Self { sources: (0..n * n).map(source).collect(), labels }
    }

    /// The renaming under which one row of the solution reads 1, 2, 3… It takes a row with as few clues as any.
    pub fn spelling(puzzle: &Puzzle, solution: &[Digit], rng: &mut Rng) -> Self {
        let mut rows: Vec<&House> =
            puzzle.geometry.houses.iter().filter(|house| house.kind == HouseKind::Row).collect();
        rows.shuffle(rng);
        rows.sort_by_key(|row| row.cells.iter().filter(|&&cell| puzzle.digits[cell] != 0).count());
        let mut labels = vec![0; rows[0].cells.len() + 1];
        for (&cell, label) in rows[0].cells.iter().zip(1..) {
            labels[usize::from(solution[cell])] = label;
        }
        Self { sources: (0..solution.len()).collect(), labels }
    }

    pub fn digits(&self, digits: &[Digit]) -> Vec<Digit> {
        self.sources.iter().map(|&source| self.labels[usize::from(digits[source])]).collect()
    }

    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let geometry = &*puzzle.geometry;
        let mut layout = match geometry.layout.regions {
            Some(_) => Layout::of_regions(self.sources.iter().map(|&source| geometry.box_of(source))),
            None => Layout::default(),
        };
        for cage in geometry.cages() {
            let cells: Vec<Cell> =
                (0..self.sources.len()).filter(|&cell| cage.cells.contains(&self.sources[cell])).collect();
            let sum =
                if self.labels[1] == 1 { cage.sum } else { (cells.len() * (geometry.size() + 1)) as u16 - cage.sum };
            layout.cages.push(Cage { sum, cells });
        }
        Puzzle { geometry: Geometry::laid_out(geometry.kind, layout), digits: self.digits(&puzzle.digits) }
    }
}

/// An order of `n` lines that keeps each `bundle` of them together, and if `mirrored`, opposite lines opposite.
fn shuffled_lines(n: usize, bundle: usize, mirrored: bool, rng: &mut Rng) -> Vec<usize> {
    let mut lines = Vec::new();
    for (place, source) in shuffled(n / bundle, mirrored, rng).into_iter().enumerate() {
        let is_middle = 2 * place + 1 == n / bundle;
        lines.extend(shuffled(bundle, mirrored && is_middle, rng).into_iter().map(|line| source * bundle + line));
    }
    if mirrored {
        for place in 0..n / 2 {
            lines[n - 1 - place] = n - 1 - lines[place];
        }
    }
    lines
}

fn shuffled(count: usize, mirrored: bool, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    if !mirrored {
        order.shuffle(rng);
        return order;
    }
    order[..count / 2].shuffle(rng);
    for place in 0..count / 2 {
        let source = if rng.random() { order[place] } else { count - 1 - order[place] };
        order[place] = source;
        order[count - 1 - place] = count - 1 - source;
    }
    order
}
