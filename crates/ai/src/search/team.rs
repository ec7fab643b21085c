//! What the threads of one search share, besides the table.
//!
//! They race through each round. The first to finish ends it for all, and the others go on from its root moves.
//! So all ask the same questions of the table, and the deepest result is the one that counts.
//! Within a round they tell each other of each new best move, since time mostly runs out before the round ends.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::roots::Roots;
use super::value::BestMove;
use crate::runtime::budget::Race;
use crate::runtime::busy::Busy;

pub(super) struct Team {
    pub(super) busy: Busy,
    /// How many rounds some thread has completed. It changes only while `standing` is locked.
    rounds: AtomicI32,
    standing: Mutex<Standing>,
}

struct Standing {
    /// As they stood after the last complete round.
    roots: Roots,
    /// The exact values that the round since then has found.
    findings: Vec<BestMove>,
}

impl Team {
    pub(super) fn new(roots: Roots) -> Team {
        Team {
            busy: Busy::new(),
            rounds: AtomicI32::new(0),
            standing: Mutex::new(Standing { roots, findings: Vec::new() }),
        }
    }

    /// The round that follows so many.
    pub(super) fn round_after(&self, rounds: i32) -> TeamRound<'_> {
        TeamRound { team: self, rounds_before: rounds }
    }
}

/// A thread's part in one round, which the others may have left already.
#[derive(Clone, Copy)]
pub(super) struct TeamRound<'a> {
    team: &'a Team,
    rounds_before: i32,
}

impl<'a> TeamRound<'a> {
    pub(super) fn race(self) -> Race<'a> {
        Race { stages_done: &self.team.rounds, stage: self.rounds_before }
    }

    /// The first value for a move stands, so that all threads come to the same order.
    pub(super) fn report(self, found: BestMove) {
        let findings = &mut self.lock().findings;
        if !self.race().is_over() && findings.iter().all(|known| known.cell != found.cell) {
            findings.push(found);
        }
    }

    /// There are none once the round is over, since only values of one depth can be compared.
    pub(super) fn findings(self) -> Vec<BestMove> {
        let standing = self.lock();
        if self.race().is_over() { Vec::new() } else { standing.findings.clone() }
    }

    /// Returns whether some thread has completed the round.
    /// One that is far behind still goes through every round, since callers may wait to hear of a certain depth.
    pub(super) fn end(self, is_complete: bool, roots: &mut Roots) -> bool {
        let mut standing = self.lock();
        if self.race().is_over() {
            roots.adopt(&standing.roots);
        } else if is_complete {
            standing.roots.clone_from(roots);
            standing.findings.clear();
            self.team.rounds.store(self.rounds_before + 1, Relaxed);
        }
        self.race().is_over()
    }

    fn lock(self) -> MutexGuard<'a, Standing> {
        self.team.standing.lock().expect("no thread panics while it copies moves")
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rules::{Board, Rules};

    use super::*;
    use crate::board::mnk::Mnk;
    use crate::runtime::plan::Plan;

    #[test]
    fn the_first_value_of_a_move_stands_for_its_round_only() {
        let board = Board::new(Rules::GOMOKU);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut roots = Roots::new(&Mnk::new(&board), &board, &Plan::FULL, &mut rng);
        let cell = roots.best().cell;
        let team = Team::new(roots.clone());
        let [first, second] = [0, 1].map(|rounds| team.round_after(rounds));
        let values = |round: TeamRound| -> Vec<i32> {
            round.findings().iter().map(|found| found.value).collect()
        };

        first.report(BestMove { cell, value: 10 });
        first.report(BestMove { cell, value: 20 });
        assert_eq!(values(first), [10]);

        assert!(first.end(true, &mut roots));
        first.report(BestMove { cell, value: 30 });
        second.report(BestMove { cell, value: 40 });
        assert_eq!([first, second].map(values), [vec![], vec![40]]);
    }
}
