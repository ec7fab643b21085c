//! Judges that know nothing but the rules.

use std::collections::HashMap;

use rules::{Board, Move, Point, Stone};

pub const WIN: i32 = 1000;

/// Each side's stones, a bit a point; the side to move; and whether the last move was a pass.
pub type Key = ([u128; 2], Stone, bool);

fn with_stone(mut stones: [u128; 2], board: &Board, point: Point, stone: Stone) -> [u128; 2] {
    stones[stone.index()] |= 1 << (point.row() * board.rules().width() + point.column());
    stones
}

/// Every move that is no foul, with a pass where there is one.
pub fn moves(board: &Board) -> Vec<Move> {
    let pass = board.check(Move::Pass).is_ok().then_some(Move::Pass);
    board.legal_moves().into_iter().map(Move::Place).chain(pass).collect()
}

/// `WIN` less the plies to a win, the negative of that for a loss, or 0.
pub fn minimax(board: &mut Board, known: &mut HashMap<Key, i32>) -> i32 {
    let stones = board.stones().fold([0; 2], |all, (at, stone)| with_stone(all, board, at, stone));
    value_of(board, stones, known)
}

pub fn move_value(board: &Board, played: impl Into<Move>, known: &mut HashMap<Key, i32>) -> i32 {
    let mut next = board.clone();
    next.play(played).unwrap();
    a_ply_earlier(minimax(&mut next, known))
}

fn value_of(board: &mut Board, stones: [u128; 2], known: &mut HashMap<Key, i32>) -> i32 {
    if let Some(outcome) = board.outcome() {
        return outcome.winner().map_or(0, |won| if won == board.turn() { WIN } else { -WIN });
    }
    let key = (stones, board.turn(), board.moves().last() == Some(&Move::Pass));
    if let Some(&value) = known.get(&key) {
        return value;
    }
    // With no other move, black fouls.
    let mut best = 1 - WIN;
    for played in moves(board) {
        let stones =
            played.point().map_or(stones, |at| with_stone(stones, board, at, board.turn()));
        board.play(played).unwrap();
        best = best.max(a_ply_earlier(value_of(board, stones, known)));
        board.undo();
    }
    known.insert(key, best);
    best
}

fn a_ply_earlier(value: i32) -> i32 {
    value.signum() - value
}

fn fives(board: &Board, stone: Stone) -> Vec<Point> {
    let wins = |at: &Point| board.stone_at(*at).is_none() && board.completes_line(*at, stone);
    board.rules().points().filter(wins).collect()
}

/// Whether the side to move wins by at most so many fours in a row, in Gomoku or Renju.
pub fn wins_by_fours(board: &mut Board, fours: usize) -> bool {
    let attacker = board.turn();
    if !fives(board, attacker).is_empty() {
        return true;
    }
    let is_near = |at: &Point| {
        let own =
            board.stones().filter(|&(other, stone)| stone == attacker && other.distance(*at) <= 4);
        own.count() >= 3
    };
    let candidates: Vec<Point> = board.legal_moves().into_iter().filter(is_near).collect();
    fours > 0
        && candidates.into_iter().any(|point| {
            board.play(point).unwrap();
            let block = fives(board, attacker).first().copied();
            let wins = block.filter(|_| fives(board, attacker.opponent()).is_empty()).is_some_and(
                |block| {
                    board.play(block).unwrap();
                    let wins = match board.outcome() {
                        Some(outcome) => outcome.winner() == Some(attacker),
                        None => wins_by_fours(board, fours - 1),
                    };
                    board.undo();
                    wins
                },
            );
            board.undo();
            wins
        })
}
