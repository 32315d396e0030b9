//! The part of space that a camera shows, or shows in one rectangle of its picture.

use glam::{DVec2, DVec3, DVec4};

use crate::camera::Optics;
use crate::geometry::{Ray, Span};
use crate::{Bounds, Camera};

/// A frustum. Its methods take points relative to the eye, unless they say "in the world".
#[derive(Clone, Debug)]
pub(super) struct Volume {
    pub optics: Optics,
    sides: [DVec4; 4],
}

impl Volume {
    pub fn of(camera: &Camera) -> Self {
        Self::within(camera, DVec2::NEG_ONE, DVec2::ONE)
    }

    /// `min` and `max` are normalized device coordinates.
    pub fn within(camera: &Camera, min: DVec2, max: DVec2) -> Self {
        let optics = camera.optics();
        let (min, max) = (min.max(DVec2::NEG_ONE), max.min(DVec2::ONE));
        let Optics { x, y, w, .. } = optics;
        Self { optics, sides: [x - w * min.x, w * max.x - x, y - w * min.y, w * max.y - y] }
    }

    /// The stretch of a ray in the world that the near, far and clip planes leave.
    pub fn depth_span(&self, ray: &Ray) -> Span {
        let origin = ray.origin - self.optics.eye;
        self.depth_planes().fold(Span::new(0.0, f64::INFINITY), |span, plane| {
            span.clipped(signed_distance(plane, origin), plane.truncate().dot(ray.direction))
        })
    }

    pub fn holds(&self, point: DVec3) -> bool {
        self.planes().all(|plane| signed_distance(plane, point) >= 0.0)
    }

    /// Whether an AABB in the world is wholly outside one of the planes.
    pub fn excludes(&self, bounds: &Bounds) -> bool {
        let (min, max) = (bounds.min - self.optics.eye, bounds.max - self.optics.eye);
        self.planes().any(|plane| {
            signed_distance(plane, DVec3::select(plane.truncate().cmpge(DVec3::ZERO), max, min))
                < 0.0
        })
    }

    /// Whether all of `points` are outside one and the same plane.
    pub fn excludes_all(&self, points: &[DVec3]) -> bool {
        self.planes().any(|plane| points.iter().all(|&point| signed_distance(plane, point) < 0.0))
    }

    /// What is left of a convex polygon (Sutherland and Hodgman).
    pub fn clip(&self, polygon: &[DVec3]) -> Vec<DVec3> {
        let (mut kept, mut next) = (polygon.to_vec(), Vec::new());
        for plane in self.planes() {
            for (&from, &to) in kept.iter().zip(kept.iter().cycle().skip(1)) {
                let (start, end) = (signed_distance(plane, from), signed_distance(plane, to));
                if start >= 0.0 {
                    next.push(from);
                }
                if (start >= 0.0) != (end >= 0.0) {
                    next.push(from.lerp(to, start / (start - end)));
                }
            }
            std::mem::swap(&mut kept, &mut next);
            next.clear();
        }
        kept
    }

    /// The normalized device coordinates of a point that the volume holds.
    pub fn project(&self, point: DVec3) -> DVec2 {
        let Optics { x, y, w, .. } = self.optics;
        DVec2::new(signed_distance(x, point), signed_distance(y, point)) / signed_distance(w, point)
    }

    fn depth_planes(&self) -> impl Iterator<Item = DVec4> {
        let Optics { near, far, clip_planes, .. } = &self.optics;
        [*near].into_iter().chain(*far).chain(clip_planes.iter().map_while(|&plane| plane))
    }

    fn planes(&self) -> impl Iterator<Item = DVec4> {
        self.sides.into_iter().chain(self.depth_planes())
    }
}

pub(super) fn signed_distance(plane: DVec4, point: DVec3) -> f64 {
    plane.truncate().dot(point) + plane.w
}
