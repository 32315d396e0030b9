//! A convex polygon on the grid, ready to be scanned.

use fearless_simd::{f32x4, i16x16, prelude::*};

use super::buffer::{BLOCK, CellRect};
use super::depth::DepthPlane;
use super::wedges::INSIDE_CELL;

/// A block is wholly inside an edge whose function exceeds this at its middle. A few steps are added
/// for rounding.
pub(super) const INSIDE_BLOCK: f32 = INSIDE_CELL as f32 * BLOCK as f32 + 4.0;
/// The position of an apex that does not exist, in cells.
pub(super) const FAR_APEX: f32 = 1e4;

/// A convex polygon whose edges run counter-clockwise. Edges that are off screen may be left out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Polygon {
    /// By axis and edge. An unused edge has no length.
    pub from: [[f32; 4]; 2],
    pub to: [[f32; 4]; 2],
    /// The x of each edge's end if the next edge starts there, and else [`FAR_APEX`].
    pub apex_x: [f32; 4],
    /// A triangle repeats its third edge as its fourth, so that the first follows it.
    pub is_triangle: bool,
    /// How far its edges move out along each axis, in cells.
    pub push: [f32; 2],
    pub rect: CellRect,
    pub depth: DepthPlane,
}

impl Polygon {
    /// [`Self::from`] and [`Self::to`] as vectors.
    #[inline(always)]
    pub fn ends<S: Simd>(&self, simd: S) -> [[f32x4<S>; 2]; 2] {
        [
            [f32x4::from_slice(simd, &self.from[0]), f32x4::from_slice(simd, &self.from[1])],
            [f32x4::from_slice(simd, &self.to[0]), f32x4::from_slice(simd, &self.to[1])],
        ]
    }

    /// The corner of its first block, in cells.
    #[inline(always)]
    pub fn origin(&self) -> [f32; 2] {
        let (columns, rows) = (self.rect.blocks(0), self.rect.blocks(1));
        [(columns.start * BLOCK) as i32 as f32, (rows.start * BLOCK) as i32 as f32]
    }
}

/// A polygon in one block.
pub(super) struct BlockSample<S: Simd> {
    /// In the grid.
    pub column: usize,
    pub row: usize,
    /// The same from the polygon's first block.
    pub place: [f32; 2],
    /// Each edge's function at the middle of the block.
    pub values: f32x4<S>,
    pub depth: i16x16<S>,
}

impl<S: Simd> BlockSample<S> {
    /// A bit for each edge that the block is not wholly inside.
    #[inline(always)]
    pub fn cutting_edges(&self) -> u32 {
        self.values.simd_lt(INSIDE_BLOCK).to_bitmask() as u32
    }
}
