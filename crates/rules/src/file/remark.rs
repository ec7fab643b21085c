//! What a reader has to say about a file.

use std::fmt;

use super::Collection;
use super::json::VERSION;

/// Why a file gives no game at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are more than [`Collection::MAX_BYTES`].
    #[error("the file is larger than {} MB", Collection::MAX_BYTES >> 20)]
    TooLarge,
    /// There are more than [`Collection::MAX_GAMES`].
    #[error("the file has more than {} games", Collection::MAX_GAMES)]
    TooManyGames,
    /// There are more than [`Collection::MAX_NODES`].
    #[error("the file has more than {} moves", Collection::MAX_NODES)]
    TooManyNodes,
    /// Variations nest deeper than [`Collection::MAX_NESTING`].
    #[error("the file's variations nest more than {} deep", Collection::MAX_NESTING)]
    TooDeep,
    /// The file is of some other kind, or empty.
    #[error("the file holds no game in a known format")]
    OtherFormat,
    /// The file has this format version, which came after this library.
    #[error("the file has format version {0} and needs a newer inarow (this one reads {VERSION})")]
    NewerVersion(u64),
    /// [`ReadOptions::with_encoding`](super::ReadOptions::with_encoding) was given no known label.
    #[error("that encoding is unknown; try gbk, big5, shift_jis, euc-kr or windows-1251")]
    UnknownEncoding,
    /// The file is broken, or cannot be understood without more being said.
    #[error("{0}")]
    Damaged(Remark),
    /// There are more than [`Collection::MAX_NOTES`].
    #[error("the file has more than {} comments and other properties", Collection::MAX_NOTES)]
    TooManyNotes,
    /// One node of an SGF file has more than [`Collection::MAX_NODE_VALUES`].
    #[error("a node of the file has more than {} properties", Collection::MAX_NODE_VALUES)]
    TooManyNodeValues,
    /// There are more than [`Collection::MAX_SET_UPS`].
    #[error("the file sets stones up more than {} times within its games", Collection::MAX_SET_UPS)]
    TooManySetUps,
}

/// A fault in a file, or something that was guessed. It prints with its game, and its line or byte.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Remark {
    pub(super) game: Option<usize>,
    pub(super) place: Option<Place>,
    pub(super) text: String,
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
    Line(u32),
    Byte(u32),
}

impl Place {
    pub(super) fn line(number: usize) -> Place {
        Place::Line(number as u32)
    }

    pub(super) fn remark(self, text: impl ToString) -> Remark {
        Remark { place: Some(self), ..Remark::new(text) }
    }
}

impl Remark {
    /// What would settle it, if anything.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    pub(super) fn new(text: impl ToString) -> Remark {
        Remark { game: None, place: None, text: text.to_string(), remedy: None }
    }

    pub(super) fn settled_by(self, remedy: impl Into<Option<Remedy>>) -> Remark {
        Remark { remedy: remedy.into(), ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map(|place| match place {
            Place::Line(number) => format!("line {number}"),
            Place::Byte(offset) => format!("byte {offset}"),
        });
        let places: Vec<String> =
            self.game.map(|game| format!("game {game}")).into_iter().chain(place).collect();
        let colon = if places.is_empty() { "" } else { ": " };
        write!(formatter, "{}{colon}{}", places.join(", "), self.text)
    }
}
