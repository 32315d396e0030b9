use inview::camera::{Handedness, Winding};
use inview::{MeshId, ObjectId, Occlusion, Scene, Transform};

use crate::boundary::{
    self, Failure, InviewArray, InviewBool, InviewStatus, List, Numbered, Options, Out, Result,
    answer, bounds_numbers, call, clear_and_reserve, create, matrix_numbers,
};
use crate::conventions::{InviewHandedness, InviewWinding};
use crate::mesh::InviewMesh;
use crate::object::{
    InviewMeshId, InviewObject, InviewObjectId, InviewOcclusion, InviewSurface, id_numbers,
    object_ids, read_object, read_surfaces,
};

/// Everything that cameras may see. An edit takes effect in the next query; a batch edit makes all of
/// its changes or none.
#[derive(Default)]
pub struct InviewScene {
    pub(crate) scene: Scene,
    // Scratch buffers for a batch in the library's types. They are kept so that a frame allocates nothing.
    ids: Vec<ObjectId>,
    moves: Vec<(ObjectId, Transform)>,
}

impl InviewScene {
    fn with_ids(&mut self, ids: &[InviewObjectId]) -> Result<(&mut Scene, &[ObjectId])> {
        clear_and_reserve(&mut self.ids, ids.len())?;
        self.ids.extend(object_ids(ids));
        Ok((&mut self.scene, &self.ids))
    }
}

/// An empty scene whose front faces are counter-clockwise in right-handed axes, as in glTF and
/// three.js. Unity's, clockwise in left-handed axes, come to the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_new(out: *mut *mut InviewScene) -> InviewStatus {
    unsafe { create(out, || Ok(InviewScene::default())) }
}

/// An empty scene whose front faces run this way round, seen from outside, in these axes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_with_winding(
    handedness: InviewHandedness,
    winding: InviewWinding,
    out: *mut *mut InviewScene,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let scene = Scene::with_winding(
                Handedness::from_number(handedness)?,
                Winding::from_number(winding)?,
            );
            Ok(InviewScene { scene, ..InviewScene::default() })
        })
    }
}

/// Frees a scene. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_free(scene: Option<Box<InviewScene>>) {
    drop(scene);
}

/// Makes a mesh available to objects. The scene takes a share in it, so you may free yours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_add_mesh(
    scene: Option<&mut InviewScene>,
    mesh: Option<&InviewMesh>,
    out: *mut InviewMeshId,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(scene).scene.add_mesh(handle!(mesh).0.clone()).to_bits())) }
}

/// Takes out a mesh that no object shows any more.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_remove_mesh(
    scene: Option<&mut InviewScene>,
    id: InviewMeshId,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.remove_mesh(MeshId::from_bits(id)).map(drop)?))
}

/// Adds one object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_add(
    scene: Option<&mut InviewScene>,
    object: *const InviewObject,
    out: *mut InviewObjectId,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(scene).scene.add(read_object(object)?)?.to_bits())) }
}

/// Adds an array of objects and gives their ids in order. This is the fast way to load a level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_add_all(
    scene: Option<&mut InviewScene>,
    objects: *const InviewObject,
    object_count: usize,
    out: *mut InviewObjectId,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (scene, out) = (handle!(scene), List::new(out, capacity)?);
            out.require(object_count)?;
            let (mut next, mut batch) = (objects, Vec::new());
            clear_and_reserve(&mut batch, object_count)?;
            for position in 0..object_count {
                batch.push(read_object(next).map_err(|failure| failure.in_batch(position))?);
                next = next.byte_add(Options::size(next)?);
            }
            out.write(id_numbers(&scene.scene.add_all(batch)?));
            Ok(())
        })
    }
}

/// Takes an object out. Views that saw it report it as having left.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_remove(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.remove(ObjectId::from_bits(id))?))
}

/// Removes all of `ids`. An id may repeat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_remove_all(
    scene: Option<&mut InviewScene>,
    ids: *const InviewObjectId,
    id_count: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (scene, ids) = handle!(scene).with_ids(read!(ids, id_count))?;
            Ok(scene.remove_all(ids)?)
        })
    }
}

/// Moves an object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_transform(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    transform: *const [f64; 16],
) -> InviewStatus {
    unsafe {
        call(|| {
            let transform = boundary::transform(read!(transform))?;
            Ok(handle!(scene).scene.set_transform(ObjectId::from_bits(id), transform)?)
        })
    }
}

/// Moves many objects. An item of `transforms` is 16 numbers, and there is one for each id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_transforms(
    scene: Option<&mut InviewScene>,
    ids: *const InviewObjectId,
    id_count: usize,
    transforms: *const InviewArray,
) -> InviewStatus {
    unsafe {
        call(|| {
            let InviewScene { scene, moves, .. } = handle!(scene);
            let (ids, transforms) = (read!(ids, id_count), array!(transforms, 16));
            if transforms.len() != id_count {
                let message =
                    format!("there are {id_count} ids, but {} transforms", transforms.len());
                return Err(Failure::invalid(message));
            }
            clear_and_reserve(moves, id_count)?;
            for (position, (id, numbers)) in object_ids(ids).zip(transforms.doubles()).enumerate() {
                let transform = boundary::transform(numbers).map_err(|e| e.in_batch(position))?;
                moves.push((id, transform));
            }
            Ok(scene.set_transforms(moves)?)
        })
    }
}

