use std::fmt;

use glam::{DVec3, DVec4, Vec3Swizzles};

use super::{Bounds, ConvexPolygon, Dilation, HalfSpaces, Plane, Real};
use super::{finite_point, meeting_point, project_slab, require_radius};
use crate::{Error, ErrorKind, Result, SimdLevel};

/// Six sides and eight clip planes.
const MAX_PLANES: usize = 14;
/// A corner may be outside another side by this share of its distance, to allow for rounding.
const CORNER_TOLERANCE: f64 = 1e-9;

/// One of a frustum's six planes, named as the picture shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Side {
    Left,
    Right,
    Bottom,
    Top,
    Near,
    Far,
}

impl Side {
    /// In Unity's order.
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Bottom, Self::Top, Self::Near, Self::Far];
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["left", "right", "bottom", "top", "near", "far"][*self as usize])
    }
}

/// The closed volume that a camera sees, less what its clip planes remove.
///
/// A batch gives exactly the answers of the single test, on every instruction set. If one of its
/// shapes is refused, the error gives the index and the answers are partly written.
///
/// ```
/// use inview::{Camera, Fov};
/// let frustum = Camera::perspective(Fov::vertical_degrees(90.0), 1.0, 0.1..100.0)?.frustum();
/// let boxes = [[-1.0, -1.0, -6.0, 1.0, 1.0, -4.0], [-1.0, -1.0, 4.0, 1.0, 1.0, 6.0]];
/// let mut in_view = [false; 2];
/// frustum.may_touch_boxes(&boxes, &mut in_view)?;
/// assert_eq!(in_view, [true, false]);
/// # Ok::<(), inview::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    origin: DVec3,
    /// They act on `(p - origin, 1)`: the sides in the order of [`Side::ALL`], then clip planes.
    planes: [Option<DVec4>; MAX_PLANES],
    simd: SimdLevel,
}

