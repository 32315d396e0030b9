//! Scans one convex polygon into the buffer.
//!
//! ```text
//! for each row of blocks:
//!     find the blocks that the polygon touches, and those that it fills
//!     for each filled block: raise its depths
//!     queue each other block, unless the polygon is behind all of its cells
//! draw the queued blocks that one edge cuts, and then those that several cut
//! ```
//!
//! The queue takes the place of two branches for each block, which the processor cannot predict.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::{f32x4, prelude::*};
use fearless_simd_macros::simd;

use super::buffer::{BLOCK, Block, GRID, block_index};
use super::depth::DepthCodes;
use super::edges::Edges;
use super::lanes::{COUNTING, load, splat, store, whole, width};
use super::polygon::{BlockSample, INSIDE_BLOCK, Polygon};
use super::rasterizer::Target;
use super::wedges::CELL_SPAN;
use crate::bvh::LANES;
use crate::simd::Extremes;

/// An edge shorter than this many cells has no reliable direction, and is left out.
const SHORTEST_EDGE: f32 = 1e-4;
/// The edge function of an edge that is left out.
const ALWAYS_INSIDE: f32 = 1e6;
/// Polygons up to this many blocks wide are scanned by their rectangle, with no search for spans.
const NARROW: usize = 4;
/// A polygon whose width and height add up to at most this many blocks has too few that only one
/// edge cuts to repay a loop of their own.
const SMALL: usize = 4;
/// Enough for every block of the grid.
const QUEUE_SLOTS: usize = (GRID / BLOCK).pow(2);

/// Scratch space for the columns and rows of the blocks that a polygon's edges cut.
#[derive(Clone, Debug)]
pub(super) struct BlockSlots(Box<[[u8; 2]; QUEUE_SLOTS]>);

impl Default for BlockSlots {
    fn default() -> Self {
        Self(Box::new([[0; 2]; QUEUE_SLOTS]))
    }
}

/// The blocks that one edge cuts fill the slots from the front, and the others from the back.
struct BlockQueue<'a> {
    slots: &'a mut [[u8; 2]; QUEUE_SLOTS],
    front: usize,
    back: usize,
}

#[simd]
pub(super) fn draw_polygon<S: Simd>(simd: S, target: &mut Target, polygon: &Polygon) {
    let (columns, rows) = (polygon.rect.blocks(0).len(), polygon.rect.blocks(1).len());
    let (scan, blocks) = (Scan::new(simd, target, polygon), &mut target.buffer.blocks[..]);
    let mut queue = BlockQueue { slots: &mut target.slots.0, front: 0, back: QUEUE_SLOTS };
    if columns <= NARROW {
        for row in 0..rows {
            for column in 0..columns {
                scan.enqueue(blocks, &mut queue, [column, row]);
            }
        }
    } else {
        let mut spans = Spans::default();
        for row in 0..rows {
            let lane = row % width::<S>();
            if lane == 0 {
                scan.find_spans(row, columns, &mut spans);
            }
            let (first, first_full) = (spans.first[lane] as usize, spans.first_full[lane] as usize);
            let (end_full, end) = (spans.end_full[lane] as usize, spans.end[lane] as usize);
            scan.fill(blocks, first_full..end_full, row);
            let mut column = select_unpredictable(first == first_full, end_full, first);
            while column < end {
                scan.enqueue(blocks, &mut queue, [column, row]);
                column = select_unpredictable(column + 1 == first_full, end_full, column + 1);
            }
        }
    }

    let (by_one, by_several) = (&queue.slots[..queue.front], &queue.slots[queue.back..]);
    if by_one.is_empty() && by_several.is_empty() {
        return;
    }
    let edges = Edges::new(simd, polygon, scan.gradients, target.projection.apex_tolerance);
    for &[column, row] in by_one {
        edges.draw_one_edge(target.buffer, &scan.block_at([column.into(), row.into()]));
    }
    for &[column, row] in by_several {
        edges.draw_all_edges(target.buffer, &scan.block_at([column.into(), row.into()]));
    }
}

/// By row: the columns at which the touched blocks begin and end, and the filled ones between them.
#[derive(Default)]
struct Spans {
    first: [u32; LANES],
    first_full: [u32; LANES],
    end_full: [u32; LANES],
    end: [u32; LANES],
}

