use std::str::FromStr;

/// Whom the coach speaks to. It prints and parses as a keyword: `club`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "desk", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Reader {
    /// Follows a win of three moves, and is told of it in at most thirty words.
    #[default]
    Beginner,
    /// Follows a win of seven moves.
    Club,
    /// Follows any win.
    Expert,
}

impl Reader {
    /// Every reader, from the least experienced.
    pub const ALL: &[Reader] = &[Reader::Beginner, Reader::Club, Reader::Expert];

    /// Whether a win that takes the winner so many moves is within this reader's horizon.
    pub const fn follows(self, moves: usize) -> bool {
        match self {
            Reader::Beginner => moves <= 3,
            Reader::Club => moves <= 7,
            Reader::Expert => true,
        }
    }
}

/// A text that names no [`Reader`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a reader is beginner, club or expert")]
#[non_exhaustive]
pub struct ParseReaderError;

impl FromStr for Reader {
    type Err = ParseReaderError;

    fn from_str(text: &str) -> Result<Reader, ParseReaderError> {
        let is_named = |reader: &&Reader| reader.to_string().eq_ignore_ascii_case(text.trim());
        Reader::ALL.iter().find(is_named).copied().ok_or(ParseReaderError)
    }
}
