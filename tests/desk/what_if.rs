//! Stepping through a line, and trying other moves in it.

use ai::desk::{Activity, Command, Refusal, Status, Step};
use rules::Rules;

use super::{Rig, friends};
use crate::support::point;

/// In the line of the fourth move's reason, where X makes a fork with cell 7.
fn in_the_fork() -> Rig {
    let mut rig = Rig::playing(friends(Rules::TICTACTOE));
    rig.moves("1 5 9 3 7 4 8");
    rig.run(Command::Review);
    rig.run(Command::WhatIf);
    rig
}

#[test]
fn a_line_goes_a_move_at_a_time_to_the_end_of_the_game() {
    let mut rig = in_the_fork();
    assert_eq!(rig.refuses(Command::Step(Step::Back(1))), Refusal::AtStart);
    assert_eq!((rig.shown_moves(), rig.marks().line), ("1593".into(), vec![point("a1")]));
    rig.run(Command::Step(Step::On(1)));
    assert!(rig.says().starts_with("X plays cell 7 and makes a fork"), "{}", rig.says());
    rig.run(Command::Step(Step::Last));
    assert!(matches!(rig.status(), Status::Over(_)) && rig.says().ends_with("X wins."));
    assert_eq!(rig.refuses(Command::Step(Step::On(1))), Refusal::AtEnd);
    rig.run(Command::Close);
    assert_eq!((rig.activity(), rig.shown_moves()), (Activity::Studying, "1593".into()));
    assert!(!rig.study().can_undo());
}

#[test]
fn each_defence_is_refuted_with_its_reason_and_the_reader_can_return() {
    let mut rig = in_the_fork();
    rig.run(Command::Step(Step::On(1)));
    assert_eq!(rig.refuses(Command::ReturnToLine), Refusal::OnTheLine);
    for (defence, answer) in
        [("4", "cell 8 and completes three in a row, 7-8-9"), ("8", "cell 4 and completes")]
    {
        rig.moves(defence);
        assert!(
            rig.says().starts_with(&format!("You try {defence}. X plays {answer}")),
            "{}",
            rig.says()
        );
        rig.run(Command::ReturnToLine);
        assert_eq!(rig.shown_moves(), "15937");
    }
}

#[test]
fn an_answer_that_is_on_its_way_never_lands_in_another_position() {
    let mut rig = in_the_fork();
    rig.obey(Command::Place(point("a2"))).unwrap();
    assert_eq!(rig.refuses(Command::Place(point("b1"))), Refusal::ComputersTurn);
    rig.run(Command::Undo);
    assert_eq!((rig.shown_moves(), rig.is_thinking()), ("1593".into(), false));
}

#[test]
fn a_right_second_try_is_played_on_to_the_end_and_returns_to_the_review() {
    let mut rig = in_the_fork();
    rig.run(Command::Close);
    rig.run(Command::TryAgain);
    rig.moves("6");
    assert!(rig.says().starts_with("Right: 6 is good. X plays cell 4."), "{}", rig.says());
    while rig.board().outcome().is_none() {
        rig.run(Command::Step(Step::On(1)));
    }
    assert!(rig.says().ends_with("Draw."), "{}", rig.says());
    rig.run(Command::Close);
    assert_eq!(rig.activity(), Activity::Studying);
}

#[test]
fn a_game_without_a_warning_has_no_line_to_give_away() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU));
    assert_eq!(rig.refuses(Command::WhatIf), Refusal::NoLine);
}

#[test]
fn a_proof_joins_the_study_and_answers_what_if() {
    let mut rig = Rig::playing(super::friends(rules::Rules::GOMOKU));
    rig.moves("f8 a1 g8 a15 h7 o1 h6 o15");
    rig.run(Command::StudyGame);
    let events = rig.run(Command::Study(ai::desk::StudyCommand::Prove(Some(ai::Method::Fours))));
    assert!(
        rig.tells(&events)[0].starts_with("No win of this kind") && rig.study().game_count() == 1
    );
    let events = rig.run(Command::Study(ai::desk::StudyCommand::Prove(None)));
    assert!(rig.tells(&events)[0].starts_with("A win: Black wins in 3, beginning with h8"));
    rig.run(Command::Step(Step::On(1)));
    assert!(rig.says().contains("The threat is") && rig.study().continuations().count() > 1);

    // The answers are there before the engine has had a turn.
    rig.run(Command::WhatIf);
    for reply in ["c3", "d3"] {
        let command = rig.move_of(reply);
        rig.obey(command).unwrap();
    }
    assert_eq!(rig.board().outcome().unwrap().winner(), Some(rules::Stone::Black));
    rig.run(Command::Close);
    let events = rig.run(Command::Undo);
    assert!(rig.tells(&events)[0].contains("proof") && rig.study().game_count() == 1);
}
