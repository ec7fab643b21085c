//! A layer in which every input bears on every output.

use std::array::from_fn;

use super::layout::{WEIGHT_BITS, WIDTH};
use crate::runtime::arch::{Row, Simd};

/// It takes `INPUTS` rows, and gives one.
pub(super) struct Layer<const INPUTS: usize> {
    /// For each two inputs, and each half of the outputs: their weights, interleaved.
    weights: [[[Row; 2]; WIDTH / 2]; INPUTS],
    bias: [[i32; WIDTH / 2]; 2],
    /// From the scale of the products to that of the outputs.
    shift: u32,
}

impl<const INPUTS: usize> Layer<INPUTS> {
    pub(super) fn new(rows: &[[i32; WIDTH]], input_bits: u32, output_bits: u32) -> Self {
        let interleaved = |first: usize, half: usize| {
            Row::saturating(from_fn(|lane| rows[first + lane % 2][(WIDTH * half + lane) / 2]))
        };
        Layer {
            weights: from_fn(|input| {
                from_fn(|pair| from_fn(|half| interleaved(WIDTH * input + 2 * pair, half)))
            }),
            bias: bytemuck::cast(rows[INPUTS * WIDTH].map(|bias| bias << input_bits)),
            shift: input_bits + WEIGHT_BITS - output_bits,
        }
    }

    #[inline(always)]
    pub(super) fn apply(&self, simd: impl Simd, inputs: &[Row; INPUTS]) -> Row {
        let [mut low, mut high] = self.bias;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            let pairs: &[i32; WIDTH / 2] = &bytemuck::cast(input.0);
            for (&pair, weights) in pairs.iter().zip(weights) {
                low = simd.add_pair_products(low, pair, weights[0]);
                high = simd.add_pair_products(high, pair, weights[1]);
            }
        }
        Row([
            simd.narrow(bytemuck::cast(low), self.shift),
            simd.narrow(bytemuck::cast(high), self.shift),
        ])
    }
}
