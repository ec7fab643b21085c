//! What the engine makes of a position at first sight, for those who write their own search.

use std::cmp::Reverse;

use rules::{Board, Point};

use super::dispatch::{self, Visitor};
use crate::board::position::{MAX_PLY, Position, Status};
use crate::runtime::sort_by_key;
use crate::{Analysis, Score, Verdict};

/// The engine's static evaluation of a position, and the order in which it would try the moves.
///
/// It needs no [`Engine`](crate::Engine), searches nothing and always gives the same answer.
/// In five in a row both come from the network, and in other games from counting lines and threats.
/// The [crate's front page](crate) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    score: Score,
    moves: Vec<RankedMove>,
}

/// A legal point, and how promising it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedMove {
    point: Point,
    priority: i32,
    is_plausible: bool,
}

impl Evaluation {
    /// Evaluates a position under any rules. A finished game has its result, and no moves.
    pub fn of(board: &Board) -> Evaluation {
        match board.outcome() {
            Some(outcome) => {
                let score = Analysis::of_finished(board, outcome).score();
                Evaluation { score, moves: Vec::new() }
            }
            None => dispatch::visit(board, Evaluate(board)),
        }
    }

    /// How the position stands for the side to move, once any forced blocks are played.
    /// It is proved where the threats on the board decide the game, and otherwise an estimate.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Every legal point, the most promising first: the plausible ones by priority, and then the others.
    /// A pass is not among them.
    pub fn moves(&self) -> &[RankedMove] {
        &self.moves
    }
}

impl RankedMove {
    /// The move.
    pub fn point(self) -> Point {
        self.point
    }

    /// The higher, the sooner the engine tries it. Only the priorities of one position can be compared.
    pub fn priority(self) -> i32 {
        self.priority
    }

    /// False if the move ignores a threat or a win, or lies far from the play. Some move is always plausible.
    pub fn is_plausible(self) -> bool {
        self.is_plausible
    }
}

struct Evaluate<'a>(&'a Board);

impl Visitor for Evaluate<'_> {
    type Output = Evaluation;

    fn visit<P: Position>(self, mut position: P) -> Evaluation {
        let moves = ranked_moves(self.0, &position);
        let has_draw_in_hand = position.may_draw_by_passing();
        let score = score_after_blocks(&mut position, MAX_PLY);
        Evaluation { score: if has_draw_in_hand { at_least_a_draw(score) } else { score }, moves }
    }
}

fn ranked_moves(board: &Board, position: &impl Position) -> Vec<RankedMove> {
    let mut legal = Vec::new();
    position.list_legal(&mut legal);
    let mut natural = Vec::new();
    position.list_natural(&mut natural);

    let mut moves = Vec::with_capacity(legal.len());
    for candidate in legal {
        let cell = candidate.cell();
        // The fast board knows nothing of opening rules.
        if let Some(point) = cell.to_move().point().filter(|&point| board.check(point).is_ok()) {
            let is_plausible = natural.iter().any(|listed| listed.cell() == cell);
            moves.push(RankedMove { point, priority: candidate.priority(), is_plausible });
        }
    }
    // On an empty board, for one, no move stands out.
    if !moves.iter().any(|ranked| ranked.is_plausible) {
        moves.iter_mut().for_each(|ranked| ranked.is_plausible = true);
    }
    let centre = board.rules().centre();
    sort_by_key(&mut moves, |ranked| {
        (!ranked.is_plausible, Reverse(ranked.priority), ranked.point.distance(centre))
    });
    moves
}

/// An estimate holds only in a quiet position, so at most `plies_left` forced blocks are played first.
fn score_after_blocks(position: &mut impl Position, plies_left: usize) -> Score {
    match position.status() {
        Status::Wins { plies, .. } => Score::proved(Verdict::Win, plies as usize),
        Status::Loses { .. } => Score::proved(Verdict::Loss, 2),
        Status::Drawn => Score::proved(Verdict::Draw, 0),
        Status::Forced(block) if plies_left > 0 => {
            position.play(block);
            score_after_blocks(position, plies_left - 1).before_move()
        }
        Status::Forced(_) | Status::Pressed | Status::Open => Score::estimated(position.evaluate()),
    }
}

/// After the opponent's pass, a second one ends the game.
fn at_least_a_draw(score: Score) -> Score {
    match score.verdict() {
        Some(Verdict::Loss) => Score::proved(Verdict::Draw, 1),
        Some(Verdict::Win | Verdict::Draw) => score,
        None => Score::estimated(score.merit().max(0)),
    }
}
