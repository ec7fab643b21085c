use std::time::Duration;

use crate::board::Stone;

/// A game clock with an increment. It is told how much time has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    remaining: [Duration; 2],
    increment: Duration,
}

impl Clock {
    /// Each side starts with `initial` and gains `increment` with each move.
    pub const fn new(initial: Duration, increment: Duration) -> Clock {
        Clock { remaining: [initial; 2], increment }
    }

    /// The same clock with one side's time set.
    #[must_use]
    pub const fn with_remaining(mut self, stone: Stone, remaining: Duration) -> Clock {
        self.remaining[stone.index()] = remaining;
        self
    }

    /// The time that a side has left. At zero it has lost.
    pub const fn remaining(self, stone: Stone) -> Duration {
        self.remaining[stone.index()]
    }

    /// The time gained with each move.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// Takes `elapsed` from a side's time.
    pub fn charge(&mut self, stone: Stone, elapsed: Duration) {
        self.remaining[stone.index()] = self.remaining(stone).saturating_sub(elapsed);
    }

    /// Gives a side its increment, unless its time has run out.
    pub fn complete_move(&mut self, stone: Stone) {
        if !self.remaining(stone).is_zero() {
            self.remaining[stone.index()] = self.remaining(stone).saturating_add(self.increment);
        }
    }
}
