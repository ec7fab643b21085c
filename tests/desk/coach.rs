//! The live coach, and the lessons of a review.

use ai::desk::{
    Activity, Aids, Command, Document, Event, Options, Progress, Refusal, Status, StudyCommand,
};
use ai::{Level, Reader, Verdict};
use rules::Rules;

use super::{Rig, friends};
use crate::support::point;

fn coached(rules: Rules, reader: Reader) -> Rig {
    let mut rig = Rig::playing(friends(rules));
    rig.run(Command::SetAids(Aids { coach: true, reader, ..Aids::default() }));
    rig
}

/// The numbers of the moves that the coach warns of. Each is kept.
fn warnings(rules: Rules, reader: Reader, moves: &str) -> Vec<usize> {
    let mut rig = coached(rules, reader);
    let is_warned = |(_, played): &(usize, &str)| rig.moves(played).contains(&Event::Offer);
    (1..).zip(moves.split(' ')).filter(is_warned).map(|(ply, _)| ply).collect()
}

#[test]
fn the_coach_warns_within_the_horizon_and_not_of_a_beginners_first_move() {
    let game = "1 2 7 4 1 1 7 4 2 3 1";
    assert_eq!(warnings(Rules::CONNECT4, Reader::Beginner, game), [11]);
    assert!(warnings(Rules::CONNECT4, Reader::Expert, "1 2").contains(&1));
    assert_eq!(warnings(Rules::TICTACTOE, Reader::Beginner, "5 2"), [0; 0]);
    assert_eq!(warnings(Rules::TICTACTOE, Reader::Club, "5 2"), [2]);
}

#[test]
fn it_is_silent_where_every_move_loses_within_the_horizon() {
    let game = "h8 a1 i8 a3 j8 a5 k8 a7";
    assert_eq!(warnings(Rules::GOMOKU, Reader::Beginner, game).last(), Some(&6));
}

#[test]
fn its_warning_outlasts_a_stray_click_and_a_look_at_the_line() {
    let mut rig = coached(Rules::TICTACTOE, Reader::Beginner);
    rig.moves("1 5 2 4");
    assert_eq!(rig.refuses(Command::Place(point("c1"))), Refusal::Offered);
    rig.run(Command::WhatIf);
    assert_eq!((rig.activity(), rig.marks().line), (Activity::WhatIf, vec![point("c3")]));
    rig.run(Command::Close);
    assert_eq!(rig.status(), Status::Offered);
    assert_eq!(rig.says(), "Careful! X had two in a row. Now X wins with cell 3. Take it back?");
}

#[test]
fn a_review_opens_on_its_first_lesson_and_goes_round_the_others() {
    let mut rig = Rig::playing(friends(Rules::TICTACTOE));
    rig.moves("5 2 1 6 9");
    rig.run(Command::Review);
    assert_eq!(rig.says(), "Lesson 1 of 2. X had two on the diagonal. You had to block cell 9.");
    for expected in ["52", "5216"] {
        rig.run(Command::Study(StudyCommand::NextLesson));
        assert_eq!(rig.shown_moves(), expected);
    }
    rig.run(Command::SetAids(Aids { reader: Reader::Expert, ..Aids::default() }));
    assert!(rig.says().contains("Cell 6 does not block X's two in a row"), "{}", rig.says());
}

#[test]
fn a_lost_game_gives_puzzles_that_can_be_solved_and_never_the_empty_board() {
    let options =
        Options { rules: Rules::CONNECT4, level: Level::MAX, seed: Some(1), ..Options::default() };
    let mut rig = Rig::playing(options);
    for column in ["1", "7", "1", "7", "2", "6"].into_iter().cycle() {
        if rig.play().fortune().is_some() {
            break;
        }
        rig.moves(column);
    }
    assert_eq!(rig.play().fortune(), Some(Verdict::Loss));
    rig.run(Command::Review);
    let progress = Progress::load(rig.store()).unwrap();
    let due: Vec<_> = progress.due_mistakes(u64::MAX).collect();
    assert!(!due.is_empty() && due.iter().all(|board| !board.moves().is_empty()), "{due:?}");

    let counted = progress.slips(rules::Preset::Connect4);
    rig.run(Command::Review);
    assert!(!counted.is_empty());
    assert_eq!(Progress::load(rig.store()).unwrap().slips(rules::Preset::Connect4), counted);
}
