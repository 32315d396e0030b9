//! Lenses, poses, matrices and each engine's conventions.

mod clip_space;
mod conventions;
mod conversion;
mod engine;
mod fov;
mod from_matrices;
mod lens;
mod matrices;
mod optics;
mod pose;
mod screen;
mod viewport;

use std::ops::Range;

use glam::{DMat3, DVec2, DVec3};

pub use clip_space::{ClipSpace, GraphicsApi};
pub use conventions::{EulerOrder, Handedness, ScreenOrigin, Winding};
pub use conversion::Conversion;
pub use engine::Engine;
pub use fov::{Fov, FovAxis};
use lens::Lens;
pub(crate) use optics::Optics;
pub use screen::{Projected, RayStart, ScreenPoint};
pub use viewport::Viewport;

use crate::error::require_finite;
use crate::{Error, ErrorKind, Plane, Result};

/// The most clip planes that a camera holds, as on most GPUs.
pub(crate) const MAX_CLIP_PLANES: usize = 8;

/// A float64 pose, a projection, optional clip planes, and the [`Engine`] whose axes it is in.
///
/// Start from a lens here or in [`Engine`] and then pose it, or start [from an engine's
/// matrices](Self::from_matrices).
///
/// ```
/// use inview::{Camera, Fov};
/// let camera = Camera::perspective(Fov::vertical_degrees(60.0), 16.0 / 9.0, 0.1..1000.0)?
///     .look_at([0.0, 2.0, 5.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0])?;
/// assert!(camera.frustum().contains_point([0.0, 0.0, 0.0])?);
/// # Ok::<(), inview::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    engine: Engine,
    position: DVec3,
    /// Takes a world point less `position` to the lens's view space. It may mirror or scale.
    to_view: DMat3,
    lens: Lens,
    clip_planes: [Option<Plane>; MAX_CLIP_PLANES],
}

fn impossible(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::ImpossibleCamera, message)
}

impl Camera {
    /// At the origin, looking along -Z with +Y up. The far end of `range` may be infinite.
    pub fn perspective(fov: Fov, aspect: f64, range: Range<f64>) -> Result<Self> {
        let half_size = DVec2::new(aspect, 1.0) * fov.half_height(aspect)?;
        Lens::new(-half_size, half_size, range, true).map(Self::with_lens)
    }

    /// Sees a slab of the full `height`, from the origin, looking along -Z with +Y up.
    pub fn orthographic(height: f64, aspect: f64, range: Range<f64>) -> Result<Self> {
        fov::require_aspect(aspect)?;
        let half_size = DVec2::new(aspect, 1.0) * height / 2.0;
        Lens::new(-half_size, half_size, range, false).map(Self::with_lens)
    }

    /// A perspective camera that sees `left..right` and `bottom..top` on its near plane, as with
    /// `glFrustum`.
    pub fn off_axis(x: Range<f64>, y: Range<f64>, range: Range<f64>) -> Result<Self> {
        // `Lens::new` reports a bad near distance.
        let near = if range.start > 0.0 { range.start } else { 1.0 };
        let (min, max) = (DVec2::new(x.start, y.start), DVec2::new(x.end, y.end));
        Lens::new(min / near, max / near, range, true).map(Self::with_lens)
    }

    /// An orthographic camera that sees `left..right` and `bottom..top`, as with `glOrtho`.
    pub fn orthographic_off_axis(x: Range<f64>, y: Range<f64>, range: Range<f64>) -> Result<Self> {
        let (min, max) = (DVec2::new(x.start, y.start), DVec2::new(x.end, y.end));
        Lens::new(min, max, range, false).map(Self::with_lens)
    }

    fn with_lens(lens: Lens) -> Self {
        let clip_planes = [None; MAX_CLIP_PLANES];
        let (position, to_view) = (DVec3::ZERO, DMat3::IDENTITY);
        Self { engine: Engine::Gltf, position, to_view, lens, clip_planes }
    }

