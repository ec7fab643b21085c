//! Reviews, reasons and hints.

use std::collections::{HashMap, HashSet};

use ai::{Grade, Limits, MoveReview, Stop, Theme, Verdict};
use rules::{Board, Rules};

use crate::brute_force::minimax;
use crate::support::{board, engine, inarow, inarow_at, nodes, point, sized};

/// Grades the last of the moves.
fn judge(rules: Rules, moves: &str) -> MoveReview {
    let mut position = board(rules, moves);
    let played = position.undo().unwrap();
    let limits = if rules.has_gravity() {
        Limits::default().with_time(std::time::Duration::from_secs(60))
    } else {
        nodes(200_000)
    };
    engine(0).judge(&position, played, &limits).unwrap()
}

#[test]
fn each_kind_of_mistake_is_told_in_the_games_own_words() {
    use {Grade::*, Theme::*};
    for (rules, moves, grade, theme, words) in [
        (
            Rules::GOMOKU,
            "f6g6g7f7h8h9",
            Blunder,
            OpenFour,
            "h9 leaves Black's open three f6-h8. Black plays ",
        ),
        (Rules::GOMOKU, "f6g6g7f7h8h9", Blunder, OpenFour, "Only e5 and i9 defend."),
        (
            Rules::GOMOKU,
            "f6e5g7g6h8f7i9h9",
            Blunder,
            Line,
            "h9 does not block Black's four f6-i9. Black plays j10",
        ),
        (Rules::GOMOKU, "h8h9i8i9j8f12a15", MissedWin, OpenFour, "a15 misses a forced win."),
        (Rules::GOMOKU, "f8a1g8a3h8a5e8a7i12o15d8", Best, Line, ""),
        (
            Rules::GOMOKU,
            "f8a1g8a3h8a5e8a7i12",
            Inaccuracy,
            Line,
            "i12 still wins, but there was a quicker way.",
        ),
        (
            Rules::RENJU,
            "f8a1g8a2h6a3h7a4h8",
            MissedWin,
            Foul,
            "h8 is a double three, which Black may not play.",
        ),
        (Rules::TICTACTOE, "54", Blunder, Fork, "forces a block and prepares a fork, two threats"),
        (Rules::TICTACTOE, "51", Best, Line, ""),
        (Rules::TICTACTOE, "1593", Blunder, Fork, "Cell 3 lets X play cell 7, which makes a fork"),
        (Rules::TICTACTOE, "1593", Blunder, Fork, "Only cells 2, 4, 6 and 8 defend."),
        (Rules::CONNECT4, "44551", MissedWin, Fork, "makes two threats at once"),
        (Rules::CONNECT4, "44553", Best, Line, ""),
    ] {
        let graded = judge(rules, moves);
        let reason = graded.reason().map(|reason| (reason.theme(), reason.to_string()));
        assert!(graded.grade() == grade && graded.is_proved(), "{moves}: {graded:?}");
        assert_eq!(reason.is_none(), words.is_empty(), "{moves}");
        assert!(
            reason.iter().all(|(found, text)| *found == theme && text.contains(words)),
            "{moves}: {reason:?}"
        );
    }
}

#[test]
fn each_kind_of_win_is_named_from_the_board() {
    for (rules, moves, theme, words) in [
        (Rules::GOMOKU, "f8a1g8o1h6a15h7o15", Theme::DoubleThree, "makes two open threes at once"),
        (
            Rules::GOMOKU,
            "e8d8f8a1g8o1h6a15h7o15",
            Theme::FourThree,
            "h8 makes the four e8-h8 and the open three h6-h8 at once.",
        ),
        (
            Rules::GOMOKU,
            "e8d8f8h4g8o1h6a15h7o15h5a1",
            Theme::DoubleFour,
            "h8 makes two fours at once",
        ),
        (
            Rules::RENJU,
            "h8g3f6g4f7g5g2a1h7",
            Theme::ForbiddenDefence,
            "Black may not block at g7, because that would be a double three.",
        ),
        (Rules::CARO, "h8h10i8i10j8a1", Theme::OpenFour, "makes an open four"),
        (sized(Rules::GOMOKU, 9, 9, 4), "e5a1f5a3", Theme::OpenFour, "makes an open three"),
    ] {
        let hint = engine(0).hint(&board(rules, moves), &nodes(200_000)).unwrap();
        let reason = hint.reason();
        assert!(
            reason.theme() == theme && reason.to_string().contains(words),
            "{moves}: {:?} {reason}",
            reason.theme()
        );
        assert!(
            hint.area().contains(&hint.best())
                && hint.nudge().unwrap().starts_with("You can win in")
        );
    }
    let below = judge(Rules::CONNECT4, "132172734");
    let words =
        "Column 4 lets Yellow play on top of it and complete the row from column 1 to column 4.";
    assert_eq!(
        below.refutation().map(|reason| (reason.theme(), reason.to_string())),
        Some((Theme::BelowThreat, words.to_owned()))
    );
}

#[test]
fn an_estimate_reads_as_one() {
    let graded = judge(Rules::GOMOKU, "h8h9a1");
    assert!(
        !graded.is_proved() && matches!(graded.grade(), Grade::Inaccuracy | Grade::Mistake),
        "{graded:?}"
    );
    let reason = graded.reason().unwrap().to_string();
    assert!(
        reason.starts_with("a1 is far from") && reason.contains("estimated chances"),
        "{reason}"
    );
}

