//! Scans one convex polygon into the buffer.
//!
//! ```text
//! for each row of blocks:
//!     find the blocks that the polygon touches, and those that it fills
//!     for each filled block: raise its depths
//!     for each other block, unless the polygon is behind all of its cells:
//!         evaluate the four edge functions at each cell
//!         raise the depths of the cells that are inside all four
//!         merge the cells that one or two edges cut into their wedges
//! ```

use std::ops::Range;

use fearless_simd::{f32x4, f32x16, i16x8, i16x16, i32x4, i32x16, mask16x16, prelude::*};
use fearless_simd_macros::simd;

use super::buffer::{
    BLOCK, Block, CellRect, GRID, LANE_X, LANE_Y, RectLanes, block_cells, block_index,
};
use super::depth::{DepthCodes, DepthPlane, OPEN};
use super::lanes::{COUNTING, load, splat, store, whole, width};
use super::rasterizer::Target;
use super::wedges::{APEX_STEPS, CELL_SPAN, HalfPlanes, NO_APEX, Pieces, direction};
use crate::bvh::LANES;
use crate::simd::Extremes;

/// A cell is wholly inside an edge whose function exceeds this at its centre.
const INSIDE_CELL: i16 = CELL_SPAN / 2;
/// The same for a block, with a few steps for rounding.
const INSIDE_BLOCK: f32 = INSIDE_CELL as f32 * BLOCK as f32 + 4.0;
/// An edge shorter than this many cells has no reliable direction, and is left out.
const SHORTEST_EDGE: f32 = 1e-4;
/// The edge function of an edge that is left out.
const ALWAYS_INSIDE: f32 = 1e6;
/// Polygons up to this many blocks wide are scanned by their rectangle, with no search for spans.
const NARROW: usize = 2;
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

#[simd]
pub(super) fn draw_polygon<S: Simd>(simd: S, target: &mut Target, polygon: &Polygon) {
    let (columns, rows) = (polygon.rect.blocks(0), polygon.rect.blocks(1));
    let scan = Scan::new(simd, target, polygon);
    let mut spans = [[0; LANES]; 4];
    for row in 0..rows.len() {
        let lane = row % width::<S>();
        let (mut first, [mut first_full, mut end_full, mut end]) = (0, [columns.len(); 3]);
        if columns.len() > NARROW {
            if lane == 0 {
                scan.find_spans(row, columns.len(), &mut spans);
            }
            (first, first_full) = (spans[0][lane] as usize, spans[1][lane] as usize);
            (end_full, end) = (spans[2][lane] as usize, spans[3][lane] as usize);
        }
        scan.fill(target, first_full..end_full, row);
        // One loop for both ends of the row keeps one copy of its large body.
        let mut column = if first == first_full { end_full } else { first };
        while column < end {
            scan.cut(target, column, row);
            column = if column + 1 == first_full { end_full } else { column + 1 };
        }
    }
}

/// A polygon, set up for its blocks. Columns and rows count from its first block.
struct Scan<S: Simd> {
    simd: S,
    first_block: [usize; 2],
    depths: DepthCodes<S>,
    /// Each edge's function at the middle of the first block, and its steps across and up by a block.
    bases: f32x4<S>,
    steps: [f32x4<S>; 2],
    /// For each edge, its function at each cell less that at the middle of the block.
    cell_offsets: [i16x16<S>; 4],
    /// The four edges' directions, as a table for [`look_up`].
    directions: i16x16<S>,
    /// By axis and edge, from the first block.
    apexes: [f32x4<S>; 2],
    edge_rects: [RectLanes<S>; 4],
    rect: RectLanes<S>,
    is_triangle: mask16x16<S>,
    /// Whether blocks that only one edge cuts are common enough to look for.
    is_large: bool,
}

