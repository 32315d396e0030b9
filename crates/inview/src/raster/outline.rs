//! Draws a patch of a fine mesh by its outline, at a cost that ignores the triangles within.
//!
//! The edges inside a patch cancel, and leave its border. Where the projected border winds round a
//! point a positive number of times, some front face of the patch covers that point, whatever its
//! bumps. This needs no closed mesh and no rule about where the eye is.
//!
//! ```text
//! snap the border's vertices to a fixed-point grid
//! for each edge: mark the cells that it touches, and note where the winding number steps
//! for each block of the patch's rectangle:
//!     sum the steps to winding numbers
//!     close the unmarked cells whose number is positive
//!     add each marked cell to its border sum, and close it if the edges there have all cancelled
//! ```
//!
//! Two patches that share a border draw its edges in opposite directions. Each cell sums a signed 64-bit
//! hash of each edge that touches it. A sum of zero says that none is left, and so that the
//! patches together have one winding number throughout the cell.

use fearless_simd::{i16x16, prelude::*, u8x16, u8x32, u64x4};
use fearless_simd_macros::simd;
use glam::{DVec2, DVec3, DVec4, IVec2};

use super::buffer::{BLOCK, BLOCKS, Block, CellRect, GRID, block_index, cell_index};
use super::depth::{DepthCodes, DepthPlane, UNCOVERED};
use super::lanes::bits;
use super::screen::HALF_CELL;
use super::{DepthBuffer, Facing, OrientedBox, RasterState, SIDES};
use crate::mesh::{LOOP_START, Patch};

/// Vertices snap to 1/4096 of a cell, which is 1/128 pixel in the largest view.
const SUBCELL_BITS: u32 = 12;
const SUBCELLS: f64 = (1 << SUBCELL_BITS) as f64;
/// Keeps round coordinates off the snapping's steps, where the rounding of two objects' transforms
/// would part a vertex that they share.
const SNAP_OFFSET: f64 = 0.381_966;
/// Snapped coordinates stay within this, so that their differences fit 32 bits.
const MAX_SNAPPED: i32 = 1 << 29;

/// The bit of [`OutlineBuffer::steps`] that marks a cell as touched. The step is in the bits above.
const TOUCHED: i16 = 1;

/// The sum of the patches whose borders touch a cell.
#[derive(Clone, Copy, Debug, Default)]
struct BorderSum {
    checksum: u64,
    /// At the cell's bottom right corner.
    winding: i32,
    /// The least of the patches' depth codes.
    depth: i16,
    /// The sum is empty unless this is the current frame.
    frame: u16,
}

#[derive(Clone, Debug, Default)]
pub(super) struct OutlineBuffer {
    /// How the winding number changes from the cell on the left. All zero between patches.
    steps: Vec<Block>,
    sums: Vec<BorderSum>,
    frame: u16,
    vertices: Vec<IVec2>,
}

/// A patch in one view.
pub(super) struct ProjectedPatch<'a> {
    border: &'a [u32],
    /// The sign of the winding number of the faces that are drawn.
    sign: i16,
    /// The inverse depth of the plane behind the patch, as a function of `(x, y, 1)`.
    back_plane: DVec3,
    /// Inverse depths.
    nearest: f64,
    farthest: f64,
}

impl<'a> ProjectedPatch<'a> {
    /// Gives none if the side that the eye sees is not drawn, or float64 cannot place it.
    pub fn new(state: &RasterState<'a>, patch: &Patch) -> Option<Self> {
        debug_assert!(state.planes & !SIDES == 0, "a patch is never clipped");
        let RasterState { projection, placement, .. } = state;
        let bounds = OrientedBox::new(placement, &patch.bounds());
        let (depth, reach) = (projection.depth(bounds.middle), bounds.reach(projection.forward()));
        let slack = placement.stretch() * state.mesh.occluder().rounding;
        let [nearest, farthest] =
            [depth - reach, depth + reach + slack].map(|depth| projection.inv_depth(depth));
        if projection.perspective && depth <= reach || projection.excess_error(slack, nearest) > 0.0
        {
            return None;
        }

        let normal = placement.turn_normal(patch.normal.as_dvec3());
        let is_front = normal.dot(projection.sight(bounds.middle)) < 0.0;
        let is_counter_clockwise = is_front != projection.mirrors;
        let hidden_side =
            if is_counter_clockwise { Facing::Clockwise } else { Facing::CounterClockwise };
        if state.facing == hidden_side {
            return None;
        }
        let normal = if is_front { normal } else { -normal };
        let faces =
            patch.slab.map(|height| patch.center + patch.normal.as_dvec3() * f64::from(height));
        let [low, high] = faces.map(|point| normal.dot(placement.apply(point)));
        let plane = normal.extend(normal.length() * slack - low.min(high));
        Some(Self {
            border: state.mesh.occluder().border(patch),
            sign: if is_counter_clockwise { 1 } else { -1 },
            back_plane: projection.inv_depth_plane(plane).unwrap_or(DVec3::Z * farthest),
            nearest,
            farthest,
        })
    }

