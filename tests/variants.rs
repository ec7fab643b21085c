//! Renju, Caro and the opening rules.

use ai::{Level, Verdict};
use rand::seq::IndexedRandom;
use rules::{
    Action, Board, FoulKind, Game, Move, MoveError, Opening, Outcome, Rules, RulesError, Stage,
    Stone, Victory,
};

use crate::proofs::check_first_claim;
use crate::support::{analyze, board, engine, inarow, nodes, point, random};

const DOUBLE_THREE: &str = "f8a1g8c1h6e1h7g1";

#[test]
fn h8_is_judged_by_the_full_definition() {
    for (moves, expected) in [
        (DOUBLE_THREE, Some((FoulKind::DoubleThree, "[[f8, g8, h8], [h6, h7, h8]]"))),
        ("e8a1g8c1i8e1k8g1", Some((FoulKind::DoubleFour, "[[e8, g8, h8, i8], [g8, h8, i8, k8]]"))),
        ("e8a1f8c1g8e1i8g1j8i1", Some((FoulKind::Overline, "[[e8, f8, g8, h8, i8, j8]]"))),
        // A five, a three that can only become an overline, and one whose four would be a foul.
        ("e8a1f8c1g8e1i8g1j8i1h4k1h5m1h6o1h7a15", None),
        ("c8a1f8c1g8e1k8g1h6i1h7k1", None),
        ("f8a1i8c1h6e1h7g1g9i1g10k1g11m1", None),
    ] {
        let position = board(Rules::RENJU, moves);
        let foul =
            position.foul_at(point("h8")).map(|foul| (foul.kind(), format!("{:?}", foul.lines())));
        assert_eq!(foul, expected.map(|(kind, lines)| (kind, lines.to_owned())), "{moves}");
        assert_eq!(position.legal_moves().contains(&point("h8")), expected.is_none());
        assert_eq!(board(Rules::STANDARD, moves).foul_at(point("h8")), None);
    }
}

#[test]
fn a_foul_loses_white_may_make_six_and_two_passes_draw() {
    let outcome = |moves: &str| board(Rules::RENJU, moves).outcome();
    assert_eq!(
        outcome(&format!("{DOUBLE_THREE}h8")),
        Some(Outcome::Win(Stone::White, Victory::Foul))
    );
    assert_eq!(
        outcome("a1e8c1f8e1g8g1i8i1j8k1h8"),
        Some(Outcome::Win(Stone::White, Victory::Line))
    );
    assert_eq!((outcome("h8--i9pass"), outcome("h8 -- PASS")), (None, Some(Outcome::Draw)));
    assert_eq!(Board::new(Rules::GOMOKU).check(Move::Pass), Err(MoveError::NoPass));
    assert_eq!(Rules::RENJU.with_connect(4), Err(RulesError::FiveOnly));
}

#[test]
fn in_caro_only_stones_shut_a_five_in() {
    for (moves, with_overlines, exact) in [
        ("b8a8c8g8d8a1e8c1f8", false, false),
        ("a8f8b8a1c8c1d8e1e8", true, true),
        ("b8a8c8h8d8a1f8c1g8e1e8", true, false),
    ] {
        let wins =
            [Rules::CARO, Rules::CARO_EXACT].map(|rules| board(rules, moves).outcome().is_some());
        assert_eq!(wins, [with_overlines, exact], "{moves}");
    }
}

#[test]
fn claimed_wins_hold_against_every_reply() {
    for base in [Rules::RENJU, Rules::CARO, Rules::CARO_EXACT] {
        let rules = base.with_size(9, 9).unwrap();
        let checked = (0..80).filter(|&seed| check_first_claim(rules, seed, 5..=9)).count();
        assert!(checked >= 6, "only {checked} wins arose in {rules}");
    }
}

