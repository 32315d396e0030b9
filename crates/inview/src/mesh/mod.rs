//! Triangles, prepared once for every object that shows them.

mod build;
mod charts;
mod edges;
mod occluder;
mod quads;
mod ray_bvh;

use std::sync::{Arc, OnceLock};

use glam::DVec3;

pub(crate) use edges::LOOP_START;
pub(crate) use occluder::{Cluster, MeshNode, Occluder, Patch};
pub(crate) use quads::HALVES;

use crate::bvh::{Bvh, MAX_COORDINATE};
use crate::error::require_finite;
use crate::geometry::vector;
use crate::{Bounds, Error, ErrorKind, Real, Result, memory};

/// The most that preparing a mesh takes for a triangle, or for four positions.
const PEAK_BYTES_PER_TRIANGLE: usize = 320;

/// Triangles that any number of objects share.
///
/// Making one only copies and checks them. A mesh is prepared as an occluder when the first object
/// that may occlude shows it, unless [`prepare_for_occlusion`](Self::prepare_for_occlusion) has done
/// that already. Clones share their data.
#[derive(Clone, Debug)]
pub struct Mesh(Arc<MeshData>);

#[derive(Debug)]
struct MeshData {
    positions: Vec<DVec3>,
    /// In the user's order, part after part.
    triangles: Vec<[u32; 3]>,
    /// Where each part's triangles end.
    part_ends: Vec<usize>,
    bounds: Bounds,
    occluder: OnceLock<Occluder>,
    ray_bvh: OnceLock<Bvh>,
}

impl Mesh {
    /// A mesh of one part, with three indices into `positions` for each triangle.
    ///
    /// Its bounds hold the vertices that the triangles use, or all of them if there are no triangles.
    pub fn new<T: Real, P: Copy + Into<[T; 3]>>(positions: &[P], indices: &[u32]) -> Result<Self> {
        Self::with_parts(positions, &[indices])
    }

    /// A mesh with a list of indices for each part, that is for each material. An object says how
    /// each part is drawn with [`Object::surfaces`](crate::Object::surfaces).
    pub fn with_parts<T: Real, P: Copy + Into<[T; 3]>>(
        positions: &[P],
        parts: &[&[u32]],
    ) -> Result<Self> {
        let mut points = Vec::new();
        memory::reserve(&mut points, positions.len())?;
        points.extend(positions.iter().map(|&position| vector(position)));
        Self::checked(points, parts)
    }

    fn checked(positions: Vec<DVec3>, parts: &[&[u32]]) -> Result<Self> {
        check_positions(&positions)?;
        let (mut triangles, mut part_ends) = (Vec::new(), Vec::new());
        memory::reserve(&mut triangles, parts.iter().map(|indices| indices.len() / 3).sum())?;
        for (part, indices) in parts.iter().enumerate() {
            triangles.extend_from_slice(checked_triangles(part, indices, positions.len())?);
            part_ends.push(triangles.len());
        }
        let used = triangles.as_flattened().iter().map(|&index| positions[index as usize]);
        let bounds = Bounds::around(used).or_else(|| Bounds::around(positions.iter().copied()));
        let bounds = bounds.ok_or_else(|| {
            Error::new(ErrorKind::InvalidInput, "a mesh needs at least one position")
        })?;
        let (occluder, ray_bvh) = (OnceLock::new(), OnceLock::new());
        Ok(Self(Arc::new(MeshData { positions, triangles, part_ends, bounds, occluder, ray_bvh })))
    }

    /// Does now the work that adding its first occluding object to a scene would otherwise do. It
    /// needs no scene, so call it on a loading thread.
    pub fn prepare_for_occlusion(&self) -> Result<()> {
        if self.0.occluder.get().is_none() {
            let count = self.triangle_count() + self.positions().len() / 4;
            memory::require(count, PEAK_BYTES_PER_TRIANGLE)?;
            self.occluder();
        }
        Ok(())
    }

    /// The box that holds the mesh, in its own space.
    pub fn bounds(&self) -> Bounds {
        self.0.bounds
    }

    /// The number of triangles in all parts.
    pub fn triangle_count(&self) -> usize {
        self.0.triangles.len()
    }

    /// The number of parts.
    pub fn part_count(&self) -> usize {
        self.0.part_ends.len()
    }

    pub(crate) fn positions(&self) -> &[DVec3] {
        &self.0.positions
    }

    #[inline]
    pub(crate) fn occluder(&self) -> &Occluder {
        self.0.occluder.get_or_init(|| build::build(&self.0))
    }
}

fn check_positions(positions: &[DVec3]) -> Result<()> {
    let in_range = |position: &DVec3| position.abs().cmple(DVec3::splat(MAX_COORDINATE)).all();
    let Some(index) = positions.iter().position(|position| !in_range(position)) else {
        return Ok(());
    };
    require_finite(format_args!("position {index}"), &positions[index].to_array())?;
    let message = format!("position {index} is more than {MAX_COORDINATE:e} from the origin");
    Err(Error::new(ErrorKind::InvalidInput, message))
}

fn checked_triangles(part: usize, indices: &[u32], positions: usize) -> Result<&[[u32; 3]]> {
    let (triangles, []) = indices.as_chunks() else {
        let message =
            format!("part {part} has {} indices, which is not a multiple of 3", indices.len());
        return Err(Error::new(ErrorKind::InvalidInput, message));
    };
    if let Some(at) = indices.iter().position(|&index| index as usize >= positions) {
        let message = format!(
            "index {at} of part {part} is {}, but there are only {positions} positions",
            indices[at]
        );
        return Err(Error::new(ErrorKind::IndexOutOfRange, message));
    }
    Ok(triangles)
}
