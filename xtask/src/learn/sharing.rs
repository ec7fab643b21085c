//! The numbers that are learned. Each row of the two networks is a sum of them, so that
//! rare classes borrow from common ones, white from black, and Renju from the other rules.
//! When training goes on from earlier weights, that sum is a correction to them.

use std::collections::HashMap;

use ai::lab::layout::*;
use rand::{Rng, RngExt};
use wide::f32x8;

use super::lanes::Lanes;
use super::samples::FAR;

/// Adam's memories of the gradient and of its square, and the floor under the latter's root.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
const FLOOR: f32 = 0.02;
/// The pull towards zero on what all share, and on what corrects that for one class or for Renju.
const DECAY: f32 = 0.02;
const CORRECTION_DECAY: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Pattern(usize),
    Crossing(usize, usize),
    Class(usize),
    Head(usize),
}

/// A part that all share, or Renju's correction of it for one colour.
type Name = (Part, Option<usize>);

#[derive(Default)]
struct Parameter {
    value: Lanes,
    gradient: Lanes,
    mean: Lanes,
    mean_square: Lanes,
    decay: f32,
}

#[derive(Default)]
pub struct Parameters {
    parameters: Vec<Parameter>,
    /// For each row of both networks: the parameters that add up to it, and whether its halves are then swapped.
    recipes: Vec<(Vec<usize>, bool)>,
    /// The rows that the sums are added to. Weight decay pulls back towards them.
    base: Vec<Lanes>,
}

impl Parameters {
    /// Parameters whose rows are these, until they learn.
    pub fn correcting(base: Vec<Lanes>, rng: &mut impl Rng) -> Parameters {
        let mut all = Parameters { base, ..Parameters::random(rng) };
        for parameter in &mut all.parameters {
            parameter.value = Lanes::default();
        }
        all
    }

    pub fn random(rng: &mut impl Rng) -> Parameters {
        let mut all =
            Parameters { base: vec![Lanes::default(); 2 * ROWS], ..Parameters::default() };
        let mut known: HashMap<Name, usize> = HashMap::new();
        for is_renju in [false, true] {
            let embeddings = (0..2).flat_map(|colour| {
                classes().map(move |patterns| (colour, embedding_parts(patterns)))
            });
            let heads = (0..2)
                .flat_map(|turn| (0..HEAD_ROWS).map(move |row| (turn, head_parts(turn, row))));
            for (colour, (parts, is_by_colour)) in embeddings.chain(heads) {
                let shared = parts.iter().map(|&part| (part, None));
                let own = parts.iter().filter(|_| is_renju).map(|&part| (part, Some(colour)));
                let index = |name: Name| {
                    *known.entry(name).or_insert_with(|| {
                        all.parameters.push(Parameter::random(name, rng));
                        all.parameters.len() - 1
                    })
                };
                let terms = shared.chain(own).map(index).collect();
                all.recipes.push((terms, is_by_colour && colour == 1));
            }
        }
        all
    }

    /// The row with this number, of both networks end to end.
    pub fn row(&self, number: usize) -> Lanes {
        let row = self.sum(number);
        if is_quiet(number) { row.map(|part| -part.abs()) } else { row }
    }

    /// Passes the gradient of a row on to its parameters.
    pub fn blame(&mut self, number: usize, mut gradient: Lanes) {
        if is_quiet(number) {
            let sum = self.sum(number);
            gradient = Lanes(std::array::from_fn(|part| -gradient.0[part].flipsign(sum.0[part])));
        }
        let (terms, is_swapped) = &self.recipes[number];
        let gradient = if *is_swapped { gradient.swapped() } else { gradient };
        terms.iter().for_each(|&term| self.parameters[term].gradient.add(1.0, &gradient));
    }

    fn sum(&self, number: usize) -> Lanes {
        let (terms, is_swapped) = &self.recipes[number];
        let mut learned = Lanes::default();
        terms.iter().for_each(|&term| learned.add(1.0, &self.parameters[term].value));
        let mut sum = self.base[number];
        sum.add(1.0, &if *is_swapped { learned.swapped() } else { learned });
        sum
    }

    /// One step of Adam with weight decay.
    pub fn step(&mut self, rate: f32) {
        // This keeps unused rows clear of the slow numbers next to zero.
        let tiny = f32x8::splat(1e-20);
        for Parameter { value, gradient, mean, mean_square, decay } in &mut self.parameters {
            for (part, gradient) in std::mem::take(gradient).0.into_iter().enumerate() {
                let (mean, square) = (&mut mean.0[part], &mut mean_square.0[part]);
                *mean = *mean * MOMENTUM + gradient * (1.0 - MOMENTUM) + tiny;
                *square = *square * SQUARE_MOMENTUM
                    + gradient * gradient * (1.0 - SQUARE_MOMENTUM)
                    + tiny;
                value.0[part] =
                    value.0[part] * (1.0 - rate * *decay) - *mean * rate / (square.sqrt() + FLOOR);
            }
        }
    }
}

impl Parameter {
    fn random((part, colour): Name, rng: &mut impl Rng) -> Parameter {
        let (spread, decay) = match part {
            _ if colour.is_some() => (0.0, CORRECTION_DECAY),
            Part::Class(_) => (0.0, CORRECTION_DECAY),
            Part::Pattern(_) => (0.1, DECAY),
            Part::Crossing(..) => (0.02, DECAY),
            Part::Head(NEAR..) => (0.0, DECAY),
            Part::Head(QUERY..VALUE_OF_HIDDEN) => (0.1, DECAY),
            Part::Head(_) => (0.25, DECAY),
        };
        let value = Lanes::of(std::array::from_fn(|_| spread * rng.random_range(-1.0..1.0)));
        Parameter { value, decay, ..Parameter::default() }
    }
}

const _: () = assert!((NEAR_REACH + 1) * (NEAR_REACH + 2) / 2 <= FAR as usize);

fn is_quiet(number: usize) -> bool {
    number % ROWS < head(0) && number % ROWS % CLASSES < QUIET_CLASSES
}

/// The rising patterns of each class, in order.
fn classes() -> impl Iterator<Item = [usize; 4]> {
    (0..PATTERNS).flat_map(|d| {
        (0..=d).flat_map(move |c| (0..=c).flat_map(move |b| (0..=b).map(move |a| [a, b, c, d])))
    })
}

/// With the parts comes whether their lanes belong to the colours, half to each.
fn embedding_parts(patterns: [usize; 4]) -> (Vec<Part>, bool) {
    let crossings = (0..4)
        .flat_map(|high| (0..high).map(move |low| Part::Crossing(patterns[low], patterns[high])));
    (
        patterns
            .map(Part::Pattern)
            .into_iter()
            .chain(crossings)
            .chain([Part::Class(class(patterns))])
            .collect(),
        true,
    )
}

fn head_parts(turn: usize, row: usize) -> (Vec<Part>, bool) {
    let is_hidden_input = (HIDDEN..HIDDEN + WIDTH).contains(&row);
    let source =
        if is_hidden_input { HIDDEN + (row - HIDDEN + turn * WIDTH / 2) % WIDTH } else { row };
    (vec![Part::Head(source)], (QUERY..VALUE_OF_HIDDEN).contains(&row) || row == VALUE_OF_SUM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_come_in_the_engines_order() {
        assert!(classes().map(class).eq(0..CLASSES));
    }
}
