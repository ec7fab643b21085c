//! Counts nodes and says when to stop.

use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Stop, TimeSource};

/// Even the slowest board visits this many nodes in about a millisecond.
const NODES_PER_CHECK: u64 = 128;

/// A search starts with more frequent checks, since each node may then fault in a page of the table.
const FIRST_NODES: u64 = 256;
const FIRST_NODES_PER_CHECK: u64 = 4;

/// The limits of one search, shared by its threads.
pub(crate) struct Budget<'a> {
    time_source: &'a dyn TimeSource,
    started: Duration,
    time: Option<Duration>,
    max_nodes: u64,
    stop: &'a Stop,
    nodes: AtomicU64,
    /// The search's own flag, since the caller's `Stop` may outlive it.
    halted: AtomicBool,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub(crate) fn new(
        time_source: &'a dyn TimeSource,
        time: Option<Duration>,
        max_nodes: Option<u64>,
        stop: &'a Stop,
    ) -> Budget<'a> {
        Budget {
            time_source,
            started: time_source.now(),
            time,
            max_nodes: max_nodes.unwrap_or(u64::MAX),
            stop,
            nodes: AtomicU64::new(0),
            halted: AtomicBool::new(false),
        }
    }

    /// Runs a search of its own within this budget, for at most so many nodes.
    pub(crate) fn lend<T>(&self, nodes: u64, search: impl FnOnce(&Budget<'a>) -> T) -> T {
        let time = self.time.map(|time| time.saturating_sub(self.elapsed()));
        let nodes = nodes.min(self.max_nodes.saturating_sub(self.nodes()));
        let part = Budget::new(self.time_source, time, Some(nodes), self.stop);
        let result = search(&part);
        self.nodes.fetch_add(part.nodes(), Relaxed);
        result
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.time_source.now().saturating_sub(self.started)
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn max_nodes(&self) -> u64 {
        self.max_nodes
    }

    pub(crate) fn halt(&self) {
        self.halted.store(true, Relaxed);
    }

    /// Undoes a halt, once every thread has ended.
    pub(crate) fn resume(&self) {
        self.halted.store(false, Relaxed);
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.halted.load(Relaxed)
            || self.stop.is_requested()
            || self.nodes() >= self.max_nodes
            || self.time.is_some_and(|time| self.elapsed() >= time)
    }
}

/// Ends the helpers' work when the leader returns or panics.
pub(crate) struct HaltOnDrop<'a>(pub(crate) &'a Budget<'a>);

impl Drop for HaltOnDrop<'_> {
    fn drop(&mut self) {
        self.0.halt();
    }
}

/// A stage of some work that several threads are at, and that only one of them has to finish.
#[derive(Clone, Copy)]
pub(crate) struct Race<'a> {
    pub(crate) stages_done: &'a AtomicI32,
    /// It counts from 0.
    pub(crate) stage: i32,
}

impl Race<'_> {
    pub(crate) fn is_over(self) -> bool {
        self.stages_done.load(Relaxed) > self.stage
    }
}

/// One thread's view of the budget.
pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget<'a>,
    nodes: u64,
    reported: u64,
    next_check: u64,
    /// The node count at which the current task must give up.
    allowance_end: u64,
    race: Option<Race<'a>>,
    is_stopped: bool,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: &'a Budget<'a>) -> Meter<'a> {
        let next_check = budget.max_nodes.min(1);
        let is_stopped = next_check == 0;
        Meter {
            budget,
            nodes: 0,
            reported: 0,
            next_check,
            allowance_end: u64::MAX,
            race: None,
            is_stopped,
        }
    }

    #[inline]
    pub(crate) fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Once this holds, values are meaningless and nothing may be stored.
    #[inline]
    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether it has stopped for good, and not only at the end of an allowance.
    #[inline]
    pub(crate) fn is_out_of_budget(&self) -> bool {
        self.is_stopped && self.budget.is_spent()
    }

    /// Also stops after about this many more nodes, until the next call. `None` lifts that.
    pub(crate) fn allow(&mut self, nodes: Option<u64>) {
        self.allowance_end = nodes.map_or(u64::MAX, |nodes| self.nodes.saturating_add(nodes));
        if self.is_stopped {
            self.check();
        }
    }

    /// Also stops once this race is over, until the next call. `None` lifts that.
    pub(crate) fn enter(&mut self, race: Option<Race<'a>>) {
        self.race = race;
        if self.is_stopped {
            self.check();
        }
    }

    /// Adds this thread's latest nodes to the shared count.
    pub(crate) fn report(&mut self) {
        self.budget.nodes.fetch_add(self.nodes - self.reported, Relaxed);
        self.reported = self.nodes;
    }

    #[cold]
    fn check(&mut self) {
        self.report();
        self.is_stopped = self.nodes >= self.allowance_end
            || self.race.is_some_and(Race::is_over)
            || self.budget.is_spent();
        let left = self.budget.max_nodes.saturating_sub(self.budget.nodes());
        let interval =
            if self.nodes < FIRST_NODES { FIRST_NODES_PER_CHECK } else { NODES_PER_CHECK };
        self.next_check = self.nodes + left.min(interval);
    }
}
