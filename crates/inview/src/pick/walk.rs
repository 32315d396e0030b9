//! Follows a ray through a tree, sixteen boxes at a time.
//!
//! The boxes are tested in float32, with every rounding turned toward a hit, so the walk only
//! narrows down what the float64 triangle test has to see.

use fearless_simd::{Level, f32x16, prelude::*, u32x16};
use glam::DVec3;

use crate::simd::{Extremes, dispatch};
use crate::tree::{LANES, Node, Tree};

/// Several times the relative error of a few float32 steps.
const SLACK: f32 = 1.0 / (1 << 20) as f32;

/// A box that the ray meets and the walk has yet to open.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    entry_time: f32,
    index: u32,
    is_node: bool,
}

/// Gives the items whose boxes a ray meets, roughly nearest first.
pub(super) struct Walk<'a> {
    level: Level,
    tree: &'a Tree,
    layers: u32,
    origin: DVec3,
    /// By how much to widen every box.
    padding: f64,
    /// The walk's time for a unit of the caller's distance, such that float32 can hold it.
    time_scale: f64,
    /// The time to cross a unit of each axis. May be negative or infinite.
    slowness: [f32; 3],
    /// The stack below here belongs to an outer walk.
    floor: usize,
}

impl<'a> Walk<'a> {
    /// Starts along `origin + distance * step`, which may be off by `padding`.
    pub fn new(
        level: Level,
        tree: &'a Tree,
        [origin, step]: [DVec3; 2],
        padding: f64,
        layers: u32,
        stack: &mut Vec<Pending>,
    ) -> Self {
        let (floor, time_scale) = (stack.len(), step.abs().max_element());
        if tree.population() > 0 {
            stack.push(Pending { entry_time: 0.0, index: Tree::ROOT, is_node: true });
        }
        let slowness = (time_scale / step).as_vec3().to_array();
        Self { level, tree, layers, origin, padding: padding + 1e-30, time_scale, slowness, floor }
    }

    /// The next item that the ray may meet within the distance `reach`.
    pub fn next(&self, stack: &mut Vec<Pending>, reach: f64) -> Option<u32> {
        let limit = (reach * self.time_scale) as f32 * (1.0 + SLACK);
        dispatch!(self.level, simd => self.advance(simd, stack, limit))
    }

    #[inline(always)]
    fn advance<S: Simd>(&self, simd: S, stack: &mut Vec<Pending>, limit: f32) -> Option<u32> {
        while stack.len() > self.floor {
            let mut nearest = stack.pop()?;
            while nearest.entry_time <= limit {
                if !nearest.is_node {
                    return Some(nearest.index);
                }
                let node = self.tree.node(nearest.index);
                let (mut met, times) = self.meet(simd, node, limit);
                let take = |met: &mut u32| {
                    let lane = met.trailing_zeros() as usize % LANES;
                    *met &= *met - 1;
                    let (index, is_node) = (node.index[lane], node.holds_node(lane));
                    Pending { entry_time: times[lane], index, is_node }
                };
                if met == 0 {
                    break;
                }
                nearest = take(&mut met);
                let first = stack.len();
                while met != 0 {
                    let mut other = take(&mut met);
                    if other.entry_time < nearest.entry_time {
                        std::mem::swap(&mut other, &mut nearest);
                    }
                    push_in_order(stack, first, other);
                }
            }
        }
        None
    }

    /// A bit for each of the node's boxes that the ray may meet by `limit`, and when at the earliest.
    #[inline(always)]
    fn meet<S: Simd>(&self, simd: S, node: &Node, limit: f32) -> (u32, [f32; LANES]) {
        let origin = self.origin - node.origin;
        let error = origin.abs().max_element() * f64::from(SLACK / 4.0) + self.padding;
        let (high, low) = ((origin + error).as_vec3(), (origin - error).as_vec3());
        let (mut enter, mut leave) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, limit));
        for (axis, &slowness) in self.slowness.iter().enumerate() {
            // NaN comes only of a ray along a widened face. That misses the box itself, so
            // whatever an instruction set makes of it is right.
            let to_min = (f32x16::from_slice(simd, &node.boxes.min[axis]) - high[axis]) * slowness;
            let to_max = (f32x16::from_slice(simd, &node.boxes.max[axis]) - low[axis]) * slowness;
            enter = enter.greater(to_min.lesser(to_max));
            leave = leave.lesser(to_min.greater(to_max));
        }
        let enter = enter * (1.0 - SLACK);
        let off_layers = (u32x16::from_slice(simd, &node.layers) & self.layers).simd_eq(0);
        ((enter.simd_le(leave) & !off_layers).to_bitmask() as u32, enter.into())
    }
}

/// Keeps the stack from `first` on sorted, with the nearest on top.
#[inline(always)]
fn push_in_order(stack: &mut Vec<Pending>, first: usize, pending: Pending) {
    let mut at = stack.len();
    stack.push(pending);
    while at > first && stack[at - 1].entry_time < pending.entry_time {
        stack[at] = stack[at - 1];
        at -= 1;
    }
    stack[at] = pending;
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::geometry::Span;
    use crate::tree::Entry;
    use crate::{Bounds, SimdLevel};

    /// Whole numbers make rays run along faces and through corners, and keep the twin exact.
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
            let mut tree = Tree::default();
            tree.insert_all(entries.clone());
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
                    let walk = Walk::new(level.token()?, &tree, [origin, step], 0.0, 5, &mut stack);
                    let mut found: Vec<_> =
                        std::iter::from_fn(|| walk.next(&mut stack, 6.0)).collect();
                    found.sort_unstable();
                    assert_eq!(found, expected, "{level}: from {origin} along {step}");
                    met += found.len();
                }
            }
        }
        assert!(met > 1000);
        Ok(())
    }
}
