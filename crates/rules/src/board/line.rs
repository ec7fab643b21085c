//! One line of the board, as one side sees it from one point.

use super::point::{Direction, Point};
use super::rules::Rules;
use super::stone::Stone;

/// The bit that stands for the centre. The longest line fits on either side of it.
pub(super) const CENTRE_BIT: u32 = 32;

/// The points along a direction, named by their steps from a centre, as a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) rules: Rules,
    pub(super) stone: Stone,
    pub(super) centre: Point,
    pub(super) direction: Direction,
    pub(super) own: u64,
    pub(super) enemy: u64,
    /// Points off the board are neither empty nor anyone's.
    pub(super) empty: u64,
}

/// Unbroken stones of one side, from the `first` step to the `last`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    first: isize,
    last: isize,
}

impl Run {
    #[inline]
    pub(super) fn len(self) -> usize {
        (self.last - self.first + 1) as usize
    }

    /// The steps just before it and just after it.
    #[inline]
    pub(super) fn ends(self) -> [isize; 2] {
        [self.first - 1, self.last + 1]
    }
}

impl Line {
    /// The same line with a stone of our own on an empty point.
    #[inline]
    pub(super) fn with_own(self, steps: isize) -> Line {
        Line { own: self.own | bit(steps), empty: self.empty & !bit(steps), ..self }
    }

    /// The same line with an enemy stone on an empty point.
    #[inline]
    pub(super) fn with_enemy(self, steps: isize) -> Line {
        Line { enemy: self.enemy | bit(steps), empty: self.empty & !bit(steps), ..self }
    }

    /// The same line with a stone of this side put on the empty centre, or taken off it.
    #[inline]
    pub(super) fn toggled(self, stone: Stone) -> Line {
        let own = if stone == self.stone { bit(0) } else { 0 };
        let enemy = bit(0) ^ own;
        Line { own: self.own ^ own, enemy: self.enemy ^ enemy, empty: self.empty ^ bit(0), ..self }
    }

    #[inline]
    fn is_empty(self, steps: isize) -> bool {
        self.empty & bit(steps) != 0
    }

    /// The run through the centre, which counts as our own whatever is on it.
    #[inline]
    pub(super) fn run(self) -> Run {
        let behind = (self.own << (u64::BITS - CENTRE_BIT)).leading_ones();
        let ahead = (self.own >> (CENTRE_BIT + 1)).trailing_ones();
        Run { first: -(behind as isize), last: ahead as isize }
    }

    /// Whether the run wins.
    #[inline]
    pub(super) fn wins(self) -> bool {
        let run = self.run();
        if run.len() < self.rules.connect() {
            return false;
        }
        let is_shut_in = run.ends().into_iter().all(|end| self.enemy & bit(end) != 0);
        self.rules.run_wins(self.stone, run.len(), is_shut_in)
    }

    /// The steps at which one more stone would lengthen the run.
    #[inline]
    pub(super) fn empty_ends(self) -> impl Iterator<Item = isize> {
        self.run().ends().into_iter().filter(move |&end| self.is_empty(end))
    }

    /// Whether the run is one stone short, and wins at either end if the enemy takes the other.
    /// Renju calls that a straight four.
    #[inline(always)]
    pub(super) fn is_open_four(self) -> bool {
        let run = self.run();
        let [behind, ahead] = run.ends();
        run.len() + 1 == self.rules.connect()
            && self.is_empty(behind)
            && self.is_empty(ahead)
            && self.with_enemy(behind).with_own(ahead).wins()
            && self.with_enemy(ahead).with_own(behind).wins()
    }

    /// The point so many steps from the centre. It has to be on the board.
    #[inline]
    pub(super) fn point(self, steps: isize) -> Point {
        let (right, up) = self.direction.offset();
        let column = self.centre.column().wrapping_add_signed(steps * right);
        let row = self.centre.row().wrapping_add_signed(steps * up);
        Point::at(column, row)
    }

    /// The steps from the centre to a point, if the line goes through it.
    #[inline]
    pub(super) fn steps_to(self, point: Point) -> Option<isize> {
        let (right, up) = self.direction.offset();
        let columns = point.column() as isize - self.centre.column() as isize;
        let rows = point.row() as isize - self.centre.row() as isize;
        let steps = if right == 0 { rows } else { columns };
        (columns == steps * right && rows == steps * up).then_some(steps)
    }

    /// The bits of so many neighbouring points, from the step `first` on.
    pub(super) fn span(self, first: isize, length: usize) -> u64 {
        bit(first + length as isize) - bit(first)
    }

    /// The points of some bits of this line, in order.
    #[inline]
    pub(super) fn points(self, bits: u64) -> impl Iterator<Item = Point> {
        set_bits(bits).map(move |index| self.point(index as isize - CENTRE_BIT as isize))
    }

    /// Our stones that lie within a run, which may be that of the line with more stones.
    pub(super) fn stones_in(self, run: Run) -> Vec<Point> {
        self.points(self.own & self.span(run.first, run.len())).collect()
    }
}

#[inline]
fn bit(steps: isize) -> u64 {
    1 << (CENTRE_BIT as isize + steps)
}

/// The indices of the bits that are set, lowest first.
#[inline]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}
