//! The exact values that threads have found for root moves.

use std::sync::{Mutex, MutexGuard};

use super::value::BestMove;

/// Each with the number of its round.
#[derive(Default)]
pub(super) struct Findings(Mutex<Vec<(i32, BestMove)>>);

impl Findings {
    pub(super) fn of_round(&self, round: i32) -> RoundFindings<'_> {
        RoundFindings { all: self, round }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(i32, BestMove)>> {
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
        let mut all = self.all.lock();
        if !all.iter().any(|(round, known)| (*round, known.cell) == (self.round, found.cell)) {
            all.push((self.round, found));
        }
    }

    pub(super) fn list(self) -> Vec<BestMove> {
        let all = self.all.lock();
        all.iter().filter(|(round, _)| *round == self.round).map(|&(_, found)| found).collect()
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
        for (round, value) in [(3, 10), (3, 20), (4, 30)] {
            findings.of_round(round).add(BestMove { cell, value });
        }
        let values = |round| -> Vec<i32> {
            findings.of_round(round).list().iter().map(|found| found.value).collect()
        };
        assert_eq!([3, 4, 5].map(values), [vec![10], vec![30], vec![]]);
    }
}
