//! Points against polygons: inside, on the boundary or outside, exactly.
//!
//! ```
//! use inview::polygon::{Location, Polygon};
//!
//! let yard = Polygon::new(&[[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0]])?
//!     .with_hole(&[[4.0, 4.0], [6.0, 4.0], [6.0, 6.0], [4.0, 6.0]])?;
//! assert_eq!(yard.locate([2.0, 2.0])?, Location::Inside);
//!
//! let yard = yard.prepare(); // for many points
//! assert_eq!(yard.locate_all(&[[5.0, 5.0], [4.0, 5.0]])?, [Location::Outside, Location::Boundary]);
//! # Ok::<(), inview::Error>(())
//! ```

mod classic;
mod grid;
mod location;
mod orientation;
mod planar;
mod prepared;
mod segment_tree;

use std::ops::Range;

pub use classic::Method;
use location::CoverRange;
pub use location::{FillRule, Location};
use orientation::crossing;
pub use planar::{PlanarHit, PlanarPolygon};
pub use prepared::PreparedPolygon;

use crate::error::require_finite;
use crate::{Error, ErrorKind, Real, Result, memory};

type Point = [f64; 2];

/// Keeps every offset in the index within its 30 bits.
const MAX_VERTICES: usize = 1 << 26;
/// About how many points cost as much to test against every edge as the index costs to build.
const POINTS_WORTH_AN_INDEX: usize = 200;

/// A region of the plane: one or more parts, less any holes.
///
/// A ring is at least three vertices, in either winding, with or without the first repeated at
/// the end. It may be concave, cross itself, and have repeated or collinear vertices. A point is
/// inside when more parts than holes hold it, so parts may overlap, or lie in another's hole.
/// Any hole cuts any part. To keep each hole to its own outline, use [`union`](Self::union).
#[derive(Clone, Debug)]
pub struct Polygon {
    /// Each ring in turn, closed: an edge runs from each vertex to the next.
    vertices: Vec<Point>,
    /// For each ring, the vertices at which its edges start.
    rings: Vec<Range<usize>>,
    shapes: Vec<Shape>,
    rule: FillRule,
}

/// A part or a hole: rings that share one winding number.
#[derive(Clone, Debug)]
struct Shape {
    rings: Range<usize>,
    is_hole: bool,
    /// Which member of a union it belongs to. A member's shapes lie together.
    member: u32,
}

impl Polygon {
    /// The region that one ring encloses.
    pub fn new<T: Real>(ring: &[impl Copy + Into<[T; 2]>]) -> Result<Self> {
        Self::from_rings(&[ring])
    }

    /// One part made of several rings, as in an SVG path or a glyph: the [`FillRule`] alone decides
    /// which of them are holes.
    pub fn from_rings<T: Real, P: Copy + Into<[T; 2]>>(rings: &[impl AsRef<[P]>]) -> Result<Self> {
        if rings.is_empty() {
            return Err(Error::new(ErrorKind::InvalidInput, "a polygon needs at least one ring"));
        }
        Self::empty(FillRule::default()).with_shape(rings, false)
    }

