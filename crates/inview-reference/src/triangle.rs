use std::ops::Range;

use glam::DVec3;

use crate::camera::{Camera, Extent, OFFSETS, REACH, overlap, pixels_between};
use crate::scene::{Face, Surface};

/// A face as one camera sees it. Each vector here is a linear function of `(x, y, 1)` in pixels.
pub(crate) struct Triangle<'a> {
    camera: &'a Camera,
    pub extent: Extent,
    /// Unit length, and towards the camera.
    pub normal: DVec3,
    /// The edge functions. A ray meets the face where none of them is negative.
    edges: [DVec3; 3],
    /// Depth is the ratio of these two.
    distance: DVec3,
    slope: DVec3,
    is_cut: bool,
}

impl<'a> Triangle<'a> {
    /// `None` if the face is not drawn, or can cover no sample.
    pub fn new(face: &Face, camera: &'a Camera) -> Option<Self> {
        let [a, b, c] = face.corners;
        let normal = (b - a).cross(c - a);
        let away = normal.dot(camera.towards(a));
        let is_drawn = match face.surface {
            Surface::OneSided => away < 0.0,
            Surface::BackSided => away > 0.0,
            Surface::TwoSided | Surface::SeeThrough => away != 0.0,
        };
        if !is_drawn {
            return None;
        }
        let extent = camera.extent(&face.corners)?;
        let normal = normal.try_normalize()? * -away.signum();
        // Plücker's side test. Swapping the ends negates it exactly, so shared edges cannot leak.
        let edges = [(a, b), (b, c), (c, a)].map(|(from, to)| {
            let side = camera.directions.transpose() * from.cross(to)
                + camera.moments.transpose() * (to - from);
            side * away.signum()
        });
        let is_cut = |corner: DVec3| camera.cuts.iter().any(|p| p.dot(corner.extend(1.0)) < 0.0);
        Some(Self {
            camera,
            extent,
            normal,
            edges,
            distance: DVec3::Z * normal.dot(a) - camera.origins.transpose() * normal,
            slope: camera.directions.transpose() * normal,
            is_cut: face.corners.into_iter().any(is_cut),
        })
    }

    /// The pixels of a row in which it may cover a sample.
    pub fn columns(&self, row: usize) -> Range<usize> {
        let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
        for edge in self.edges {
            let most = edge.y * (row as f64 + 0.5) + edge.z + edge.y.abs() * 2.0 * REACH;
            if edge.x > 0.0 {
                low = low.max(-most / edge.x);
            } else if edge.x < 0.0 {
                high = high.min(-most / edge.x);
            }
        }
        overlap(&self.extent.columns, &pixels_between(low, high, self.camera.size[0]))
    }

    /// False only if it lies clear of the square that reaches this far each way from `(x, y, 1)`.
    pub fn may_touch(&self, sample: DVec3, reach: f64) -> bool {
        self.edges
            .iter()
            .all(|edge| edge.dot(sample) + (edge.x.abs() + edge.y.abs()) * reach >= 0.0)
    }

    /// Whether it is drawn at all the samples around `(x, y, 1)`.
    pub fn fills(&self, sample: DVec3) -> bool {
        if !self.is_cut {
            return self.may_touch(sample, -REACH);
        }
        OFFSETS.into_iter().all(|[x, y]| self.depth_at(sample + DVec3::new(x, y, 0.0)).is_some())
    }

    /// Its depth at `(x, y, 1)`, if it is drawn there.
    #[inline]
    pub fn depth_at(&self, sample: DVec3) -> Option<f64> {
        if self.edges.iter().any(|edge| edge.dot(sample) < 0.0) {
            return None;
        }
        // The depth of a face that is seen edge on is ill-conditioned, so it is clamped.
        let depth = self.distance.dot(sample) / self.slope.dot(sample);
        let depth = depth.max(self.extent.nearest).min(self.extent.farthest);
        if self.is_cut {
            let point = self.camera.point_at(sample, depth).extend(1.0);
            if self.camera.cuts.iter().any(|plane| plane.dot(point) < 0.0) {
                return None;
            }
        }
        Some(depth)
    }
}
