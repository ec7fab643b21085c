//! The numbers that shape the search on every board. Depths are in `PLY` units.

/// The depth that an ordinary move uses up.
pub(super) const PLY: i32 = 8;

/// Threads divide the moves of a node this deep. Below it, telling each other costs more than it saves.
pub(super) const SHARED_DEPTH: i32 = 3 * PLY;

/// Internal iterative reduction applies from this depth on.
pub(super) const INTERNAL_REDUCTION_DEPTH: i32 = 4 * PLY;
/// Beyond this depth, a move that improves on alpha reduces the moves after it.
pub(super) const IMPROVEMENT_DEPTH: i32 = 2 * PLY;

/// The most nodes that the root spends on fours.
pub(super) const ROOT_FOURS_NODES: u64 = 30_000;

/// The threat-space search gets one node in this many, and goes at most this deep.
pub(super) const THREAT_SHARE: u64 = 5;
pub(super) const MOST_THREATS: i32 = 30;

/// The smallest allowance for a try at searching to the end of the game.
pub(super) const LEAST_EXHAUSTIVE_NODES: u64 = 1_000;
/// A proof of at most this many plies cannot be shortened by more search.
pub(super) const SHORT_PROOF: i32 = 3;
/// After any other proof, a shorter one is sought for as many nodes again, and this many more.
pub(super) const SHORTENING_NODES: u64 = 50_000;

/// An aspiration window grows no wider than this before it is given up, and is not tried around a lopsided value.
pub(super) const WIDEST_WINDOW: i32 = 1_000;
pub(super) const LOPSIDED: i32 = 2_000;

/// How many threats are tried, best first, with so many still to make.
pub(super) fn threat_quota(left: i32) -> usize {
    2 + 2 * left as usize
}
