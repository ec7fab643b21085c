//! How boldly the search prunes on each kind of board. Matches chose the numbers.

use super::params::PLY;
use crate::board::position::{Family, Position};

pub(super) trait Tuned {
    const TUNING: Tuning;
}

impl<P: Position> Tuned for P {
    const TUNING: Tuning = match P::FAMILY {
        Family::Five => Tuning::FIVE,
        Family::Gravity => Tuning::GRAVITY,
        Family::Mnk => Tuning::MNK,
    };
}

/// Depths are in `PLY` units, and margins in those of an estimate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Whether an estimate far from the window, or a late place in the list, ends a search.
    /// Under gravity the tree is narrow and zugzwang is the rule, so neither does.
    pub(super) is_selective: bool,
    /// How many fours in a row a leaf tries.
    pub(super) leaf_fours: i32,
    /// The aspiration window: how far each way from its last value the best move is first searched.
    pub(super) aspiration_window: Option<i32>,

    costs: Costs,
    /// How far past the horizon a threat is still answered.
    pub(super) threat_overrun: i32,
    /// Internal iterative reduction: the depth taken off a deep node that has no move in the table.
    pub(super) internal_reduction: i32,
    /// The depth taken off the later moves of a node each time that one improves on alpha.
    pub(super) improvement_cost: i32,

    reverse_futility: Margin,
    /// What a threat adds to that margin.
    threat_margin: i32,
    razoring: Margin,
    quota: Quota,
    reductions: Reductions,

    /// What the killer move, which last refuted a sibling, gains in the order.
    pub(super) killer_bonus: i32,
    /// The most that a move gains or loses by the history heuristic.
    pub(super) history_bonus: i32,
}

/// The depth that a move uses up. An answer to a threat leaves few choices and
/// is cheap, so that an attack by threes is followed to its end.
#[derive(Clone, Copy, Debug)]
struct Costs {
    quiet_move: i32,
    four: i32,
    answer: i32,
    answer_by_four: i32,
}

/// A margin that grows with the depth.
#[derive(Clone, Copy, Debug)]
struct Margin {
    base: i32,
    per_ply: i32,
}

impl Margin {
    fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth / PLY
    }
}

/// Late move pruning: how many moves a node searches.
#[derive(Clone, Copy, Debug)]
struct Quota {
    base: i32,
    eighths_per_ply: i32,
}

/// Late move reduction: what takes depth off a move until it proves better than expected.
#[derive(Clone, Copy, Debug)]
struct Reductions {
    base: i32,
    /// For a late place in a deep node, in 512ths of the product of their logarithms.
    lateness: i32,
    /// For each 256 of priority below the first move's, up to `MOST_UNLIKELINESS`.
    unlikeliness: i32,
    /// For each 1024 that the estimate lies below alpha, up to `MOST_DEFICIT` either way.
    deficit: i32,
    /// The whole is scaled by these eighths.
    quiet_eighths: i32,
    threatened_eighths: i32,
}

const MOST_UNLIKELINESS: i32 = 400;
const MOST_DEFICIT: i32 = 300;

/// What is known of a move before its search.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub(super) depth: i32,
    pub(super) place: usize,
    /// How far its priority is below the highest.
    pub(super) unlikeliness: i32,
    /// How far the node's estimate is below alpha.
    pub(super) deficit: i32,
    pub(super) is_threatened: bool,
}

impl Tuning {
    /// The network's priorities say how likely a move is, and leave nothing to learn from history.
    const FIVE: Tuning = Tuning {
        is_selective: true,
        leaf_fours: 10,
        aspiration_window: Some(35),
        costs: Costs { quiet_move: PLY, four: PLY, answer: 3, answer_by_four: 3 },
        threat_overrun: 2,
        internal_reduction: 11,
        improvement_cost: 6,
        reverse_futility: Margin { base: 72, per_ply: 37 },
        razoring: Margin { base: 300, per_ply: 105 },
        quota: Quota { base: 3, eighths_per_ply: 19 },
        threat_margin: 240,
        reductions: Reductions {
            base: 1,
            lateness: 15,
            unlikeliness: 28,
            deficit: 26,
            quiet_eighths: 8,
            threatened_eighths: 11,
        },
        killer_bonus: 20,
        history_bonus: 0,
    };

    const MNK: Tuning = Tuning {
        is_selective: true,
        leaf_fours: 8,
        aspiration_window: None,
        costs: Costs { quiet_move: PLY, four: 4, answer: 0, answer_by_four: 5 },
        threat_overrun: 0,
        internal_reduction: 0,
        improvement_cost: 0,
        reverse_futility: Margin { base: 43, per_ply: 32 },
        razoring: Margin { base: 343, per_ply: 107 },
        quota: Quota { base: 2, eighths_per_ply: 24 },
        threat_margin: 234,
        reductions: Reductions {
            base: 0,
            lateness: 18,
            unlikeliness: 0,
            deficit: 0,
            quiet_eighths: 8,
            threatened_eighths: 8,
        },
        killer_bonus: 10,
        history_bonus: 12,
    };

    const GRAVITY: Tuning = Tuning {
        is_selective: false,
        reductions: Reductions {
            quiet_eighths: 4,
            threatened_eighths: 4,
            ..Tuning::MNK.reductions
        },
        ..Tuning::MNK
    };

    #[inline]
    pub(super) fn cost(self, is_threatened: bool, makes_four: bool) -> i32 {
        match (is_threatened, makes_four) {
            (false, false) => self.costs.quiet_move,
            (false, true) => self.costs.four,
            (true, false) => self.costs.answer,
            (true, true) => self.costs.answer_by_four,
        }
    }

    /// How far above beta an estimate must be to stand without search.
    #[inline]
    pub(super) fn reverse_futility_margin(self, depth: i32, is_threatened: bool) -> i32 {
        self.reverse_futility.at(depth) + if is_threatened { self.threat_margin } else { 0 }
    }

    /// How far below alpha an estimate must be for only fours to be tried.
    #[inline]
    pub(super) fn razoring_margin(self, depth: i32) -> i32 {
        self.razoring.at(depth)
    }

    /// How many moves are searched once one of them does not lose.
    #[inline]
    pub(super) fn move_quota(self, depth: i32) -> usize {
        if !self.is_selective {
            return usize::MAX;
        }
        (self.quota.base + self.quota.eighths_per_ply * depth / (8 * PLY)) as usize
    }

    #[inline]
    pub(super) fn reduction(self, prospect: Prospect) -> i32 {
        let weights = self.reductions;
        let sum = weights.base
            + self.lateness(prospect.depth, prospect.place)
            + weights.unlikeliness * prospect.unlikeliness.clamp(0, MOST_UNLIKELINESS) / 256
            + weights.deficit * prospect.deficit.clamp(-MOST_DEFICIT, MOST_DEFICIT) / 1024;
        let eighths =
            if prospect.is_threatened { weights.threatened_eighths } else { weights.quiet_eighths };
        sum.max(0) * eighths / 8
    }

    /// The part of a reduction that comes from the move's place in the list.
    #[inline]
    pub(super) fn lateness(self, depth: i32, place: usize) -> i32 {
        self.reductions.lateness
            * log2_in_eighths((depth / PLY) as usize + 1)
            * log2_in_eighths(place + 1)
            / 512
    }
}

fn log2_in_eighths(number: usize) -> i32 {
    let whole = number.ilog2();
    (8 * whole as usize + ((8 * number) >> whole) - 8) as i32
}
