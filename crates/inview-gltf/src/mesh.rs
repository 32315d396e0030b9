//! Turns a mesh's primitives into triangles over the vertices that they use.

use glam::Vec3;
use inview::Bounds;

use crate::data::draco::Decoded;
use crate::data::{Data, Vertices};
use crate::error::{Within, invalid};
use crate::json::Index;
use crate::json::schema::{Document, Primitive};
use crate::limits::{reserve, try_with_capacity};
use crate::pose::Pose;
use crate::{LevelMesh, LevelPart, Result, material};

#[derive(Clone, Copy, PartialEq)]
enum Topology {
    PointsOrLines,
    Triangles,
    Strip,
    Fan,
}

/// What a primitive's accessors declare.
pub(crate) struct Counts {
    topology: Topology,
    pub positions: Index,
    pub vertices: usize,
    /// Its indices, or its vertices if it has none.
    pub corners: usize,
    /// Its triangles, lines or points.
    pub shapes: usize,
}

impl Counts {
    /// None if the primitive draws nothing.
    pub fn of(document: &Document, primitive: &Primitive) -> Result<Option<Self>> {
        let Some(&positions) = primitive.attributes.get("POSITION") else {
            return Ok(None);
        };
        let count = |accessor| document.accessors.at(accessor).map(|about| about.count.0);
        let vertices = count(positions).within("POSITION")?;
        let corners = primitive.indices.map_or(Ok(vertices), count).within("indices")?;
        // What the first shape takes, and what each one after it adds.
        let (topology, first, step, name) = match primitive.mode.0 {
            0 => (Topology::PointsOrLines, 1, 1, "points"),
            1 => (Topology::PointsOrLines, 2, 2, "lines"),
            2 | 3 => (Topology::PointsOrLines, 2, 1, "lines"),
            4 => (Topology::Triangles, 3, 3, "triangles"),
            5 => (Topology::Strip, 3, 1, "triangles"),
            6 => (Topology::Fan, 3, 1, "triangles"),
            mode => return Err(invalid(format_args!("there is no mode {mode}"))),
        };
        if corners < first {
            return Ok(None);
        }
        if corners % step != 0 {
            return Err(invalid(format_args!("{corners} vertices do not make whole {name}")));
        }
        let shapes = (corners - first) / step + 1;
        Ok(Some(Self { topology, positions, vertices, corners, shapes }))
    }
}

pub(crate) struct MeshReader<'a> {
    data: &'a Data<'a>,
    solid_materials: &'a [&'a str],
    /// For each vertex of the current primitive, one more than its new index, or 0 if it has none.
    renumbered: Vec<u32>,
}

