//! The part of the ground that a camera sees, and what stands on it.

mod cells;
mod containment;
mod ground;
mod solve;
mod tracker;

use std::fmt;

use glam::{DMat3, DVec2, DVec3, DVec4, Vec3Swizzles};

pub use cells::CellRow;
pub use ground::Ground;
pub use tracker::Tracker;

use crate::error::require_finite;
use crate::geometry::{ConvexPolygon, HalfPlane, Side, vector};
use crate::{Camera, Error, ErrorKind, Real, Result, SimdLevel};

/// The plane or limit that an edge of a footprint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeSource {
    /// A plane of the frustum. [`Ground::with_max_distance`] counts as the far one.
    Frustum(Side),
    /// The camera's clip plane with this index.
    ClipPlane(usize),
    /// An edge of the frustum where it runs through a slab, seen from above.
    Silhouette,
    /// The map's boundary.
    Map,
    /// The cut across a sharp corner of the margin.
    Margin,
}

impl fmt::Display for EdgeSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frustum(side) => side.fmt(f),
            Self::ClipPlane(index) => write!(f, "clip plane {index}"),
            Self::Silhouette => f.pad("silhouette"),
            Self::Map => f.pad("map"),
            Self::Margin => f.pad("margin"),
        }
    }
}

/// The closed convex polygon that a camera sees of a [`Ground`]. It may be empty, and where the
/// view only grazes the ground, a point or a segment.
///
/// ```
/// use inview::footprint::{Footprint, Ground};
/// use inview::{Camera, Fov};
/// let camera = Camera::perspective(Fov::vertical_degrees(90.0), 1.0, 0.1..100.0)?
///     .look_at([0.0, 10.0, 0.0], [0.0, 10.0, -1.0], [0.0, 1.0, 0.0])?;
/// let footprint = Footprint::new(&camera, &Ground::at_height(0.0))?;
/// assert_eq!(footprint.area().round(), 9900.0);
/// assert!(footprint.contains([0.0, -50.0])? && !footprint.contains([0.0, -5.0])?);
/// # Ok::<(), inview::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Footprint {
    /// Relative to `eye`, which keeps it precise far from the origin.
    outline: ConvexPolygon<EdgeSource>,
    /// The eye's ground coordinates.
    eye: DVec2,
    /// Takes ground coordinates and a distance along the normal to the world.
    axes: DMat3,
    /// The polygon's distance from the world's origin along the normal.
    level: f64,
    map: Option<[DVec2; 2]>,
    simd: SimdLevel,
}

impl Footprint {
    /// Fails if `ground` holds a bad number, or if the footprint has no end: an infinite camera
    /// that sees the horizon needs a distance or a map.
    pub fn new(camera: &Camera, ground: &Ground) -> Result<Self> {
        ground.check()?;
        let (normal, base) = match ground.plane {
            Some(plane) => (plane.normal, -plane.distance),
            None => (camera.engine().up().into(), 0.0),
        };
        let (axes, optics) = (ground::ground_axes(normal), camera.optics());
        let eye = axes.transpose() * optics.eye;
        let source = |index: usize| match Side::ALL.get(index) {
            Some(&side) => EdgeSource::Frustum(side),
            None => EdgeSource::ClipPlane(index - Side::ALL.len()),
        };
        let own = optics.planes().enumerate().filter_map(|(at, plane)| Some((plane?, source(at))));
        let limit = ((-optics.forward).extend(ground.distance), EdgeSource::Frustum(Side::Far));
        let turned = |(plane, source): (DVec4, EdgeSource)| {
            ((axes.transpose() * plane.truncate()).extend(plane.w), source)
        };
        let planes = own.chain(ground.distance.is_finite().then_some(limit)).map(turned).collect();
        let heights = ground.heights.map(|height| base + height - eye.z);
        let mut outline = solve::GroundView { planes, heights, eye: eye.xy() }.outline(ground)?;
        if axes.determinant() < 0.0 {
            outline = outline.reversed();
        }
        let bottom = EdgeSource::Frustum(Side::Bottom);
        let first = outline.edges.iter().position(|(_, line)| line.source == bottom);
        outline.edges.rotate_left(first.unwrap_or(0));
        let level = base + ground.heights[0];
        Ok(Self { outline, eye: eye.xy(), axes, level, map: ground.map, simd: SimdLevel::best() })
    }

