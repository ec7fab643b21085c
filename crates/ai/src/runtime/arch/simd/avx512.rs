//! The vector operations for x86-64 with AVX-512, which takes a whole row at once. Half a row is left to AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Longs, Row, Shorts, Simd};

impl Simd for crate::runtime::arch::Avx512 {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        self.0.add(a, b)
    }

    #[inline(always)]
    fn scale(self, a: Shorts, fractions: Shorts) -> Shorts {
        self.0.scale(a, fractions)
    }

    #[inline(always)]
    fn max(self, a: Shorts, b: Shorts) -> Shorts {
        self.0.max(a, b)
    }

    #[inline(always)]
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs {
        self.0.add_products(sums, a, b)
    }

    #[inline(always)]
    fn total(self, sums: Longs) -> i32 {
        self.0.total(sums)
    }

    #[inline(always)]
    fn narrow(self, sums: [Longs; 2], shift: u32) -> Shorts {
        self.0.narrow(sums, shift)
    }

    #[inline(always)]
    fn add_rows(self, a: Row, b: Row) -> Row {
        // SAFETY: `self` proves AVX-512.
        row(unsafe { _mm512_adds_epi16(register(a), register(b)) })
    }

    #[inline(always)]
    fn rectify_row(self, a: Row) -> Row {
        // SAFETY: `self` proves AVX-512.
        row(unsafe { _mm512_max_epi16(register(a), _mm512_setzero_si512()) })
    }

    #[inline(always)]
    fn add_pair_products(self, sums: [i32; 16], pair: i32, weights: Row) -> [i32; 16] {
        // SAFETY: `self` proves AVX-512, and any bits are valid in both types.
        unsafe {
            let products = _mm512_madd_epi16(_mm512_set1_epi32(pair), register(weights));
            let sums = _mm512_add_epi32(transmute::<[i32; 16], __m512i>(sums), products);
            transmute::<__m512i, [i32; 16]>(sums)
        }
    }
}

#[inline(always)]
fn register(row: Row) -> __m512i {
    // SAFETY: any bits are valid in both types.
    unsafe { transmute::<Row, __m512i>(row) }
}

#[inline(always)]
fn row(register: __m512i) -> Row {
    // SAFETY: any bits are valid in both types.
    unsafe { transmute::<__m512i, Row>(register) }
}
