//! What the manager sets with INFO. Settings outlast games.

use std::collections::BTreeMap;
use std::time::Duration;

use ai::session::gomocup::RULE_NUMBERS;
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

const KEYS: [&str; 11] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "time_increment",
    "max_memory",
    "hash_size",
    "max_node",
    "max_depth",
    "thread_num",
    "pondering",
    "rule",
];

#[derive(Debug, Default)]
pub struct Settings {
    /// A value that cannot be read is kept as such: INFO has no reply, so the
    /// error waits for the next request for a move.
    values: BTreeMap<&'static str, Option<i64>>,
    prepared: Option<Variant>,
    /// Whether the manager has asked for Rapfi's messages, with Rapfi's own key.
    pub wants_detail: bool,
}

impl Settings {
    /// Unknown keys are ignored, as the protocol asks.
    pub fn set(&mut self, key: &str, value: &str) {
        if key.eq_ignore_ascii_case("show_detail") {
            self.wants_detail = value.parse::<i64>().is_ok_and(|detail| detail > 0);
        } else if let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) {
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
        // Yixin's 2 is Renju, and Rapfi's 5 and 6 are freestyle after a swap.
        let mut known = RULE_NUMBERS.into_iter().chain([
            (2, Variant::Renju),
            (5, Variant::Freestyle),
            (6, Variant::Freestyle),
        ]);
        let rule = self.get("rule").unwrap_or(0);
        let variant = known.find(|&(number, _)| number == rule).map(|(_, variant)| variant);
        variant.ok_or(format!("rule {rule} is not supported; 0 (freestyle), 1 (exactly five), 4 (Renju), 8 and 9 (Caro) are"))
    }

    /// Whether the last call had another variant.
    pub fn is_new_variant(&mut self, variant: Variant) -> bool {
        self.prepared.replace(variant) != Some(variant)
    }

    pub fn ponders(&self) -> bool {
        self.positive("pondering").is_some()
    }

    /// The threads and table bytes to search with.
    pub fn resources(&self) -> (usize, usize) {
        let threads = self.positive("thread_num").unwrap_or(1).min(Config::MAX_THREADS as u64);
        let allowed = self
            .positive("max_memory")
            .map(|bytes| bytes.saturating_sub(MEMORY_OVERHEAD + (threads << 20)) / 8 * 7);
        let wanted = self
            .positive("hash_size")
            .map(|kilobytes| kilobytes.saturating_mul(1024).min(MAX_HASH));
        let table = wanted
            .unwrap_or(allowed.map_or(DEFAULT_TABLE, |_| MAX_TABLE))
            .min(allowed.unwrap_or(u64::MAX));
        (threads as usize, table as usize)
    }

    /// The limits of one of the `parts` of a move that was asked for `waited` ago, in a game that has taken `used`.
    pub fn limits(&self, waited: Duration, used: Duration, parts: u32) -> Limits {
        let mut limits = Limits::default();
        if let Some(turn) = self.get("timeout_turn").map(milliseconds) {
            // The reply must also travel, perhaps on a busy machine.
            let reserve = (turn / 10 + Duration::from_millis(2)).min(Duration::from_millis(150));
            limits = limits.with_time(turn.saturating_sub(reserve + waited) / parts);
        }
        if let Some(left) = self.time_left(used) {
            let increment = milliseconds(self.get("time_increment").unwrap_or(0));
            limits = limits.with_clock(left.saturating_sub(waited), increment);
        }
        if let Some(nodes) = self.positive("max_node") {
            limits = limits.with_nodes(nodes);
        }
        self.positive("max_depth")
            .into_iter()
            .fold(limits, |limits, depth| limits.with_depth(depth as usize))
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
