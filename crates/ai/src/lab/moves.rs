//! The moves of the fast boards, for self-play and for checks against the rules.

use rules::{Board, Point};

use crate::board::position::{Position, Status};
use crate::eval::dispatch::{self, Visitor};

/// The points that the engine's fast board takes to be legal, to compare with the rules.
pub fn legal_points(board: &Board) -> Vec<Point> {
    struct Legal<'a>(&'a Board);
    impl Visitor for Legal<'_> {
        type Output = Vec<Point>;

        fn visit<P: Position>(self, position: P) -> Vec<Point> {
            self.0.rules().points().filter(|&point| position.is_legal(point.into())).collect()
        }
    }
    dispatch::visit(board, Legal(board))
}

/// The moves that the search would consider, in its order. It is one move or none where the board itself knows what follows.
pub fn plausible_moves(board: &Board) -> Vec<Point> {
    struct Plausible;
    impl Visitor for Plausible {
        type Output = Vec<Point>;

        fn visit<P: Position>(self, position: P) -> Vec<Point> {
            let mut list = Vec::new();
            match position.status() {
                Status::Forced(cell) => return vec![cell.point()],
                Status::Wins { .. } | Status::Loses { .. } | Status::Drawn => return Vec::new(),
                Status::Open | Status::Pressed => position.list_moves(&mut list),
            };
            list.sort_unstable();
            list.iter().rev().map(|candidate| candidate.cell().point()).collect()
        }
    }
    dispatch::visit(board, Plausible)
}
