//! How boldly the search prunes on each kind of board. Matches chose the numbers.

use super::params::PLY;
use crate::board::position::{Family, Position};

/// Depths are in `PLY` units, and margins in those of an estimate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Whether an estimate far from the window, or a late place in the list, ends a search.
    /// Under gravity the tree is narrow and zugzwang is the rule, so neither does.
    pub(super) is_selective: bool,
    /// How many fours in a row a leaf tries.
    pub(super) leaf_fours: i32,
    /// The aspiration window: how far each way from its last value the best move is first searched. Zero is no window.
    pub(super) aspiration_window: i32,
    /// Whether the table's bound, of any depth, replaces an estimate that it rules out. That holds at a leaf too.
    pub(super) trusts_bounds: bool,
    /// How much depth an entry may lack and still end a node. Depths come in fractions, and rarely match.
    pub(super) depth_tolerance: i32,
    /// Whether the value of a cutoff is drawn towards beta, the more so the shallower its search was.
    pub(super) tempers_cutoffs: bool,
    /// The most that the errors of earlier estimates change one.
    pub(super) correction: i32,

    pub(super) costs: Costs,
    /// How far past the horizon a threat is still answered.
    pub(super) threat_overrun: i32,
    /// Internal iterative reduction: the depth taken off a deep node that has no move in the table.
    pub(super) internal_reduction: i32,
    /// The depth taken off the later moves of a node each time that one improves on alpha.
    pub(super) improvement_cost: i32,

    pub(super) reverse_futility: Margin,
    /// What a threat adds to that margin.
    pub(super) threat_margin: i32,
    pub(super) razoring: Margin,
    pub(super) quota: Quota,
    pub(super) reductions: Reductions,
    /// How far below alpha a reduced move may score, and still be searched in full.
    pub(super) near_miss: i32,

    /// What the killer move, which last refuted a sibling, gains in the order.
    pub(super) killer_bonus: i32,
    /// The most that a move gains or loses by the history heuristic.
    pub(super) history_bonus: i32,
}

/// The depth that a move uses up. An answer to a threat leaves few choices and
/// is cheap, so that an attack by threes is followed to its end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Costs {
    pub(super) quiet_move: i32,
    pub(super) four: i32,
    pub(super) answer: i32,
    pub(super) answer_by_four: i32,
}

/// A margin that grows with the depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Margin {
    pub(super) base: i32,
    pub(super) per_ply: i32,
}

impl Margin {
    fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth / PLY
    }
}

/// Late move pruning: how many moves a node searches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quota {
    pub(super) base: i32,
    pub(super) eighths_per_ply: i32,
    /// The percentage taken off for each 100 that the estimate lies below alpha, within `QUOTA_DEFICITS`.
    pub(super) deficit: i32,
}

const QUOTA_DEFICITS: [i32; 2] = [-100, 200];
const LEAST_QUOTA: i32 = 2;

/// Late move reduction: what takes depth off a move until it proves better than expected.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reductions {
    pub(super) base: i32,
    /// For a late place in a deep node, in 512ths of the product of their logarithms.
    pub(super) lateness: i32,
    /// For each 256 of priority below the first move's, up to `MOST_UNLIKELINESS`.
    pub(super) unlikeliness: i32,
    /// For each 1024 that the estimate lies below alpha, up to `MOST_DEFICIT` either way.
    pub(super) deficit: i32,
    /// The whole is scaled by these eighths.
    pub(super) quiet_eighths: i32,
    pub(super) threatened_eighths: i32,
    /// A principal node takes this off again.
    pub(super) principal_relief: i32,
    /// And so does a move that makes a threat.
    pub(super) threat_relief: i32,
    /// The root knows only the lateness, and scales that by these eighths.
    pub(super) root_eighths: i32,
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
    pub(super) is_principal: bool,
    pub(super) is_threatened: bool,
    pub(super) makes_threat: bool,
}

