//! Where each weight lies in the network's file, and its scale. `docs/training.md` explains the layers.
//!
//! A row is `WIDTH` little-endian 16-bit numbers. After the header come the `ROWS` rows of the network
//! for freestyle. Each other network follows as what it adds to the first `ADAPTED_ROWS` of those.

use arrayvec::ArrayVec;
use rules::{Stone, Variant};

pub use crate::board::five::class::{CLASSES, PATTERNS};

/// Its last two bytes are the format version.
pub const HEADER: &[u8; 16] = b"inarow network\x02\x00";
/// The lanes of a row. The first half belongs to the side to move, and the second to its opponent.
pub const WIDTH: usize = 32;
/// Freestyle, standard, Renju with black and with white to move, and Caro.
pub const NETWORKS: usize = 5;

/// The tables of a point's classes: for the value and then for the priority, each with the mover's first.
pub const CLASS_TABLES: usize = 4;
/// The table that the opponent's follows, for the priority.
pub const PRIORITY_TABLE: usize = 2;
/// These first classes have not even a two. They add nothing to the value, so it suits any size of board.
pub const QUIET_CLASSES: usize = 15;
/// These first classes, with at most one closed four, are common enough for a row of their own.
const COMMON_CLASSES: usize = 1001;
/// A table has a row for each pattern, then for each two patterns, and then its bias.
const CLASS_TABLE_ROWS: usize = PATTERNS + PATTERNS * (PATTERNS + 1) / 2 + 1;

/// The numbers that [`span_kind`] gives.
pub const SPAN_KINDS: usize = 512;
/// A table has a row for each count of stones, for each way to lay them, and for each kind.
const SPAN_TABLE_ROWS: usize = 6 + 32 + SPAN_KINDS;
/// The mover's table of spans, and then the opponent's. A row has gains in its first half, and biases in its second.
pub const SPANS: usize = CLASS_TABLES * CLASS_TABLE_ROWS;

/// What a region's sum must exceed to count. Its sign is ignored.
pub const THRESHOLDS: usize = SPANS + 2 * SPAN_TABLE_ROWS;
/// The first layer, over the sums of points, of spans and of regions, and the peaks of the spans.
/// A layer has a row for each input, and then its bias.
pub const HIDDEN: usize = THRESHOLDS + 1;
/// The layer after it.
pub const DEEP: usize = HIDDEN + 4 * WIDTH + 1;
/// The layer from the hidden one to what is asked of each point.
pub const QUERY: usize = DEEP + WIDTH + 1;
/// The value's weights on the hidden layer.
pub const VALUE_OF_HIDDEN: usize = QUERY + WIDTH + 1;
/// And on the deep one.
pub const VALUE_OF_DEEP: usize = VALUE_OF_HIDDEN + 1;
/// The weights of the chance of a draw, on the deep layer.
pub const DRAW: usize = VALUE_OF_DEEP + 1;
/// Two rows, for the last move and the one before. Their lanes are given by [`nearness`].
pub const NEAR: usize = DRAW + 1;
/// The rows in which the networks differ. Those of the common classes come after them.
pub const ADAPTED_ROWS: usize = NEAR + 2;
/// The rows of one network.
pub const ROWS: usize = ADAPTED_ROWS + CLASS_TABLES * COMMON_CLASSES;
/// The rows of a file.
pub const FILE_ROWS: usize = ROWS + (NETWORKS - 1) * ADAPTED_ROWS;

/// What stands for 1 in the file, as a power of two.
pub const WEIGHT_BITS: u32 = 10;
/// The same for a point and a span.
pub const POINT_BITS: u32 = 7;
/// A span's gain, which lies between -1 and 1.
pub const GAIN_BITS: u32 = 15;
/// A sum over the board is read as a sixteenth of itself.
pub const SUM_BITS: u32 = POINT_BITS + 4;
/// A point whose priority is wanted. A span counts a quarter there.
pub const CHOICE_BITS: u32 = POINT_BITS + 2;
/// The hidden and the deep layer.
pub const HIDDEN_BITS: u32 = 8;
/// The query.
pub const QUERY_BITS: u32 = 10;
/// A move is e times as likely for each 1 of its priority.
pub const PRIORITY_BITS: u32 = 5;
/// The search's units in a value of 1, which multiplies the odds of winning by e.
pub const VALUE_UNITS: i32 = crate::api::score::ODDS_SCALE;

