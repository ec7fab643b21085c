//! The positions that some thread is searching, so that the others take a sibling first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 2048;

/// A position goes unmarked if another has its slot, which costs time and nothing else.
/// The older mark stays, since the marks near the root matter most and the short-lived ones far outnumber them.
pub(crate) struct Busy([AtomicU64; SLOTS]);

impl Busy {
    pub(crate) fn new() -> Busy {
        Busy([const { AtomicU64::new(0) }; SLOTS])
    }

    pub(crate) fn has(&self, key: u64) -> bool {
        self.flag(key).load(Relaxed) == key
    }

    pub(crate) fn take(&self, key: u64) {
        if self.flag(key).load(Relaxed) == 0 {
            self.flag(key).store(key, Relaxed);
        }
    }

    pub(crate) fn release(&self, key: u64) {
        if self.has(key) {
            self.flag(key).store(0, Relaxed);
        }
    }

    fn flag(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_outlasts_later_ones_in_its_slot() {
        let busy = Busy::new();
        let later = 5 + SLOTS as u64;
        busy.take(5);
        busy.take(later);
        busy.release(later);
        assert!(busy.has(5));
        busy.release(5);
        busy.take(later);
        assert!(!busy.has(5) && busy.has(later));
    }
}
