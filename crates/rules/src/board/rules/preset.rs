use std::fmt;
use std::str::FromStr;

use super::Rules;
use crate::board::names::is_same_name;

/// A game with a name. It is written, and parsed, as on the command line: `connect4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Preset {
    /// [`Rules::TICTACTOE`].
    #[cfg_attr(feature = "serde", serde(rename = "tictactoe"))]
    TicTacToe,
    /// [`Rules::CONNECT4`].
    Connect4,
    /// [`Rules::GOMOKU`].
    Gomoku,
    /// [`Rules::STANDARD`].
    Standard,
    /// [`Rules::RENJU`].
    Renju,
    /// [`Rules::CARO`].
    Caro,
    /// [`Rules::CARO_EXACT`].
    CaroExact,
}

impl Preset {
    /// Every preset, simplest first.
    pub const ALL: &[Preset] = &[
        Preset::TicTacToe,
        Preset::Connect4,
        Preset::Gomoku,
        Preset::Standard,
        Preset::Renju,
        Preset::Caro,
        Preset::CaroExact,
    ];

    /// The rules of this game.
    pub const fn rules(self) -> Rules {
        match self {
            Preset::TicTacToe => Rules::TICTACTOE,
            Preset::Connect4 => Rules::CONNECT4,
            Preset::Gomoku => Rules::GOMOKU,
            Preset::Standard => Rules::STANDARD,
            Preset::Renju => Rules::RENJU,
            Preset::Caro => Rules::CARO,
            Preset::CaroExact => Rules::CARO_EXACT,
        }
    }

    /// The name to show to a player: `Connect Four`.
    pub const fn title(self) -> &'static str {
        match self {
            Preset::TicTacToe => "Tic-tac-toe",
            Preset::Connect4 => "Connect Four",
            Preset::Gomoku => "Gomoku",
            Preset::Standard => "Standard Gomoku",
            Preset::Renju => "Renju",
            Preset::Caro => "Caro",
            Preset::CaroExact => "Exact Caro",
        }
    }

    /// The word to store and to type: `connect4`.
    pub const fn key(self) -> &'static str {
        match self {
            Preset::TicTacToe => "tictactoe",
            Preset::Connect4 => "connect4",
            Preset::Gomoku => "gomoku",
            Preset::Standard => "standard",
            Preset::Renju => "renju",
            Preset::Caro => "caro",
            Preset::CaroExact => "caro-exact",
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.key())
    }
}

/// The text names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are {}", Preset::ALL.iter().map(|preset| preset.key()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParsePresetError;

/// Takes the key or the title, whatever the case, spaces and hyphens.
impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Preset, ParsePresetError> {
        let is_named = |preset: &Preset| {
            is_same_name(preset.key(), text) || is_same_name(preset.title(), text)
        };
        Preset::ALL.iter().copied().find(is_named).ok_or(ParsePresetError)
    }
}
