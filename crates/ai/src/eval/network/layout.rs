//! Where each weight lies in the network's file, and its scale. `docs/training.md` explains the layers.
//!
//! After the header come two networks, the second for Renju. Each is `ROWS` rows of
//! `WIDTH` little-endian 16-bit numbers: black's embeddings, white's, and a head for each side to move.

pub use crate::board::five::class::CLASSES;
#[cfg(feature = "internal")]
pub use crate::board::five::class::{PATTERNS, class};

/// Its last two bytes are the format version.
pub const HEADER: &[u8; 16] = b"inarow network\x01\x00";
/// The lanes of a row.
pub const WIDTH: usize = 32;
/// These first classes have not even a two. No lane of their embeddings is positive, so an empty board sums to zero.
#[cfg(feature = "internal")]
pub const QUIET_CLASSES: usize = 15;

/// Where the first layer starts in a head. A layer has a row for each input, and then its bias.
pub const HIDDEN: usize = 0;
/// The layer after it.
pub const QUERY: usize = HIDDEN + WIDTH + 1;
/// The value's weights on the hidden layer.
pub const VALUE_OF_HIDDEN: usize = QUERY + WIDTH + 1;
/// And on the sum itself.
pub const VALUE_OF_SUM: usize = VALUE_OF_HIDDEN + 1;
/// Two rows, for the last move and the one before. Their lanes are given by [`nearness`].
pub const NEAR: usize = VALUE_OF_SUM + 1;
/// The rows of a head.
pub const HEAD_ROWS: usize = NEAR + 2;
/// The rows of one network.
pub const ROWS: usize = 2 * (CLASSES + HEAD_ROWS);

/// What stands for 1 in an embedding, as a power of two.
pub const EMBEDDING_BITS: u32 = 6;
/// The sum over points is read as a sixteenth of itself.
#[cfg(feature = "internal")]
pub const SUM_BITS: u32 = EMBEDDING_BITS + 4;
/// The hidden layer.
pub const HIDDEN_BITS: u32 = 8;
/// The query.
pub const QUERY_BITS: u32 = 10;
/// An input times a weight, in any layer.
pub const PRODUCT_BITS: u32 = 18;
/// A move is e times as likely for each 1 of its priority.
pub const PRIORITY_BITS: u32 = 5;
/// The search's units in a value of 1, which multiplies the odds of winning by e.
pub const VALUE_UNITS: i32 = crate::api::score::ODDS_SCALE;

/// The farthest that a recent move bears on a priority.
pub const NEAR_REACH: usize = 5;

/// The row of an embedding. Black is colour 0.
pub const fn embedding(colour: usize, class: usize) -> usize {
    colour * CLASSES + class
}

/// The first row of a head.
pub const fn head(turn: usize) -> usize {
    2 * CLASSES + turn * HEAD_ROWS
}

/// The lane for a move so many columns and rows from a recent one, if that is near.
pub fn nearness(columns: usize, rows: usize) -> Option<usize> {
    let long = columns.max(rows);
    let short = columns.min(rows);
    (long <= NEAR_REACH).then(|| long * (long + 1) / 2 + short)
}
