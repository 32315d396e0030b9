use inview::footprint::Tracker;

use crate::boundary::{Failure, InviewArray, InviewBool, InviewStatus, Result, call, create, list};
use crate::footprint::{InviewFootprint, with_positions};

/// Remembers which of an array of positions are in a footprint, and reports the changes by index.
pub struct InviewTracker(Tracker);

/// With nothing inside yet. An item enters when it touches the footprint, and leaves only when it is
/// more than `hysteresis` away along the ground, so that one on the edge does not flicker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_tracker_new(
    hysteresis: f64,
    out: *mut *mut InviewTracker,
) -> InviewStatus {
    unsafe { create(out, || Ok(InviewTracker(Tracker::new(hysteresis)?))) }
}

/// Frees a tracker. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_tracker_free(tracker: Option<Box<InviewTracker>>) {
    drop(tracker);
}

/// Tests this frame's positions, given as for inview_footprint_contains_points. The array may grow or
/// shrink; an item that was inside and is gone has left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_tracker_update(
    tracker: Option<&mut InviewTracker>,
    footprint: Option<&InviewFootprint>,
    positions: *const InviewArray,
    dimensions: u32,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (tracker, footprint) = (&mut handle!(tracker).0, &handle!(footprint).0);
            Ok(with_positions!(positions, dimensions, |rows| tracker.update(footprint, rows))?)
        })
    }
}

/// The same for discs, given as for inview_footprint_touches_discs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_tracker_update_discs(
    tracker: Option<&mut InviewTracker>,
    footprint: Option<&InviewFootprint>,
    centers: *const InviewArray,
    dimensions: u32,
    radii: *const InviewArray,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (tracker, footprint) = (&mut handle!(tracker).0, &handle!(footprint).0);
            let radii = array!(radii, 1);
            Ok(with_positions!(centers, dimensions, |rows| {
                tracker.update_discs(footprint, rows, radii.rows()?.as_flattened())
            })?)
        })
    }
}

/// Lists for each item of the last update whether it counts as inside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_tracker_inside(
    tracker: Option<&InviewTracker>,
    out: *mut InviewBool,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        list(out, capacity, count, || {
            Ok(handle!(tracker).0.inside().iter().map(|&inside| inside.into()))
        })
    }
}

/// Lists the items that came inside in the last update, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_tracker_entered(
    tracker: Option<&InviewTracker>,
    out: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe { list(out, capacity, count, || item_numbers(handle!(tracker).0.entered())) }
}

/// Lists the items that went outside in the last update, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_tracker_left(
    tracker: Option<&InviewTracker>,
    out: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe { list(out, capacity, count, || item_numbers(handle!(tracker).0.left())) }
}

/// `items` are in order, so the last is the greatest.
fn item_numbers(items: &[usize]) -> Result<impl ExactSizeIterator<Item = u32>> {
    if items.last().is_some_and(|&item| u32::try_from(item).is_err()) {
        return Err(Failure::unsupported("a tracker's item has an index over 32 bits".into()));
    }
    Ok(items.iter().map(|&item| item as u32))
}
