use std::path::PathBuf;

use inview::{Bounds, Camera, Surface, Transform};

use crate::Error;

/// A file's scene, flattened to plain data, in glTF's conventions: metres, right-handed, +Y up.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Level {
    /// The geometry that the objects share.
    pub meshes: Vec<LevelMesh>,
    /// Everything that is drawn, in node order.
    pub objects: Vec<LevelObject>,
    /// The cameras that can be used, in node order.
    pub cameras: Vec<LevelCamera>,
    /// The name of each of the file's materials.
    pub material_names: Vec<Option<String>>,
    /// What was left out, and why: cameras that cannot be used, and shapes that draw nothing.
    pub passed_over: Vec<Error>,
    /// The other files that the scene's buffers are in.
    pub buffer_files: Vec<PathBuf>,
}

/// Triangles in the mesh's own space.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LevelMesh {
    /// The vertices of all parts.
    pub positions: Vec<[f32; 3]>,
    /// One for each primitive that has triangles.
    pub parts: Vec<LevelPart>,
    /// Holds whatever else the mesh draws: its points and lines.
    pub other_bounds: Option<Bounds>,
}

/// The triangles of a mesh that share a material.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelPart {
    /// Three for each triangle, counter-clockwise from its front, into [`LevelMesh::positions`].
    pub indices: Vec<u32>,
    /// How the material draws them.
    pub surface: Surface,
    /// An index into [`Level::material_names`].
    pub material: Option<usize>,
}

impl LevelPart {
    /// For a level made in code. A triangle's front is counter-clockwise.
    pub fn new(indices: Vec<u32>, surface: Surface) -> Self {
        Self { indices, surface, material: None }
    }
}

/// A mesh placed in the world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelObject {
    /// The glTF node's index.
    pub node: usize,
    /// Which of the node's instances this is, if it has `EXT_mesh_gpu_instancing`.
    pub instance: Option<usize>,
    /// The node's name.
    pub name: Option<String>,
    /// An index into [`Level::meshes`].
    pub mesh: usize,
    /// From the mesh's space to the world.
    pub transform: Transform,
    /// Skinned or morphed: its mesh holds the file's pose, and it never occludes.
    pub deforms: bool,
}

impl LevelObject {
    /// A rigid object with no name, for a level made in code.
    pub fn new(node: usize, mesh: usize, transform: Transform) -> Self {
        Self { node, instance: None, name: None, mesh, transform, deforms: false }
    }
}

/// A camera node.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelCamera {
    /// The glTF node's index.
    pub node: usize,
    /// The node's name, or else the camera's.
    pub name: Option<String>,
    /// The camera in world space.
    pub camera: Camera,
}
