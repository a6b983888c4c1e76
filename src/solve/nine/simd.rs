//! The AVX2 path, and the choice of path at run time. This is the crate's only unsafe code.
//!
//! It is sound because `Avx2` is private to this module, and is only ever used inside functions that are called once
//! the processor is known to have AVX2.
#![allow(unsafe_code)]

use super::layout::{Cells, Planes};
use super::{FastPath, Probe};
use crate::error::{Error, Result};

const SETTING: &str = "SUDOKU_PRESS_SIMD";

fn setting() -> String {
    std::env::var(SETTING).unwrap_or_default().trim().to_lowercase()
}

/// Refuses a setting that would otherwise be ignored.
pub(crate) fn check_setting() -> Result<()> {
    match &*setting() {
        "" | "auto" | "off" | "avx2" | "avx512" => Ok(()),
        other => Err(Error::new(format!("{SETTING} cannot be `{other}`")).help("set it to off or avx2, or unset it")),
    }
}

#[cfg(target_arch = "x86_64")]
static HAS_AVX2: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
        && setting() != "off"
});

/// Defines a function that calls a generic one on the widest vectors that this processor has.
macro_rules! vectorised {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty = $($generic:ident)::+;)+) => {$(
        pub(super) fn $name($($argument: $type),*) -> $output {
            #[cfg(target_arch = "x86_64")]
            if *HAS_AVX2 {
                #[target_feature(enable = "avx2,bmi1,popcnt")]
                fn on_avx2($($argument: $type),*) -> $output {
                    super::$($generic)::+::<avx2::Avx2, 5>($($argument),*)
                }
                // SAFETY: the processor has these features.
                return unsafe { on_avx2($($argument),*) };
            }
            super::$($generic)::+::<super::lanes::Portable, 9>($($argument),*)
        }
    )+};
}

vectorised! {
    fn solve(clues: &Planes, found: &mut [Planes]) -> usize = search::solve;
    fn derive(solution: &Planes, fast_path: FastPath, clues: Cells, wanted: Cells) -> Result<(), Cells> = derive;
    fn probe(solution: &Planes, clues: Cells, emptied: Cells) -> Probe = search::probe;
    fn carved(solution: &Planes, clues: Cells) -> Planes = layout::carved_planes;
    fn settle_basics(planes: &mut Planes) -> Cells = pairs::settle_basics;
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;
    use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

    use super::super::lanes::Lanes;

    /// Two planes.
    #[derive(Clone, Copy)]
    pub(super) struct Avx2(__m256i);

    macro_rules! operators {
        ($($trait:ident $method:ident $intrinsic:ident,)+) => {$(
            impl $trait for Avx2 {
                type Output = Self;

                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(unsafe { $intrinsic(self.0, other.0) })
                }
            }
        )+};
    }

    operators! {
        BitAnd bitand _mm256_and_si256,
        BitOr bitor _mm256_or_si256,
        BitXor bitxor _mm256_xor_si256,
        Add add _mm256_add_epi32,
        Sub sub _mm256_sub_epi32,
    }

    impl Avx2 {
        #[inline(always)]
        fn swapped(self) -> Self {
            Self(unsafe { _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0) })
        }
    }

    impl Lanes for Avx2 {
        const PLANES: usize = 2;

        #[inline(always)]
        fn splat(lane: u32) -> Self {
            Self(unsafe { _mm256_set1_epi32(lane.cast_signed()) })
        }

        #[inline(always)]
        fn repeat(plane: u128) -> Self {
            Self(unsafe { _mm256_broadcastsi128_si256(transmute::<u128, __m128i>(plane)) })
        }

        #[inline(always)]
        fn load(planes: &[u128]) -> Self {
            // SAFETY: the slice has just been cut to 32 bytes.
            Self(unsafe { _mm256_loadu_si256(planes[..2].as_ptr().cast()) })
        }

        #[inline(always)]
        fn store(self, planes: &mut [u128]) {
            // SAFETY: as above.
            unsafe { _mm256_storeu_si256(planes[..2].as_mut_ptr().cast(), self.0) }
        }

        #[inline(always)]
        fn first(self) -> u128 {
            // SAFETY: both types are 16 bytes, and any bits are valid in each.
            unsafe { transmute(_mm256_castsi256_si128(self.0)) }
        }

        #[inline(always)]
        fn and_not(self, other: Self) -> Self {
            Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            Self(unsafe { _mm256_sllv_epi32(self.0, Self::splat(bits).0) })
        }

        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self(unsafe { _mm256_srlv_epi32(self.0, Self::splat(bits).0) })
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
        }

        #[inline(always)]
        fn next_band(self) -> Self {
            Self(unsafe { _mm256_shuffle_epi32::<0b11_00_10_01>(self.0) })
        }

        #[inline(always)]
        fn previous_band(self) -> Self {
            Self(unsafe { _mm256_shuffle_epi32::<0b11_01_00_10>(self.0) })
        }

        #[inline(always)]
        fn union(self) -> Self {
            self | self.swapped()
        }

        #[inline(always)]
        fn tally(once: Self, twice: Self) -> (Self, Self) {
            (once.union(), twice.union() | once & once.swapped())
        }
    }
}
