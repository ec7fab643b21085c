//! The system's clock.

use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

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
        let moment = Timestamp::from_second(unix_seconds as i64).unwrap_or_default();
        let time = TimeZone::system().to_datetime(moment);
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
