use inview::footprint::{EdgeSource, Footprint};
use inview::geometry::Side;

use crate::boundary::{
    Failure, InviewArray, InviewBool, InviewStatus, List, Numbered, Out, Result, answer,
    answer_if_found, batch_answers, call, create, list,
};
use crate::camera::InviewCamera;
use crate::frustum::{INVIEW_SIDE_CLIP_PLANE, InviewSide};
use crate::ground::{InviewGround, read_ground};

/// What an edge of a footprint is the trace of: an InviewSide, or one of these.
pub type InviewEdgeSource = u32;
/// An edge of the frustum where it runs through a slab, seen from above.
pub const INVIEW_EDGE_SOURCE_SILHOUETTE: InviewEdgeSource = 16;
/// The map's boundary.
pub const INVIEW_EDGE_SOURCE_MAP: InviewEdgeSource = 17;
/// The cut across a sharp corner of the margin.
pub const INVIEW_EDGE_SOURCE_MARGIN: InviewEdgeSource = 18;

/// The closed convex polygon that a camera sees of the ground. It may be empty, and where the view only
/// grazes the ground, a point or a segment.
pub struct InviewFootprint(pub(crate) Footprint);

fn edge_number(edge: EdgeSource) -> Result<InviewEdgeSource> {
    match edge {
        EdgeSource::Frustum(side) => side.number(),
        EdgeSource::ClipPlane(index) => Ok(INVIEW_SIDE_CLIP_PLANE + index as u32),
        EdgeSource::Silhouette => Ok(INVIEW_EDGE_SOURCE_SILHOUETTE),
        EdgeSource::Map => Ok(INVIEW_EDGE_SOURCE_MAP),
        EdgeSource::Margin => Ok(INVIEW_EDGE_SOURCE_MARGIN),
        _ => Err(Failure::internal("an edge has no number in C")),
    }
}

/// Fails if the footprint has no end: an infinite camera that sees the horizon needs a distance or a map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_new(
    camera: Option<&InviewCamera>,
    ground: *const InviewGround,
    out: *mut *mut InviewFootprint,
) -> InviewStatus {
    unsafe {
        create(out, || {
            Ok(InviewFootprint(Footprint::new(&handle!(camera).0, &read_ground(ground)?)?))
        })
    }
}

/// Frees a footprint. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_footprint_free(footprint: Option<Box<InviewFootprint>>) {
    drop(footprint);
}

/// Makes it what inview_footprint_new would give now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_update(
    footprint: Option<&mut InviewFootprint>,
    camera: Option<&InviewCamera>,
    ground: *const InviewGround,
) -> InviewStatus {
    unsafe {
        call(|| {
            handle!(footprint).0 = Footprint::new(&handle!(camera).0, &read_ground(ground)?)?;
            Ok(())
        })
    }
}

/// Lists the vertices in world space, on a slab's lower face. An item is 3 numbers. Their cross
/// products point up, and the first edge is the bottom of the screen if that meets the ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_polygon(
    footprint: Option<&InviewFootprint>,
    out: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe { list(out.cast(), capacity, count, || Ok(handle!(footprint).0.polygon())) }
}

/// Lists the same vertices in ground coordinates. An item is 2 numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_outline(
    footprint: Option<&InviewFootprint>,
    out: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe { list(out.cast(), capacity, count, || Ok(handle!(footprint).0.outline())) }
}

/// Lists for each vertex where the edge from it to the next came from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_edges(
    footprint: Option<&InviewFootprint>,
    out: *mut InviewEdgeSource,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        list(out, capacity, count, || {
            handle!(footprint).0.edges().into_iter().map(edge_number).collect::<Result<Vec<_>>>()
        })
    }
}

/// The world point where the edges from two sides meet, if they do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_corner(
    footprint: Option<&InviewFootprint>,
    first: InviewSide,
    second: InviewSide,
    out: *mut [f64; 3],
    found: *mut InviewBool,
) -> InviewStatus {
    unsafe {
        answer_if_found(out, found, || {
            Ok(handle!(footprint).0.corner(Side::from_number(first)?, Side::from_number(second)?))
        })
    }
}

/// In square world units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_area(
    footprint: Option<&InviewFootprint>,
    out: *mut f64,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(footprint).0.area())) }
}

/// The least and the greatest ground coordinates, unless it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_bounds(
    footprint: Option<&InviewFootprint>,
    out: *mut [f64; 4],
    found: *mut InviewBool,
) -> InviewStatus {
    unsafe { answer_if_found(out.cast(), found, || Ok(handle!(footprint).0.bounds())) }
}

