//! Shares out the time or nodes of a review among its searches.

use std::sync::Arc;
use std::time::Duration;

use rules::Board;

use crate::{Analysis, Limits, Solver, TimeSource};

const DEFAULT_TIME: Duration = Duration::from_secs(8);
/// Far more than any position takes that [`is_solvable`].
const PATIENCE: Duration = Duration::from_secs(600);
/// The whole effort is counted in this many parts.
const PARTS: u32 = 800;
/// What first looks take together, and the most that one takes.
const FIRST_LOOKS: u32 = 280;
const LONGEST_FIRST_LOOK: u32 = 10;
const LONGEST_CLOSER_LOOK: u32 = 170;
/// Closer looks, each tried only while the position still seems lost, and what they take together.
pub(super) const CLOSER_LOOKS: [u32; 2] = [30, LONGEST_CLOSER_LOOK];
const ALL_CLOSER_LOOKS: u32 = 360;
/// The exact solver needs no book for this many empty cells.
const FEW_CELLS: usize = 36;

pub(super) struct Purse {
    whole: Limits,
    first_look: u32,
    left_for_closer_looks: u32,
    time_source: Arc<dyn TimeSource>,
    /// When the caller's time is up, if it gave one.
    end: Option<Duration>,
}

impl Purse {
    pub(super) fn new(game: &Board, limits: &Limits, time_source: Arc<dyn TimeSource>) -> Purse {
        let time = limits.time_for(game).filter(|_| limits.is_limited());
        let positions = game.moves().len() as u32 + 1;
        Purse {
            whole: limits.or_time(DEFAULT_TIME).with_lines(1),
            first_look: (FIRST_LOOKS / positions).clamp(1, LONGEST_FIRST_LOOK),
            left_for_closer_looks: ALL_CLOSER_LOOKS,
            end: time.map(|time| time_source.now().saturating_add(time)),
            time_source,
        }
    }

    pub(super) fn for_first_look(&self, board: &Board) -> Limits {
        self.limits(board, if is_solvable(board) { PARTS / 2 } else { self.first_look })
    }

    /// For finding what else the mover had, after a blunder.
    pub(super) fn for_defences(&self, board: &Board) -> Limits {
        self.limits(board, if is_solvable(board) { LONGEST_CLOSER_LOOK } else { self.first_look })
    }

    pub(super) fn limits(&self, board: &Board, parts: u32) -> Limits {
        let mut limits = self.whole.share(board, PARTS).times(parts);
        if is_solvable(board) {
            limits = exactly(limits);
        }
        // The solver's shares are generous, since it rarely needs them, and add up to more than the whole.
        if let Some(end) = self.end
            && let Some(time) = limits.time_for(board)
        {
            let left = end.saturating_sub(self.time_source.now());
            limits = limits.with_time(time.min(left));
        }
        limits
    }

    pub(super) fn can_afford(&self, parts: u32) -> bool {
        parts <= self.left_for_closer_looks
    }

    /// A look that ends with a proof ends early, and costs less than the `parts` that it was given.
    pub(super) fn pay_for_closer_look(&mut self, board: &Board, analysis: &Analysis, parts: u32) {
        let is_proved = analysis.score.verdict().is_some();
        let cost = if is_proved { self.spent(board, analysis).min(parts) } else { parts };
        self.left_for_closer_looks -= cost;
    }

    fn spent(&self, board: &Board, analysis: &Analysis) -> u32 {
        let whole_time = self.whole.time_for(board).unwrap_or(DEFAULT_TIME);
        let share = match self.whole.nodes {
            Some(nodes) => analysis.nodes as f32 / nodes as f32,
            None => analysis.elapsed.div_duration_f32(whole_time),
        };
        (share * PARTS as f32).ceil() as u32
    }
}

/// Only a search that is limited by time uses the exact solver.
fn exactly(limits: Limits) -> Limits {
    if limits.nodes.is_none() {
        return limits;
    }
    Limits::default().with_time(DEFAULT_TIME).with_stop(limits.stop)
}

/// Lets the exact solver finish, however busy the machine is.
pub(super) fn patiently(limits: &Limits) -> Limits {
    Limits::default().with_time(PATIENCE).with_stop(limits.stop.clone())
}

/// With the book, 7x6 is always solved in good time, and so is anything smaller.
pub(super) fn is_solvable(board: &Board) -> bool {
    let rules = board.rules();
    let has_book = rules.width() == 7 && rules.height() == 6;
    Solver::check(rules).is_ok() && (has_book || board.empty_count() <= FEW_CELLS)
}