impl<S: Simd> Scan<S> {
    #[inline(always)]
    fn new(simd: S, target: &Target, polygon: &Polygon) -> Self {
        let (columns, rows) = (polygon.rect.blocks(0), polygon.rect.blocks(1));
        let origin = [(columns.start * BLOCK) as i32 as f32, (rows.start * BLOCK) as i32 as f32];
        let from = [four(simd, &polygon.from[0]), four(simd, &polygon.from[1])];
        let to = [four(simd, &polygon.to[0]), four(simd, &polygon.to[1])];
        let (run, rise) = (to[0] - from[0], to[1] - from[1]);
        let length = run.abs() + rise.abs();
        // With |a| + |b| fixed, a function has the same range over a cell at any direction.
        let scale = f32x4::splat(simd, f32::from(CELL_SPAN)) / length.greater(SHORTEST_EDGE);
        let is_edge = length.simd_gt(SHORTEST_EDGE);
        let scale = is_edge.select(scale, f32x4::splat(simd, 0.0));
        let (a, b) = (-rise * scale, run * scale);
        let middle = BLOCK as f32 / 2.0;
        let bases = (a * (-from[0] + (origin[0] + middle)) + b * (-from[1] + (origin[1] + middle)))
            + (a.abs() * polygon.push[0] + b.abs() * polygon.push[1]);

        let directions: i32x4<S> = direction::<S, _>(a, b, f32::from(CELL_SPAN)).to_int();

        let x = f32x16::from_slice(simd, &LANE_X) + (0.5 - middle);
        let y = f32x16::from_slice(simd, &LANE_Y) + (0.5 - middle);
        let (first, last) = edge_cells(simd, from, to, polygon.push);
        let corners = i16x16::block_splat(first.narrow(last - first));
        let mut cell_offsets = [corners; 4];
        let mut edge_rects = [polygon.rect.splat(simd); 4];
        for edge in 0..4 {
            let (low, high) = (x * a[edge] + y * b[edge]).to_int::<i32x16<S>>().split();
            cell_offsets[edge] = low.saturating_narrow(high);
            edge_rects[edge] =
                RectLanes { first: broadcast(corners, edge), extent: broadcast(corners, 4 + edge) };
        }
        Self {
            simd,
            first_block: [columns.start, rows.start],
            depths: DepthCodes::new(simd, &target.projection.encoding, &polygon.depth),
            bases: is_edge.select(bases, f32x4::splat(simd, ALWAYS_INSIDE)),
            steps: [a * BLOCK as f32, b * BLOCK as f32],
            cell_offsets,
            directions: i16x16::block_splat(directions.narrow(directions)),
            apexes: [
                (four(simd, &polygon.apex_x) - origin[0]) * APEX_STEPS,
                (to[1] - origin[1]) * APEX_STEPS,
            ],
            edge_rects,
            rect: polygon.rect.splat(simd),
            is_triangle: mask16x16::splat(simd, polygon.is_triangle),
            is_large: columns.len() + rows.len() > 6,
        }
    }

    /// For a vector's worth of rows from `row` on: the columns at which the touched blocks begin, the
    /// filled ones begin and end, and the touched ones end.
    #[inline(always)]
    fn find_spans(&self, row: usize, columns: usize, spans: &mut [[u32; LANES]; 4]) {
        let simd = self.simd;
        let rows = load(simd, &COUNTING, 0) + row as i32 as f32;
        let (zero, limit) = (splat(simd, 0.0), splat(simd, columns as i32 as f32));
        let ([mut first, mut first_full], [mut end_full, mut end]) = ([zero; 2], [limit; 2]);
        let per_step = self.steps[0].abs().greater(1e-6).copysign(self.steps[0]).recip();
        for edge in 0..4 {
            let value = rows * self.steps[1][edge] + self.bases[edge];
            let per_step = splat(simd, per_step[edge]);
            let touched = ((-value - INSIDE_BLOCK) * per_step).ceil();
            let filled = ((-value + INSIDE_BLOCK) * per_step).ceil();
            let is_left = per_step.simd_gt(0.0);
            first = first.greater(is_left.select(touched, zero));
            first_full = first_full.greater(is_left.select(filled, zero));
            end_full = end_full.lesser(is_left.select(limit, filled));
            end = end.lesser(is_left.select(limit, touched));
        }
        let end = end.greater(zero);
        let any_full = first_full.simd_lt(end_full);
        let columns = [
            first.lesser(end),
            any_full.select(first_full, end),
            any_full.select(end_full, end),
            end,
        ];
        for (lanes, column) in spans.iter_mut().zip(columns) {
            store(whole::<S>(column), lanes, 0);
        }
    }

