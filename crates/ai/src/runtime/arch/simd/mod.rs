//! The few vector operations that the network needs. Every version wraps on overflow, and gives the same numbers.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::array::from_fn;

use super::{Baseline, Cpu};

pub(crate) type Shorts = [i16; 16];
type Longs = [i32; 8];

pub(crate) trait Simd: Cpu {
    fn add(self, a: Shorts, b: Shorts) -> Shorts;
    fn sub(self, a: Shorts, b: Shorts) -> Shorts;
    /// Turns negative lanes to zero.
    fn rectify(self, a: Shorts) -> Shorts;
    /// Adds to each of `sums` the products in two neighbouring lanes.
    fn add_products(self, sums: Longs, a: Shorts, b: Shorts) -> Longs;
    fn total(self, sums: Longs) -> i32;
    /// Shifts each lane right, and saturates it.
    fn narrow(self, sums: [Longs; 2], shift: u32) -> Shorts;
}

impl Simd for Baseline {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline(always)]
    fn sub(self, a: Shorts, b: Shorts) -> Shorts {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    #[inline(always)]
    fn rectify(self, a: Shorts) -> Shorts {
        from_fn(|lane| a[lane].max(0))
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
        from_fn(|lane| {
            (sums[lane / 8][lane % 8] >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        })
    }
}

/// The best version that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fastest {
    #[cfg(not(target_feature = "simd128"))]
    Scalar(Baseline),
    #[cfg(target_arch = "x86_64")]
    Avx2(super::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(super::Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(super::Simd128),
}

impl Fastest {
    pub(crate) fn detect() -> Fastest {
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

    fn every_operation(simd: impl Simd, a: Shorts, b: Shorts) -> ([Shorts; 4], Longs, i32) {
        let sums = simd.add_products(simd.add_products([7; 8], a, a), a, b);
        let narrow = simd.narrow([sums, simd.add_products([0; 8], b, b)], 14);
        ([simd.add(a, b), simd.sub(a, b), simd.rectify(a), narrow], sums, simd.total(sums))
    }

    #[test]
    fn the_fastest_version_gives_the_scalar_numbers() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..1000 {
            let mut lane =
                |_| [i16::MIN, i16::MAX, rng.random(), rng.random()][rng.random_range(0..4)];
            let a = from_fn(&mut lane);
            let b = from_fn(&mut lane);
            let fast = with_simd!(Fastest::detect(), |simd| every_operation(simd, a, b));
            assert_eq!(fast, every_operation(Baseline, a, b));
        }
    }
}
