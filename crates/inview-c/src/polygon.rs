use std::ops::Range;

use inview::polygon::{FillRule, Location, PlanarPolygon, Polygon, PreparedPolygon};

use crate::boundary::{
    Failure, Growable, InviewArray, InviewBool, InviewStatus, List, Numbered, Result, answer,
    answer_sized, call, collected, create, runs,
};
use crate::screen::to_ray;

/// What a ring that crosses itself encloses.
pub type InviewFillRule = u32;
/// What it winds round an odd number of times: a pentagram's centre is outside.
pub const INVIEW_FILL_RULE_EVEN_ODD: InviewFillRule = 0;
/// What it winds round at all: a pentagram's centre is inside.
pub const INVIEW_FILL_RULE_NON_ZERO: InviewFillRule = 1;

numbered! {
    FillRule, "InviewFillRule":
    INVIEW_FILL_RULE_EVEN_ODD => EvenOdd,
    INVIEW_FILL_RULE_NON_ZERO => NonZero,
}

/// Where a point is, relative to a polygon. The answer is exact.
pub type InviewLocation = u8;
/// Neither inside nor on the boundary.
pub const INVIEW_LOCATION_OUTSIDE: InviewLocation = 0;
/// In the region, and not on its boundary.
pub const INVIEW_LOCATION_INSIDE: InviewLocation = 1;
/// On an edge or a vertex, unless that lies inside another part.
pub const INVIEW_LOCATION_BOUNDARY: InviewLocation = 2;

/// A region of the plane: one or more parts, less any holes. A point is inside when more parts than
/// holes hold it.
pub struct InviewPolygon {
    polygon: Polygon,
    prepared: Option<PreparedPolygon>,
}

/// A polygon that lies in any plane in space, such as a trigger area or a panel.
pub struct InviewPlanarPolygon(PlanarPolygon);

/// Where a ray meets a planar polygon.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct InviewPlanarHit {
    /// The point in the polygon's plane.
    pub point: [f64; 3],
    /// From the ray's origin.
    pub distance: f64,
    /// INVIEW_LOCATION_OUTSIDE if the ray misses. All else is then 0.
    pub location: InviewLocation,
    /// Zeros.
    pub reserved: [u8; 7],
}

impl Growable for InviewPlanarHit {
    const FIRST_SIZE: usize = 40;
}

fn location_number(location: Location) -> InviewLocation {
    match location {
        Location::Outside => INVIEW_LOCATION_OUTSIDE,
        Location::Inside => INVIEW_LOCATION_INSIDE,
        Location::Boundary => INVIEW_LOCATION_BOUNDARY,
    }
}

/// The first ring's points, and those of each other ring with whether it is a hole.
type Rings = (Range<usize>, Vec<(Range<usize>, bool)>);

unsafe fn read_rings(
    ring_sizes: *const u32,
    holes: *const InviewBool,
    ring_count: usize,
    point_count: usize,
) -> Result<Rings> {
    let rings = runs(unsafe { read!(ring_sizes, ring_count) }, point_count, "ring_sizes")?;
    let holes = unsafe { read!(holes, if holes.is_null() { 0 } else { ring_count }) };
    let is_hole = |index: usize| holes.get(index).is_some_and(|&hole| hole != 0);
    if is_hole(0) {
        return Err(Failure::invalid("the first ring cannot be a hole".into()));
    }
    let others = (1..rings.len()).map(|index| (rings[index].clone(), is_hole(index)));
    Ok((rings[0].clone(), collected(others)?))
}

/// Builds `$polygon` ring by ring. The two kinds have the same methods, but share no trait.
macro_rules! from_parts {
    ($polygon:ident, $points:expr, $rings:expr) => {{
        let (first, others) = $rings;
        let mut polygon = $polygon::new(&$points[first])?;
        for (ring, is_hole) in others {
            let ring = &$points[ring];
            polygon = if is_hole { polygon.with_hole(ring)? } else { polygon.with_part(ring)? };
        }
        polygon
    }};
}

/// An item of `points` is 2 numbers. `ring_sizes` says how many points each ring has in turn; with a
/// `ring_count` of 0 there is one ring. `holes` says which rings are holes, and may be null if none is.
/// The first is not. A ring may run either way, be concave, cross itself, and repeat its first point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_polygon_new(
    points: *const InviewArray,
    ring_sizes: *const u32,
    holes: *const InviewBool,
    ring_count: usize,
    rule: InviewFillRule,
    out: *mut *mut InviewPolygon,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let points = collected(array!(points, 2).doubles())?;
            let rings = read_rings(ring_sizes, holes, ring_count, points.len())?;
            let polygon =
                from_parts!(Polygon, points, rings).with_rule(FillRule::from_number(rule)?);
            Ok(InviewPolygon { polygon, prepared: None })
        })
    }
}

