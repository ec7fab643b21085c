use std::fmt;
use std::str::FromStr;

use crate::preset::letters_and_digits;

/// How a game of five in a row begins. All but `Free` take away black's advantage.
///
/// It is written, and parsed, as on the command line: `long-pro`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Any moves.
    #[default]
    Free,
    /// One player places three stones and the other chooses a colour; see [`Stage`](crate::Stage).
    Swap2,
    /// Black starts in the centre, and its second stone lies outside the central 5x5.
    Pro,
    /// The same, outside the central 7x7.
    LongPro,
}

impl Opening {
    /// Every opening.
    pub const ALL: &[Opening] = &[Opening::Free, Opening::Swap2, Opening::Pro, Opening::LongPro];

    /// The name to show to a player: `Long Pro`.
    pub const fn title(self) -> &'static str {
        match self {
            Opening::Free => "Free",
            Opening::Swap2 => "Swap2",
            Opening::Pro => "Pro",
            Opening::LongPro => "Long Pro",
        }
    }

    /// How far from the centre black's second stone must be.
    pub(crate) const fn least_distance(self) -> Option<usize> {
        match self {
            Opening::Free | Opening::Swap2 => None,
            Opening::Pro => Some(3),
            Opening::LongPro => Some(4),
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.title().to_lowercase().replace(' ', "-"))
    }
}

/// The text names no opening.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the openings are free, swap2, pro and long-pro")]
#[non_exhaustive]
pub struct ParseOpeningError;

impl FromStr for Opening {
    type Err = ParseOpeningError;

    fn from_str(text: &str) -> Result<Opening, ParseOpeningError> {
        let wanted = letters_and_digits(text);
        let is_named = |opening: &Opening| letters_and_digits(opening.title()) == wanted;
        Opening::ALL.iter().copied().find(is_named).ok_or(ParseOpeningError)
    }
}