/// The side of a region, in points.
pub const REGION: usize = 5;
/// The farthest that a recent move bears on a priority.
pub const NEAR_REACH: usize = 5;

/// The number of the network that judges for this side.
pub fn network_for(variant: Variant, turn: Stone) -> usize {
    match variant {
        Variant::Exact => 1,
        Variant::Renju => 2 + turn.index(),
        Variant::Caro | Variant::CaroExact => 4,
        _ => 0,
    }
}

/// Where the file has what a network adds to the first.
pub fn first_difference(network: usize) -> Option<usize> {
    network.checked_sub(1).map(|others| ROWS + others * ADAPTED_ROWS)
}

/// The rising patterns of each class, in order.
pub fn classes() -> impl Iterator<Item = [usize; 4]> {
    (0..PATTERNS).flat_map(|d| {
        (0..=d).flat_map(move |c| (0..=c).flat_map(move |b| (0..=b).map(move |a| [a, b, c, d])))
    })
}

/// The row that every class of a table has.
pub const fn class_bias(table: usize) -> usize {
    (table + 1) * CLASS_TABLE_ROWS - 1
}

/// The rows that add up to a class with these patterns. So a rare class borrows from the common ones.
pub fn class_parts(table: usize, class: usize, patterns: [usize; 4]) -> ArrayVec<usize, 12> {
    let mut parts = ArrayVec::new();
    if table < PRIORITY_TABLE && class < QUIET_CLASSES {
        return parts;
    }
    let start = table * CLASS_TABLE_ROWS;
    parts.push(class_bias(table));
    for (place, &high) in patterns.iter().enumerate() {
        parts.push(start + high);
        for &low in &patterns[..place] {
            parts.push(start + PATTERNS + high * (high + 1) / 2 + low);
        }
    }
    if class < COMMON_CLASSES {
        parts.push(ADAPTED_ROWS + table * COMMON_CLASSES + class);
    }
    parts
}

/// What lies just beyond a span.
#[derive(Clone, Copy, Debug)]
pub enum End {
    /// An empty point.
    Empty,
    /// A stone of the span's colour.
    Own,
    /// A stone of the other colour.
    Enemy,
    /// No point.
    Edge,
}

/// A number for a span with a bit for each of its stones. It is the same from either end.
pub fn span_kind(stones: usize, before: End, after: End) -> usize {
    let read = |stones: usize, before: End, after: End| {
        stones | (before as usize) << 5 | (after as usize) << 7
    };
    read(stones, before, after).min(read(reversed(stones), after, before))
}

/// The rows that add up to a kind of span. The mover is side 0.
pub fn span_parts(side: usize, kind: usize) -> [usize; 3] {
    let start = SPANS + side * SPAN_TABLE_ROWS;
    let stones = kind % 32;
    [stones.count_ones() as usize, 6 + stones.min(reversed(stones)), 6 + 32 + kind]
        .map(|row| start + row)
}

fn reversed(stones: usize) -> usize {
    stones.reverse_bits() >> (usize::BITS - 5)
}

/// The lane for a move so many columns and rows from a recent one, if that is near.
pub fn nearness(columns: usize, rows: usize) -> Option<usize> {
    let long = columns.max(rows);
    let short = columns.min(rows);
    (long <= NEAR_REACH).then(|| long * (long + 1) / 2 + short)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::five::class::class;

    #[test]
    fn the_classes_come_in_the_boards_order() {
        assert!(classes().map(class).eq(0..CLASSES));
    }
}
