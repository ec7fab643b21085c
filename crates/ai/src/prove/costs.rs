//! How hard a proof looks. These numbers only order the search, so none of them can hide a win.
//! They were fitted to the nodes that published Renju problems take.

use crate::Method;

pub(super) const UNBOUNDED: u32 = 1 << 30;
/// No stored cost is higher, so that sums cannot overflow.
pub(super) const MOST: u32 = 1 << 20;

/// Of a position in which the attacker has to block a four.
pub(super) const BLOCKING: u32 = 16;
/// Of a position whose twin is won.
pub(super) const TWIN_IS_WON: u32 = 10;
/// Of a four of the defender's, while it waits for the other replies.
pub(super) const WAITING_FOUR: u32 = 70;
/// Of a move that threatens nothing, where every move may be played.
pub(super) const QUIET: u32 = 100;

/// A four always leaves the attacker the turn, and would be played for that alone.
pub(super) const FOUR_TOLL: u32 = 75;
/// For any move but the one that wins in the twin.
pub(super) const UNLIKE_TWIN_TOLL: u32 = 260;
/// For a move that is far from all stones.
pub(super) const REMOTE_TOLL: u32 = 3200;

/// Of a position with the attacker to move, from its estimate.
pub(super) fn of_estimate(estimate: i32) -> u32 {
    const NEARLY_WON: i32 = 730;
    ((NEARLY_WON - estimate).saturating_mul(27) / 256).clamp(14, 600) as u32
}

/// Of a move from there that has not been looked at.
pub(super) fn of_new_move(estimate: i32) -> u32 {
    of_estimate(estimate) * 9 / 8 + 32
}

/// For a move whose priority lies so far below the best.
pub(super) fn toll(shortfall: i32) -> u32 {
    (20 + shortfall * 15 / 8).min(1600) as u32
}

/// For any move but the one that is advised. A win that the main search has found may need a move with no threat.
pub(super) fn unadvised_toll(method: Method) -> u32 {
    if method == Method::Any { MOST } else { 2500 }
}

/// Of all the replies. Their proofs overlap, so the others count for less than the hardest.
pub(super) fn of_replies(hardest: u32, sum: u32) -> u32 {
    hardest + (sum - hardest) / 16 * 5
}

/// A move is searched until it costs a little more than the next best, which saves going back and forth.
pub(super) fn with_slack(cost: u32) -> u32 {
    cost + cost / 64 * 10 + 10
}

/// Of a move whose threat has been looked for in vain so often.
pub(super) fn of_tries(tries: u8) -> u32 {
    700 * u32::from(tries)
}

/// How many fours the next look for it may play.
pub(super) fn fours_at_try(tries: u8) -> u64 {
    1 << (3 * tries.min(20))
}

/// How many fours the root may play in a slice of so many nodes. A win by fours alone mostly comes early.
pub(super) fn fours_in_slice(nodes: u64, spent: u64) -> u64 {
    const EARLY_NODES: u64 = 2_000_000;
    if spent < EARLY_NODES { nodes / 16 } else { nodes / 128 }
}
