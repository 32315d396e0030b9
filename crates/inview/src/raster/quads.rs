//! Sets up a cluster's quads side by side in float32, and hands the hard ones to float64.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::buffer::{BLOCK, CellRect};
use super::clip::draw_clipped;
use super::cluster::{PlaneTest, ProjectedCluster, ProjectedQuads};
use super::depth::DepthPlane;
use super::lanes::{Line, bits, extremes, lane_bits, splat, starts, store};
use super::polygon::Polygon;
use super::rasterizer::Target;
use super::scan::draw_polygon;
use super::screen::{CellSpans, Corners, cross, gradient};
use super::{RasterState, SIDES};
use crate::bvh::LANES;
use crate::mesh::{Cluster, HALVES};
use crate::simd::Extremes;

/// The corners of a quad that is drawn in one piece.
const WHOLE: [usize; 4] = [0, 1, 2, 3];

/// Sixteen polygons, field by field.
#[derive(Default)]
struct PolygonLanes {
    /// By axis and corner, counter-clockwise.
    corners: [[Line<f32>; 4]; 2],
    rects: Line<u32>,
    gradient: [Line<f32>; 2],
    base: Line<f32>,
    limit: Line<f32>,
}

/// What set-up found, as a bit for each lane.
#[derive(Clone, Copy, Default)]
struct Outcome {
    ready: u32,
    /// Folded quads that are not convex from here, and must be drawn as their two triangles.
    split: u32,
    /// Those that float32 cannot serve.
    hard: u32,
}

/// Returns how many polygons it took.
#[simd]
pub(super) fn draw_cluster<S: Simd>(
    simd: S,
    target: &mut Target,
    state: &RasterState,
    cluster: &Cluster,
) -> u32 {
    let projected = ProjectedCluster::new(state, cluster);
    let PlaneTest { outside, crossing } = projected.against_planes(simd, state.planes & !SIDES);
    let used = ((1 << cluster.len) - 1) & !outside;
    let (mut wanted, mut hard, mut drawn) = (used & !crossing, used & crossing, 0);
    let mut lanes = PolygonLanes::default();
    for (pass, corners) in [WHOLE, HALVES[0], HALVES[1]].into_iter().enumerate() {
        let is_whole = pass == 0;
        if wanted == 0 {
            break;
        }
        let mut outcome = Outcome::default();
        for at in starts::<S>(cluster.len as usize) {
            set_up(simd, state, &projected.quads(simd, corners, at), &mut lanes, &mut outcome, at);
        }
        let triangles = if is_whole { cluster.triangles } else { !0 };
        if is_whole {
            hard |= wanted & outcome.hard;
        }
        for lane in bits(wanted & !hard & outcome.ready) {
            let is_triangle = triangles >> lane & 1 != 0;
            draw_polygon(
                simd,
                target,
                &lanes.polygon(lane % LANES, is_triangle, state.projection.push),
            );
            drawn += 1;
        }
        if is_whole {
            wanted &= outcome.split & !hard;
        }
    }
    if hard != 0 {
        hard &= !projected.against_planes(simd, state.planes & SIDES).outside;
    }
    for lane in bits(hard) {
        let corners = state.mesh.occluder().quad(cluster, lane);
        drawn += draw_clipped(simd, target, state, corners);
    }
    drawn
}

/// Fills a native vector of `lanes`, from lane `at` on.
#[inline(always)]
fn set_up<S: Simd>(
    simd: S,
    state: &RasterState,
    quads: &ProjectedQuads<S>,
    lanes: &mut PolygonLanes,
    outcome: &mut Outcome,
    at: usize,
) {
    let ProjectedQuads { corners, ranges, too_near, too_wide } = quads;
    let [[left, right], [bottom, top]] = *ranges;
    let push = state.projection.push;
    let diagonals = [corners.step(0, 2), corners.step(1, 3)];
    let area = cross::<S>(&diagonals[0], &diagonals[1]);
    let turn = splat(simd, 1.0).copysign(area);
    // Twice the area of a sliver that the push of its neighbours covers.
    let sliver = (right - left) * push[1] + (top - bottom) * push[0];
    let halves = [
        cross::<S>(&corners.step(0, 1), &diagonals[0]) * turn,
        cross::<S>(&corners.step(1, 2), &diagonals[1]) * turn,
    ];
    let least_corner =
        halves[0].lesser(halves[1]).lesser(area.abs() - halves[0].greater(halves[1]));
    let is_convex = least_corner.simd_gt(sliver * -0.25);
    let spans = CellSpans::new(simd, *ranges, splat(simd, 0.0));
    let is_drawn = (area * state.facing.sign()).simd_ge(0.0);
    let ready = spans.on_screen & is_drawn & is_convex & area.abs().simd_gt(sliver);
    outcome.ready |= lane_bits::<S>(ready, at);
    outcome.split |= lane_bits::<S>(spans.on_screen & !is_convex, at);
    outcome.hard |=
        lane_bits::<S>(*too_near | *too_wide & spans.on_screen & (is_drawn | !is_convex), at);
    if !ready.any_true() {
        return;
    }

    // Swapping each corner with its neighbour reverses a quad, and keeps a triangle's repeat last.
    let is_reversed = area.simd_lt(0.0);
    let Corners { x, y, inv_depth } = corners;
    for (lines, values) in lanes.corners.iter_mut().zip([x, y]) {
        for (corner, line) in lines.iter_mut().enumerate() {
            store(is_reversed.select(values[corner ^ 1], values[corner]), &mut line.0, at);
        }
    }
    store(spans.packed(), &mut lanes.rects.0, at);
    let gradient = gradient::<S>([&diagonals[0], &diagonals[1]], area);
    let mut first_center = spans.first;
    for axis in 0..2 {
        first_center[axis] =
            (spans.first[axis] * (1.0 / BLOCK as f32)).floor() * BLOCK as f32 + 0.5;
        store(gradient[axis], &mut lanes.gradient[axis].0, at);
    }
    let [base, _] = corners.bases(gradient, first_center);
    store(base, &mut lanes.base.0, at);
    store(extremes::<S, 4>(inv_depth)[0], &mut lanes.limit.0, at);
}

impl PolygonLanes {
    #[inline(always)]
    fn polygon(&self, lane: usize, is_triangle: bool, push: [f32; 2]) -> Polygon {
        let (mut from, mut to) = ([[0.0; 4]; 2], [[0.0; 4]; 2]);
        for (axis, [a, b, c, d]) in self.corners.iter().enumerate() {
            let third = if is_triangle { b } else { c };
            from[axis] = [d.0[lane], a.0[lane], b.0[lane], third.0[lane]];
            to[axis] = [a.0[lane], b.0[lane], c.0[lane], d.0[lane]];
        }
        let depth = DepthPlane {
            gradient: [self.gradient[0].0[lane], self.gradient[1].0[lane]],
            base: self.base.0[lane],
            limit: self.limit.0[lane],
        };
        let rect = CellRect(self.rects.0[lane]);
        Polygon { from, to, apex_x: to[0], is_triangle, push, rect, depth }
    }
}
