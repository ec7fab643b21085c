/// One of the two sides, and its pieces.
///
/// Black moves first in every game: it is X in tic-tac-toe and Red in Connect
/// Four. [`Rules::name_of`](crate::Rules::name_of) gives the name that players use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Stone {
    /// The side that moves first.
    Black,
    /// The side that moves second.
    White,
}

impl Stone {
    /// Both sides, in playing order.
    pub const BOTH: [Stone; 2] = [Stone::Black, Stone::White];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Stone {
        match self {
            Stone::Black => Stone::White,
            Stone::White => Stone::Black,
        }
    }

    /// 0 for black and 1 for white, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}
