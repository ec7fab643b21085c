//! Raw memory for the tables.

use std::ops::Deref;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Zeroed atomic words that start on a page, and cost nothing until they are used.
pub(crate) struct Words(MmapRaw);

impl Words {
    /// Room for so many `items` of `size` words, and for at least one. If there is not that much
    /// memory it takes a modest amount: the most that could be mapped would starve the machine.
    pub(crate) fn for_items(items: usize, size: usize) -> Words {
        let caps = [isize::MAX as usize, 64 << 20, 1 << 20, 0]
            .map(|bytes| bytes / (size * size_of::<u64>()));
        let words = caps.into_iter().find_map(|cap| Words::zeroed(items.min(cap).max(1) * size));
        words.expect("there is memory for one page")
    }

    fn zeroed(count: usize) -> Option<Words> {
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