    #[inline(always)]
    fn fill(&self, target: &mut Target, columns: Range<usize>, row: usize) {
        let start = block_index(self.first_block[0], self.first_block[1] + row);
        let mut place = [columns.start as i32 as f32, row as i32 as f32];
        for block in &mut target.buffer.blocks[start + columns.start..start + columns.end] {
            block.store(block.load(self.simd).max(self.depths.at(place)));
            place[0] += 1.0;
        }
    }

    /// Draws a block that an edge may cut.
    #[inline(always)]
    fn cut(&self, target: &mut Target, column: usize, row: usize) {
        let (simd, place) = (self.simd, [column as i32 as f32, row as i32 as f32]);
        let (column, row) = (self.first_block[0] + column, self.first_block[1] + row);
        let (index, tolerance) = (block_index(column, row), target.projection.apex_tolerance);
        let block: &mut Block = &mut target.buffer.blocks[index];
        let (before, depth) = (block.load(simd), self.depths.at(place));
        let is_nearer = depth.simd_gt(before);
        if !is_nearer.any_true() {
            return;
        }
        let values = self.bases + self.steps[1] * place[1] + self.steps[0] * place[0];
        let rounded: i32x4<S> = values.to_int();
        let bases = i16x16::block_splat(rounded.saturating_narrow(rounded));
        let cutting = values.simd_lt(INSIDE_BLOCK).to_bitmask() as u32;
        let (least, closed);
        if self.is_large && cutting.is_power_of_two() {
            let edge = cutting.trailing_zeros() as usize % 4;
            least = broadcast(bases, edge).saturating_add(self.cell_offsets[edge]);
            let side = HalfPlanes { offset: least, direction: broadcast(self.directions, edge) };
            let cells = is_nearer & least.simd_gt(-INSIDE_CELL) & !least.simd_gt(INSIDE_CELL);
            let pieces =
                Pieces { sides: [side; 2], is_half: cells, apex: [least; 2], depth, cells };
            closed = target.buffer.wedges.merge::<S, true>(simd, index, before, &pieces, tolerance);
        } else {
            let mut offsets = self.cell_offsets;
            for (edge, offset) in offsets.iter_mut().enumerate() {
                *offset = offset.saturating_add(broadcast(bases, edge));
            }
            least = offsets[0].min(offsets[1]).min(offsets[2].min(offsets[3]));
            // With the rectangle, the edges make an exact separating-axis test.
            let cells = block_cells(simd, column, row);
            let touched = is_nearer & least.simd_gt(-INSIDE_CELL) & self.rect.contains(cells);
            let mut pieces = self.pieces(offsets, cells, place, depth);
            pieces.cells &= touched;
            closed =
                target.buffer.wedges.merge::<S, false>(simd, index, before, &pieces, tolerance);
        }
        let inside = least.simd_gt(INSIDE_CELL).select(depth, i16x16::splat(simd, OPEN));
        block.store(before.max(inside).max(closed));
    }

