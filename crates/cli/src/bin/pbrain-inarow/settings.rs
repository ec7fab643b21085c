//! What the manager sets with INFO. Settings outlast games.

use std::collections::BTreeMap;
use std::time::Duration;

use ai::host::gomocup::RULE_NUMBERS;
use ai::{Config, Limits};
use rules::Variant;

/// What the process needs beside the search table.
const MEMORY_OVERHEAD: u64 = 12 << 20;
/// A larger table does not pay at tournament time limits.
const MAX_TABLE: u64 = 128 << 20;
/// The most that is given even when `hash_size` asks for more.
pub const MAX_HASH: u64 = 4 << 30;
const DEFAULT_TABLE: u64 = 64 << 20;
const UNLIMITED_TIME: i64 = i32::MAX as i64;

/// What each thread needs for its stack and its board.
const THREAD_OVERHEAD: u64 = 1 << 20;
/// Yixin's 2 is Renju, and Rapfi's 5 and 6 are freestyle after a swap.
const OTHER_RULE_NUMBERS: [(i64, Variant); 3] =
    [(2, Variant::Renju), (5, Variant::Freestyle), (6, Variant::Freestyle)];

/// The keys that take a number, in alphabetical order, which is the order of their errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum Key {
    HashSize,
    MaxDepth,
    MaxMemory,
    MaxNode,
    Pondering,
    Rule,
    ThreadNum,
    TimeIncrement,
    TimeLeft,
    TimeoutMatch,
    TimeoutTurn,
}

/// What an engine is built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    pub threads: usize,
    pub table_bytes: usize,
}

#[derive(Debug, Default)]
pub struct Settings {
    /// A value that cannot be read is kept as such: INFO has no reply, so the
    /// error waits for the next request for a move.
    values: BTreeMap<Key, Option<i64>>,
    prepared: Option<Variant>,
    /// Whether the manager has asked for Rapfi's messages, with Rapfi's own key.
    pub wants_detail: bool,
}

impl Settings {
    /// Unknown keys are ignored, as the protocol asks.
    pub fn set(&mut self, key: &str, value: &str) {
        if key.eq_ignore_ascii_case("show_detail") {
            self.wants_detail = value.parse::<i64>().is_ok_and(|detail| detail > 0);
        } else if let Ok(key) = key.parse() {
            self.values.insert(key, value.parse().ok());
        }
    }

    pub fn check(&self) -> Result<(), String> {
        match self.values.iter().find(|(_, value)| value.is_none()) {
            Some((key, _)) => Err(format!("INFO {key} needs a whole number")),
            None => Ok(()),
        }
    }

    pub fn variant(&self) -> Result<Variant, String> {
        self.check()?;
        let mut known = RULE_NUMBERS.into_iter().chain(OTHER_RULE_NUMBERS);
        let rule = self.get(Key::Rule).unwrap_or(0);
        let variant = known.find(|&(number, _)| number == rule).map(|(_, variant)| variant);
        variant.ok_or(format!("rule {rule} is not supported; 0 (freestyle), 1 (exactly five), 4 (Renju), 8 and 9 (Caro) are"))
    }

    /// Whether the last call had another variant.
    pub fn is_new_variant(&mut self, variant: Variant) -> bool {
        self.prepared.replace(variant) != Some(variant)
    }

    pub fn ponders(&self) -> bool {
        self.positive(Key::Pondering).is_some()
    }

    pub fn resources(&self) -> Resources {
        let threads = self.positive(Key::ThreadNum).unwrap_or(1).min(Config::MAX_THREADS as u64);
        let overhead = MEMORY_OVERHEAD + threads * THREAD_OVERHEAD;
        let allowed =
            self.positive(Key::MaxMemory).map(|bytes| bytes.saturating_sub(overhead) / 8 * 7);
        let wanted = match self.positive(Key::HashSize) {
            Some(kilobytes) => kilobytes.saturating_mul(1024).min(MAX_HASH),
            None if allowed.is_some() => MAX_TABLE,
            None => DEFAULT_TABLE,
        };
        let table_bytes = wanted.min(allowed.unwrap_or(u64::MAX));
        Resources { threads: threads as usize, table_bytes: table_bytes as usize }
    }

    /// The limits of one of the `parts` of a move that was asked for `waited` ago, in a game that has taken `used`.
    pub fn limits(&self, waited: Duration, used: Duration, parts: u32) -> Limits {
        let mut limits = Limits::default();
        if let Some(turn) = self.get(Key::TimeoutTurn).map(milliseconds) {
            // The reply must also travel, perhaps on a busy machine.
            let reserve = (turn / 10 + Duration::from_millis(2)).min(Duration::from_millis(150));
            limits = limits.with_time(turn.saturating_sub(reserve + waited) / parts);
        }
        if let Some(left) = self.time_left(used) {
            let increment = milliseconds(self.get(Key::TimeIncrement).unwrap_or(0));
            limits = limits.with_clock(left.saturating_sub(waited), increment);
        }
        if let Some(nodes) = self.positive(Key::MaxNode) {
            limits = limits.with_nodes(nodes);
        }
        if let Some(depth) = self.positive(Key::MaxDepth) {
            limits = limits.with_depth(depth as usize);
        }
        limits
    }

    /// Called after each move, since `time_left` is only true when it is sent.
    pub fn charge(&mut self, spent: Duration) {
        if let Some(Some(left)) = self.values.get_mut(&Key::TimeLeft)
            && *left < UNLIMITED_TIME
        {
            *left = left.saturating_sub(spent.as_millis() as i64);
        }
    }

    pub fn forget_time_left(&mut self) {
        self.values.remove(&Key::TimeLeft);
    }

    fn time_left(&self, used: Duration) -> Option<Duration> {
        match (self.get(Key::TimeoutMatch), self.get(Key::TimeLeft)) {
            (Some(0), _) | (_, Some(UNLIMITED_TIME..)) => None,
            (_, Some(left)) => Some(milliseconds(left)),
            (whole, None) => Some(milliseconds(whole?).saturating_sub(used)),
        }
    }

    fn get(&self, key: Key) -> Option<i64> {
        *self.values.get(&key)?
    }

    /// Zero and below mean "no limit".
    fn positive(&self, key: Key) -> Option<u64> {
        u64::try_from(self.get(key)?).ok().filter(|&value| value > 0)
    }
}

fn milliseconds(count: i64) -> Duration {
    Duration::from_millis(count.max(0) as u64)
}
