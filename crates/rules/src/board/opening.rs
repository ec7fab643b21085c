//! The names of the opening rules. A game runs them; see `game::opening`.

use std::fmt;
use std::str::FromStr;

use super::area::Area;
use super::names::is_same_name;
use super::point::Point;

/// How a game of five in a row begins. All but `Free` take away black's advantage.
///
/// It is written, and parsed, as on the command line: `long-pro`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Opening {
    /// Any moves.
    #[default]
    Free,
    /// One player places three stones and the other chooses a colour.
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

    /// The word to store and to type: `long-pro`.
    pub const fn key(self) -> &'static str {
        match self {
            Opening::Free => "free",
            Opening::Swap2 => "swap2",
            Opening::Pro => "pro",
            Opening::LongPro => "long-pro",
        }
    }

    /// Whether it says where a stone may go by the distance from the centre.
    pub(crate) const fn uses_centre(self) -> bool {
        match self {
            Opening::Free | Opening::Swap2 => false,
            Opening::Pro | Opening::LongPro => true,
        }
    }

    /// Where the stone after so many may go, as far as that depends on no choice of the players.
    /// A board knows of no choices, so this is all of the rule that it can enforce.
    #[inline]
    pub(crate) const fn area(self, placed: usize, centre: Point) -> Area {
        let side = match self {
            Opening::Free | Opening::Swap2 => return Area::Anywhere,
            Opening::Pro => 5,
            Opening::LongPro => 7,
        };
        match placed {
            0 => Area::Inside { centre, side: 1 },
            2 => Area::Outside { centre, side },
            _ => Area::Anywhere,
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.key())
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
        let is_named = |opening: &Opening| is_same_name(opening.key(), text);
        Opening::ALL.iter().copied().find(is_named).ok_or(ParseOpeningError)
    }
}
