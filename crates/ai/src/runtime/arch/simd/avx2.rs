//! The vector operations for x86-64 with AVX2.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Longs, Shorts, Simd};

impl Simd for crate::runtime::arch::Avx2 {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_adds_epi16(cast(a), cast(b)) })
    }

    #[inline(always)]
    fn scale(self, a: Shorts, fractions: Shorts) -> Shorts {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_mulhrs_epi16(cast(a), cast(fractions)) })
    }

    #[inline(always)]
    fn max(self, a: Shorts, b: Shorts) -> Shorts {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_max_epi16(cast(a), cast(b)) })
    }

    #[inline(always)]
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_add_epi32(cast(sums), _mm256_madd_epi16(cast(a), cast(b))) })
    }

    #[inline(always)]
    fn total(self, sums: Longs) -> i32 {
        let [low, high]: [__m128i; 2] = cast(sums);
        // SAFETY: every x86-64 processor has SSE2.
        unsafe {
            let four = _mm_add_epi32(low, high);
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn narrow(self, [low, high]: [Longs; 2], shift: u32) -> Shorts {
        // SAFETY: `self` proves AVX2.
        cast(unsafe {
            let shift = _mm_cvtsi32_si128(shift as i32);
            let packed = _mm256_packs_epi32(
                _mm256_sra_epi32(cast(low), shift),
                _mm256_sra_epi32(cast(high), shift),
            );
            _mm256_permute4x64_epi64::<0b11_01_10_00>(packed)
        })
    }
}
