use inview::camera::FovAxis;
use inview::{Camera, ClipSpace, Engine, Fov, Plane};

use crate::boundary::{
    self, Growable, InviewBool, InviewStatus, Numbered, Result, answer, answer_sized, call, create,
    list, matrix_numbers,
};
use crate::conventions::{InviewClipSpace, InviewFovAxis};
use crate::engine::InviewEngine;

/// A pose, a projection, optional clip planes, and the engine whose axes it is in. Make one once, and
/// set it each frame, which allocates nothing: first from a lens or from matrices, which replaces all
/// of it, and then by the calls that adjust it.
pub struct InviewCamera(pub(crate) Camera);

/// What a camera is like.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct InviewCameraInfo {
    /// Where it is: in perspective, its centre of projection.
    pub eye: [f64; 3],
    /// The unit direction in which depth is measured.
    pub forward: [f64; 3],
    /// The picture's width over its height.
    pub aspect: f64,
    /// The engine whose axes it is in.
    pub engine: InviewEngine,
    /// 0 for an orthographic camera.
    pub is_perspective: InviewBool,
    /// Whether the picture is a mirror image, so that a renderer must invert its culling.
    pub is_mirrored: InviewBool,
    /// Zeros.
    pub reserved: [u8; 2],
}

impl Growable for InviewCameraInfo {
    const FIRST_SIZE: usize = 64;
}

pub(crate) fn change(
    camera: Option<&mut InviewCamera>,
    change: impl FnOnce(Camera) -> Result<Camera>,
) -> InviewStatus {
    call(|| {
        let camera = handle!(camera);
        camera.0 = change(camera.0)?;
        Ok(())
    })
}

/// A camera at the origin that looks along -Z with +Y up: 90 degrees square, from 0.1 to 1000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_new(out: *mut *mut InviewCamera) -> InviewStatus {
    unsafe {
        create(out, || {
            Ok(InviewCamera(Camera::perspective(Fov::vertical_degrees(90.0), 1.0, 0.1..1000.0)?))
        })
    }
}

/// Frees a camera. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_free(camera: Option<Box<InviewCamera>>) {
    drop(camera);
}

/// Makes `camera` the same as `source`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_copy(
    camera: *mut InviewCamera,
    source: *const InviewCamera,
) -> InviewStatus {
    unsafe {
        // The two may be one, so the source is read before the other is borrowed.
        let source = source.as_ref().map(|source| source.0);
        change(camera.as_mut(), |_| Ok(handle!(source)))
    }
}

/// Sets it at the origin, looking along -Z with +Y up. `radians` is the full angle along `axis`, and
/// `z_far` may be infinite.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_perspective(
    camera: Option<&mut InviewCamera>,
    axis: InviewFovAxis,
    radians: f64,
    aspect: f64,
    z_near: f64,
    z_far: f64,
) -> InviewStatus {
    change(camera, |_| {
        let fov = Fov::new(FovAxis::from_number(axis)?, radians);
        Ok(Camera::perspective(fov, aspect, z_near..z_far)?)
    })
}

/// Sets it to see a slab of the full `height`, from the origin, looking along -Z with +Y up.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_orthographic(
    camera: Option<&mut InviewCamera>,
    height: f64,
    aspect: f64,
    z_near: f64,
    z_far: f64,
) -> InviewStatus {
    change(camera, |_| Ok(Camera::orthographic(height, aspect, z_near..z_far)?))
}

/// Sets it as `glFrustum` does.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_off_axis(
    camera: Option<&mut InviewCamera>,
    left: f64,
    right: f64,
    bottom: f64,
    top: f64,
    z_near: f64,
    z_far: f64,
) -> InviewStatus {
    change(camera, |_| Ok(Camera::off_axis(left..right, bottom..top, z_near..z_far)?))
}

/// Sets it as `glOrtho` does.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_orthographic_off_axis(
    camera: Option<&mut InviewCamera>,
    left: f64,
    right: f64,
    bottom: f64,
    top: f64,
    z_near: f64,
    z_far: f64,
) -> InviewStatus {
    change(camera, |_| Ok(Camera::orthographic_off_axis(left..right, bottom..top, z_near..z_far)?))
}

/// Sets it to an engine's unturned camera at the origin. `fov` is the engine's own number: degrees in
/// Unity, Unreal, Godot and three.js, and otherwise radians. Unreal and Bevy ignore `z_far`.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_engine_perspective(
    camera: Option<&mut InviewCamera>,
    engine: InviewEngine,
    fov: f64,
    aspect: f64,
    z_near: f64,
    z_far: f64,
) -> InviewStatus {
    change(camera, |_| Ok(Engine::from_number(engine)?.perspective(fov, aspect, z_near..z_far)?))
}

