//! Shapes on the grid, a native vector of them side by side.

use fearless_simd::prelude::*;

use super::buffer::{BLOCK, GRID};
use super::lanes::{Floats, Words, extremes, splat, whole};
use crate::simd::Extremes;

/// From a cell's centre to its side, and then the push, the tolerance and float32's rounding of a
/// plane across the guard band: each of those is under 1/256 of a cell.
pub(super) const HALF_CELL: f32 = 0.51;

/// The cells that rectangles touch, as the first and last on each axis.
#[derive(Clone, Copy)]
pub(super) struct CellSpans<S: Simd> {
    pub first: [Floats<S>; 2],
    pub last: [Floats<S>; 2],
    /// The other lanes are held to the grid's edge.
    pub on_screen: S::mask32s,
}

impl<S: Simd> CellSpans<S> {
    /// Those within `margin` of `ranges`.
    #[inline(always)]
    pub fn new(simd: S, ranges: [[Floats<S>; 2]; 2], margin: Floats<S>) -> Self {
        let (zero, on_screen) = (splat(simd, 0.0), S::mask32s::splat(simd, true));
        let mut spans = Self { first: [zero; 2], last: [zero; 2], on_screen };
        for (axis, [low, high]) in ranges.into_iter().enumerate() {
            let (low, high) = (low - margin, high + margin);
            spans.on_screen &= high.simd_ge(0.0) & low.simd_le(GRID as f32);
            spans.first[axis] = low.floor().greater(zero).lesser(GRID as f32 - 1.0);
            spans.last[axis] = high.floor().greater(zero).lesser(GRID as f32 - 1.0);
        }
        spans
    }

    /// As [`CellRect`](super::buffer::CellRect)s.
    #[inline(always)]
    pub fn packed(&self) -> Words<S> {
        let first = whole::<S>(self.first[0] + self.first[1] * GRID as f32);
        first | (whole::<S>(self.last[0] + self.last[1] * GRID as f32) << 16)
    }

    /// The column and row of each one's middle cell.
    #[inline(always)]
    pub fn middles(&self) -> [Words<S>; 2] {
        let [x, y] = [self.first[0] + self.last[0], self.first[1] + self.last[1]];
        [whole::<S>(x) >> 1, whole::<S>(y) >> 1]
    }

    /// Those that reach into at most two blocks each way.
    #[inline(always)]
    pub fn are_small(&self) -> S::mask32s {
        let per_cell = 1.0 / BLOCK as f32;
        let across = self.last[0] * per_cell - (self.first[0] * per_cell).floor();
        let up = self.last[1] * per_cell - (self.first[1] * per_cell).floor();
        across.greater(up).simd_lt(2.0)
    }
}

/// Corners on screen, by corner.
pub(super) struct Corners<S: Simd, const N: usize> {
    pub x: [Floats<S>; N],
    pub y: [Floats<S>; N],
    pub inv_depth: [Floats<S>; N],
}

impl<S: Simd, const N: usize> Corners<S, N> {
    #[inline(always)]
    pub fn ranges(&self) -> [[Floats<S>; 2]; 2] {
        [extremes::<S, N>(&self.x), extremes::<S, N>(&self.y)]
    }

    /// From one corner to another, in x, y and inverse depth.
    #[inline(always)]
    pub fn step(&self, from: usize, to: usize) -> [Floats<S>; 3] {
        let z = &self.inv_depth;
        [self.x[to] - self.x[from], self.y[to] - self.y[from], z[to] - z[from]]
    }

    /// The least and greatest inverse depth, within the cell around `center`, of the planes with this
    /// gradient through the corners, and so of any surface between them.
    #[inline(always)]
    pub fn bases(&self, gradient: [Floats<S>; 2], center: [Floats<S>; 2]) -> [Floats<S>; 2] {
        let mut bases = self.inv_depth;
        for (corner, base) in bases.iter_mut().enumerate() {
            *base -= gradient[0] * (self.x[corner] - center[0])
                + gradient[1] * (self.y[corner] - center[1]);
        }
        let [least, greatest] = extremes::<S, N>(&bases);
        let spread = (gradient[0].abs() + gradient[1].abs()) * HALF_CELL;
        [least - spread, greatest + spread]
    }
}

#[inline(always)]
pub(super) fn cross<S: Simd>(a: &[Floats<S>; 3], b: &[Floats<S>; 3]) -> Floats<S> {
    a[0] * b[1] - a[1] * b[0]
}

/// The gradient of inverse depth in the plane of two steps, whose cross product `area` is not zero.
#[inline(always)]
pub(super) fn gradient<S: Simd>([a, b]: [&[Floats<S>; 3]; 2], area: Floats<S>) -> [Floats<S>; 2] {
    let inverse = area.recip();
    [(a[2] * b[1] - b[2] * a[1]) * inverse, (b[2] * a[0] - a[2] * b[0]) * inverse]
}
