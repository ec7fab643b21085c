//! Clicks and keys, free of the system that reports them.

use macroquad::math::Vec2;
use rules::Point;

use super::actions::Action;

/// Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser reports some"))]
pub enum Input {
    Point(Vec2),
    Click(Vec2),
    /// Rows downwards.
    Scroll(isize),
    Key(Key),
    Touch(Touch),
    /// A screen reader, or the browser's own Tab, has come to a control.
    Focus(Action),
    Press(Action),
    /// The same two for a point of the board.
    AimAt(Point),
    PlayAt(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: i32,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system has taken the finger for something else.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a browser handles some keys itself")
)]
pub enum Key {
    Letter(char),
    Control(char),
    Arrow(Direction),
    Tab,
    BackTab,
    Enter,
    Space,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Escape,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// A step on the screen, where y grows downwards.
    pub fn on_screen(self) -> Vec2 {
        match self {
            Direction::Left => Vec2::NEG_X,
            Direction::Right => Vec2::X,
            Direction::Up => Vec2::NEG_Y,
            Direction::Down => Vec2::Y,
        }
    }
}
