//! The numbers that are learned, which are the rows of the network's file.

use std::array::from_fn;

use ai::lab::layout::*;
use rand::{Rng, RngExt};

use super::lanes::{Half, Lanes};

const SCALE: f32 = (1 << WEIGHT_BITS) as f32;

pub struct Parameters(pub Vec<Lanes>);

/// What a row of a network is for, which decides how it starts and how it learns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pattern {
        bias: usize,
    },
    Crossing {
        bias: usize,
    },
    Class {
        bias: usize,
    },
    /// The weights on one input of a layer.
    Input {
        bias: usize,
    },
    /// The same for a peak, which is far smaller than a sum.
    Peak {
        bias: usize,
    },
    Bias,
    /// What the spans with so many stones share.
    SpanCount,
    Span,
    Thresholds,
    Output,
    Near,
}

/// By row.
pub fn roles() -> Vec<Role> {
    let mut roles = vec![Role::Span; ROWS];
    for table in 0..CLASS_TABLES {
        let bias = class_bias(table);
        let first = if table == 0 { 0 } else { class_bias(table - 1) + 1 };
        for (class, patterns) in classes().enumerate() {
            for part in class_parts(table, class, patterns) {
                roles[part] = match part {
                    _ if part == bias => Role::Bias,
                    _ if part < first + PATTERNS => Role::Pattern { bias },
                    _ if part < bias => Role::Crossing { bias },
                    _ => Role::Class { bias },
                };
            }
        }
    }
    for side in 0..2 {
        (0..SPAN_KINDS).for_each(|kind| roles[span_parts(side, kind)[0]] = Role::SpanCount);
    }
    roles[THRESHOLDS] = Role::Thresholds;
    for layer in [HIDDEN..DEEP, DEEP..QUERY, QUERY..VALUE_OF_HIDDEN] {
        let bias = layer.end - 1;
        roles[layer].fill(Role::Input { bias });
        roles[bias] = Role::Bias;
    }
    roles[DEEP - 1 - WIDTH..DEEP - 1].fill(Role::Peak { bias: DEEP - 1 });
    roles[VALUE_OF_HIDDEN..NEAR].fill(Role::Output);
    roles[NEAR..ADAPTED_ROWS].fill(Role::Near);
    roles
}

impl Parameters {
    /// All networks start alike.
    pub fn random(rng: &mut impl Rng) -> Parameters {
        let mut rows = vec![Lanes::default(); FILE_ROWS];
        for (number, (row, role)) in rows.iter_mut().zip(roles()).enumerate() {
            let spread = match role {
                Role::Pattern { .. } | Role::SpanCount => 0.08,
                Role::Crossing { .. } => 0.02,
                Role::Input { .. } if number < DEEP => 0.045,
                Role::Input { .. } => 0.2,
                Role::Output if number != DRAW => 0.05,
                _ => 0.0,
            };
            *row = Lanes::of(from_fn(|_| spread * rng.random_range(-1.0..1.0)));
            match role {
                Role::SpanCount => row.0[0] += Half::splat(0.5),
                Role::Thresholds => *row = Lanes::of([2.0; WIDTH]),
                _ => {}
            }
        }
        Parameters(rows)
    }

    /// `None` if it is not a network's file of this version.
    pub fn parse(file: &[u8]) -> Option<Parameters> {
        let (numbers, []) = file.strip_prefix(HEADER)?.as_chunks::<2>() else { return None };
        let row = |numbers: &[[u8; 2]; WIDTH]| {
            Lanes::of(numbers.map(|bytes| f32::from(i16::from_le_bytes(bytes)) / SCALE))
        };
        let is_whole = numbers.len() == FILE_ROWS * WIDTH;
        is_whole.then(|| Parameters(numbers.as_chunks().0.iter().map(row).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let values = self.0.iter().flat_map(Lanes::values);
        let numbers = values.flat_map(|value| ((value * SCALE).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(numbers).collect()
    }

    /// Puts the rows of one network first in `rows`.
    pub fn copy_network(&self, network: usize, rows: &mut [Lanes]) {
        rows[..ROWS].copy_from_slice(&self.0[..ROWS]);
        if let Some(first) = first_difference(network) {
            for (row, difference) in rows.iter_mut().zip(&self.0[first..][..ADAPTED_ROWS]) {
                row.add(1.0, difference);
            }
        }
    }
}
