//! Which moves still hold.

use rules::{Board, Move, Point};

use crate::{Engine, Limits, Line, Score, Verdict};

/// More defences than this are not worth listing as the only ones.
const MOST_DEFENCES: usize = 4;

pub(super) struct Defences {
    /// All that are not proved to lose, if they are few.
    pub(super) only: Vec<Point>,
    pub(super) best: Option<Move>,
    /// The loss, if this closer look found that there is no defence.
    pub(super) loss: Option<Score>,
}

impl Engine {
    /// What else the mover had, given that `lost` loses.
    pub(super) fn defences(
        &mut self,
        board: &Board,
        lost: impl Into<Option<Move>>,
        limits: &Limits,
    ) -> Defences {
        let lost: Option<Move> = lost.into();
        let lines =
            if board.rules().has_gravity() { board.rules().width() } else { MOST_DEFENCES + 2 };
        let analysis = self.analyze(board, &limits.clone().with_lines(lines));
        let is_other = |point: &Point| Some(Move::Place(*point)) != lost;
        let mut only: Vec<Point> =
            analysis.not_lost.clone().unwrap_or_default().into_iter().filter(is_other).collect();
        if only.len() > MOST_DEFENCES || only.len() == board.legal_moves().len() {
            only.clear();
        }
        let is_lost = analysis.not_lost.as_ref().is_some_and(|points| !points.iter().any(is_other));
        let is_proved_loss = analysis.score.verdict() == Some(Verdict::Loss);
        let pass = analysis.best_move().filter(|&best| best == Move::Pass && lost != Some(best));
        let stone = analysis.lines.iter().map(Line::first).find(is_other);
        Defences {
            best: pass.or(stone.map(Move::Place)),
            loss: (is_lost && is_proved_loss).then_some(analysis.score),
            only,
        }
    }
}
