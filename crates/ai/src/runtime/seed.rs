//! Seeds for callers who give none.

use std::hash::{BuildHasher, RandomState};

/// A different number on every call.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
