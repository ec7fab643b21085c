//! The first screen, and games against a friend and the computer.

use std::time::Duration;

use ai::desk::simulated::World;
use ai::desk::{Activity, Mode, Options, PlayCommand, Step};
use macroquad::math::vec2;
use rules::{Rules, Stone};

use super::driver::{Driver, start, store};
use crate::action::{
    Action, Choice, DialogKind, Direction, Effect, GameCard, Input, Key, Setting, Sound,
};

#[test]
fn one_click_starts_and_the_answers_are_remembered() {
    let world = World::default();
    let mut driver = Driver::new(&world, "--for beginner");
    driver
        .click(Action::Choose(Choice::Game(GameCard::Gomoku19)))
        .click(Action::Choose(Choice::Mode(Mode::Friend)));
    driver
        .click(Action::Show(DialogKind::Options))
        .click(Action::Choose(Choice::Connect(1)))
        .click(Action::Start);
    let options = driver.app.desk().play().options();
    assert!(driver.is_playing() && options.mode == Mode::Friend);
    assert_eq!(options.rules.to_string(), "Gomoku 19x19, 6 in a row");
    driver.letters("t");

    let again = Driver::new(&world, "");
    assert_eq!((again.app.desk().planned(), again.app.settings().light_theme), (options, true));
    assert_eq!(
        Driver::new(&world, "--game gomoku").app.desk().play().options(),
        Options::default()
    );
}

#[test]
fn a_double_click_on_start_places_no_stone() {
    let mut driver = start("--for beginner");
    let click = Input::Click(driver.place_of(Action::Start) - vec2(90.0, 10.0));
    driver.frame(&[click, click]);
    assert!(driver.is_playing() && driver.moves().is_empty() && !driver.app.has_notice());
}

#[test]
fn a_refused_click_says_why_and_changes_nothing() {
    for (game, moves, refused, status) in [
        ("gomoku", "h8", "h8", "h8 is occupied."),
        ("tictactoe", "b2", "b2", "That cell is occupied."),
        ("connect4", "a1 a1 a6 a3 a1 a1", "a2", "Column 1 is full."),
    ] {
        let mut driver = start(&format!("--game {game} --two-players"));
        let before = driver.click_points(moves).moves();
        assert!(driver.click_points(refused).shows(status), "{game}");
        assert!(driver.frame(&[Input::Click(vec2(2.0, 2.0))]).shows("That is off the board."));
        assert_eq!(driver.moves(), before);
    }
}

#[test]
fn a_ghost_follows_the_pointer_over_empty_points_only() {
    let mut driver = start("--game gomoku --two-players");
    driver.click_points("h8").settle();
    assert_eq!(driver.pieces(), [1.0]);
    driver.frame(&[Input::Point(driver.centre("a1"))]);
    assert!(matches!(driver.pieces()[..], [1.0, ghost] if ghost < 0.5));
}

#[test]
fn a_game_is_played_from_the_keyboard_alone() {
    let mut driver = start("--for beginner");
    driver.keys(&[
        Key::Tab,
        Key::Arrow(Direction::Right),
        Key::Enter,
        Key::Arrow(Direction::Down),
        Key::Arrow(Direction::Right),
        Key::Enter,
    ]);
    assert_eq!(
        (driver.app.desk().planned().rules, driver.app.desk().planned().mode),
        (Rules::CONNECT4, Mode::Friend)
    );
    driver
        .keys(&[Key::Escape, Key::Enter])
        .keys(&[Key::Arrow(Direction::Left), Key::Enter])
        .letters("43434u13");
    assert_eq!(driver.moves(), "3434313");
    assert!(driver.shows("Red wins") && driver.shows("Rematch"));
    driver.letters("?");
    assert!(driver.shows("Undo, redo") && driver.scene.board.is_none());
    driver.keys(&[Key::Escape]).keys(&[Key::Escape, Key::Enter]);
    assert_eq!(
        (driver.moves().as_str(), driver.app.desk().play().tally().wins.iter().sum()),
        ("", 1)
    );
}

#[test]
fn tab_reaches_every_control_of_every_screen() {
    let mut driver = start("--game tictactoe --two-players");
    for opener in ["5", "s", "o", "?", "n"] {
        driver.keys(&[Key::Escape, Key::Escape]).letters(opener).settle();
        let mut missing: Vec<Action> =
            driver.scene.targets.iter().map(|target| target.action).collect();
        missing.retain(|action| action.takes_focus());
        for _ in 0..missing.len() {
            let focus = driver.keys(&[Key::Tab]).app.aim().focus();
            missing.retain(|&action| Some(action) != focus);
        }
        assert_eq!(missing, [], "{opener}");
    }
}

#[test]
fn the_move_list_shows_earlier_positions_and_plays_on_from_them() {
    let mut driver = start("--game gomoku --two-players");
    driver.click_points("h8 h9 h10").click(Action::Play(PlayCommand::View(1)));
    assert_eq!((driver.pieces().len(), driver.moves().as_str()), (1, "h8h9h10"));
    assert!(driver.click_points("a1").shows("earlier position"));
    driver.click(Action::Step(Step::On(1))).click(Action::PlayOn).click_points("a1");
    assert_eq!(driver.moves(), "h8h9a1");
}

