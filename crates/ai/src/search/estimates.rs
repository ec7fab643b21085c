//! The estimates of positions that some thread has met. Each round meets most of the last one's again, and the network is slow.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::runtime::arch;

/// More would crowd the network out of the processor's cache.
const MOST_SLOTS: usize = 1 << 18;
/// The search's table has so many bytes for each slot.
const TABLE_BYTES: usize = 32;

/// A slot has 16 bits of a key above an estimate. A rare false hit does no harm, since an estimate proves nothing.
pub(super) struct Estimates(Box<[AtomicU32]>);

impl Estimates {
    pub(super) fn beside_table(table_bytes: usize) -> Estimates {
        let slots = (table_bytes / TABLE_BYTES).clamp(1, MOST_SLOTS);
        Estimates((0..1 << slots.ilog2()).map(|_| AtomicU32::new(0)).collect())
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        arch::prefetch(self.slot(key));
    }

    #[inline]
    pub(super) fn get_or(&self, key: u64, estimate: impl FnOnce() -> i32) -> i32 {
        // No key is taken for an empty slot's.
        let check = (key >> 48) as u32 | 1;
        let slot = self.slot(key);
        let stored = slot.load(Relaxed);
        if stored >> 16 == check {
            return (stored as i16).into();
        }
        let estimate = estimate();
        slot.store(check << 16 | u32::from(estimate as u16), Relaxed);
        estimate
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU32 {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}
