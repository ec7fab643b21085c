//! The vector operations for WebAssembly.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Longs, Shorts, Simd};

type Halves = [v128; 2];

impl Simd for crate::runtime::arch::Simd128 {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        let a: Halves = cast(a);
        let b: Halves = cast(b);
        cast([i16x8_add_sat(a[0], b[0]), i16x8_add_sat(a[1], b[1])])
    }

    #[inline(always)]
    fn scale(self, a: Shorts, fractions: Shorts) -> Shorts {
        let a: Halves = cast(a);
        let b: Halves = cast(fractions);
        cast([i16x8_q15mulr_sat(a[0], b[0]), i16x8_q15mulr_sat(a[1], b[1])])
    }

    #[inline(always)]
    fn max(self, a: Shorts, b: Shorts) -> Shorts {
        let a: Halves = cast(a);
        let b: Halves = cast(b);
        cast([i16x8_max(a[0], b[0]), i16x8_max(a[1], b[1])])
    }

    #[inline(always)]
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs {
        let sums: Halves = cast(sums);
        let a: Halves = cast(a);
        let b: Halves = cast(b);
        cast([
            i32x4_add(sums[0], i32x4_dot_i16x8(a[0], b[0])),
            i32x4_add(sums[1], i32x4_dot_i16x8(a[1], b[1])),
        ])
    }

    #[inline(always)]
    fn total(self, sums: Longs) -> i32 {
        let [low, high]: Halves = cast(sums);
        let four = i32x4_add(low, high);
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }

    #[inline(always)]
    fn narrow(self, sums: [Longs; 2], shift: u32) -> Shorts {
        let sums: [v128; 4] = cast(sums);
        cast([
            i16x8_narrow_i32x4(i32x4_shr(sums[0], shift), i32x4_shr(sums[1], shift)),
            i16x8_narrow_i32x4(i32x4_shr(sums[2], shift), i32x4_shr(sums[3], shift)),
        ])
    }
}
