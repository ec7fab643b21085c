//! A clock that moves only when it is told to.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::TimeSource;
use crate::desk::{LocalTime, WallClock};

/// Midnight before 1 January 2030.
const START: u64 = 1_893_456_000;

#[derive(Debug, Default)]
pub struct ManualClock {
    millis: AtomicU64,
}

impl ManualClock {
    pub fn advance(&self, time: Duration) {
        self.millis.fetch_add(time.as_millis() as u64, Ordering::Relaxed);
    }
}

impl TimeSource for ManualClock {
    fn now(&self) -> Duration {
        Duration::from_millis(self.millis.load(Ordering::Relaxed))
    }
}

impl WallClock for ManualClock {
    fn unix_seconds(&self) -> u64 {
        START + self.now().as_secs()
    }

    /// The date stands still.
    fn local_time(&self, unix_seconds: u64) -> LocalTime {
        LocalTime {
            year: 2030,
            month: 1,
            day: 1,
            hour: (unix_seconds / 3600 % 24) as u32,
            minute: (unix_seconds / 60 % 60) as u32,
            second: (unix_seconds % 60) as u32,
        }
    }
}
