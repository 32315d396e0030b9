//! Inverse depth as a 16-bit code, which is larger for what is nearer.
//!
//! Inverse depth is scaled to a float from 1 up, and the code is a run of that float's bits. In
//! perspective the run has five bits of exponent, so each step is under 1/2048 of the depth. For an
//! orthographic camera the float stays below 2 and the run is all mantissa, so the steps are equal.
//! Occluders and boxes both round down, and a box shows unless the cell's code is greater.

use fearless_simd::{f32x16, i16x16, i32x16, prelude::*};

use super::buffer::{BLOCK, LANE_X, LANE_Y};
use super::lanes::Floats;

/// The code of a cell that hides nothing.
pub(super) const UNCOVERED: i16 = i16::MIN;

/// Covers the float32 rounding of scaling a plane and evaluating it, as a share of the result.
const ROUNDING: f32 = 1e-6;
const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct DepthEncoding {
    scale: f32,
    offset: f32,
    /// The low bits that are dropped.
    shift: u32,
    /// Makes the code of 1 the least.
    bias: i32,
}

/// A bound on the inverse depth of a shape in each cell: a plane, cut off at `limit`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DepthPlane {
    pub gradient: [f32; 2],
    /// For the first cell of the first block that the shape's rectangle touches.
    pub base: f32,
    /// The inverse depth of an occluder's farthest point.
    pub limit: f32,
}

impl DepthEncoding {
    /// `far` may be infinite.
    pub fn perspective(near: f64, far: f64) -> Self {
        // Scenes with a logarithmic depth buffer span more than 32 doublings from their near plane.
        // Few reach past a million units from the eye, whatever the far plane says.
        let is_vast = far.min(1e6) > near * 2_f64.powi(32);
        let exponent_bits = if is_vast { 6 } else { 5 };
        let scale = near.max(1e-15) * f64::from(1_u32 << 31) * 2.0;
        let scale = if is_vast { scale * 2_f64.powi(32) } else { scale };
        Self::new(scale.min(1e30), 0.0, exponent_bits)
    }

    pub fn orthographic(near: f64, far: f64) -> Self {
        let scale = (far - near).max(1e-20).recip();
        Self::new(scale, 1.0 + far * scale, 0)
    }

    fn new(scale: f64, offset: f64, exponent_bits: u32) -> Self {
        let shift = MANTISSA_BITS + exponent_bits - i16::BITS;
        let bias = (1_f32.to_bits() >> shift) as i32 - i32::from(UNCOVERED);
        Self { scale: scale as f32, offset: offset as f32, shift, bias }
    }

    /// The codes of boxes' nearest points, each in a 32-bit lane.
    #[inline(always)]
    pub fn box_codes<S: Simd>(&self, inv_depths: Floats<S>) -> S::i32s {
        let scaled = (inv_depths * self.scale + self.offset) * (1.0 + ROUNDING);
        let codes = (scaled.bitcast::<S::i32s>() >> self.shift) - self.bias;
        codes.max(i32::from(UNCOVERED)).min(i32::from(i16::MAX))
    }

    /// The same for the cells of a block.
    #[inline(always)]
    pub fn box_block<S: Simd>(&self, inv_depths: f32x16<S>) -> i16x16<S> {
        self.narrow((inv_depths * self.scale + self.offset) * (1.0 + ROUNDING))
    }

    #[inline(always)]
    pub fn occluder_code(&self, inv_depth: f32) -> i16 {
        let code = (self.scaled_down(inv_depth).to_bits() as i32 >> self.shift) - self.bias;
        code.clamp(i32::from(UNCOVERED), i32::from(i16::MAX)) as i16
    }

    /// The least inverse depth that has this code.
    pub fn decode(&self, code: i16) -> f32 {
        let scaled = f32::from_bits(((i32::from(code) + self.bias) as u32) << self.shift);
        (scaled - self.offset) / self.scale
    }

    #[inline(always)]
    fn scaled_down(&self, inv_depth: f32) -> f32 {
        let scaled = inv_depth * self.scale + self.offset;
        scaled - scaled.abs() * ROUNDING
    }

    #[inline(always)]
    fn narrow<S: Simd>(&self, scaled: f32x16<S>) -> i16x16<S> {
        let (low, high) = ((scaled.bitcast::<i32x16<S>>() >> self.shift) - self.bias).split();
        low.saturating_narrow(high)
    }
}

/// Evaluates an occluder's [`DepthPlane`] a block at a time.
pub(super) struct DepthCodes<S: Simd> {
    encoding: DepthEncoding,
    first_block: f32x16<S>,
    /// From one block to the next, across and up.
    steps: [f32; 2],
    limit: i16x16<S>,
}

impl<S: Simd> DepthCodes<S> {
    #[inline(always)]
    pub fn new(simd: S, encoding: &DepthEncoding, plane: &DepthPlane) -> Self {
        let [x, y] = [plane.gradient[0] * encoding.scale, plane.gradient[1] * encoding.scale];
        let rise = f32x16::from_slice(simd, &LANE_X) * x + f32x16::from_slice(simd, &LANE_Y) * y;
        Self {
            encoding: *encoding,
            first_block: rise + encoding.scaled_down(plane.base),
            steps: [x * BLOCK as f32, y * BLOCK as f32],
            limit: i16x16::splat(simd, encoding.occluder_code(plane.limit)),
        }
    }

    /// For the block that is this many from the first.
    #[inline(always)]
    pub fn at(&self, [across, up]: [f32; 2]) -> i16x16<S> {
        let scaled = self.first_block + (self.steps[0] * across + self.steps[1] * up);
        self.encoding.narrow(scaled).max(self.limit)
    }
}
