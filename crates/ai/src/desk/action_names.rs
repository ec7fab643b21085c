//! The names of actions in stored edits and in messages to a server. Saved games use the same.

use std::str::FromStr;

use rules::{Action, Point, Stone};

/// Every action but a stone, with its stored name.
const NAMES: [(Action, &str); 10] = [
    (Action::Pass, "pass"),
    (Action::Take(Stone::Black), "takes-black"),
    (Action::Take(Stone::White), "takes-white"),
    (Action::Defer, "defers"),
    (Action::Resign(Stone::Black), "black-resigns"),
    (Action::Resign(Stone::White), "white-resigns"),
    (Action::TimeOut(Stone::Black), "black-times-out"),
    (Action::TimeOut(Stone::White), "white-times-out"),
    (Action::SetUp, "set-up"),
    (Action::AgreeDraw, "draw-agreed"),
];

pub(super) fn name_of(action: Action) -> String {
    if let Action::Place(point) = action {
        return point.to_string();
    }
    let named = NAMES.iter().find(|(known, _)| *known == action);
    named.expect("every action has a stored name").1.to_owned()
}

pub(super) fn action_named(name: &str) -> Option<Action> {
    let other = || NAMES.iter().find(|(_, known)| *known == name).map(|&(action, _)| action);
    Point::from_str(name).ok().map(Action::Place).or_else(other)
}
