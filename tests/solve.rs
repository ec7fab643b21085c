//! The exact Connect Four solver, and `inarow solve`.

use std::collections::HashMap;

use ai::{Config, Level, Limits, SolveError, Solver, Stop, Verdict};
use rand::RngExt;
use rules::{Board, Rules};
use serde_json::json;

use crate::brute_force::minimax;
use crate::proofs::{as_value, endgame};
use crate::support::{board, engine, inarow, random, sized};

fn connect4(width: usize, height: usize) -> Rules {
    sized(Rules::CONNECT4, width, height, 4)
}

#[test]
fn every_kind_of_board_agrees_with_brute_force() {
    // Odd and even heights, short and long table entries, 64 and 128 bits.
    for (width, height) in
        [(7, 6), (4, 4), (5, 5), (6, 3), (8, 7), (9, 6), (3, 26), (13, 1), (16, 3)]
    {
        let mut solver = Solver::new(Config::default().with_memory(0));
        for seed in 0..24 {
            let mut position =
                endgame(connect4(width, height), (8 + seed as usize % 6).min(8 + 56 / width), seed);
            let expected = minimax(&mut position, &mut HashMap::new());
            let score = solver.solve(&position, &Stop::default()).unwrap();
            assert_eq!(as_value(score), Some(expected), "{position:?}");
            assert_eq!(solver.solve_weakly(&position, &Stop::default()).ok(), score.verdict());
        }
    }
}

#[test]
fn small_empty_boards_have_their_published_values() {
    let mut solver = Solver::new(Config::default().with_threads(2));
    for (width, height) in [(4, 4), (5, 4), (6, 4), (5, 5), (6, 5), (7, 4), (7, 5), (8, 4), (6, 6)]
    {
        let second_wins = matches!((width, height), (6, 4) | (8, 4) | (6, 6));
        let verdict = solver.solve_weakly(&Board::new(connect4(width, height)), &Stop::default());
        assert_eq!(
            verdict,
            Ok(if second_wins { Verdict::Loss } else { Verdict::Draw }),
            "{width}x{height}"
        );
    }
}

#[test]
fn analysis_gives_every_column_its_exact_score_and_a_line_to_the_end() {
    let endless = Limits::default().with_time(std::time::Duration::MAX);
    let (mut solver, mut engine) = (Solver::default(), engine(0));
    for seed in 0..20 {
        let position = endgame(Rules::CONNECT4, 26, seed);
        let analysis =
            engine.analyze(&position, &endless.clone().with_lines(1 + 6 * (seed as usize % 2)));
        assert_eq!(Ok(analysis.score()), solver.solve(&position, &Stop::default()));
        for line in analysis.lines() {
            let mut end = position.clone();
            line.moves().iter().for_each(|&point| end.play(point).unwrap());
            let winner = end.outcome().unwrap().winner();
            let verdict = winner.map_or(Verdict::Draw, |won| {
                if won == position.turn() { Verdict::Win } else { Verdict::Loss }
            });
            assert_eq!(
                (line.score().verdict(), line.score().plies()),
                (Some(verdict), Some(line.moves().len()))
            );
        }
    }
}

#[test]
fn of_the_drawing_moves_level_8_plays_the_one_with_most_losing_replies() {
    let endless = Limits::default().with_time(std::time::Duration::MAX).with_lines(7);
    let (mut engine, mut choices) = (engine(0), 0);
    for position in (0..60).map(|seed| endgame(connect4(5, 4), 17, seed)) {
        let chosen = engine.choose(&position, Level::MAX, &endless).unwrap();
        let analysis = engine.analyze(&position, &endless);
        let mut traps = HashMap::new();
        for line in analysis.lines().iter().filter(|line| line.score() == analysis.score()) {
            let mut next = position.clone();
            next.play(line.first()).unwrap();
            let replies = engine.analyze(&next, &endless);
            traps.insert(
                line.first(),
                replies
                    .lines()
                    .iter()
                    .filter(|reply| reply.score().verdict() == Some(Verdict::Loss))
                    .count(),
            );
        }
        if analysis.score().verdict() == Some(Verdict::Draw)
            && traps.values().min() < traps.values().max()
        {
            assert_eq!(traps.get(&chosen), traps.values().max(), "{position:?}");
            choices += 1;
        }
    }
    assert!(choices >= 5, "{choices}");
}

#[test]
fn small_flat_boards_have_their_published_values() {
    for (width, height, connect, outcome) in [
        (3, 3, 3, "draw"),
        (4, 3, 3, "win"),
        (4, 4, 3, "win"),
        (4, 4, 4, "draw"),
        (5, 4, 4, "draw"),
        (5, 5, 4, "draw"),
    ] {
        let arguments = format!(
            "analyze --game tictactoe --size {width}x{height} --connect {connect} --time 600000 --json"
        );
        assert_eq!(inarow(&arguments, "").json()["outcome"], outcome, "{arguments}");
    }
}

#[test]
fn it_says_why_it_cannot_solve() {
    let stop = Stop::default();
    stop.request();
    for (rules, error) in [
        (connect4(8, 8), SolveError::Stopped),
        (Rules::GOMOKU, SolveError::OtherGame),
        (connect4(13, 9), SolveError::TooLarge),
    ] {
        assert_eq!(
            Solver::new(Config::default().with_threads(2)).solve(&board(rules, ""), &stop),
            Err(error)
        );
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_solved() {
    let run = inarow("solve --weak", "\u{feff}4455 anything\r\n\r\n48\r\n4343434\r\n44553\r\n");
    assert_eq!((run.status, run.out.as_str()), (2, "4455 1\n44553 -1\n"));
    assert!(run.err.contains("line 3: move 2 (8): column 8 is off the board"), "{}", run.err);
    assert!(run.err.contains("line 4: move 7 has already won"), "{}", run.err);
}

#[test]
fn plain_digits_take_a_short_cut_to_the_same_answers() {
    let mut random = random(0);
    for (size, width) in [("7x6", 7), ("5x4", 5)] {
        let lines: Vec<Vec<String>> = (0..300)
            .map(|_| {
                (0..random.random_range(14..24))
                    .map(|_| random.random_range(1..=width).to_string())
                    .collect()
            })
            .collect();
        let run = |separator: &str| {
            let text: String = lines.iter().map(|moves| moves.join(separator) + "\n").collect();
            let run = inarow(&format!("solve --size {size}"), text);
            (run.out, run.err)
        };
        assert_eq!(run(""), run(","));
    }
}

#[test]
fn each_column_gets_its_score() {
    // Red wins at once in column 2; column 1 is full; else Yellow wins in column 3, unless that is blocked.
    let arguments = "solve --size 4x4 --all 1111232323";
    let report = inarow(&format!("{arguments} --json"), "").json();
    assert_eq!((&report["score"], &report["columns"]), (&json!(3), &json!([null, 3, 0, -3])));
    assert_eq!(inarow(arguments, "").out, "1111232323 - 3 0 -3\n");
    assert_eq!(inarow("solve --size 20x20", "").status, 2);
}
