//! How many undecided objects lie behind each part of the screen.

use fearless_simd::{i16x16, prelude::*};
use fearless_simd_macros::simd;

use super::traversal::Visit;
use crate::raster::{GRID, Rects, bits};

/// The cells along each side of a tile.
const TILE: usize = 8;
const TILES: usize = GRID / TILE;
/// The table has a row and a column of zeros before the first tile.
const STRIDE: usize = TILES + 1;
const SLICES: usize = 16;

/// A summed-area table of objects, by the tile at their middle and by a slice of depth.
#[derive(Clone, Debug, Default)]
pub(super) struct DemandGrid {
    sums: Vec<[i16; SLICES]>,
    /// Each object's place in `sums`, and its depth code.
    objects: Vec<(u16, i16, i16)>,
    farthest: i32,
    slices_per_code: f32,
}

impl DemandGrid {
    #[simd]
    pub fn count<S: Simd>(&mut self, simd: S, visits: &[Visit]) {
        self.objects.clear();
        let (mut farthest, mut total) = (i16::MAX, 0_i64);
        for visit in visits {
            for lane in bits(visit.undecided) {
                let (rect, code) = (visit.rects.rect(lane), visit.rects.nearest_code(lane));
                let [x, y] = [0, 1].map(|axis| (rect.first(axis) + rect.last(axis)) / (2 * TILE));
                let doubt = visit.doubtful >> lane & 1 != 0;
                let weight = if visit.rects.small >> lane & 1 != 0 { 4.0 } else { crate::tune(20) } * if doubt { crate::tune(21) } else { 1.0 };
                self.objects.push((((y + 1) * STRIDE + x + 1) as u16, code, weight as i16));
                (farthest, total) = (farthest.min(code), total + i64::from(code));
            }
        }
        let mean = total / self.objects.len().max(1) as i64;
        self.farthest = i32::from(farthest);
        self.slices_per_code = SLICES as f32 / (crate::tune(22) * (mean - i64::from(farthest)).max(1) as f32);
        self.sums.clear();
        self.sums.resize(STRIDE * STRIDE, [0; SLICES]);
        let slices = i16x16::from_slice(simd, &std::array::from_fn::<_, SLICES, _>(|at| at as i16));
        for at in 0..self.objects.len() {
            let (place, code, weight) = self.objects[at];
            let before = slices.simd_gt(self.slice(code) as i16 - crate::tune(23) as i16).to_vector();
            let sum = &mut self.sums[usize::from(place)];
            (i16x16::from_slice(simd, sum) + (before & weight)).store_slice(sum);
        }
        for y in 1..STRIDE {
            let mut row = i16x16::splat(simd, 0);
            for at in y * STRIDE + 1..(y + 1) * STRIDE {
                row += i16x16::from_slice(simd, &self.sums[at]);
                (row + i16x16::from_slice(simd, &self.sums[at - STRIDE])).store_slice(&mut self.sums[at]);
            }
        }
    }

    #[inline(always)]
    fn slice(&self, code: i16) -> usize {
        (((i32::from(code) - self.farthest) as f32 * self.slices_per_code) as i32).clamp(0, SLICES as i32 - 1) as usize
    }

    /// The objects behind one cell of a box's rectangle.
    #[inline(always)]
    pub fn behind(&self, rects: &Rects, lane: usize, is_group: bool) -> f32 {
        let (rect, slice) = (rects.rect(lane), self.slice(rects.nearest_code(lane)));
        let [left, bottom] = [rect.first(0) / TILE, rect.first(1) / TILE];
        let [right, top] = [rect.last(0) / TILE + 1, rect.last(1) / TILE + 1];
        let sum = |x: usize, y: usize| self.sums[y * STRIDE + x][slice];
        let count = sum(right, top).wrapping_sub(sum(left, top)).wrapping_sub(sum(right, bottom)).wrapping_add(sum(left, bottom));
        let tiles = ((right - left) * (top - bottom)) as i32 as f32;
        let tiles = if is_group && crate::tune(19) > 0.0 { tiles.sqrt() } else { tiles };
        f32::from(count as u16) / (tiles * (4 * TILE * TILE) as f32)
    }
}
