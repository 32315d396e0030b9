//! Joins polygons that share no edge, such as trunks and posts that overlap on screen.
//!
//! A wedge holds one partial cover at a time. So each cell also has sixteen vertical strips, with a
//! bit for each that some wedge has wholly covered, as in masked occlusion culling. The strips are
//! vertical because most thin things in a world stand upright.

use fearless_simd::{i16x16, mask16x16, prelude::*, u8x16, u8x32};

use super::buffer::{BLOCKS, Block};
use super::depth::UNCOVERED;
use super::wedges::{CELL_SPAN, HalfPlanes, INSIDE_CELL};

const STRIPS: i16 = 16;
/// [`strips_inside`] multiplies two fixed-point numbers, which have these scales.
const SHORTFALL_SCALE: i16 = 128;
const STRETCH_SCALE: i16 = 64;
/// A strip's width at the scale of that product.
const STRIP_WIDTH: i16 = SHORTFALL_SCALE * STRETCH_SCALE / STRIPS;

/// For each number of bits, a byte with that many of its lowest set.
const LOW_BITS: [u8; 16] = [0, 1, 3, 7, 15, 31, 63, 127, 255, 255, 255, 255, 255, 255, 255, 255];

/// Invariant: each strip whose bit is set lies in drawn polygons, whose depth codes there are at
/// least the cell's entry in `depths`.
#[derive(Clone, Debug, Default)]
pub(super) struct StripBuffer {
    /// A cell's strips count only while this is greater than the cell's own depth code.
    depths: Vec<Block>,
    covered: Vec<Block>,
}

impl StripBuffer {
    pub fn clear(&mut self) {
        self.depths.clear();
    }

    /// Starts to keep strips. Until then, none is covered.
    pub fn start(&mut self) {
        self.depths.resize(BLOCKS, Block([UNCOVERED; 16]));
        self.covered.resize(BLOCKS, Block::default());
    }

    #[inline(always)]
    pub fn is_started(&self) -> bool {
        !self.depths.is_empty()
    }

    /// Adds `strips` at `depth` to a block whose depth codes are `closed`. Returns the code of each
    /// cell that is now wholly covered, and [`UNCOVERED`] for the rest.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        closed: i16x16<S>,
        strips: i16x16<S>,
        depth: i16x16<S>,
    ) -> i16x16<S> {
        let held_depth = self.depths[block].load(simd);
        let is_live = held_depth.simd_gt(closed);
        let held = self.covered[block].load(simd) & is_live.to_vector();
        let farthest = is_live.select(held_depth.min(depth), depth);
        let depth = (strips & !held).simd_eq(0).select(held_depth, farthest);
        self.covered[block].store(held | strips);
        self.depths[block].store(depth);
        (held | strips).simd_eq(-1).select(depth, i16x16::splat(simd, UNCOVERED))
    }

    /// The cells of a block in which each strip is either covered nearer than `nearest`, or wholly in
    /// one of the `outside` half-planes.
    #[inline(always)]
    pub fn hides<S: Simd>(
        &self,
        simd: S,
        block: usize,
        nearest: i16x16<S>,
        outside: &[HalfPlanes<S>],
    ) -> mask16x16<S> {
        let mut strips = self.covered[block].load(simd);
        for &plane in outside {
            strips |= strips_inside(simd, plane);
        }
        self.are_nearer(simd, block, nearest) & strips.simd_eq(-1)
    }

    /// The cells of a block that have strips nearer than `nearest`.
    #[inline(always)]
    pub fn are_nearer<S: Simd>(&self, simd: S, block: usize, nearest: i16x16<S>) -> mask16x16<S> {
        self.depths[block].load(simd).simd_gt(nearest)
    }
}

/// The strips of each cell that lie wholly inside a half-plane. The lowest bit is the leftmost.
#[inline(always)]
pub(super) fn strips_inside<S: Simd>(simd: S, planes: HalfPlanes<S>) -> i16x16<S> {
    // The edge function is `offset + a x + b y`, where x and y run from -1/2 to 1/2 over the cell.
    // A quarter turn less the direction's size is twice `a`.
    let twice_a = -planes.direction.saturating_abs() + 2 * CELL_SPAN;
    let twice_b = -twice_a.abs() + 2 * CELL_SPAN;
    // A share `(INSIDE_CELL - offset) / |a|` of the width is not covered from top to bottom. While
    // the edge is nearer to upright than to level, `1 + 2 |b|` bounds `1 / |a|` in units of the span.
    // Both factors round up, in 128ths and in 64ths, so that their product fits 16 bits.
    let rounded_half = i16x16::splat(simd, INSIDE_CELL + (CELL_SPAN / SHORTFALL_SCALE - 1));
    let shortfall =
        rounded_half.saturating_sub(planes.offset) >> (CELL_SPAN / SHORTFALL_SCALE).ilog2();
    let shortfall = shortfall.max(0).min(SHORTFALL_SCALE);
    let stretch = (twice_b >> (CELL_SPAN / STRETCH_SCALE).ilog2()) + (STRETCH_SCALE + 1);
    let missed = ((shortfall * stretch + (STRIP_WIDTH - 1)) >> STRIP_WIDTH.ilog2()).min(STRIPS);
    let missed = twice_b.simd_gt(CELL_SPAN).select(i16x16::splat(simd, STRIPS), missed);
    let misses_left = twice_a.simd_gt(0);
    let count = misses_left.select(missed, -missed + STRIPS);
    // Each byte looks up its own bits: the low one for `count`, and the high one for `count - 8`.
    let counts = (count * 0x0101).bitcast::<u8x32<S>>();
    let counts = counts.saturating_sub(i16x16::splat(simd, 0x0800).bitcast::<u8x32<S>>()).min(15);
    let table = u8x32::block_splat(u8x16::from_slice(simd, &LOW_BITS));
    table.swizzle_dyn_within_blocks(counts).bitcast::<i16x16<S>>() ^ misses_left.to_vector()
}
