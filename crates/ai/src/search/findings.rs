//! The exact values that threads have found for root moves.

use std::sync::{Mutex, MutexGuard};

use super::value::BestMove;
use crate::board::position::Cell;

#[derive(Default)]
pub(super) struct Findings(Mutex<Latest>);

/// Those of the latest round that has any.
#[derive(Default)]
struct Latest {
    round: i32,
    values: Vec<BestMove>,
}

impl Latest {
    fn has(&self, cell: Cell) -> bool {
        self.values.iter().any(|found| found.cell == cell)
    }
}

impl Findings {
    pub(super) fn of_round(&self, round: i32) -> RoundFindings<'_> {
        RoundFindings { all: self, round, heard: Default::default() }
    }

    fn lock(&self) -> MutexGuard<'_, Latest> {
        self.0.lock().expect("no thread panics while it copies a finding")
    }
}

/// One thread's view of one round. Only values of one depth can be compared.
pub(super) struct RoundFindings<'a> {
    all: &'a Findings,
    round: i32,
    /// How many of the values this thread has been given.
    heard: std::cell::Cell<usize>,
}

impl RoundFindings<'_> {
    /// The first value for a move stands, so that all threads come to the same order.
    pub(super) fn add(&self, found: BestMove) {
        let mut latest = self.all.lock();
        if latest.round < self.round {
            *latest = Latest { round: self.round, values: Vec::new() };
        }
        if latest.round == self.round && !latest.has(found.cell) {
            latest.values.push(found);
        }
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        let latest = self.all.lock();
        latest.round == self.round && latest.has(cell)
    }

    /// The values that were added since the last call.
    pub(super) fn news(&self) -> Vec<BestMove> {
        let latest = self.all.lock();
        if latest.round != self.round {
            return Vec::new();
        }
        let heard = self.heard.replace(latest.values.len());
        latest.values[heard..].to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_value_of_a_move_stands_for_its_round_only() {
        let findings = Findings::default();
        let cell = Cell::new(7, 7);
        let add = |round, value| findings.of_round(round).add(BestMove { cell, value });
        let values = |round| -> Vec<i32> {
            findings.of_round(round).news().iter().map(|found| found.value).collect()
        };

        add(3, 10);
        add(3, 20);
        assert_eq!([3, 4].map(values), [vec![10], vec![]]);

        add(4, 30);
        add(3, 40);
        assert_eq!([3, 4].map(values), [vec![], vec![30]]);
    }

    #[test]
    fn each_thread_hears_of_each_value_once() {
        let findings = Findings::default();
        let [one, other] = [2, 2].map(|round| findings.of_round(round));
        let news = |thread: &RoundFindings| -> Vec<i32> {
            thread.news().iter().map(|found| found.value).collect()
        };

        one.add(BestMove { cell: Cell::new(7, 7), value: 10 });
        assert_eq!(news(&other), [10]);
        one.add(BestMove { cell: Cell::new(7, 8), value: 20 });

        assert_eq!([&other, &other, &one].map(news), [vec![20], vec![], vec![10, 20]]);
        assert!(other.has(Cell::new(7, 7)) && !other.has(Cell::new(8, 8)));
        assert!(!findings.of_round(3).has(Cell::new(7, 7)));
    }
}