/// The same with an orthographic lens. `size` is the engine's own number: half the height in Unity and
/// glTF, the width in Unreal, the longer side in Blender, and otherwise the height.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_engine_orthographic(
    camera: Option<&mut InviewCamera>,
    engine: InviewEngine,
    size: f64,
    aspect: f64,
    z_near: f64,
    z_far: f64,
) -> InviewStatus {
    change(camera, |_| {
        Ok(Engine::from_number(engine)?.orthographic(size, aspect, z_near..z_far)?)
    })
}

/// Sets it from an engine's world-to-view matrix, which may mirror or scale, and its projection into
/// `clip`, which may be off-axis, oblique or infinite. A matrix that is transposed, singular or of
/// another convention is refused with the reason, where the numbers show it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_from_matrices(
    camera: Option<&mut InviewCamera>,
    engine: InviewEngine,
    view: *const [f64; 16],
    projection: *const [f64; 16],
    clip: InviewClipSpace,
) -> InviewStatus {
    unsafe {
        change(camera, |_| {
            let (engine, clip) = (Engine::from_number(engine)?, ClipSpace::from_number(clip)?);
            let (view, projection) =
                (boundary::matrix(read!(view))?, boundary::matrix(read!(projection))?);
            Ok(Camera::from_matrices(engine, &view, &projection, clip)?)
        })
    }
}

/// Sets it from an engine's projection alone, unturned at the origin. Posing it afterward keeps a
/// position that a float view matrix would round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_from_projection(
    camera: Option<&mut InviewCamera>,
    engine: InviewEngine,
    projection: *const [f64; 16],
    clip: InviewClipSpace,
) -> InviewStatus {
    unsafe {
        change(camera, |_| {
            let (engine, clip) = (Engine::from_number(engine)?, ClipSpace::from_number(clip)?);
            Ok(Camera::from_projection(engine, &boundary::matrix(read!(projection))?, clip)?)
        })
    }
}

/// Sets it from the product of a projection into `clip` and a view. Prefer the two matrices: a float
/// product blurs the far plane, and shows fewer mistakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_from_view_projection(
    camera: Option<&mut InviewCamera>,
    engine: InviewEngine,
    matrix: *const [f64; 16],
    clip: InviewClipSpace,
) -> InviewStatus {
    unsafe {
        change(camera, |_| {
            let (engine, clip) = (Engine::from_number(engine)?, ClipSpace::from_number(clip)?);
            Ok(Camera::from_view_projection(engine, &boundary::matrix(read!(matrix))?, clip)?)
        })
    }
}

/// Puts its lens on one of `engine`'s cameras, unturned at the origin. Pose it afterward.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_for_engine(
    camera: Option<&mut InviewCamera>,
    engine: InviewEngine,
) -> InviewStatus {
    change(camera, |camera| Ok(camera.for_engine(Engine::from_number(engine)?)))
}

/// Moves it to `eye` and turns it to `target`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_look_at(
    camera: Option<&mut InviewCamera>,
    eye: *const [f64; 3],
    target: *const [f64; 3],
    up: *const [f64; 3],
) -> InviewStatus {
    unsafe { change(camera, |camera| Ok(camera.look_at(read!(eye), read!(target), read!(up))?)) }
}

/// Places it as one of its engine's nodes with this world transform. Scale is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_placed(
    camera: Option<&mut InviewCamera>,
    transform: *const [f64; 16],
) -> InviewStatus {
    unsafe { change(camera, |camera| Ok(camera.placed(&boundary::transform(read!(transform))?)?)) }
}

/// Places it by its engine's position and quaternion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_posed(
    camera: Option<&mut InviewCamera>,
    position: *const [f64; 3],
    rotation: *const [f64; 4],
) -> InviewStatus {
    unsafe { change(camera, |camera| Ok(camera.posed(read!(position), read!(rotation))?)) }
}

/// Makes it draw its reflection in a plane. Then drop what is behind the glass with an oblique near
/// plane or a clip plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_mirrored(
    camera: Option<&mut InviewCamera>,
    plane: *const [f64; 4],
) -> InviewStatus {
    unsafe {
        change(camera, |camera| Ok(camera.mirrored(&Plane::from_coefficients(read!(plane))?)))
    }
}

/// Shows only the part of the picture between two corners in normalized device coordinates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_cropped(
    camera: Option<&mut InviewCamera>,
    least: *const [f64; 2],
    greatest: *const [f64; 2],
) -> InviewStatus {
    unsafe { change(camera, |camera| Ok(camera.cropped(read!(least), read!(greatest))?)) }
}

/// Magnifies the picture about its centre, as three.js's `zoom` does.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_zoomed(
    camera: Option<&mut InviewCamera>,
    factor: f64,
) -> InviewStatus {
    change(camera, |camera| Ok(camera.zoomed(factor)?))
}

