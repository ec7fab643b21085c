//! The errors, remarks and losses of `rules` and of the engine, as messages. Each is a clause.

#[cfg(test)]
mod tests;

use rules::wording::{Phrase, Value, Worded};
use rules::{
    Cause, EditError, Format, Foul, FoulKind, Loss, MoveError, MoveForm, MoveListError,
    ParseMoveError, ParseOpeningError, ParsePointError, ParsePresetError, ReadError, Remark,
    Remedy, RulesError, SetupError, SymmetryError,
};

use super::message::{Argument, Text};
use super::words;
use crate::{ParseLevelError, SolveError};

/// Fluent holds a number as an `f64`, which would round a larger one.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

mod say {
    crate::messages! { "engine";
        other_game();
        too_large();
        stopped();
        not_a_level();
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Text {
        let arguments = phrase.arguments.into_iter();
        Text::Message {
            key: format!("rules-{}", phrase.key).into(),
            arguments: arguments.map(|each| (each.name.into(), each.value.into())).collect(),
        }
    }
}

impl From<Value> for Argument {
    fn from(value: Value) -> Argument {
        match value {
            Value::Number(number) if number <= LARGEST_EXACT => number.into(),
            Value::Number(number) => Text::verbatim(number).into(),
            Value::Literal(words) => words.into(),
            Value::Game(preset) => words::preset(preset).into(),
            Value::Phrase(phrase) => Text::from(phrase).into(),
        }
    }
}

macro_rules! texts_from_phrases {
    ($($worded:ty),* $(,)?) => {$(
        impl From<&$worded> for Text {
            fn from(worded: &$worded) -> Text {
                worded.phrase().into()
            }
        }
    )*};
}

texts_from_phrases!(
    Cause,
    EditError,
    Format,
    FoulKind,
    Loss,
    MoveError,
    MoveForm,
    MoveListError,
    ParseMoveError,
    ParseOpeningError,
    ParsePointError,
    ParsePresetError,
    ReadError,
    Remark,
    Remedy,
    RulesError,
    SetupError,
    SymmetryError,
);

impl From<&Foul> for Text {
    fn from(foul: &Foul) -> Text {
        Text::from(&foul.kind())
    }
}

impl From<&SolveError> for Text {
    fn from(error: &SolveError) -> Text {
        match error {
            SolveError::OtherGame => say::other_game(),
            SolveError::TooLarge => say::too_large(),
            SolveError::Stopped => say::stopped(),
        }
    }
}

impl From<&ParseLevelError> for Text {
    fn from(_: &ParseLevelError) -> Text {
        say::not_a_level()
    }
}
