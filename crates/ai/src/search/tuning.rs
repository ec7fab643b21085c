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
    /// Whether the board itself knows an open three, and lists the defences.
    pub(super) lists_defences: bool,
    /// How many fours in a row a leaf tries.
    pub(super) leaf_fours: i32,
    /// How far each way from its last value the best move is first searched.
    pub(super) root_window: Option<i32>,

    /// The depth that a move uses up, by whether it answers a threat and whether it makes a four.
    /// An answer leaves few choices and is cheap, so that an attack by threes is followed to its end.
    costs: [[i32; 2]; 2],
    /// How far past the horizon a threat is still answered.
    pub(super) threat_overrun: i32,
    /// The depth taken off a deep node that should have a best move in the table, and has none.
    pub(super) unhinted_cost: i32,
    /// The depth taken off the later moves of a node each time that one improves on alpha.
    pub(super) improvement_cost: i32,

    /// Each of these three is a base, and what is added for a ply of depth. The quota's is in eighths.
    standing_margin: [i32; 2],
    hopeless_margin: [i32; 2],
    quota: [i32; 2],
    /// What a threat adds to the standing margin.
    threat_margin: i32,
    reductions: Reductions,

    /// What the move that last refuted a sibling gains in the order.
    pub(super) killer_bonus: i32,
    /// The most that a move gains or loses by its history.
    pub(super) history_bonus: i32,
}

/// What takes depth off a move until it proves better than expected.
#[derive(Clone, Copy, Debug)]
struct Reductions {
    base: i32,
    /// For a late place in a deep node, in 512ths of the product of their logarithms.
    lateness: i32,
    /// For each 256 of priority below the first move's.
    unlikeliness: i32,
    /// For each 1024 that the estimate lies below alpha.
    deficit: i32,
    /// The whole is scaled by these eighths, without a threat and under one.
    eighths: [i32; 2],
}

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
        lists_defences: true,
        leaf_fours: 10,
        root_window: Some(35),
        costs: [[PLY, PLY], [3, 3]],
        threat_overrun: 2,
        unhinted_cost: 11,
        improvement_cost: 6,
        standing_margin: [72, 37],
        hopeless_margin: [300, 105],
        quota: [3, 19],
        threat_margin: 240,
        reductions: Reductions {
            base: 1,
            lateness: 15,
            unlikeliness: 28,
            deficit: 26,
            eighths: [8, 11],
        },
        killer_bonus: 20,
        history_bonus: 0,
    };

    const MNK: Tuning = Tuning {
        is_selective: true,
        lists_defences: false,
        leaf_fours: 8,
        root_window: None,
        costs: [[PLY, 4], [0, 5]],
        threat_overrun: 0,
        unhinted_cost: 0,
        improvement_cost: 0,
        standing_margin: [43, 32],
        hopeless_margin: [343, 107],
        quota: [2, 24],
        threat_margin: 234,
        reductions: Reductions {
            base: 0,
            lateness: 18,
            unlikeliness: 0,
            deficit: 0,
            eighths: [8, 8],
        },
        killer_bonus: 10,
        history_bonus: 12,
    };

    const GRAVITY: Tuning = Tuning {
        is_selective: false,
        lists_defences: true,
        reductions: Reductions { eighths: [4, 4], ..Tuning::MNK.reductions },
        ..Tuning::MNK
    };

    #[inline]
    pub(super) fn cost(self, is_threatened: bool, makes_four: bool) -> i32 {
        self.costs[usize::from(is_threatened)][usize::from(makes_four)]
    }

    /// How far above beta an estimate must be to stand without search.
    #[inline]
    pub(super) fn standing_margin(self, depth: i32, is_threatened: bool) -> i32 {
        at_depth(self.standing_margin, depth) + if is_threatened { self.threat_margin } else { 0 }
    }

    /// How far below alpha an estimate must be for only fours to be tried.
    #[inline]
    pub(super) fn hopeless_margin(self, depth: i32) -> i32 {
        at_depth(self.hopeless_margin, depth)
    }

    /// How many moves are searched once one of them does not lose.
    #[inline]
    pub(super) fn quota(self, depth: i32) -> usize {
        let [base, eighths] = self.quota;
        if self.is_selective { (base + eighths * depth / (8 * PLY)) as usize } else { usize::MAX }
    }

    #[inline]
    pub(super) fn reduction(self, prospect: Prospect) -> i32 {
        let Reductions { base, unlikeliness, deficit, eighths, .. } = self.reductions;
        let sum = base
            + self.lateness(prospect.depth, prospect.place)
            + unlikeliness * prospect.unlikeliness.clamp(0, 400) / 256
            + deficit * prospect.deficit.clamp(-300, 300) / 1024;
        sum.max(0) * eighths[usize::from(prospect.is_threatened)] / 8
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

fn at_depth([base, slope]: [i32; 2], depth: i32) -> i32 {
    base + slope * depth / PLY
}

fn log2_in_eighths(number: usize) -> i32 {
    let whole = number.ilog2();
    (8 * whole as usize + ((8 * number) >> whole) - 8) as i32
}
