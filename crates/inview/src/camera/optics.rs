use glam::{DVec3, DVec4};

use super::{Camera, MAX_CLIP_PLANES};
use crate::geometry::Frustum;

/// A camera with every convention removed: what the queries work from.
///
/// Each row and plane acts on `(p - eye, 1)` for a world point `p`, so that precision does not
/// fall with distance from the origin. Planes have unit normals that face inward.
///
/// `x`, `y` and `forward` may be of either hand and need not be square to each other, so a face's
/// front is decided in world space, never by its winding on screen alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Optics {
    /// The centre of projection, or for an orthographic camera its position.
    pub eye: DVec3,
    pub perspective: bool,
    /// Unit length: the direction of an orthographic camera's rays, or the one in which `w` grows.
    pub forward: DVec3,
    /// `x / w` runs from -1 at the left of the picture to 1 at its right.
    pub x: DVec4,
    /// `y / w` runs from -1 at the bottom of the picture to 1 at its top.
    pub y: DVec4,
    /// In perspective `(forward, 0)`, and then `x` and `y` end in 0 too. Otherwise `(0, 0, 0, 1)`.
    pub w: DVec4,
    /// May be oblique.
    pub near: DVec4,
    pub far: Option<DVec4>,
    pub clip_planes: [Option<DVec4>; MAX_CLIP_PLANES],
}

impl Optics {
    /// The six sides in Unity's order, and then the clip planes.
    pub fn planes(&self) -> impl Iterator<Item = Option<DVec4>> + use<> {
        let sides = [self.w + self.x, self.w - self.x, self.w + self.y, self.w - self.y];
        let sides = sides.map(|side| Some(unit(side)));
        sides.into_iter().chain([Some(self.near), self.far]).chain(self.clip_planes)
    }
}

fn unit(plane: DVec4) -> DVec4 {
    plane / plane.truncate().length()
}

impl Camera {
    /// The volume that the camera sees.
    pub fn frustum(&self) -> Frustum {
        let optics = self.optics();
        Frustum::around(optics.eye, optics.planes())
    }

    pub(crate) fn optics(&self) -> Optics {
        let (lens, eye) = (&self.lens, DVec3::from(self.eye()));
        let [x, y, w] = [lens.rows.x, lens.rows.y, lens.rows.w].map(|row| self.at_eye(row));
        let (forward, [x, y, w]) = if self.is_perspective() {
            let rows = [x, y, w].map(|row| (row / w.truncate().length()).with_w(0.0));
            (rows[2].truncate(), rows)
        } else {
            ((self.to_view.inverse() * lens.ray_direction([0.0; 2])).normalize(), [x, y, w])
        };
        Optics {
            eye,
            perspective: self.is_perspective(),
            forward,
            x,
            y,
            w,
            near: unit(self.at_eye(lens.near)),
            far: lens.far.map(|far| unit(self.at_eye(far))),
            clip_planes: self.clip_planes.map(|slot| slot.map(|plane| plane.relative_to(eye))),
        }
    }

    /// Makes a row of the lens act on `(p - eye, 1)`.
    pub(super) fn at_eye(&self, row: DVec4) -> DVec4 {
        let apex = self.lens.apex.unwrap_or_default().extend(1.0);
        (self.to_view.transpose() * row.truncate()).extend(row.dot(apex))
    }
}
