//! Turns the page's events into the app's inputs.

use macroquad::math::Vec2;
use rules::Point;
use serde::Deserialize;

use super::page;
use super::storage::BrowserStorage;
use crate::action::{Direction, Input, Key, Phase, Touch};
use crate::app::App;
use crate::scene::Scene;
use crate::view::mirror::key_of;

/// Places are in pixels. A `key` is that of a control or a point in the mirror.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Event {
    Point {
        at: [f32; 2],
    },
    Click {
        at: [f32; 2],
    },
    Touch {
        finger: i32,
        phase: Phase,
        at: [f32; 2],
    },
    Scroll {
        rows: isize,
    },
    /// Its name is the browser's.
    Key {
        name: String,
    },
    Shortcut {
        letter: char,
    },
    Focus {
        key: String,
    },
    Press {
        key: String,
    },
    Typed {
        text: String,
    },
    Pasted {
        text: String,
    },
    Link {
        address: String,
    },
    /// Its bytes wait in the page.
    File {
        name: String,
    },
}

pub fn next() -> Option<Event> {
    let event = page::call("event", "", &[])?;
    // Half of a letter, which an input method may leave, is no text. Such an event is dropped.
    serde_json::from_slice(&event).ok().or_else(next)
}

impl Event {
    /// Gives the app what is no input, and returns what is. `scene` is the one that was mirrored.
    pub fn hand_to(self, app: &mut App, scene: &Scene, storage: &BrowserStorage) -> Option<Input> {
        let control = |key: &str| {
            scene.targets.iter().map(|target| target.action).find(|&action| key_of(action) == key)
        };
        let point = |key: &str| key.parse::<Point>().ok();
        match self {
            Event::Point { at } => return Some(Input::Point(Vec2::from(at))),
            Event::Click { at } => return Some(Input::Click(Vec2::from(at))),
            Event::Touch { finger, phase, at } => {
                return Some(Input::Touch(Touch { finger, phase, at: Vec2::from(at) }));
            }
            Event::Scroll { rows } => return Some(Input::Scroll(rows)),
            Event::Key { name } => return key_named(&name).map(Input::Key),
            Event::Shortcut { letter } => return Some(Input::Key(Key::Control(letter))),
            Event::Focus { key } => {
                return control(&key).map(Input::Focus).or(point(&key).map(Input::AimAt));
            }
            Event::Press { key } => {
                return control(&key).map(Input::Press).or(point(&key).map(Input::PlayAt));
            }
            Event::Typed { text } => app.set_typed(&text),
            Event::Pasted { text } => app.paste(&text),
            Event::Link { address } => app.follow_link(address),
            Event::File { name } => {
                let bytes = page::call("file", "", &[]).unwrap_or_default();
                app.open_path(&storage.receive(&name, bytes));
            }
        }
        None
    }
}

fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "Enter" => Key::Enter,
        " " => Key::Space,
        "Delete" => Key::Delete,
        "Escape" => Key::Escape,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::Letter('?'),
        letter => Key::Letter(letter.parse().ok()?),
    })
}
