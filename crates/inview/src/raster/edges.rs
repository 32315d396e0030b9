//! Draws a polygon into a block that its edges cut.
//!
//! ```text
//! evaluate the edge functions at each cell
//! raise the depths of the cells that are inside all of them
//! merge the cells that one or two edges cut into their wedges
//! ```

use fearless_simd::{f32x4, f32x16, i16x8, i16x16, i32x4, mask16x16, prelude::*};

use super::DepthBuffer;
use super::buffer::{BLOCK, GRID, LANE_X, LANE_Y, RectLanes, block_cells, block_index};
use super::polygon::{BlockSample, Polygon};
use super::signs::Signs;
use super::wedges::{
    APEX_STEPS, CELL_SPAN, HalfPlanes, INSIDE_CELL, NO_APEX, Pieces, direction, to_offsets,
};
use crate::simd::Extremes;

/// A polygon's four edges, set up for its cells.
pub(super) struct Edges<S: Simd> {
    simd: S,
    /// For each edge, its function at each cell less that at the middle of the block.
    cell_offsets: [i16x16<S>; 4],
    /// The four edges' directions, as a table for [`look_up`].
    directions: i16x16<S>,
    /// By axis and edge, from the polygon's first block.
    apexes: [f32x4<S>; 2],
    apex_tolerance: i16,
    edge_rects: [RectLanes<S>; 4],
    rect: RectLanes<S>,
    is_triangle: mask16x16<S>,
}

impl<S: Simd> Edges<S> {
    /// `a` and `b` are the steps of the edge functions from cell to cell, across and up.
    #[inline(always)]
    pub fn new(simd: S, polygon: &Polygon, [a, b]: [f32x4<S>; 2], apex_tolerance: i16) -> Self {
        let ([from, to], origin) = (polygon.ends(simd), polygon.origin());
        let directions: i32x4<S> = direction::<S, _>(a, b, f32::from(CELL_SPAN)).to_int();
        let middle = BLOCK as f32 / 2.0;
        let x = f32x16::from_slice(simd, &LANE_X) + (0.5 - middle);
        let y = f32x16::from_slice(simd, &LANE_Y) + (0.5 - middle);
        let (first, last) = edge_cells(simd, from, to, polygon.push);
        let corners = i16x16::block_splat(first.narrow(last - first));
        let mut cell_offsets = [corners; 4];
        let mut edge_rects = [polygon.rect.splat(simd); 4];
        for edge in 0..4 {
            cell_offsets[edge] = to_offsets(x * a[edge] + y * b[edge]);
            edge_rects[edge] =
                RectLanes { first: broadcast(corners, edge), extent: broadcast(corners, 4 + edge) };
        }
        Self {
            simd,
            cell_offsets,
            directions: i16x16::block_splat(directions.narrow(directions)),
            apexes: [
                (f32x4::from_slice(simd, &polygon.apex_x) - origin[0]) * APEX_STEPS,
                (to[1] - origin[1]) * APEX_STEPS,
            ],
            apex_tolerance,
            edge_rects,
            rect: polygon.rect.splat(simd),
            is_triangle: mask16x16::splat(simd, polygon.is_triangle),
        }
    }

    /// Draws a block that is wholly inside all the edges but one.
    #[inline(always)]
    pub fn draw_one_edge(&self, buffer: &mut DepthBuffer, sample: &BlockSample<S>) {
        let (index, depth) = (block_index(sample.column, sample.row), sample.depth);
        let block = &mut buffer.blocks[index];
        let before = block.load(self.simd);
        let edge = sample.cutting_edges().trailing_zeros() as usize % 4;
        let offset =
            broadcast(table_of(sample.values), edge).saturating_add(self.cell_offsets[edge]);
        let side = HalfPlanes { offset, direction: broadcast(self.directions, edge) };
        let inside = Signs::greater(offset, INSIDE_CELL);
        let cells = Signs::greater(depth, before) & Signs::greater(offset, -INSIDE_CELL) & !inside;
        let pieces = Pieces { sides: [side; 2], is_half: cells, apex: [offset; 2], depth, cells };
        let closed =
            buffer.wedges.merge::<S, true>(self.simd, index, before, &pieces, self.apex_tolerance);
        block.store(before.max(inside.select(depth, closed)));
    }

    /// Draws a block that any number of the edges cut.
    #[inline(always)]
    pub fn draw_all_edges(&self, buffer: &mut DepthBuffer, sample: &BlockSample<S>) {
        let (index, depth) = (block_index(sample.column, sample.row), sample.depth);
        let block = &mut buffer.blocks[index];
        let (before, bases) = (block.load(self.simd), table_of(sample.values));
        let mut offsets = self.cell_offsets;
        for (edge, offset) in offsets.iter_mut().enumerate() {
            *offset = offset.saturating_add(broadcast(bases, edge));
        }
        let least = offsets[0].min(offsets[1]).min(offsets[2].min(offsets[3]));
        // With the rectangle, the edges make an exact separating-axis test.
        let cells = block_cells(self.simd, sample.column, sample.row);
        let touched = Signs::greater(least, -INSIDE_CELL) & self.rect.contains(cells).into();
        let mut pieces = self.pieces(offsets, cells, sample.place, depth);
        pieces.cells = pieces.cells & touched & Signs::greater(depth, before);
        let closed =
            buffer.wedges.merge::<S, false>(self.simd, index, before, &pieces, self.apex_tolerance);
        block.store(before.max(least.simd_gt(INSIDE_CELL).select(depth, closed)));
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
        Pieces {
            sides,
            is_half: is_half.into(),
            apex,
            depth,
            cells: (is_half | count.simd_eq(2)).into(),
        }
    }
}

/// Rounds four values into a table for [`look_up`].
#[inline(always)]
fn table_of<S: Simd>(values: f32x4<S>) -> i16x16<S> {
    let rounded: i32x4<S> = values.to_int();
    i16x16::block_splat(rounded.saturating_narrow(rounded))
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
