//! The one form that a puzzle shares with its twins and with nothing else.
//!
//! Houses, cages and digits are coloured by what they hold until the colours stop splitting. If some lines still look
//! alike, each in turn is singled out and the colouring goes on. Once all differ, their colours order the cells, and
//! the least description in such an order is the form. It names each cell's houses, cage and digit, so equal forms
//! prove a rearrangement that keeps the rules, whatever the variant.

use md5::{Digest, Md5};
use rustc_hash::FxHashMap;

use crate::grid::{HouseKind, Puzzle, Variant};
use crate::random::{combine, hash_bytes, scramble};

pub(super) type Form = [u8; 16];

struct Search {
    /// What each node is, and what must stay true of it: a cage's sum, or a killer's digit.
    natures: Vec<u64>,
    lines: Vec<usize>,
    /// Each cell's nodes.
    cells: Vec<Vec<usize>>,
    path: Vec<usize>,
    /// The choices that first led to each coloured description.
    visited: FxHashMap<u64, Vec<usize>>,
    least: Option<Form>,
}

pub(super) fn form(puzzle: &Puzzle) -> Form {
    let form_of = |reversed| Search::new(puzzle, reversed).run();
    // A killer's digits cannot be renamed freely, but all of them can be turned end for end.
    if puzzle.kind().variant == Variant::Killer { form_of(false).min(form_of(true)) } else { form_of(false) }
}

fn variety(colours: &[u64]) -> usize {
    let mut sorted = colours.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    sorted.len()
}

impl Search {
    fn new(puzzle: &Puzzle, reversed: bool) -> Self {
        let geometry = &*puzzle.geometry;
        let is_killer = puzzle.kind().variant == Variant::Killer;
        // Transposing turns rows into columns.
        let nature = |kind| if kind == HouseKind::Column { HouseKind::Row } else { kind } as u64;
        let mut natures: Vec<u64> = geometry.houses.iter().map(|house| nature(house.kind)).collect();
        let value = |sum: u64, count: usize| {
            if reversed { (count as u64 * (geometry.size() as u64 + 1)).wrapping_sub(sum) } else { sum }
        };
        let first_digit = natures.len();
        natures.extend((1..=geometry.size() as u64).map(|digit| 8 + if is_killer { value(digit, 1) } else { 0 }));

        let mut cells: Vec<Vec<usize>> =
            (0..geometry.area()).map(|cell| geometry.seats(cell).iter().map(|seat| seat.house).collect()).collect();
        for (nodes, &digit) in cells.iter_mut().zip(&puzzle.digits).filter(|&(_, &digit)| digit != 0) {
            nodes.push(first_digit + usize::from(digit) - 1);
        }
        for cage in geometry.cages() {
            for &cell in &cage.cells {
                cells[cell].push(natures.len());
            }
            natures.push(value(cage.sum.into(), cage.cells.len()).wrapping_add(1 << 20));
        }
        cells.retain(|nodes| !nodes.is_empty());
        let lines = (0..first_digit).filter(|&house| geometry.houses[house].is_line()).collect();
        Self { natures, lines, cells, path: Vec::new(), visited: FxHashMap::default(), least: None }
    }

    fn run(mut self) -> Form {
        self.explore(self.natures.iter().map(|&nature| scramble(nature)).collect());
        self.least.unwrap_or_default()
    }

    /// Sums forget the order of the nodes, and with it the disguise.
    fn colour_of(nodes: &[usize], colours: &[u64]) -> u64 {
        scramble(nodes.iter().fold(0, |sum: u64, &node| sum.wrapping_add(colours[node])))
    }

    fn refine(&self, mut colours: Vec<u64>) -> Vec<u64> {
        loop {
            let mut next = colours.clone();
            for nodes in &self.cells {
                let colour = Self::colour_of(nodes, &colours);
                for &node in nodes {
                    next[node] = next[node].wrapping_add(colour);
                }
            }
            for colour in &mut next {
                *colour = scramble(*colour);
            }
            if variety(&next) <= variety(&colours) {
                return next;
            }
            colours = next;
        }
    }

    /// Gives the depth to go back to, when the rest of a branch can only mirror one already searched.
    fn explore(&mut self, colours: Vec<u64>) -> Option<usize> {
        let colours = self.refine(colours);
        let alike =
            |colour: u64| self.lines.iter().copied().filter(|&line| colours[line] == colour).collect::<Vec<_>>();
        let count_of = |colour: u64| self.lines.iter().filter(|&&line| colours[line] == colour).count();
        let counted = self.lines.iter().map(|&line| (count_of(colours[line]), colours[line]));
        let Some((_, tied)) = counted.filter(|&(count, _)| count > 1).min() else { return self.describe(&colours) };
        for line in alike(tied) {
            let mut singled_out = colours.clone();
            singled_out[line] = combine(tied, self.path.len() as u64);
            self.path.push(line);
            let back_to = self.explore(singled_out);
            self.path.pop();
            if back_to.is_some_and(|depth| depth < self.path.len()) {
                return back_to;
            }
        }
        None
    }

    fn describe(&mut self, colours: &[u64]) -> Option<usize> {
        let mut cells = self.cells.clone();
        cells.sort_by_cached_key(|nodes| Self::colour_of(nodes, colours));
        let mut names = vec![0_u8; colours.len()];
        let mut named = 0;
        let mut bytes = Vec::new();
        for nodes in &mut cells {
            nodes.sort_by_key(|&node| colours[node]);
            for &node in &*nodes {
                if names[node] == 0 {
                    named += 1;
                    names[node] = named;
                    bytes.extend(self.natures[node].to_le_bytes());
                }
                bytes.push(names[node]);
            }
            bytes.push(0);
        }

        let key = self
            .lines
            .iter()
            .fold(hash_bytes(&bytes), |sum, &line| sum.wrapping_add(combine(colours[line], names[line].into())));
        if let Some(earlier) = self.visited.get(&key) {
            return Some(earlier.iter().zip(&self.path).take_while(|(a, b)| a == b).count());
        }
        self.visited.insert(key, self.path.clone());
        let form = Md5::digest(&bytes).into();
        self.least = Some(self.least.map_or(form, |least| least.min(form)));
        None
    }
}
