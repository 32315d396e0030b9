use super::ObjectId;

/// A sparse set: a dense list of objects, each of which is added or removed in constant time.
#[derive(Clone, Debug, Default)]
pub(super) struct IdSet {
    ids: Vec<ObjectId>,
    /// By object index, each member's position in `ids`.
    positions: Vec<u32>,
}

impl IdSet {
    pub fn as_slice(&self) -> &[ObjectId] {
        &self.ids
    }

    /// `id` must not be a member.
    pub fn insert(&mut self, id: ObjectId) {
        if self.positions.len() <= id.index() {
            self.positions.resize(id.index() + 1, 0);
        }
        self.positions[id.index()] = self.ids.len() as u32;
        self.ids.push(id);
    }

    /// `id` must be a member.
    pub fn remove(&mut self, id: ObjectId) {
        let position = self.positions[id.index()];
        self.ids.swap_remove(position as usize);
        if let Some(moved) = self.ids.get(position as usize) {
            self.positions[moved.index()] = position;
        }
    }
}
