//! The words that our JSON and our private SGF properties use.

use crate::{Action, Pieces, Stone, Variant};

pub(super) type Words<T> = &'static [(T, &'static str)];

pub(super) const STONES: Words<Stone> = &[(Stone::Black, "black"), (Stone::White, "white")];
pub(super) const VARIANTS: Words<Variant> = &[
    (Variant::Freestyle, "freestyle"),
    (Variant::Exact, "exact"),
    (Variant::Renju, "renju"),
    (Variant::Caro, "caro"),
    (Variant::CaroExact, "caro-exact"),
];
pub(super) const PIECES: Words<Pieces> =
    &[(Pieces::Marks, "marks"), (Pieces::Discs, "discs"), (Pieces::Stones, "stones")];
/// Every action but a stone and a setup.
pub(super) const ACTIONS: Words<Action> = &[
    (Action::Pass, "pass"),
    (Action::Take(Stone::Black), "takes-black"),
    (Action::Take(Stone::White), "takes-white"),
    (Action::Defer, "defers"),
    (Action::Resign(Stone::Black), "black-resigns"),
    (Action::Resign(Stone::White), "white-resigns"),
    (Action::TimeOut(Stone::Black), "black-times-out"),
    (Action::TimeOut(Stone::White), "white-times-out"),
];

pub(super) fn word_for<T: PartialEq>(words: Words<T>, value: T) -> &'static str {
    words.iter().find(|(known, _)| *known == value).expect("each value has a word").1
}

pub(super) fn meaning_of<T: Copy>(words: Words<T>, text: &str) -> Option<T> {
    words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim())).map(|&(value, _)| value)
}
