//! Puzzles and courses.

use std::collections::HashSet;

use ai::desk::{Command, Document, Event, Progress, Refusal, Status};
use ai::{Goal, Puzzle, Slip, Theme};
use rules::{Point, Preset, Rules};

use super::Rig;
use crate::proofs::suggestions;
use crate::referee::Referee;
use crate::support::{board, engine, nodes, point};

fn answer(rig: &mut Rig, point: Point) -> Status {
    rig.run(Command::Place(point));
    rig.status()
}

fn rating(rig: &Rig) -> i32 {
    Progress::load(rig.store()).unwrap().rating(Preset::Connect4)
}

#[test]
fn a_puzzle_is_played_to_its_end_and_moves_the_rating() {
    let mut rig = Rig::new();
    let first = rating(&rig);
    let mut puzzles =
        Puzzle::all(Preset::Connect4).into_iter().filter(|puzzle| puzzle.goal() == Goal::Win(3));
    rig.run(Command::SetPuzzle(Box::new(puzzles.next().unwrap())));
    let asking = Status::ToMove(rig.trainer().side());
    for expected in [asking, asking, Status::Solved] {
        let best = engine(0).analyze(rig.board(), &nodes(100_000)).best().unwrap();
        assert_eq!(answer(&mut rig, best), expected, "{}", rig.says());
    }
    let raised = rating(&rig);

    let puzzle = puzzles.next().unwrap();
    let legal = puzzle.board().legal_moves();
    let wrong = *legal.iter().find(|point| !puzzle.answers().contains(point)).unwrap();
    rig.run(Command::SetPuzzle(Box::new(puzzle.clone())));
    assert_eq!(answer(&mut rig, wrong), Status::Refuted);
    assert_eq!(answer(&mut rig, puzzle.answers()[0]), Status::ToMove(puzzle.board().turn()));
    assert!(raised > first && rating(&rig) < raised);
}

#[test]
fn one_miss_costs_a_newcomer_less_than_a_tenth_of_the_rating() {
    let mut rig = Rig::new();
    rig.run(Command::SetPuzzle(Box::new(Puzzle::all(Preset::Connect4).remove(0))));
    rig.run(Command::Hint);
    assert!((451..500).contains(&rating(&rig)), "{}", rating(&rig));
}

#[test]
fn a_course_shows_what_a_wrong_move_leads_to_and_ends_with_a_finish() {
    let mut rig = Rig::new();
    rig.run(Command::Lesson(Some(Preset::TicTacToe)));
    assert_eq!(rig.moves("5"), [Event::ExerciseSolved]);
    assert_eq!(rig.refuses(Command::Hint), Refusal::Solved);
    rig.run(Command::NextExercise);
    assert_eq!(rig.trainer().title().to_string(), "Lesson, 2 of 5");
    rig.moves("9");
    assert_eq!(rig.status(), Status::Refuted);
    assert_eq!(rig.says(), "Not there. O had two in a row. Now O wins with cell 6.");
    rig.run(Command::Hint);
    assert_eq!((rig.says(), rig.marks().hint.len()), ("Hint: try 3.".into(), 1));
    rig.moves("3");

    let events: Vec<Event> = (0..4).flat_map(|_| rig.run(Command::NextExercise)).collect();
    assert_eq!((events, rig.status()), (vec![Event::CourseFinished], Status::Solved));
    assert!(rig.trainer().task().to_string().ends_with("solved 2 of its 5 steps."));
    assert!(Progress::load(rig.store()).unwrap().has_finished_course(Preset::TicTacToe));
}

#[test]
fn skipping_always_reaches_a_new_puzzle_even_with_two_mistakes_due() {
    let mut rig = Rig::new();
    Progress::update(rig.store(), |progress| {
        for (moves, weak) in [("152", "a2"), ("159", "c3")] {
            let before = board(Rules::TICTACTOE, moves);
            progress.add_mistake(
                &before,
                &engine(0).judge(&before, point(weak), &nodes(10_000)).unwrap(),
                0,
            );
        }
    })
    .unwrap();
    rig.run(Command::Puzzle(Some(Preset::TicTacToe)));
    let mut seen = HashSet::new();
    for skipped in 0..12 {
        assert_eq!(rig.trainer().title().to_string() == "Your own slip", skipped < 2);
        assert!(seen.insert(rig.shown_moves()), "{seen:?}");
        rig.run(Command::NextExercise);
    }
}

#[test]
fn a_theme_holds_until_a_game_lacks_it() {
    let mut rig = Rig::new();
    rig.run(Command::SetTheme(Some(Theme::FourThree)));
    for game in [Preset::Standard, Preset::Caro] {
        rig.run(Command::Puzzle(Some(game)));
        let shown = Puzzle::all(game).into_iter().find(|puzzle| puzzle.board() == rig.board());
        assert_eq!(shown.unwrap().theme(), Theme::FourThree);
    }
    rig.run(Command::Puzzle(Some(Preset::Connect4)));
    assert_eq!(rig.trainer().theme(), None);
}

#[test]
fn each_plain_error_has_drills_that_refute_it_and_accept_the_cure() {
    for (game, slip, horizon) in [
        (Preset::TicTacToe, Slip::FourLeft, 1),
        (Preset::Connect4, Slip::FourLeft, 1),
        (Preset::Connect4, Slip::BelowThreat, 1),
        (Preset::Connect4, Slip::OpenThreeLeft, 3),
        (Preset::Renju, Slip::OpenThreeLeft, 3),
    ] {
        let mut rig = Rig::new();
        rig.run(Command::Practise(game, slip));
        assert_eq!(rig.trainer().title().to_string(), "Practice", "{game} {slip}");
        let start = rig.board().clone();
        let loses = |&point: &Point| {
            let mut next = start.clone();
            next.play(point).unwrap();
            Referee::new(suggestions).wins(&mut next, horizon)
        };
        let wrong = start.legal_moves().into_iter().find(loses).unwrap();
        let right = engine(0).analyze(&start, &nodes(100_000)).best().unwrap();
        assert_eq!(
            [wrong, right].map(|point| answer(&mut rig, point)),
            [Status::Refuted, Status::Solved]
        );
    }
}

#[test]
fn progress_that_cannot_be_read_is_told_once_and_left_alone() {
    let mut rig = Rig::new();
    rig.write("/inarow/progress.json", "{");
    let mut events = rig.run(Command::Puzzle(Some(Preset::TicTacToe)));
    events.extend(rig.run(Command::Hint));
    events.extend(rig.run(Command::NextExercise));
    assert!(matches!(events[..], [Event::FileFault(_)]), "{events:?}");
    assert_eq!(rig.read("/inarow/progress.json"), "{");
}
