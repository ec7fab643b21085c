//! What needs processor intrinsics or raw memory. No other module has `unsafe`.
#![allow(unsafe_code)]

use std::ops::Deref;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Zeroed atomic words that start on a page, and cost nothing until they are used.
pub(crate) struct Words(MmapRaw);

impl Words {
    /// `None` if there is not that much memory.
    pub(crate) fn zeroed(count: usize) -> Option<Words> {
        let memory = MmapMut::map_anon(count.checked_mul(size_of::<u64>())?).ok()?;
        // Faulting small pages in one by one takes most of a short first search.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(Words(memory.into()))
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is writable, page-aligned, zeroed and ours alone, it
        // lives as long as `self`, and it is only ever reached through these atomics.
        unsafe {
            std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / size_of::<u64>())
        }
    }
}

/// Starts to bring `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// An instruction set that code can be compiled for. A recursive function does
/// not inherit its caller's, so each level of recursion goes through `run`.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// Inline `work` for it to be compiled with the instruction set.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// What every processor of the target has.
#[derive(Clone, Copy)]
pub(crate) struct Baseline;

impl Cpu for Baseline {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// AVX2 and the bit instructions that came with it. A value proves that the processor has them.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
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
