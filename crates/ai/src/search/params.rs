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

/// In an analysis, the prover gets one node in this many, and at least so many at a time.
pub(super) const PROVER_SHARE: u64 = 4;
pub(super) const LEAST_PROVER_NODES: u64 = 100;

/// The smallest allowance for a try at searching to the end of the game.
pub(super) const LEAST_EXHAUSTIVE_NODES: u64 = 1_000;
/// A proof of at most this many plies cannot be shortened by more search.
pub(super) const SHORT_PROOF: i32 = 3;
/// After any other proof, a shorter one is sought for as many nodes again, and this many more.
pub(super) const SHORTENING_NODES: u64 = 50_000;
/// The prover shortens a win as much with a quarter as many again, and this many more.
pub(super) const PROVER_SHORTENING_NODES: u64 = 15_000;

/// An aspiration window grows no wider than this before it is given up.
pub(super) const WIDEST_WINDOW: i32 = 1_000;
/// Beyond this value a few points mean nothing, so there is no aspiration window and no near miss.
pub(super) const LOPSIDED: i32 = 2_000;
