use inview::geometry::Side;
use inview::{Bounds, Engine, Frustum};

use crate::boundary::{
    self, InviewArray, InviewBool, InviewStatus, Numbered, Out, Result, batch_answers, call, create,
};
use crate::camera::InviewCamera;
use crate::engine::InviewEngine;

/// One of the planes that bound what a camera sees, named as in its picture.
pub type InviewSide = u32;
/// Through the picture's left edge.
pub const INVIEW_SIDE_LEFT: InviewSide = 0;
/// Through its right edge.
pub const INVIEW_SIDE_RIGHT: InviewSide = 1;
/// Through its bottom edge.
pub const INVIEW_SIDE_BOTTOM: InviewSide = 2;
/// Through its top edge.
pub const INVIEW_SIDE_TOP: InviewSide = 3;
/// The near plane.
pub const INVIEW_SIDE_NEAR: InviewSide = 4;
/// The far plane.
pub const INVIEW_SIDE_FAR: InviewSide = 5;

numbered! {
    Side, "InviewSide":
    INVIEW_SIDE_LEFT => Left,
    INVIEW_SIDE_RIGHT => Right,
    INVIEW_SIDE_BOTTOM => Bottom,
    INVIEW_SIDE_TOP => Top,
    INVIEW_SIDE_NEAR => Near,
    INVIEW_SIDE_FAR => Far,
}

/// In results only: the first clip plane. The others follow it in order.
pub const INVIEW_SIDE_CLIP_PLANE: InviewSide = 256;

/// The closed volume that a camera sees, less what its clip planes remove. Its tests are batches with
/// an answer for each item. If an item is refused, the answers are partly written.
pub struct InviewFrustum(Frustum);

/// Writes those of `items` that exist, with zeros for the others, and a bit for each that does.
unsafe fn write_present<const N: usize, const ITEMS: usize>(
    items: [Option<[f64; N]>; ITEMS],
    out: *mut [f64; 24],
    present: *mut u32,
) -> Result {
    const { assert!(N * ITEMS == 24) };
    let (out, present) = unsafe { (Out::new(out.cast(), "out")?, Out::new(present, "present")?) };
    out.set(items.map(|item| item.unwrap_or([0.0; N])));
    present.set(items.iter().rfold(0, |bits, item| bits << 1 | u32::from(item.is_some())));
    Ok(())
}

unsafe fn test_each_box(
    frustum: Option<&InviewFrustum>,
    boxes: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
    test: fn(&Frustum, &Bounds) -> bool,
) -> InviewStatus {
    call(|| {
        let (frustum, boxes) = (&handle!(frustum).0, unsafe { array!(boxes, 6) });
        let answers = unsafe { batch_answers(out, capacity, boxes.len()) }?;
        for (position, (numbers, answer)) in boxes.doubles().zip(answers).enumerate() {
            *answer = test(frustum, &boundary::bounds(numbers).map_err(|e| e.in_batch(position))?);
        }
        Ok(())
    })
}

/// A frustum with no planes, which holds everything until it is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_new(out: *mut *mut InviewFrustum) -> InviewStatus {
    unsafe { create(out, || Ok(InviewFrustum(Frustum::from_planes(&[])?))) }
}

/// Frees a frustum. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_frustum_free(frustum: Option<Box<InviewFrustum>>) {
    drop(frustum);
}

/// Sets it to what `camera` sees now.
#[unsafe(no_mangle)]
pub extern "C" fn inview_frustum_from_camera(
    frustum: Option<&mut InviewFrustum>,
    camera: Option<&InviewCamera>,
) -> InviewStatus {
    call(|| {
        handle!(frustum).0 = handle!(camera).0.frustum();
        Ok(())
    })
}

/// Sets it to the inside of up to 14 planes, which are 4 numbers each. The first six are its sides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_from_planes(
    frustum: Option<&mut InviewFrustum>,
    planes: *const f64,
    plane_count: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            handle!(frustum).0 =
                boundary::planes(planes, plane_count, |planes| Ok(Frustum::from_planes(planes)?))?;
            Ok(())
        })
    }
}

/// Its six planes, facing inward, in the order of InviewSide. `present` gets a bit for each that
/// exists, lowest first: an infinite camera has no far plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_planes(
    frustum: Option<&InviewFrustum>,
    out: *mut [f64; 24],
    present: *mut u32,
) -> InviewStatus {
    unsafe {
        call(|| {
            let planes = handle!(frustum).0.planes().map(|plane| Some(plane?.coefficients()));
            write_present(planes, out, present)
        })
    }
}

/// The same in an engine's own order, and with its own sign.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_engine_planes(
    frustum: Option<&InviewFrustum>,
    engine: InviewEngine,
    out: *mut [f64; 24],
    present: *mut u32,
) -> InviewStatus {
    unsafe {
        call(|| {
            write_present(Engine::from_number(engine)?.planes(&handle!(frustum).0), out, present)
        })
    }
}

/// The near corners and then the far ones, each as bottom left, top left, top right, bottom right.
/// `present` gets a bit for each that exists, lowest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_corners(
    frustum: Option<&InviewFrustum>,
    out: *mut [f64; 24],
    present: *mut u32,
) -> InviewStatus {
    unsafe { call(|| write_present(handle!(frustum).0.corners(), out, present)) }
}

/// Whether each point, of 3 numbers, is inside or on the surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_contains_points(
    frustum: Option<&InviewFrustum>,
    points: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (frustum, points) = (&handle!(frustum).0, array!(points, 3));
            let answers = batch_answers(out, capacity, points.len())?;
            Ok(with_rows!(points, |rows| frustum.contains_points(rows, answers))?)
        })
    }
}

/// For each sphere, a centre and a radius, 0 only if it is wholly outside. It is tested plane by
/// plane, so one just beyond an edge can pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_may_touch_spheres(
    frustum: Option<&InviewFrustum>,
    spheres: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (frustum, spheres) = (&handle!(frustum).0, array!(spheres, 4));
            let answers = batch_answers(out, capacity, spheres.len())?;
            Ok(with_rows!(spheres, |rows| frustum.may_touch_spheres(rows, answers))?)
        })
    }
}

/// The same for boxes, of 6 numbers each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_may_touch_boxes(
    frustum: Option<&InviewFrustum>,
    boxes: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (frustum, boxes) = (&handle!(frustum).0, array!(boxes, 6));
            let answers = batch_answers(out, capacity, boxes.len())?;
            Ok(with_rows!(boxes, |rows| frustum.may_touch_boxes(rows, answers))?)
        })
    }
}

/// Whether each box shares a point with the frustum. Exact, and slower.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_touches_boxes(
    frustum: Option<&InviewFrustum>,
    boxes: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe { test_each_box(frustum, boxes, out, capacity, Frustum::touches_box) }
}

/// Whether each box is wholly inside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_frustum_contains_boxes(
    frustum: Option<&InviewFrustum>,
    boxes: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe { test_each_box(frustum, boxes, out, capacity, Frustum::contains_box) }
}