/// Lists the outline in the pixels of a minimap of this `size`, cut to fit it. An item is 2 numbers.
/// `first` is the ground at the minimap's (0, 0), and `opposite` that at `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_on_minimap(
    footprint: Option<&InviewFootprint>,
    first: *const [f64; 2],
    opposite: *const [f64; 2],
    size: *const [f64; 2],
    out: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        list(out.cast(), capacity, count, || {
            Ok(handle!(footprint).0.on_minimap(read!(first), read!(opposite), read!(size))?)
        })
    }
}

/// The ground coordinates under a world point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_to_ground(
    footprint: Option<&InviewFootprint>,
    point: *const [f64; 3],
    out: *mut [f64; 2],
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(footprint).0.to_ground(read!(point)))) }
}

/// The world point at these ground coordinates, on the polygon's plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_to_world(
    footprint: Option<&InviewFootprint>,
    position: *const [f64; 2],
    out: *mut [f64; 3],
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(footprint).0.to_world(read!(position)))) }
}

/// The distance along the ground from these ground coordinates: 0 inside, and infinite if it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_distance_to(
    footprint: Option<&InviewFootprint>,
    position: *const [f64; 2],
    out: *mut f64,
) -> InviewStatus {
    unsafe { answer(out, || Ok(handle!(footprint).0.distance_to(read!(position))?)) }
}

/// Evaluates `$body` with `$rows` as the items of an array of positions in 2 or 3 dimensions.
macro_rules! with_positions {
    ($positions:ident, $dimensions:expr, |$rows:ident| $body:expr) => {
        match $dimensions {
            2 => {
                let array = array!($positions, 2);
                with_rows!(array, |$rows| $body)
            }
            3 => {
                let array = array!($positions, 3);
                with_rows!(array, |$rows| $body)
            }
            other => {
                let message = format!("`dimensions` must be 2 or 3, not {other}");
                return Err($crate::boundary::Failure::invalid(message));
            }
        }
    };
}
pub(crate) use with_positions;

/// Whether each position is inside or on the outline. With `dimensions` of 2 they are ground
/// coordinates; with 3 they are in world space, and their height is ignored. If one is refused, the
/// answers are partly written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_contains_points(
    footprint: Option<&InviewFootprint>,
    positions: *const InviewArray,
    dimensions: u32,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let footprint = &handle!(footprint).0;
            Ok(with_positions!(positions, dimensions, |rows| {
                footprint.contains_points(rows, batch_answers(out, capacity, rows.len())?)
            })?)
        })
    }
}

/// The same for any part of each disc. `radii` has a number for each centre, of the same scalar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_touches_discs(
    footprint: Option<&InviewFootprint>,
    centers: *const InviewArray,
    dimensions: u32,
    radii: *const InviewArray,
    out: *mut InviewBool,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (footprint, radii) = (&handle!(footprint).0, array!(radii, 1));
            Ok(with_positions!(centers, dimensions, |rows| {
                let answers = batch_answers(out, capacity, rows.len())?;
                footprint.touches_discs(rows, radii.rows()?.as_flattened(), answers)
            })?)
        })
    }
}

/// Lists each grid cell that overlaps the footprint, row by row. An item is 2 numbers: a column and a
/// row. Cell (0, 0) reaches from the ground coordinates `origin` to `origin + cell_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_cells(
    footprint: Option<&InviewFootprint>,
    origin: *const [f64; 2],
    cell_size: *const [f64; 2],
    out: *mut i32,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (out, count) = (List::new(out.cast(), capacity)?, Out::new(count, "count")?);
            let (footprint, origin, size) =
                (&handle!(footprint).0, read!(origin), read!(cell_size));
            let row_lengths = footprint.cell_rows(origin, size)?.map(|row| row.columns.len());
            out.fill(
                &count,
                row_lengths.fold(0, usize::saturating_add),
                footprint.cells(origin, size)?,
            )
        })
    }
}

/// Lists the same cells as a run for each row. An item is 3 numbers: the row, its first column, and the
/// column after its last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_footprint_cell_rows(
    footprint: Option<&InviewFootprint>,
    origin: *const [f64; 2],
    cell_size: *const [f64; 2],
    out: *mut i32,
    capacity: usize,
    count: *mut usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let (out, count) = (List::new(out.cast(), capacity)?, Out::new(count, "count")?);
            let (footprint, origin, size) =
                (&handle!(footprint).0, read!(origin), read!(cell_size));
            let rows = || footprint.cell_rows(origin, size);
            let items = rows()?.map(|row| [row.row, row.columns.start, row.columns.end]);
            out.fill(&count, rows()?.count(), items)
        })
    }
}
