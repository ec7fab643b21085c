//! Opponents: the numbered levels and the two classic ones.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays. It is written, and parsed, as `1` to `8`, `random` or `greedy`.
///
/// Levels 1 to 7 are bounded by nodes and use one thread, so they play alike on
/// every machine. Level 8 is full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(pub(crate) Method);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    Random,
    Greedy,
    /// Levels 1 to 7.
    Limited(u8),
    Full,
}

impl Level {
    /// Any legal move.
    pub const RANDOM: Level = Level(Method::Random);
    /// Looks one ply ahead, and plays next to the longest runs of either colour.
    pub const GREEDY: Level = Level(Method::Greedy);
    /// Level 8: full strength.
    pub const MAX: Level = Level(Method::Full);

    /// The level with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        match number {
            1..=7 => Some(Level(Method::Limited(number))),
            8 => Some(Level::MAX),
            _ => None,
        }
    }

    /// The number from 1 to 8; `None` for the classic opponents.
    pub const fn number(self) -> Option<u8> {
        match self.0 {
            Method::Random | Method::Greedy => None,
            Method::Limited(number) => Some(number),
            Method::Full => Some(8),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Method::Random => formatter.pad("random"),
            Method::Greedy => formatter.pad("greedy"),
            Method::Limited(number) => number.fmt(formatter),
            Method::Full => 8.fmt(formatter),
        }
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 8, random or greedy")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Level::RANDOM),
            "greedy" => Ok(Level::GREEDY),
            number => number.parse().ok().and_then(Level::new).ok_or(ParseLevelError),
        }
    }
}

/// A level is stored as it is typed, so that no stored value can name a level that does not exist.
#[cfg(feature = "desk")]
impl serde::Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "desk")]
impl<'de> serde::Deserialize<'de> for Level {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
