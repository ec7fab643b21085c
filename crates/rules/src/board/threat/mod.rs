//! Fours and threes, under every rule.

mod group;

use std::cmp::Reverse;

use self::group::{Group, Prospect};
use super::grid::Grid;
use super::renju::is_foul;
use super::{Board, Direction, Point, Stone};

/// Stones of one side on one line that are a move or two from a winning run.
///
/// The words are those of five in a row. For any k, a *four* is k − 1 stones that one more makes
/// a winning run, and a *three* is k − 2 stones that one more makes a four. A threat has at
/// least one stone. All lists of points are in order along the line, except the defences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Threat {
    kind: ThreatKind,
    direction: Direction,
    stones: Vec<Point>,
    gains: Vec<Point>,
    open_four_points: Vec<Point>,
    defences: Vec<Point>,
}

/// What a [`Threat`] is. The more urgent kind compares as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ThreatKind {
    /// A four that no one stone can stop.
    OpenFour,
    /// Any other four that the next move can complete.
    Four,
    /// A three that the next move can make an open four.
    OpenThree,
    /// Any other three that the next move can make a four.
    Three,
    /// Under gravity, a four whose missing point has nothing under it yet.
    FloatingFour,
}

impl Threat {
    /// What it is.
    pub fn kind(&self) -> ThreatKind {
        self.kind
    }

    /// The way that its line runs.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Its k − 1 or k − 2 stones.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// The points that complete a four, or make a four of a three. There is at least one.
    ///
    /// Its owner can play each now and without a foul, unless it is a floating four.
    /// A point that wins at once is no gain of a three.
    pub fn gains(&self) -> &[Point] {
        &self.gains
    }

    /// Those gains of an open three that make an open four. Other kinds have none.
    pub fn open_four_points(&self) -> &[Point] {
        &self.open_four_points
    }

    /// The points on which a stone of the other side ends this threat, by rows from the bottom
    /// left. An open three is ended when it can no longer become an open four.
    ///
    /// They can all be played, so a four that black could stop only by a foul has none.
    /// Counter-attacks are not among them. A floating four has none yet.
    pub fn defences(&self) -> &[Point] {
        &self.defences
    }

    /// Whether this threat offers every move that another on its line does.
    fn covers(&self, other: &Threat) -> bool {
        let has_all = |ours: &[Point], theirs: &[Point]| theirs.iter().all(|at| ours.contains(at));
        self.direction == other.direction
            && has_all(&self.gains, &other.gains)
            && has_all(&self.open_four_points, &other.open_four_points)
    }
}

impl Board {
    /// The fives to make: where this side would win if it were to move, in the order of
    /// [`legal_moves`](Board::legal_moves). There are none once the game is over.
    pub fn winning_points(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.playable().iter().copied().filter(move |&point| self.grid.wins_at(point, stone))
    }

    /// The threats of one side, whoever is to move, the most urgent first. There are none once
    /// the game is over.
    ///
    /// A threat is left out if an earlier one on its line has all its gains and open four
    /// points, so `XXX.XX` is one four.
    pub fn threats(&self, stone: Stone) -> Vec<Threat> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut grid = self.grid.clone();
        let mut found = Vec::new();
        for group in Group::all(&self.grid, stone) {
            let prospects = [group.prospect(&mut grid), group.floating_prospect(&grid)];
            for prospect in prospects.into_iter().flatten() {
                found.push(Threat {
                    kind: prospect.kind,
                    direction: group.direction(),
                    stones: group.stones(&grid),
                    defences: self.defences(&mut grid, group, &prospect),
                    gains: prospect.gains,
                    open_four_points: prospect.open_four_points,
                });
            }
        }
        found.sort_by_key(|threat| {
            (threat.kind, Reverse(threat.gains.len()), Reverse(threat.open_four_points.len()))
        });

        let mut threats: Vec<Threat> = Vec::new();
        for threat in found {
            if !threats.iter().any(|earlier| earlier.covers(&threat)) {
                threats.push(threat);
            }
        }
        threats
    }

    /// Tries each stone of the other side that could matter, on a copy of the grid.
    fn defences(&self, grid: &mut Grid, group: Group, prospect: &Prospect) -> Vec<Point> {
        let ends_threat = match prospect.kind {
            ThreatKind::OpenFour | ThreatKind::FloatingFour => return Vec::new(),
            ThreatKind::Four | ThreatKind::Three => |left: Option<ThreatKind>| left.is_none(),
            ThreatKind::OpenThree => |left| left != Some(ThreatKind::OpenThree),
        };
        // A white stone far from the line can make a false three real, and so a gain a foul.
        let is_suspect = |&gain: &Point| self.is_suspect(gain);
        let may_foul = group.stone() == Stone::Black && prospect.gains.iter().any(is_suspect);
        let line = group.line(grid);
        let defender = group.stone().opponent();

        let mut defences = Vec::new();
        for &point in self.playable() {
            let can_matter = may_foul || line.steps_to(point).is_some();
            if !can_matter || is_foul(grid, point, defender) {
                continue;
            }
            grid.toggle(point, defender);
            if ends_threat(group.prospect(grid).map(|left| left.kind)) {
                defences.push(point);
            }
            grid.toggle(point, defender);
        }
        defences.sort_by_key(|point| point.row_order());
        defences
    }
}
