use std::fmt;
use std::str::FromStr;

use crate::Rules;

/// A game with a name. It is written, and parsed, as on the command line: `connect4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// [`Rules::TICTACTOE`].
    TicTacToe,
    /// [`Rules::CONNECT4`].
    Connect4,
    /// [`Rules::GOMOKU`].
    Gomoku,
    /// [`Rules::STANDARD`].
    Standard,
}

impl Preset {
    /// Every preset, simplest first.
    pub const ALL: &[Preset] =
        &[Preset::TicTacToe, Preset::Connect4, Preset::Gomoku, Preset::Standard];

    /// The rules of this game.
    pub const fn rules(self) -> Rules {
        match self {
            Preset::TicTacToe => Rules::TICTACTOE,
            Preset::Connect4 => Rules::CONNECT4,
            Preset::Gomoku => Rules::GOMOKU,
            Preset::Standard => Rules::STANDARD,
        }
    }

    /// The name to show to a player: `Connect Four`.
    pub const fn title(self) -> &'static str {
        match self {
            Preset::TicTacToe => "Tic-tac-toe",
            Preset::Connect4 => "Connect Four",
            Preset::Gomoku => "Gomoku",
            Preset::Standard => "Standard Gomoku",
        }
    }

    const fn keyword(self) -> &'static str {
        match self {
            Preset::TicTacToe => "tictactoe",
            Preset::Connect4 => "connect4",
            Preset::Gomoku => "gomoku",
            Preset::Standard => "standard",
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.keyword())
    }
}

/// The text names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are {}", Preset::ALL.iter().map(|preset| preset.keyword()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParsePresetError;

/// Takes the keyword or the title, whatever the case, spaces and hyphens.
impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Preset, ParsePresetError> {
        let wanted = letters_and_digits(text);
        Preset::ALL
            .iter()
            .copied()
            .find(|preset| {
                wanted == preset.keyword() || wanted == letters_and_digits(preset.title())
            })
            .ok_or(ParsePresetError)
    }
}

fn letters_and_digits(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
