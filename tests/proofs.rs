//! Whatever the engine calls proved is checked with nothing but the rules.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use ai::{Config, Engine, Level, Method, Score, Verdict};
use rand::seq::IndexedRandom;
use rules::{Board, Outcome, Point, Rules, Stone, Variant, Victory};

use crate::brute_force::{WIN, minimax, move_value};
use crate::proving::verified;
use crate::referee::Referee;
use crate::support::{analyze, board, engine, nodes, random, sized};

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

/// The engine's winning moves, quickest first. The referee checks whichever it plays.
pub fn suggestions(position: &Board) -> Vec<Point> {
    // Most replies lose at once, and need no long search for second choices.
    let glance = engine(0).analyze(position, &nodes(2_000));
    if glance.score().verdict() == Some(Verdict::Win) && glance.score().plies() <= Some(5) {
        return glance.best().into_iter().collect();
    }
    let analysis = engine(0).analyze(position, &nodes(200_000).with_lines(3));
    let wins = analysis.lines().iter().filter(|line| line.score().verdict() == Some(Verdict::Win));
    wins.map(ai::Line::first).collect()
}

/// Plays a game between two weak players, up to the first win of such a length that a search claims.
/// Returns whether there was one, and panics if any reply escapes it.
pub fn check_first_claim(rules: Rules, seed: u64, lengths: RangeInclusive<usize>) -> bool {
    let (mut position, mut engine) = (Board::new(rules), engine(seed));
    while let Some(point) = engine.choose(&position, Level::new(3).unwrap(), &nodes(0)) {
        let analysis = engine.analyze(&position, &nodes(20_000));
        let plies = analysis.score().plies().filter(|plies| lengths.contains(plies));
        if let Some(plies) = plies.filter(|_| analysis.score().verdict() == Some(Verdict::Win)) {
            let best = analysis.best().unwrap();
            let proof = verified(&mut engine, &position, Method::Any).unwrap();
            // The proof may take another way, or a longer one.
            let holds = (proof.attack.point == best && proof.verify().unwrap() <= plies)
                || Referee::new(suggestions).wins_by(&mut position, best, plies);
            assert!(holds, "seed {seed}: no win in {plies} plies in {position:?}");
            return true;
        }
        position.play(point).unwrap();
        let is_foul = matches!(position.outcome(), Some(Outcome::Win(_, Victory::Foul)));
        assert!(!is_foul, "{position:?}");
    }
    false
}

#[test]
fn gomoku_wins_hold_against_every_reply() {
    let rules = |seed: u64| sized([Rules::GOMOKU, Rules::STANDARD][seed as usize % 2], 11, 11, 5);
    let checked = (0..20).filter(|&seed| check_first_claim(rules(seed), seed, 7..=11)).count();
    assert!(checked >= 6, "only {checked} wins arose");
}

#[test]
fn the_referee_refuses_a_false_claim_however_it_is_advised() {
    let anything = |position: &Board| position.legal_moves();
    let small = sized(Rules::GOMOKU, 7, 7, 5);
    // An open three wins in three plies, but not in one, and a closed three does not.
    let (mut open, mut closed) = (board(small, "c4a1d4a7e4g1"), board(small, "c4b4d4a7e4g1"));
    assert!(Referee::new(anything).wins(&mut open, 3));
    assert!(!Referee::new(anything).wins(&mut open, 1));
    assert!(!Referee::new(anything).wins(&mut closed, 3));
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
