//! Clicks and keys, free of the system that reports them.

use macroquad::math::Vec2;

/// Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Point(Vec2),
    Click(Vec2),
    /// Rows downwards.
    Scroll(isize),
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
