//! Counts and names for reports.

use inview_gltf::{Level, LevelObject};
use serde::Serialize;

use crate::camera_flags::ChosenCamera;

/// How much there is to draw.
#[derive(Clone, Copy, Serialize)]
pub struct Tally {
    pub objects: usize,
    pub triangles: usize,
}

impl Tally {
    pub fn of(level: &Level, objects: impl IntoIterator<Item = usize>) -> Self {
        objects.into_iter().fold(Self { objects: 0, triangles: 0 }, |sum, object| {
            let parts = &level.meshes[level.objects[object].mesh].parts;
            let triangles: usize = parts.iter().map(|part| part.indices.len() / 3).sum();
            Self { objects: sum.objects + 1, triangles: sum.triangles + triangles }
        })
    }

    pub fn whole(level: &Level) -> Self {
        Self::of(level, 0..level.objects.len())
    }

    /// Rounded to the nearest. There must be at least one.
    pub fn mean(all: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> usize| {
            (all.iter().map(part).sum::<usize>() + all.len() / 2) / all.len()
        };
        Self { objects: mean(|it| it.objects), triangles: mean(|it| it.triangles) }
    }
}

fn node_label(node: usize, name: Option<&String>) -> String {
    name.map_or_else(|| format!("node {node}"), |name| format!("node {node} {name:?}"))
}

pub fn object_label(object: &LevelObject) -> String {
    let node = node_label(object.node, object.name.as_ref());
    object.instance.map_or_else(|| node.clone(), |instance| format!("{node} instance {instance}"))
}

pub fn camera_label(camera: &ChosenCamera) -> String {
    camera.node.map_or_else(|| "--eye".to_owned(), |node| node_label(node, camera.name.as_ref()))
}
