//! The numbers that shape the search. Depths are in `PLY` units.

/// The depth that an ordinary move uses up.
pub(super) const PLY: i32 = 8;
pub(super) const MAX_ROUNDS: i32 = 100;

/// How many fours in a row the search tries at its leaves.
pub(super) const LEAF_FOURS: i32 = 8;
/// How many it tries at the root, before anything else.
pub(super) const ROOT_FOURS: i32 = 40;
/// The most nodes that the root spends on fours.
pub(super) const ROOT_FOURS_NODES: u64 = 30_000;

/// The threat-space search gets one node in this many, and goes at most this deep.
pub(super) const THREAT_SHARE: u64 = 5;
pub(super) const MOST_THREATS: i32 = 30;

/// The smallest allowance for a try at searching to the end of the game.
pub(super) const LEAST_EXHAUSTIVE_NODES: u64 = 1_000;
/// After a proof, a shorter one is sought for as many nodes again, and this many more.
pub(super) const SHORTENING_NODES: u64 = 50_000;

/// What the move that last refuted a sibling gains in the order.
pub(super) const KILLER_BONUS: i32 = 10;
/// The most that a move gains or loses by its history.
pub(super) const HISTORY_BONUS: i32 = 12;

/// How boldly the search may prune on one kind of board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Whether an estimate far from the window, or a late place in the list, ends a search.
    /// Under gravity the tree is narrow and zugzwang is the rule, so neither does.
    pub(super) is_selective: bool,
    /// Whether the board itself knows an open three, and lists the defences.
    pub(super) lists_defences: bool,
    /// With at most this many empty points, the search also tries to reach the end of the game.
    pub(crate) exhaustive_from: usize,
}

impl Tuning {
    pub(crate) const FIVE: Tuning =
        Tuning { is_selective: true, lists_defences: true, exhaustive_from: 25 };
    pub(crate) const MNK: Tuning =
        Tuning { is_selective: true, lists_defences: false, exhaustive_from: 30 };
    pub(crate) const GRAVITY: Tuning =
        Tuning { is_selective: false, lists_defences: true, exhaustive_from: 30 };
}

/// The depth that a move uses up. Answering a threat leaves few choices and is
/// free, so that an attack by threes is followed to its end.
pub(super) fn cost(is_threatened: bool, makes_four: bool) -> i32 {
    match (is_threatened, makes_four) {
        (true, false) => 0,
        (true, true) => 5,
        (false, true) => 4,
        (false, false) => PLY,
    }
}

/// How far above beta an estimate must be to stand without search.
pub(super) fn standing_margin(depth: i32, is_threatened: bool) -> i32 {
    43 + 32 * depth / PLY + if is_threatened { 234 } else { 0 }
}

/// How far below alpha an estimate must be for only fours to be tried.
pub(super) fn hopeless_margin(depth: i32) -> i32 {
    343 + 107 * depth / PLY
}

/// How many moves are searched once one of them does not lose.
pub(super) fn move_quota(depth: i32) -> usize {
    (2 + 24 * depth / (8 * PLY)) as usize
}

/// How many threats are tried, best first, with so many still to make.
pub(super) fn threat_quota(left: i32) -> usize {
    2 + 2 * left as usize
}

/// The depth taken off the move in this place of the list, until it proves better than expected.
pub(super) fn reduction(depth: i32, place: usize) -> i32 {
    18 * log2_in_eighths((depth / PLY) as usize + 1) * log2_in_eighths(place + 1) / 512
}

fn log2_in_eighths(number: usize) -> i32 {
    let whole = number.ilog2();
    (8 * whole as usize + ((8 * number) >> whole) - 8) as i32
}