impl Tuning {
    /// The network's priorities say how likely a move is, and leave nothing to learn from history.
    pub(crate) const FIVE: Tuning = Tuning {
        is_selective: true,
        leaf_fours: 10,
        aspiration_window: 42,
        trusts_bounds: true,
        depth_tolerance: 5,
        tempers_cutoffs: true,
        correction: 100,
        costs: Costs { quiet_move: PLY, four: 9, answer: 3, answer_by_four: 4 },
        threat_overrun: 2,
        internal_reduction: 16,
        improvement_cost: 4,
        reverse_futility: Margin { base: 63, per_ply: 50 },
        razoring: Margin { base: 338, per_ply: 130 },
        quota: Quota { base: 2, eighths_per_ply: 24, deficit: 21 },
        threat_margin: 500,
        reductions: Reductions {
            base: 2,
            lateness: 18,
            unlikeliness: 39,
            deficit: 31,
            quiet_eighths: 8,
            threatened_eighths: 12,
            principal_relief: 7,
            threat_relief: 6,
            root_eighths: 5,
        },
        near_miss: 20,
        killer_bonus: 19,
        history_bonus: 0,
    };

    const MNK: Tuning = Tuning {
        is_selective: true,
        leaf_fours: 8,
        aspiration_window: 0,
        trusts_bounds: false,
        depth_tolerance: 0,
        tempers_cutoffs: false,
        correction: 0,
        costs: Costs { quiet_move: PLY, four: 4, answer: 0, answer_by_four: 5 },
        threat_overrun: 0,
        internal_reduction: 0,
        improvement_cost: 0,
        reverse_futility: Margin { base: 43, per_ply: 32 },
        razoring: Margin { base: 343, per_ply: 107 },
        quota: Quota { base: 2, eighths_per_ply: 24, deficit: 0 },
        threat_margin: 234,
        reductions: Reductions {
            base: 0,
            lateness: 18,
            unlikeliness: 0,
            deficit: 0,
            quiet_eighths: 8,
            threatened_eighths: 8,
            principal_relief: 0,
            threat_relief: 0,
            root_eighths: 4,
        },
        near_miss: 0,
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

    /// The numbers for this board, given those for five in a row.
    #[inline(always)]
    pub(super) fn of<P: Position>(five: &Tuning) -> &Tuning {
        match P::FAMILY {
            Family::Five => five,
            Family::Gravity => &Tuning::GRAVITY,
            Family::Mnk => &Tuning::MNK,
        }
    }

    pub(super) fn root_reduction(&self, depth: i32, place: usize) -> i32 {
        self.lateness(depth, place) * self.reductions.root_eighths / 8
    }

    #[inline]
    pub(super) fn cost(&self, is_threatened: bool, makes_four: bool) -> i32 {
        match (is_threatened, makes_four) {
            (false, false) => self.costs.quiet_move,
            (false, true) => self.costs.four,
            (true, false) => self.costs.answer,
            (true, true) => self.costs.answer_by_four,
        }
    }

    /// How far above beta an estimate must be to stand without search.
    #[inline]
    pub(super) fn reverse_futility_margin(&self, depth: i32, is_threatened: bool) -> i32 {
        self.reverse_futility.at(depth) + if is_threatened { self.threat_margin } else { 0 }
    }

    /// How far below alpha an estimate must be for only fours to be tried.
    #[inline]
    pub(super) fn razoring_margin(&self, depth: i32) -> i32 {
        self.razoring.at(depth)
    }

    /// How many moves are searched once one of them does not lose.
    #[inline]
    pub(super) fn move_quota(&self, depth: i32, deficit: i32) -> usize {
        if !self.is_selective {
            return usize::MAX;
        }
        let usual = self.quota.base + self.quota.eighths_per_ply * depth / (8 * PLY);
        let [least, most] = QUOTA_DEFICITS;
        let percent = 100 - self.quota.deficit * deficit.clamp(least, most) / 100;
        (usual * percent / 100).max(LEAST_QUOTA) as usize
    }

    #[inline]
    pub(super) fn reduction(&self, prospect: Prospect) -> i32 {
        let weights = self.reductions;
        let sum = weights.base
            + self.lateness(prospect.depth, prospect.place)
            + weights.unlikeliness * prospect.unlikeliness.clamp(0, MOST_UNLIKELINESS) / 256
            + weights.deficit * prospect.deficit.clamp(-MOST_DEFICIT, MOST_DEFICIT) / 1024;
        let eighths =
            if prospect.is_threatened { weights.threatened_eighths } else { weights.quiet_eighths };
        let relief = i32::from(prospect.is_principal) * weights.principal_relief
            + i32::from(prospect.makes_threat) * weights.threat_relief;
        (sum * eighths / 8 - relief).max(0)
    }

    /// The part of a reduction that comes from the move's place in the list.
    #[inline]
    fn lateness(&self, depth: i32, place: usize) -> i32 {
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