#[test]
fn undo_new_game_and_open_stop_a_search_at_once() {
    let world = World::default();
    Driver::new(&world, "--game tictactoe --two-players").letters("5");
    let mut driver = Driver::new(&world, "--game gomoku --level 8 --time 3600000");
    assert!(driver.click_points("h8").shows("White is thinking"));
    assert_eq!(driver.click(Action::Undo).settle().moves(), "");
    driver.click_points("i9").click(Action::Tab(Activity::Choosing)).settle();
    assert_eq!((driver.moves().as_str(), driver.app.poll_interval()), ("i9", None));
    assert!(driver.click(Action::Resume).shows("White is thinking"));
    driver.letters("o").click(Action::Open(1)).letters("h").settle();
    assert!(driver.moves() == "5" && driver.shows("Hint: "));
}

#[test]
fn analysis_gives_each_column_a_verdict_and_previews_its_line() {
    let mut driver = start("--game connect4 --size 5x4 --two-players");
    driver.letters("3322a").settle();
    assert_eq!(driver.app.desk().analysis().unwrap().lines().len(), 5);
    assert!(driver.shows("Red wins in 2"));
    let strip = driver.scene.board.as_ref().unwrap().strip_over(3).center();
    for place in [strip, driver.place_of(Action::Line(0))] {
        assert_eq!(driver.frame(&[Input::Point(place)]).pieces().len(), 4 + 3);
    }
    assert_eq!(driver.app.poll_interval(), None);
}

#[test]
fn moves_are_copied_and_pasted() {
    let mut driver = start("--game gomoku --two-players");
    driver.app.paste("\u{feff}H8, i9\r\n");
    driver.keys(&[Key::Control('c')]);
    assert_eq!(driver.app.take_effects(), [Effect::Copy("h8i9".to_owned())]);
    driver.app.paste("h8h8");
    assert!(driver.status().starts_with("Cannot paste move 2 (h8): h8 is occupied"));
    assert_eq!(driver.moves(), "h8i9");
}

#[test]
fn an_unfinished_game_resumes_and_deleting_asks_twice() {
    let world = World::default();
    Driver::new(&world, "--game gomoku --two-players --clock 1+0").click_points("h8 i9").frame(&[]);
    let mut driver = Driver::new(&world, "");
    assert!(driver.is_playing() && driver.moves() == "h8i9");
    assert_eq!(
        driver.app.desk().play().time_left(Stone::Black),
        Some(Duration::from_millis(59_500))
    );
    assert!(!Driver::new(&world, "").is_playing());

    driver.letters("o").click(Action::Delete(0));
    assert_eq!(driver.app.desk().store().games().len(), 1);
    driver.click(Action::Delete(0));
    drop(driver);
    assert_eq!(store(&world).games().len(), 0);
}

#[test]
fn a_damaged_save_is_reported_listed_and_kept() {
    let world = World::default();
    let path = store(&world).path("games/broken.json").unwrap();
    store(&world).write(&path, "{\"format\": ", false).unwrap();
    let mut driver = Driver::new(&world, "");
    assert!(driver.status().contains("damaged") && driver.shows("Cannot open"));
    assert!(driver.letters("o").shows("cannot be opened"));
    assert!(driver.click(Action::Open(0)).shows("Cannot open") && store(&world).exists(&path));
}

#[test]
fn mute_and_reduced_motion_are_obeyed() {
    let mut driver = start("--game connect4 --two-players");
    assert!(driver.letters("4").app.animation().is_running());
    assert_eq!(driver.settle().app.take_effects(), [Effect::Sound(Sound::Place)]);
    driver
        .letters("ms")
        .click(Action::Toggle(Setting::ReducedMotion))
        .keys(&[Key::Escape])
        .letters("4");
    assert!(!driver.app.animation().is_running() && driver.moves() == "44");
    assert_eq!(driver.settle().app.take_effects(), []);
}

#[test]
fn computers_play_each_other_and_can_be_paused() {
    let mut driver = start("--game tictactoe --watch --level 8");
    let moves = driver.click(Action::Play(PlayCommand::TogglePause)).moves();
    assert!(driver.settle().shows("Paused") && driver.moves() == moves);
    assert!(
        driver.click(Action::Play(PlayCommand::TogglePause)).settle().shows("The board is full")
    );
}

#[test]
fn every_note_on_a_loaded_file_outlasts_the_computers_move() {
    let world = World::default();
    store(&world).write("two.sgf".as_ref(), "(;PL[X];B[hh])(;B[aa])", false).unwrap();
    let mut driver = Driver::new(&world, "--load two.sgf --level 1 --first human");
    assert_eq!(driver.settle().app.desk().board().moves().len(), 2);
    assert!(driver.shows("PL[X] is not understood") && driver.shows("This is game 1 of 2"));
    assert!(!driver.click_points("a1").shows("PL[X]"));
}

#[test]
fn a_full_disk_is_told_of_during_play_and_on_closing() {
    let mut driver = start("--game gomoku --level 1");
    driver.world.storage.set_full(true);
    assert!(driver.click_points("h8").settle().shows("Play goes on."));

    let mut driver = start("--for beginner");
    driver.click(Action::Tab(Activity::Studying)).click_points("h8").letters("cunsaved");
    driver.world.storage.set_full(true);
    assert!(driver.app.close().unwrap().to_string().starts_with("Cannot save"));
}
