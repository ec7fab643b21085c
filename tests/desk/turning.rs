//! From one activity to another.

use ai::Level;
use ai::desk::{
    Activity, Command, Event, Options, PlayCommand, Refusal, Status, Step, StudyCommand,
};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{ReadOptions, Rules};

use super::{Rig, friends};
use crate::support::random;

fn paste(text: &str) -> Command {
    Command::Paste { text: text.to_owned(), options: ReadOptions::default() }
}

fn lost_game() -> Rig {
    let options = Options { rules: Rules::TICTACTOE, level: Level::MAX, ..Options::default() };
    let mut rig = Rig::playing(options);
    assert_eq!(rig.refuses(Command::Review), Refusal::NothingToReview);
    assert!(rig.moves("1 2 4").contains(&Event::Finished));
    rig
}

#[test]
fn a_review_leads_to_a_second_try_and_back_to_the_game() {
    let mut rig = lost_game();
    rig.run(Command::Review);
    assert!(rig.says().starts_with("Lesson 1 of 1. "), "{}", rig.says());
    rig.run(Command::TryAgain);
    rig.moves("7");
    assert!(rig.says().starts_with("Right: 7 is good."), "{}", rig.says());
    rig.run(Command::Close);
    assert_eq!((rig.activity(), rig.shown_moves()), (Activity::Studying, "15234".into()));
    rig.run(Command::Close);
    assert_eq!((rig.activity(), rig.shown_moves()), (Activity::Playing, "152347".into()));
}

#[test]
fn a_review_goes_on_unseen_and_its_mistake_becomes_a_puzzle() {
    let mut rig = lost_game();
    rig.obey(Command::Review).unwrap();
    assert_eq!(rig.status(), Status::Reviewing { graded: 0 });
    rig.run(Command::Show(Activity::Playing));
    assert!(rig.study().review().unwrap().0.is_complete());
    rig.run(Command::Puzzle(None));
    assert!(rig.trainer().task().to_string().starts_with("You once went wrong here."));
    assert_eq!(rig.shown_moves(), "1523");
}

#[test]
fn playing_on_from_a_study_starts_a_game_with_the_person_to_move() {
    let mut rig = lost_game();
    rig.run(Command::StudyGame);
    rig.run(Command::Step(Step::Back(3)));
    rig.run(Command::PlayOn);
    assert_eq!(rig.activity(), Activity::Playing);
    assert!(rig.play().is_persons_turn());
    assert_eq!(rig.saved_moves(), ["152", "152347"]);
}

#[test]
fn pasted_moves_are_played_on_and_a_pasted_file_is_studied() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU));
    assert_eq!(rig.copied_text(), Err(Refusal::NothingToCopy));
    assert!(rig.run(paste("h8 i9")).contains(&Event::Pasted));
    assert_eq!(rig.copied_text().unwrap(), "h8i9");
    let refusal = rig.refuses(paste("h8 h8")).text().to_string();
    assert!(refusal.starts_with("Cannot paste move 2"), "{refusal}");
    rig.run(paste("(;B[aa])"));
    assert_eq!(rig.activity(), Activity::Studying);
    assert_eq!(rig.saved_moves(), ["h8i9"]);
}

#[test]
fn a_refused_command_changes_nothing_and_none_panics() {
    let everything = |rig: &Rig| {
        let boards = [rig.play().shown(), rig.study().board(), rig.trainer().board(), rig.board()];
        (rig.activity(), rig.status(), boards.map(Clone::clone), rig.world.storage.files())
    };
    for seed in 0..12 {
        let mut random = random(seed);
        let mut rig = Rig::playing(Options { rules: Rules::TICTACTOE, ..Options::default() });
        let activities =
            [Activity::Choosing, Activity::Playing, Activity::Studying, Activity::Training];
        let mut commands: Vec<Command> = activities.map(Command::Show).into();
        commands.extend([Command::Close, Command::Resume, Command::StudyGame, Command::Review]);
        commands.extend([Command::PlayOn, Command::TryAgain, Command::NextExercise, Command::Save]);
        commands.extend([Command::WhatIf, Command::ReturnToLine, Command::Puzzle(None)]);
        commands.extend([Command::Undo, Command::Redo, Command::Hint, Command::Lesson(None)]);
        commands.extend([Step::First, Step::Back(1), Step::On(2), Step::Last].map(Command::Step));
        commands.extend([PlayCommand::Resign, PlayCommand::Rematch].map(Command::Play));
        commands.extend([StudyCommand::Delete, StudyCommand::NextMistake].map(Command::Study));
        let points: Vec<Command> = Rules::TICTACTOE.points().map(Command::Place).collect();
        for step in 0..150 {
            let choices = if random.random() { &commands } else { &points };
            let command = choices.choose(&mut random).unwrap();
            let before = everything(&rig);
            if rig.obey(command.clone()).is_err() {
                assert!(everything(&rig) == before, "seed {seed}, step {step}: {command:?}");
            }
            if random.random() {
                rig.wait(std::time::Duration::ZERO);
            }
            let events = rig.poll();
            let words = rig.tells(&events).concat() + &rig.says();
            assert!(!words.contains(['{', '$']), "seed {seed}, step {step}: {words}");
        }
    }
}