/// Gives a deforming object, or one that is only a box, new bounds in its own space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_bounds(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    bounds: *const [f64; 6],
) -> InviewStatus {
    unsafe {
        call(|| {
            let bounds = boundary::bounds(read!(bounds))?;
            Ok(handle!(scene).scene.set_bounds(ObjectId::from_bits(id), bounds)?)
        })
    }
}

/// Undoes inview_scene_set_bounds: the object has its mesh's shape, and may occlude again.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_reset_bounds(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.reset_bounds(ObjectId::from_bits(id))?))
}

/// Shows another mesh, with a surface for each of its parts or one for all, and takes its bounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_mesh(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    mesh: InviewMeshId,
    surfaces: *const InviewSurface,
    surface_count: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (id, mesh) = (ObjectId::from_bits(id), MeshId::from_bits(mesh));
            Ok(handle!(scene).scene.set_mesh(id, mesh, &read_surfaces(surfaces, surface_count)?)?)
        })
    }
}

/// Sets a surface for each of an object's parts, or one for all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_surfaces(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    surfaces: *const InviewSurface,
    surface_count: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let surfaces = read_surfaces(surfaces, surface_count)?;
            Ok(handle!(scene).scene.set_surfaces(ObjectId::from_bits(id), &surfaces)?)
        })
    }
}

/// See InviewObject's `padding`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_set_padding(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    padding: f64,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.set_padding(ObjectId::from_bits(id), padding)?))
}

/// See InviewObject's `enabled`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_set_enabled(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    enabled: InviewBool,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.set_enabled(ObjectId::from_bits(id), enabled != 0)?))
}

/// Enables or disables all of `ids`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_all_enabled(
    scene: Option<&mut InviewScene>,
    ids: *const InviewObjectId,
    id_count: usize,
    enabled: InviewBool,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (scene, ids) = handle!(scene).with_ids(read!(ids, id_count))?;
            Ok(scene.set_all_enabled(ids, enabled != 0)?)
        })
    }
}

/// See InviewObject's `layers`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_set_layers(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    layers: u32,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.set_layers(ObjectId::from_bits(id), layers)?))
}

/// Puts all of `ids` on `layers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_set_all_layers(
    scene: Option<&mut InviewScene>,
    ids: *const InviewObjectId,
    id_count: usize,
    layers: u32,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (scene, ids) = handle!(scene).with_ids(read!(ids, id_count))?;
            Ok(scene.set_all_layers(ids, layers)?)
        })
    }
}

/// See InviewObject's `occlusion`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_set_occlusion(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    occlusion: InviewOcclusion,
) -> InviewStatus {
    call(|| {
        let occlusion = Occlusion::from_number(occlusion)?;
        Ok(handle!(scene).scene.set_occlusion(ObjectId::from_bits(id), occlusion)?)
    })
}

/// See InviewObject's `always_visible`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_set_always_visible(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    always_visible: InviewBool,
) -> InviewStatus {
    call(|| {
        Ok(handle!(scene).scene.set_always_visible(ObjectId::from_bits(id), always_visible != 0)?)
    })
}

/// See InviewObject's `user_data`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_scene_set_user_data(
    scene: Option<&mut InviewScene>,
    id: InviewObjectId,
    user_data: u64,
) -> InviewStatus {
    call(|| Ok(handle!(scene).scene.set_user_data(ObjectId::from_bits(id), user_data)?))
}

/// The number of objects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_len(
    scene: Option<&InviewScene>,
    out: *mut usize,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(scene).scene.len())) }
}

/// Whether `id` names an object that is still here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_contains(
    scene: Option<&InviewScene>,
    id: InviewObjectId,
    out: *mut InviewBool,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(scene).scene.contains(ObjectId::from_bits(id)).into())) }
}

/// Lists every object, by index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_ids(
    scene: Option<&InviewScene>,
    out: *mut InviewObjectId,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (scene, count) = (&handle!(scene).scene, Out::new(count, "count")?);
            List::new(out, capacity)?.fill(&count, scene.len(), scene.ids().map(ObjectId::to_bits))
        })
    }
}

/// The number that you gave the object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_user_data(
    scene: Option<&InviewScene>,
    id: InviewObjectId,
    out: *mut u64,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(scene).scene.user_data(ObjectId::from_bits(id))?)) }
}

/// From the object's space to the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_transform(
    scene: Option<&InviewScene>,
    id: InviewObjectId,
    out: *mut [f64; 16],
) -> InviewStatus {
    unsafe {
        answer(out, || Ok(matrix_numbers(handle!(scene).scene.transform(ObjectId::from_bits(id))?)))
    }
}

/// The axis-aligned box that holds the object, padding included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_world_bounds(
    scene: Option<&InviewScene>,
    id: InviewObjectId,
    out: *mut [f64; 6],
) -> InviewStatus {
    unsafe {
        answer(out, || {
            Ok(bounds_numbers(handle!(scene).scene.world_bounds(ObjectId::from_bits(id))?))
        })
    }
}
