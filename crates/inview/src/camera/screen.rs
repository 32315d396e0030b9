//! From the world to the screen and back.

use glam::DVec3;

use super::{Camera, Viewport, impossible};
use crate::error::require_finite;
use crate::geometry::{Ray, direction, finite_point, meeting_point};
use crate::{Real, Result};

/// Where a ray through the screen starts. [`Engine::ray_start`](super::Engine::ray_start) gives
/// each engine's choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RayStart {
    /// At the eye, or for an orthographic camera on the near plane.
    #[default]
    Eye,
    /// On the near plane.
    NearPlane,
    /// At the eye, or for an orthographic camera level with it.
    EyePlane,
}

/// What became of a point that was projected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Projected {
    /// It has a position, which may be off the screen.
    Ahead(ScreenPoint),
    /// It is behind the eye, where dividing by depth would give a false, mirrored position.
    Behind,
}

impl Projected {
    /// The position, unless the point is behind the eye.
    pub fn ahead(self) -> Option<ScreenPoint> {
        match self {
            Self::Ahead(point) => Some(point),
            Self::Behind => None,
        }
    }
}

/// Where a point appears.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScreenPoint {
    /// In the viewport's pixels, from its origin.
    pub position: [f64; 2],
    /// The distance from the eye along [`Camera::forward`], in world units.
    pub depth: f64,
    /// Whether it is inside the frustum and the clip planes.
    pub in_view: bool,
}

impl Camera {
    /// Where a world point appears.
    ///
    /// ```
    /// use inview::camera::{Camera, Fov, Projected, Viewport};
    /// let camera = Camera::perspective(Fov::vertical_degrees(90.0), 1.0, 0.1..100.0)?;
    /// let viewport = Viewport::new(800, 800)?;
    /// let ahead = camera.world_to_screen(&viewport, [0.0, 0.0, -5.0])?.ahead().unwrap();
    /// assert_eq!((ahead.position, ahead.depth), ([400.0, 400.0], 5.0));
    /// assert_eq!(camera.world_to_screen(&viewport, [0.5, 0.5, 5.0])?, Projected::Behind);
    /// # Ok::<(), inview::Error>(())
    /// ```
    pub fn world_to_screen<T: Real>(
        &self,
        viewport: &Viewport,
        point: impl Into<[T; 3]>,
    ) -> Result<Projected> {
        let optics = self.optics();
        let offset = finite_point("a point", point)? - optics.eye;
        let (depth, point) = (optics.forward.dot(offset), offset.extend(1.0));
        // An orthographic camera's near plane may lie behind its position.
        let behind = if optics.perspective {
            depth <= 0.0
        } else {
            depth < 0.0 && optics.near.dot(point) < 0.0
        };
        if behind {
            return Ok(Projected::Behind);
        }
        let ndc = [optics.x, optics.y].map(|row| row.dot(point) / optics.w.dot(point));
        let in_view = optics.planes().flatten().all(|plane| plane.dot(point) >= 0.0);
        Ok(Projected::Ahead(ScreenPoint { position: viewport.to_screen(ndc), depth, in_view }))
    }

    /// The world point that appears at a screen position with this [depth](ScreenPoint::depth).
    pub fn screen_to_world(
        &self,
        viewport: &Viewport,
        position: [f64; 2],
        depth: f64,
    ) -> Result<[f64; 3]> {
        require_finite("a depth", &[depth])?;
        let ray = self.screen_ray_from(RayStart::EyePlane, viewport, position)?;
        Ok(ray.at(depth / ray.direction.dot(self.forward().into())))
    }

    /// The ray through a screen position. See [`Self::ndc_ray`] for where it starts.
    pub fn screen_ray(&self, viewport: &Viewport, position: [f64; 2]) -> Result<Ray> {
        self.screen_ray_from(RayStart::Eye, viewport, position)
    }

    /// The ray through a screen position, from `start`. Fails if that is an oblique near plane
    /// that the ray never meets.
    pub fn screen_ray_from(
        &self,
        start: RayStart,
        viewport: &Viewport,
        position: [f64; 2],
    ) -> Result<Ray> {
        self.ray(start, viewport.to_ndc(position))
    }

    /// The ray through normalized device coordinates: -1 to 1 across the picture, Y up.
    ///
    /// It starts at the eye, or for an orthographic camera on the near plane.
    pub fn ndc_ray(&self, ndc: [f64; 2]) -> Result<Ray> {
        self.ray(RayStart::Eye, ndc)
    }

    /// The direction never passes through a world position, so it is exact far from the origin.
    fn ray(&self, start: RayStart, ndc: [f64; 2]) -> Result<Ray> {
        require_finite("a screen position", &ndc)?;
        let optics = self.optics();
        let ray_direction = self.to_view.inverse() * self.lens.ray_direction(ndc);
        let direction = direction("a screen ray's direction", ray_direction)?;
        let (x, y) = (optics.x - optics.w * ndc[0], optics.y - optics.w * ndc[1]);
        let offset = match (start, optics.perspective) {
            (RayStart::NearPlane, true) => {
                let approach = optics.near.truncate().dot(direction);
                (approach > 0.0).then(|| direction * (-optics.near.w / approach))
            }
            (_, true) => Some(DVec3::ZERO),
            (RayStart::EyePlane, false) => meeting_point([x, y, optics.forward.extend(0.0)]),
            (_, false) => meeting_point([x, y, optics.near]),
        };
        let offset = offset.ok_or_else(|| impossible("the ray never meets the near plane"))?;
        Ok(Ray { origin: optics.eye + offset, direction })
    }
}
