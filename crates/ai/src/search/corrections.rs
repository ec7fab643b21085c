//! How wrong the estimates after each move have lately been. Positions with one last move have much in common, and so do their errors.

use rules::Stone;

use crate::board::position::Cell;

/// An entry stays within this either way.
const LIMIT: i32 = 4096;
/// The most that one search moves it.
const LONGEST_STEP: i32 = LIMIT / 8;
/// An error at this depth moves it by itself.
const FULL_DEPTH: i32 = 2 * super::params::PLY;

/// By the side to move, and the last move.
pub(super) struct Corrections([[i16; Cell::COUNT]; 2]);

impl Corrections {
    pub(super) fn new() -> Corrections {
        Corrections([[0; Cell::COUNT]; 2])
    }

    /// What to add to an estimate, up to `most` either way.
    #[inline]
    pub(super) fn of(&self, turn: Stone, last_move: Cell, most: i32) -> i32 {
        i32::from(self.0[turn.index()][last_move.index()]) * most / LIMIT
    }

    /// The entry moves part of the way to its limit, so old errors fade.
    #[inline]
    pub(super) fn learn(&mut self, turn: Stone, last_move: Cell, error: i32, depth: i32) {
        let entry = &mut self.0[turn.index()][last_move.index()];
        let step = (error * depth / FULL_DEPTH).clamp(-LONGEST_STEP, LONGEST_STEP);
        let old = i32::from(*entry);
        *entry = (old + step - old * step.abs() / LIMIT) as i16;
    }
}
