//! Objects: meshes placed in the world, and the BVH over them.

mod changes;
mod fat_bounds;
mod id;
mod id_set;
mod inline_surfaces;
mod object;
mod record;
mod slots;

use std::collections::VecDeque;

pub use id::{MeshId, ObjectId};
pub use object::{Object, Occlusion};
pub(crate) use record::{FAT, LARGE_MESH, PROXY, PlacedObject, check_reach, draw_weight};

use fat_bounds::FatBounds;
use id_set::IdSet;
use record::Record;
use slots::Slots;

use crate::bvh::{Bvh, Entry};
use crate::camera::{Handedness, Winding};
use crate::simd::prefetch;
use crate::{Bounds, Error, ErrorKind, Mesh, Result, Transform, memory};

/// Everything that cameras may see.
///
/// Any edit takes effect in the next query: there is nothing to rebuild or commit. Queries take
/// `&Scene`, so any number may run at once on your threads. An edit that fails changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    meshes: Slots<SharedMesh>,
    records: Slots<Record>,
    bvh: Bvh,
    /// The objects that may have fat bounds, with the longest unchecked first.
    fattened: VecDeque<ObjectId>,
    always_visible: IdSet,
    fronts_are_reversed: bool,
    /// Counts edits.
    revision: u64,
}

fn stale(id: impl std::fmt::Display) -> Error {
    Error::new(
        ErrorKind::StaleId,
        format!("{id} is not in this scene: it was removed, or belongs to another"),
    )
}

impl Scene {
    /// An empty scene whose front faces are counter-clockwise in right-handed axes, as in glTF and
    /// three.js. Unity's, clockwise in left-handed axes, come to the same.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty scene whose front faces run this way round, seen from outside, in these axes.
    pub fn with_winding(handedness: Handedness, winding: Winding) -> Self {
        let fronts_are_reversed =
            (handedness == Handedness::Right) != (winding == Winding::CounterClockwise);
        Self { fronts_are_reversed, ..Self::default() }
    }

    /// Makes a mesh available to objects.
    pub fn add_mesh(&mut self, mesh: Mesh) -> MeshId {
        let (index, generation) = self.meshes.insert(SharedMesh { mesh, users: 0 });
        MeshId { index, generation }
    }

    /// Takes out a mesh that no object shows any more. Drop it on another thread if it is large.
    pub fn remove_mesh(&mut self, id: MeshId) -> Result<Mesh> {
        if let Some(SharedMesh { users: users @ 1.., .. }) =
            self.meshes.get(id.index, id.generation)
        {
            let message = format!("{id} is still shown by {users} object(s): remove them first");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        Ok(self.meshes.remove(id.index, id.generation).ok_or_else(|| stale(id))?.mesh)
    }

    /// Adds one object.
    pub fn add(&mut self, object: Object) -> Result<ObjectId> {
        self.check(&object)?;
        let id = self.store(object);
        let entry = self.bvh_entry(id, None)?;
        self.bvh.insert(&entry);
        Ok(id)
    }

    /// Adds all of `objects`, or none if one is refused, and returns their ids in order. This is
    /// the fast way to load a level.
    pub fn add_all(&mut self, objects: impl IntoIterator<Item = Object>) -> Result<Vec<ObjectId>> {
        // Each pass does all it can with an object, since a large batch does not fit in the cache.
        let objects = objects.into_iter();
        let mut checked = Vec::new();
        memory::reserve(&mut checked, objects.size_hint().0)?;
        for (position, object) in objects.enumerate() {
            self.check(&object).map_err(|error| error.in_batch(position))?;
            memory::reserve(&mut checked, 1)?;
            checked.push(object);
        }
        // The lists that have a place for each object may double as they grow.
        let bytes_each = size_of::<(u64, Record, Entry)>() + 4 * size_of::<ObjectId>();
        let bvh_bytes = self.bvh.bytes_to_insert(checked.len());
        memory::require(1, checked.len().saturating_mul(bytes_each).saturating_add(bvh_bytes))?;
        let mut ids = Vec::with_capacity(checked.len());
        let mut entries = Vec::with_capacity(checked.len());
        for object in checked {
            let id = self.store(object);
            entries.push(self.bvh_entry(id, None)?);
            ids.push(id);
        }
        self.bvh.insert_all(entries);
        Ok(ids)
    }

    /// Takes an object out. Views that saw it report it as having left.
    pub fn remove(&mut self, id: ObjectId) -> Result<()> {
        let record = self.records.remove(id.index, id.generation).ok_or_else(|| stale(id))?;
        self.leave(id, Memberships::of(&record.object));
        self.bvh.remove(id.index);
        Ok(())
    }

    /// Removes all of `ids`, or none if one is stale. An id may repeat.
    pub fn remove_all(&mut self, ids: &[ObjectId]) -> Result<()> {
        self.check_ids(ids)?;
        ids.iter().try_for_each(|&id| if self.contains(id) { self.remove(id) } else { Ok(()) })
    }

    /// The number of objects.
    pub fn len(&self) -> usize {
        self.bvh.item_count()
    }

    /// Whether there are no objects.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether `id` names an object that is still here.
    pub fn contains(&self, id: ObjectId) -> bool {
        self.records.get(id.index, id.generation).is_some()
    }

    /// Every object, by index.
    pub fn ids(&self) -> impl Iterator<Item = ObjectId> + '_ {
        (0..self.index_limit() as u32).filter_map(|index| Some(self.placed_at(index)?.id))
    }

