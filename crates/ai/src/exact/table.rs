//! The solver's table. A slot and the bits stored in it identify a key
//! completely, so there are no false hits.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::node::Range;
use crate::runtime::arch::{self, Words};

/// Four short entries, or one long one.
const BUCKET_WORDS: usize = 4;
/// Enough for short entries on 7x6.
const LEAST_BUCKETS: usize = 1 << 4;
const FACT_BITS: u32 = 19;
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
/// No value is further from zero.
const MAX_VALUE: i32 = 63;

/// What is known of a position. All zeros say nothing, so an unused slot is harmless.
///
/// ```text
/// 18  14 13        7 6          0
/// [ work | 63 - most | least + 63 ]
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts(u64);

impl Facts {
    /// `nodes` is what the search cost.
    pub(super) fn new(range: Range, nodes: u64) -> Facts {
        let least = (range.least + MAX_VALUE) as u64;
        let most = (MAX_VALUE - range.most) as u64;
        Facts(least | most << 7 | u64::from((nodes + 1).ilog2().min(31)) << 14)
    }

    pub(super) fn range(self) -> Range {
        Range {
            least: (self.0 & 127) as i32 - MAX_VALUE,
            most: MAX_VALUE - (self.0 >> 7 & 127) as i32,
        }
    }

    fn of(word: u64) -> Facts {
        Facts(word % (1 << FACT_BITS))
    }

    fn work(self) -> u64 {
        self.0 >> 14
    }
}

/// Where a key belongs.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    bucket: usize,
    /// The rest of the key, for a short entry; the whole of it for a long one.
    check: [u64; 2],
}

pub(super) struct Table {
    words: Words,
    key_bits: u32,
    buckets: usize,
    /// How many bits of a key its bucket gives away.
    bucket_bits: u32,
    /// Whether what the bucket's number leaves of a key fits one word with the facts.
    is_short: bool,
}

impl Table {
    pub(super) fn new(bytes: usize, key_bits: u32) -> Table {
        let wanted =
            (bytes / (8 * BUCKET_WORDS)).max(LEAST_BUCKETS).min(1 << key_bits.min(usize::BITS - 1));
        let words = Words::for_items(wanted, BUCKET_WORDS);
        let buckets = words.len() / BUCKET_WORDS;
        let is_short = key_bits <= 64 && key_bits - buckets.ilog2() <= 64 - FACT_BITS;
        Table { words, key_bits, buckets, bucket_bits: buckets.ilog2(), is_short }
    }

    /// Also starts to load the slot.
    #[inline(always)]
    pub(super) fn locate(&self, key: u128) -> Slot {
        let low = key as u64;
        let high = (key >> 64) as u64;
        let (scattered, check) = if self.is_short {
            // Multiplying by an odd number permutes the keys. A bucket takes a
            // run of the products that is short enough for their low bits to differ.
            let scattered = low.wrapping_mul(SCATTER) << (64 - self.key_bits);
            (scattered, [scattered << self.bucket_bits, 0])
        } else {
            ((low ^ high.wrapping_mul(SCATTER).rotate_left(32)).wrapping_mul(SCATTER), [low, high])
        };
        let slot =
            Slot { bucket: ((u128::from(scattered) * self.buckets as u128) >> 64) as usize, check };
        arch::prefetch(self.bucket(slot));
        slot
    }

    #[inline(always)]
    pub(super) fn probe(&self, slot: Slot) -> Facts {
        if !self.is_short {
            return self.probe_long(slot);
        }
        let mut found = 0;
        for entry in self.bucket(slot) {
            let difference = entry.load(Relaxed) ^ slot.check[0];
            found = found.max(if difference >> FACT_BITS == 0 { difference } else { 0 });
        }
        Facts(found)
    }

    /// Replaces the key's own entry, or else the one that cost least.
    #[inline(always)]
    pub(super) fn store(&self, slot: Slot, facts: Facts) {
        if !self.is_short {
            return self.store_long(slot, facts);
        }
        let bucket = self.bucket(slot);
        let mut cheapest = u64::MAX;
        for (index, entry) in (0..).zip(bucket) {
            let word = entry.load(Relaxed);
            let cost = if (word ^ slot.check[0]) >> FACT_BITS == 0 {
                0
            } else {
                1 + Facts::of(word).work()
            };
            cheapest = cheapest.min(cost * BUCKET_WORDS as u64 + index);
        }
        bucket[cheapest as usize % BUCKET_WORDS].store(slot.check[0] | facts.0, Relaxed);
    }

    /// A long entry is under a sequence lock: its version is odd while it is written.
    fn probe_long(&self, slot: Slot) -> Facts {
        let [version, low, high, facts] = self.bucket(slot);
        let before = version.load(Acquire);
        let key = [low.load(Relaxed), high.load(Relaxed)];
        let facts = facts.load(Relaxed);
        fence(Acquire);
        let is_whole = before.is_multiple_of(2) && version.load(Relaxed) == before;
        Facts(if is_whole && key == slot.check { facts } else { 0 })
    }

    fn store_long(&self, slot: Slot, new: Facts) {
        let [version, low, high, facts] = self.bucket(slot);
        let before = version.load(Relaxed) & !1;
        if version.compare_exchange(before, before + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            low.store(slot.check[0], Relaxed);
            high.store(slot.check[1], Relaxed);
            facts.store(new.0, Relaxed);
            version.store(before + 2, Release);
        }
    }

    #[inline(always)]
    fn bucket(&self, slot: Slot) -> &[AtomicU64; BUCKET_WORDS] {
        &self.words.as_chunks().0[slot.bucket]
    }
}

impl Slot {
    /// A number that is rarely the same for two keys.
    pub(super) fn tag(self) -> u64 {
        self.check[0] ^ self.bucket as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_keys_share_a_slot() {
        let table = Table::new(1000, 12);
        let slots = (0..1 << 12).map(|key| table.locate(key)).map(|slot| (slot.bucket, slot.check));
        assert_eq!(slots.collect::<std::collections::HashSet<_>>().len(), 1 << 12);
    }

    #[test]
    fn keys_that_differ_in_any_one_bit_are_told_apart() {
        for key_bits in [2, 20, 49, 50, 64, 65, 128] {
            let table = Table::new(0, key_bits);
            let key = u128::MAX >> (128 - key_bits);
            let facts = Facts::new(Range { least: -56, most: 56 }, 1000);
            table.store(table.locate(key), facts);
            assert_eq!(table.probe(table.locate(key)), facts);
            assert_eq!(facts.range(), Range { least: -56, most: 56 });
            for bit in 0..key_bits {
                assert_eq!(
                    table.probe(table.locate(key ^ 1 << bit)),
                    Facts::default(),
                    "{key_bits} {bit}"
                );
            }
        }
    }
}
