//! What the board for five in a row tells an evaluator, and asks of it.

use rules::Stone;

use super::class::Classes;
use crate::board::position::{Candidate, Cell};
use crate::runtime::arch::Simd;

/// Watches the points of a board change, and from that judges positions and ranks moves.
///
/// Its methods must be inlined, or they would not get the instruction set of `simd`.
pub(crate) trait Evaluator: Copy + Send + Sync {
    /// What it keeps of a position. The default is for a board whose points are all dead.
    /// The board keeps a copy for each move, so an evaluator never hears of an undo.
    type Accumulator: Copy + Default + Send + Sync;

    fn change_point(
        self,
        simd: impl Simd,
        accumulator: &mut Self::Accumulator,
        old: Classes,
        new: Classes,
    );

    /// An estimate for the side to move.
    fn value(self, simd: impl Simd, accumulator: Self::Accumulator, turn: Stone) -> i32;

    /// Gives the moves their priorities. `recent` has the last move first.
    fn rank(
        self,
        simd: impl Simd,
        accumulator: Self::Accumulator,
        turn: Stone,
        recent: [Cell; 2],
        moves: &mut [Candidate],
        classes_at: impl Fn(Cell) -> Classes,
    );
}
