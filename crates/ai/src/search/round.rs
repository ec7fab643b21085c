//! How one round finds the value of a root move.

use super::findings::RoundFindings;
use super::params;
use super::searcher::Searcher;
use super::value::{BestMove, INFINITE};
use crate::board::position::{Cell, Position};

/// Searches the position after a root move: alpha, beta and the move's place in the order.
type Probe<'a, 'b, P> = &'b dyn Fn(&mut Searcher<'a, P>, i32, i32, usize) -> i32;

pub(super) struct Round<'a, 'b, P> {
    pub(super) probe: Probe<'a, 'b, P>,
    /// Whether remote moves are searched too.
    pub(super) every_move: bool,
    /// Shared with the other threads in this round, if there are any.
    pub(super) findings: Option<RoundFindings<'b>>,
}

impl<'a, P: Position> Round<'a, '_, P> {
    /// The exact values that the threads have found since the last call. A lone thread keeps no such list.
    pub(super) fn news(&self) -> Vec<BestMove> {
        self.findings.as_ref().map(RoundFindings::news).unwrap_or_default()
    }

    /// Whether one of several threads has found this move's exact value.
    pub(super) fn has_found(&self, cell: Cell) -> bool {
        self.findings.as_ref().is_some_and(|findings| findings.has(cell))
    }

    /// The value of the move just played: exact if it is above `bar`, else an upper bound.
    pub(super) fn score(
        &self,
        searcher: &mut Searcher<'a, P>,
        bar: i32,
        place: usize,
        expected: i32,
    ) -> i32 {
        if bar == -INFINITE
            && let Some(value) = self.score_with_aspiration(searcher, expected)
        {
            return value;
        }
        if bar > -INFINITE {
            let value = -(self.probe)(searcher, -bar - 1, -bar, place);
            if value <= bar {
                return value;
            }
        }
        -(self.probe)(searcher, -INFINITE, -bar, 0)
    }

    /// The exact value, if it is near the expected one. A narrow window is quicker, and widens when it misses.
    fn score_with_aspiration(&self, searcher: &mut Searcher<'a, P>, expected: i32) -> Option<i32> {
        let mut width = searcher.tuning().aspiration_window;
        if width == 0 {
            return None;
        }
        let mut alpha = expected - width;
        let mut beta = expected + width;
        let mut value = expected;
        while width < params::WIDEST_WINDOW && value.abs() < params::LOPSIDED {
            value = -(self.probe)(searcher, -beta, -alpha, 0);
            width *= 2;
            if searcher.meter.is_stopped() {
                break;
            }
            if value <= alpha {
                alpha = value - width;
            } else if value >= beta {
                beta = value + width;
            } else {
                return Some(value);
            }
        }
        None
    }
}
