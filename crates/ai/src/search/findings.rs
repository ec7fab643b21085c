//! The exact values that threads have found for root moves.

use std::sync::{Mutex, MutexGuard};

use super::value::BestMove;

#[derive(Default)]
pub(super) struct Findings(Mutex<Latest>);

/// Those of the latest round that has any.
#[derive(Default)]
struct Latest {
    round: i32,
    values: Vec<BestMove>,
}

impl Findings {
    pub(super) fn of_round(&self, round: i32) -> RoundFindings<'_> {
        RoundFindings { all: self, round }
    }

    fn lock(&self) -> MutexGuard<'_, Latest> {
        self.0.lock().expect("no thread panics while it copies a finding")
    }
}

/// Only values of one depth can be compared.
#[derive(Clone, Copy)]
pub(super) struct RoundFindings<'a> {
    all: &'a Findings,
    round: i32,
}

impl RoundFindings<'_> {
    /// The first value for a move stands, so that all threads come to the same order.
    pub(super) fn add(self, found: BestMove) {
        let mut latest = self.all.lock();
        if latest.round < self.round {
            *latest = Latest { round: self.round, values: Vec::new() };
        }
        let is_new = latest.values.iter().all(|known| known.cell != found.cell);
        if latest.round == self.round && is_new {
            latest.values.push(found);
        }
    }

    pub(super) fn list(self) -> Vec<BestMove> {
        let latest = self.all.lock();
        if latest.round == self.round { latest.values.clone() } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::position::Cell;

    #[test]
    fn the_first_value_of_a_move_stands_for_its_round_only() {
        let findings = Findings::default();
        let cell = Cell::new(7, 7);
        let add = |round, value| findings.of_round(round).add(BestMove { cell, value });
        let values = |round| -> Vec<i32> {
            findings.of_round(round).list().iter().map(|found| found.value).collect()
        };

        add(3, 10);
        add(3, 20);
        assert_eq!([3, 4].map(values), [vec![10], vec![]]);

        add(4, 30);
        add(3, 40);
        assert_eq!([3, 4].map(values), [vec![], vec![30]]);
    }
}