    /// Runs batches on this instruction set instead of the best. Fails if the processor lacks it.
    pub fn with_simd(self, simd: SimdLevel) -> Result<Self> {
        simd.token()?;
        Ok(Self { simd, ..self })
    }

    /// Whether the camera sees none of the ground.
    pub fn is_empty(&self) -> bool {
        self.outline.edges.is_empty()
    }

    /// The vertices in world space, on a slab's lower face. Their cross products point up, and
    /// the first edge is the bottom of the screen if that meets the ground.
    pub fn polygon(&self) -> Vec<[f64; 3]> {
        self.corners().map(|corner| self.to_world(corner.into())).collect()
    }

    /// The vertices of [`Self::polygon`] in [ground coordinates](Ground).
    pub fn outline(&self) -> Vec<[f64; 2]> {
        self.corners().map(Into::into).collect()
    }

    /// For each vertex, where the edge from it to the next came from.
    pub fn edges(&self) -> Vec<EdgeSource> {
        self.outline.edges.iter().map(|(_, line)| line.source).collect()
    }

    /// The world point where the edges from two planes meet, if they do. With `Side::Left` and
    /// `Side::Top`, this is the ground in the top left corner of the screen.
    pub fn corner(&self, first: Side, second: Side) -> Option<[f64; 3]> {
        let (edges, [a, b]) = (self.edges(), [first, second].map(EdgeSource::Frustum));
        let before = edges.last().into_iter().chain(&edges);
        let meets = |(&before, &after)| [before, after] == [a, b] || [before, after] == [b, a];
        before.zip(&edges).position(meets).map(|index| self.polygon()[index])
    }

    /// In square world units.
    pub fn area(&self) -> f64 {
        let Some(first) = self.outline.vertices().next() else { return 0.0 };
        let fan = self.outline.segments().map(|(from, to, _)| (from - first).perp_dot(to - first));
        fan.sum::<f64>().abs() / 2.0
    }

    /// The least and the greatest ground coordinates, unless it is empty.
    pub fn bounds(&self) -> Option<[[f64; 2]; 2]> {
        let [min, max] = [DVec2::min, DVec2::max].map(|pick| self.corners().reduce(pick));
        Some([min?.into(), max?.into()])
    }

    /// The outline in the pixels of a minimap of this `size`, cut to fit it.
    ///
    /// `first` is the ground at the minimap's (0, 0), and `opposite` that at `size`. Either may be
    /// the greater on each axis, so the minimap can run any way.
    pub fn on_minimap(
        &self,
        first: [f64; 2],
        opposite: [f64; 2],
        size: [f64; 2],
    ) -> Result<Vec<[f64; 2]>> {
        require_finite("a minimap's corners and size", [first, opposite, size].as_flattened())?;
        let [first, opposite] = [first, opposite].map(|corner| DVec2::from(corner) - self.eye);
        let (span, size) = (opposite - first, DVec2::from(size));
        if span.abs().min(size).min_element() <= 0.0 {
            let message = "a minimap needs a size above 0, and corners that differ on both axes";
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        let frame = HalfPlane::rectangle(first.min(opposite), first.max(opposite), EdgeSource::Map);
        let pixel = |vertex: DVec2| ((vertex - first) / span).clamp(DVec2::ZERO, DVec2::ONE) * size;
        Ok(self.outline.clone().clip(&frame, 0.0).vertices().map(pixel).map(Into::into).collect())
    }

    /// The ground coordinates under a world point.
    pub fn to_ground<T: Real>(&self, point: impl Into<[T; 3]>) -> [f64; 2] {
        (self.axes.transpose() * vector(point)).xy().into()
    }

    /// The world point at these ground coordinates, on the polygon's plane.
    pub fn to_world(&self, [u, v]: [f64; 2]) -> [f64; 3] {
        (self.axes * DVec3::new(u, v, self.level) + 0.0).into()
    }

    fn corners(&self) -> impl Iterator<Item = DVec2> {
        let [min, max] = self.map.unwrap_or([DVec2::NEG_INFINITY, DVec2::INFINITY]);
        self.outline.vertices().map(move |vertex| (vertex + self.eye).clamp(min, max))
    }
}

/// A unit normal of an outline that is only a point or a segment.
fn degenerate_normal(outline: &ConvexPolygon<EdgeSource>) -> DVec2 {
    let along = outline.segments().next().map(|(from, to, _)| to - from);
    along.and_then(DVec2::try_normalize).unwrap_or(DVec2::X).perp()
}
