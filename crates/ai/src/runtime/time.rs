//! The system's clock.

use std::time::{Duration, Instant};

use crate::TimeSource;

#[derive(Debug)]
pub(crate) struct SystemTime(Instant);

impl SystemTime {
    pub(crate) fn new() -> SystemTime {
        SystemTime(Instant::now())
    }
}

impl TimeSource for SystemTime {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}
