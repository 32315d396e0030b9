//! From a level to a scene that can be culled.

use inview::{Bounds, ErrorKind, Mesh, Object, ObjectId, Scene, Surface};

use crate::error::{Within, invalid, refused};
use crate::{Level, LevelMesh, Result};

impl Level {
    /// Prepares the meshes and places the objects. The ids are in the order of
    /// [`objects`](Self::objects), and each object's user data is its place in that list.
    ///
    /// It fails, naming the node, if something is further from the origin than a scene allows.
    pub fn to_scene(&self) -> Result<(Scene, Vec<ObjectId>)> {
        let mut scene = Scene::new();
        let mut templates: Vec<Option<Template>> = vec![None; self.meshes.len()];
        for object in &self.objects {
            match templates.get_mut(object.mesh) {
                Some(Some(_)) => Ok(()),
                Some(vacant) => {
                    add_mesh(&mut scene, &self.meshes[object.mesh]).map(|made| *vacant = Some(made))
                }
                None => Err(invalid(format_args!("the level has no mesh {}", object.mesh))),
            }
            .within_entry("nodes", object.node)?;
        }
        let objects = self.objects.iter().zip(0..).map(|(object, place)| {
            let template = templates[object.mesh].as_ref().expect("every mesh in use was added");
            let placed = template.object.clone().transform(object.transform).user_data(place);
            // Bounds of its own are what mark an object as deforming.
            if object.deforms { placed.with_bounds(template.bounds) } else { placed }
        });
        match scene.add_all(objects.clone()) {
            Ok(ids) => Ok((scene, ids)),
            Err(fault) if fault.kind() == ErrorKind::OutOfMemory => Err(refused(fault)),
            Err(fault) => {
                for (object, source) in objects.zip(&self.objects) {
                    let id =
                        scene.add(object).map_err(refused).within_entry("nodes", source.node)?;
                    scene.remove(id).map_err(invalid)?;
                }
                Err(invalid(fault))
            }
        }
    }
}

/// An object that shows a mesh at the origin, and that mesh's bounds.
#[derive(Clone)]
struct Template {
    object: Object,
    bounds: Bounds,
}

fn add_mesh(scene: &mut Scene, mesh: &LevelMesh) -> Result<Template> {
    let mut parts: Vec<&[u32]> = mesh.parts.iter().map(|part| &part.indices[..]).collect();
    let mut surfaces: Vec<Surface> = mesh.parts.iter().map(|part| part.surface).collect();
    let prepared = match mesh.other_bounds {
        None => Mesh::with_parts(&mesh.positions, &parts),
        Some(bounds) => {
            // A triangle with no area stretches the bounds over the points and lines. Giving the
            // object bounds of its own would stop its real triangles from occluding.
            let first = mesh.positions.len() as u32;
            let diagonal = [first, first + 1, first + 1];
            parts.push(&diagonal);
            surfaces.push(Surface::SeeThrough);
            let positions = mesh.positions.iter().map(|position| position.map(f64::from));
            let positions: Vec<[f64; 3]> = positions.chain([bounds.min(), bounds.max()]).collect();
            Mesh::with_parts(&positions, &parts)
        }
    };
    if surfaces.windows(2).all(|pair| pair[0] == pair[1]) {
        surfaces.truncate(1);
    }
    let prepared = prepared.map_err(refused).within("its mesh")?;
    let bounds = prepared.bounds();
    Ok(Template { object: Object::mesh(scene.add_mesh(prepared)).surfaces(&surfaces), bounds })
}
