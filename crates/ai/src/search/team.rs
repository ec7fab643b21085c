//! What the threads of one search share, besides the table.
//!
//! They race through each round. The first to finish ends it for all, and the others go on from its root moves.
//! So all ask the same questions of the table, and the deepest result is the one that counts.
//! Within a round they tell each other of each new best move, since time mostly runs out before the round ends.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::findings::Findings;
use super::roots::Roots;
use crate::runtime::budget::Race;
use crate::runtime::busy::Busy;

pub(super) struct Team {
    pub(super) busy: Busy,
    pub(super) findings: Findings,
    /// How many rounds some thread has completed. It changes only while `roots` is locked.
    rounds: AtomicI32,
    /// As they stood after the last of those.
    roots: Mutex<Roots>,
}

impl Team {
    pub(super) fn new(roots: Roots) -> Team {
        Team {
            busy: Busy::new(),
            findings: Findings::default(),
            rounds: AtomicI32::new(0),
            roots: Mutex::new(roots),
        }
    }

    /// The race through the round that follows so many.
    pub(super) fn race_after(&self, rounds: i32) -> Race<'_> {
        Race { stages_done: &self.rounds, stage: rounds }
    }

    /// Ends a thread's part in the round that follows so many, and returns whether some thread has completed it.
    /// One that is far behind still goes through every round, since callers may wait to hear of a certain depth.
    pub(super) fn end_round(&self, rounds: i32, is_complete: bool, roots: &mut Roots) -> bool {
        let race = self.race_after(rounds);
        let mut latest = self.roots.lock().expect("no thread panics while it copies the roots");
        if race.is_over() {
            roots.adopt(&latest);
        } else if is_complete {
            latest.clone_from(roots);
            self.rounds.store(rounds + 1, Relaxed);
        }
        race.is_over()
    }
}
