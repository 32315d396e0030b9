//! Counts the entries of a file's lists without keeping them, since a parsed entry can take 40
//! times the size of its JSON.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::Result;
use crate::error::Within;
use crate::limits::{LIST_ENTRIES, PRIMITIVES};

/// Shorter JSON cannot pass either limit, because an entry and its comma take two bytes or more.
pub(super) const LEAST_BYTES: usize = 2 * LIST_ENTRIES.most;

/// Its entries have no size, so it allocates nothing and only has a length.
type Counted = Vec<IgnoredAny>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Census {
    scenes: Counted,
    nodes: Counted,
    cameras: Counted,
    meshes: Vec<Mesh>,
    materials: Counted,
    skins: Counted,
    accessors: Counted,
    buffer_views: Counted,
    buffers: Counted,
}

#[derive(Deserialize)]
struct Mesh {
    #[serde(default, deserialize_with = "length")]
    primitives: u32,
}

fn length<'de, D: serde::Deserializer<'de>>(list: D) -> Result<u32, D::Error> {
    Counted::deserialize(list).map(|entries| entries.len().try_into().unwrap_or(u32::MAX))
}

impl Census {
    pub fn check(self) -> Result<()> {
        for (list, length) in [
            ("scenes", self.scenes.len()),
            ("nodes", self.nodes.len()),
            ("cameras", self.cameras.len()),
            ("meshes", self.meshes.len()),
            ("materials", self.materials.len()),
            ("skins", self.skins.len()),
            ("accessors", self.accessors.len()),
            ("bufferViews", self.buffer_views.len()),
            ("buffers", self.buffers.len()),
        ] {
            LIST_ENTRIES.check(length).within(list)?;
        }
        let primitives = self.meshes.iter().map(|mesh| mesh.primitives as usize).sum();
        PRIMITIVES.check(primitives).within("meshes")
    }
}
