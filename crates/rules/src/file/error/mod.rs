//! What a reader has to say about a file.

mod cause;

use std::fmt;

pub use self::cause::{Cause, PairMeaning, Title};
use super::limits::{
    MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NODE_VALUES, MAX_NODES, MAX_NOTES, MAX_SET_UPS,
    MAX_VERSION,
};
use crate::wording::{Phrase, Worded};

/// Why a file gives no game at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are more than [`Collection::MAX_BYTES`](crate::Collection::MAX_BYTES).
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// There are more than [`Collection::MAX_GAMES`](crate::Collection::MAX_GAMES).
    #[error("the file has more than {MAX_GAMES} games")]
    TooManyGames,
    /// There are more than [`Collection::MAX_NODES`](crate::Collection::MAX_NODES).
    #[error("the file has more than {MAX_NODES} moves")]
    TooManyNodes,
    /// Variations nest deeper than [`Collection::MAX_NESTING`](crate::Collection::MAX_NESTING).
    #[error("the file's variations nest more than {MAX_NESTING} deep")]
    TooDeep,
    /// The file is of some other kind, or empty.
    #[error("the file holds no game in a known format")]
    OtherFormat,
    /// The file has this format version, which came after this library.
    #[error(
        "the file has format version {0} and needs a newer inarow (this one reads {MAX_VERSION})"
    )]
    NewerVersion(u64),
    /// [`ReadOptions::with_encoding`](super::ReadOptions::with_encoding) was given no known label.
    #[error("that encoding is unknown; try gbk, big5, shift_jis, euc-kr or windows-1251")]
    UnknownEncoding,
    /// The file is broken, or cannot be understood without more being said.
    #[error("{0}")]
    Damaged(Remark),
    /// There are more than [`Collection::MAX_NOTES`](crate::Collection::MAX_NOTES).
    #[error("the file has more than {MAX_NOTES} comments and other properties")]
    TooManyNotes,
    /// One node of an SGF file has more than [`Collection::MAX_NODE_VALUES`](crate::Collection::MAX_NODE_VALUES).
    #[error("a node of the file has more than {MAX_NODE_VALUES} properties")]
    TooManyNodeValues,
    /// There are more than [`Collection::MAX_SET_UPS`](crate::Collection::MAX_SET_UPS).
    #[error("the file sets stones up more than {MAX_SET_UPS} times within its games")]
    TooManySetUps,
}

/// A fault in a file, or something that was guessed. It prints with its game, and its line or byte.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Remark {
    pub(super) game: Option<usize>,
    pub(super) place: Option<Place>,
    pub(super) cause: Cause,
    pub(super) remedy: Option<Remedy>,
}

/// What can be said in [`ReadOptions`](super::ReadOptions) to settle a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// The game.
    Rules,
    /// The size of the board.
    Size,
    /// That columns count from 0.
    ColumnsFromZero,
    /// The code page.
    Encoding,
    /// Whether the lines of a text are one game or several.
    Lines,
    /// What pairs of numbers stand for.
    Pairs,
    /// Which mark of a diagram is black.
    BlackMark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// From 1.
    Line(u32),
    /// From 0.
    Byte(u32),
}

impl Place {
    pub(super) fn line(number: usize) -> Place {
        Place::Line(number as u32)
    }

    pub(super) fn remark(self, cause: Cause) -> Remark {
        Remark { place: Some(self), ..Remark::new(cause) }
    }
}

impl Remark {
    /// What would settle it, if anything.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// What it says, apart from where.
    #[doc(hidden)]
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    pub(super) fn new(cause: Cause) -> Remark {
        Remark { game: None, place: None, cause, remedy: None }
    }

    pub(super) fn settled_by(self, remedy: impl Into<Option<Remedy>>) -> Remark {
        Remark { remedy: remedy.into(), ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.game {
            let sign = if self.place.is_some() { ',' } else { ':' };
            write!(formatter, "game {game}{sign} ")?;
        }
        match self.place {
            Some(Place::Line(line)) => write!(formatter, "line {line}: {}", self.cause),
            Some(Place::Byte(byte)) => write!(formatter, "byte {byte}: {}", self.cause),
            None => self.cause.fmt(formatter),
        }
    }
}

impl Worded for Remark {
    fn phrase(&self) -> Phrase {
        let placed = match self.place {
            Some(Place::Line(line)) => {
                Phrase::new("at-line").with("line", &u64::from(line)).with("cause", &self.cause)
            }
            Some(Place::Byte(byte)) => {
                Phrase::new("at-byte").with("byte", &u64::from(byte)).with("cause", &self.cause)
            }
            None => self.cause.phrase(),
        };
        let Some(game) = self.game else { return placed };
        let key = if self.place.is_some() { "in-game-at" } else { "in-game" };
        Phrase::new(key).with("game", &game).with("remark", &placed)
    }
}

impl Worded for ReadError {
    fn phrase(&self) -> Phrase {
        let past = |key: &'static str, limit: usize| Phrase::new(key).with("limit", &limit);
        match self {
            ReadError::TooLarge => past("too-large", MAX_BYTES >> 20),
            ReadError::TooManyGames => past("too-many-games", MAX_GAMES),
            ReadError::TooManyNodes => past("too-many-nodes", MAX_NODES),
            ReadError::TooManyNotes => past("too-many-notes", MAX_NOTES),
            ReadError::TooManyNodeValues => past("too-many-node-values", MAX_NODE_VALUES),
            ReadError::TooManySetUps => past("too-many-set-ups", MAX_SET_UPS),
            ReadError::TooDeep => past("too-deep", MAX_NESTING),
            ReadError::OtherFormat => Phrase::new("other-format"),
            ReadError::NewerVersion(version) => {
                Phrase::new("newer-version").with("version", version).with("known", &MAX_VERSION)
            }
            ReadError::UnknownEncoding => Phrase::new("unknown-encoding"),
            ReadError::Damaged(fault) => fault.phrase(),
        }
    }
}

/// It has no English here, since each program has its own way to take the option.
impl Worded for Remedy {
    fn phrase(&self) -> Phrase {
        Phrase::new(match self {
            Remedy::Rules => "remedy-rules",
            Remedy::Size => "remedy-size",
            Remedy::ColumnsFromZero => "remedy-columns-from-zero",
            Remedy::Encoding => "remedy-encoding",
            Remedy::Lines => "remedy-lines",
            Remedy::Pairs => "remedy-pairs",
            Remedy::BlackMark => "remedy-black-mark",
        })
    }
}
