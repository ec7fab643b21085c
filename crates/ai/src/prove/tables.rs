//! What the threads of one proof share, without locks.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::Win;
use crate::board::position::Cell;
use crate::runtime::arch::{self, Words};
use crate::runtime::busy::Busy;

/// A bucket is one cache line: four entries of two words.
const BUCKET_WORDS: usize = 8;
const BYTES_PER_NODE: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 4000;
const LEAST_BYTES: usize = 1 << 14;
/// The failures of fours get one byte in so many.
const FAILURES_SHARE: usize = 8;
/// The low bits of a failure hold the plies that were searched, and the others its key.
const PLIES_BITS: u64 = 0x7ff;
/// Keeps advice apart from the standings.
const ADVICE_KEY: u64 = 0xd6e8_feb8_6659_fd93;

/// How the attacker stands in a position, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// If the defender is to move, the cell is its most stubborn reply.
    Won(Win),
    /// There is no win of the kind that is sought.
    Failed,
    Open {
        /// How hard a proof looks.
        cost: u32,
        /// How often a threat has been looked for here in vain.
        tries: u8,
    },
}

impl Standing {
    pub(super) const UNKNOWN: Standing = Standing::costing(0);

    pub(super) fn win(self) -> Option<Win> {
        if let Standing::Won(win) = self { Some(win) } else { None }
    }

    pub(super) fn cost(self) -> Option<u32> {
        if let Standing::Open { cost, .. } = self { Some(cost) } else { None }
    }

    pub(super) const fn costing(cost: u32) -> Standing {
        Standing::Open { cost, tries: 0 }
    }
}

/// An entry's data. Its other word is this one xor the key, so an entry torn by two writers matches no key.
///
/// ```text
/// 63    56 55  48 47            32 31             0
/// [ worth | kind | cell or tries  | plies or cost  ]
/// ```
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    const WON: u64 = 1;
    const FAILED: u64 = 2;
    const OPEN: u64 = 3;

    fn new(standing: Standing, worth: u8) -> Packed {
        let (kind, high, low) = match standing {
            Standing::Won(Win { cell, plies }) => (Packed::WON, cell.index() as u64, plies as u64),
            Standing::Failed => (Packed::FAILED, 0, 0),
            Standing::Open { cost, tries } => (Packed::OPEN, tries.into(), cost.into()),
        };
        Packed(u64::from(worth) << 56 | kind << 48 | high << 32 | low)
    }

    fn standing(self) -> Standing {
        let high = (self.0 >> 32) as u16;
        match self.0 >> 48 & 3 {
            Packed::WON => {
                Standing::Won(Win { cell: Cell::from_index(high.into()), plies: self.0 as i32 })
            }
            Packed::FAILED => Standing::Failed,
            _ => Standing::Open { cost: self.0 as u32, tries: high as u8 },
        }
    }

    /// It grows with the work that the entry stands for. The least is replaced first.
    fn worth(self) -> u8 {
        (self.0 >> 56) as u8
    }
}

pub(crate) struct Tables {
    standings: Words,
    /// Positions in which the side to move has no win by fours.
    failures: Words,
    has_advice: AtomicBool,
    pub(super) busy: Option<Busy>,
}

impl Tables {
    /// The bytes that a search within these limits can use. More would only cost it page faults.
    pub(crate) fn bytes_for(time: Option<Duration>, nodes: Option<u64>, threads: usize) -> usize {
        let in_time = time.map(|time| {
            let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
            millis.saturating_mul(NODES_PER_MILLISECOND * threads as u64)
        });
        let nodes = nodes.into_iter().chain(in_time).min().unwrap_or(u64::MAX);
        usize::try_from(nodes.saturating_mul(BYTES_PER_NODE)).unwrap_or(usize::MAX)
    }

    pub(crate) fn new(bytes: usize, threads: usize) -> Tables {
        let words = bytes.max(LEAST_BYTES) / size_of::<u64>();
        let failures = words / FAILURES_SHARE;
        Tables {
            standings: Words::for_items((words - failures) / BUCKET_WORDS, BUCKET_WORDS),
            failures: Words::for_items(failures, 1),
            has_advice: AtomicBool::new(false),
            busy: (threads > 1).then(Busy::new),
        }
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        arch::prefetch(&self.bucket(key)[0]);
    }

    #[inline]
    pub(super) fn standing(&self, key: u64) -> Option<Standing> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key).then(|| Packed(data).standing())
        })
    }

    /// A result is replaced only by a shorter win.
    pub(super) fn set_standing(&self, key: u64, standing: Standing, nodes: u64) {
        // The tree of a proof is grown from its wins.
        let bonus = if matches!(standing, Standing::Won(_)) { 4 } else { 1 };
        let mut worth = (nodes + 1).ilog2() as u8 + bonus;
        let bucket = self.bucket(key);
        let mut victim = &bucket[0];
        for slot @ [check, data] in bucket {
            let old = Packed(data.load(Relaxed));
            if check.load(Relaxed) ^ old.0 == key {
                match (old.standing(), standing) {
                    (Standing::Won(before), Standing::Won(now)) if now.plies < before.plies => {}
                    (Standing::Open { .. }, _) | (Standing::Failed, Standing::Won(_)) => {}
                    (Standing::Won(_) | Standing::Failed, _) => return,
                }
                worth = worth.max(old.worth());
                victim = slot;
                break;
            }
            if old.worth() < Packed(victim[1].load(Relaxed)).worth() {
                victim = slot;
            }
        }
        let Packed(data) = Packed::new(standing, worth);
        victim[0].store(key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }

    /// Names the move that another search has found to win here. It is tried first, but not believed.
    pub(crate) fn advise(&self, key: u64, cell: Cell) {
        self.set_standing(key ^ ADVICE_KEY, Standing::Won(Win { cell, plies: 0 }), u32::MAX.into());
        self.has_advice.store(true, Relaxed);
    }

    #[inline]
    pub(super) fn advice(&self, key: u64) -> Option<Cell> {
        if self.has_advice.load(Relaxed) {
            Some(self.standing(key ^ ADVICE_KEY)?.win()?.cell)
        } else {
            None
        }
    }

    /// Whether fours have failed with at least so many plies.
    #[inline]
    pub(super) fn have_fours_failed(&self, key: u64, plies: i32) -> bool {
        let slot = self.failure(key).load(Relaxed);
        (slot ^ key) & !PLIES_BITS == 0 && slot & PLIES_BITS >= plies as u64
    }

    #[inline]
    pub(super) fn set_fours_failed(&self, key: u64, plies: i32) {
        self.failure(key).store(key & !PLIES_BITS | plies as u64, Relaxed);
    }

    /// The low bits choose the slot, since the slot does not keep them.
    #[inline]
    fn failure(&self, key: u64) -> &AtomicU64 {
        &self.failures[scaled(key.rotate_right(32), self.failures.len())]
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let index = scaled(key, self.standings.len() / BUCKET_WORDS);
        self.standings[index * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }
}

/// A place below `count`, from the high bits of a key.
#[inline]
fn scaled(key: u64, count: usize) -> usize {
    ((u128::from(key) * count as u128) >> 64) as usize
}
