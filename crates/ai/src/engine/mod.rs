//! The engine: what it keeps between searches, and how it is asked.

mod analyze;
mod balance;
mod choose;
mod defence_map;
mod fifth_moves;
mod opening;
mod proving;
mod scout;
mod think;

use std::fmt;
use std::sync::Arc;

use rayon::ThreadPool;
use rules::Board;

use crate::board::zobrist;
use crate::runtime::{default_time_source, fresh_seed};
use crate::search::{Table, Tuning};
use crate::{Config, Reader, Solver, TimeSource};

/// Analyses positions and plays moves, in any game.
///
/// It keeps its table between searches, so one engine should serve a whole game. To think on
/// the opponent's time, [`analyze`](Engine::analyze) its position until a [`Stop`](crate::Stop).
pub struct Engine {
    threads: usize,
    memory: usize,
    seed: u64,
    pub(crate) reader: Reader,
    pub(crate) time_source: Arc<dyn TimeSource>,
    table: Option<Table>,
    /// If set, searches by nodes share a table with room for this many, and do not each start afresh.
    pub(crate) remembered_nodes: Option<u64>,
    /// Only a trial of other numbers changes this.
    pub(crate) five_tuning: Tuning,
    /// While there is one, it and the table each have half the memory.
    solver: Option<Solver>,
    helpers: Option<ThreadPool>,
}

impl Engine {
    /// An engine that has not yet allocated its table or started its threads.
    pub fn new(config: Config) -> Engine {
        Engine {
            threads: config.threads,
            memory: config.memory,
            seed: config.seed.unwrap_or_else(fresh_seed),
            reader: Reader::Expert,
            time_source: config.time_source.unwrap_or_else(default_time_source),
            table: None,
            remembered_nodes: None,
            five_tuning: Tuning::FIVE,
            solver: None,
            helpers: None,
        }
    }

    /// Changes the seed. With one seed, a level below 8 always answers a position alike.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Depends on the position, not on what was asked before, so hints and undo change nothing.
    fn seed_for(&self, board: &Board) -> u64 {
        self.seed ^ zobrist::of_board(board)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(Config::default())
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Engine")
            .field("threads", &self.threads)
            .field("memory", &self.memory)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
