//! What `analyze` and `review` make of `--time`, `--nodes` and `--threads`.

use std::time::Duration;

use ai::session::default_threads;
use ai::{Config, Engine, Limits};

pub fn limits(millis: Option<u64>, nodes: Option<u64>) -> Limits {
    let timed =
        millis.map(Duration::from_millis).into_iter().fold(Limits::default(), Limits::with_time);
    nodes.into_iter().fold(timed, Limits::with_nodes)
}

/// A search by nodes has one thread unless more are asked for, so that it repeats exactly.
pub fn engine(threads: Option<usize>, nodes: Option<u64>, seed: u64) -> Engine {
    let threads = threads.or(nodes.map(|_| 1)).unwrap_or_else(default_threads);
    Engine::new(Config::default().with_threads(threads).with_seed(seed))
}
