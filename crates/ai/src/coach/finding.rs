use rules::{Board, Move, Point};

use super::explain::Win;
use crate::{Analysis, Score, Verdict};

/// What is known of a position: its score, and the play that is expected.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) score: Score,
    /// It is empty if a pass is best.
    pub(super) line: Vec<Point>,
    pub(super) best: Option<Move>,
}

impl From<Analysis> for Finding {
    fn from(analysis: Analysis) -> Finding {
        let best = analysis.best_move();
        let line = analysis.lines.into_iter().next().filter(|_| best != Some(Move::Pass));
        Finding { score: analysis.score, line: line.map_or(Vec::new(), |line| line.moves), best }
    }
}

impl Finding {
    pub(super) fn win<'a>(&'a self, board: &'a Board) -> Option<Win<'a>> {
        if self.score.verdict() != Some(Verdict::Win) || self.line.is_empty() {
            return None;
        }
        Some(Win { board, line: &self.line, plies: self.score.plies()? })
    }

    /// Takes in what the move that was played is proved to reach, if that is better.
    pub(super) fn improve(&mut self, played: Move, next: &Finding) {
        let reached = next.score.before_move();
        let is_better = reached.verdict() == Some(Verdict::Win)
            || (reached.verdict().is_some() && self.score.verdict().is_some());
        if is_better && reached.merit() > self.score.merit() {
            let line =
                played.point().map_or(Vec::new(), |point| [&[point], &next.line[..]].concat());
            *self = Finding { score: reached, line, best: Some(played) };
        }
    }
}