    /// What any of `members` holds, as with the features of a map: no member's hole cuts another.
    /// They must have the same [`FillRule`]. A part or hole that is added later joins the last one.
    pub fn union<'a>(members: impl IntoIterator<Item = &'a Self>) -> Result<Self> {
        let invalid = |message| Error::new(ErrorKind::InvalidInput, message);
        let mut members = members.into_iter().peekable();
        let first = members.peek().ok_or_else(|| invalid("a union needs at least one polygon"))?;
        let mut union = Self::empty(first.rule);
        for polygon in members {
            if polygon.rule != union.rule {
                return Err(invalid("the polygons of a union must have the same fill rule"));
            }
            let first_member = union.shapes.last().map_or(0, |last| last.member + 1);
            for shape in &polygon.shapes {
                let rings = polygon.rings[shape.rings.clone()].iter();
                let rings = rings.map(|ring| &polygon.vertices[ring.start..=ring.end]);
                union.push_shape(rings, shape.is_hole, first_member + shape.member)?;
            }
        }
        Ok(union)
    }

    /// Adds the region that `ring` encloses.
    pub fn with_part<T: Real>(self, ring: &[impl Copy + Into<[T; 2]>]) -> Result<Self> {
        self.with_shape(&[ring], false)
    }

    /// Cuts out the region that `ring` encloses, whatever its winding.
    pub fn with_hole<T: Real>(self, ring: &[impl Copy + Into<[T; 2]>]) -> Result<Self> {
        self.with_shape(&[ring], true)
    }

    /// Sets what a part or hole encloses where it crosses itself. The default is even-odd.
    #[must_use]
    pub fn with_rule(self, rule: FillRule) -> Self {
        Self { rule, ..self }
    }

    /// Where `point` is, by a ray cast against every edge. Fails if it is not finite.
    pub fn locate<T: Real>(&self, point: impl Into<[T; 2]>) -> Result<Location> {
        Ok(self.cast_ray(finite_point("a point", point)?))
    }

    /// Where each point is. Builds an index if there are enough points to repay it; to keep one
    /// between calls, use [`prepare`](Self::prepare).
    pub fn locate_all<T: Real>(
        &self,
        points: &[impl Copy + Into<[T; 2]>],
    ) -> Result<Vec<Location>> {
        if points.len() < POINTS_WORTH_AN_INDEX {
            self.locate_all_by(Method::RayCasting, points)
        } else {
            self.try_prepare()?.locate_all(points)
        }
    }

    /// A copy with an index, which answers in nearly constant time.
    ///
    /// # Panics
    /// If memory is short. [`try_prepare`](Self::try_prepare) gives an error instead.
    pub fn prepare(&self) -> PreparedPolygon {
        self.try_prepare().unwrap_or_else(|error| panic!("{error}"))
    }

    /// As [`prepare`](Self::prepare), but fails if memory is short.
    pub fn try_prepare(&self) -> Result<PreparedPolygon> {
        PreparedPolygon::new(self)
    }

    fn empty(rule: FillRule) -> Self {
        Self { vertices: Vec::new(), rings: Vec::new(), shapes: Vec::new(), rule }
    }

    fn with_shape<T: Real, P: Copy + Into<[T; 2]>>(
        mut self,
        rings: &[impl AsRef<[P]>],
        is_hole: bool,
    ) -> Result<Self> {
        let member = self.shapes.last().map_or(0, |last| last.member);
        self.push_shape(rings.iter().map(AsRef::as_ref), is_hole, member)?;
        Ok(self)
    }

    fn push_shape<'a, T: Real, P: Copy + Into<[T; 2]> + 'a>(
        &mut self,
        rings: impl Iterator<Item = &'a [P]>,
        is_hole: bool,
        member: u32,
    ) -> Result<()> {
        let first = self.rings.len();
        for ring in rings {
            self.push_ring(ring)?;
        }
        memory::reserve(&mut self.shapes, 1)?;
        self.shapes.push(Shape { rings: first..self.rings.len(), is_hole, member });
        Ok(())
    }

    fn push_ring<T: Real>(&mut self, ring: &[impl Copy + Into<[T; 2]>]) -> Result<()> {
        let (number, start) = (self.rings.len(), self.vertices.len());
        require_three_vertices(number, ring.len())?;
        if start + ring.len() > MAX_VERTICES {
            let message = format!("a polygon may have at most {MAX_VERTICES} vertices");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        memory::reserve(&mut self.vertices, ring.len() + 1)?;
        memory::reserve(&mut self.rings, 1)?;
        for (index, &vertex) in ring.iter().enumerate() {
            self.vertices
                .push(finite_point(format_args!("vertex {index} of ring {number}"), vertex)?);
        }
        if self.vertices.last() != Some(&self.vertices[start]) {
            self.vertices.push(self.vertices[start]);
        }
        self.rings.push(start..self.vertices.len() - 1);
        Ok(())
    }

    /// The vertices at which a shape's edges start.
    fn edge_starts(&self, shape: &Shape) -> impl Iterator<Item = usize> {
        self.rings[shape.rings.clone()].iter().cloned().flatten()
    }

    fn edges(&self, shape: &Shape) -> impl Iterator<Item = (Point, Point)> {
        self.edge_starts(shape).map(|start| (self.vertices[start], self.vertices[start + 1]))
    }

    /// Combines the shapes, given the point's winding number in each, or `None` on its edge.
    fn locate_by(&self, winding: impl Fn(&Shape) -> Option<i32>) -> Location {
        let mut location = Location::Outside;
        for member in self.shapes.chunk_by(|a, b| a.member == b.member) {
            let mut cover = CoverRange::new(0);
            member.iter().for_each(|shape| cover.add(self.rule, shape.is_hole, winding(shape)));
            location = location.union(cover.location());
        }
        location
    }

    fn cast_ray(&self, p: Point) -> Location {
        let reaches_ray =
            |(a, b): &(Point, Point)| a[1].min(b[1]) <= p[1] && p[1] <= a[1].max(b[1]);
        self.locate_by(|shape| {
            self.edges(shape).filter(reaches_ray).map(|(a, b)| crossing(a, b, p)).sum()
        })
    }
}

fn require_three_vertices(ring: usize, count: usize) -> Result<()> {
    if count < 3 {
        let message = format!("ring {ring} needs at least 3 vertices, but has {count}");
        return Err(Error::new(ErrorKind::InvalidInput, message));
    }
    Ok(())
}

#[inline]
fn widen<T: Real>(point: impl Into<[T; 2]>) -> Point {
    point.into().map(Into::into)
}

#[inline]
fn finite_point<T: Real>(what: impl std::fmt::Display, point: impl Into<[T; 2]>) -> Result<Point> {
    let point = widen(point);
    require_finite(what, &point)?;
    Ok(point)
}
