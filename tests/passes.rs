//! A pass is a move: in searches, proofs, hints and reviews.

use std::collections::HashMap;

use ai::{Config, Engine, Grade, Level, Verdict};
use rand::RngExt;
use rand::seq::SliceRandom;
use rules::{Action, Board, Game, Move, Rules, Setup, Stone};

use crate::brute_force::{minimax, move_value, moves};
use crate::proofs::as_value;
use crate::support::{analyze, board, engine, inarow, nodes, random};

/// Black has a straight four, and passes.
const GIFT: &str = "h8 a1 i8 a3 j8 a5 k8 a7 pass";

#[test]
fn after_a_pass_a_lost_position_is_a_draw() {
    let position = board(Rules::RENJU, GIFT);
    let analysis = analyze(&position);
    assert_eq!(
        (analysis.score().verdict(), analysis.score().plies()),
        (Some(Verdict::Draw), Some(1))
    );
    assert_eq!(analysis.best_move(), Some(Move::Pass));
    assert_eq!(analysis.lines()[0].score().verdict(), Some(Verdict::Loss));
    for level in [6, 7, 8].map(|number| Level::new(number).unwrap()) {
        for effort in [0, 10_000] {
            let action = engine(0).act(&Game::from(position.clone()), level, &nodes(effort));
            assert_eq!(action, Some(Action::Pass), "{level}");
        }
    }
    let json =
        inarow(&format!("analyze --game renju --json --moves {}", GIFT.replace(' ', ",")), "")
            .json();
    assert_eq!((&json["best"], &json["outcome"]), (&"pass".into(), &"draw".into()));
}

#[test]
fn hints_and_reviews_name_the_pass() {
    let position = board(Rules::RENJU, GIFT);
    assert_eq!(engine(0).hint(&position, &nodes(10_000)).unwrap().best_move(), Move::Pass);
    let script = format!("{}\nhint\nhint\n", GIFT.replace(' ', "\n"));
    inarow("play --game renju --two-players", script).says("Hint: try pass. Black has passed");

    let review = engine(0).review(&board(Rules::RENJU, &format!("{GIFT} g8 l8")), &nodes(500_000));
    let [gift, block] = [9, 10].map(|ply| review.of_ply(ply).unwrap());
    assert_eq!((gift.grade(), gift.after().verdict()), (Grade::MissedWin, Some(Verdict::Draw)));
    assert_eq!((block.grade(), block.best_move()), (Grade::Blunder, Some(Move::Pass)));
    assert!(block.reason().unwrap().to_string().ends_with("Better is to pass."));
    let drawn = engine(0).review(&board(Rules::RENJU, &format!("{GIFT} pass")), &nodes(500_000));
    assert_eq!(drawn.of_ply(10).unwrap().grade(), Grade::Best);
}

/// Mostly black stones, so that fouls are common, and now and then a pass as the last move.
fn crowded(rules: Rules, seed: u64) -> Board {
    let mut random = random(seed);
    loop {
        let mut points: Vec<_> = rules.points().collect();
        points.shuffle(&mut random);
        let mut setup = Setup::new(rules).with_turn(Stone::BOTH[random.random_range(0..2)]);
        let black_share = random.random_range(50..85);
        let mut empty = Vec::new();
        for point in points {
            let stone = Stone::BOTH[usize::from(!random.random_ratio(black_share, 100))];
            let so_far = Board::from_setup(&setup).unwrap();
            let is_ugly = |stone: Stone| {
                so_far.completes_line(point, stone) || so_far.foul_at(point).is_some()
            };
            if empty.len() < 3
                || (is_ugly(stone) && empty.len() < 7 && !so_far.completes_line(point, stone))
            {
                empty.push(point);
            } else {
                setup =
                    setup.with_stone(point, if is_ugly(stone) { stone.opponent() } else { stone });
            }
            if Board::from_setup(&setup).is_ok_and(|board| board.outcome().is_some()) {
                break;
            }
        }
        let mut position = Board::from_setup(&setup).unwrap();
        if position.outcome().is_none() {
            if rules.has_passes() && seed.is_multiple_of(3) {
                position.play(Move::Pass).unwrap();
            }
            return position;
        }
    }
}

#[test]
fn endgames_of_every_rule_agree_with_brute_force() {
    let every_rule = [Rules::RENJU, Rules::GOMOKU, Rules::STANDARD, Rules::CARO, Rules::CARO_EXACT];
    let (mut best_passes, mut draws, mut forced_fouls) = (0, 0, 0);
    for (base, has_passes) in
        every_rule.into_iter().flat_map(|rules| [(rules, true), (rules, false)])
    {
        let rules = base.with_size(7, 7).unwrap().with_passes(has_passes).unwrap();
        for seed in 0..if base == Rules::RENJU { 400 } else { 40 } {
            let (mut position, mut known) = (crowded(rules, seed), HashMap::new());
            let truth = minimax(&mut position, &mut known);
            let mut team = Engine::new(Config::default().with_threads(1 + seed as usize % 2));
            for lines in [1, 2, usize::MAX] {
                let analysis = team.analyze(&position, &nodes(200_000).with_lines(lines));
                let claims = analysis.lines().iter().map(|line| {
                    (as_value(line.score()), move_value(&position, line.first(), &mut known))
                });
                for (claimed, truth) in claims.chain([(as_value(analysis.score()), truth)]) {
                    let holds = claimed.is_some_and(|claimed| {
                        claimed.signum() == truth.signum() && claimed.abs() <= truth.abs()
                    });
                    assert!(holds, "seed {seed}: {claimed:?} for {truth} in {position:?}");
                }
            }
            let action =
                engine(seed).act(&Game::from(position.clone()), Level::MAX, &nodes(200_000));
            match action.unwrap().as_move() {
                Some(played) => {
                    let reached = move_value(&position, played, &mut known);
                    assert_eq!(
                        reached.signum(),
                        truth.signum(),
                        "seed {seed}: {played} in {position:?}"
                    );
                    best_passes += usize::from(played == Move::Pass);
                }
                None => assert!(moves(&position).is_empty(), "seed {seed}: {position:?}"),
            }
            draws += usize::from(truth == 0 && base == Rules::RENJU && has_passes);
            forced_fouls += usize::from(truth != 0 && truth % 2 != 0 && truth < 0);
        }
    }
    assert!(
        best_passes >= 10 && draws >= 10 && forced_fouls >= 1,
        "{best_passes} {draws} {forced_fouls}"
    );
}

#[test]
fn a_search_cut_short_claims_nothing_false_with_passes() {
    let rules = Rules::RENJU.with_size(7, 7).unwrap();
    let mut claims = 0;
    for seed in 0..600 {
        let mut position = crowded(rules, seed);
        let truth = minimax(&mut position, &mut HashMap::new());
        if let Some(claimed) = as_value(engine(seed).analyze(&position, &nodes(seed / 10)).score())
        {
            assert_eq!(claimed.signum(), truth.signum(), "seed {seed}: {position:?}");
            claims += 1;
        }
    }
    assert!(claims >= 100, "{claims}");
}
