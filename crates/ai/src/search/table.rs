//! The transposition table, shared by all threads without locks.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::estimates::Estimates;
use super::params::PLY;
use super::value;
use crate::board::position::Cell;
use crate::runtime::arch::{self, Words};

/// A bucket is one cache line: four entries of two words.
const BUCKET_WORDS: usize = 8;
const BUCKET_BYTES: usize = 8 * BUCKET_WORDS;
const ENTRY_BYTES: usize = BUCKET_BYTES / 4;
const HUGE_PAGE_BYTES: usize = 2 << 20;
/// When one must go, an entry counts as this much shallower for each search since it was stored.
const DEPTH_PER_GENERATION: i32 = 4 * PLY;

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

impl Bound {
    /// The bound that a search of the window from `alpha` to `beta` has shown.
    pub(super) fn of(value: i32, alpha: i32, beta: i32) -> Bound {
        if value >= beta {
            Bound::AtLeast
        } else if value <= alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) value: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Cell,
}

impl Entry {
    /// Whether the value answers a search of this window.
    pub(super) fn settles(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.value <= alpha,
            Bound::AtLeast => self.value >= beta,
            Bound::Exact => true,
        }
    }

    pub(super) fn is_proved_win(self) -> bool {
        value::is_win(self.value) && self.bound != Bound::AtMost
    }

    /// Whether it holds at any depth.
    pub(super) fn is_proof(self) -> bool {
        self.is_proved_win() || (value::is_loss(self.value) && self.bound != Bound::AtLeast)
    }
}

/// An entry's data. Its other word is this one xor the key, so an entry torn by
/// two writers matches no key. The end of a decided game counts from the node.
///
/// ```text
/// 63        56 55   48 47  32 31   16 15    0
/// [ generation | bound | best | depth | value ]
/// ```
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    fn new(entry: Entry, generation: u8) -> Packed {
        Packed(
            u64::from(entry.value as u16)
                | u64::from(entry.depth as u16) << 16
                | (entry.best.index() as u64) << 32
                | (entry.bound as u64) << 48
                | u64::from(generation) << 56,
        )
    }

    fn entry(self) -> Entry {
        Entry {
            value: i32::from(self.0 as i16),
            depth: i32::from((self.0 >> 16) as i16),
            best: Cell::from_index((self.0 >> 32) as usize),
            bound: match self.0 >> 48 & 3 {
                1 => Bound::AtMost,
                2 => Bound::AtLeast,
                _ => Bound::Exact,
            },
        }
    }

    /// The entry with the least of this is replaced first.
    fn merit(self, generation: u8) -> i32 {
        let age = generation.wrapping_sub((self.0 >> 56) as u8);
        if self.0 == 0 {
            i32::MIN
        } else {
            self.entry().depth - DEPTH_PER_GENERATION * i32::from(age)
        }
    }
}

pub(crate) struct Table {
    words: Words,
    buckets: usize,
    generation: u8,
    estimates: OnceLock<Estimates>,
}

impl Table {
    /// The bytes that hold the results of so many nodes with room to spare.
    pub(crate) fn bytes_for(nodes: u64) -> usize {
        usize::try_from(nodes).unwrap_or(usize::MAX).saturating_mul(ENTRY_BYTES)
    }

    /// The same for a series of searches this long. More would cost a short
    /// search its time in page faults and cache misses.
    pub(crate) fn bytes_for_time(time: Duration, threads: usize) -> usize {
        const NODES_PER_MILLISECOND: u128 = 4000;
        const SPARE_MILLISECONDS: u128 = 10;
        let nodes =
            (time.as_millis() + SPARE_MILLISECONDS) * NODES_PER_MILLISECOND * threads as u128;
        let bytes = Table::bytes_for(u64::try_from(nodes).unwrap_or(u64::MAX));
        // The first write to each small page would interrupt every other thread.
        let page = if threads > 1 { HUGE_PAGE_BYTES } else { 1 };
        bytes.checked_next_multiple_of(page).unwrap_or(bytes)
    }

    /// The stone that is proved to win in this position, if one is stored.
    pub(crate) fn winning_move(&self, key: u64) -> Option<Cell> {
        let entry = self.probe(key, 0).filter(|entry| entry.is_proved_win())?;
        (entry.best != Cell::NONE && entry.best != Cell::PASS).then_some(entry.best)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.buckets * BUCKET_BYTES
    }

    /// A table of at most `bytes`, or smaller if there is not that much memory.
    pub(crate) fn new(bytes: usize) -> Table {
        let words = Words::for_items(bytes / BUCKET_BYTES, BUCKET_WORDS);
        Table {
            buckets: words.len() / BUCKET_WORDS,
            words,
            generation: 0,
            estimates: OnceLock::new(),
        }
    }

    /// They are made when a search first wants them.
    pub(super) fn estimates(&self) -> &Estimates {
        self.estimates.get_or_init(|| Estimates::beside_table(self.bytes()))
    }

    /// Marks what is stored so far as older than what comes.
    pub(crate) fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        arch::prefetch(&self.bucket(key)[0]);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: i32) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key).then(|| {
                let entry = Packed(data).entry();
                Entry { value: value::postponed(entry.value, ply), ..entry }
            })
        })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: i32, mut entry: Entry) {
        entry.value = value::postponed(entry.value, -ply);
        let bucket = self.bucket(key);
        let mut victim = &bucket[0];
        let mut least = i32::MAX;
        for slot @ [check, data] in bucket {
            let old = Packed(data.load(Relaxed));
            if check.load(Relaxed) ^ old.0 == key {
                if old.entry().is_proof() && !entry.is_proof() {
                    return;
                }
                if entry.best == Cell::NONE {
                    entry.best = old.entry().best;
                }
                victim = slot;
                break;
            }
            if old.merit(self.generation) < least {
                victim = slot;
                least = old.merit(self.generation);
            }
        }
        let Packed(data) = Packed::new(entry, self.generation);
        victim[0].store(key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[index * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_keeps_its_distance_from_the_node() {
        let table = Table::new(0);
        let entry = Entry {
            value: value::win_at(9),
            bound: Bound::AtLeast,
            depth: 40,
            best: Cell::new(25, 25),
        };
        table.store(77, 4, entry);
        assert_eq!(table.probe(77, 10), Some(Entry { value: value::win_at(15), ..entry }));
        assert_eq!(table.probe(78, 10), None);
    }

    #[test]
    fn a_torn_entry_is_not_found() {
        let table = Table::new(0);
        table.store(77, 0, Entry { value: -5, bound: Bound::Exact, depth: 8, best: Cell::NONE });
        table.bucket(77)[0][1].fetch_add(1, Relaxed);
        assert_eq!(table.probe(77, 0), None);
    }

    #[test]
    fn an_impossible_size_gives_a_smaller_table() {
        assert!(Table::new(usize::MAX).buckets > 0);
    }
}
