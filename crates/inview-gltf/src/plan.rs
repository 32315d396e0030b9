//! Works out from the JSON alone what the level will hold, so that a file that would expand past
//! the limits is refused before any of it has been expanded.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::DMat4;

use crate::Result;
use crate::error::{Within, invalid};
use crate::hierarchy::{Presence, World};
use crate::json::Index;
use crate::json::schema::{Document, Instancing, Node, Primitive};
use crate::limits::{
    CAMERAS, DATA_BYTES, NAME_BYTES, OBJECTS, POSE_STEPS, PRIMITIVES, TRIANGLES, UNSTORED,
};
use crate::mesh::Counts;
use crate::pose;

/// Opening an accessor takes about as long as posing this many vertices.
const STEPS_PER_ACCESSOR: usize = 32;
/// Each `JOINTS_n` attribute is a VEC4.
const JOINTS_PER_SET: usize = 4;

/// A mesh in one pose. Nodes with equal variants share their geometry.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variant<'a> {
    pub mesh: Index,
    pub skin: Option<Index>,
    /// A skinned mesh takes nothing from its node's transform but this, which reverses its winding.
    pub is_mirrored: bool,
    /// The bits of the node's own morph weights, if it has any.
    node_weights: &'a [u32],
}

impl<'a> Variant<'a> {
    /// What the node at `index` draws, if anything.
    pub fn of(
        index: usize,
        node: &'a Node,
        presence: Presence,
        world: &World,
    ) -> Result<Option<Self>> {
        let Some(mesh) = node.mesh.filter(|_| presence == Presence::Visible) else {
            return Ok(None);
        };
        let transform = world.of(index)?;
        let is_mirrored = node.skin.is_some()
            && DMat4::from_cols_array_2d(&transform.to_columns()).determinant() < 0.0;
        let node_weights = bytemuck::cast_slice(&node.weights);
        Ok(Some(Self { mesh, skin: node.skin, is_mirrored, node_weights }))
    }

    /// The weights of the morph targets. It is empty if the file gives none.
    pub fn weights(&self, document: &'a Document) -> &'a [f32] {
        match self.node_weights {
            [] => &document.meshes[self.mesh.get()].weights,
            bits => bytemuck::cast_slice(bits),
        }
    }
}

#[derive(Default)]
pub(crate) struct Plan<'a> {
    /// In order of first use.
    pub variants: Vec<Variant<'a>>,
    /// Each variant's place in that list.
    pub places: HashMap<Variant<'a>, usize>,
    pub objects: usize,
    cameras: usize,
    primitives: usize,
    triangles: usize,
    unstored: usize,
    pose_steps: usize,
    data_bytes: usize,
    name_bytes: usize,
}

impl<'a> Plan<'a> {
    pub fn new(document: &'a Document, presence: &[Presence], world: &World) -> Result<Self> {
        let mut plan = Self::default();
        plan.add_data(document)?;
        for (index, (node, &presence)) in document.nodes.iter().zip(presence).enumerate() {
            if let Some(camera) = node.camera.filter(|_| presence != Presence::NotInScene) {
                plan.add_camera(document, camera).within_entry("nodes", index)?;
            }
            if let Some(variant) = Variant::of(index, node, presence, world)? {
                plan.add_objects(document, node, variant).within_entry("nodes", index)?;
            }
        }
        Ok(plan)
    }

    fn add_data(&mut self, document: &Document) -> Result<()> {
        let mut add = |bytes| DATA_BYTES.add(&mut self.data_bytes, bytes);
        for (index, buffer) in document.buffers.iter().enumerate() {
            // A later buffer with no URI is a meshopt fallback, which holds no data.
            if index == 0 || buffer.uri.is_some() {
                add(buffer.length.0).within_entry("buffers", index)?;
            }
        }
        for (index, view) in document.views.iter().enumerate() {
            if let Some(compressed) = view.meshopt() {
                let expanded = compressed.count.0.saturating_mul(compressed.stride.0);
                add(expanded).within_entry("bufferViews", index)?;
            }
        }
        // Sparse indices are read once for each accessor, and accessors can share them.
        for (index, accessor) in document.accessors.iter().enumerate() {
            if let Some(sparse) = &accessor.sparse {
                add(sparse.count.0.saturating_mul(size_of::<u32>()))
                    .within_entry("accessors", index)?;
            }
        }
        Ok(())
    }

    fn add_camera(&mut self, document: &Document, camera: Index) -> Result<()> {
        let camera = document.cameras.get(camera.get()).and_then(|camera| camera.get().ok());
        let name = camera.and_then(|camera| camera.name.as_deref());
        CAMERAS.add(&mut self.cameras, 1)?;
        NAME_BYTES.add(&mut self.name_bytes, name.map_or(0, str::len))
    }

    fn add_objects(
        &mut self,
        document: &'a Document,
        node: &Node,
        variant: Variant<'a>,
    ) -> Result<()> {
        node.skin.map(|skin| document.skins.at(skin)).transpose()?;
        let copies = node.instancing().map_or(Ok(1), |about| instance_count(document, about))?;
        OBJECTS.add(&mut self.objects, copies)?;
        let name_bytes = node.name.as_deref().map_or(0, str::len);
        NAME_BYTES.add(&mut self.name_bytes, name_bytes.saturating_mul(copies))?;
        if let Entry::Vacant(place) = self.places.entry(variant) {
            place.insert(self.variants.len());
            self.variants.push(variant);
            document.meshes.read(variant.mesh, |mesh| {
                mesh.primitives.iter().enumerate().try_for_each(|(index, primitive)| {
                    self.add_primitive(document, primitive, variant)
                        .within_entry("primitives", index)
                })
            })?;
        }
        Ok(())
    }

    fn add_primitive(
        &mut self,
        document: &Document,
        primitive: &Primitive,
        variant: Variant,
    ) -> Result<()> {
        PRIMITIVES.add(&mut self.primitives, 1)?;
        let Some(counts) = Counts::of(document, primitive)? else {
            return Ok(());
        };
        if let Some(draco) = primitive.draco() {
            // Nothing else bounds the number of vertices that it expands to.
            TRIANGLES.add(&mut self.triangles, counts.shapes.max(counts.vertices / 3))?;
            DATA_BYTES.add(&mut self.data_bytes, document.views.at(draco.view)?.length.0)?;
        } else {
            TRIANGLES.add(&mut self.triangles, counts.shapes)?;
            for accessor in primitive.indices.into_iter().chain([counts.positions]) {
                document.accessors.read(accessor, |about| match about.view {
                    None => UNSTORED.add(&mut self.unstored, about.count.0),
                    Some(_) => Ok(()),
                })?;
            }
        }
        let weights = variant.weights(document);
        let sets = variant.skin.map_or(0, |_| pose::influence_sets(primitive).count());
        let passes = pose::active_targets(weights).count() + JOINTS_PER_SET * sets;
        let vertices = counts.vertices.min(counts.corners).max(STEPS_PER_ACCESSOR);
        POSE_STEPS.add(
            &mut self.pose_steps,
            vertices.saturating_mul(passes).saturating_add(weights.len()),
        )
    }
}

pub(crate) fn instance_count(document: &Document, instancing: &Instancing) -> Result<usize> {
    let mut count = None;
    for (name, &accessor) in &instancing.attributes {
        let found = document.accessors.at(accessor).within(name)?.count.0;
        let needed = *count.get_or_insert(found);
        if found != needed {
            return Err(invalid(format_args!("it has {needed} instances, but {found} of {name}")));
        }
    }
    count.ok_or_else(|| invalid("its EXT_mesh_gpu_instancing has no attributes"))
}
