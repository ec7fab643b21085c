//! The positions that some thread is searching, so that the others take a sibling first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 256;

/// A mark may be lost to another, which costs time and nothing else.
pub(crate) struct Busy([AtomicU64; SLOTS]);

impl Busy {
    pub(crate) fn new() -> Busy {
        Busy([const { AtomicU64::new(0) }; SLOTS])
    }

    pub(crate) fn has(&self, key: u64) -> bool {
        self.flag(key).load(Relaxed) == key
    }

    pub(crate) fn take(&self, key: u64) {
        self.flag(key).store(key, Relaxed);
    }

    pub(crate) fn release(&self, key: u64) {
        self.flag(key).store(0, Relaxed);
    }

    fn flag(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}
