//! Black's fouls in Renju, as the rules of the Renju International Federation define them.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Board, Direction, Point, Stone, Variant};

/// A five through a point lies within four steps of it, and the fifth shows an overline.
const REACH: usize = 5;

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
        let rules = self.rules();
        let is_empty = rules.contains(point) && self.stone_at(point).is_none();
        if rules.variant() != Variant::Renju || !is_empty {
            return None;
        }
        match judge(self, point, &[]) {
            Judgement::Foul(foul) => Some(foul),
            Judgement::Five | Judgement::Plain => None,
        }
    }

    /// The points where the side to move would foul, by rows from the bottom left.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let may_foul = self.turn() == Stone::Black && self.outcome().is_none();
        self.rules().points().filter(|&point| may_foul && self.foul_at(point).is_some()).collect()
    }
}

enum Judgement {
    Five,
    Foul(Foul),
    Plain,
}

/// Judges a black stone on `point`, with further black stones `imagined` on the board.
fn judge(board: &Board, point: Point, imagined: &[Point]) -> Judgement {
    let lines = Direction::ALL.map(|direction| Line::through(board, point, direction, imagined));
    let lines = || lines.iter().filter(|line| line.black.count_ones() >= 3);
    let foul = |kind: FoulKind, lines: Vec<Vec<Point>>| Judgement::Foul(Foul { kind, lines });

    if lines().any(|line| line.run().count() == 5) {
        return Judgement::Five;
    }
    if let Some(line) = lines().find(|line| line.run().count() > 5) {
        return foul(FoulKind::Overline, vec![line.stones_in(line.run())]);
    }
    if lines().flat_map(|line| line.fours()).count() >= 2 {
        let fours = lines().flat_map(|line| line.fours().map(|four| line.stones_in(four)));
        return foul(FoulKind::DoubleFour, fours.collect());
    }
    if lines().filter(|line| line.straight_fours().next().is_some()).count() < 2 {
        return Judgement::Plain;
    }
    let imagined = [imagined, &[point]].concat();
    let real_three = |line: &Line| {
        let is_plain = |at: Point| matches!(judge(board, at, &imagined), Judgement::Plain);
        let place = line.straight_fours().find(|&place| line.point(place).is_some_and(is_plain))?;
        Some(line.stones_in(line.with(place).run()))
    };
    let threes: Vec<Vec<Point>> = lines().filter_map(real_three).collect();
    if threes.len() >= 2 { foul(FoulKind::DoubleThree, threes) } else { Judgement::Plain }
}

/// The eleven places around a new black stone, as a bit for each. The stone is at place `REACH`.
#[derive(Clone, Copy)]
struct Line {
    centre: Point,
    direction: Direction,
    black: u16,
    empty: u16,
}

impl Line {
    fn through(board: &Board, centre: Point, direction: Direction, imagined: &[Point]) -> Line {
        let mut line = Line { centre, direction, black: 0, empty: 0 };
        for place in 0..=2 * REACH {
            let Some(point) = line.point(place).filter(|&at| board.rules().contains(at)) else {
                continue;
            };
            match board.stone_at(point) {
                Some(Stone::White) => {}
                None if point != centre && !imagined.contains(&point) => line.empty |= 1 << place,
                _ => line.black |= 1 << place,
            }
        }
        line
    }

    fn point(self, place: usize) -> Option<Point> {
        self.centre.step(self.direction, place as isize - REACH as isize)
    }

    fn with(self, place: usize) -> Line {
        Line { black: self.black | 1 << place, empty: self.empty & !(1 << place), ..self }
    }

    /// The places of the unbroken black stones through the centre.
    fn run(self) -> RangeInclusive<usize> {
        let behind = (self.black << (16 - REACH)).leading_ones() as usize;
        let ahead = (self.black >> (REACH + 1)).trailing_ones() as usize;
        REACH - behind..=REACH + ahead
    }

    fn empty_places(self) -> impl Iterator<Item = usize> {
        (1..2 * REACH).filter(move |place| self.empty >> place & 1 == 1)
    }

    /// Each five that one more stone would make.
    fn fives(self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let runs = self.empty_places().map(move |place| self.with(place).run());
        runs.filter(|run| run.clone().count() == 5)
    }

    /// The five that each four leads to. A straight four leads to two, but is one four.
    fn fours(self) -> impl Iterator<Item = RangeInclusive<usize>> {
        self.fives().take(if self.run().count() == 4 { 1 } else { 2 })
    }

    /// The places where one more stone would make a straight four of a three.
    fn straight_fours(self) -> impl Iterator<Item = usize> {
        self.empty_places().filter(move |&place| {
            let line = self.with(place);
            line.run().count() == 4 && line.run().contains(&place) && line.fives().count() == 2
        })
    }

    fn stones_in(self, places: RangeInclusive<usize>) -> Vec<Point> {
        let black = places.filter(|place| self.black >> place & 1 == 1);
        black.filter_map(|place| self.point(place)).collect()
    }
}
