//! Raw memory for the tables.

use std::ops::Deref;
use std::sync::atomic::AtomicU64;

/// Zeroed atomic words.
pub(crate) struct Words(system::Memory);

impl Words {
    /// Room for so many `items` of `size` words, and for at least one. If there is not that much
    /// memory it takes a modest amount: the most that could be had would starve the machine.
    pub(crate) fn for_items(items: usize, size: usize) -> Words {
        const CAPS_IN_BYTES: [usize; 4] = [isize::MAX as usize, 64 << 20, 1 << 20, 0];
        let memory = CAPS_IN_BYTES.into_iter().find_map(|bytes| {
            let most_items = bytes / (size * size_of::<u64>());
            system::zeroed(items.min(most_items).max(1) * size)
        });
        Words(memory.expect("there is memory for one page"))
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline]
    fn deref(&self) -> &[AtomicU64] {
        system::words(&self.0)
    }
}

/// Mapped memory starts on a page, and costs nothing until it is used.
#[cfg(any(unix, windows))]
mod system {
    use std::sync::atomic::AtomicU64;

    use memmap2::{MmapMut, MmapRaw};

    pub(super) type Memory = MmapRaw;

    pub(super) fn zeroed(words: usize) -> Option<Memory> {
        let memory = MmapMut::map_anon(words.checked_mul(size_of::<u64>())?).ok()?;
        // Faulting small pages in one by one takes most of a short first search.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(memory.into())
    }

    #[inline]
    pub(super) fn words(memory: &Memory) -> &[AtomicU64] {
        // SAFETY: the mapping is writable, page-aligned, zeroed and ours alone, it
        // lives as long as `memory`, and it is only ever reached through these atomics.
        unsafe {
            std::slice::from_raw_parts(memory.as_mut_ptr().cast(), memory.len() / size_of::<u64>())
        }
    }
}

/// Where nothing can be mapped, as on WebAssembly, the tables are on the heap.
#[cfg(not(any(unix, windows)))]
mod system {
    use std::sync::atomic::AtomicU64;

    pub(super) type Memory = Vec<AtomicU64>;

    pub(super) fn zeroed(words: usize) -> Option<Memory> {
        let mut memory = Vec::new();
        memory.try_reserve_exact(words).ok()?;
        memory.resize_with(words, AtomicU64::default);
        Some(memory)
    }

    #[inline]
    pub(super) fn words(memory: &Memory) -> &[AtomicU64] {
        memory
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