/// Slides the view right and up without turning it, by shares of its width and height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_shifted(
    camera: Option<&mut InviewCamera>,
    shares: *const [f64; 2],
) -> InviewStatus {
    unsafe { change(camera, |camera| Ok(camera.shifted(read!(shares))?)) }
}

/// The same, but both are shares of the side `axis`, as in Blender.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_shifted_by_side(
    camera: Option<&mut InviewCamera>,
    shares: *const [f64; 2],
    axis: InviewFovAxis,
) -> InviewStatus {
    unsafe {
        change(camera, |camera| {
            Ok(camera.shifted_by_side(read!(shares), FovAxis::from_number(axis)?)?)
        })
    }
}

/// Makes every query end at this distance, which may be infinite. The projection matrix stays as it
/// was. Fails if the near plane is oblique.
#[unsafe(no_mangle)]
pub extern "C" fn inview_camera_with_far(
    camera: Option<&mut InviewCamera>,
    distance: f64,
) -> InviewStatus {
    change(camera, |camera| Ok(camera.with_far(distance)?))
}

/// Replaces the near plane by a world-space plane that faces away from the eye, as for a mirror or a
/// portal. The far plane tilts, as it does on the GPU. Pose the camera first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_with_oblique_near(
    camera: Option<&mut InviewCamera>,
    plane: *const [f64; 4],
) -> InviewStatus {
    unsafe {
        change(camera, |camera| {
            Ok(camera.with_oblique_near(&Plane::from_coefficients(read!(plane))?)?)
        })
    }
}

/// Keeps only what is inside every one of up to 8 world-space planes, which are 4 numbers each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_with_clip_planes(
    camera: Option<&mut InviewCamera>,
    planes: *const f64,
    plane_count: usize,
) -> InviewStatus {
    unsafe {
        change(camera, |camera| {
            boundary::planes(planes, plane_count, |planes| Ok(camera.with_clip_planes(planes)?))
        })
    }
}

/// Lists its clip planes. An item is 4 numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_clip_planes(
    camera: Option<&InviewCamera>,
    out: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        list(out.cast(), capacity, count, || {
            Ok(handle!(camera)
                .0
                .clip_planes()
                .map(|plane| plane.coefficients())
                .collect::<Vec<_>>())
        })
    }
}

/// What it is like. `size` is `sizeof(InviewCameraInfo)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_info(
    camera: Option<&InviewCamera>,
    out: *mut InviewCameraInfo,
    size: usize,
) -> InviewStatus {
    unsafe {
        answer_sized(out, size, || {
            let camera = &handle!(camera).0;
            Ok(InviewCameraInfo {
                eye: camera.eye(),
                forward: camera.forward(),
                aspect: camera.aspect(),
                engine: camera.engine().number()?,
                is_perspective: camera.is_perspective().into(),
                is_mirrored: camera.is_mirrored().into(),
                reserved: [0; 2],
            })
        })
    }
}

/// The quaternion of its node in its engine, without any mirroring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_rotation(
    camera: Option<&InviewCamera>,
    out: *mut [f64; 4],
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(camera).0.rotation()?)) }
}

/// World to view space, as its engine has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_view_matrix(
    camera: Option<&InviewCamera>,
    out: *mut [f64; 16],
) -> InviewStatus {
    unsafe { answer(out, || Ok(matrix_numbers(handle!(camera).0.view_matrix()))) }
}

/// Its engine's view space to `clip`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_projection_matrix(
    camera: Option<&InviewCamera>,
    clip: InviewClipSpace,
    out: *mut [f64; 16],
) -> InviewStatus {
    unsafe {
        answer(out, || {
            Ok(matrix_numbers(handle!(camera).0.projection_matrix(ClipSpace::from_number(clip)?)))
        })
    }
}

/// World space to `clip`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_view_projection_matrix(
    camera: Option<&InviewCamera>,
    clip: InviewClipSpace,
    out: *mut [f64; 16],
) -> InviewStatus {
    unsafe {
        answer(out, || {
            let clip = ClipSpace::from_number(clip)?;
            Ok(matrix_numbers(handle!(camera).0.view_projection_matrix(clip)))
        })
    }
}

/// An object's own space to `clip`. The positions cancel in doubles, so the result may be rounded to
/// floats however far both are from the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_model_view_projection_matrix(
    camera: Option<&InviewCamera>,
    model: *const [f64; 16],
    clip: InviewClipSpace,
    out: *mut [f64; 16],
) -> InviewStatus {
    unsafe {
        answer(out, || {
            let (model, clip) = (boundary::transform(read!(model))?, ClipSpace::from_number(clip)?);
            Ok(matrix_numbers(handle!(camera).0.model_view_projection_matrix(&model, clip)))
        })
    }
}
