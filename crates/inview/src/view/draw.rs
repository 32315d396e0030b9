//! One cluster or patch of one object, as an eye draws it.

use fearless_simd::Simd;

use super::eye::Eye;
use crate::mesh::{Cluster, Patch};
use crate::raster::{Facing, PlaneSet, Projection, RasterState, Rasterizer};
use crate::scene::Placed;
use crate::{Scene, Surface};

#[derive(Clone, Copy)]
pub(super) enum Geometry<'a> {
    Polygons(&'a Cluster),
    Outline(&'a Patch),
}

#[derive(Clone, Copy)]
pub(super) struct OccluderDraw<'a> {
    pub placed: Placed<'a>,
    pub geometry: Geometry<'a>,
    /// Which way round on screen the object's front faces run.
    pub fronts: Facing,
    /// The camera's planes that the geometry may cross.
    pub planes: PlaneSet,
}

/// An object that was chosen as an occluder.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instance {
    pub object: u32,
    /// The cells that one square unit of its mesh covers: at depth 1 in perspective.
    pub cells_per_area: f32,
    /// The user asked for all of it to be drawn.
    pub is_forced: bool,
    /// Which way round on screen its front faces run.
    pub fronts: Facing,
}

impl Instance {
    #[inline(always)]
    pub fn new(scene: &Scene, projection: &Projection, placed: &Placed) -> Self {
        let is_mirrored = placed.object.transform.0.matrix3.determinant() < 0.0;
        let is_clockwise = is_mirrored ^ projection.mirrors ^ scene.fronts_are_reversed();
        Self {
            object: placed.id.index,
            cells_per_area: projection.cells_per_area * placed.area_scale(),
            is_forced: placed.must_occlude(),
            fronts: if is_clockwise { Facing::Clockwise } else { Facing::CounterClockwise },
        }
    }
}

impl OccluderDraw<'_> {
    /// Draws it if it is opaque, and returns how many polygons that took. An outline counts as one.
    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, rasterizer: &mut Rasterizer, eye: &mut Eye) -> u32 {
        let (Placed { object, mesh, .. }, planes) = (self.placed, self.planes);
        let (Geometry::Polygons(&Cluster { part, .. }) | Geometry::Outline(&Patch { part, .. })) =
            self.geometry;
        let facing = match object.surface_of(part as usize) {
            Surface::SeeThrough => return 0,
            Surface::TwoSided => Facing::Both,
            Surface::OneSided => self.fronts,
            Surface::BackSided if self.fronts == Facing::Clockwise => Facing::CounterClockwise,
            Surface::BackSided => Facing::Clockwise,
        };
        let Some(mesh) = mesh else { return 0 };
        let (projection, buffer) = eye.target(rasterizer);
        let placement = projection.place(&object.transform.0);
        let state = RasterState { projection, mesh, placement, facing, planes };
        match self.geometry {
            Geometry::Polygons(cluster) => rasterizer.draw_cluster(simd, buffer, &state, cluster),
            Geometry::Outline(patch) => u32::from(rasterizer.draw_patch(simd, buffer, &state, patch)),
        }
    }
}
