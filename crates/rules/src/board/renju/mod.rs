//! Black's fouls in Renju, as the rules of the Renju International Federation define them.

mod judge;
mod suspects;

use std::fmt;

use self::judge::{Judgement, Trial};
pub(super) use self::suspects::Suspects;
use super::grid::Grid;
use super::{Board, Point, Stone, Variant};

/// Why black may not play a point in Renju.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    kind: FoulKind,
    lines: Vec<Vec<Point>>,
}

/// The three ways to foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, perhaps on one line.
    DoubleFour,
    /// Two threes at once, each of which could become a straight four by a move that is no foul.
    DoubleThree,
}

impl Foul {
    /// What the move would make.
    pub fn kind(&self) -> FoulKind {
        self.kind
    }

    /// The stones of the overline, or of each four or three, in order. The forbidden point is in each.
    pub fn lines(&self) -> &[Vec<Point>] {
        &self.lines
    }
}

/// `overline`, `double four` or `double three`.
impl fmt::Display for FoulKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            FoulKind::Overline => "overline",
            FoulKind::DoubleFour => "double four",
            FoulKind::DoubleThree => "double three",
        })
    }
}

impl Board {
    /// The foul that a black stone on this empty point would be, whoever is to move.
    /// There are none but in Renju.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        if !self.rules().contains(point) {
            return None;
        }
        let kind = self.foul_kind(point)?;
        Some(Foul { kind, lines: Trial::new(&self.grid, point).stones_of(kind) })
    }

    /// The points where the side to move would foul, by rows from the bottom left.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        if self.outcome().is_none() {
            self.for_each_foul(|point| points.push(point));
        }
        points
    }

    /// Whether black is to move in Renju.
    #[inline]
    pub(super) fn may_foul(&self) -> bool {
        self.suspects.is_some() && self.turn == Stone::Black
    }

    /// Whether the side to move would foul on a point of the board.
    #[inline]
    pub(super) fn fouls(&self, point: Point) -> bool {
        self.is_suspect(point)
            && self.turn == Stone::Black
            && judge_foul(&self.grid, point).is_some()
    }

    /// Calls `visit` for each point where the side to move would foul, by rows.
    pub(super) fn for_each_foul(&self, mut visit: impl FnMut(Point)) {
        let Some(suspects) = self.suspects.as_ref().filter(|_| self.may_foul()) else { return };
        suspects.for_each(|point| {
            if judge_foul(&self.grid, point).is_some() {
                visit(point);
            }
        });
    }

    fn foul_kind(&self, point: Point) -> Option<FoulKind> {
        if self.is_suspect(point) { judge_foul(&self.grid, point) } else { None }
    }

    /// Whether black might foul on a point of the board, now or after any white stones.
    #[inline]
    pub(super) fn is_suspect(&self, point: Point) -> bool {
        self.suspects.as_ref().is_some_and(|suspects| suspects.contains(point))
    }
}

/// Whether a stone on an empty point would be a foul, for a grid that has no sieve.
pub(super) fn is_foul(grid: &Grid, point: Point, stone: Stone) -> bool {
    let can_foul = grid.rules().variant() == Variant::Renju && stone == Stone::Black;
    can_foul && judge_foul(grid, point).is_some()
}

fn judge_foul(grid: &Grid, point: Point) -> Option<FoulKind> {
    match Trial::new(grid, point).judge() {
        Judgement::Foul(kind) => Some(kind),
        Judgement::Five | Judgement::Plain => None,
    }
}
