//! A game in progress.

use std::time::Duration;

use ai::Level;
use ai::desk::simulated::{World, settle};
use ai::desk::{
    Activity, Aids, Command, Event, First, Manners, Options, PlayCommand, Player, Refusal, Status,
    Tally, TimeControl,
};
use rules::{Action, Opening, Rules, Stone};

use super::{Rig, friends};
use crate::support::point;

fn length(rig: &Rig) -> usize {
    rig.play().game().board().moves().len()
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_restores_both_moves() {
    let mut rig = Rig::playing(Options { first: First::Two, ..Options::default() });
    assert_eq!((length(&rig), rig.refuses(Command::Undo)), (1, Refusal::NothingToUndo));
    rig.moves("a1");
    let before = rig.play().game().clone();
    let events = rig.run(Command::Undo);
    assert_eq!((length(&rig), events), (1, vec![Event::TookBack(before.played()[1..].to_vec())]));
    rig.obey(Command::Redo).unwrap();
    assert_eq!((rig.play().game(), rig.is_thinking()), (&before, false));
    assert_eq!(rig.refuses(Command::Redo), Refusal::NothingToRedo);
}

#[test]
fn a_move_that_was_found_for_an_earlier_position_never_lands() {
    let mut rig = Rig::playing(Options::default());
    rig.obey(Command::Place(point("h8"))).unwrap();
    assert_eq!(rig.status(), Status::ComputerToMove(Stone::White));
    assert_eq!(rig.refuses(Command::Place(point("a1"))), Refusal::ComputersTurn);
    rig.wait(Duration::ZERO);
    rig.obey(Command::Undo).unwrap();
    assert!(rig.run(Command::Hint).contains(&Event::HintReady));
    assert_eq!(length(&rig), 0);
}

#[test]
fn the_computer_keeps_the_pace() {
    let manners = Manners { pace: Duration::from_secs(2), guest: None };
    let mut rig = Rig::in_world(&World::default(), manners);
    rig.run(Command::Start(Options::default()));
    rig.obey(Command::Place(point("h8"))).unwrap();
    rig.wait(Duration::ZERO);
    rig.pass_seconds(1);
    assert_eq!(length(&rig), 1);
    rig.pass_seconds(1);
    assert_eq!(length(&rig), 2);
}

#[test]
fn the_score_follows_the_players_through_rematch_and_undo() {
    let mut rig = Rig::playing(friends(Rules::TICTACTOE));
    rig.moves("1 4 2 5 3");
    assert_eq!(rig.says(), "X wins. Play again, or review the game.");
    rig.run(Command::Play(PlayCommand::Rematch));
    rig.moves("1 4 2 5 3");
    assert_eq!(rig.play().tally(), Tally { wins: [1, 1], draws: 0 });
    rig.run(Command::Undo);
    assert_eq!(rig.play().tally().wins.iter().sum::<u32>(), 1);
}

fn seconds_left(rig: &Rig) -> [u64; 2] {
    Stone::BOTH.map(|stone| rig.play().time_left(stone).unwrap().as_secs())
}

#[test]
fn a_clock_runs_from_the_first_move_falls_and_is_wound_back() {
    let clock = Some(TimeControl::new(1, 2));
    let mut rig = Rig::playing(Options { clock, ..friends(Rules::GOMOKU) });
    for (seconds, place) in [(500, "h8"), (10, "h9")] {
        rig.pass_seconds(seconds);
        rig.moves(place);
    }
    assert_eq!(seconds_left(&rig), [62, 52]);
    assert!(rig.pass_seconds(62).contains(&Event::Finished));
    assert_eq!(rig.play().ending_text().unwrap().to_string(), "Black ran out of time");
    rig.run(Command::Undo);
    rig.pass_seconds(1);
    assert_eq!((seconds_left(&rig), rig.play().game().outcome()), ([61, 52], None));
}

#[test]
fn a_clock_stands_still_while_the_game_is_not_shown_and_a_late_move_loses() {
    let clock = Some(TimeControl::new(1, 0));
    let mut rig = Rig::playing(Options { clock, ..friends(Rules::GOMOKU) });
    rig.moves("h8");
    rig.run(Command::Show(Activity::Training));
    rig.pass_seconds(600);
    rig.run(Command::Show(Activity::Playing));
    assert_eq!(seconds_left(&rig), [60, 60]);

    rig.world.clock.advance(Duration::from_secs(60));
    assert!(rig.obey(Command::Place(point("a1"))).is_err());
    assert_eq!(rig.play().game().played().last(), Some(&Action::TimeOut(Stone::White)));
}

#[test]
fn playing_on_from_an_earlier_move_keeps_the_later_ones_in_the_file() {
    let mut rig = Rig::playing(friends(Rules::TICTACTOE));
    rig.moves("5 1 9");
    rig.run(Command::Play(PlayCommand::View(1)));
    assert_eq!(rig.status(), Status::Viewing { shown: 1, played: 3 });
    assert_eq!(rig.refuses(Command::Place(point("c3"))), Refusal::Viewing);
    rig.run(Command::PlayOn);
    rig.moves("3");
    let record = &rig.saved()[0];
    assert_eq!(record.children(record.parent(record.current()).unwrap()).count(), 2);
}

#[test]
fn live_analysis_follows_the_position_shown() {
    let mut rig = Rig::playing(friends(Rules::TICTACTOE));
    rig.run(Command::SetAids(Aids { analysis: true, ..Aids::default() }));
    rig.moves("5 2");
    let verdict = |rig: &Rig| rig.analysis().unwrap().score().describe(rig.board());
    assert_eq!(verdict(&rig), "X wins in 3");
    rig.obey(Command::Play(PlayCommand::View(1))).unwrap();
    assert!(rig.analysis().is_none());
    settle(&mut rig);
    assert_eq!(verdict(&rig), "A draw with best play");
}

#[test]
fn pondering_holds_nothing_up() {
    let mut rig = Rig::playing(Options { level: Level::MAX, ..Options::default() });
    rig.run(Command::SetAids(Aids { ponder: true, ..Aids::default() }));
    rig.moves("h8 a1 o15");
    assert_eq!((length(&rig), rig.is_active(), rig.is_thinking()), (6, false, false));
}

#[test]
fn the_coach_holds_the_game_until_its_offer_is_answered() {
    let options = Options { rules: Rules::TICTACTOE, level: Level::MAX, ..Options::default() };
    let mut rig = Rig::playing(options);
    rig.run(Command::SetAids(Aids { coach: true, ..Aids::default() }));
    // Only the centre answers a corner, and only 3 then stops the top row.
    assert!(rig.moves("1 2 4").contains(&Event::Offer));
    assert_eq!((rig.status(), length(&rig)), (Status::Offered, 5));
    assert_eq!(rig.refuses(Command::Hint), Refusal::Offered);
    rig.run(Command::Play(PlayCommand::Decline));
    assert!(rig.says().starts_with("O wins"));
}

#[test]
fn a_foul_is_refused_and_shown_until_the_next_command() {
    let mut rig = Rig::playing(friends(Rules::RENJU));
    rig.moves("f8 a1 g8 c1 h6 e1 h7 g1");
    let refusal = rig.refuses(Command::Place(point("h8"))).text().to_string();
    assert!(refusal.starts_with("h8 is forbidden for Black: "), "{refusal}");
    assert_eq!(rig.refused_foul().unwrap().1.lines().len(), 2);
    rig.moves("o15");
    assert!(rig.refused_foul().is_none());
}

#[test]
fn an_opening_rule_guides_whoever_acts() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU.with_opening(Opening::Swap2).unwrap()));
    let first = rig.play().seat_of(Stone::Black);
    rig.moves("h8");
    assert!(rig.says().starts_with("Swap2: place stone 2 of 3, a white one. Keep it even"));
    rig.moves("h9 i9");
    assert!(rig.says().contains("or add two stones"));
    rig.run(Command::Act(Action::Defer));
    assert!(rig.says().starts_with("Swap2: place stone 4 of 5, a white one. Then"));
    rig.moves("a1 a2");
    let events = rig.run(Command::Act(Action::Take(Stone::White)));
    assert_eq!(rig.tells(&events), [format!("Player {} takes White", first + 1)]);
    assert_eq!((rig.play().seat_of(Stone::White), rig.says()), (first, "White to move.".into()));
}

#[test]
fn a_guest_that_fails_stalls_the_game_until_our_engine_takes_over() {
    let manners = Manners { pace: Duration::ZERO, guest: Some("other".to_owned()) };
    let mut rig = Rig::in_world(&World::default(), manners);
    rig.run(Command::Start(Options::default()));
    assert_eq!(rig.play().players(), [Player::Person, Player::Guest]);
    let events = rig.moves("h8");
    assert!(rig.tells(&events)[1].starts_with("The engine other failed: "));
    rig.run(Command::Play(PlayCommand::RetryGuest));
    assert_eq!((rig.status(), length(&rig)), (Status::Stalled, 1));
    rig.run(Command::Play(PlayCommand::TakeOver));
    assert_eq!((rig.status(), length(&rig)), (Status::ToMove(Stone::Black), 2));
}
