//! The threads that help the calling one.

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The helpers for a search on so many threads. `None` if it needs none, or if none
/// can be started, as on WebAssembly. The caller then searches alone.
pub(crate) fn start_helpers(threads: usize) -> Option<ThreadPool> {
    if threads <= 1 {
        return None;
    }
    ThreadPoolBuilder::new().num_threads(threads - 1).build().ok()
}
