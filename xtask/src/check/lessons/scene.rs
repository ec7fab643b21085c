//! The move that a reason speaks of, and the proofs that its claims need.

use std::cell::Cell;

use ai::{Config, Engine, Limits, Line, MoveReview, Reason, Verdict};
use rules::{Board, Point, Stone};

use super::referee::Referee;
use super::sight::after;

/// How often the engine is asked for moves to try in one proof. After that the proof is given up.
const MOST_SUGGESTIONS: usize = 400;
const SUGGESTION_NODES: u64 = 30_000;
/// The suggestions always find a win of so many moves, so a claim that they do not bear out is false.
const SHORT_WIN: usize = 3;
/// A claim of a win that names no length is played out for at most so many of the winner's moves.
pub const LONGEST_WIN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    True,
    /// The proof is too large to play out against every reply.
    Unsettled,
    False,
}

impl From<bool> for Finding {
    fn from(is_true: bool) -> Finding {
        if is_true { Finding::True } else { Finding::False }
    }
}

impl Finding {
    pub fn and(self, other: impl Into<Finding>) -> Finding {
        self.max(other.into())
    }
}

pub struct Scene<'a> {
    pub before: &'a Board,
    pub after: &'a Board,
    pub graded: &'a MoveReview,
    pub reason: &'a Reason,
}

impl Scene<'_> {
    pub fn mover(&self) -> Stone {
        self.before.turn()
    }

    pub fn opponent(&self) -> Stone {
        self.mover().opponent()
    }

    pub fn is_opponent(&self, name: &str) -> bool {
        self.before.rules().name_of(self.opponent()).eq_ignore_ascii_case(name)
    }

    pub fn is_played(&self, place: &str) -> bool {
        point(self.before, place) == self.graded.played().point()
    }
}

/// The point for `h8`, `column 4` or `cell 5`.
pub fn point(board: &Board, place: &str) -> Option<Point> {
    board.parse_move(place.rsplit(' ').next()?).ok()?.point()
}

/// The points for `e5 and i9`, or `columns 1, 2 and 4`.
pub fn points(board: &Board, places: &str) -> Option<Vec<Point>> {
    let mut points: Vec<Point> = places
        .split(" and ")
        .flat_map(|part| part.split(", "))
        .map(|place| point(board, place))
        .collect::<Option<_>>()?;
    points.sort();
    Some(points)
}

/// Whether the side to move wins within so many of its moves, against every reply.
pub fn wins(board: &Board, moves: usize) -> Finding {
    referee(moves, |referee, plies| referee.wins(&mut board.clone(), plies))
}

/// The same, starting with this move.
pub fn wins_by(board: &Board, first: Point, moves: usize) -> Finding {
    referee(moves, |referee, plies| referee.wins_by(&mut board.clone(), first, plies))
}

/// Whether the side to move loses after each move but these.
pub fn others_lose(board: &Board, kept: &[Point]) -> Finding {
    let others = board.legal_moves().into_iter().filter(|point| !kept.contains(point));
    referee(LONGEST_WIN, |referee, plies| {
        others
            .filter_map(|point| after(board, point))
            .all(|mut next| referee.wins(&mut next, plies))
    })
}

type Suggest<'a> = &'a mut dyn FnMut(&Board) -> Vec<Point>;

/// The engine only suggests the winner's moves, so it can make a check fail but never pass.
fn referee(moves: usize, check: impl FnOnce(&mut Referee<Suggest<'_>>, usize) -> bool) -> Finding {
    let asked = Cell::new(0);
    let mut engine = Engine::new(Config::default().with_seed(0));
    let mut suggest = |board: &Board| {
        asked.set(asked.get() + 1);
        if asked.get() > MOST_SUGGESTIONS {
            return Vec::new();
        }
        let analysis = engine.analyze(board, &Limits::default().with_nodes(SUGGESTION_NODES));
        let is_win = |line: &&Line| line.score().verdict() == Some(Verdict::Win);
        analysis.lines().iter().filter(is_win).map(Line::first).collect()
    };
    if check(&mut Referee::new(&mut suggest), 2 * moves.min(LONGEST_WIN) - 1) {
        Finding::True
    } else if moves > SHORT_WIN {
        Finding::Unsettled
    } else {
        Finding::False
    }
}
