//! What the manager sets with INFO. Settings outlast games.

use std::collections::BTreeMap;
use std::time::Duration;

use ai::{Config, Limits};
use rules::Variant;

/// What the process needs beside the search table.
const MEMORY_OVERHEAD: u64 = 12 << 20;
/// A larger table does not pay at tournament time limits.
const MAX_TABLE: u64 = 128 << 20;
const DEFAULT_TABLE: u64 = 64 << 20;
const UNLIMITED_TIME: i64 = i32::MAX as i64;

const KEYS: [&str; 8] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "time_increment",
    "max_memory",
    "max_node",
    "thread_num",
    "rule",
];

#[derive(Debug, Default)]
pub struct Settings {
    /// A value that cannot be read is kept as such: INFO has no reply, so the
    /// error waits for the next request for a move.
    values: BTreeMap<&'static str, Option<i64>>,
}

impl Settings {
    /// Unknown keys are ignored, as the protocol asks.
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) {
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
        match self.get("rule").unwrap_or(0) {
            0 => Ok(Variant::Freestyle),
            1 => Ok(Variant::Exact),
            rule => {
                Err(format!("rule {rule} is not supported; 0 (freestyle) and 1 (exactly five) are"))
            }
        }
    }

    /// The threads and table bytes to search with.
    pub fn resources(&self) -> (usize, usize) {
        let threads = self.positive("thread_num").unwrap_or(1).min(Config::MAX_THREADS as u64);
        let table = self.positive("max_memory").map_or(DEFAULT_TABLE, |bytes| {
            (bytes.saturating_sub(MEMORY_OVERHEAD + (threads << 20)) / 8 * 7).min(MAX_TABLE)
        });
        (threads as usize, table as usize)
    }

    /// The limits of a move that was asked for `waited` ago, in a game that has taken `used`.
    pub fn limits(&self, waited: Duration, used: Duration) -> Limits {
        let mut limits = Limits::default();
        if let Some(turn) = self.get("timeout_turn").map(milliseconds) {
            // The reply must also travel, perhaps on a busy machine.
            let reserve = (turn / 10 + Duration::from_millis(2)).min(Duration::from_millis(150));
            limits = limits.with_time(turn.saturating_sub(reserve + waited));
        }
        if let Some(left) = self.time_left(used) {
            let increment = milliseconds(self.get("time_increment").unwrap_or(0));
            limits = limits.with_clock(left.saturating_sub(waited), increment);
        }
        if let Some(nodes) = self.positive("max_node") {
            limits = limits.with_nodes(nodes);
        }
        limits
    }

    /// Called after each move, since `time_left` is only true when it is sent.
    pub fn charge(&mut self, spent: Duration) {
        if let Some(Some(left)) =
            self.values.get_mut("time_left").filter(|left| **left < Some(UNLIMITED_TIME))
        {
            *left = left.saturating_sub(spent.as_millis() as i64);
        }
    }

    pub fn forget_time_left(&mut self) {
        self.values.remove("time_left");
    }

    fn time_left(&self, used: Duration) -> Option<Duration> {
        match (self.get("timeout_match"), self.get("time_left")) {
            (Some(0), _) | (_, Some(UNLIMITED_TIME..)) => None,
            (_, Some(left)) => Some(milliseconds(left)),
            (whole, None) => Some(milliseconds(whole?).saturating_sub(used)),
        }
    }

    fn get(&self, key: &str) -> Option<i64> {
        *self.values.get(key)?
    }

    /// Zero and below mean "no limit".
    fn positive(&self, key: &str) -> Option<u64> {
        u64::try_from(self.get(key)?).ok().filter(|&value| value > 0)
    }
}

fn milliseconds(count: i64) -> Duration {
    Duration::from_millis(count.max(0) as u64)
}
