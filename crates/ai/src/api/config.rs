use std::sync::Arc;
use std::thread::available_parallelism;

use crate::TimeSource;

/// What an [`Engine`](crate::Engine) or a [`Solver`](crate::Solver) may use. The default is one thread, 64 MB and varied play.
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) threads: usize,
    pub(crate) memory: usize,
    pub(crate) seed: Option<u64>,
    pub(crate) time_source: Option<Arc<dyn TimeSource>>,
}

impl Default for Config {
    fn default() -> Config {
        Config { threads: 1, memory: 64 << 20, seed: None, time_source: None }
    }
}

impl Config {
    /// The most threads that an engine uses.
    pub const MAX_THREADS: usize = 256;

    /// Searches on this many threads, from 1 to [`MAX_THREADS`](Config::MAX_THREADS).
    /// Another number counts as the nearest of those. Threads that wait for a core only
    /// cost time and memory, so no more than two a core are started.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Config {
        let useful = match threads {
            0..=2 => 2,
            _ => available_parallelism().map_or(threads, |cores| 2 * cores.get()),
        };
        Config { threads: threads.min(useful).clamp(1, Config::MAX_THREADS), ..self }
    }

    /// Caps the search table at this many bytes. It is allocated on first use,
    /// and is at most 64 MB if that much cannot be had.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Config {
        Config { memory: bytes, ..self }
    }

    /// Fixes every random choice. Bare WebAssembly has no source of chance, so
    /// there play varies from one start to the next only if the seeds do.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Config {
        Config { seed: Some(seed), ..self }
    }

    /// Reads the time from `source` instead of the system. Bare WebAssembly has no
    /// clock, so without a source there, about a million nodes count as a second.
    #[must_use]
    pub fn with_time_source(self, source: Arc<dyn TimeSource>) -> Config {
        Config { time_source: Some(source), ..self }
    }
}
