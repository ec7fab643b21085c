//! Black's fouls in Renju, as the rules of the Renju International Federation define them.

mod judge;
mod suspects;

use std::fmt;

use self::judge::{Judgement, Trial};
pub(super) use self::suspects::Suspects;
use super::{Board, Point, Stone};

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
        if self.outcome().is_some() { Vec::new() } else { self.fouls_to_move().collect() }
    }

    /// Whether black is to move in Renju.
    #[inline]
    pub(super) fn may_foul(&self) -> bool {
        self.suspects.is_some() && self.turn == Stone::Black
    }

    /// Whether the side to move would foul on a point of the board.
    #[inline]
    pub(super) fn fouls(&self, point: Point) -> bool {
        self.may_foul() && self.foul_kind(point).is_some()
    }

    pub(super) fn fouls_to_move(&self) -> impl Iterator<Item = Point> {
        let suspects = self.suspects.as_ref().filter(|_| self.may_foul());
        suspects.into_iter().flat_map(Suspects::points).filter(|&point| self.fouls(point))
    }

    fn foul_kind(&self, point: Point) -> Option<FoulKind> {
        if !self.suspects.as_ref()?.contains(point) {
            return None;
        }
        match Trial::new(&self.grid, point).judge() {
            Judgement::Foul(kind) => Some(kind),
            Judgement::Five | Judgement::Plain => None,
        }
    }
}
