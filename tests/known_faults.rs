//! Faults that were reported against similar programs.

use std::collections::BTreeSet;
use std::time::Duration;

use ai::{Level, Limits, Verdict};
use rules::{Board, Direction, MoveError, Rules, Setup, Stone};
use serde_json::json;

use crate::engine::ticking_engine;
use crate::support::{Brain, analyze, board, engine, inarow, nodes, point};

fn winner(rules: Rules, moves: &str) -> Option<Stone> {
    board(rules, moves).outcome()?.winner()
}

#[test]
fn a_lost_position_is_still_defended_near_the_action() {
    let open_four = board(Rules::GOMOKU, "h8a1i8o1j8a15k8");
    assert!([point("g8"), point("l8")].contains(&analyze(&open_four).best().unwrap()));
    let two_threes = board(Rules::GOMOKU, "h8a1i8o1j9a15j10o15j8");
    let analysis = analyze(&two_threes);
    assert_eq!(analysis.score().verdict(), Some(Verdict::Loss));
    assert!(["g8", "k8", "j7", "j11"].map(point).contains(&analysis.best().unwrap()));
}

#[test]
fn the_move_after_the_winning_one_blocks_the_four() {
    let both_have_four = board(Rules::GOMOKU, "h8g8i8g9j8g10k8g11g12a1");
    let analysis = engine(0).analyze(&both_have_four, &nodes(50_000).with_lines(2));
    assert_eq!(
        analysis.lines().iter().map(ai::Line::first).collect::<Vec<_>>(),
        [point("l8"), point("g7")]
    );
}

#[test]
fn every_size_and_rule_gets_a_move() {
    let mut brain = Brain::new();
    for (size, rule) in
        [15, 20].into_iter().flat_map(|size| [0, 1, 4, 8, 9].map(|rule| (size, rule)))
    {
        assert_eq!(
            brain.ask(&format!("start {size}\ninfo timeout_turn 20\ninfo rule {rule}")),
            "OK"
        );
        assert_ne!(brain.ask_move("board\n7,7,2\ndone"), (7, 7));
    }
}

#[test]
fn the_commands_of_yixin_board_are_obeyed() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("start 15 15"), "OK");
    assert_eq!(brain.ask("BOARD\nDONE"), "7,7");
    assert!(brain.ask("yxboard\n7,7,2\ndone\nabout").starts_with("name="));
    brain.ask_move("info timeout_turn 3600000\nboard\n7,7,2\ndone\nyxstop");
}

#[test]
fn a_set_time_is_used_and_gives_a_line() {
    let limits = Limits::default().with_time(Duration::from_secs(3));
    let analysis = ticking_engine().analyze(&board(Rules::GOMOKU, "h8h9j10"), &limits);
    assert!(analysis.elapsed() >= Duration::from_secs(3) && analysis.lines()[0].moves().len() > 2);
}

#[test]
fn the_computer_or_white_can_move_first() {
    inarow("play --first computer --level 8", "")
        .says("Black plays h8")
        .says("White to move (O, You)");
    inarow("analyze --load - --nodes 1000", "(;GM[4]SZ[15]AB[hh]AW[ii]PL[W])")
        .says("White to move");
    let setup = Setup::new(Rules::GOMOKU)
        .with_stone(point("h8"), Stone::Black)
        .with_stone(point("i7"), Stone::White);
    let mut position = Board::from_setup(&setup.with_turn(Stone::White)).unwrap();
    let reply = analyze(&position).best().unwrap();
    position.play(reply).unwrap();
    assert_eq!(position.stone_at(reply), Some(Stone::White));
}

#[test]
fn six_do_not_win_under_the_exact_rule() {
    let moves = "e8a1f8c1g8e1i8g1j8i1";
    assert_eq!(winner(Rules::STANDARD, &format!("{moves}h8")), None);
    let analysis =
        engine(0).analyze(&board(Rules::STANDARD, moves), &nodes(100_000).with_lines(225));
    let six = analysis.lines().iter().find(|line| line.first() == point("h8")).unwrap();
    assert_ne!(six.score().verdict(), Some(Verdict::Win));
}

#[test]
fn joining_three_and_two_wins_in_freestyle_and_is_blocked() {
    assert_eq!(winner(Rules::GOMOKU, "e8a1f8c1g8e1i8g1j8i1h8"), Some(Stone::Black));
    for moves in ["e8a1f8c1g8e1i8g1j8i1", "e8a1f8c1g8e1i8g1j8"] {
        assert_eq!(analyze(&board(Rules::GOMOKU, moves)).best(), Some(point("h8")));
    }
}

#[test]
fn play_stops_at_five_and_a_point_holds_one_stone() {
    assert_eq!(
        board(Rules::GOMOKU, "h8a1i8c1j8e1k8g1l8").play(point("a15")),
        Err(MoveError::GameOver)
    );
    assert_eq!(board(Rules::GOMOKU, "h8").play(point("h8")), Err(MoveError::Occupied(point("h8"))));
}

#[test]
fn replies_vary_unless_there_is_a_seed() {
    for (game, moves) in [("gomoku", "h8\nj10\nf6\nk5\n"), ("connect4", "4\n3\n6\n1\n7\n2\n2\n")] {
        for level in [1, 4, 7] {
            let games = |count, seed| -> BTreeSet<String> {
                (0..count)
                    .map(|_| {
                        inarow(&format!("play --game {game} --level {level} {seed}"), moves).out
                    })
                    .collect()
            };
            assert!(games(10, "").len() > 1, "{game} {level}");
            assert_eq!(games(3, "--seed 7").len(), 1, "{game} {level}");
        }
    }
}

