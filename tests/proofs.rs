//! Whatever the engine calls proved is checked with nothing but the rules.

use std::collections::HashMap;

use ai::{Config, Engine, Level, Score, Verdict};
use rand::seq::IndexedRandom;
use rules::{Board, Point, Rules, Stone, Variant};

use crate::support::{analyze, board, engine, nodes, random, sized};

const WIN: i32 = 1000;

/// Each side's stones, a bit a point.
type Key = [u128; 2];

fn with_stone(mut key: Key, board: &Board, point: Point, stone: Stone) -> Key {
    key[stone.index()] |= 1 << (point.row() * board.rules().width() + point.column());
    key
}

/// `WIN` less the plies to a win, the negative of that for a loss, or 0.
pub fn minimax(board: &mut Board, known: &mut HashMap<Key, i32>) -> i32 {
    let key = board.stones().fold([0; 2], |key, (at, stone)| with_stone(key, board, at, stone));
    value_of(board, key, known)
}

fn value_of(board: &mut Board, key: Key, known: &mut HashMap<Key, i32>) -> i32 {
    if let Some(outcome) = board.outcome() {
        return outcome.winner().map_or(0, |_| -WIN);
    }
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let mut best = -WIN;
    for point in board.legal_moves() {
        let key = with_stone(key, board, point, board.turn());
        board.play(point).unwrap();
        best = best.max(a_ply_earlier(value_of(board, key, known)));
        board.undo();
    }
    known.insert(key, best);
    best
}

fn a_ply_earlier(value: i32) -> i32 {
    value.signum() - value
}

fn move_value(board: &Board, point: Point, known: &mut HashMap<Key, i32>) -> i32 {
    let mut next = board.clone();
    next.play(point).unwrap();
    a_ply_earlier(minimax(&mut next, known))
}

pub fn as_value(score: Score) -> Option<i32> {
    let distance = WIN - score.plies()? as i32;
    Some(match score.verdict()? {
        Verdict::Win => distance,
        Verdict::Draw => 0,
        Verdict::Loss => -distance,
    })
}

/// Random moves that make no line, until so many points are left.
pub fn endgame(rules: Rules, empty: usize, seed: u64) -> Board {
    let (mut position, mut random) = (Board::new(rules), random(seed));
    while position.empty_count() > empty {
        let mut moves = position.legal_moves();
        moves.retain(|&point| !position.completes_line(point, position.turn()));
        match moves.choose(&mut random) {
            Some(&point) => position.play(point).unwrap(),
            None => position = Board::new(rules),
        }
    }
    position
}

#[test]
fn endgames_get_their_exact_value_and_length_for_every_move() {
    for (rules, empty) in [
        (sized(Rules::GOMOKU, 4, 3, 3), 9),
        (sized(Rules::GOMOKU, 5, 4, 4), 9),
        (sized(Rules::GOMOKU, 7, 6, 5), 8),
        (sized(Rules::CONNECT4, 5, 4, 3), 12),
        (Rules::CONNECT4, 12),
    ] {
        for seed in 0..16 {
            let variant = [Variant::Freestyle, Variant::Exact][seed as usize % 2];
            let mut position = endgame(rules.with_variant(variant).unwrap(), empty, seed);
            let mut known = HashMap::new();
            let best = minimax(&mut position, &mut known);
            assert_eq!(as_value(analyze(&position).score()), Some(best), "{position:?}");
            let config = Config::default().with_seed(seed).with_threads(1 + seed as usize / 8);
            let mut team = Engine::new(config);
            let all = team.analyze(&position, &nodes(2_000_000).with_lines(usize::MAX));
            assert_eq!(all.lines().len(), position.legal_moves().len());
            for line in all.lines() {
                let expected = move_value(&position, line.first(), &mut known);
                assert_eq!(
                    as_value(line.score()),
                    Some(expected),
                    "{} in {position:?}",
                    line.first()
                );
            }
        }
    }
}

