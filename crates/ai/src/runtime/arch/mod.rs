//! What needs processor intrinsics or raw memory. No other module has `unsafe`.
#![allow(unsafe_code)]

mod bytes;
mod memory;
mod simd;

pub(crate) use self::bytes::{bytes_with_any, or_bytes};
pub(crate) use self::memory::{Words, prefetch};
pub(crate) use self::simd::{Fastest, Row, Shorts, Simd, with_simd};

/// An instruction set that code can be compiled for. A recursive function does
/// not inherit its caller's, so each level of recursion goes through `run`.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// Inline `work` for it to be compiled with the instruction set.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// What every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Baseline;

impl Cpu for Baseline {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// AVX2 and the bit instructions that came with it. A value proves that the processor has them.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub(crate) fn detect() -> Option<Avx2> {
        let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        let has_counts = is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("lzcnt");
        (is_x86_feature_detected!("avx2") && has_bits && has_counts).then_some(Avx2(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,lzcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found every one of these features.
        unsafe { with_features(work) }
    }
}

/// AVX-512 for 16-bit numbers, and all that [`Avx2`] has. A value proves that the processor has them.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    fn detect() -> Option<Avx512> {
        let has_rows = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        // The processors from before VBMI2 slow their clock for 512 bits.
        let keeps_pace = is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| has_rows && keeps_pace).map(Avx512)
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx512 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx2,bmi1,bmi2,popcnt,lzcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found every one of these features.
        unsafe { with_features(work) }
    }
}

/// Arm's vector instructions. A value proves that the processor has them.
#[cfg(target_arch = "aarch64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon(());

#[cfg(target_arch = "aarch64")]
impl Neon {
    fn detect() -> Option<Neon> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Neon(()))
    }
}

#[cfg(target_arch = "aarch64")]
impl Cpu for Neon {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "neon")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found the feature.
        unsafe { with_features(work) }
    }
}

/// WebAssembly's vector instructions. A module cannot ask for them as it runs, so the build decides.
#[cfg(target_feature = "simd128")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

#[cfg(target_feature = "simd128")]
impl Cpu for Simd128 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