    /// The number that you gave the object.
    pub fn user_data(&self, id: ObjectId) -> Result<u64> {
        Ok(self.object(id)?.user_data)
    }

    /// From the object's space to the world.
    pub fn transform(&self, id: ObjectId) -> Result<Transform> {
        Ok(self.object(id)?.transform)
    }

    /// The axis-aligned box that holds the object, padding included.
    pub fn world_bounds(&self, id: ObjectId) -> Result<Bounds> {
        Ok(self.placed(id)?.world_bounds())
    }

    pub(crate) fn placed(&self, id: ObjectId) -> Result<PlacedObject<'_>> {
        Ok(self.pair(id, self.object(id)?))
    }

    /// The object that an entry of the BVH names.
    pub(crate) fn placed_at(&self, index: u32) -> Option<PlacedObject<'_>> {
        let (generation, record) = self.records.at(index)?;
        Some(self.pair(ObjectId { index, generation }, &record.object))
    }

    pub(crate) fn bvh(&self) -> &Bvh {
        &self.bvh
    }

    pub(crate) fn always_visible(&self) -> &[ObjectId] {
        self.always_visible.as_slice()
    }

    /// One more than the highest [`ObjectId::index`].
    pub(crate) fn index_limit(&self) -> usize {
        self.records.index_limit()
    }

    /// Whether the front of a triangle `a, b, c` faces against `(b - a) × (c - a)` in its mesh.
    pub(crate) fn fronts_are_reversed(&self) -> bool {
        self.fronts_are_reversed
    }

    /// Starts to fetch an object that [`placed_at`](Self::placed_at) will soon be asked for.
    #[inline(always)]
    pub(crate) fn prefetch(&self, index: u32) {
        if let Some(slot) = self.records.slot(index) {
            prefetch(slot);
        }
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn object(&self, id: ObjectId) -> Result<&Object> {
        Ok(&self.records.get(id.index, id.generation).ok_or_else(|| stale(id))?.object)
    }

    fn record_mut(&mut self, id: ObjectId) -> Result<&mut Record> {
        self.records.get_mut(id.index, id.generation).ok_or_else(|| stale(id))
    }

    fn pair<'a>(&'a self, id: ObjectId, object: &'a Object) -> PlacedObject<'a> {
        let mesh = object.mesh_id().and_then(|mesh| self.meshes.get(mesh.index, mesh.generation));
        PlacedObject { id, object, mesh: mesh.map(|shared| &shared.mesh) }
    }

    fn check(&self, object: &Object) -> Result<()> {
        let placed = self.pair(ObjectId::from_bits(0), object);
        match object.mesh_id() {
            Some(mesh) if placed.mesh.is_none() => Err(stale(mesh)),
            _ => placed.check(),
        }?;
        placed.occluding_mesh().map_or(Ok(()), Mesh::prepare_for_occlusion)
    }

    /// An object's entry for the BVH.
    fn bvh_entry(&self, id: ObjectId, fat_bounds: Option<Bounds>) -> Result<Entry> {
        Ok(self.placed(id)?.entry(fat_bounds))
    }

    /// Stores a checked object, everywhere but in the BVH.
    fn store(&mut self, object: Object) -> ObjectId {
        let memberships = Memberships::of(&object);
        let (index, generation) =
            self.records.insert(Record { object, fat_bounds: FatBounds::default() });
        let id = ObjectId { index, generation };
        self.join(id, memberships);
        id
    }

    fn check_ids(&self, ids: &[ObjectId]) -> Result<()> {
        let first_stale = ids.iter().position(|&id| !self.contains(id));
        first_stale.map_or(Ok(()), |position| Err(stale(ids[position]).in_batch(position)))
    }

    fn join(&mut self, id: ObjectId, memberships: Memberships) {
        self.revision += 1;
        if let Some(shared) = self.shared_mesh(memberships.mesh) {
            shared.users += 1;
        }
        if memberships.always_visible {
            self.always_visible.insert(id);
        }
    }

    fn leave(&mut self, id: ObjectId, memberships: Memberships) {
        self.revision += 1;
        if let Some(shared) = self.shared_mesh(memberships.mesh) {
            shared.users -= 1;
        }
        if memberships.always_visible {
            self.always_visible.remove(id);
        }
    }

    fn shared_mesh(&mut self, id: Option<MeshId>) -> Option<&mut SharedMesh> {
        id.and_then(|id| self.meshes.get_mut(id.index, id.generation))
    }
}

#[derive(Clone, Debug)]
struct SharedMesh {
    mesh: Mesh,
    /// The number of objects that show it.
    users: usize,
}

/// Where the scene refers to an object, besides in the BVH.
#[derive(Clone, Copy)]
struct Memberships {
    mesh: Option<MeshId>,
    always_visible: bool,
}

impl Memberships {
    fn of(object: &Object) -> Self {
        Self { mesh: object.mesh_id(), always_visible: object.is_always_visible() }
    }
}
