//! Traverses a BVH along a ray, with a slab test of sixteen AABBs at a time.
//!
//! The slab test is conservative: it runs in float32 with every rounding turned toward a hit, so
//! it only narrows down what the float64 triangle test has to see.

use fearless_simd::{Level, f32x16, prelude::*, u32x16};
use glam::DVec3;

use crate::bvh::{Bvh, LANES, Node};
use crate::simd::{Extremes, dispatch};

/// Several times the relative error of a few float32 steps.
const ROUNDING: f32 = 1.0 / (1 << 20) as f32;

/// Widens a box even when the ray starts at its origin, and is not lost in float32.
const LEAST_PADDING: f64 = 1e-30;

/// A box that the ray meets and the walk has yet to open.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    t_enter: f32,
    index: u32,
    is_node: bool,
}

/// Gives the items whose boxes a ray meets, roughly nearest first.
pub(super) struct Walk<'a> {
    level: Level,
    bvh: &'a Bvh,
    layers: u32,
    origin: DVec3,
    /// By how much to widen every box.
    padding: f64,
    /// Converts the caller's distances to the parameter t, which is scaled to fit float32.
    t_scale: f64,
    /// The change in t for a unit along each axis. It may be negative or infinite.
    inv_direction: [f32; 3],
    /// The stack below here belongs to an outer walk.
    stack_base: usize,
}

impl<'a> Walk<'a> {
    /// Starts along `origin + distance * step`, which may be off by `padding`.
    pub fn new(
        level: Level,
        bvh: &'a Bvh,
        [origin, step]: [DVec3; 2],
        padding: f64,
        layers: u32,
        stack: &mut Vec<Pending>,
    ) -> Self {
        let (stack_base, t_scale) = (stack.len(), step.abs().max_element());
        if bvh.item_count() > 0 {
            stack.push(Pending { t_enter: 0.0, index: Bvh::ROOT, is_node: true });
        }
        let inv_direction = (t_scale / step).as_vec3().to_array();
        Self {
            level,
            bvh,
            layers,
            origin,
            padding: padding + LEAST_PADDING,
            t_scale,
            inv_direction,
            stack_base,
        }
    }

    /// The next item that the ray may meet within the distance `max_distance`.
    pub fn next(&self, stack: &mut Vec<Pending>, max_distance: f64) -> Option<u32> {
        let limit = (max_distance * self.t_scale) as f32 * (1.0 + ROUNDING);
        dispatch!(self.level, simd => self.advance(simd, stack, limit))
    }

    #[inline(always)]
    fn advance<S: Simd>(&self, simd: S, stack: &mut Vec<Pending>, limit: f32) -> Option<u32> {
        while stack.len() > self.stack_base {
            let mut nearest = stack.pop()?;
            while nearest.t_enter <= limit {
                if !nearest.is_node {
                    return Some(nearest.index);
                }
                let node = self.bvh.node(nearest.index);
                let (mut met, times) = self.slab_test(simd, node, limit);
                let take = |met: &mut u32| {
                    let lane = met.trailing_zeros() as usize % LANES;
                    *met &= *met - 1;
                    let (index, is_node) = (node.index[lane], node.holds_node(lane));
                    Pending { t_enter: times[lane], index, is_node }
                };
                if met == 0 {
                    break;
                }
                nearest = take(&mut met);
                let first = stack.len();
                while met != 0 {
                    let mut other = take(&mut met);
                    if other.t_enter < nearest.t_enter {
                        std::mem::swap(&mut other, &mut nearest);
                    }
                    push_in_order(stack, first, other);
                }
            }
        }
        None
    }

    /// A bit for each of the node's boxes that the ray may enter by t = `limit`, and each entry's t.
    #[inline(always)]
    fn slab_test<S: Simd>(&self, simd: S, node: &Node, limit: f32) -> (u32, [f32; LANES]) {
        let origin = self.origin - node.origin;
        let error = origin.abs().max_element() * f64::from(ROUNDING / 4.0) + self.padding;
        let (high, low) = ((origin + error).as_vec3(), (origin - error).as_vec3());
        let (mut enter, mut leave) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, limit));
        for (axis, &inv_direction) in self.inv_direction.iter().enumerate() {
            // A NaN means that the ray lies in a widened face. It then misses the box itself, so
            // either answer is right, and instruction sets may differ.
            let to_min =
                (f32x16::from_slice(simd, &node.boxes.min[axis]) - high[axis]) * inv_direction;
            let to_max =
                (f32x16::from_slice(simd, &node.boxes.max[axis]) - low[axis]) * inv_direction;
            enter = enter.greater(to_min.lesser(to_max));
            leave = leave.lesser(to_min.greater(to_max));
        }
        let enter = enter * (1.0 - ROUNDING);
        let off_layers = (u32x16::from_slice(simd, &node.layers) & self.layers).simd_eq(0);
        ((enter.simd_le(leave) & !off_layers).to_bitmask() as u32, enter.into())
    }
}

/// Keeps the stack from `first` on sorted, with the nearest on top.
#[inline(always)]
fn push_in_order(stack: &mut Vec<Pending>, first: usize, pending: Pending) {
    let mut at = stack.len();
    stack.push(pending);
    while at > first && stack[at - 1].t_enter < pending.t_enter {
        stack[at] = stack[at - 1];
        at -= 1;
    }
    stack[at] = pending;
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::bvh::Entry;
    use crate::geometry::Span;
    use crate::{Bounds, SimdLevel};

    /// Whole numbers make rays run along faces and through corners, and keep the float64 check exact.
    #[test]
    fn every_level_finds_just_the_closed_boxes_that_a_ray_meets() -> crate::Result<()> {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        let mut whole = |low: i32, high| {
            DVec3::from([(); 3].map(|()| f64::from(random.random_range(low..=high))))
        };
        let mut met = 0;
        for shift in [0.0, 1e7] {
            let entry = |index: u32| {
                let min = whole(-8, 8) + shift;
                let (bounds, layers) =
                    (Bounds { min, max: min + whole(0, 2) }, 1_u32 << (index % 3));
                Entry { bounds, index, generation: 0, layers, area_per_cost: 0.0, flags: 0 }
            };
            let entries: Vec<_> = (0..600).map(entry).collect();
            let mut bvh = Bvh::default();
            bvh.insert_all(entries.clone());
            for _ in 0..300 {
                let (origin, step) = (whole(-9, 9) + shift, whole(-2, 2));
                let meets = |entry: &&Entry| {
                    let span = (0..3).fold(Span::new(0.0, 6.0), |span, k| {
                        span.clipped(origin[k] - entry.bounds.min[k], step[k])
                            .clipped(entry.bounds.max[k] - origin[k], -step[k])
                    });
                    entry.layers & 5 != 0 && !span.is_empty()
                };
                let expected: Vec<_> = entries.iter().filter(meets).map(|e| e.index).collect();
                for level in SimdLevel::available().filter(|_| step != DVec3::ZERO) {
                    let mut stack = Vec::new();
                    let walk = Walk::new(level.token()?, &bvh, [origin, step], 0.0, 5, &mut stack);
                    let mut found: Vec<_> =
                        std::iter::from_fn(|| walk.next(&mut stack, 6.0)).collect();
                    found.sort_unstable();
                    assert_eq!(found, expected, "{level}: from {origin} along {step}");
                    met += found.len();
                }
            }
        }
        assert!(met > 1000);
        let covered: Vec<_> = SimdLevel::available().map(|level| level.to_string()).collect();
        writeln!(std::io::stderr(), "instruction sets covered: {}", covered.join(", ")).unwrap();
        Ok(())
    }
}
