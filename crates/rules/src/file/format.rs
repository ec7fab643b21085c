//! The kinds of file.

use std::fmt;

use crate::wording::{Phrase, Worded};

/// A kind of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// This crate's own.
    Json,
    /// The Smart Game Format.
    Sgf,
    /// Piskvork's `.psq`, or its older `.rec`.
    Psq,
    /// The XML database of the Renju International Federation.
    Rif,
    /// A RenLib tree.
    RenLib,
    /// Moves as text: `h8i9`, pairs of numbers, Connect Four columns, PlayOK records, tables or links.
    Text,
    /// Yixin-Board's `.sav`.
    Sav,
    /// The binary `.pos`.
    Pos,
    /// RenLib's list of games, `.bdt`.
    Bdt,
    /// The record of China's computer game contests.
    Contest,
    /// A replay of Kaggle's ConnectX.
    ConnectX,
    /// A position drawn in letters.
    Diagram,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Json,
        Format::Sgf,
        Format::Psq,
        Format::Rif,
        Format::RenLib,
        Format::Bdt,
        Format::Sav,
        Format::Pos,
        Format::Contest,
        Format::ConnectX,
        Format::Diagram,
        Format::Text,
    ];
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Format::Json => "JSON",
            Format::Sgf => "SGF",
            Format::Psq => "psq",
            Format::Rif => "RIF",
            Format::RenLib => "RenLib",
            Format::Text => "move text",
            Format::Sav => "Yixin sav",
            Format::Pos => "binary pos",
            Format::Bdt => "bdt",
            Format::Contest => "contest record",
            Format::ConnectX => "ConnectX replay",
            Format::Diagram => "text diagram",
        })
    }
}

impl Worded for Format {
    fn phrase(&self) -> Phrase {
        Phrase::new(match self {
            Format::Json => "format-json",
            Format::Sgf => "format-sgf",
            Format::Psq => "format-psq",
            Format::Rif => "format-rif",
            Format::RenLib => "format-renlib",
            Format::Text => "format-text",
            Format::Sav => "format-sav",
            Format::Pos => "format-pos",
            Format::Bdt => "format-bdt",
            Format::Contest => "format-contest",
            Format::ConnectX => "format-connectx",
            Format::Diagram => "format-diagram",
        })
    }
}
