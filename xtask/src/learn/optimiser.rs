//! Adam with weight decay, on centred inputs.
//!
//! A common input moves every point's lanes at once, and left alone would switch most of them off for good.
//! So each row learns only from how its input differs from the mean, and its bias makes up for the rest.

use ai::lab::layout::*;

use super::lanes::{Half, Lanes};
use super::parameters::{Parameters, Role, roles};
use super::tables::ALL_ROWS;

/// Adam's memories of the gradient and of its square, and the floor under the latter's root.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
const FLOOR: f32 = 0.02;
/// The pull towards zero on what many share, and on what corrects that for one class or one rule.
const DECAY: f32 = 0.005;
const CORRECTION_DECAY: f32 = 0.05;
/// A part that a point has n times on average learns 1 / sqrt(1 + n * this) as fast.
const COMMONNESS: f32 = 50.0;
/// How fast a rule's differences learn, beside what all rules share.
const DIFFERENCE_PACE: f32 = 0.5;

/// Sums over a batch, by row of one network.
pub struct Gradient {
    pub rows: Vec<Lanes>,
    /// What each row was multiplied by. A row for which that is zero was not used.
    pub inputs: Vec<f32>,
}

impl Gradient {
    pub fn new() -> Gradient {
        Gradient { rows: vec![Lanes::default(); ALL_ROWS], inputs: vec![0.0; ALL_ROWS] }
    }

    pub fn add(&mut self, row: usize, factor: f32, lanes: &Lanes) {
        self.rows[row].add(factor, lanes);
        self.inputs[row] += 1.0;
    }

    pub fn take(&mut self, row: usize) -> (Lanes, f32) {
        (std::mem::take(&mut self.rows[row]), std::mem::take(&mut self.inputs[row]))
    }
}

#[derive(Clone, Copy, Default)]
struct Moments {
    mean: Lanes,
    mean_square: Lanes,
}

impl Moments {
    /// The direction to go in, at a speed of about 1.
    fn follow(&mut self, gradient: &Lanes) -> Lanes {
        // This keeps a lane with no gradient clear of the slow numbers next to zero.
        let tiny = Half::splat(1e-20);
        Lanes([0, 1].map(|half| {
            let gradient = gradient.0[half];
            let mean = &mut self.mean.0[half];
            let square = &mut self.mean_square.0[half];
            *mean = *mean * MOMENTUM + gradient * (1.0 - MOMENTUM) + tiny;
            *square =
                *square * SQUARE_MOMENTUM + gradient * gradient * (1.0 - SQUARE_MOMENTUM) + tiny;
            -*mean / (square.sqrt() + FLOOR)
        }))
    }
}

pub struct Optimiser {
    roles: Vec<Role>,
    /// By row of the file.
    moments: Vec<Moments>,
}

impl Optimiser {
    pub fn new() -> Optimiser {
        Optimiser { roles: roles(), moments: vec![Moments::default(); FILE_ROWS] }
    }

    /// Moves the rows that one network's batch has used, and clears the gradient.
    pub fn step(
        &mut self,
        parameters: &mut Parameters,
        network: usize,
        gradient: &mut Gradient,
        rate: f32,
    ) {
        self.step_rows(&mut parameters.0[..ROWS], 0, gradient, rate);
        if let Some(first) = first_difference(network) {
            let rows = &mut parameters.0[first..][..ADAPTED_ROWS];
            self.step_rows(rows, first, gradient, DIFFERENCE_PACE * rate);
        }
        gradient.rows[..ROWS].fill(Lanes::default());
        gradient.inputs[..ROWS].fill(0.0);
    }

    /// `rows` start at `first` in the file.
    fn step_rows(&mut self, rows: &mut [Lanes], first: usize, gradient: &Gradient, rate: f32) {
        for number in (0..rows.len()).filter(|&number| gradient.inputs[number] > 0.0) {
            let role = self.roles[number];
            let bias = bias_of(role);
            let mean_input =
                bias.map_or(0.0, |bias| gradient.inputs[number] / gradient.inputs[bias]);
            let mut centred = gradient.rows[number];
            bias.inspect(|&bias| centred.add(-mean_input, &gradient.rows[bias]));

            let direction = self.moments[first + number].follow(&centred);
            let mut change = direction.times(rate * pace(role, mean_input));
            let decay = if first > 0 { CORRECTION_DECAY } else { decay(role) };
            change.add(-rate * decay, &rows[number]);
            rows[number].add(1.0, &change);
            bias.inspect(|&bias| rows[bias].add(-mean_input, &change));
        }
    }
}

fn bias_of(role: Role) -> Option<usize> {
    match role {
        Role::Pattern { bias }
        | Role::Crossing { bias }
        | Role::Class { bias }
        | Role::Input { bias }
        | Role::Peak { bias } => Some(bias),
        _ => None,
    }
}

fn pace(role: Role, mean_input: f32) -> f32 {
    match role {
        Role::Pattern { .. } | Role::Crossing { .. } | Role::Class { .. } => {
            1.0 / (1.0 + COMMONNESS * mean_input).sqrt()
        }
        Role::Bias | Role::SpanCount | Role::Span => 0.25,
        Role::Thresholds | Role::Peak { .. } => 4.0,
        Role::Input { .. } | Role::Output | Role::Near => 0.7,
    }
}

fn decay(role: Role) -> f32 {
    match role {
        Role::Class { .. } => CORRECTION_DECAY,
        Role::Bias | Role::SpanCount | Role::Thresholds => 0.0,
        _ => DECAY,
    }
}
