//! Errors and remarks as plain data, for a program that words them in another language.
//!
//! This crate prints English, and knows no catalogue. [`Worded::phrase`] gives the key of what an
//! error says and the values that it names, from which `ai::text` renders it. None of this is promised.

mod errors;

use crate::{Point, Preset};

/// What is said, without the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// Its name in a catalogue.
    pub key: &'static str,
    /// The values that it names.
    pub arguments: Vec<Argument>,
}

/// A value in a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// Its name in a catalogue.
    pub name: &'static str,
    /// What it stands for.
    pub value: Value,
}

/// What an [`Argument`] stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count or an ordinal.
    Number(u64),
    /// What is the same in every language, such as a point or a piece of a file.
    Literal(String),
    /// A game, which is shown by its title.
    Game(Preset),
    /// Another phrase, such as the cause of this one.
    Phrase(Phrase),
}

/// Something that a person is told.
pub trait Worded {
    /// What it says.
    fn phrase(&self) -> Phrase;
}

impl Phrase {
    pub(crate) fn new(key: &'static str) -> Phrase {
        Phrase { key, arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: &dyn ToValue) -> Phrase {
        self.arguments.push(Argument { name, value: value.to_value() });
        self
    }
}

pub(crate) trait ToValue {
    fn to_value(&self) -> Value;
}

impl ToValue for u64 {
    fn to_value(&self) -> Value {
        Value::Number(*self)
    }
}

impl ToValue for usize {
    fn to_value(&self) -> Value {
        Value::Number(*self as u64)
    }
}

impl ToValue for String {
    fn to_value(&self) -> Value {
        Value::Literal(self.clone())
    }
}

impl ToValue for Point {
    fn to_value(&self) -> Value {
        Value::Literal(self.to_string())
    }
}

impl ToValue for Phrase {
    fn to_value(&self) -> Value {
        Value::Phrase(self.clone())
    }
}

impl<T: Worded> ToValue for T {
    fn to_value(&self) -> Value {
        Value::Phrase(self.phrase())
    }
}

impl<T: Worded> Worded for Box<T> {
    fn phrase(&self) -> Phrase {
        T::phrase(self)
    }
}

/// Declares an enum, each variant with its English, and derives `Display` and [`Worded`] from that.
///
/// A variant's key is the prefix and its name in kebab case, and its arguments are its fields.
macro_rules! worded_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident, prefix $prefix:literal {
            $($variant:ident $({ $($field:ident: $kind:ty),+ })? => $english:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(prefix = $prefix, serialize_all = "kebab-case")]
        #[allow(missing_docs, reason = "the English of a variant says what it is")]
        pub enum $name {
            $($variant $({ $($field: $kind),+ })?,)+
        }

        impl $name {
            /// The format string of each variant, in order, to check a catalogue against.
            pub const ENGLISH: &[&str] = &[$($english),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $($name::$variant $({ $($field),+ })? => write!(formatter, $english),)+
                }
            }
        }

        impl $crate::wording::Worded for $name {
            fn phrase(&self) -> $crate::wording::Phrase {
                let phrase = $crate::wording::Phrase::new(self.into());
                match self {
                    $($name::$variant $({ $($field),+ })? => {
                        phrase $($(.with(stringify!($field), $field))+)?
                    })+
                }
            }
        }
    };
}

pub(crate) use worded_enum;
