//! How many undecided objects lie behind each part of the screen.
//!
//! The counts only guide the choice of occluders, so no error in them can hide a visible object.

use fearless_simd::{i16x16, prelude::*};
use fearless_simd_macros::simd;

use super::traversal::Visit;
use crate::Scene;
use crate::bvh::LANES;
use crate::cost::LARGE_OBJECT_WEIGHT;
use crate::raster::{GRID, Rects, bits};
use crate::scene::draw_weight;

/// The cells along each side of a tile.
const TILE: usize = 16;
/// The table has a row and a column of zeros before the first tile.
const STRIDE: usize = GRID / TILE + 1;
/// The slices of depth, from the farthest, which one vector holds.
const SLICES: [i16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// The slices between the farthest object and the mean one. The mean sets their size, since the
/// nearest object is often at the eye.
const SLICES_TO_MEAN: f32 = 6.4;

#[derive(Clone, Copy, Debug)]
struct Occludee {
    /// The place in the table of the tile at its middle.
    tile: u16,
    depth_code: i16,
    weight: i16,
}

#[derive(Clone, Debug, Default)]
pub(super) struct DemandGrid {
    /// A summed-area table over the tiles. Each lane counts the objects behind one slice.
    sums: Vec<[i16; 16]>,
    occludees: Vec<Occludee>,
    farthest_code: i16,
    slices_per_code: f32,
}

impl DemandGrid {
    /// Counts the undecided objects of `visits`, which hold no undecided nodes.
    #[simd]
    pub fn count<S: Simd>(&mut self, simd: S, scene: &Scene, visits: &[Visit]) {
        self.gather(scene, visits);
        self.sums.clear();
        self.sums.resize(STRIDE * STRIDE, [0; 16]);
        let slices = i16x16::from_slice(simd, &SLICES);
        for &Occludee { tile, depth_code, weight } in &self.occludees {
            let in_front = slices.simd_gt(self.slice(depth_code)).to_vector();
            let sum = &mut self.sums[usize::from(tile)];
            (i16x16::from_slice(simd, sum) + (in_front & weight)).store_slice(sum);
        }
        for y in 1..STRIDE {
            let mut row = i16x16::splat(simd, 0);
            for at in y * STRIDE + 1..(y + 1) * STRIDE {
                row += i16x16::from_slice(simd, &self.sums[at]);
                let below = i16x16::from_slice(simd, &self.sums[at - STRIDE]);
                (row + below).store_slice(&mut self.sums[at]);
            }
        }
    }

    /// Lists the objects, and fits the slices to their depths.
    #[inline(always)]
    fn gather(&mut self, scene: &Scene, visits: &[Visit]) {
        self.occludees.clear();
        let (mut farthest, mut total) = (i16::MAX, 0_i64);
        for Visit { rects, node, undecided, .. } in visits.iter().filter(|it| it.undecided != 0) {
            let flags = &scene.bvh().node(*node).flags;
            for lane in bits(*undecided) {
                let (rect, depth_code) = (rects.rect(lane), rects.nearest_code(lane));
                let tile_at = |axis: usize| (rect.first(axis) + rect.last(axis)) / (2 * TILE) + 1;
                let size = if rects.small >> lane & 1 != 0 { 1 } else { LARGE_OBJECT_WEIGHT };
                (farthest, total) = (farthest.min(depth_code), total + i64::from(depth_code));
                let weight = size + i16::from(draw_weight(flags[lane % LANES]));
                let tile = (tile_at(1) * STRIDE + tile_at(0)) as u16;
                self.occludees.push(Occludee { tile, depth_code, weight });
            }
        }
        let mean = total / self.occludees.len().max(1) as i64;
        self.farthest_code = farthest;
        self.slices_per_code = SLICES_TO_MEAN / (mean - i64::from(farthest)).max(1) as f32;
    }

    #[inline(always)]
    fn slice(&self, depth_code: i16) -> i16 {
        let nearer_by = i32::from(depth_code) - i32::from(self.farthest_code);
        ((nearer_by as f32 * self.slices_per_code) as i32).clamp(0, 15) as i16
    }

    /// The objects behind each cell of a box's rectangle, on average. A part of a group may have more
    /// behind it than the whole, so with `is_group` it is between the average and the most possible.
    #[inline(always)]
    pub fn behind(&self, rects: &Rects, lane: usize, is_group: bool) -> f32 {
        let (rect, slice) = (rects.rect(lane), self.slice(rects.nearest_code(lane)) as usize);
        let [left, bottom] = [rect.first(0) / TILE, rect.first(1) / TILE];
        let [right, top] = [rect.last(0) / TILE + 1, rect.last(1) / TILE + 1];
        let row = |y: usize| {
            self.sums[y * STRIDE + right][slice].wrapping_sub(self.sums[y * STRIDE + left][slice])
        };
        let tiles = ((right - left) * (top - bottom)) as i32 as f32;
        let tiles = if is_group { tiles.sqrt() } else { tiles };
        f32::from(row(top).wrapping_sub(row(bottom)) as u16) / (tiles * (TILE * TILE) as f32)
    }
}
