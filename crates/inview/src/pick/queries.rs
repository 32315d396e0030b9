//! The questions that a ray answers.

use glam::DVec3;

use super::cast::{Cast, Goal};
use super::volume::Volume;
use super::{Filter, Hit};
use crate::camera::Viewport;
use crate::error::require_finite;
use crate::geometry::{Ray, Span, vector};
use crate::{Camera, Real, Result, Scene};

/// The share of a line of sight, at each end, in which nothing blocks it.
const FREE_END: f64 = 1e-6;

impl Scene {
    /// The first thing that `ray` meets. No ray slips between triangles that share an edge or a
    /// vertex. Of hits at one distance, it gives the lowest object index, then the lowest triangle.
    ///
    /// An object is hit by its mesh, or by its box if it was given bounds or has no triangles.
    pub fn nearest_hit(&self, ray: &Ray, filter: &Filter) -> Option<Hit> {
        Cast::new(self, ray, filter, Goal::Nearest).hit()
    }

    /// Something that `ray` meets, which is quicker to find than the nearest.
    pub fn any_hit(&self, ray: &Ray, filter: &Filter) -> Option<Hit> {
        Cast::new(self, ray, filter, Goal::Any).hit()
    }

    /// What `camera` shows at a screen position: the nearest hit that its near, far and clip planes
    /// leave. Distances are from the eye, or from the near plane of an orthographic camera.
    pub fn pick(
        &self,
        camera: &Camera,
        viewport: &Viewport,
        position: [f64; 2],
        filter: &Filter,
    ) -> Result<Option<Hit>> {
        let ray = camera.screen_ray(viewport, position)?;
        let span = Volume::of(camera).depth_span(&ray);
        Ok(Cast::new(self, &ray, filter, Goal::Nearest).within(span).hit())
    }

    /// Whether nothing that passes `filter`, usually [`Filter::sight`], lies between two points.
    ///
    /// A millionth of the line at each end does not count, so a point may lie on a surface.
    pub fn line_of_sight<T: Real>(
        &self,
        from: impl Into<[T; 3]>,
        to: impl Into<[T; 3]>,
        filter: &Filter,
    ) -> Result<bool> {
        let (from, to) = (vector(from), vector(to));
        require_finite("the start of a line of sight", &from.to_array())?;
        require_finite("the end of a line of sight", &to.to_array())?;
        let Some((ray, span)) = line_between(from, to) else { return Ok(true) };
        Ok(Cast::new(self, &ray, filter, Goal::Any).within(span).run().is_none())
    }
}

/// The ray from one finite point to another, and the stretch between them. `None` if they are one.
pub(super) fn line_between(from: DVec3, to: DVec3) -> Option<(Ray, Span)> {
    let half = to * 0.5 - from * 0.5;
    let ray = Ray::new(from, half).ok()?;
    let length = half.dot(ray.direction) * 2.0;
    let rounding = from.abs().max(to.abs()).max_element() * 4.0 * f64::EPSILON;
    let free = length * FREE_END + rounding;
    Some((ray, Span::new(free, length - free)))
}
