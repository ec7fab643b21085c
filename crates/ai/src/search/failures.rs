//! Positions where an attack led nowhere. The same threats in another order reach
//! them again and again, so each thread keeps a small cache of its own.

const SLOTS: usize = 1 << 13;
/// The low bits of a slot hold how hard the position was searched, and the others its key.
const EFFORT_BITS: u64 = 0xff;

pub(super) struct Failures(Box<[u64]>);

impl Failures {
    pub(super) fn new() -> Failures {
        Failures(vec![0; SLOTS].into())
    }

    /// Whether an attack with at least this effort has failed.
    pub(super) fn covers(&self, key: u64, effort: u64) -> bool {
        let slot = self.0[key as usize % SLOTS];
        (slot ^ key) & !EFFORT_BITS == 0 && slot & EFFORT_BITS >= effort
    }

    pub(super) fn insert(&mut self, key: u64, effort: u64) {
        self.0[key as usize % SLOTS] = key & !EFFORT_BITS | effort;
    }
}
