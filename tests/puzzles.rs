//! Puzzles, lessons and the player's progress.

use std::collections::HashMap;
use std::time::Duration;

use ai::desk::{Document, Progress};
use ai::host::store_at;
use ai::{Goal, Level, Limits, Method, Puzzle, Theme, Verdict};
use rules::{Point, Preset, Rules};

use crate::brute_force::{move_value, wins_by_fours};
use crate::proofs::suggestions;
use crate::proving::verified;
use crate::referee::Referee;
use crate::support::{board, engine, inarow, inarow_at, nodes, point};

#[test]
fn a_sample_of_the_puzzles_holds_up() {
    for &game in Puzzle::GAMES {
        for puzzle in
            Puzzle::all(game).iter().step_by(if game == Preset::TicTacToe { 1 } else { 12 })
        {
            let limits = |count: u64| {
                if game == Preset::Connect4 {
                    Limits::default().with_time(Duration::from_secs(60))
                } else {
                    nodes(count)
                }
            };
            let mut next = puzzle.board().clone();
            next.play(puzzle.answers()[0]).unwrap();
            let reply = engine(7)
                .analyze(
                    &next,
                    &limits(if puzzle.goal() == Goal::Defend { 100_000 } else { 5_000_000 }),
                )
                .score()
                .verdict();
            match puzzle.goal() {
                Goal::Defend if matches!(game, Preset::TicTacToe | Preset::Connect4) => {
                    assert!(matches!(reply, Some(Verdict::Draw | Verdict::Loss)), "{puzzle:?}")
                }
                // No search proves a draw here; the next test has what the rules can show.
                Goal::Defend => assert_ne!(reply, Some(Verdict::Win), "{puzzle:?}"),
                _ => {
                    assert_eq!(reply, Some(Verdict::Loss), "{puzzle:?}");
                    // `cargo xtask proofs puzzles` does this for the long ones too.
                    let is_short = matches!(puzzle.goal(), Goal::Win(..=7));
                    assert!(
                        !is_short
                            || verified(&mut engine(0), puzzle.board(), Method::Any).is_some()
                    );
                }
            }
        }
    }
    let has =
        |game: Preset, theme: Theme| Puzzle::all(game).iter().any(|puzzle| puzzle.theme() == theme);
    assert!(has(Preset::Connect4, Theme::Zugzwang) && has(Preset::Connect4, Theme::StackedThreats));
    assert!(
        has(Preset::Gomoku, Theme::ContinuousFours) && has(Preset::Renju, Theme::ForbiddenDefence)
    );
}

#[test]
fn a_defence_meets_a_threat_that_is_real() {
    let is_defence = |puzzle: &Puzzle| puzzle.goal() == Goal::Defend;
    for puzzle in Puzzle::all(Preset::TicTacToe).into_iter().filter(is_defence) {
        let mut holding = puzzle.board().legal_moves();
        holding.retain(|&point| move_value(puzzle.board(), point, &mut HashMap::new()) >= 0);
        holding.sort();
        let mut answers = puzzle.answers().to_vec();
        answers.sort();
        assert_eq!(answers, holding, "{puzzle:?}");
    }
    for game in [Preset::Gomoku, Preset::Renju, Preset::Standard] {
        let sample: Vec<Puzzle> =
            Puzzle::all(game).into_iter().filter(is_defence).step_by(12).take(4).collect();
        assert!(sample.len() >= 4);
        for puzzle in sample {
            let after = |point: Point| {
                let mut next = puzzle.board().clone();
                next.play(point).unwrap();
                next
            };
            for &answer in puzzle.answers() {
                assert!(!wins_by_fours(&mut after(answer), 6), "{answer} in {puzzle:?}");
            }
            let idle =
                puzzle.board().legal_moves().into_iter().find(|at| !puzzle.answers().contains(at));
            let mut ignored = after(idle.unwrap());
            assert!(Referee::new(suggestions).wins(&mut ignored, 21), "{puzzle:?}");
        }
    }
}

#[test]
fn an_own_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let (before, mut progress, mut now) = (board(Rules::TICTACTOE, "159"), Progress::default(), 0);
    progress.add_mistake(
        &before,
        &engine(0).judge(&before, point("c3"), &nodes(10_000)).unwrap(),
        now,
    );
    let mut waits = Vec::new();
    while let Some(wait) = (0..100)
        .find(|days| progress.due_mistakes(now + days * 86_400).next() == Some(before.clone()))
    {
        now += wait * 86_400;
        progress.reschedule(&before, true, now);
        waits.push(wait);
    }
    assert_eq!(waits, [0, 1, 3, 7, 21, 60]);
}

#[test]
fn a_reviewed_loss_gives_a_puzzle_and_a_win_a_higher_suggestion() {
    let home = tempfile::tempdir().unwrap();
    inarow_at(home.path(), "play --game tictactoe --level 8", "1\n2\n4\n9\n6\nreview\n")
        .says("O wins");
    let progress = Progress::load(&store_at(home.path())).unwrap();
    assert_eq!(
        (progress.results(Preset::TicTacToe, Level::MAX), progress.due_mistakes(u64::MAX).count()),
        ([0, 0, 1], 1)
    );
    inarow_at(home.path(), "puzzle --game tictactoe", "7\n")
        .says("You once went wrong here")
        .says("Right: 7 is good");

    let (mut progress, level) = (Progress::default(), |number| Level::new(number).unwrap());
    for (played, has_won, suggested) in
        [(3, false, 3), (3, false, 2), (2, true, 3), (5, true, 6), (5, false, 3)]
    {
        progress.add_result(Preset::Renju, level(played), Some(has_won));
        assert_eq!(progress.suggested_level(Preset::Renju), Some(level(suggested)));
    }
}

#[test]
fn a_lesson_leads_through_the_rules_to_the_puzzles() {
    let run = inarow("lesson --game tictactoe", "5\n\n9\nhint\n3\n\n8\n\n7\n\n2\n\n\n");
    run.says("Lesson, 1 of 5")
        .says("Not there.")
        .says("Hint: try 3.")
        .says("O cannot stop both lines")
        .says("You have finished the Tic-tac-toe course, and solved 5 of its 5 steps.")
        .says("Rated");
    inarow("lesson --game renju", "next\nnext\nnext\nnext\nh8\n")
        .says("It is refused, because it would make two open threes.");
    assert!(inarow("puzzle --theme none", "").err.contains("four-three"));
    inarow("puzzle --game connect4 --theme zugzwang", "hint\nhint\nhint\n").says("Hint: try");
}
