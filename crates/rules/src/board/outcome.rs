use super::stone::Stone;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Outcome {
    /// This side won, in this way.
    Win(Stone, Victory),
    /// Nobody won: the board is full, both sides passed, or they agreed to a draw.
    Draw,
}

/// The way in which a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Victory {
    /// The winner made k in a row.
    Line,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// In Renju, black played a forbidden point.
    Foul,
    /// A file names the winner, and not how it won.
    Unstated,
}

impl Outcome {
    /// The side that won, or `None` in a draw.
    pub const fn winner(self) -> Option<Stone> {
        match self {
            Outcome::Win(winner, _) => Some(winner),
            Outcome::Draw => None,
        }
    }
}
