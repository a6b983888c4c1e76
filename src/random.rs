//! The one source of chance: a named, portable generator, and a hash that never changes.

use rand::{Rng as _, SeedableRng};

pub(crate) type Rng = rand_xoshiro::Xoshiro256PlusPlus;

/// The generator for one item of a stream, so that items can be made in any order on any thread.
pub(crate) fn rng_for(stream: u64, index: u64) -> Rng {
    Rng::seed_from_u64(combine(stream, index))
}

/// A number under `bound`, for hot loops. Unlike rand's it never draws twice; its bias is under one in 2⁵⁰.
#[inline]
pub(crate) fn below(bound: usize, rng: &mut Rng) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}

/// For hot loops: rand's own divides once for each item.
pub(crate) fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    (1..items.len()).for_each(|index| items.swap(index, below(index + 1, rng)));
}

/// Spreads every bit of `value` over the result.
pub(crate) fn scramble(value: u64) -> u64 {
    let product = u128::from(value ^ 0x9e37_79b9_7f4a_7c15) * 0xd6e8_feb8_6659_fd93;
    (product >> 64) as u64 ^ product as u64
}

/// A hash of two values in order.
pub(crate) fn combine(first: u64, second: u64) -> u64 {
    scramble(scramble(first).wrapping_add(second))
}

pub(crate) fn hash_bytes(bytes: &[u8]) -> u64 {
    let word = |chunk: &[u8]| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.chunks(8).fold(bytes.len() as u64, |hash, chunk| combine(hash, word(chunk)))
}
