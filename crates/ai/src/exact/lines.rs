//! Turns the solver's values into ranked moves and lines of play.

use rules::{Board, Point};

use super::Solver;
use crate::runtime::budget::Budget;
use crate::runtime::plan::Plan;
use crate::{Line, Score, Verdict};

impl Solver {
    /// The best moves with their exact scores, or `None` if the budget ends first.
    /// `guess` is tried first. The lines, and the choice among equal moves, stop short when `extras` ends.
    pub(crate) fn best_lines(
        &mut self,
        board: &Board,
        plan: &Plan,
        guess: Point,
        [budget, extras]: [&Budget<'_>; 2],
    ) -> Option<Vec<Line>> {
        let ranked = match plan.lines {
            ..=1 => vec![self.best_move(board, Some(guess), budget)?],
            _ => self.ranked_moves(board, budget)?,
        };
        let line = |(point, score): (Point, Score)| {
            let moves = match plan.wants_move_only {
                true => vec![self.most_testing(board, score, extras).unwrap_or(point)],
                false => self.play_out(board, point, extras),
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
        for (point, _) in
            self.ranked_moves(board, budget)?.into_iter().filter(|&(_, score)| score == best)
        {
            let replies = self.ranked_moves(&after(board, point), budget)?;
            let mistakes = replies
                .iter()
                .filter(|(_, score)| score.verdict() != replies[0].1.verdict())
                .count();
            if choice.is_none_or(|(_, most)| mistakes > most) {
                choice = Some((point, mistakes));
            }
        }
        choice.map(|(point, _)| point)
    }

    fn ranked_moves(&mut self, board: &Board, budget: &Budget<'_>) -> Option<Vec<(Point, Score)>> {
        let scored = central_first(board)
            .into_iter()
            .map(|point| Some((point, self.move_score(board, point, budget)?)));
        let mut ranked: Vec<(Point, Score)> = scored.collect::<Option<_>>()?;
        ranked.sort_by_key(|&(_, score)| -score.merit());
        Some(ranked)
    }

    fn best_move(
        &mut self,
        board: &Board,
        guess: Option<Point>,
        budget: &Budget<'_>,
    ) -> Option<(Point, Score)> {
        let best = self.solve_within(board, budget).ok()?;
        for point in guess.into_iter().chain(central_first(board)) {
            if self.move_score(board, point, budget)? == best {
                return Some((point, best));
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
        while let Some((point, _)) = self.best_move(&end, block(&end), budget) {
            end = after(&end, point);
        }
        end.moves()[board.moves().len()..].iter().filter_map(|played| played.point()).collect()
    }
}

fn central_first(board: &Board) -> Vec<Point> {
    let mut moves = board.legal_moves();
    moves.sort_by_key(|point| (2 * point.column() + 1).abs_diff(board.rules().width()));
    moves
}

fn after(board: &Board, point: Point) -> Board {
    let mut next = board.clone();
    next.play(point).expect("the move is legal");
    next
}
