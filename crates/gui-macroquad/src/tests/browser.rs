//! What the app does for a page: links, and the mirror for screen readers.

use ai::desk::Activity;
use ai::desk::simulated::World;

use super::driver::{Driver, start};
use crate::action::{Action, DialogKind, Effect, Input, Key};
use crate::view::mirror::{self, Mirror};

fn mirror_of(driver: &Driver) -> Mirror {
    mirror::build(&driver.app, &driver.scene)
}

#[test]
fn a_shared_link_opens_the_game_for_whoever_follows_it() {
    let mut sender = start("--game renju --two-players");
    let effects = sender.click_points("h8 i9").click(Action::Share).app.take_effects();
    let link = "https://example.org/play/#inarow=1&game=renju&moves=h8i9&end";
    assert!(effects.contains(&Effect::Share(link.to_owned())), "{effects:?}");

    let follower = Driver::visiting(&World::default(), Some(link));
    assert_eq!(follower.app.desk().activity(), Activity::Studying);
    assert_eq!(follower.app.desk().board(), sender.app.desk().board());

    let follower = Driver::visiting(&World::default(), Some(&link[..link.len() - 6]));
    assert!(follower.shows("its end is missing"), "{}", follower.words());
}

#[test]
fn the_mirror_has_the_board_and_the_status() {
    let mut driver = start("--game gomoku --two-players");
    driver.frame(&[Input::PlayAt("b15".parse().unwrap()), Input::AimAt("c3".parse().unwrap())]);
    let mirror = mirror_of(&driver);
    let top_row = &mirror.board.unwrap().rows[0];
    assert_eq!([&top_row[0].label, &top_row[1].label], ["a15", "b15, Black, Last move"]);
    assert_eq!(mirror.focus.unwrap(), "c3");
    assert!(mirror.status.contains("White"), "{}", mirror.status);
    assert!(mirror_of(driver.keys(&[Key::Control('3')])).status.contains("to play and win"));
}

#[test]
fn every_control_in_the_mirror_has_a_name() {
    let assert_named = |driver: &mut Driver| {
        let controls = mirror_of(driver).controls;
        assert!(!controls.is_empty());
        for control in controls {
            assert!(control.label.contains(char::is_alphanumeric), "{control:?}");
        }
    };
    let mut driver = Driver::visiting(&World::default(), None);
    assert_named(&mut driver);
    assert_named(driver.keys(&[Key::Escape]));
    for kind in [DialogKind::Options, DialogKind::Games, DialogKind::Settings, DialogKind::Progress]
    {
        assert_named(driver.click(Action::Show(kind)));
        driver.keys(&[Key::Escape]);
    }
    let mut driver = start("--game connect4 --two-players");
    assert_named(driver.letters("4455316"));
    assert_named(driver.letters("e").settle());
    assert_named(driver.letters("w"));
    assert_named(driver.keys(&[Key::Control('3')]));
}

#[test]
fn a_control_that_has_gone_cannot_be_pressed() {
    let mut driver = start("--game connect4 --two-players");
    driver.letters("44").frame(&[Input::Press(Action::Undo)]);
    driver.letters("s").frame(&[Input::Press(Action::Undo), Input::PlayAt("a1".parse().unwrap())]);
    assert_eq!(driver.moves(), "4");
}
