//! The game's own file, and files that are opened.

use std::time::Duration;

use ai::desk::{Activity, Command, Event, Options, Status, Tally};
use rules::{Rules, Stone};

use super::{Rig, friends};
use crate::stored::GAME as SAMPLE;

#[test]
fn two_programs_never_write_one_file() {
    let mut one = Rig::playing(friends(Rules::GOMOKU));
    let mut other = one.beside();
    one.moves("h8");
    let path = one.play().file().unwrap().to_owned();
    other.run(Command::Welcome);
    assert!(other.unfinished().is_none());
    other.refuses(Command::DeleteSaved(path.clone()));
    other.run(Command::Open(path.clone()));
    other.refuses(Command::SaveAs { path: path.clone(), may_replace: true });
    other.moves("a1");
    one.moves("b2");
    assert_eq!(other.saved_moves(), ["h8b2", "h8a1"]);

    drop(one);
    other.run(Command::Open(path));
    other.moves("c3");
    assert_eq!(other.saved_moves(), ["h8b2c3", "h8a1"]);
}

#[test]
fn a_loaded_file_brings_its_players_and_is_left_as_it_was() {
    let mut rig = Rig::playing(Options::default());
    rig.write("study.json", SAMPLE);
    rig.obey(Command::Open("study.json".into())).unwrap();
    assert_eq!(rig.play().player_name(Stone::Black).to_string(), "Computer (level 2)");
    assert_eq!(rig.play().tally(), Tally { wins: [3, 1], draws: 2 });
    assert_eq!(rig.play().time_left(Stone::White), Some(Duration::from_secs(280)));
    rig.moves("a1");

    assert_eq!(rig.read("study.json"), SAMPLE);
    let continued = rig.read(rig.play().file().unwrap());
    assert!(
        ["variation", "main line", "Schwarz", "a1"].iter().all(|part| continued.contains(part))
    );
}

#[test]
fn the_notes_on_a_file_come_before_its_game() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU));
    rig.write("club.sgf", "(;B[hh])(;B[aa])");
    let events = rig.run(Command::Open("club.sgf".into()));
    let told = rig.tells(&events);
    assert!(matches!(events[..], [Event::Loaded(_), .., Event::Remark(_), Event::GameShown]));
    assert!(told.contains(&"This is game 1 of 2; --number chooses another.".into()), "{told:?}");
}

#[test]
fn a_file_that_cannot_be_opened_changes_nothing() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU));
    rig.moves("h8");
    rig.write("notes.txt", "Dear reader");
    for name in ["notes.txt", "absent.sgf"] {
        let refusal = rig.refuses(Command::Open(name.into())).text().to_string();
        assert!(refusal.starts_with(&format!("Cannot open {name}: ")), "{refusal}");
        assert_eq!((rig.shown_moves(), rig.poll()), ("h8".into(), Vec::new()));
    }
}

#[test]
fn a_full_disk_is_told_once_and_again_after_it_has_had_room() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU));
    let mut told = Vec::new();
    for (is_full, place) in [(true, "h8"), (true, "h9"), (false, "h10"), (true, "h11")] {
        rig.world.storage.set_full(is_full);
        told.push(rig.moves(place).iter().any(|event| matches!(event, Event::GameNotSaved(_))));
    }
    assert_eq!(told, [true, false, false, true]);
    assert_eq!(rig.saved_moves(), ["h8h9h10"]);
}

#[test]
fn the_unfinished_game_is_found_and_resumed_in_its_own_file() {
    let mut first = Rig::playing(friends(Rules::CONNECT4));
    first.moves("4 4");
    first.run(Command::Start(friends(Rules::TICTACTOE)));
    first.moves("1 4 2 5 3");
    let mut rig = first.beside();
    drop(first);
    rig.write("/inarow/games/broken.json", "{");

    let events = rig.run(Command::Welcome);
    assert!(rig.tells(&events)[0].contains("broken.json"));
    assert!(!rig.unfinished().unwrap().is_latest);
    rig.run(Command::DeleteSaved("/inarow/games/broken.json".into()));
    rig.run(Command::Resume);
    rig.moves("3");
    assert_eq!(rig.saved_moves(), ["443", "14253"]);
}

#[test]
fn deleting_the_game_on_the_board_clears_it() {
    let mut rig = Rig::playing(friends(Rules::GOMOKU));
    rig.moves("h8");
    let path = rig.play().file().unwrap().to_owned();
    rig.run(Command::DeleteSaved(path));
    rig.run(Command::Show(Activity::Playing));
    assert_eq!((rig.status(), rig.has_game(), rig.saved().len()), (Status::Choosing, false, 0));
}