/// A grade depends only on the position and the move, so this covers every game.
#[test]
fn in_tic_tac_toe_exactly_the_moves_that_change_the_value_are_flagged() {
    let (mut open, mut seen, mut values, mut engine) =
        (vec![Board::new(Rules::TICTACTOE)], HashSet::new(), HashMap::new(), engine(0));
    while let Some(mut position) = open.pop() {
        let before = minimax(&mut position, &mut values).signum();
        for point in position.legal_moves() {
            let mut next = position.clone();
            next.play(point).unwrap();
            let is_thrown = -minimax(&mut next, &mut values).signum() != before;
            let review = engine.judge(&position, point, &nodes(20_000)).unwrap();
            assert!(
                review.is_proved() && (review.grade() >= Grade::MissedWin) == is_thrown,
                "{review:?} {position:?}"
            );
            assert_eq!(review.reason().is_some(), review.grade() > Grade::Good);
            if seen.insert(next.stones().collect::<Vec<_>>()) {
                open.push(next);
            }
        }
    }
    assert_eq!(seen.len(), 5477);
}

#[test]
fn a_review_comes_from_the_end_finds_the_decisive_move_and_can_be_stopped() {
    let game = board(Rules::GOMOKU, "h8h9g7g9f6a1i9e5j10");
    let mut counts = Vec::new();
    let review = engine(0)
        .review_with(&game, &nodes(2_000_000), |so_far| counts.push(so_far.moves()[0].ply()));
    assert_eq!(counts, [9, 8, 7, 6, 5, 4, 3, 2, 1]);
    let decisive = review.decisive().unwrap();
    assert_eq!(
        (decisive.ply(), decisive.played(), decisive.after().verdict()),
        (6, point("a1").into(), Some(Verdict::Loss))
    );

    let stop = Stop::default();
    let cut =
        engine(0).review_with(&game, &nodes(2_000_000).with_stop(stop.clone()), |_| stop.request());
    assert_eq!((cut.moves().len(), cut.is_complete(), review.is_complete()), (1, false, true));
}

#[test]
fn review_prints_json_an_annotated_game_and_a_page() {
    let report = inarow("review --game tictactoe --moves 1593748 --json", "").json();
    let fourth = &report["moves"][3];
    assert_eq!(
        (&fourth["ply"], &fourth["move"], &fourth["grade"], &fourth["proved"]),
        (&4.into(), &"3".into(), &"blunder".into(), &true.into())
    );
    assert!(
        report["decisive"] == 4
            && report["moves"][0]["reason"].is_null()
            && fourth["best"].is_string()
    );
    inarow("review --game connect4 --moves 4455316", "")
        .says("The game was decided at 4. Yellow column 5.");

    let home = tempfile::tempdir().unwrap();
    let game =
        "(;PB[<script>x</script>];B[hh]C[kept];W[hg];B[gi];W[gg];B[fj];W[ao];B[ig];W[ek];B[jf])";
    let write = |name: &str| {
        let run = inarow_at(
            home.path(),
            &format!("review - --nodes 2000000 -o {}", home.path().join(name).display()),
            game,
        );
        (run.status, std::fs::read_to_string(home.path().join(name)).unwrap())
    };
    let ((_, sgf), (_, page)) = (write("out.sgf"), write("out.html"));
    assert!(sgf.contains("C[kept]") && sgf.contains("W[ao]BM[2]TR["), "{sgf}");
    assert_eq!(inarow("convert - --to pos", &sgf).out, "h8h9g7g9f6a1i9e5j10\n");
    assert!(
        page.contains("&lt;script&gt;")
            && !page.contains("<script")
            && page.contains("<section id=\"move-6\"")
    );
    assert_eq!(write("out.sgf"), (2, sgf));
}

#[test]
fn a_hint_in_a_proved_draw_speaks_of_no_win() {
    let hint = engine(0).hint(&Board::new(Rules::TICTACTOE), &nodes(200_000)).unwrap();
    assert_eq!((hint.reason().theme(), hint.reason().is_proved()), (Theme::Draw, true));
}

#[test]
fn hints_come_in_stages_and_the_coach_offers_a_take_back() {
    let run = inarow("play --game tictactoe --two-players", "1\n5\n2\nhint\nhint\nhint\n");
    run.says("Hint: X has a threat. Find the defence. Ask again")
        .says("Hint: try 3. X threatens cell 3, which completes three in a row, 1-2-3.");
    let run = inarow("play --game tictactoe --two-players --coach --for club", "5\n2\ny\n2\nn\n");
    assert_eq!(
        run.says("Took back 2.").out.matches("Careful! Cell 2 lets X play").count(),
        2,
        "{}",
        run.out
    );
}

#[test]
fn a_second_try_accepts_any_defence_and_refutes_the_rest() {
    let run = inarow(
        "play --game tictactoe --two-players",
        "1\n5\n9\n3\n7\n4\n8\nreview\ntry\n3\n7\n6\nclose\n",
    );
    run.says("Move 4 of 7")
        .says("Find a better move than 3.")
        .says("Not that. Cell 7 lets X play cell 3")
        .says("Right: 6 is good.");
}

#[test]
fn what_the_engine_reports_comes_back_the_same_from_json() {
    fn check<T>(report: &T)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let json = serde_json::to_string(report).unwrap();
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), report);
    }
    let position = board(Rules::GOMOKU, "f6g6g7f7h8h9");
    let limits = nodes(20_000);
    check(&engine(0).analyze(&position, &limits));
    check(&engine(0).hint(&position, &limits).unwrap());
    check(&engine(0).review(&position, &limits));
    check(&ai::Puzzle::all(rules::Preset::Renju)[0]);
    check(&[ai::Level::GREEDY, ai::Level::MAX]);
    assert!(serde_json::from_str::<ai::Level>("\"9\"").is_err());
}
