//! What a reason or a hint draws on the board.

use rules::{Board, Move, Point};

use crate::Reason;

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
    pub fn of_reason(reason: &Reason, played: Move) -> Marks {
        let (board, line) = (reason.board(), reason.line());
        let is_free = |point: &Point| board.stone_at(*point).is_none() && !line.contains(point);
        Marks {
            board: Some(board.clone()),
            rings: reason.stones().to_vec(),
            line: line.to_vec(),
            cross: played.point().filter(is_free),
            hint: Vec::new(),
        }
    }
}
