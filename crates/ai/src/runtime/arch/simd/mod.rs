//! The few vector operations that the network needs. Every version gives the same numbers:
//! 16-bit lanes saturate, and 32-bit lanes wrap.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::array::from_fn;

use super::{Baseline, Cpu};

pub(crate) type Shorts = [i16; 16];
type Longs = [i32; 8];

/// As wide as the widest register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Row(pub(crate) [Shorts; 2]);

impl Row {
    pub(crate) const ZERO: Row = Row([[0; 16]; 2]);

    pub(crate) fn saturating(lanes: [i32; 32]) -> Row {
        Row(bytemuck::cast(lanes.map(saturated)))
    }
}

fn saturated(number: i32) -> i16 {
    number.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

pub(crate) trait Simd: Cpu {
    fn add(self, a: Shorts, b: Shorts) -> Shorts;
    /// Multiplies by fractions of 2^15, and rounds. No fraction may be -1.
    fn scale(self, a: Shorts, fractions: Shorts) -> Shorts;
    fn max(self, a: Shorts, b: Shorts) -> Shorts;
    /// Adds to each of `sums` the products in two neighbouring lanes.
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs;
    fn total(self, sums: Longs) -> i32;
    /// Shifts each lane right, and saturates it.
    fn narrow(self, sums: [Longs; 2], shift: u32) -> Shorts;

    /// Turns negative lanes to zero.
    #[inline(always)]
    fn rectify(self, a: Shorts) -> Shorts {
        self.max(a, [0; 16])
    }

    #[inline(always)]
    fn add_rows(self, Row(a): Row, Row(b): Row) -> Row {
        Row([self.add(a[0], b[0]), self.add(a[1], b[1])])
    }

    #[inline(always)]
    fn rectify_row(self, Row(a): Row) -> Row {
        Row([self.rectify(a[0]), self.rectify(a[1])])
    }

    /// Adds to each of `sums` the products of the two numbers in `pair` with two neighbouring weights.
    #[inline(always)]
    fn add_pair_products(self, sums: [i32; 16], pair: i32, Row(weights): Row) -> [i32; 16] {
        let [low, high]: [Longs; 2] = bytemuck::cast(sums);
        let pairs: Shorts = bytemuck::cast([pair; 8]);
        bytemuck::cast([
            self.add_products(low, pairs, weights[0]),
            self.add_products(high, pairs, weights[1]),
        ])
    }

    #[inline(always)]
    fn dot(self, Row(a): Row, Row(b): Row) -> i32 {
        self.total(self.add_products(self.add_products([0; 8], a[0], b[0]), a[1], b[1]))
    }
}

impl Simd for Baseline {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    #[inline(always)]
    fn scale(self, a: Shorts, fractions: Shorts) -> Shorts {
        from_fn(|lane| ((i32::from(a[lane]) * i32::from(fractions[lane]) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn max(self, a: Shorts, b: Shorts) -> Shorts {
        from_fn(|lane| a[lane].max(b[lane]))
    }

    #[inline(always)]
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs {
        let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
        from_fn(|pair| {
            sums[pair].wrapping_add(product(2 * pair).wrapping_add(product(2 * pair + 1)))
        })
    }

    #[inline(always)]
    fn total(self, sums: Longs) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    fn narrow(self, sums: [Longs; 2], shift: u32) -> Shorts {
        from_fn(|lane| saturated(sums[lane / 8][lane % 8] >> shift))
    }
}

/// The best version that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fastest {
    #[cfg(not(target_feature = "simd128"))]
    Scalar(Baseline),
    #[cfg(target_arch = "x86_64")]
    Avx2(super::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(super::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(super::Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(super::Simd128),
}

impl Fastest {
    pub(crate) fn detect() -> Fastest {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::Avx512::detect() {
            return Fastest::Avx512(cpu);
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::Avx2::detect() {
            return Fastest::Avx2(cpu);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(cpu) = super::Neon::detect() {
            return Fastest::Neon(cpu);
        }
        #[cfg(target_feature = "simd128")]
        return Fastest::Simd128(super::Simd128);
        #[cfg(not(target_feature = "simd128"))]
        Fastest::Scalar(Baseline)
    }
}

/// Compiles `work` for each version, and runs the one that a [`Fastest`] names. A closure cannot be generic.
macro_rules! with_simd {
    ($fastest:expr, |$simd:ident| $work:expr) => {
        match $fastest {
            #[cfg(not(target_feature = "simd128"))]
            Fastest::Scalar($simd) => $work,
            #[cfg(target_feature = "simd128")]
            Fastest::Simd128($simd) => $work,
            #[cfg(target_arch = "x86_64")]
            Fastest::Avx2($simd) => $crate::runtime::arch::Cpu::run(
                $simd,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            Fastest::Avx512($simd) => $crate::runtime::arch::Cpu::run(
                $simd,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "aarch64")]
            Fastest::Neon($simd) => $crate::runtime::arch::Cpu::run(
                $simd,
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(crate) use with_simd;

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    fn every_operation(simd: impl Simd, a: Row, b: Row) -> ([Row; 3], [i32; 16], i32) {
        let pairs: [i32; 16] = bytemuck::cast(a.0);
        let sums =
            simd.add_pair_products(simd.add_pair_products([7; 16], pairs[0], b), pairs[1], a);
        let fractions = b.0[0].map(|lane| lane.max(-i16::MAX));
        let halves = Row([simd.narrow(bytemuck::cast(sums), 14), simd.scale(a.0[0], fractions)]);
        let mixed = Row([simd.add(a.0[0], b.0[1]), simd.max(a.0[1], b.0[0])]);
        ([simd.rectify_row(simd.add_rows(a, b)), halves, mixed], sums, simd.dot(a, b))
    }

    #[test]
    fn every_version_that_runs_here_gives_the_scalar_numbers() {
        let mut versions = vec![Fastest::detect()];
        #[cfg(target_arch = "x86_64")]
        versions.extend(super::super::Avx2::detect().map(Fastest::Avx2));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for version in versions.repeat(1000) {
            let mut lane =
                |_| [i16::MIN, i16::MAX, rng.random(), rng.random()][rng.random_range(0..4)];
            let [a, b] = from_fn(|_| Row(from_fn(|_| from_fn(&mut lane))));
            let fast = with_simd!(version, |simd| every_operation(simd, a, b));
            assert_eq!(fast, every_operation(Baseline, a, b), "{version:?}");
        }
    }
}