    /// What the polygon covers of the cells that it touches, where one or two edges cut them.
    #[inline(always)]
    fn pieces(
        &self,
        offsets: [i16x16<S>; 4],
        cells: i16x16<S>,
        place: [f32; 2],
        depth: i16x16<S>,
    ) -> Pieces<S> {
        let simd = self.simd;
        // An edge's line may cross a cell that the edge itself stops short of. No way from the
        // polygon to the outside leads over that edge within the cell, so it can be ignored.
        let mut cuts = [self.is_triangle; 4];
        for (edge, cut) in cuts.iter_mut().enumerate() {
            *cut = self.edge_rects[edge].contains(cells) & !offsets[edge].simd_gt(INSIDE_CELL);
        }
        cuts[2] &= !(self.is_triangle & cuts[0]);
        cuts[3] &= !(self.is_triangle & !cuts[0]);
        let count = -((cuts[0].to_vector() + cuts[1].to_vector())
            + (cuts[2].to_vector() + cuts[3].to_vector()));
        let (is_half, is_corner) = (count.simd_eq(1), (cuts[0] | cuts[2]) & (cuts[1] | cuts[3]));

        // The first and the last of the cutting edges, counter-clockwise.
        let orders = [[3, 2, 1, 0], [0, 1, 2, 3]];
        let mut sides = [HalfPlanes { offset: cells, direction: cells }; 2];
        let mut keys = [cells; 2];
        for (side, order) in orders.into_iter().enumerate() {
            let (mut offset, mut key) = (offsets[order[0]], table_key(simd, order[0]));
            for step in 1..4 {
                let edge = order[step];
                let chosen = if step == 3 { cuts[edge] & !cuts[order[0]] } else { cuts[edge] };
                offset = chosen.select(offsets[edge], offset);
                key = chosen.select(table_key(simd, edge), key);
            }
            sides[side] = HalfPlanes { offset, direction: look_up(self.directions, key) };
            keys[side] = key;
        }

        let block_steps = APEX_STEPS * BLOCK as f32;
        let x: i32x4<S> = (self.apexes[0] - place[0] * block_steps).to_int();
        let y: i32x4<S> = (self.apexes[1] - place[1] * block_steps).to_int();
        let apexes: i16x8<S> = x.saturating_narrow(y).max(-NO_APEX);
        let apexes = i16x16::block_splat(apexes);
        let apex_x = is_corner.select(look_up(apexes, keys[0]), i16x16::splat(simd, NO_APEX));
        let apex = [apex_x, look_up(apexes, keys[0] + 0x0808)];
        Pieces { sides, is_half, apex, depth, cells: is_half | count.simd_eq(2) }
    }
}

#[inline(always)]
fn four<S: Simd>(simd: S, values: &[f32; 4]) -> f32x4<S> {
    f32x4::from_slice(simd, values)
}

/// The first and last cell of each edge's rectangle, with the column and the row in a byte each.
#[inline(always)]
fn edge_cells<S: Simd>(
    simd: S,
    from: [f32x4<S>; 2],
    to: [f32x4<S>; 2],
    push: [f32; 2],
) -> (i32x4<S>, i32x4<S>) {
    let [mut first, mut last] = [i32x4::splat(simd, 0); 2];
    for axis in [1, 0] {
        // The push moves a corner along both of its edges.
        let margin = 2.0 * push[axis].abs();
        let (low, high) =
            (from[axis].lesser(to[axis]) - margin, from[axis].greater(to[axis]) + margin);
        first = (first << 8) | low.greater(0.0).lesser(GRID as f32 - 1.0).to_int::<i32x4<S>>();
        last = (last << 8) | high.greater(0.0).lesser(GRID as f32 - 1.0).to_int::<i32x4<S>>();
    }
    (first, last)
}

/// What [`look_up`] takes to find the entry at `index`.
#[inline(always)]
fn table_key<S: Simd>(simd: S, index: usize) -> i16x16<S> {
    i16x16::splat(simd, 0x0100 + 0x0202 * index as i16)
}

/// Each half of `table` holds the same eight entries.
#[inline(always)]
fn look_up<S: Simd>(table: i16x16<S>, keys: i16x16<S>) -> i16x16<S> {
    table.swizzle_dyn_within_blocks(keys.to_bytes())
}

#[inline(always)]
fn broadcast<S: Simd>(table: i16x16<S>, index: usize) -> i16x16<S> {
    look_up(table, table_key(table.token(), index))
}
