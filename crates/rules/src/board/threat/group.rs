//! Stones that lie close enough on a line to be a four or a three, and what they can become.
//!
//! A *window* is k neighbouring points of a line with no enemy stone among them.

use super::ThreatKind;
use crate::board::grid::Grid;
use crate::board::line::Line;
use crate::board::renju::is_foul;
use crate::board::{Direction, Point, Stone};

/// A three lacks this many stones, and a four fewer.
const MOST_MISSING: usize = 2;

/// All the stones of some window that lacks one or two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Group {
    stone: Stone,
    direction: Direction,
    /// The first stone that it was found with, which is the centre of its line.
    origin: Point,
    /// Its stones, as bits of that line.
    bits: u64,
}

/// What the next stone can make of a group.
pub(super) struct Prospect {
    pub(super) kind: ThreatKind,
    pub(super) gains: Vec<Point>,
    pub(super) open_four_points: Vec<Point>,
}

impl Group {
    /// Every group of a side, once.
    pub(super) fn all(grid: &Grid, stone: Stone) -> Vec<Group> {
        let mut groups = Vec::new();
        for (origin, _) in grid.stones().filter(|&(_, owner)| owner == stone) {
            for line in grid.lines(origin, stone) {
                for window in windows(line) {
                    let bits = line.own & window;
                    let missing = (line.empty & window).count_ones() as usize;
                    let is_first = line.points(bits).next() == Some(origin);
                    if is_first && (1..=MOST_MISSING).contains(&missing) {
                        groups.push(Group { stone, direction: line.direction, origin, bits });
                    }
                }
            }
        }
        groups.dedup();
        groups
    }

    pub(super) fn stone(self) -> Stone {
        self.stone
    }

    pub(super) fn direction(self) -> Direction {
        self.direction
    }

    pub(super) fn line(self, grid: &Grid) -> Line {
        grid.line(self.origin, self.direction, self.stone)
    }

    pub(super) fn stones(self, grid: &Grid) -> Vec<Point> {
        self.line(grid).points(self.bits).collect()
    }

    /// The threat that it is now, if any. Stones are tried on the grid, and taken off again.
    pub(super) fn prospect(self, grid: &mut Grid) -> Option<Prospect> {
        if self.is_one_short(grid) { self.as_four(grid) } else { self.as_three(grid) }
    }

    /// The threat that it will be when a column has filled up, if any.
    pub(super) fn floating_prospect(self, grid: &Grid) -> Option<Prospect> {
        if !self.is_one_short(grid) {
            return None;
        }
        let gains = self.completions(grid).filter(|&point| grid.floats(point)).collect();
        Prospect::new(ThreatKind::FloatingFour, gains, Vec::new())
    }

    fn is_one_short(self, grid: &Grid) -> bool {
        self.bits.count_ones() as usize + 1 == grid.rules().connect()
    }

    fn as_four(self, grid: &Grid) -> Option<Prospect> {
        let gains: Vec<Point> =
            self.completions(grid).filter(|&point| !grid.floats(point)).collect();
        // In Caro two gains are not enough, since a stone on one may spoil the other.
        let is_open = gains.len() == 2 && self.line(grid).is_open_four();
        let kind = if is_open { ThreatKind::OpenFour } else { ThreatKind::Four };
        Prospect::new(kind, gains, Vec::new())
    }

    fn as_three(self, grid: &mut Grid) -> Option<Prospect> {
        let line = self.line(grid);
        // A window with a point that wins on this line already is only the tail of a four.
        let wins_now = |point| grid.line(point, self.direction, self.stone).wins();
        let gaps = self.gaps(line).filter(|&gap| !line.points(gap).any(wins_now));
        let candidates = gaps.fold(0, |all, gap| all | gap);

        let mut gains = Vec::new();
        let mut open_four_points = Vec::new();
        for point in line.points(candidates) {
            let is_allowed = !grid.floats(point) && !is_foul(grid, point, self.stone);
            if !is_allowed || grid.wins_at(point, self.stone) {
                continue;
            }
            let Some(four) = self.four_after(grid, point) else { continue };
            gains.push(point);
            if four == ThreatKind::OpenFour {
                open_four_points.push(point);
            }
        }
        let is_open = !open_four_points.is_empty();
        let kind = if is_open { ThreatKind::OpenThree } else { ThreatKind::Three };
        Prospect::new(kind, gains, open_four_points)
    }

    /// The kind of four that a three is with one more stone, if it is one.
    fn four_after(self, grid: &mut Grid, point: Point) -> Option<ThreatKind> {
        let own_before = self.line(grid).own;
        grid.toggle(point, self.stone);
        let added = self.line(grid).own & !own_before;
        let four = Group { bits: self.bits | added, ..self }.as_four(grid);
        grid.toggle(point, self.stone);
        four.map(|four| four.kind)
    }

    /// The points that make a winning run of a group that is one stone short.
    fn completions(self, grid: &Grid) -> impl Iterator<Item = Point> {
        let line = self.line(grid);
        let missing = self.gaps(line).flat_map(move |gap| line.points(gap));
        missing.filter(move |&point| grid.line(point, self.direction, self.stone).wins())
    }

    /// The empty points of each window that has just these stones.
    fn gaps(self, line: Line) -> impl Iterator<Item = u64> {
        let ours = windows(line).filter(move |window| line.own & window == self.bits);
        ours.map(move |window| line.empty & window)
    }
}

impl Prospect {
    fn new(kind: ThreatKind, gains: Vec<Point>, open_four_points: Vec<Point>) -> Option<Prospect> {
        (!gains.is_empty()).then_some(Prospect { kind, gains, open_four_points })
    }
}

/// The windows that a group whose origin is the centre can fill, in order.
fn windows(line: Line) -> impl Iterator<Item = u64> {
    let starts = -(MOST_MISSING as isize)..=0;
    let spans = starts.map(move |start| line.span(start, line.rules.connect()));
    spans.filter(move |span| span & (line.own | line.empty) == *span)
}
