//! What a reason or a hint draws on the board.

use rules::{Board, Point};

use super::move_review::MoveReview;
use super::reason::Reason;
use crate::Reader;

/// What is drawn on top of a position.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The position to draw in place of the usual one.
    pub board: Option<Board>,
    /// The points that the words are about.
    pub rings: Vec<Point>,
    /// Moves to number from 1, as yet unplayed.
    pub line: Vec<Point>,
    /// The move that was played where `line` is better.
    pub cross: Option<Point>,
    /// Where to look, or with one point what to play.
    pub hint: Vec<Point>,
}

impl Marks {
    /// A longer line would bury the position.
    pub const MOST_MOVES: usize = 13;

    /// A beginner is shown one move at a time.
    pub fn of_reason(reason: &Reason, graded: &MoveReview) -> Marks {
        let board = reason.board();
        let most = if graded.reader == Reader::Beginner { 1 } else { Marks::MOST_MOVES };
        let line = &reason.line()[..reason.line().len().min(most)];
        let is_free = |point: &Point| board.stone_at(*point).is_none() && !line.contains(point);
        Marks {
            board: Some(board.clone()),
            rings: reason.stones().to_vec(),
            line: line.to_vec(),
            cross: graded.played().point().filter(is_free),
            hint: Vec::new(),
        }
    }
}
