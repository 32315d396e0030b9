//! A cluster's quads, projected side by side in float32, with a bound on the error.

use fearless_simd::prelude::*;
use glam::{Vec3, Vec4};

use super::lanes::{Floats, dot, extremes, lane_bits, load, splat, starts};
use super::projection::Tie;
use super::screen::Corners;
use super::{GRID, Placement, PlaneSet, Projection, RasterState};
use crate::mesh::Cluster;
use crate::simd::Extremes;

/// Corners may lie this many cells off screen before float32 is too coarse for their edges.
const GUARD_BAND: f32 = 768.0;
/// The error of a sum of four float32 products, as a share of their sizes.
const ROUNDING: f32 = 2.4e-7;

/// A cluster in one view.
pub(super) struct ProjectedCluster<'a> {
    projection: &'a Projection,
    placement: Placement<'a>,
    cluster: &'a Cluster,
    rows: [[f32; 4]; 3],
    /// How far float64's rounding may have moved the cluster, in the mesh's units.
    slack: f32,
    /// Corners at a lesser depth may be off by more than the tolerance.
    safe_depth: f32,
}

/// A native vector of quads on screen. Those that are too near or too wide are not accurate.
pub(super) struct ProjectedQuads<S: Simd> {
    pub corners: Corners<S, 4>,
    pub ranges: [[Floats<S>; 2]; 2],
    pub too_near: S::mask32s,
    pub too_wide: S::mask32s,
}

/// A bit for each quad of a cluster.
pub(super) struct PlaneTest {
    /// Wholly outside one of the planes.
    pub outside: u32,
    /// Perhaps not inside all of them.
    pub crossing: u32,
}

impl<'a> ProjectedCluster<'a> {
    #[inline(always)]
    pub fn new(state: &RasterState<'a>, cluster: &'a Cluster) -> Self {
        let (projection, placement) = (state.projection, state.placement.moved_to(cluster.center));
        let (slack, tolerance) =
            (state.mesh.occluder().rounding as f32, projection.tolerance as f32);
        let rows = &projection.rows;
        let rows = [placement.carry(rows[0]), placement.carry(rows[1]), placement.carry(rows[2])];
        let mut projected = Self { projection, placement, cluster, rows, slack, safe_depth: 0.0 };
        let mut error = projected.error(&rows[0]).max(projected.error(&rows[1]));
        projected.safe_depth = if projection.perspective {
            error += projected.error(&rows[2]) * GRID as f32;
            (error / tolerance).max(1e-15)
        } else {
            // Depth may be off by a part of the allowance for ties.
            let Tie { share, offset } = projection.tie;
            let least_depth = (rows[2][3].abs() - projected.reach(&rows[2])).max(0.0);
            let depth_is_safe = 2.0 * projected.error(&rows[2]) <= share * least_depth + offset;
            if depth_is_safe && error <= tolerance { f32::MIN } else { f32::MAX }
        };
        projected
    }

    /// The most that a row's result differs from that at the cluster's centre.
    #[inline(always)]
    fn reach(&self, row: &[f32; 4]) -> f32 {
        Vec4::from(*row).truncate().abs().dot(self.cluster.half_size)
    }

    /// The most that a row's result at a corner differs from that on the true surface.
    #[inline(always)]
    fn error(&self, row: &[f32; 4]) -> f32 {
        let slope = Vec4::from(*row).truncate().abs().dot(Vec3::ONE);
        (self.reach(row) + row[3].abs()) * ROUNDING + slope * self.slack
    }

    /// What a row makes of these corners.
    #[inline(always)]
    fn apply<S: Simd>(
        &self,
        simd: S,
        row: &[f32; 4],
        corners: [usize; 4],
        at: usize,
    ) -> [Floats<S>; 4] {
        let mut results = [splat(simd, 0.0); 4];
        for (result, corner) in results.iter_mut().zip(corners) {
            let [x, y, z] = &self.cluster.corners[corner % 4];
            *result = dot::<S>(row, &[load(simd, x, at), load(simd, y, at), load(simd, z, at)]);
        }
        results
    }

    #[inline(always)]
    pub fn against_planes<S: Simd>(&self, simd: S, planes: PlaneSet) -> PlaneTest {
        let (mut outside, mut crossing) = (0, 0);
        for (_, plane) in self.projection.planes(planes) {
            let plane = self.placement.carry(plane);
            let error = self.error(&plane);
            for at in starts::<S>(self.cluster.len as usize) {
                let [least, greatest] =
                    extremes::<S, 4>(&self.apply(simd, &plane, [0, 1, 2, 3], at));
                outside |= lane_bits::<S>(greatest.simd_lt(-error), at);
                crossing |= lane_bits::<S>(least.simd_le(error), at);
            }
        }
        PlaneTest { outside, crossing }
    }

    /// The polygons that these corners of each quad make.
    #[inline(always)]
    pub fn quads<S: Simd>(&self, simd: S, which: [usize; 4], at: usize) -> ProjectedQuads<S> {
        let (x, y) = (
            self.apply(simd, &self.rows[0], which, at),
            self.apply(simd, &self.rows[1], which, at),
        );
        let depths = self.apply(simd, &self.rows[2], which, at);
        let mut corners = Corners::<S, 4> { x, y, inv_depth: depths };
        for (corner, depth) in depths.into_iter().enumerate() {
            if self.projection.perspective {
                corners.inv_depth[corner] = depth.greater(self.safe_depth).recip();
                corners.x[corner] *= corners.inv_depth[corner];
                corners.y[corner] *= corners.inv_depth[corner];
            } else {
                corners.inv_depth[corner] = -depth;
            }
        }
        let ranges @ [[left, right], [bottom, top]] = corners.ranges();
        let too_near = extremes::<S, 4>(&depths)[0].simd_lt(self.safe_depth);
        let too_wide = left.lesser(bottom).simd_lt(-GUARD_BAND)
            | right.greater(top).simd_gt(GRID as f32 + GUARD_BAND);
        ProjectedQuads { corners, ranges, too_near, too_wide }
    }
}
