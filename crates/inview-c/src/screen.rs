//! Between the world and the screen.

use inview::camera::{RayStart, ScreenOrigin, Viewport};
use inview::geometry::Ray;

use crate::boundary::{
    Growable, InviewBool, InviewHeader, InviewStatus, Numbered, Options, Result, answer,
    answer_sized,
};
use crate::camera::InviewCamera;
use crate::conventions::{INVIEW_SCREEN_ORIGIN_TOP_LEFT, InviewRayStart, InviewScreenOrigin};

/// The rectangle of a window that a camera draws into. Screen positions are continuous: the centre of
/// the first pixel is (0.5, 0.5). Start with inview_viewport_init.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct InviewViewport {
    /// Set by inview_viewport_init.
    pub header: InviewHeader,
    /// The physical pixels in one unit of a screen position. 1 by default.
    pub display_scale: f64,
    /// In physical pixels. It has no default.
    pub width: u32,
    /// In physical pixels. It has no default.
    pub height: u32,
    /// Its offset across from the window's origin, in physical pixels.
    pub x: i32,
    /// Its offset up or down from the window's origin, in physical pixels.
    pub y: i32,
    /// The corner that positions and the offset are measured from. The top left by default.
    pub origin: InviewScreenOrigin,
    /// Unused.
    pub reserved: u32,
}

unsafe impl Options for InviewViewport {
    const NAME: &str = "viewport";
    const STAMP: u32 = u32::from_be_bytes(*b"IVvp");
    const DEFAULT: Self = Self {
        header: InviewHeader::BLANK,
        display_scale: 1.0,
        width: 0,
        height: 0,
        x: 0,
        y: 0,
        origin: INVIEW_SCREEN_ORIGIN_TOP_LEFT,
        reserved: 0,
    };
}

/// Where a point appears.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct InviewScreenPoint {
    /// A screen position, which may be off the screen.
    pub position: [f64; 2],
    /// The distance from the eye along the camera's forward, in world units.
    pub depth: f64,
    /// 0 if the point is behind the eye. It then has no position, and all else is 0 too.
    pub is_ahead: InviewBool,
    /// Whether it is inside the frustum and the clip planes.
    pub in_view: InviewBool,
    /// Zeros.
    pub reserved: [u8; 6],
}

impl Growable for InviewScreenPoint {
    const FIRST_SIZE: usize = 32;
}

pub(crate) unsafe fn read_viewport(options: *const InviewViewport) -> Result<Viewport> {
    let options = unsafe { Options::read(options) }?;
    let viewport = Viewport::new(options.width, options.height)?.at(options.x, options.y);
    let origin = ScreenOrigin::from_number(options.origin)?;
    Ok(viewport.with_origin(origin).with_display_scale(options.display_scale)?)
}

pub(crate) fn to_ray([x, y, z, dx, dy, dz]: [f64; 6]) -> Result<Ray> {
    Ok(Ray::new([x, y, z], [dx, dy, dz])?)
}

fn ray_numbers(ray: Ray) -> [f64; 6] {
    let ([x, y, z], [dx, dy, dz]) = (ray.origin(), ray.direction());
    [x, y, z, dx, dy, dz]
}

/// Sets an InviewViewport to its defaults. `size` is `sizeof(InviewViewport)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_viewport_init(
    viewport: *mut InviewViewport,
    size: usize,
) -> InviewStatus {
    unsafe { Options::init(viewport, size) }
}

/// A screen position in normalized device coordinates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_viewport_to_ndc(
    viewport: *const InviewViewport,
    position: *const [f64; 2],
    out: *mut [f64; 2],
) -> InviewStatus {
    unsafe { answer(out, || Ok(read_viewport(viewport)?.to_ndc(read!(position)))) }
}

/// The screen position of normalized device coordinates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_viewport_to_screen(
    viewport: *const InviewViewport,
    ndc: *const [f64; 2],
    out: *mut [f64; 2],
) -> InviewStatus {
    unsafe { answer(out, || Ok(read_viewport(viewport)?.to_screen(read!(ndc)))) }
}

/// Where a world point appears. `size` is `sizeof(InviewScreenPoint)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_world_to_screen(
    camera: Option<&InviewCamera>,
    viewport: *const InviewViewport,
    point: *const [f64; 3],
    out: *mut InviewScreenPoint,
    size: usize,
) -> InviewStatus {
    unsafe {
        answer_sized(out, size, || {
            let projected =
                handle!(camera).0.world_to_screen(&read_viewport(viewport)?, read!(point))?;
            Ok(projected.ahead().map_or_else(InviewScreenPoint::default, |point| {
                InviewScreenPoint {
                    position: point.position,
                    depth: point.depth,
                    is_ahead: 1,
                    in_view: point.in_view.into(),
                    reserved: [0; 6],
                }
            }))
        })
    }
}

/// The world point that appears at a screen position with this depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_screen_to_world(
    camera: Option<&InviewCamera>,
    viewport: *const InviewViewport,
    position: *const [f64; 2],
    depth: f64,
    out: *mut [f64; 3],
) -> InviewStatus {
    unsafe {
        answer(out, || {
            Ok(handle!(camera).0.screen_to_world(
                &read_viewport(viewport)?,
                read!(position),
                depth,
            )?)
        })
    }
}

/// The ray through a screen position, from `start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_screen_ray(
    camera: Option<&InviewCamera>,
    start: InviewRayStart,
    viewport: *const InviewViewport,
    position: *const [f64; 2],
    out: *mut [f64; 6],
) -> InviewStatus {
    unsafe {
        answer(out, || {
            let (start, viewport) = (RayStart::from_number(start)?, read_viewport(viewport)?);
            Ok(ray_numbers(handle!(camera).0.screen_ray_from(start, &viewport, read!(position))?))
        })
    }
}

/// The ray through normalized device coordinates, from INVIEW_RAY_START_EYE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_camera_ndc_ray(
    camera: Option<&InviewCamera>,
    ndc: *const [f64; 2],
    out: *mut [f64; 6],
) -> InviewStatus {
    unsafe { answer(out, || Ok(ray_numbers(handle!(camera).0.ndc_ray(read!(ndc))?))) }
}