    fn depth_plane(&self, rect: CellRect) -> DepthPlane {
        let (plane, limit) = (self.back_plane, self.farthest as f32);
        let origin = DVec2::from([0, 1].map(|axis| (rect.blocks(axis).start * BLOCK) as f64));
        let base = plane.dot((origin + 0.5).extend(1.0))
            - plane.truncate().abs().element_sum() * f64::from(HALF_CELL);
        DepthPlane { gradient: plane.truncate().as_vec2().into(), base: base as f32, limit }
    }
}

impl OutlineBuffer {
    pub fn clear(&mut self) {
        self.frame = self.frame.checked_add(1).unwrap_or_else(|| {
            self.sums.fill(BorderSum::default());
            1
        });
    }

    /// Returns whether the patch was on screen.
    #[simd]
    pub fn draw<S: Simd>(
        &mut self,
        simd: S,
        buffer: &mut DepthBuffer,
        state: &RasterState,
        patch: &ProjectedPatch,
    ) -> bool {
        let Some(rect) = self.snap(state, patch.border) else { return false };

        // Scenes with no fine mesh never pay for these.
        self.steps.resize(BLOCKS, Block::default());
        self.sums.resize(BLOCKS * 16, BorderSum::default());
        let encoding = &state.projection.encoding;
        let nearest = encoding.occluder_code(patch.nearest as f32).saturating_add(1);
        let mut edges =
            EdgeScan { steps: &mut self.steps, sums: &mut self.sums, frame: self.frame, nearest };
        for (ends, index) in self.vertices.windows(2).zip(&patch.border[1..]) {
            if index & LOOP_START == 0 && ends[0] != ends[1] {
                edges.add(ends[0], ends[1], patch.sign);
            }
        }
        self.fill(simd, buffer, rect, &DepthCodes::new(simd, encoding, &patch.depth_plane(rect)));
        true
    }

    /// Projects a border into `vertices`, and returns its rectangle if that is on screen. Float64
    /// gives a vertex the same place in every patch and object that has it.
    #[inline(always)]
    fn snap(&mut self, state: &RasterState, border: &[u32]) -> Option<CellRect> {
        let (projection, positions) = (state.projection, state.mesh.positions());
        let [x, y, depth] = projection.rows.map(|row| state.placement.carry_exactly(row));
        let w = if projection.perspective { depth } else { DVec4::W } / SUBCELLS;
        let (mut low, mut high) = (IVec2::MAX, IVec2::MIN);
        self.vertices.resize(border.len(), IVec2::ZERO);
        for (vertex, &index) in self.vertices.iter_mut().zip(border) {
            let point = positions[(index & !LOOP_START) as usize].extend(1.0);
            *vertex =
                (DVec2::new(x.dot(point), y.dot(point)) / w.dot(point) + SNAP_OFFSET).as_ivec2();
            (low, high) = (low.min(*vertex), high.max(*vertex));
        }
        let in_range = low.min_element() > -MAX_SNAPPED && high.max_element() < MAX_SNAPPED;
        let first = (low >> SUBCELL_BITS).max(IVec2::ZERO);
        let last = (high >> SUBCELL_BITS).min(IVec2::splat(GRID as i32 - 1));
        (in_range && first.cmple(last).all())
            .then(|| CellRect::new(first.as_u8vec2().into(), last.as_u8vec2().into()))
    }