#[test]
fn a_win_on_the_last_point_is_no_draw() {
    assert_eq!(
        winner(Rules::CONNECT4, "211131416572345677654327654322345677654321"),
        Some(Stone::White)
    );
    assert_eq!(winner(Rules::TICTACTOE, "124365897"), Some(Stone::Black));
}

#[test]
fn all_69_lines_of_connect_four_win() {
    assert_eq!(winner(Rules::CONNECT4, "4343434"), Some(Stone::Black));
    let (rules, mut lines) = (Rules::CONNECT4.with_gravity(false).unwrap(), 0);
    for (start, direction) in
        rules.points().flat_map(|start| Direction::ALL.map(|way| (start, way)))
    {
        let rest: Vec<_> = rules.ray(start, direction, true).take(3).collect();
        if rest.len() == 3 {
            let setup = rest
                .iter()
                .fold(Setup::new(rules), |setup, &at| setup.with_stone(at, Stone::Black));
            let mut position = Board::from_setup(&setup).unwrap();
            position.play(start).unwrap();
            assert_eq!(position.winning_line(), [&[start], &rest[..]].concat());
            lines += 1;
        }
    }
    assert_eq!(lines, 69);
}

#[test]
fn an_immediate_win_is_not_passed_over() {
    assert_eq!(inarow("analyze --game tictactoe --moves 15327 --json", "").json()["best"], "8");
}

#[test]
fn a_score_names_the_winner() {
    inarow("analyze --game connect4 --moves 554665544224426231 --nodes 5000000", "")
        .says("Red wins in 9");
}

#[test]
fn a_bad_column_names_the_move_the_reason_and_the_form() {
    for (moves, cause) in [
        ("0", "move 1 (0): column 0 is off the board"),
        ("8", "move 1 (8): column 8 is off the board"),
        ("1111111", "move 7 (1): column 1 is full"),
        ("43434341", "move 8 (1): the game is over"),
    ] {
        let run = inarow(&format!("analyze --game connect4 --moves {moves}"), "");
        assert!(
            run.status == 2 && run.err.contains(cause) && run.err.contains("a column from 1 to 7"),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_command_that_follows_a_move_at_once_is_not_dropped() {
    let mut brain = Brain::new();
    brain.tell("INFO timeout_turn 0");
    for _ in 0..300 {
        assert_eq!(brain.ask("START 15"), "OK");
        brain.ask_move("TURN 7,7");
    }
}

#[test]
fn white_wins_by_forcing_a_foul_and_black_still_answers() {
    // g7 is the only block, and is forbidden.
    let cornered = board(Rules::RENJU, "h8g6f6g5f7g4h7g3g2a1");
    assert_eq!(analyze(&cornered).score().verdict(), Some(Verdict::Loss));
    for level in (1..).map_while(Level::new).chain([Level::RANDOM, Level::GREEDY]) {
        let reply = engine(0).choose(&cornered, level, &nodes(10_000)).unwrap();
        assert!(cornered.legal_moves().contains(&reply), "{level}: {reply}");
    }
    let attack = analyze(&board(Rules::RENJU, "h8g3f6g4f7g5g2a1h7"));
    assert_eq!((attack.best(), attack.score().plies()), (Some(point("g6")), Some(3)));
}

#[test]
fn a_crowded_renju_board_gets_a_legal_move() {
    let moves = "h8h9i8i9j9h10j10g11f12k7b1a1c1d1e1f1g1h1i1j1k1l1m1n1o1a2b2c2d2e2f2g2h2i2j2k2l2m2n2o2a3b3c3d3e3f3g3h3i3\
                 j3k3l3m3n3o3a4b4a5c4d4e4f4g4h4i4j4k4l4m4n4o4b5c5d5e5f5g5h5i5j5k5l5m5n5o5a6b6c6d6e7e6f6f7g6";
    let position = board(Rules::RENJU, moves);
    assert!(position.legal_moves().contains(&analyze(&position).best().unwrap()));
}

#[test]
fn the_terminal_guides_swap2_and_undo_goes_back_into_it() {
    let run = inarow(
        "play --game standard --opening swap2 --level 3 --seed 1",
        "h8\na1\nh9\nundo\no15\n",
    );
    run.says("Swap2: place stone 2 of 3, a white one")
        .says("Computer takes Black")
        .says("White to move (O, You)");
    run.says("Took back h9 and \"takes Black\".");
    for (answers, said) in [
        ("black\n", "You take Black"),
        ("white\n", "White to move (O, You)"),
        ("two\na1\no15\n", "You add two stones"),
    ] {
        inarow("play --opening swap2 --first computer --level 2 --seed 1", answers)
            .says("Type black, white or two.")
            .says(said);
    }
    inarow("play --opening long-pro --two-players", "a1\nh8\nh9\nk8\n")
        .says("The first stone goes on the centre, h8")
        .says("outside the central 7x7");
}

#[test]
fn values_that_a_published_book_had_wrong() {
    for command in ["solve", "solve --no-book"] {
        let run = inarow(command, "226744515337\n475772722323\n554665544224426231\n");
        assert_eq!(
            (run.status, run.out.as_str()),
            (0, "226744515337 7\n475772722323 4\n554665544224426231 4\n")
        );
    }
}

#[test]
fn the_empty_board_is_won_in_the_centre_column_without_a_search() {
    let report = inarow("solve --all --json ,", "").json();
    assert_eq!(
        (&report["columns"], &report["nodes"]),
        (&json!([-2, -1, 0, 1, 0, -1, -2]), &json!(0))
    );
    let best = inarow("analyze --game connect4 --time 60000 --json", "").json();
    assert_eq!(
        (&best["best"], &best["outcome"], &best["plies"]),
        (&json!("4"), &json!("win"), &json!(41))
    );
}
