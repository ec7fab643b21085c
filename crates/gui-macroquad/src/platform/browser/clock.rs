//! The browser's clocks.

use std::time::Duration;

use ai::TimeSource;
use ai::desk::{LocalTime, WallClock};

use super::page;

#[derive(Debug)]
pub struct PageClock;

/// Since 1970.
pub fn unix_time() -> Duration {
    Duration::from_millis(page::number("date", "") as u64)
}

impl TimeSource for PageClock {
    fn now(&self) -> Duration {
        page::now()
    }
}

impl WallClock for PageClock {
    fn unix_seconds(&self) -> u64 {
        unix_time().as_secs()
    }

    fn local_time(&self, unix_seconds: u64) -> LocalTime {
        let reply = page::ask("local-time", &unix_seconds.to_string()).unwrap_or_default();
        let (year, month, day, hour, minute, second) =
            serde_json::from_str(&reply).unwrap_or_default();
        LocalTime { year, month, day, hour, minute, second }
    }
}