impl<'a> MeshReader<'a> {
    pub fn new(data: &'a Data<'a>, solid_materials: &'a [&'a str]) -> Self {
        Self { data, solid_materials, renumbered: Vec::new() }
    }

    pub fn read(&mut self, primitives: &'a [Primitive], pose: &Pose) -> Result<LevelMesh> {
        let mut mesh = LevelMesh::default();
        for (index, primitive) in primitives.iter().enumerate() {
            self.append(&mut mesh, primitive, pose).within_entry("primitives", index)?;
        }
        mesh.parts.shrink_to_fit();
        Ok(mesh)
    }

    fn append(
        &mut self,
        mesh: &mut LevelMesh,
        primitive: &'a Primitive,
        pose: &Pose,
    ) -> Result<()> {
        let document = self.data.document;
        let surface = material::surface(document, primitive, self.solid_materials)?;
        let Some(mut counts) = Counts::of(document, primitive)? else {
            return Ok(());
        };
        let draco = self.decode_draco(primitive, &mut counts).within("Draco compression")?;
        let vertices = Vertices { data: self.data, primitive, draco };
        let stored = vertices.attribute::<3>("POSITION")?;
        let mut corners = match &vertices.draco {
            Some(draco) => draco.indices()?,
            None => self.corners(primitive, counts.corners).within("indices")?,
        };
        let used = self.renumber(&mut corners, stored.count).within("indices")?;

        let first = mesh.positions.len();
        reserve(&mut mesh.positions, used.len())?;
        for &vertex in &used {
            mesh.positions.push(stored.get(vertex as usize).within("POSITION")?);
        }
        pose.apply(&mut mesh.positions[first..], &used, &vertices, stored.count)?;

        if counts.topology == Topology::PointsOrLines {
            mesh.other_bounds = grown(mesh.other_bounds, mesh.positions.drain(first..))?;
        } else if !corners.is_empty() {
            corners.iter_mut().for_each(|corner| *corner += first as u32);
            let indices = triangles(corners, counts.topology)?;
            let material = primitive.material.map(Index::get);
            mesh.parts.push(LevelPart { indices, surface, material });
        }
        Ok(())
    }

    fn decode_draco(&self, primitive: &Primitive, counts: &mut Counts) -> Result<Option<Decoded>> {
        let Some(draco) = primitive.draco() else {
            return Ok(None);
        };
        if !matches!(counts.topology, Topology::Triangles | Topology::Strip) {
            return Err(invalid("it can hold only triangles and strips"));
        }
        // Draco stores separate faces in either case.
        counts.topology = Topology::Triangles;
        Decoded::new(self.data, draco, counts.shapes, counts.vertices).map(Some)
    }

    fn corners(&self, primitive: &Primitive, count: usize) -> Result<Vec<u32>> {
        let indices = primitive.indices.map(|accessor| self.data.indices(accessor)).transpose()?;
        let mut corners = try_with_capacity(count)?;
        let Some(indices) = indices else {
            corners.extend(0..count as u32);
            return Ok(corners);
        };
        corners.extend(indices.iter());
        let restart = indices.restart_value();
        if corners.contains(&restart) {
            return Err(invalid(format_args!(
                "index {restart} is out of range for its componentType"
            )));
        }
        Ok(corners)
    }

    /// Numbers the vertices in order of first use, and returns what each one's index was. Those
    /// that are not used must not widen the bounds, and may belong to other meshes.
    fn renumber(&mut self, corners: &mut [u32], vertices: usize) -> Result<Vec<u32>> {
        let needed = corners.iter().max().map_or(0, |&last| (last as usize).saturating_add(1));
        if needed > vertices {
            return Err(invalid(format_args!(
                "index {} is out of range for {vertices} vertices",
                needed - 1
            )));
        }
        if let Some(more) = needed.checked_sub(self.renumbered.len()) {
            reserve(&mut self.renumbered, more)?;
            self.renumbered.resize(needed, 0);
        }
        let mut used = try_with_capacity(needed.min(corners.len()))?;
        for corner in corners {
            let number = &mut self.renumbered[*corner as usize];
            if *number == 0 {
                used.push(*corner);
                *number = used.len() as u32;
            }
            *corner = *number - 1;
        }
        used.iter().for_each(|&vertex| self.renumbered[vertex as usize] = 0);
        Ok(used)
    }
}

fn triangles(corners: Vec<u32>, topology: Topology) -> Result<Vec<u32>> {
    if topology == Topology::Triangles {
        return Ok(corners);
    }
    let mut indices = try_with_capacity(3 * (corners.len() - 2))?;
    indices.extend((0..corners.len() - 2).flat_map(|at| {
        let triangle = match topology {
            Topology::Fan => [at + 1, at + 2, 0],
            _ => [at, at + 1 + at % 2, at + 2 - at % 2],
        };
        triangle.map(|corner| corners[corner])
    }));
    Ok(indices)
}

fn grown(bounds: Option<Bounds>, points: impl Iterator<Item = [f32; 3]>) -> Result<Option<Bounds>> {
    let corners = bounds.iter().flat_map(|bounds| [bounds.min(), bounds.max()]);
    let points = points.chain(corners.map(|corner| corner.map(|value| value as f32)));
    let boxes = points.map(|point| (Vec3::from(point), Vec3::from(point)));
    let all = boxes.reduce(|(min, max), (point, _)| (min.min(point), max.max(point)));
    all.map(|(min, max)| Bounds::new(min, max).map_err(invalid)).transpose()
}
