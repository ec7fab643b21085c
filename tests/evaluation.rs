//! The evaluation without search, against the rules alone.

use std::collections::HashMap;

use ai::{Evaluation, Verdict};
use rand::seq::IndexedRandom;
use rules::{Board, Move, Opening, Point, Rules};

use crate::brute_force::{WIN, minimax};
use crate::support::{board, point, random, sized};

/// Every position of a random game, from the empty board to the end.
fn random_game(rules: Rules, seed: u64) -> Vec<Board> {
    let mut random = random(seed);
    let mut board = Board::new(rules);
    let mut positions = vec![board.clone()];
    while let Some(&point) = board.legal_moves().choose(&mut random) {
        board.play(point).unwrap();
        positions.push(board.clone());
    }
    positions
}

#[test]
fn every_legal_point_is_ranked_once_under_every_rule() {
    let games = [
        Rules::TICTACTOE,
        Rules::CONNECT4,
        Rules::GOMOKU,
        Rules::STANDARD,
        Rules::RENJU,
        Rules::CARO,
        Rules::CARO_EXACT,
        Rules::GOMOKU.with_opening(Opening::Pro).unwrap(),
        sized(Rules::GOMOKU, 26, 9, 6),
        sized(Rules::CONNECT4, 20, 20, 5),
    ];
    for rules in games {
        for board in random_game(rules, 1) {
            let evaluation = Evaluation::of(&board);
            let moves = evaluation.moves();
            let mut ranked: Vec<Point> = moves.iter().map(|ranked| ranked.point()).collect();
            let mut legal = board.legal_moves();
            let wins = |&point: &Point| board.completes_line(point, board.turn());
            if legal.iter().any(wins) {
                assert!(wins(&ranked[0]), "{board:?}");
                assert_eq!(evaluation.score().plies(), Some(1), "{board:?}");
            }
            ranked.sort();
            legal.sort();
            assert_eq!(ranked, legal, "{board:?}");
            assert!(moves.is_sorted_by_key(|ranked| (!ranked.is_plausible(), -ranked.priority())));
            assert!(moves.first().is_none_or(|first| first.is_plausible()), "{board:?}");
        }
    }
}

#[test]
fn what_it_calls_proved_is_so() {
    for rules in [Rules::TICTACTOE, sized(Rules::GOMOKU, 4, 3, 3), sized(Rules::CONNECT4, 4, 4, 3)]
    {
        let mut known = HashMap::new();
        let mut open_proofs = 0;
        for mut board in (0..100).flat_map(|seed| random_game(rules, seed)) {
            let score = Evaluation::of(&board).score();
            let Some(verdict) = score.verdict() else { continue };
            let within = WIN - score.plies().unwrap() as i32;
            let value = minimax(&mut board, &mut known);
            let holds = match verdict {
                Verdict::Win => value >= within,
                Verdict::Draw => value == 0,
                Verdict::Loss => value <= -within,
            };
            assert!(holds, "{score:?}, but the value is {value}: {board:?}");
            open_proofs += usize::from(board.outcome().is_none());
        }
        assert!(open_proofs > 50, "only {open_proofs} proofs in {rules:?}");
    }
}

#[test]
fn stones_in_the_middle_are_better_than_stones_on_the_edge() {
    let cases = [
        (Rules::GOMOKU, "h8a1i9o1"),
        (Rules::RENJU, "h8a1i9o1"),
        (Rules::CARO, "h8a1i9o1"),
        (sized(Rules::GOMOKU, 15, 15, 6), "h8a1i9o1"),
        (Rules::CONNECT4, "4147"),
    ];
    for (rules, moves) in cases {
        let score = Evaluation::of(&board(rules, moves)).score();
        assert!(score.estimate() > Some(0), "{score:?} in {rules:?}");
    }
}

#[test]
fn only_the_block_of_a_four_is_plausible() {
    let evaluation = Evaluation::of(&board(Rules::GOMOKU, "h8g8i8a1j8a3k8"));
    let plausible = evaluation.moves().iter().filter(|ranked| ranked.is_plausible());
    assert_eq!(plausible.map(|ranked| ranked.point()).collect::<Vec<_>>(), [point("l8")]);
}

#[test]
fn a_second_pass_saves_a_lost_position() {
    let mut board = board(Rules::RENJU, "h8a1i8a3j8a5k8");
    assert_eq!(Evaluation::of(&board).score().verdict(), Some(Verdict::Loss));
    board.play(point("a7")).unwrap();
    board.play(Move::Pass).unwrap();
    assert_eq!(Evaluation::of(&board).score().verdict(), Some(Verdict::Draw));
}
