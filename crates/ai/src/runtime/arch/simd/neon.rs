//! The vector operations for 64-bit Arm.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::{Longs, Shorts, Simd};

type Halves = [int16x8_t; 2];

impl Simd for crate::runtime::arch::Neon {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        let a: Halves = cast(a);
        let b: Halves = cast(b);
        // SAFETY: `self` proves NEON.
        cast(unsafe { [vqaddq_s16(a[0], b[0]), vqaddq_s16(a[1], b[1])] })
    }

    #[inline(always)]
    fn scale(self, a: Shorts, fractions: Shorts) -> Shorts {
        let a: Halves = cast(a);
        let b: Halves = cast(fractions);
        // SAFETY: `self` proves NEON.
        cast(unsafe { [vqrdmulhq_s16(a[0], b[0]), vqrdmulhq_s16(a[1], b[1])] })
    }

    #[inline(always)]
    fn max(self, a: Shorts, b: Shorts) -> Shorts {
        let a: Halves = cast(a);
        let b: Halves = cast(b);
        // SAFETY: `self` proves NEON.
        cast(unsafe { [vmaxq_s16(a[0], b[0]), vmaxq_s16(a[1], b[1])] })
    }

    #[inline(always)]
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs {
        let sums: [int32x4_t; 2] = cast(sums);
        let a: Halves = cast(a);
        let b: Halves = cast(b);
        // SAFETY: `self` proves NEON.
        let half = |half: usize| unsafe {
            let low = vmull_s16(vget_low_s16(a[half]), vget_low_s16(b[half]));
            vaddq_s32(sums[half], vpaddq_s32(low, vmull_high_s16(a[half], b[half])))
        };
        cast([half(0), half(1)])
    }

    #[inline(always)]
    fn total(self, sums: Longs) -> i32 {
        let [low, high]: [int32x4_t; 2] = cast(sums);
        // SAFETY: `self` proves NEON.
        unsafe { vaddvq_s32(vaddq_s32(low, high)) }
    }

    #[inline(always)]
    fn narrow(self, sums: [Longs; 2], shift: u32) -> Shorts {
        // SAFETY: `self` proves NEON.
        let narrow =
            |sums: int32x4_t| unsafe { vqmovn_s32(vshlq_s32(sums, vdupq_n_s32(-(shift as i32)))) };
        cast(cast::<_, [int32x4_t; 4]>(sums).map(narrow))
    }
}
