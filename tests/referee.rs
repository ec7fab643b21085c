//! Checks a claimed win with nothing but the rules. `xtask` uses it too.

use rules::{Board, Move, Point};

/// Plays a claimed win out against every reply, down to the finished line. `suggest` may name
/// the winner's moves, but is not believed: a bad suggestion can only make the check fail.
pub struct Referee<F> {
    suggest: F,
    /// Moves that won lately, latest first. Most replies change nothing, and lose to the same ones.
    recent: Vec<Point>,
}

impl<F: FnMut(&Board) -> Vec<Point>> Referee<F> {
    pub fn new(suggest: F) -> Self {
        Referee { suggest, recent: Vec::new() }
    }

    /// Whether the side to move wins within so many plies.
    pub fn wins(&mut self, board: &mut Board, plies: usize) -> bool {
        if self.wins_at_once(board) {
            return true;
        }
        if plies < 2 {
            return false;
        }
        let quick =
            self.recent.clone().into_iter().find(|&at| self.wins_by(board, at, plies.min(3)));
        let found = quick.or_else(|| {
            (self.suggest)(board).into_iter().find(|&at| self.wins_by(board, at, plies))
        });
        found.inspect(|&point| self.remember(point)).is_some()
    }

    pub fn wins_by(&mut self, board: &mut Board, point: Point, plies: usize) -> bool {
        if board.play(point).is_err() {
            return false;
        }
        let wins = self.loses(board, plies - 1);
        board.undo();
        wins
    }

    fn loses(&mut self, board: &mut Board, plies: usize) -> bool {
        if let Some(outcome) = board.outcome() {
            return outcome.winner() == Some(board.turn().opponent());
        }
        // A foul is a reply too, which the rules say loses.
        let points = board.rules().points().map(Move::Place);
        plies > 0
            && points.chain([Move::Pass]).all(|reply| {
                if board.play(reply).is_err() {
                    return true;
                }
                let is_refuted = match board.outcome() {
                    Some(outcome) => outcome.winner() == Some(board.turn()),
                    None => plies > 1 && self.wins(board, plies - 1),
                };
                board.undo();
                is_refuted
            })
    }

    fn wins_at_once(&mut self, board: &Board) -> bool {
        let wins = |at: &Point| board.check(*at).is_ok() && board.completes_line(*at, board.turn());
        if self.recent.iter().any(wins) {
            return true;
        }
        board.rules().points().find(wins).inspect(|&point| self.remember(point)).is_some()
    }

    fn remember(&mut self, point: Point) {
        self.recent.retain(|&other| other != point);
        self.recent.insert(0, point);
        self.recent.truncate(4);
    }
}