/// The same, but `rule` alone decides which rings are holes, as in an SVG path or a glyph.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_polygon_from_rings(
    points: *const InviewArray,
    ring_sizes: *const u32,
    ring_count: usize,
    rule: InviewFillRule,
    out: *mut *mut InviewPolygon,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let points = collected(array!(points, 2).doubles())?;
            let rings = runs(read!(ring_sizes, ring_count), points.len(), "ring_sizes")?;
            let rings = collected(rings.into_iter().map(|ring| &points[ring]))?;
            let polygon = Polygon::from_rings(&rings)?.with_rule(FillRule::from_number(rule)?);
            Ok(InviewPolygon { polygon, prepared: None })
        })
    }
}

/// What any of `members` holds, as with the features of a map: no member's hole cuts another. It
/// copies them. There must be at least one, and all must have the same fill rule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_polygon_union(
    members: *const *const InviewPolygon,
    member_count: usize,
    out: *mut *mut InviewPolygon,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let members = read!(members, member_count);
            if let Some(position) = members.iter().position(|member| member.is_null()) {
                return Err(Failure::null("members").in_batch(position));
            }
            let polygon = Polygon::union(members.iter().map(|&member| &(*member).polygon))?;
            Ok(InviewPolygon { polygon, prepared: None })
        })
    }
}

/// Frees a polygon. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_polygon_free(polygon: Option<Box<InviewPolygon>>) {
    drop(polygon);
}

/// Gives it an index, with which it gives the same answers in nearly constant time.
#[unsafe(no_mangle)]
pub extern "C" fn inview_polygon_prepare(polygon: Option<&mut InviewPolygon>) -> InviewStatus {
    call(|| {
        let InviewPolygon { polygon, prepared } = handle!(polygon);
        if prepared.is_none() {
            *prepared = Some(polygon.try_prepare()?);
        }
        Ok(())
    })
}

/// Where a point is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_polygon_locate(
    polygon: Option<&InviewPolygon>,
    point: *const [f64; 2],
    out: *mut InviewLocation,
) -> InviewStatus {
    unsafe {
        answer(out, || {
            let (InviewPolygon { polygon, prepared }, point) = (handle!(polygon), read!(point));
            Ok(location_number(match prepared {
                Some(prepared) => prepared.locate(point)?,
                None => polygon.locate(point)?,
            }))
        })
    }
}

/// Where each point, of 2 numbers, is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_polygon_locate_all(
    polygon: Option<&InviewPolygon>,
    points: *const InviewArray,
    out: *mut InviewLocation,
    capacity: usize,
) -> InviewStatus {
    unsafe {
        call(|| {
            let InviewPolygon { polygon, prepared } = handle!(polygon);
            let (points, out) = (array!(points, 2), List::new(out, capacity)?);
            out.require(points.len())?;
            let locations = with_rows!(points, |rows| match prepared {
                Some(prepared) => prepared.locate_all(rows)?,
                None => polygon.locate_all(rows)?,
            });
            out.write(locations.into_iter().map(location_number));
            Ok(())
        })
    }
}

/// As inview_polygon_new, with 3 numbers in a point. Fails if the first ring is a line, or if a ring
/// bends out of its plane by more than rounding and 1/10,000 of its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_planar_polygon_new(
    points: *const InviewArray,
    ring_sizes: *const u32,
    holes: *const InviewBool,
    ring_count: usize,
    rule: InviewFillRule,
    out: *mut *mut InviewPlanarPolygon,
) -> InviewStatus {
    unsafe {
        create(out, || {
            let points = array!(points, 3);
            let rings = read_rings(ring_sizes, holes, ring_count, points.len())?;
            let polygon = with_rows!(points, |rows| from_parts!(PlanarPolygon, rows, rings));
            Ok(InviewPlanarPolygon(polygon.with_rule(FillRule::from_number(rule)?)))
        })
    }
}

/// Frees a planar polygon. Null is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn inview_planar_polygon_free(polygon: Option<Box<InviewPlanarPolygon>>) {
    drop(polygon);
}

/// Where a point is, once moved straight onto the plane. It is outside if that moves it by more than
/// `tolerance`, which may be infinite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_planar_polygon_locate(
    polygon: Option<&InviewPlanarPolygon>,
    point: *const [f64; 3],
    tolerance: f64,
    out: *mut InviewLocation,
) -> InviewStatus {
    unsafe {
        answer(out, || Ok(location_number(handle!(polygon).0.locate(read!(point), tolerance)?)))
    }
}

/// Where a ray meets it, from either side. `size` is `sizeof(InviewPlanarHit)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_planar_polygon_hit(
    polygon: Option<&InviewPlanarPolygon>,
    ray: *const [f64; 6],
    out: *mut InviewPlanarHit,
    size: usize,
) -> InviewStatus {
    unsafe {
        answer_sized(out, size, || {
            let hit = handle!(polygon).0.hit(&to_ray(read!(ray))?);
            Ok(hit.map_or_else(InviewPlanarHit::default, |hit| InviewPlanarHit {
                point: hit.point,
                distance: hit.distance,
                location: location_number(hit.location),
                reserved: [0; 7],
            }))
        })
    }
}
