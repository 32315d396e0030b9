use inview::pick::{Filter, Hit};

use crate::boundary::{
    Growable, InviewBool, InviewHeader, InviewStatus, Options, Result, answer, answer_sized, planes,
};
use crate::camera::InviewCamera;
use crate::object::{InviewObjectId, object_ids};
use crate::scene::InviewScene;
use crate::screen::{InviewViewport, read_viewport, to_ray};

/// What a ray may hit. By default that is what a renderer draws: glass too, but not proxies or the
/// undrawn side of a face. Disabled objects are never hit. Start with inview_filter_init.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct InviewFilter {
    /// Set by inview_filter_init.
    pub header: InviewHeader,
    /// The least and the greatest distance from the ray's origin. 0 to infinity by default.
    pub range: [f64; 2],
    /// Only objects on one of these layers. All by default.
    pub layers: u32,
    /// Hits the undrawn side of one-sided faces too, and boxes from within.
    pub both_sides: InviewBool,
    /// Hits only what may hide things in culling: proxies too, but not see-through parts, boxes, or
    /// objects that deform or are set never to occlude.
    pub occluders_only: InviewBool,
    /// Unused.
    pub reserved: [u8; 2],
    /// Only hits that are inside or on every one of these world-space planes, of 4 numbers each.
    pub clip_planes: *const f64,
    /// The number of planes.
    pub clip_plane_count: usize,
    /// Passes through these objects, such as the one that looks. A stale id matches nothing.
    pub ignoring: *const InviewObjectId,
    /// The length of `ignoring`.
    pub ignoring_count: usize,
}

unsafe impl Options for InviewFilter {
    const NAME: &str = "filter";
    const STAMP: u32 = u32::from_be_bytes(*b"IVfi");
    const DEFAULT: Self = Self {
        header: InviewHeader::BLANK,
        range: [0.0, f64::INFINITY],
        layers: !0,
        both_sides: 0,
        occluders_only: 0,
        reserved: [0; 2],
        clip_planes: std::ptr::null(),
        clip_plane_count: 0,
        ignoring: std::ptr::null(),
        ignoring_count: 0,
    };
}

/// Where a ray meets an object, in world space.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct InviewHit {
    /// What it met, or 0 if it met nothing. All else is then 0 too.
    pub object: InviewObjectId,
    /// From the ray's origin, in world units.
    pub distance: f64,
    /// The point.
    pub point: [f64; 3],
    /// The face's unit normal, on the side that the ray came from.
    pub normal: [f64; 3],
    /// The weights of the triangle's three vertices at the point. They sum to 1.
    pub weights: [f64; 3],
    /// The mesh's triangle, counted from 0 through all its parts.
    pub triangle: u32,
    /// The mesh's part that holds the triangle.
    pub part: u32,
    /// 0 if it met the object's box, for which `triangle`, `part` and `weights` mean nothing.
    pub has_triangle: InviewBool,
    /// Whether the ray met the face's front.
    pub is_front: InviewBool,
    /// Zeros.
    pub reserved: [u8; 6],
}

impl Growable for InviewHit {
    const FIRST_SIZE: usize = 104;
}

unsafe fn read_filter(options: *const InviewFilter, default: fn() -> Filter) -> Result<Filter> {
    if options.is_null() {
        return Ok(default());
    }
    let InviewFilter {
        range,
        layers,
        both_sides,
        occluders_only,
        clip_planes,
        clip_plane_count,
        ignoring,
        ignoring_count,
        ..
    } = unsafe { Options::read(options) }?;
    let ignored: Vec<_> = object_ids(unsafe { read!(ignoring, ignoring_count) }).collect();
    let filter = Filter::new()
        .range(range[0]..=range[1])?
        .layers(layers)
        .both_sides(both_sides != 0)
        .occluders_only(occluders_only != 0)
        .ignoring(&ignored);
    unsafe { planes(clip_planes, clip_plane_count, |planes| Ok(filter.clip_planes(planes))) }
}

unsafe fn answer_hit(
    out: *mut InviewHit,
    size: usize,
    cast: impl FnOnce() -> Result<Option<Hit>>,
) -> InviewStatus {
    let to_struct = |hit: Hit| InviewHit {
        object: hit.object.to_bits(),
        distance: hit.distance,
        point: hit.point,
        normal: hit.normal,
        weights: hit.weights,
        triangle: hit.triangle.unwrap_or(0),
        part: hit.part,
        has_triangle: hit.triangle.is_some().into(),
        is_front: hit.is_front.into(),
        reserved: [0; 6],
    };
    unsafe { answer_sized(out, size, || Ok(cast()?.map(to_struct).unwrap_or_default())) }
}

/// Sets an InviewFilter to its defaults. `size` is `sizeof(InviewFilter)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_filter_init(
    filter: *mut InviewFilter,
    size: usize,
) -> InviewStatus {
    unsafe { Options::init(filter, size) }
}

/// The first thing that a ray meets. No ray slips between triangles that share an edge or a vertex.
/// `filter` may be null for the defaults, and `size` is `sizeof(InviewHit)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_nearest_hit(
    scene: Option<&InviewScene>,
    ray: *const [f64; 6],
    filter: *const InviewFilter,
    out: *mut InviewHit,
    size: usize,
) -> InviewStatus {
    unsafe {
        answer_hit(out, size, || {
            let filter = read_filter(filter, Filter::new)?;
            Ok(handle!(scene).scene.nearest_hit(&to_ray(read!(ray))?, &filter))
        })
    }
}

/// The same for anything that the ray meets, which is quicker to find than the nearest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_any_hit(
    scene: Option<&InviewScene>,
    ray: *const [f64; 6],
    filter: *const InviewFilter,
    out: *mut InviewHit,
    size: usize,
) -> InviewStatus {
    unsafe {
        answer_hit(out, size, || {
            let filter = read_filter(filter, Filter::new)?;
            Ok(handle!(scene).scene.any_hit(&to_ray(read!(ray))?, &filter))
        })
    }
}

/// The same for what `camera` shows at a screen position: the nearest hit that its planes leave.
/// Distances are from the eye, or from the near plane of an orthographic camera.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_pick(
    scene: Option<&InviewScene>,
    camera: Option<&InviewCamera>,
    viewport: *const InviewViewport,
    position: *const [f64; 2],
    filter: *const InviewFilter,
    out: *mut InviewHit,
    size: usize,
) -> InviewStatus {
    unsafe {
        answer_hit(out, size, || {
            let (viewport, filter) = (read_viewport(viewport)?, read_filter(filter, Filter::new)?);
            Ok(handle!(scene).scene.pick(
                &handle!(camera).0,
                &viewport,
                read!(position),
                &filter,
            )?)
        })
    }
}

/// Whether nothing that passes `filter` lies between two points, either of which may be on a surface.
/// Here a null `filter` means `occluders_only` and `both_sides`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_scene_line_of_sight(
    scene: Option<&InviewScene>,
    start: *const [f64; 3],
    end: *const [f64; 3],
    filter: *const InviewFilter,
    out: *mut InviewBool,
) -> InviewStatus {
    unsafe {
        answer(out, || {
            let filter = read_filter(filter, Filter::sight)?;
            Ok(handle!(scene).scene.line_of_sight(read!(start), read!(end), &filter)?.into())
        })
    }
}
