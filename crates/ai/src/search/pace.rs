//! When to move under a game clock: soon if the best move stands, and late if it changes or its value falls.

use std::time::Duration;

use crate::board::position::Cell;

/// In percent of the usual time: when a new best move is played, how much sooner for each round that it stands, and the soonest.
const NEW_MOVE: i32 = 120;
const EACH_ROUND: i32 = 15;
const SOONEST: i32 = 45;
/// A fall of the value adds as many percent, up to this.
const MOST_FOR_A_FALL: i32 = 100;

pub(super) struct Pace {
    usual: Duration,
    best: Cell,
    value: i32,
    /// For how many rounds the best move has stood.
    standing: i32,
}

impl Pace {
    pub(super) fn new(usual: Duration) -> Pace {
        Pace { usual, best: Cell::NONE, value: 0, standing: 0 }
    }

    /// Takes in the result of a round, and says whether it should be the last.
    pub(super) fn is_time_to_move(&mut self, best: Cell, value: i32, elapsed: Duration) -> bool {
        self.standing = if best == self.best { self.standing + 1 } else { 0 };
        let percent = (NEW_MOVE - EACH_ROUND * self.standing).max(SOONEST)
            + (self.value - value).clamp(0, MOST_FOR_A_FALL);
        self.best = best;
        self.value = value;
        elapsed >= (self.usual / 100).saturating_mul(percent as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds after which the last of these rounds ends the search, of a usual hundred.
    fn patience(rounds: &[(usize, i32)]) -> Option<u64> {
        (0..1000).find(|&elapsed| {
            let mut pace = Pace::new(Duration::from_millis(100));
            let mut is_over = false;
            for &(best, value) in rounds {
                is_over = pace.is_time_to_move(
                    Cell::from_index(best),
                    value,
                    Duration::from_millis(elapsed),
                );
            }
            is_over
        })
    }

    #[test]
    fn doubt_takes_longer_than_a_move_that_stands() {
        let standing = patience(&[(1, 0); 9]);
        let changed = patience(&[(1, 0), (1, 0), (2, 0)]);
        let fallen = patience(&[(1, 0), (1, 0), (2, -80)]);
        assert!(
            standing < Some(100) && Some(100) < changed && changed < fallen,
            "{standing:?} {changed:?} {fallen:?}"
        );
    }
}
