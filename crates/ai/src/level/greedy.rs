//! The classic one-ply opponent. It anchors the scale, so its play never changes.

use rand::Rng;
use rand::seq::IndexedRandom;
use rules::{Board, Direction, Point};

/// Runs of one, two and three stones, with an empty point beyond them and without.
const OPEN_RUN: [u32; 3] = [10, 50, 500];
const CLOSED_RUN: [u32; 3] = [8, 40, 400];
/// A run of four, or of k - 1 or more.
const LONG_RUN: u32 = 5000;

pub(crate) fn choose(board: &Board, rng: &mut impl Rng) -> Option<Point> {
    let rules = board.rules();
    if board.stones().next().is_none() {
        let centre = rules.centre();
        return if rules.has_gravity() { board.landing(centre.column()) } else { Some(centre) };
    }
    let mut moves = board.legal_moves();
    let highest = moves.iter().map(|&point| score(board, point)).max()?;
    moves.retain(|&point| score(board, point) == highest);
    moves.choose(rng).copied()
}

fn score(board: &Board, point: Point) -> u32 {
    let both_ways = |way| run_score(board, point, way, true) + run_score(board, point, way, false);
    Direction::ALL.into_iter().map(both_ways).sum()
}

fn run_score(board: &Board, point: Point, direction: Direction, forwards: bool) -> u32 {
    let mut ray = board.rules().ray(point, direction, forwards).map(|next| board.stone_at(next));
    let Some(Some(colour)) = ray.clone().next() else {
        return 0;
    };
    let length = ray.clone().take_while(|&stone| stone == Some(colour)).count();
    let scores = if ray.nth(length) == Some(None) { OPEN_RUN } else { CLOSED_RUN };
    match scores.get(length - 1) {
        Some(&score) if length + 1 < board.rules().connect() => score,
        _ => LONG_RUN,
    }
}

#[cfg(test)]
mod tests {
    use rules::Rules;

    use super::*;

    #[test]
    fn runs_score_as_published() {
        for (rules, moves, point, expected) in [
            (Rules::GOMOKU, "h8", "i8", 10),
            (Rules::GOMOKU, "h8g8", "i8", 8),
            (Rules::GOMOKU, "a1", "b2", 8),
            (Rules::GOMOKU, "h8a1g8", "i8", 50),
            (Rules::GOMOKU, "h8f8g8j8", "i8", 40 + 10),
            (Rules::GOMOKU, "h8a1g8a3f8", "i8", 500),
            (Rules::GOMOKU, "h8e8g8a3f8", "i8", 400),
            (Rules::GOMOKU, "h8d8g8a3f8a5e8", "i8", 5000),
            (Rules::CONNECT4, "17171", "a4", 5000),
            (Rules::TICTACTOE, "172", "c3", 5000),
        ] {
            let board = Board::from_moves(rules, moves).unwrap();
            assert_eq!(score(&board, point.parse().unwrap()), expected, "{moves}");
        }
    }
}
