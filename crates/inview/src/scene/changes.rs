//! Edits to an object that is in the scene.

use super::record::{check_reach, check_scale};
use super::{Memberships, MeshId, Object, ObjectId, Occlusion, Scene};
use crate::{Bounds, Error, ErrorKind, Result, Surface, Transform};

/// How many objects ahead in a batch memory is asked for.
const LOOKAHEAD: usize = 8;

impl Scene {
    /// Moves an object.
    pub fn set_transform(&mut self, id: ObjectId, transform: Transform) -> Result<()> {
        let bounds = self.checked_move(id, &transform)?;
        self.apply_move(id, &bounds, |object| object.transform = transform)
    }

    /// Makes all of these moves, or none if one is refused.
    pub fn set_transforms(&mut self, moves: &[(ObjectId, Transform)]) -> Result<()> {
        let soon = |position: usize| moves.get(position + LOOKAHEAD).map_or(0, |(id, _)| id.index);
        for (position, (id, transform)) in moves.iter().enumerate() {
            self.prefetch(soon(position));
            self.checked_move(*id, transform).map_err(|error| error.in_batch(position))?;
        }
        for (position, &(id, transform)) in moves.iter().enumerate() {
            self.prefetch(soon(position));
            // Not `set_transform`, which would check each move again.
            let bounds = self.placed(id)?.bounds_under(&transform);
            self.apply_move(id, &bounds, |object| object.transform = transform)?;
        }
        Ok(())
    }

    /// Gives an animated object, or one that is only a box, new bounds in its own space. See
    /// [`Object::with_bounds`].
    pub fn set_bounds(&mut self, id: ObjectId, bounds: Bounds) -> Result<()> {
        let object = self.object(id)?;
        if object.given_bounds().is_none() {
            return self.try_apply(id, |object| object.with_bounds(bounds));
        }
        let world_bounds = bounds.transformed(&object.transform.0).padded(object.world_padding());
        check_reach(&bounds)?;
        check_reach(&world_bounds)?;
        self.apply_move(id, &world_bounds, |object| {
            object.given_bounds_mut().into_iter().for_each(|given| *given = bounds)
        })
    }

    /// Undoes [`set_bounds`](Self::set_bounds): the object has its mesh's shape, and may occlude again.
    pub fn reset_bounds(&mut self, id: ObjectId) -> Result<()> {
        if self.object(id)?.mesh_id().is_none() {
            return Err(Error::new(
                ErrorKind::InvalidInput,
                format!("{id} is only a box, so it has no mesh to take bounds from"),
            ));
        }
        self.try_apply(id, Object::without_bounds)
    }

    /// Shows another mesh, with a surface for each of its parts or one for all. The object's bounds
    /// become that mesh's.
    pub fn set_mesh(&mut self, id: ObjectId, mesh: MeshId, surfaces: &[Surface]) -> Result<()> {
        self.try_apply(id, |object| object.with_mesh(mesh).without_bounds().surfaces(surfaces))
    }

    /// See [`Object::surfaces`].
    pub fn set_surfaces(&mut self, id: ObjectId, surfaces: &[Surface]) -> Result<()> {
        self.try_apply(id, |object| object.surfaces(surfaces))
    }

    /// See [`Object::padding`].
    pub fn set_padding(&mut self, id: ObjectId, padding: f64) -> Result<()> {
        self.try_apply(id, |object| object.padding(padding))
    }

    /// See [`Object::enabled`].
    pub fn set_enabled(&mut self, id: ObjectId, enabled: bool) -> Result<()> {
        self.apply(id, |object| object.enabled(enabled))
    }

    /// Enables or disables all of `ids`, or none if one is stale.
    pub fn set_all_enabled(&mut self, ids: &[ObjectId], enabled: bool) -> Result<()> {
        self.check_ids(ids)?;
        ids.iter().try_for_each(|&id| self.set_enabled(id, enabled))
    }

    /// See [`Object::layers`].
    pub fn set_layers(&mut self, id: ObjectId, layers: u32) -> Result<()> {
        self.apply(id, |object| object.layers(layers))
    }

    /// Puts all of `ids` on `layers`, or none if one is stale.
    pub fn set_all_layers(&mut self, ids: &[ObjectId], layers: u32) -> Result<()> {
        self.check_ids(ids)?;
        ids.iter().try_for_each(|&id| self.set_layers(id, layers))
    }

    /// See [`Object::occlusion`].
    pub fn set_occlusion(&mut self, id: ObjectId, occlusion: Occlusion) -> Result<()> {
        self.try_apply(id, |object| object.occlusion(occlusion))
    }

    /// See [`Object::always_visible`].
    pub fn set_always_visible(&mut self, id: ObjectId, always_visible: bool) -> Result<()> {
        self.apply(id, |object| object.always_visible(always_visible))
    }

    /// See [`Object::user_data`].
    pub fn set_user_data(&mut self, id: ObjectId, user_data: u64) -> Result<()> {
        self.record_mut(id)?.object.user_data = user_data;
        Ok(())
    }

    /// The object's world bounds under `transform`, if the scene can hold them.
    fn checked_move(&self, id: ObjectId, transform: &Transform) -> Result<Bounds> {
        let bounds = self.placed(id)?.bounds_under(transform);
        check_scale(transform)?;
        check_reach(&bounds)?;
        Ok(bounds)
    }

    /// Makes a checked change that only takes the object to new world `bounds`.
    fn apply_move(
        &mut self,
        id: ObjectId,
        bounds: &Bounds,
        change: impl FnOnce(&mut Object),
    ) -> Result<()> {
        self.revision += 1;
        let revision = self.revision;
        let record = self.record_mut(id)?;
        if record.fat_bounds.admits(bounds, revision) {
            change(&mut record.object);
            return Ok(());
        }
        let before = self.placed(id)?.world_bounds();
        change(&mut self.record_mut(id)?.object);
        if before == *bounds { Ok(()) } else { self.reinsert(id, &before, bounds) }
    }

    /// Makes a change that may be refused, on a copy.
    fn try_apply(&mut self, id: ObjectId, change: impl FnOnce(Object) -> Object) -> Result<()> {
        let changed = change(self.object(id)?.clone());
        self.check(&changed)?;
        self.apply(id, |_| changed)
    }

    /// Makes a change that is always valid.
    fn apply(&mut self, id: ObjectId, change: impl FnOnce(Object) -> Object) -> Result<()> {
        let record = self.record_mut(id)?;
        let object = std::mem::replace(&mut record.object, Object::mesh(MeshId::from_bits(0)));
        let before = Memberships::of(&object);
        record.object = change(object);
        record.fat_bounds.clear();
        let after = Memberships::of(&record.object);
        self.leave(id, before);
        self.join(id, after);
        let entry = self.bvh_entry(id, None)?;
        self.bvh.update(&entry);
        Ok(())
    }
}
