//! What the programs and xtask need of the engine's insides. It is not part of the stable API.
//!
//! The submodules serve only xtask and the tests, so the programs are built without them.

#[cfg(feature = "internal")]
mod book;
#[cfg(feature = "internal")]
mod moves;
#[cfg(feature = "internal")]
mod network;
#[cfg(feature = "internal")]
mod puzzles;
#[cfg(feature = "internal")]
mod tuning;

use rules::{Board, Point, Rules};

#[cfg(feature = "internal")]
pub use self::book::OpeningBook;
#[cfg(feature = "internal")]
pub use self::moves::{legal_points, plausible_moves};
#[cfg(feature = "internal")]
pub use self::network::{MoveReading, PointReading, Reading, SpanReading, Turn, Weights, layout};
#[cfg(feature = "internal")]
pub use self::puzzles::{PUZZLES_HEADER, parse_puzzle};
#[cfg(feature = "internal")]
pub use self::tuning::{Dial, dials, tuned_engine};
use crate::{Analysis, Config, Engine, Level, Limits, Score, Solver, Verdict};

/// Pascal Pons' score of a solved position: 0 for a draw, and for a win 1 plus
/// the discs that the winner has to spare. A loss is the negative of that.
pub fn pons_score(score: Score, board: &Board) -> i32 {
    let size = (board.empty_count() - score.plies().unwrap_or(0)) as i32 / 2 + 1;
    match score.verdict() {
        Some(Verdict::Win) => size,
        Some(Verdict::Loss) => -size,
        Some(Verdict::Draw) | None => 0,
    }
}

/// Pons' score of moves that are plain digits, or with `is_weak` its sign, without building a board.
/// It is `None` for anything else, such as a fault or a finished game.
pub fn solve_digits(solver: &mut Solver, rules: Rules, digits: &str, is_weak: bool) -> Option<i32> {
    solver.solve_digits(rules, digits.as_bytes(), is_weak)
}

/// An engine that keeps its table, of this many nodes, even between searches that are limited by nodes.
/// A series of its searches repeats exactly, but a single one does not.
pub fn remembering_engine(config: Config, nodes: u64) -> Engine {
    let mut engine = Engine::new(config);
    engine.remembered_nodes = Some(nodes);
    engine
}

/// The point that level 8 plays. `progress` hears of each deeper result on the way.
pub fn choose_with(
    engine: &mut Engine,
    board: &Board,
    limits: &Limits,
    progress: &mut dyn FnMut(&Analysis),
) -> Option<Point> {
    engine.decide(board, Level::MAX, limits, Some(progress)).point
}

/// Every point that a search did not prove to lose.
pub fn not_lost(analysis: &Analysis) -> Option<&[Point]> {
    analysis.not_lost.as_deref()
}
