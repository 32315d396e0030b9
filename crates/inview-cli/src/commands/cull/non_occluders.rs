//! The large objects that cannot hide anything, which are the usual cause of poor culling.

use std::collections::BTreeSet;

use glam::{DMat3, DMat4, DVec3, Vec3};
use inview::{NonOccluderReason, Surface};
use inview_gltf::{Level, LevelMesh, LevelObject, LevelPart};
use serde::Serialize;

use crate::output::count;
use crate::tally::object_label;

/// The least area of a large object, in square metres. A wall of one storey has more, and a window
/// or a person has less.
const LARGE_AREA: f64 = 6.0;
/// No more objects than this are named.
const NAMED: usize = 3;

#[derive(Serialize)]
pub struct NonOccluders<'a> {
    count: usize,
    /// The largest for each cause, in order of size.
    largest: Vec<NonOccluder<'a>>,
}

#[derive(Serialize)]
struct NonOccluder<'a> {
    #[serde(skip)]
    object: &'a LevelObject,
    node: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    instance: Option<usize>,
    reason: String,
    /// The names of its materials, if it is for them that it hides nothing.
    materials: BTreeSet<&'a str>,
}

impl<'a> NonOccluders<'a> {
    pub fn of(level: &'a Level) -> Self {
        let is_clear = |part: &LevelPart| part.surface == Surface::SeeThrough;
        let are_clear: Vec<_> =
            level.meshes.iter().map(|it| it.parts.iter().all(is_clear)).collect();
        let mut mesh_areas = vec![None; level.meshes.len()];
        let mut large = Vec::new();
        for object in level.objects.iter().filter(|it| it.deforms || are_clear[it.mesh]) {
            let mesh = &level.meshes[object.mesh];
            let facing = *mesh_areas[object.mesh].get_or_insert_with(|| areas_facing_axes(mesh));
            let area = world_area(object, facing);
            if area >= LARGE_AREA {
                large.push((area, object));
            }
        }
        large.sort_by(|a, b| b.0.total_cmp(&a.0));
        // A thousand trees of one material must not crowd out a wall of another.
        let (mut meshes, mut causes) = (BTreeSet::new(), BTreeSet::new());
        let objects = large.iter().filter(|(_, object)| meshes.insert(object.mesh));
        let largest = objects
            .map(|(_, object)| NonOccluder::new(level, object))
            .filter(|found| causes.insert((found.object.deforms, found.materials.clone())));
        Self { count: large.len(), largest: largest.take(NAMED).collect() }
    }

    /// One line, or none if there is no such object.
    pub fn in_words(&self) -> Option<String> {
        let subject = match self.count {
            0 => return None,
            1 => "1 large object hides".to_owned(),
            many => format!("{} large objects hide", count(many)),
        };
        let names = Vec::from_iter(self.largest.iter().map(NonOccluder::in_words)).join(", ");
        let more = if self.count > self.largest.len() { " and others" } else { "" };
        let advice = match self.largest.iter().any(|found| !found.materials.is_empty()) {
            true => " If a material is in fact opaque, pass --solid-material NAME.",
            false => "",
        };
        Some(format!("{subject} nothing: {names}{more}.{advice}"))
    }
}

impl<'a> NonOccluder<'a> {
    fn new(level: &'a Level, object: &'a LevelObject) -> Self {
        let (reason, parts) = match object.deforms {
            true => (NonOccluderReason::Deforming, &[][..]),
            false => (NonOccluderReason::SeeThrough, &level.meshes[object.mesh].parts[..]),
        };
        let names = parts.iter().filter_map(|part| level.material_names[part.material?].as_deref());
        let LevelObject { node, instance, .. } = *object;
        Self { object, node, instance, reason: reason.to_string(), materials: names.collect() }
    }

    fn in_words(&self) -> String {
        let materials = self.materials.iter().map(|name| format!(", material {name:?}"));
        format!("{} ({}{})", object_label(self.object), self.reason, String::from_iter(materials))
    }
}

/// The summed areas of the mesh's triangles, as seen along each of its axes.
fn areas_facing_axes(mesh: &LevelMesh) -> DVec3 {
    let triangles = mesh.parts.iter().flat_map(|part| part.indices.as_chunks().0);
    let areas = triangles.map(|corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|at| Vec3::from(mesh.positions[at as usize]).as_dvec3());
        (b - a).cross(c - a).abs() / 2.0
    });
    areas.sum()
}

/// An estimate that takes no time for each triangle. It is exact for a flat, unsheared mesh.
fn world_area(object: &LevelObject, facing: DVec3) -> f64 {
    let DMat3 { x_axis: x, y_axis: y, z_axis: z } =
        DMat3::from_mat4(DMat4::from_cols_array_2d(&object.transform.to_columns()));
    (facing * DVec3::new(y.cross(z).length(), z.cross(x).length(), x.cross(y).length())).length()
}
