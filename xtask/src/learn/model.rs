//! The network in floating point: its loss on a sample, and the gradient of that.

use ai::lab::layout::*;

use super::lanes::Lanes;
use super::samples::{FAR, Sample, sigmoid};

/// How much the choice of a move counts, beside the value.
const POLICY_WEIGHT: f32 = 0.1;
const SUM_SHARE: f32 = 1.0 / (1 << (SUM_BITS - EMBEDDING_BITS)) as f32;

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
    /// Adds a value and move scores, all as logarithms of odds, and turns them into the gradient of the loss.
    pub fn add(&mut self, sample: &Sample, value: &mut f32, scores: &mut [f32]) {
        let (chances, target) = (sigmoid(*value), sample.target);
        let log = |chances: f32| chances.max(1e-6).ln();
        self.value -= f64::from(target * log(chances) + (1.0 - target) * log(1.0 - chances));
        self.samples += 1;
        *value = chances - target;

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

    /// The mean cross-entropy of the values, and of the moves.
    pub fn means(self) -> [f64; 2] {
        [self.value / f64::from(self.samples.max(1)), self.policy / f64::from(self.choices.max(1))]
    }
}

impl std::fmt::Display for Loss {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ([value, policy], first) =
            (self.means(), self.first_choices / f64::from(self.choices.max(1)));
        write!(formatter, "value {value:.4}, move {policy:.3} ({:.1}% first)", 100.0 * first)
    }
}

/// What one pass through the network keeps for the way back.
#[derive(Default)]
pub struct Pass {
    points: Vec<Lanes>,
    sum: Lanes,
    hidden: Lanes,
    query: Lanes,
    /// The outputs, and then their gradients.
    value: f32,
    scores: Vec<f32>,
    /// The same for each group, and one more for quiet points.
    group_scores: Vec<f32>,
}

impl Pass {
    pub fn forward(&mut self, rows: &[Lanes], sample: &Sample, loss: &mut Loss) {
        let head = &rows[head(sample.turn)..];
        self.points.clear();
        self.sum = Lanes::default();
        for group in &sample.groups {
            let mut point = rows[embedding(0, group.classes[0].into())];
            point.add(1.0, &rows[embedding(1, group.classes[1].into())]);
            self.points.push(point.rectified());
            self.sum.add(SUM_SHARE * f32::from(group.count), &point.rectified());
        }
        self.hidden = apply(&head[HIDDEN..], &self.sum).rectified();
        self.value = self.hidden.dot(&head[VALUE_OF_HIDDEN]) + self.sum.dot(&head[VALUE_OF_SUM]);

        self.query = apply(&head[QUERY..], &self.hidden);
        self.group_scores.clear();
        self.group_scores
            .extend(self.points.iter().map(|point| point.dot(&self.query)).chain([0.0]));
        self.scores.clear();
        self.scores.extend(sample.choices.iter().map(|choice| {
            let near = |age: usize| head[NEAR + age].values()[usize::from(choice.near[age])];
            self.group_scores[usize::from(choice.group)] + near(0) + near(1)
        }));
        loss.add(sample, &mut self.value, &mut self.scores);
    }

    /// Adds the gradient for the sample that last went forward.
    pub fn backward(&mut self, rows: &[Lanes], sample: &Sample, gradient: &mut [Lanes]) {
        let (embeddings, gradient) = gradient.split_at_mut(head(sample.turn));
        let head = &rows[head(sample.turn)..];
        self.group_scores.fill(0.0);
        for (choice, score) in sample.choices.iter().zip(&self.scores) {
            self.group_scores[usize::from(choice.group)] += score;
            for age in 0..2 {
                gradient[NEAR + age].values_mut()[usize::from(choice.near[age])] += score;
            }
        }
        for age in 0..2 {
            gradient[NEAR + age].values_mut()[usize::from(FAR)] = 0.0;
        }
        let mut by_query = Lanes::default();
        for (point, &score) in self.points.iter().zip(&self.group_scores) {
            by_query.add(score, point);
        }

        let mut by_hidden =
            unapply(&head[QUERY..], &self.hidden, &by_query, &mut gradient[QUERY..]);
        by_hidden.add(self.value, &head[VALUE_OF_HIDDEN]);
        gradient[VALUE_OF_HIDDEN].add(self.value, &self.hidden);
        let mut by_sum = unapply(
            &head[HIDDEN..],
            &self.sum,
            &by_hidden.gated(&self.hidden),
            &mut gradient[HIDDEN..],
        );
        by_sum.add(self.value, &head[VALUE_OF_SUM]);
        gradient[VALUE_OF_SUM].add(self.value, &self.sum);

        for ((group, point), &score) in
            sample.groups.iter().zip(&self.points).zip(&self.group_scores)
        {
            let mut by_point = self.query.map(|part| part * score);
            by_point.add(SUM_SHARE * f32::from(group.count), &by_sum);
            for colour in 0..2 {
                embeddings[embedding(colour, group.classes[colour].into())]
                    .add(1.0, &by_point.gated(point));
            }
        }
    }
}

fn apply(layer: &[Lanes], input: &Lanes) -> Lanes {
    let mut output = layer[WIDTH];
    input.values().iter().zip(layer).for_each(|(&input, row)| output.add(input, row));
    output
}

/// Adds the layer's own gradient, and returns that of its input.
fn unapply(layer: &[Lanes], input: &Lanes, by_output: &Lanes, gradient: &mut [Lanes]) -> Lanes {
    gradient[WIDTH].add(1.0, by_output);
    input.values().iter().zip(gradient).for_each(|(&input, row)| row.add(input, by_output));
    Lanes::of(std::array::from_fn(|lane| layer[lane].dot(by_output)))
}
