//! The few vector operations that the network needs. Every version wraps on overflow, and gives the same numbers.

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

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{Longs, Shorts, Simd};

    impl Simd for crate::runtime::arch::Avx2 {
        #[inline(always)]
        fn add(self, a: Shorts, b: Shorts) -> Shorts {
            // SAFETY: `self` proves AVX2.
            cast(unsafe { _mm256_add_epi16(cast(a), cast(b)) })
        }

        #[inline(always)]
        fn sub(self, a: Shorts, b: Shorts) -> Shorts {
            // SAFETY: `self` proves AVX2.
            cast(unsafe { _mm256_sub_epi16(cast(a), cast(b)) })
        }

        #[inline(always)]
        fn rectify(self, a: Shorts) -> Shorts {
            // SAFETY: `self` proves AVX2.
            cast(unsafe { _mm256_max_epi16(cast(a), _mm256_setzero_si256()) })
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
}

#[cfg(target_arch = "aarch64")]
mod neon {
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
            cast(unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] })
        }

        #[inline(always)]
        fn sub(self, a: Shorts, b: Shorts) -> Shorts {
            let a: Halves = cast(a);
            let b: Halves = cast(b);
            // SAFETY: `self` proves NEON.
            cast(unsafe { [vsubq_s16(a[0], b[0]), vsubq_s16(a[1], b[1])] })
        }

        #[inline(always)]
        fn rectify(self, a: Shorts) -> Shorts {
            let a: Halves = cast(a);
            // SAFETY: `self` proves NEON.
            cast(unsafe { [vmaxq_s16(a[0], vdupq_n_s16(0)), vmaxq_s16(a[1], vdupq_n_s16(0))] })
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
            let narrow = |sums: int32x4_t| unsafe {
                vqmovn_s32(vshlq_s32(sums, vdupq_n_s32(-(shift as i32))))
            };
            cast(cast::<_, [int32x4_t; 4]>(sums).map(narrow))
        }
    }
}

/// The best version that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fastest {
    Scalar(Baseline),
    #[cfg(target_arch = "x86_64")]
    Avx2(super::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(super::Neon),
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
        Fastest::Scalar(Baseline)
    }
}

/// Compiles `work` for each version, and runs the one that a [`Fastest`] names. A closure cannot be generic.
macro_rules! with_simd {
    ($fastest:expr, |$simd:ident| $work:expr) => {
        match $fastest {
            Fastest::Scalar($simd) => $work,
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
