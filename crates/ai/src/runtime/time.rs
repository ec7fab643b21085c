//! The time source of a caller who gives none.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::TimeSource;

/// On bare WebAssembly the standard library has no clock, and panics when it is asked the time.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

pub(crate) fn default_time_source() -> Arc<dyn TimeSource> {
    if HAS_CLOCK { Arc::new(SystemClock(Instant::now())) } else { Arc::new(WorkClock::default()) }
}

#[derive(Debug)]
struct SystemClock(Instant);

impl TimeSource for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

/// Advances whenever it is read. A search reads it at a steady rate of nodes, so a time limit still ends it.
#[derive(Debug, Default)]
struct WorkClock {
    readings: AtomicU64,
}

impl WorkClock {
    /// This makes a second last for about a million nodes.
    const MICROSECONDS_A_READING: u64 = 128;
}

impl TimeSource for WorkClock {
    fn now(&self) -> Duration {
        let readings = self.readings.fetch_add(1, Relaxed);
        Duration::from_micros(readings * WorkClock::MICROSECONDS_A_READING)
    }
}
