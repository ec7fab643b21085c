//! The search for forced wins, against searches that use only the rules.

use std::collections::HashMap;

use ai::{Conclusion, Config, Engine, Limits, Method, Stop};
use rules::{Board, Key, Point, Preset, Proof, Rules, Variant};

use crate::brute_force::minimax;
use crate::proofs::endgame;
use crate::support::{board, engine, nodes, sized};

/// Black wins by threats, but not by fours.
pub const THREES: &str = "f10i11k5e6j4i3j6i5k6i4";

/// Panics unless a win comes with a proof that holds, within the length that is claimed.
#[track_caller]
pub fn verified(engine: &mut Engine, position: &Board, method: Method) -> Option<Proof> {
    let attempt = engine.prove(position, method, &nodes(20_000_000));
    match attempt.conclusion() {
        Conclusion::Win { first, plies } => {
            let proof = attempt.proof().unwrap();
            let length = proof.verify().unwrap_or_else(|flaw| panic!("{flaw}: {position:?}"));
            assert!(length <= plies && first == proof.attack.point, "{position:?}");
            Some(proof.clone())
        }
        Conclusion::NoWin => None,
        Conclusion::Unsettled => panic!("not settled: {position:?}"),
    }
}

/// What each kind of win means, with no cleverness.
struct Definition {
    known: HashMap<(Key, Method), bool>,
}

impl Definition {
    fn wins(&mut self, position: &mut Board, method: Method) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner() == Some(position.turn());
        }
        let key = (position.key(), method);
        if !self.known.contains_key(&key) {
            let wins = can_complete(position)
                || position.legal_moves().into_iter().any(|at| self.wins_by(position, at, method));
            self.known.insert(key, wins);
        }
        self.known[&key]
    }

    fn wins_by(&mut self, position: &mut Board, point: Point, method: Method) -> bool {
        position.play(point).unwrap();
        let is_safe = position.outcome().is_none() && !can_complete(position);
        let wins = is_safe && self.threatens(position, method) && {
            position.legal_moves().into_iter().all(|reply| {
                position.play(reply).unwrap();
                let wins = self.wins(position, method);
                position.undo();
                wins
            })
        };
        position.undo();
        wins
    }

    fn threatens(&mut self, position: &Board, method: Method) -> bool {
        let attacker = position.turn().opponent();
        if method == Method::Fours {
            let is_win = |at: Point| {
                position.stone_at(at).is_none() && position.completes_line(at, attacker)
            };
            return position.rules().points().any(is_win);
        }
        let empty = rules::Setup::new(position.rules()).with_turn(attacker);
        let setup = position.stones().fold(empty, |setup, (at, stone)| setup.with_stone(at, stone));
        self.wins(&mut Board::from_setup(&setup).unwrap(), Method::Fours)
    }
}

fn can_complete(position: &Board) -> bool {
    position.legal_moves().into_iter().any(|at| position.completes_line(at, position.turn()))
}

/// Random stones, with no line that can be completed at once by either side.
fn quiet_positions(rules: Rules, empty: usize) -> impl Iterator<Item = Board> {
    (0..).map(move |seed| endgame(rules, empty, seed)).filter(|position| {
        let is_hot =
            |at: Point| rules::Stone::BOTH.iter().any(|&stone| position.completes_line(at, stone));
        !position.legal_moves().into_iter().any(is_hot)
    })
}

#[test]
fn a_win_by_fours_is_found_exactly_when_there_is_one() {
    for &preset in &Preset::ALL[2..] {
        let mut wins = 0;
        for mut position in quiet_positions(preset.rules().with_size(8, 8).unwrap(), 34).take(60) {
            let expected = Definition { known: HashMap::new() }.wins(&mut position, Method::Fours);
            assert_eq!(
                verified(&mut engine(0), &position, Method::Fours).is_some(),
                expected,
                "{position:?}"
            );
            wins += usize::from(expected);
        }
        assert!((5..55).contains(&wins), "{preset}: {wins}");
    }
}

#[test]
fn so_is_a_win_by_threats() {
    let flat = Preset::ALL[2..].iter().map(|preset| (preset.rules().with_size(7, 7).unwrap(), 12));
    let mut beyond_fours = 0;
    for (rules, empty) in flat.chain([(sized(Rules::GOMOKU, 5, 5, 4), 11)]) {
        for mut position in quiet_positions(rules, empty).take(130) {
            let mut definition = Definition { known: HashMap::new() };
            let expected = definition.wins(&mut position, Method::Threats);
            assert_eq!(
                verified(&mut engine(0), &position, Method::Threats).is_some(),
                expected,
                "{position:?}"
            );
            beyond_fours += usize::from(expected && !definition.wins(&mut position, Method::Fours));
        }
    }
    assert!(beyond_fours >= 5, "{beyond_fours}");
}

#[test]
fn and_on_a_small_board_any_win() {
    let exact_gravity = sized(Rules::CONNECT4, 5, 4, 3).with_variant(Variant::Exact).unwrap();
    let mut wins = 0;
    for (rules, empty) in [
        (Rules::TICTACTOE, 7),
        (sized(Rules::GOMOKU, 5, 4, 4), 10),
        (exact_gravity, 14),
        (Rules::CONNECT4, 16),
    ] {
        for mut position in quiet_positions(rules, empty).take(15) {
            let expected = minimax(&mut position, &mut HashMap::new()) > 0;
            let method = Method::usual(&position);
            assert_eq!(
                verified(&mut engine(0), &position, method).is_some(),
                expected,
                "{position:?}"
            );
            wins += usize::from(expected);
        }
    }
    assert!((10..50).contains(&wins), "{wins}");
}

#[test]
fn a_search_that_is_cut_short_never_says_that_there_is_no_win() {
    let position = board(Rules::GOMOKU, THREES);
    let conclusion =
        |limits: &Limits| engine(0).prove(&position, Method::Threats, limits).conclusion();
    let cut: Vec<Conclusion> =
        (0..60).map(|count| conclusion(&nodes(count * count * count))).collect();
    assert!(!cut.contains(&Conclusion::NoWin));
    assert!(cut[1] == Conclusion::Unsettled && matches!(cut[59], Conclusion::Win { .. }));
    let stop = Stop::default();
    stop.request();
    assert_eq!(conclusion(&Limits::default().with_stop(stop)), Conclusion::Unsettled);
    assert_eq!(verified(&mut engine(0), &position, Method::Fours), None);
}

#[test]
fn threads_and_a_small_memory_prove_it_too() {
    for config in [Config::default().with_threads(2), Config::default().with_memory(1 << 18)] {
        assert!(
            verified(&mut Engine::new(config), &board(Rules::GOMOKU, THREES), Method::Threats)
                .is_some()
        );
    }
}

#[test]
fn a_win_stands_even_if_its_tree_does_not_fit() {
    let mut engine = Engine::new(Config::default().with_memory(1 << 10));
    let attempt = engine.prove(&board(Rules::GOMOKU, THREES), Method::Threats, &nodes(5_000_000));
    assert!(matches!(attempt.conclusion(), Conclusion::Win { .. }) && attempt.proof().is_none());
}

#[test]
fn a_win_that_the_main_search_sees_is_proved_against_every_defence() {
    let position = Board::from_moves(Rules::CARO, "k13i7h11h7j11j7l7i9k11i11k12k9").unwrap();
    let attempt =
        engine(0).prove(&position, Method::Threats, &Limits::default().with_nodes(1_000_000));
    assert!(attempt.proof().unwrap().verify().is_ok());
}
