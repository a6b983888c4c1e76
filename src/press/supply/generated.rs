//! Puzzles from the generator.

use super::supplier::{Order, Supplier};
use crate::error::{Error, Result};
use crate::formats::record::{Entry, Rating, SectionKeys, Usage};
use crate::generate::{Batch, Drawn, Recipe};
use crate::names::counted;
use crate::random::{combine, hash_bytes};

/// Every puzzle is remembered, to keep out its twins, and this many fit in a gigabyte.
const MOST_LOOSE: usize = 3_000_000;

/// The random stream of a section. It comes from the keys and not the position, so moving sections changes nothing;
/// `repeat` counts the earlier sections with the same keys.
pub(crate) fn stream_of(seed: u64, keys: &SectionKeys, repeat: usize) -> u64 {
    let keys = serde_json::to_vec(keys).expect("plain structs always serialise");
    combine(combine(seed, hash_bytes(&keys)), repeat as u64)
}

/// Puzzles that belong to no book. They are those that a book's first section would get from the same seed.
pub(crate) fn loose_batch<'a>(recipe: &'a Recipe, keys: &SectionKeys, seed: u64, count: u64) -> Result<Batch<'a>> {
    if count > MOST_LOOSE as u64 {
        let most = counted(MOST_LOOSE, "puzzle");
        return Err(Error::new(format!("one run makes at most {most}")).help("lower the count"));
    }
    Ok(Batch { recipe, stream: stream_of(seed, keys, 0), first_attempt: 0, have: 0, count: count as usize })
}

/// Draws until `entries` holds `count`, going on from its last. After an error it keeps those that were found.
pub(super) fn add(
    supplier: &mut Supplier,
    order: &Order,
    recipe: &Recipe,
    count: usize,
    entries: &mut Vec<Entry>,
) -> Result<()> {
    let ladder = supplier.ladder;
    let graded = |Drawn { puzzle, solution, attempt }| {
        let rating = Rating::of(&puzzle, ladder);
        Entry { puzzle, solution, rating, usage: Usage { draw: Some(attempt), ..Usage::default() } }
    };
    entries.reserve(count.saturating_sub(entries.len()));
    while entries.len() < count {
        let batch = Batch {
            recipe,
            stream: order.stream,
            first_attempt: entries.last().and_then(|last| last.usage.draw).map_or(order.first_draw, |last| last + 1),
            have: order.held.len() + entries.len(),
            count: count - entries.len(),
        };
        let outcome = batch.run(&mut supplier.ledger, supplier.progress, graded, |entry| {
            entries.push(entry);
            Ok(())
        });
        // The ledger has these now, so the next batch cannot give them again.
        entries.retain(|entry| !supplier.is_rejected(entry));
        outcome?;
    }
    Ok(())
}
