//! Fingers on a phone.

use ai::desk::simulated::World;
use macroquad::math::{Vec2, vec2};

use super::driver::Driver;
use crate::action::{Action, DialogKind, Input, Phase, Touch};
use crate::scene::Viewport;

fn phone(arguments: &str) -> Driver {
    let mut driver = Driver::new(&World::default(), arguments);
    driver.viewport = Viewport::new(vec2(390.0, 844.0), 1.0);
    driver.frame(&[]);
    driver
}

/// Each finger goes from its first place to its second.
fn drag(driver: &mut Driver, fingers: &[[Vec2; 2]]) {
    for (phase, end) in [(Phase::Down, 0), (Phase::Move, 1), (Phase::Up, 1)] {
        for (finger, places) in (0..).zip(fingers) {
            driver.frame(&[Input::Touch(Touch { finger, phase, at: places[end] })]);
        }
    }
}

fn tap(driver: &mut Driver, point: &str) {
    let at = driver.centre(point);
    drag(driver, &[[at, at]]);
}

#[test]
fn the_board_has_the_full_width_or_when_turned_the_full_height() {
    // Cells are whole pixels, so up to one is lost for each.
    const LEAST: f32 = 390.0 - 15.0;
    for game in ["tictactoe", "connect4", "gomoku"] {
        let driver = phone(&format!("--game {game} --two-players"));
        assert!(driver.scene.board.as_ref().unwrap().body.w >= LEAST, "{game}");
    }
    let mut driver = phone("--game gomoku --two-players");
    driver.viewport = Viewport::new(vec2(844.0, 390.0), 1.0);
    assert!(driver.frame(&[]).scene.board.as_ref().unwrap().body.h >= LEAST);
}

#[test]
fn on_a_dense_board_a_finger_aims_first() {
    let mut driver = phone("--game gomoku --two-players");
    tap(&mut driver, "h8");
    tap(&mut driver, "h9");
    assert!(driver.moves().is_empty() && driver.shows("Play h9"));
    tap(&mut driver, "h9");
    tap(&mut driver, "a1");
    assert_eq!(driver.click(Action::Confirm).moves(), "h9a1");
    tap(&mut driver, "b2");
    assert_eq!(driver.click(Action::Unaim).moves(), "h9a1");
    assert!(!driver.shows("Play b2"));
}

#[test]
fn on_a_roomy_board_one_tap_plays() {
    let mut driver = phone("--game connect4 --two-players");
    tap(&mut driver, "d6");
    assert_eq!(driver.moves(), "4");
}

#[test]
fn two_fingers_zoom_and_then_one_moves_the_board() {
    let mut driver = phone("--game gomoku --two-players");
    let cell = |driver: &Driver| driver.scene.board.as_ref().unwrap().cell;
    let (usual, middle) = (cell(&driver), driver.centre("h8"));
    let apart = vec2(30.0, 0.0);
    drag(
        &mut driver,
        &[[middle - apart, middle - 2.0 * apart], [middle + apart, middle + 2.0 * apart]],
    );
    assert!(cell(&driver) > 1.9 * usual);

    let before = driver.centre("h8");
    drag(&mut driver, &[[middle, middle + vec2(0.0, 50.0)]]);
    assert!(driver.centre("h8").distance(before + vec2(0.0, 50.0)) < 2.0);
    assert!(driver.moves().is_empty());
    tap(&mut driver, "i9");
    assert_eq!(driver.moves(), "i9");
}

#[test]
fn a_drag_scrolls_and_presses_nothing() {
    let mut driver = phone("--game gomoku --two-players");
    driver.click_points("a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3");
    let start = driver.place_of(Action::Copy);
    drag(&mut driver, &[[start, start - vec2(0.0, 60.0)]]);
    assert_eq!(driver.place_of(Action::Copy), start - vec2(0.0, 60.0));
    assert!(!driver.shows("Copied"));

    driver.click(Action::Show(DialogKind::Guide));
    let words_top = |driver: &Driver| (driver.scene.scroll.top, driver.app.page_top());
    let before = words_top(&driver);
    drag(&mut driver, &[[vec2(200.0, 700.0), vec2(200.0, 300.0)]]);
    assert!(words_top(&driver) > before);
}