#[test]
fn a_search_cut_short_claims_nothing_false() {
    let mut known = HashMap::new();
    for seed in 0..300 {
        let mut position = endgame(sized(Rules::GOMOKU, 4, 3, 3), 8 + seed as usize % 4, seed);
        let analysis = engine(seed)
            .analyze(&position, &nodes(seed * seed / 100).with_lines(1 + seed as usize % 3));
        let mut claims = vec![(analysis.score(), minimax(&mut position, &mut known))];
        for line in analysis.lines() {
            claims.push((line.score(), move_value(&position, line.first(), &mut known)));
        }
        for (claimed, truth) in
            claims.into_iter().filter_map(|(score, truth)| Some((as_value(score)?, truth)))
        {
            assert!(
                claimed.signum() == truth.signum() && claimed.abs() <= truth.abs(),
                "seed {seed}: {position:?}"
            );
        }
    }
}

/// Whether the side to move gets this verdict in time. A search need not find the shortest
/// way, so where it finds a longer one, the moves are tried.
fn ends_within(position: &Board, verdict: Verdict, plies: usize, effort: u64) -> bool {
    let score = engine(0).analyze(position, &nodes(effort)).score();
    if score.verdict() != Some(verdict) || score.plies() <= Some(plies) || plies < 3 {
        return score.verdict() == Some(verdict) && score.plies() <= Some(plies);
    }
    let after = |point: Point, verdict: Verdict, effort: u64| {
        let mut next = position.clone();
        next.play(point).unwrap();
        ends_within(&next, verdict, plies - 1, effort)
    };
    let mut moves = position.legal_moves().into_iter();
    match verdict {
        Verdict::Win => moves.any(|point| after(point, Verdict::Loss, 10_000)),
        _ => moves.all(|point| after(point, Verdict::Win, 300_000)),
    }
}

#[test]
fn gomoku_wins_hold_against_every_reply() {
    let mut checked = 0;
    for seed in 0..20 {
        let rules = sized([Rules::GOMOKU, Rules::STANDARD][seed as usize % 2], 11, 11, 5);
        let (mut position, mut engine) = (Board::new(rules), engine(seed));
        while let Some(point) = engine.choose(&position, Level::new(3).unwrap(), &nodes(0)) {
            let analysis = engine.analyze(&position, &nodes(20_000));
            if let (Some(Verdict::Win), Some(plies @ 7..=11)) =
                (analysis.score().verdict(), analysis.score().plies())
            {
                position.play(analysis.best().unwrap()).unwrap();
                for reply in position.legal_moves() {
                    position.play(reply).unwrap();
                    assert!(
                        ends_within(&position, Verdict::Win, plies - 2, 300_000),
                        "{plies} {position:?}"
                    );
                    position.undo();
                }
                checked += 1;
                break;
            }
            position.play(point).unwrap();
        }
    }
    assert!(checked >= 6, "only {checked} wins arose");
}

#[test]
fn full_strength_never_loses_tic_tac_toe() {
    /// Returns the number of finished games.
    fn explore(position: &mut Board, computer: Stone, engine: &mut ai::Engine) -> usize {
        if let Some(outcome) = position.outcome() {
            assert_ne!(outcome.winner(), Some(computer.opponent()), "{position:?}");
            return 1;
        }
        let mut moves = position.legal_moves();
        if position.turn() == computer {
            // It chooses at random among the moves that score best, so all of those are followed.
            let analysis = engine.analyze(position, &nodes(100_000).with_lines(9));
            moves = analysis
                .lines()
                .iter()
                .filter(|line| line.score() == analysis.score())
                .map(ai::Line::first)
                .collect();
            assert!(moves.contains(&engine.choose(position, Level::MAX, &nodes(0)).unwrap()));
        }
        let mut games = 0;
        for point in moves {
            position.play(point).unwrap();
            games += explore(position, computer, engine);
            position.undo();
        }
        games
    }
    for computer in Stone::BOTH {
        assert!(explore(&mut Board::new(Rules::TICTACTOE), computer, &mut engine(1)) > 1000);
    }
}

#[test]
fn a_proved_line_is_legal_and_ends_in_the_win() {
    let mut position = board(Rules::GOMOKU, "h8g8i8a1j8a3k9a5k10c1");
    let analysis = analyze(&position);
    assert_eq!(analysis.score().describe(&position), "Black wins in 3");
    analysis.lines()[0].moves().iter().for_each(|&point| position.play(point).unwrap());
    assert_eq!(position.outcome().unwrap().winner(), Some(Stone::Black));
}
