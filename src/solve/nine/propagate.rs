//! Singles and locked candidates for every digit at once.
//!
//! In a band, a digit takes one triad in each row and each box, so its triads form a 3×3 permutation.
//! A triad survives when the other two rows and boxes can still complete one, which is exactly pointing and
//! claiming. Stacks work alike. After that, every hidden single shows as a row with one candidate.

use super::lanes::Lanes;
use super::layout::{Cells, GUARDS, Planes, ROW_STARTS, TRIAD_STARTS, rows_of};
use super::packed::{in_threes, pack_columns, pack_triads, unpack_columns, unpack_triads};

/// Each row of a band replaced by the next. The two unused bits are left dirty.
#[inline(always)]
fn next_row<V: Lanes>(set: V) -> V {
    set.shr(10) | set.shl(20)
}

/// Each box of a band replaced by the next.
#[inline(always)]
fn next_box<V: Lanes>(set: V) -> V {
    set.shr(3) & V::splat(ROW_STARTS * 0o077) | set.shl(6) & V::splat(ROW_STARTS * 0o700)
}

#[inline(always)]
fn lock_bands<V: Lanes>(planes: [V; 3]) -> [V; 3] {
    let triads = pack_triads(planes);
    let next = next_box(triads);
    let last = next_box(next);
    let completes = next & next_row(last) | last & next_row(next);
    let [a, b, c] = unpack_triads(next_row(completes));
    [planes[0] & a, planes[1] & b, planes[2] & c]
}

#[inline(always)]
fn lock_stacks<V: Lanes>(planes: [V; 3]) -> [V; 3] {
    let columns = pack_columns(planes);
    let next = columns.shr(1) & V::splat(TRIAD_STARTS * 0b011) | columns.shl(2) & V::splat(TRIAD_STARTS * 0b100);
    let last = columns.shr(2) & V::splat(TRIAD_STARTS) | (columns + columns) & V::splat(TRIAD_STARTS * 0b110);
    let [a, b, c] = unpack_columns(next.next_band() & last.previous_band() | last.next_band() & next.previous_band());
    [planes[0] & a, planes[1] & b, planes[2] & c]
}

pub(super) struct Round<V> {
    /// The cells with several candidates, in every plane.
    pub open: V,
    pub changed: bool,
}

/// One pass of every rule. `None` means a contradiction, which is only looked for if there `MAY_FAIL`.
#[inline(always)]
fn round<V: Lanes, const N: usize, const MAY_FAIL: bool>(planes: &mut [V; N]) -> Option<Round<V>> {
    let before = *planes;
    let guards = Planes::GUARDS.load::<V, N>();
    let zero = V::splat(0);
    let row_starts = V::splat(ROW_STARTS);

    in_threes!(planes, lock_bands);
    in_threes!(planes, lock_stacks);
    let mut hidden = [zero; N];
    let mut taken = zero;
    let mut contested = zero;
    let mut dead = zero;
    for index in 0..N {
        let plane = planes[index];
        // Subtracting clears each row's lowest bit, and borrows from the guard of an empty row.
        let lowered = plane - row_starts;
        dead = dead | lowered & guards[index];
        hidden[index] = plane.and_not(rows_of(plane & lowered));
        contested = contested | taken & hidden[index];
        taken = taken | hidden[index];
    }

    let (taken, contested) = V::tally(taken, contested);
    let mut once = zero;
    let mut twice = zero;
    for index in 0..N {
        planes[index] = planes[index].and_not(taken) | hidden[index];
        twice = twice | once & planes[index];
        once = once | planes[index];
    }
    let (once, open) = V::tally(once, twice);
    if MAY_FAIL && !(dead | contested | V::repeat(Cells::ALL.0).and_not(once)).is_zero() {
        return None;
    }

    let mut changes = zero;
    for index in 0..N {
        let naked = planes[index].and_not(open);
        // Keeping one naked single a row empties any second one, which the next round reports.
        let lowest = if MAY_FAIL { naked.and_not((naked | V::splat(GUARDS)) - row_starts) } else { naked };
        planes[index] = planes[index].and_not(rows_of(naked)) | lowest;
        changes = changes | planes[index] ^ before[index];
    }
    Some(Round { open, changed: !changes.is_zero() })
}

/// Applies the rules while they fill cells, and gives the cells still open; `None` on a contradiction.
/// A search loses less by guessing a little early than by a last round that seldom finds anything.
#[inline(always)]
pub(super) fn settle<V: Lanes, const N: usize>(planes: &mut [V; N]) -> Option<V> {
    let mut open = V::splat(0);
    loop {
        let round = round::<V, N, true>(planes)?;
        if !round.changed || (round.open ^ open).is_zero() && !open.is_zero() {
            return Some(round.open);
        }
        open = round.open;
    }
}

/// Applies the rules until they fill `wanted`, or else gives the cells that stay open.
#[inline(always)]
pub(super) fn derive<V: Lanes, const N: usize>(planes: &mut [V; N], wanted: Cells) -> Result<(), Cells> {
    while let Some(round) = round::<V, N, false>(planes) {
        if (round.open & V::repeat(wanted.0)).is_zero() {
            return Ok(());
        }
        if !round.changed {
            return Err(Cells(round.open.first()));
        }
    }
    Err(Cells::ALL)
}
