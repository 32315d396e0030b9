//! A selection's outline on the screen, and its overlap with convex polygons.

use glam::DVec2;

use crate::Result;
use crate::polygon::{Location, Polygon, PreparedPolygon};

/// This many edges share a bounding rectangle. A hand-drawn line has hundreds, and a shape comes
/// near few of them.
const EDGES_PER_RUN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlap {
    None,
    Partial,
    Whole,
}

#[derive(Clone, Debug)]
pub(super) struct Lasso {
    region: PreparedPolygon,
    edges: Vec<[DVec2; 2]>,
    /// The bounds of each run of edges.
    runs: Vec<Rect>,
}

impl Lasso {
    /// Takes one or more points.
    pub fn new(points: &[DVec2]) -> Result<Self> {
        let ring: Vec<_> = points.iter().copied().cycle().take(points.len() + 2).collect();
        let edges: Vec<_> =
            ring.windows(2).take(points.len()).map(|end| [end[0], end[1]]).collect();
        let runs =
            edges.chunks(EDGES_PER_RUN).map(|run| Rect::around(run.as_flattened())).collect();
        Ok(Self { region: Polygon::new(&ring[..points.len().max(3)])?.prepare(), edges, runs })
    }

    pub fn holds(&self, point: DVec2) -> bool {
        self.region.locate(point).is_ok_and(|location| location != Location::Outside)
    }

    /// How much of a convex polygon is inside. It may have no area, but must have a vertex.
    pub fn overlap(&self, convex: &[DVec2]) -> Overlap {
        let bounds = Rect::around(convex);
        let runs = self.runs.iter().zip(self.edges.chunks(EDGES_PER_RUN));
        let mut near = runs.filter(|(run, _)| run.overlaps(&bounds)).flat_map(|(_, run)| run);
        if near.any(|edge| Rect::around(edge).overlaps(&bounds) && touches(edge, convex)) {
            Overlap::Partial
        } else if self.holds(convex[0]) {
            Overlap::Whole
        } else {
            Overlap::None
        }
    }
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    pub fn around(points: &[DVec2]) -> Self {
        let empty = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };
        points
            .iter()
            .fold(empty, |Self { min, max }, &at| Self { min: min.min(at), max: max.max(at) })
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }
}

/// The separating-axis test, given that the bounding rectangles overlap. Comparing projected
/// intervals, not sides, keeps it sound for the slivers and repeated vertices that clipping leaves.
fn touches(edge: &[DVec2; 2], convex: &[DVec2]) -> bool {
    let separates = |along: DVec2| {
        let interval = |points: &[DVec2]| {
            let heights = points.iter().map(|&point| along.perp_dot(point - convex[0]));
            heights.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), height| {
                (low.min(height), high.max(height))
            })
        };
        let (a, b) = (interval(edge), interval(convex));
        a.1 < b.0 || b.1 < a.0
    };
    let mut sides = convex.iter().zip(convex.iter().cycle().skip(1)).map(|(from, to)| to - from);
    !separates(edge[1] - edge[0]) && !sides.any(separates)
}
