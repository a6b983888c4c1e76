//! Three vectors' columns, or their triads, side by side in one.
//!
//! Either takes only nine of a lane's bits. Packing them lets one run of shifts, the costliest operation here, serve
//! three vectors.

use super::lanes::Lanes;
use super::layout::TRIAD_STARTS;

const ROW: u32 = 0x1ff;

/// Replaces each three of an array's vectors by `$rule` of them. It is a macro because a closure would not be
/// compiled for the caller's instruction set.
macro_rules! in_threes {
    ($vectors:ident, $rule:ident) => {
        in_threes!($vectors, $rule, 0);
        in_threes!($vectors, $rule, 3);
        in_threes!($vectors, $rule, 6);
    };
    ($vectors:ident, $rule:ident, $first:literal) => {
        if let Some(rest) = $vectors.get_mut($first..).filter(|rest| !rest.is_empty()) {
            let mut three = [V::splat(0); 3];
            let count = rest.len().min(3);
            three[..count].copy_from_slice(&rest[..count]);
            rest[..count].copy_from_slice(&$rule(three)[..count]);
        }
    };
}

pub(super) use in_threes;

/// Within each band, the columns that each set reaches: the first set's in the first row, and so on.
#[inline(always)]
pub(super) fn pack_columns<V: Lanes>([a, b, c]: [V; 3]) -> V {
    (a | a.shr(10) | a.shr(20)) & V::splat(ROW)
        | (b.shl(10) | b | b.shr(10)) & V::splat(ROW << 10)
        | (c.shl(20) | c.shl(10) | c) & V::splat(ROW << 20)
}

/// Each row's columns, through the whole band.
#[inline(always)]
pub(super) fn unpack_columns<V: Lanes>(packed: V) -> [V; 3] {
    let [a, b, c] = [packed & V::splat(ROW), packed & V::splat(ROW << 10), packed & V::splat(ROW << 20)];
    [a | a.shl(10) | a.shl(20), b.shr(10) | b | b.shl(10), c.shr(20) | c.shr(10) | c]
}

/// The last cell of each triad that holds a cell of `set`. A carry finds it without a shift.
#[inline(always)]
fn triad_ends<V: Lanes>(set: V) -> V {
    let low = V::splat(TRIAD_STARTS * 0b011);
    (((set & low) + low) | set) & V::splat(TRIAD_STARTS * 0b100)
}

/// The triads that each set reaches: the first set's as each triad's last cell, the second's as its middle one.
#[inline(always)]
pub(super) fn pack_triads<V: Lanes>([a, b, c]: [V; 3]) -> V {
    triad_ends(a) | triad_ends(b).shr(1) | triad_ends(c).shr(2)
}

#[inline(always)]
pub(super) fn unpack_triads<V: Lanes>(packed: V) -> [V; 3] {
    let [a, b, c] =
        [packed & V::splat(TRIAD_STARTS << 2), packed & V::splat(TRIAD_STARTS << 1), packed & V::splat(TRIAD_STARTS)];
    [(a + a) - a.shr(2), b.shl(2) - b.shr(1), c.shl(3) - c]
}

/// The whole of each triad that holds a cell of `set`. Of packed columns, that gives their boxes.
#[inline(always)]
pub(super) fn whole_triads<V: Lanes>(set: V) -> V {
    let ends = triad_ends(set);
    (ends + ends) - ends.shr(2)
}

/// Whatever any band holds, in all three.
#[inline(always)]
pub(super) fn across_bands<V: Lanes>(set: V) -> V {
    set | set.next_band() | set.previous_band()
}
