//! The time, for game clocks, and the date, for saved games and for practice.

use crate::TimeSource;

/// A [`TimeSource`] that also knows the date.
pub trait WallClock: TimeSource {
    /// The seconds since 1970.
    fn unix_seconds(&self) -> u64;

    /// What the user's own clock showed at that second.
    fn local_time(&self, unix_seconds: u64) -> LocalTime;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LocalTime {
    pub year: i32,
    pub month: u32,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
    pub second: u32,
}

impl LocalTime {
    /// `2026-03-14-092653`, for the name of a file.
    pub(in crate::desk) fn stamp(self) -> String {
        let LocalTime { year, month, day, hour, minute, second } = self;
        format!("{year:04}-{month:02}-{day:02}-{hour:02}{minute:02}{second:02}")
    }

    /// `2026-03-14`.
    pub(in crate::desk) fn to_the_day(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }

    /// `2026-03-14 09:26`.
    pub(in crate::desk) fn to_the_minute(self) -> String {
        format!("{} {:02}:{:02}", self.to_the_day(), self.hour, self.minute)
    }
}