    /// This lens on one of `engine`'s cameras, unturned at the origin. Pose it afterward.
    /// To keep the picture and change the axes, use a [`Conversion`].
    #[must_use]
    pub fn for_engine(self, engine: Engine) -> Self {
        Self { engine, to_view: engine.camera_axes().transpose(), ..Self::with_lens(self.lens) }
    }

    /// Shows only the part of the picture between two corners in normalized device coordinates
    /// (-1 to 1, Y up), as for one tile of a large screenshot or a selection rectangle.
    pub fn cropped(self, min: [f64; 2], max: [f64; 2]) -> Result<Self> {
        Ok(Self { lens: self.lens.cropped(min.into(), max.into())?, ..self })
    }

    /// Magnifies the picture about its centre, as three.js's `zoom` does.
    pub fn zoomed(self, factor: f64) -> Result<Self> {
        if factor <= 0.0 {
            return Err(impossible(format!("a zoom must be above 0, not {factor}")));
        }
        self.cropped([-1.0 / factor; 2], [1.0 / factor; 2])
    }

    /// Slides the view right and up without turning it, by shares of its width and height.
    pub fn shifted(self, shares: [f64; 2]) -> Result<Self> {
        let middle = DVec2::from(shares) * 2.0;
        self.cropped((middle - 1.0).into(), (middle + 1.0).into())
    }

    /// As [`Self::shifted`], but both are shares of the side `axis`, as in Blender.
    pub fn shifted_by_side(self, shares: [f64; 2], axis: FovAxis) -> Result<Self> {
        let aspect = self.aspect();
        self.shifted([shares[0] * axis.length(aspect) / aspect, shares[1] * axis.length(aspect)])
    }

    /// Makes every query end at this distance, which may be infinite. The projection matrix stays
    /// as it was, as with Bevy's `far`. Fails if the near plane is oblique.
    pub fn with_far(self, distance: f64) -> Result<Self> {
        let drawn_depth = self.lens.drawn_depth.or(Some(self.lens.rows.depth));
        let in_view_units = distance * self.to_view.row(2).length();
        Ok(Self { lens: Lens { drawn_depth, ..self.lens.ending_at(in_view_units)? }, ..self })
    }

    /// Replaces the near plane by a world-space plane that faces away from the eye, as for a mirror
    /// or a portal. The far plane tilts, as it does on the GPU. Pose the camera first.
    pub fn with_oblique_near(self, plane: &Plane) -> Result<Self> {
        let normal = self.to_view.inverse().transpose() * plane.normal;
        let in_view = normal.extend(plane.signed_distance(self.position));
        require_finite("an oblique near plane", &in_view.to_array())?;
        Ok(Self { lens: self.lens.oblique(in_view)?, ..self })
    }

    /// Keeps only what is inside every one of `planes`, which are in world space. At most 8.
    pub fn with_clip_planes(self, planes: &[Plane]) -> Result<Self> {
        if planes.len() > MAX_CLIP_PLANES {
            return Err(impossible(format!(
                "a camera takes at most {MAX_CLIP_PLANES} clip planes"
            )));
        }
        let clip_planes = std::array::from_fn(|index| planes.get(index).copied());
        Ok(Self { clip_planes, ..self })
    }

    /// The planes given to [`Self::with_clip_planes`].
    pub fn clip_planes(&self) -> impl Iterator<Item = Plane> + use<> {
        self.clip_planes.into_iter().flatten()
    }

    /// The engine whose axes the camera is in.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// False for an orthographic camera.
    pub fn is_perspective(&self) -> bool {
        self.lens.apex.is_some()
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f64 {
        let axis = self.lens.rows.w.truncate().try_normalize().unwrap_or(DVec3::Z);
        let [x, y] = [self.lens.rows.x, self.lens.rows.y].map(|row| row.truncate().cross(axis));
        y.length() / x.length()
    }
}
