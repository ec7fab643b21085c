//! How far the network's outputs are from their targets.

use super::samples::{Sample, sigmoid};

/// How much the choice of a move and the chance of a draw count, beside the value.
const POLICY_WEIGHT: f32 = 0.12;
const DRAW_WEIGHT: f32 = 0.2;

/// Sums over samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    value: f64,
    samples: u32,
    policy: f64,
    choices: u32,
    first_choices: f64,
}

impl Loss {
    /// Adds a value, as a logarithm of odds, and returns the gradient of the loss.
    pub fn add_value(&mut self, sample: &Sample, value: f32) -> f32 {
        let chances = sigmoid(value);
        let target = sample.target;
        self.value -= f64::from(target * log(chances) + (1.0 - target) * log(1.0 - chances));
        self.samples += 1;
        chances - target
    }

    /// Adds the scores of the moves, as logarithms of odds, and turns them into the gradient of the loss.
    pub fn add_scores(&mut self, sample: &Sample, scores: &mut [f32]) {
        let Some(best) = sample.favourites.first() else { return scores.fill(0.0) };
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        if scores[usize::from(best.choice)] == top {
            self.first_choices += 1.0 / scores.iter().filter(|&&score| score == top).count() as f64;
        }
        scores.iter_mut().for_each(|score| *score = (*score - top).max(-30.0).exp());
        let total: f32 = scores.iter().sum();
        for favourite in &sample.favourites {
            let likelihood = scores[usize::from(favourite.choice)] / total;
            self.policy -= f64::from(favourite.share * log(likelihood));
        }
        self.choices += 1;
        scores.iter_mut().for_each(|score| *score *= POLICY_WEIGHT / total);
        for favourite in &sample.favourites {
            scores[usize::from(favourite.choice)] -= POLICY_WEIGHT * favourite.share;
        }
    }
}

/// The gradient of the squared error in the chance of a draw.
pub fn by_draw(sample: &Sample, draw: f32) -> f32 {
    DRAW_WEIGHT * (draw - f32::from(u8::from(sample.is_drawn)))
}

fn log(chances: f32) -> f32 {
    chances.max(1e-6).ln()
}

/// The mean cross-entropy of the values, and of the moves.
impl std::fmt::Display for Loss {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let value = self.value / f64::from(self.samples.max(1));
        let policy = self.policy / f64::from(self.choices.max(1));
        let first = self.first_choices / f64::from(self.choices.max(1));
        write!(formatter, "value {value:.4}, move {policy:.3} ({:.1}% first)", 100.0 * first)
    }
}
