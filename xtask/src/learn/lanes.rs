//! One row of the network, in floating point.

use std::array::from_fn;

use ai::lab::layout::WIDTH;
use wide::f32x8;

const PARTS: usize = WIDTH / 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Lanes(pub [f32x8; PARTS]);

impl Lanes {
    pub fn of(values: [f32; WIDTH]) -> Lanes {
        Lanes(bytemuck::cast(values))
    }

    pub fn values(&self) -> &[f32; WIDTH] {
        bytemuck::cast_ref(&self.0)
    }

    pub fn values_mut(&mut self) -> &mut [f32; WIDTH] {
        bytemuck::cast_mut(&mut self.0)
    }

    #[inline]
    pub fn map(self, change: impl Fn(f32x8) -> f32x8) -> Lanes {
        Lanes(from_fn(|part| change(self.0[part])))
    }

    #[inline]
    pub fn add(&mut self, factor: f32, other: &Lanes) {
        for (sum, part) in self.0.iter_mut().zip(other.0) {
            *sum += part * factor;
        }
    }

    #[inline]
    pub fn dot(&self, other: &Lanes) -> f32 {
        (0..PARTS).fold(f32x8::ZERO, |sum, part| sum + self.0[part] * other.0[part]).reduce_add()
    }

    #[inline]
    pub fn rectified(self) -> Lanes {
        self.map(|part| part.fast_max(f32x8::ZERO))
    }

    /// The gradient before a rectifier that gave `output`.
    #[inline]
    pub fn gated(self, output: &Lanes) -> Lanes {
        Lanes(from_fn(|part| self.0[part] & output.0[part].simd_gt(f32x8::ZERO)))
    }

    /// With its halves exchanged, which is how the other colour sees it.
    #[inline]
    pub fn swapped(self) -> Lanes {
        Lanes(from_fn(|part| self.0[(part + PARTS / 2) % PARTS]))
    }
}
