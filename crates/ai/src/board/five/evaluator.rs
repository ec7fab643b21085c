//! What the board for five in a row shows an evaluator, and asks of it.

use std::ops::RangeInclusive;

use rules::{Rules, Stone};

use super::bounds::Bounds;
use super::class::Classes;
use super::lines::Lines;
use super::shape::Spot;
use super::spans::Span;
use crate::board::position::{Candidate, Cell};

/// Judges positions and ranks moves.
pub(crate) trait Evaluator: Copy + Send + Sync {
    /// An estimate for the side to move.
    fn value(self, view: &View<'_>) -> i32;
    /// Gives the moves their priorities.
    fn rank(self, view: &View<'_>, moves: &mut [Candidate]);
}

/// A position, under whatever rule.
pub(crate) struct View<'a> {
    /// Two views with the same have the same points, and the same spans in the same order.
    pub(crate) identity: u64,
    pub(crate) turn: Stone,
    /// The last two moves, latest first.
    pub(crate) recent: [Cell; 2],
    /// The live spans, by colour.
    pub(crate) spans: [&'a [Span]; 2],
    pub(super) lines: &'a Lines,
    pub(super) spots: &'a [Spot; Cell::COUNT],
    pub(super) stones: Bounds,
    pub(super) rules: Rules,
}

impl View<'_> {
    /// The numbers that [`cells_along`](View::cells_along) gives.
    pub(crate) const STRETCHES: usize = 1 << 14;

    #[inline(always)]
    pub(crate) fn classes(&self, cell: Cell) -> Classes {
        self.spots[cell.index()].classes
    }

    #[cfg(feature = "internal")]
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.lines.is_empty(cell)
    }

    /// So many points of a row. Beyond the edge they are dead.
    #[inline(always)]
    pub(crate) fn spots_from<const COUNT: usize>(&self, first: Cell) -> &[Spot; COUNT] {
        self.spots[first.index()..].first_chunk().expect("the last row is off the board")
    }

    /// The columns and the rows that any live span lies within.
    #[inline(always)]
    pub(crate) fn in_play(&self) -> [RangeInclusive<usize>; 2] {
        self.stones.widened(Span::LENGTH - 1, self.rules)
    }

    /// A span's cells between the two beyond its ends, at two bits each: 0 empty, 1 black, 2 white, 3 off the board.
    #[inline(always)]
    pub(crate) fn cells_along(&self, span: Span) -> usize {
        self.lines.starting_at(span.address(), -1) as usize % View::STRETCHES
    }
}
