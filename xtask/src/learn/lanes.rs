//! One row of the network, in floating point.

use ai::lab::layout::WIDTH;
use wide::f32x16;

/// The lanes of one side.
pub type Half = f32x16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Lanes(pub [Half; 2]);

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
    pub fn map(self, change: impl Fn(Half) -> Half) -> Lanes {
        Lanes([change(self.0[0]), change(self.0[1])])
    }

    #[inline]
    pub fn add(&mut self, factor: f32, other: &Lanes) {
        self.0[0] += other.0[0] * factor;
        self.0[1] += other.0[1] * factor;
    }

    #[inline]
    pub fn plus(mut self, other: &Lanes) -> Lanes {
        self.add(1.0, other);
        self
    }

    #[inline]
    pub fn times(self, factor: f32) -> Lanes {
        self.map(|half| half * factor)
    }

    #[inline]
    pub fn dot(&self, other: &Lanes) -> f32 {
        (self.0[0] * other.0[0] + self.0[1] * other.0[1]).reduce_add()
    }

    #[inline]
    pub fn rectified(self) -> Lanes {
        self.map(rectified)
    }

    /// The gradient before a rectifier that had `output`, or that input.
    #[inline]
    pub fn gated(self, output: &Lanes) -> Lanes {
        Lanes([gated(self.0[0], output.0[0]), gated(self.0[1], output.0[1])])
    }
}

#[inline]
pub fn rectified(half: Half) -> Half {
    half.fast_max(Half::ZERO)
}

#[inline]
pub fn gated(gradient: Half, output: Half) -> Half {
    gradient & output.simd_gt(Half::ZERO)
}
