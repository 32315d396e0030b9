use inview::ObjectId;
use inview::pick::{Placement, Rule, Selection};

use crate::boundary::{InviewArray, InviewStatus, Numbered, answer, call, collected, create, list};
use crate::camera::InviewCamera;
use crate::object::{InviewObjectId, object_ids};
use crate::scene::InviewScene;
use crate::screen::{InviewViewport, read_viewport};

/// How much of an object a selection must hold.
pub type InviewRule = u32;
/// Any part of any triangle, from either side. This is the default.
pub const INVIEW_RULE_TOUCHED: InviewRule = 0;
/// All of every triangle, clear of the outline.
pub const INVIEW_RULE_ENCLOSED: InviewRule = 1;
/// The centre of its bounds, as strategy games select units.
pub const INVIEW_RULE_CENTER: InviewRule = 2;

numbered! {
    Rule, "InviewRule":
    INVIEW_RULE_TOUCHED => Touched,
    INVIEW_RULE_ENCLOSED => Enclosed,
    INVIEW_RULE_CENTER => Center,
}

/// Where a point is, relative to a selection.
pub type InviewPlacement = u32;
/// In or on the outline, and in the camera's view.
pub const INVIEW_PLACEMENT_INSIDE: InviewPlacement = 0;
/// Beyond the outline, or cut off by a plane of the camera.
pub const INVIEW_PLACEMENT_OUTSIDE: InviewPlacement = 1;
/// Behind the eye, or behind an orthographic camera's near plane.
pub const INVIEW_PLACEMENT_BEHIND: InviewPlacement = 2;

numbered! {
    Placement, "InviewPlacement":
    INVIEW_PLACEMENT_INSIDE => Inside,
    INVIEW_PLACEMENT_OUTSIDE => Outside,
    INVIEW_PLACEMENT_BEHIND => Behind,
}

/// What a camera shows within an outline drawn on the screen. It goes through walls.
pub struct InviewSelection(Selection);

/// The rectangle between two opposite corners, which are screen positions in any order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_selection_rectangle(
    camera: Option<&InviewCamera>,
    viewport: *const InviewViewport,
    first: *const [f64; 2],
    opposite: *const [f64; 2],
    out: *mut *mut InviewSelection,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let (camera, viewport) = (&handle!(camera).0, read_viewport(viewport)?);
            Ok(InviewSelection(Selection::rectangle(
                camera,
                &viewport,
                read!(first),
                read!(opposite),
            )?))
        })
    }
}

/// What a line through screen positions, of 2 numbers each, encloses once closed, by the even-odd rule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_selection_lasso(
    camera: Option<&InviewCamera>,
    viewport: *const InviewViewport,
    positions: *const InviewArray,
    out: *mut *mut InviewSelection,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let (camera, viewport) = (&handle!(camera).0, read_viewport(viewport)?);
            let positions = collected(array!(positions, 2).doubles())?;
            Ok(InviewSelection(Selection::lasso(camera, &viewport, &positions)?))
        })
    }
}

/// Frees a selection. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_selection_free(selection: Option<Box<InviewSelection>>) {
    drop(selection);
}

/// Sets how much of an object it must hold.
#[unsafe(no_mangle)]
pub extern "C" fn inview_selection_set_rule(
    selection: Option<&mut InviewSelection>,
    rule: InviewRule,
) -> InviewStatus {
    call(|| {
        let selection = handle!(selection);
        selection.0 = selection.0.clone().rule(Rule::from_number(rule)?);
        Ok(())
    })
}

/// Selects only objects on one of these layers. All by default.
#[unsafe(no_mangle)]
pub extern "C" fn inview_selection_set_layers(
    selection: Option<&mut InviewSelection>,
    layers: u32,
) -> InviewStatus {
    call(|| {
        let selection = handle!(selection);
        selection.0 = selection.0.clone().layers(layers);
        Ok(())
    })
}

/// Where a point in the world is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_selection_locate(
    selection: Option<&InviewSelection>,
    point: *const [f64; 3],
    out: *mut InviewPlacement,
) -> InviewStatus {
    unsafe { answer(out, || handle!(selection).0.locate(read!(point))?.number()) }
}

/// Lists the selected objects, by index. Proxies and disabled objects are never selected.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_selection_objects(
    selection: Option<&InviewSelection>,
    scene: Option<&InviewScene>,
    out: *mut InviewObjectId,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        list(out, capacity, count, || {
            let selected = handle!(selection).0.objects(&handle!(scene).scene);
            Ok(selected.into_iter().map(ObjectId::to_bits))
        })
    }
}

/// Lists those of `candidates` that are selected, in the order given. To select only what shows, give
/// it a view's visible list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_selection_among(
    selection: Option<&InviewSelection>,
    scene: Option<&InviewScene>,
    candidates: *const InviewObjectId,
    candidate_count: usize,
    out: *mut InviewObjectId,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        list(out, capacity, count, || {
            let candidates = collected(object_ids(read!(candidates, candidate_count)))?;
            let selected = handle!(selection).0.among(&handle!(scene).scene, &candidates)?;
            Ok(selected.into_iter().map(ObjectId::to_bits))
        })
    }
}
