//! The occlusion buffer.

use image::{Rgb, RgbImage};

use super::blend;

const NEAR_TO_FAR: [[u8; 3]; 4] = [[255, 246, 214], [126, 200, 178], [52, 122, 170], [58, 52, 120]];
const UNCOVERED: Rgb<u8> = Rgb([12, 12, 16]);
/// The scale spans this many doublings, which keeps near occluders apart in a deep view.
const OCTAVES: f64 = 5.0;

/// Shades an image of distances on a logarithmic scale, and resizes it from `size` to `panel`.
pub fn draw(distances: &[f32], size: [u32; 2], panel: [u32; 2]) -> RgbImage {
    let covered = || distances.iter().copied().filter(|distance| distance.is_finite());
    let nearest = covered().fold(f32::INFINITY, f32::min);
    let span = (covered().fold(nearest, f32::max) - nearest).max(f32::MIN_POSITIVE);
    RgbImage::from_fn(panel[0], panel[1], |x, y| {
        let [column, row] = [(x, 0), (y, 1)]
            .map(|(at, axis)| ((2 * at + 1) * size[axis] / (2 * panel[axis])) as usize);
        let distance = distances[row * size[0] as usize + column];
        if !distance.is_finite() {
            return UNCOVERED;
        }
        let (share, steps) = (f64::from((distance - nearest) / span), NEAR_TO_FAR.len() - 1);
        let along = (1.0 + share * (OCTAVES.exp2() - 1.0)).log2() / OCTAVES * steps as f64;
        let stop = (along as usize).min(steps - 1);
        blend(Rgb(NEAR_TO_FAR[stop]), Rgb(NEAR_TO_FAR[stop + 1]), along - stop as f64)
    })
}