/// A polygon, set up for its blocks. Columns and rows count from its first block.
struct Scan<S: Simd> {
    simd: S,
    first_block: [usize; 2],
    depths: DepthCodes<S>,
    /// Each edge's function at the middle of the first block.
    bases: f32x4<S>,
    /// Their steps across and up, by a cell and by a block.
    gradients: [f32x4<S>; 2],
    steps: [f32x4<S>; 2],
    /// A bit for each value of [`BlockSample::cutting_edges`] that is drawn as one edge.
    single_edges: u32,
}

impl<S: Simd> Scan<S> {
    #[inline(always)]
    fn new(simd: S, target: &Target, polygon: &Polygon) -> Self {
        let (columns, rows) = (polygon.rect.blocks(0), polygon.rect.blocks(1));
        let [from, to] = polygon.ends(simd);
        let (run, rise) = (to[0] - from[0], to[1] - from[1]);
        let length = run.abs() + rise.abs();
        // With |a| + |b| fixed, a function has the same range over a cell at any direction.
        let scale = f32x4::splat(simd, f32::from(CELL_SPAN)) / length.greater(SHORTEST_EDGE);
        let is_edge = length.simd_gt(SHORTEST_EDGE);
        let scale = is_edge.select(scale, f32x4::splat(simd, 0.0));
        let (a, b) = (-rise * scale, run * scale);
        let (origin, middle) = (polygon.origin(), BLOCK as f32 / 2.0);
        let bases = (a * (-from[0] + (origin[0] + middle)) + b * (-from[1] + (origin[1] + middle)))
            + (a.abs() * polygon.push[0] + b.abs() * polygon.push[1]);

        let at_most_one = 1 << 0b0000 | 1 << 0b0001 | 1 << 0b0010 | 1 << 0b0100 | 1 << 0b1000;
        let repeated_edge = u32::from(polygon.is_triangle) << 0b1100;
        let is_small = columns.len() + rows.len() <= SMALL;
        Self {
            simd,
            first_block: [columns.start, rows.start],
            depths: DepthCodes::new(simd, &target.projection.encoding, &polygon.depth),
            bases: is_edge.select(bases, f32x4::splat(simd, ALWAYS_INSIDE)),
            gradients: [a, b],
            steps: [a * BLOCK as f32, b * BLOCK as f32],
            single_edges: if is_small { 0 } else { at_most_one | repeated_edge },
        }
    }

    /// Fills `spans` for a vector's worth of rows, from `row` on.
    #[inline(always)]
    fn find_spans(&self, row: usize, columns: usize, spans: &mut Spans) {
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
        store(whole::<S>(first.lesser(end)), &mut spans.first, 0);
        store(whole::<S>(any_full.select(first_full, end)), &mut spans.first_full, 0);
        store(whole::<S>(any_full.select(end_full, end)), &mut spans.end_full, 0);
        store(whole::<S>(end), &mut spans.end, 0);
    }

    #[inline(always)]
    fn fill(&self, blocks: &mut [Block], columns: Range<usize>, row: usize) {
        let start = block_index(self.first_block[0], self.first_block[1] + row);
        let mut place = [columns.start as i32 as f32, row as i32 as f32];
        for block in &mut blocks[start + columns.start..start + columns.end] {
            block.store(block.load(self.simd).max(self.depths.at(place)));
            place[0] += 1.0;
        }
    }

    #[inline(always)]
    fn block_at(&self, [column, row]: [usize; 2]) -> BlockSample<S> {
        let place = [column as i32 as f32, row as i32 as f32];
        BlockSample {
            column: self.first_block[0] + column,
            row: self.first_block[1] + row,
            place,
            values: self.bases + self.steps[1] * place[1] + self.steps[0] * place[0],
            depth: self.depths.at(place),
        }
    }

    /// Queues a block if the polygon touches it, and is nearer than one of its cells.
    #[inline(always)]
    fn enqueue(&self, blocks: &[Block], queue: &mut BlockQueue, [column, row]: [usize; 2]) {
        let sample = self.block_at([column, row]);
        let before = blocks[block_index(sample.column, sample.row)].load(self.simd);
        let is_wanted = sample.depth.simd_gt(before).any_true()
            & !sample.values.simd_lt(-INSIDE_BLOCK).any_true();
        let is_single = self.single_edges >> sample.cutting_edges() & 1 != 0;
        debug_assert!(queue.front < queue.back, "no block is queued twice");
        let slot = select_unpredictable(is_single, queue.front, queue.back - 1);
        queue.slots[slot % QUEUE_SLOTS] = [column as u8, row as u8];
        queue.front += usize::from(is_wanted & is_single);
        queue.back -= usize::from(is_wanted & !is_single);
    }
}