#[test]
fn the_engine_wins_what_it_claims_and_nobody_fouls() {
    let mut claims = 0;
    for seed in 0..60 {
        let base = [Rules::RENJU, Rules::CARO, Rules::CARO_EXACT][seed as usize % 3];
        let (mut game, mut random) = (Game::new(base.with_size(9, 9).unwrap()), random(seed));
        let mut claim = None;
        while game.outcome().is_none() {
            let (position, played) = (game.board(), game.played().len());
            let analysis = engine(seed).analyze(position, &nodes(3000));
            let is_winning = analysis.score().verdict() == Some(Verdict::Win);
            claim = claim
                .or(is_winning
                    .then(|| (position.turn(), played + analysis.score().plies().unwrap())));
            let action = match position.legal_moves().choose(&mut random) {
                Some(&any) if played < 10 && claim.is_none() => Action::Place(any),
                _ => engine(seed)
                    .act(&game, Level::MAX, &nodes(if claim.is_some() { 60_000 } else { 3000 }))
                    .unwrap(),
            };
            game.act(action).unwrap();
        }
        assert!(!matches!(game.outcome(), Some(Outcome::Win(_, Victory::Foul))), "{game:?}");
        assert!(
            claim.is_none_or(|(winner, _)| game.outcome().unwrap().winner() == Some(winner)),
            "seed {seed}: {game:?}"
        );
        claims += usize::from(claim.is_some());
    }
    assert!(claims >= 15, "only {claims} wins arose");
}

#[test]
fn pro_openings_bind_people_and_every_level() {
    for (opening, too_near, far) in [(Opening::Pro, "j10", "k8"), (Opening::LongPro, "k8", "l4")] {
        let rules = Rules::GOMOKU.with_opening(opening).unwrap();
        assert_eq!(Board::new(rules).check(point("a1")), Err(MoveError::NotCentre(point("h8"))));
        let position = board(rules, "h8h9");
        assert!(matches!(position.check(point(too_near)), Err(MoveError::TooCentral(_))));
        assert_eq!(position.check(point(far)), Ok(()));
        for level in (1..).map_while(Level::new).chain([Level::RANDOM, Level::GREEDY]) {
            for position in [&Board::new(rules), &position] {
                assert_eq!(
                    position.check(engine(1).choose(position, level, &nodes(2000)).unwrap()),
                    Ok(())
                );
            }
        }
    }
    assert_eq!(Rules::CONNECT4.with_opening(Opening::Swap2), Err(RulesError::FiveOnly));
}

fn swap2(moves: &str) -> Game {
    Game::from(board(Rules::STANDARD.with_opening(Opening::Swap2).unwrap(), moves))
}

#[test]
fn each_branch_of_swap2_gives_the_right_player_the_right_colour() {
    let [a, b] = ["a1", "b3"].map(|name| Action::Place(point(name)));
    for (actions, is_swapped) in [
        (vec![Action::Take(Stone::Black)], true),
        (vec![Action::Take(Stone::White)], false),
        (vec![a], false),
        (vec![Action::Defer, a, b, Action::Take(Stone::Black)], false),
        (vec![Action::Defer, a, b, Action::Take(Stone::White)], true),
    ] {
        let mut game = swap2("h8h9j10");
        assert_eq!((game.stage(), game.actor()), (Stage::FirstChoice, Stone::White));
        actions.iter().for_each(|&action| game.act(action).unwrap());
        assert_eq!(
            (game.stage(), game.is_swapped(), game.actor()),
            (Stage::Play, is_swapped, game.board().turn())
        );
        assert_eq!(game.act(Action::Defer), Err(MoveError::NoSuchChoice));
        game.seek(2);
        assert_eq!(
            (game.stage(), game.is_swapped(), game.actor()),
            (Stage::Proposal, false, Stone::Black)
        );
    }
}

#[test]
fn the_engine_offers_even_openings_and_takes_the_better_side() {
    for seed in 0..3 {
        let mut game = swap2("");
        while game.stage() == Stage::Proposal {
            game.act(engine(seed).act(&game, Level::MAX, &nodes(600_000)).unwrap()).unwrap();
        }
        let lead = analyze(game.board()).score().estimate().unwrap();
        assert!(lead.abs() < 100, "{lead} in {game:?}");
    }
    let choice = |moves: &str| engine(0).act(&swap2(moves), Level::MAX, &nodes(100_000));
    assert_eq!(choice("h8a1h9"), Some(Action::Take(Stone::Black)));
    assert_eq!(choice("a1h8o15"), Some(Action::Take(Stone::White)));
}

#[test]
fn the_terminal_marks_refuses_and_explains_a_foul() {
    let moves = "f8\na1\ng8\nc1\nh6\ne1\nh7\ng1\nh8\npass\npass\n";
    let run = inarow("play --game renju --two-players", moves);
    run.says("Forbidden for Black (!): h8").says("(X)(X)(!)");
    run.says("h8 is forbidden for Black: double three (f8-g8-h8 and h6-h7-h8).")
        .says("Black passes")
        .says("Both sides passed");
    assert!(inarow("play --game renju --connect 4", "").err.contains("five in a row"));
}
