//! Runs a game's [`Clock`], and winds it back with undo.

use std::collections::BTreeMap;
use std::time::Duration;

use rules::{Clock, Stone};

#[derive(Debug)]
pub(super) struct Timer {
    pub(super) clock: Clock,
    fresh: Clock,
    /// By the number of actions played: the clock when that turn began.
    history: BTreeMap<usize, Clock>,
    charged_until: Option<Duration>,
}

impl Timer {
    pub(super) fn new(fresh: Clock, clock: Clock, played: usize) -> Timer {
        Timer { clock, fresh, history: BTreeMap::from([(played, clock)]), charged_until: None }
    }

    /// Charges the time since the last call to the side whose clock is running.
    pub(super) fn tick(&mut self, running: Option<Stone>, now: Duration) {
        if let (Some(stone), Some(since)) = (running, self.charged_until) {
            self.clock.charge(stone, now.saturating_sub(since));
        }
        self.charged_until = Some(now);
    }

    pub(super) fn set(&mut self, stone: Stone, left: Duration) {
        self.clock = self.clock.with_remaining(stone, left);
    }

    /// The time until the next tick is charged to nobody.
    pub(super) fn suspend(&mut self) {
        self.charged_until = None;
    }

    pub(super) fn complete_move(&mut self, stone: Stone, changes_colours: bool, played: usize) {
        self.clock.complete_move(stone);
        if changes_colours {
            let [black, white] = Stone::BOTH.map(|stone| self.clock.remaining(stone));
            self.clock =
                self.clock.with_remaining(Stone::Black, white).with_remaining(Stone::White, black);
        }
        self.history.split_off(&played);
        self.history.insert(played, self.clock);
    }

    /// Sets the clock as it was after so many actions. A resumed game does not
    /// know that, and only gives a side that had run out its time back.
    pub(super) fn rewind(&mut self, played: usize) {
        self.clock = self.history.get(&played).copied().unwrap_or(self.clock);
        for stone in Stone::BOTH {
            if self.clock.remaining(stone) == Duration::ZERO {
                self.clock = self.clock.with_remaining(stone, self.fresh.remaining(stone));
            }
        }
    }
}