impl Frustum {
    /// The volume inside up to 14 planes. The first six are named in the order of [`Side::ALL`].
    pub fn from_planes(planes: &[Plane]) -> Result<Self> {
        if planes.len() > MAX_PLANES {
            let message =
                format!("a frustum has at most {MAX_PLANES} planes, not {}", planes.len());
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        Ok(Self::around(DVec3::ZERO, planes.iter().map(|plane| Some(plane.coefficients().into()))))
    }

    pub(crate) fn around(origin: DVec3, mut planes: impl Iterator<Item = Option<DVec4>>) -> Self {
        let planes = std::array::from_fn(|_| planes.next().flatten());
        Self { origin, planes, simd: SimdLevel::best() }
    }

    /// Runs batches on this instruction set instead of the best. Fails if the processor lacks it.
    pub fn with_simd(self, simd: SimdLevel) -> Result<Self> {
        simd.token()?;
        Ok(Self { simd, ..self })
    }

    /// One plane in world space, facing inward. An infinite camera has no far plane.
    pub fn plane(&self, side: Side) -> Option<Plane> {
        self.planes[side as usize].map(|row| Plane {
            normal: row.truncate() + 0.0,
            distance: row.w - row.truncate().dot(self.origin) + 0.0,
        })
    }

    /// The planes with Unity's order and sign: left, right, bottom, top, near, far, facing inward.
    pub fn planes(&self) -> [Option<Plane>; 6] {
        Side::ALL.map(|side| self.plane(side))
    }

    /// The corner where three sides meet. `None` if they meet nowhere on the frustum, as with no
    /// far plane, or an oblique near plane that an edge of the view never reaches.
    pub fn corner(&self, sides: [Side; 3]) -> Option<[f64; 3]> {
        let [a, b, c] = sides.map(|side| self.planes[side as usize]);
        let corner = meeting_point([a?, b?, c?])?;
        let holds =
            |plane: &DVec4| plane.dot(corner.extend(1.0)) >= -CORNER_TOLERANCE * corner.length();
        self.planes[..6].iter().flatten().all(holds).then(|| (self.origin + corner).into())
    }

    /// The near corners and then the far ones, each as bottom left, top left, top right,
    /// bottom right. See [`Self::corner`] for those that are missing.
    pub fn corners(&self) -> [Option<[f64; 3]>; 8] {
        use Side::{Bottom, Far, Left, Near, Right, Top};
        std::array::from_fn(|index| {
            let [x, y] = [[Left, Bottom], [Left, Top], [Right, Top], [Right, Bottom]][index % 4];
            self.corner([x, y, [Near, Far][index / 4]])
        })
    }

    /// Whether `point` is inside or on the surface.
    pub fn contains_point<T: Real>(&self, point: impl Into<[T; 3]>) -> Result<bool> {
        Ok(self.passes_planes(finite_point("a point", point)?, 0.0))
    }

    /// Conservative: false only if the sphere is wholly outside. It is tested plane by plane, so one
    /// just beyond an edge can pass.
    pub fn may_touch_sphere<T: Real>(&self, center: impl Into<[T; 3]>, radius: T) -> Result<bool> {
        require_radius("a sphere's radius", radius.into())?;
        Ok(self.passes_planes(finite_point("a sphere's centre", center)?, radius.into()))
    }

    /// Conservative: false only if the box is wholly outside. It is tested plane by plane, as Unity's
    /// `TestPlanesAABB` does, so one just beyond an edge can pass.
    pub fn may_touch_box(&self, bounds: &Bounds) -> bool {
        self.holds_corner(bounds.max, bounds.min)
    }

    /// Whether the whole box is inside.
    pub fn contains_box(&self, bounds: &Bounds) -> bool {
        self.holds_corner(bounds.min, bounds.max)
    }

    /// Whether the box and the frustum share a point. Exact, and slower for boxes on the surface.
    pub fn touches_box(&self, bounds: &Bounds) -> bool {
        if !self.may_touch_box(bounds) {
            return false;
        }
        let (min, max) = (bounds.min - self.origin, bounds.max - self.origin);
        let nearest = DVec3::ZERO.clamp(min, max);
        self.passes_planes(bounds.min.midpoint(bounds.max), 0.0) || {
            let planes: Vec<_> = self.rows().map(|plane| (plane, ())).collect();
            let lines = project_slab(&planes, [min.z, max.z], |(), _| ());
            !ConvexPolygon::rectangle(min.xy(), max.xy(), ())
                .clip(&lines, nearest.length())
                .edges
                .is_empty()
        }
    }

    /// [`Self::contains_point`] for each point. `answers` must be as long as `points`.
    pub fn contains_points<T: Real>(&self, points: &[[T; 3]], answers: &mut [bool]) -> Result<()> {
        self.batch(points, answers, |point| self.contains_point(point))
    }

    /// [`Self::may_touch_sphere`] for each centre and radius.
    pub fn may_touch_spheres<T: Real>(
        &self,
        spheres: &[[T; 4]],
        answers: &mut [bool],
    ) -> Result<()> {
        self.batch(spheres, answers, |[x, y, z, radius]| self.may_touch_sphere([x, y, z], radius))
    }

    /// [`Self::may_touch_box`] for each least corner and greatest corner.
    pub fn may_touch_boxes<T: Real>(&self, boxes: &[[T; 6]], answers: &mut [bool]) -> Result<()> {
        self.batch(boxes, answers, |[a, b, c, x, y, z]| {
            Ok(self.may_touch_box(&Bounds::new([a, b, c], [x, y, z])?))
        })
    }

    fn batch<T: Real, const N: usize>(
        &self,
        shapes: &[[T; N]],
        answers: &mut [bool],
        single: impl Fn([T; N]) -> Result<bool>,
    ) -> Result<()> {
        let exact = |index: usize| single(shapes[index]);
        HalfSpaces::new(self.origin, self.rows()).test(
            self.simd,
            shapes,
            Dilation::NONE,
            answers,
            &exact,
        )
    }

    fn rows(&self) -> impl Iterator<Item = DVec4> {
        self.planes.iter().flatten().copied()
    }

    fn passes_planes(&self, center: DVec3, radius: f64) -> bool {
        let center = (center - self.origin).extend(1.0);
        self.rows().all(|plane| plane.dot(center) >= -radius)
    }

    /// Whether each plane holds the corner that is at `along` on the axes where its normal is
    /// positive, and at `against` on the others.
    fn holds_corner(&self, along: DVec3, against: DVec3) -> bool {
        let (along, against) = (along - self.origin, against - self.origin);
        self.rows().all(|plane| {
            let corner = DVec3::select(plane.truncate().cmpgt(DVec3::ZERO), along, against);
            plane.dot(corner.extend(1.0)) >= 0.0
        })
    }
}
