//! Turns the solver's values into ranked moves and lines of play.

use rules::{Board, Point};

use super::Solver;
use crate::runtime::budget::Budget;
use crate::runtime::plan::Plan;
use crate::runtime::sort_by_key;
use crate::{Line, Score, Verdict};

/// A move with its exact score, for the side that plays it.
#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub(crate) point: Point,
    score: Score,
}

impl Solver {
    /// The best moves with their exact scores, or `None` if the budget ends first.
    /// `guess` is tried first. The lines, and the choice among equal moves, stop short when `extras` ends.
    pub(crate) fn best_lines(
        &mut self,
        board: &Board,
        plan: &Plan,
        guess: Point,
        budget: &Budget<'_>,
        extras: &Budget<'_>,
    ) -> Option<Vec<Line>> {
        let ranked = match plan.lines {
            ..=1 => vec![self.best_move(board, Some(guess), budget)?],
            2.. => self.ranked_moves(board, budget)?,
        };
        let line = |ScoredMove { point, score }| {
            let moves = if plan.wants_move_only {
                vec![self.most_testing(board, score, extras).unwrap_or(point)]
            } else {
                self.play_out(board, point, extras)
            };
            Line { moves, score }
        };
        Some(ranked.into_iter().take(plan.lines.max(1)).map(line).collect())
    }

    /// Of the moves with the `best` score, the one that leaves the opponent most ways
    /// to go wrong. Any win will do, since the score says that it is the shortest.
    fn most_testing(&mut self, board: &Board, best: Score, budget: &Budget<'_>) -> Option<Point> {
        if best.verdict() == Some(Verdict::Win) {
            return None;
        }
        let mut choice = None;
        let mut most_mistakes = 0;
        let ranked = self.ranked_moves(board, budget)?;
        for candidate in ranked.into_iter().filter(|candidate| candidate.score == best) {
            let replies = self.ranked_moves(&after(board, candidate.point), budget)?;
            let is_mistake =
                |reply: &&ScoredMove| reply.score.verdict() != replies[0].score.verdict();
            let mistakes = replies.iter().filter(is_mistake).count();
            if choice.is_none() || mistakes > most_mistakes {
                choice = Some(candidate.point);
                most_mistakes = mistakes;
            }
        }
        choice
    }

    fn ranked_moves(&mut self, board: &Board, budget: &Budget<'_>) -> Option<Vec<ScoredMove>> {
        let mut ranked = Vec::new();
        for point in central_first(board) {
            ranked.push(ScoredMove { point, score: self.move_score(board, point, budget)? });
        }
        sort_by_key(&mut ranked, |scored| -scored.score.merit());
        Some(ranked)
    }

    pub(crate) fn best_move(
        &mut self,
        board: &Board,
        guess: Option<Point>,
        budget: &Budget<'_>,
    ) -> Option<ScoredMove> {
        let best = self.solve_within(board, budget).ok()?;
        for point in guess.into_iter().chain(central_first(board)) {
            if self.move_score(board, point, budget)? == best {
                return Some(ScoredMove { point, score: best });
            }
        }
        None
    }

    fn move_score(&mut self, board: &Board, point: Point, budget: &Budget<'_>) -> Option<Score> {
        Some(self.solve_within(&after(board, point), budget).ok()?.before_move())
    }

    fn play_out(&mut self, board: &Board, first: Point, budget: &Budget<'_>) -> Vec<Point> {
        let mut end = after(board, first);
        // Where every move loses alike, a block is still the natural one.
        let block = |end: &Board| {
            end.legal_moves()
                .into_iter()
                .find(|&point| end.completes_line(point, end.turn().opponent()))
        };
        while let Some(ScoredMove { point, .. }) = self.best_move(&end, block(&end), budget) {
            end = after(&end, point);
        }
        end.moves()[board.moves().len()..].iter().filter_map(|played| played.point()).collect()
    }
}

fn central_first(board: &Board) -> Vec<Point> {
    let mut moves = board.legal_moves();
    sort_by_key(&mut moves, |point| (2 * point.column() + 1).abs_diff(board.rules().width()));
    moves
}

fn after(board: &Board, point: Point) -> Board {
    let mut next = board.clone();
    next.play(point).expect("the move is legal");
    next
}
