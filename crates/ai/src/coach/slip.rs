use super::say;
use crate::text::Text;

/// A kind of error that a player can learn to avoid. It prints and parses as its key in stored files.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
pub enum Slip {
    /// The opponent needed one more move, and was not blocked.
    FourLeft,
    /// A line with room at both ends was not stopped.
    OpenThreeLeft,
    /// Under gravity, the move made room for the opponent's winning disc.
    BelowThreat,
    /// It allowed a short win that was not yet on the board, such as two threats at once.
    CombinationAllowed,
    /// A short win was there to be played.
    WinMissed,
    /// In Renju, black played a forbidden point.
    Foul,
    /// The game was lost, and the move did not even block.
    GaveUp,
    /// A better point was there, for no reason that a short line shows.
    Placement,
    /// A stone of an opening rule left one colour ahead.
    UnevenOpening,
}

impl Slip {
    /// Its name for players.
    pub fn text(self) -> Text {
        say::slip(self.to_string())
    }
}
