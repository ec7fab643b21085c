//! Puzzles and lessons.

use ai::desk::{Command, Document, Event, Progress, Refusal, Status};
use ai::{Goal, Puzzle};
use rules::{Point, Preset, Stone};

use super::Rig;
use crate::support::{engine, nodes};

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
fn a_lesson_waits_for_its_answer_and_then_for_the_next_step() {
    let mut rig = Rig::new();
    rig.run(Command::Lesson(Some(Preset::TicTacToe)));
    assert_eq!(rig.moves("5"), [Event::ExerciseSolved]);
    assert_eq!(rig.refuses(Command::Hint), Refusal::Solved);
    rig.run(Command::NextExercise);
    assert_eq!(rig.trainer().title().to_string(), "Lesson, 2 of 4");
    rig.moves("9");
    assert_eq!(rig.status(), Status::ToMove(Stone::Black));
    assert!(rig.says().starts_with("Not there."));
    rig.run(Command::Hint);
    assert_eq!((rig.says(), rig.marks().hint.len()), ("Hint: try 3.".into(), 1));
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
