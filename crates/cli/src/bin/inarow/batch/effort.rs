//! What the commands that search make of `--time`, `--nodes` and `--threads`.

use std::time::Duration;

use ai::host::default_threads;
use ai::{Config, Engine, Limits};

pub fn limits(millis: Option<u64>, nodes: Option<u64>) -> Limits {
    let mut limits = Limits::default();
    if let Some(millis) = millis {
        limits = limits.with_time(Duration::from_millis(millis));
    }
    if let Some(nodes) = nodes {
        limits = limits.with_nodes(nodes);
    }
    limits
}

/// A search by nodes has one thread unless more are asked for, so that it repeats exactly.
pub fn config(threads: Option<usize>, nodes: Option<u64>) -> Config {
    let usual_threads = if nodes.is_some() { 1 } else { default_threads() };
    Config::default().with_threads(threads.unwrap_or(usual_threads))
}

pub fn engine(threads: Option<usize>, nodes: Option<u64>, seed: u64) -> Engine {
    Engine::new(config(threads, nodes).with_seed(seed))
}
