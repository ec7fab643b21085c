//! The numbers of a [`Tuning`] that matches may change, by name.

use std::ops::RangeInclusive;

use super::tuning::Tuning;

/// One of the search's numbers for five in a row.
#[derive(Clone, Copy, Debug)]
pub struct Dial {
    /// Its field in `search/tuning.rs`.
    pub name: &'static str,
    /// As the engine has it.
    pub value: i32,
    /// A change that is large enough to tell in a match.
    pub step: i32,
    least: i32,
}

impl Dial {
    /// The values with which a search works.
    pub fn range(&self) -> RangeInclusive<f64> {
        const MOST_STEPS: i32 = 20;
        self.least.into()..=(self.value + MOST_STEPS * self.step).into()
    }
}

impl Tuning {
    pub(crate) fn dials(&mut self) -> Vec<(Dial, &mut i32)> {
        // Each with its step, and its least value.
        let numbers = [
            ("aspiration_window", &mut self.aspiration_window, 14, 8),
            ("depth_tolerance", &mut self.depth_tolerance, 3, 0),
            ("correction", &mut self.correction, 32, 0),
            ("costs.four", &mut self.costs.four, 2, 1),
            ("costs.answer", &mut self.costs.answer, 2, 0),
            ("costs.answer_by_four", &mut self.costs.answer_by_four, 2, 1),
            ("threat_overrun", &mut self.threat_overrun, 3, 0),
            ("internal_reduction", &mut self.internal_reduction, 5, 0),
            ("improvement_cost", &mut self.improvement_cost, 3, 0),
            ("reverse_futility.base", &mut self.reverse_futility.base, 32, 0),
            ("reverse_futility.per_ply", &mut self.reverse_futility.per_ply, 12, 4),
            ("threat_margin", &mut self.threat_margin, 90, 0),
            ("razoring.base", &mut self.razoring.base, 100, 0),
            ("razoring.per_ply", &mut self.razoring.per_ply, 36, 4),
            ("quota.base", &mut self.quota.base, 2, 1),
            ("quota.eighths_per_ply", &mut self.quota.eighths_per_ply, 7, 2),
            ("quota.deficit", &mut self.quota.deficit, 10, 0),
            ("reductions.base", &mut self.reductions.base, 4, -16),
            ("reductions.lateness", &mut self.reductions.lateness, 6, 0),
            ("reductions.unlikeliness", &mut self.reductions.unlikeliness, 13, 0),
            ("reductions.deficit", &mut self.reductions.deficit, 14, 0),
            ("reductions.threatened_eighths", &mut self.reductions.threatened_eighths, 4, 0),
            ("reductions.principal_relief", &mut self.reductions.principal_relief, 4, 0),
            ("reductions.threat_relief", &mut self.reductions.threat_relief, 4, 0),
            ("near_miss", &mut self.near_miss, 10, 0),
            ("killer_bonus", &mut self.killer_bonus, 14, 0),
        ];
        let dials = numbers.map(|(name, number, step, least)| {
            (Dial { name, value: *number, step, least }, number)
        });
        dials.into()
    }
}