    /// Sums the steps from left to right, closes cells, and leaves the steps zero.
    #[inline(always)]
    fn fill<S: Simd>(
        &mut self,
        simd: S,
        buffer: &mut DepthBuffer,
        rect: CellRect,
        depths: &DepthCodes<S>,
    ) {
        let last_in_row = [6, 7, 6, 7, 6, 7, 6, 7, 14, 15, 14, 15, 14, 15, 14, 15];
        let last_in_row = u8x32::block_splat(u8x16::from_slice(simd, &last_in_row));
        let (zero, uncovered) = (i16x16::splat(simd, 0), i16x16::splat(simd, UNCOVERED));
        for (up, row) in rect.blocks(1).enumerate() {
            let mut carry = zero;
            for (across, column) in rect.blocks(0).enumerate() {
                let index = block_index(column, row);
                let steps = std::mem::take(&mut self.steps[index]).load(simd);
                let touched = (steps & TOUCHED).simd_eq(TOUCHED);
                // A row of a block is one 64-bit lane, so two shifts make its prefix sum.
                let mut windings = steps >> 1;
                windings += (windings.bitcast::<u64x4<S>>() << 16).bitcast::<i16x16<S>>();
                windings += (windings.bitcast::<u64x4<S>>() << 32).bitcast::<i16x16<S>>();
                windings += carry;
                carry = windings.swizzle_dyn_within_blocks(last_in_row);

                let block = &mut buffer.blocks[index];
                let depth = depths.at([across as i32 as f32, up as i32 as f32]);
                block.store(
                    block.load(simd).max((windings.simd_gt(0) & !touched).select(depth, uncovered)),
                );
                let (windings, depth) = (windings.to_array(), depth.to_array());
                let sums = &mut self.sums[index * 16..][..16];
                for lane in bits(touched.to_bitmask() as u32) {
                    let lane = lane % 16;
                    let closed = sums[lane].add_patch(windings[lane], depth[lane]);
                    block.0[lane] = block.0[lane].max(closed);
                }
            }
        }
    }
}

impl BorderSum {
    /// Completes a patch whose edges are already in the checksum. Returns the depth code at which the
    /// cell closes, or [`UNCOVERED`].
    #[inline(always)]
    fn add_patch(&mut self, winding: i16, depth: i16) -> i16 {
        self.winding = self.winding.saturating_add(i32::from(winding));
        self.depth = self.depth.min(depth);
        let is_whole = self.checksum == 0;
        self.frame = if is_whole { 0 } else { self.frame };
        if is_whole & (self.winding > 0) { self.depth } else { UNCOVERED }
    }
}

/// Enters one patch's edges into the cells.
struct EdgeScan<'a> {
    steps: &'a mut [Block],
    sums: &'a mut [BorderSum],
    frame: u16,
    /// No less than the patch's greatest depth code.
    nearest: i16,
}

impl EdgeScan<'_> {
    #[inline(always)]
    fn add(&mut self, from: IVec2, to: IVec2, sign: i16) {
        // Both directions of an edge must touch the same cells, so it is always scanned upward.
        let key = |at: IVec2| i64::from(at.y) << 32 | i64::from(at.x as u32);
        let rises = key(from) < key(to);
        let (low, high) = std::hint::select_unpredictable(rises, (from, to), (to, from));
        // A counter-clockwise border falls on its left, where the winding number steps up.
        let step = if rises { -sign } else { sign };
        let hash = mix(mix(key(low) as u64) ^ key(high) as u64).wrapping_mul(step as u64);

        let (first_row, last_row) = (low.y >> SUBCELL_BITS, high.y >> SUBCELL_BITS);
        let slope = f64::from(high.x - low.x) / f64::from((high.y - low.y).max(1));
        let column_at = |row: i32| {
            (low.x + (f64::from((row << SUBCELL_BITS) - low.y) * slope) as i32) >> SUBCELL_BITS
        };
        let mut entry = if first_row < 0 { column_at(0) } else { low.x >> SUBCELL_BITS };
        for row in first_row.max(0)..last_row.min(GRID as i32 - 1) + 1 {
            let exit = if row == last_row { high.x >> SUBCELL_BITS } else { column_at(row + 1) };
            if row != first_row && entry < GRID as i32 {
                *self.step(cell_index(entry.max(0) as usize, row as usize)) += step << 1;
            }
            for column in entry.min(exit).max(0)..entry.max(exit).min(GRID as i32 - 1) + 1 {
                self.touch(cell_index(column as usize, row as usize), hash);
            }
            entry = exit;
        }
    }

    #[inline(always)]
    fn step(&mut self, cell: usize) -> &mut i16 {
        &mut self.steps[cell / 16].0[cell % 16]
    }

    #[inline(always)]
    fn touch(&mut self, cell: usize, hash: u64) {
        *self.step(cell) |= TOUCHED;
        let sum = &mut self.sums[cell];
        // A sum that is wholly before this patch shares no edge with it, and would only block it.
        let is_current = (sum.frame == self.frame) & (sum.depth <= self.nearest);
        let empty = BorderSum { checksum: 0, winding: 0, depth: self.nearest, frame: self.frame };
        *sum = std::hint::select_unpredictable(is_current, *sum, empty);
        sum.checksum = sum.checksum.wrapping_add(hash);
    }
}

/// SplitMix64's finalizer (Steele, Lea and Flood): each input bit flips about half of the output's.
#[inline(always)]
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
