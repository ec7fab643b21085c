//! The system's clock.

use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Datelike, Local, Timelike};

use crate::TimeSource;
use crate::desk::{LocalTime, WallClock};

#[derive(Debug)]
pub(super) struct SystemClock {
    started: Instant,
}

impl SystemClock {
    pub fn new() -> SystemClock {
        SystemClock { started: Instant::now() }
    }
}

impl TimeSource for SystemClock {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

impl WallClock for SystemClock {
    fn unix_seconds(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
    }

    fn local_time(&self, unix_seconds: u64) -> LocalTime {
        // A file may carry any date, even one past the calendar's end.
        let moment = DateTime::from_timestamp(unix_seconds as i64, 0).unwrap_or_default();
        let time = moment.with_timezone(&Local);
        LocalTime {
            year: time.year(),
            month: time.month(),
            day: time.day(),
            hour: time.hour(),
            minute: time.minute(),
            second: time.second(),
        }
    }
}
