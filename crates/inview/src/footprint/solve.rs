//! From a camera's planes to the outline on the ground.

use glam::{DVec2, DVec4};

use super::{EdgeSource, Ground};
use crate::geometry::{ConvexPolygon, HalfPlane, Side, project_slab};
use crate::{Error, ErrorKind, Result};

/// Each square of the search is this many times as wide as the last. The first is this many times
/// the scale of the view.
const GROWTH: f64 = 1e3;
/// The search goes on to at least this many times the scale, before it calls an outline endless.
const LEAST_LIMIT: f64 = 1e9;
/// Beyond this many times the scale, float64 no longer resolves the view.
const GREATEST_LIMIT: f64 = 1e15;
/// Keeps the scale above zero when the eye is on the ground.
const LEAST_SCALE: f64 = 1e-9;
/// A vertex beyond this share of a square's half size counts as on its side.
const SQUARE_INTERIOR: f64 = 0.999;
/// A corner is bevelled if its normals' cosine is below this: it is sharper than a right angle, by
/// more than rounding.
const SHARP_COSINE: f64 = -1e-6;

/// `None` marks a side of the square that the search starts from.
type Bound = HalfPlane<Option<EdgeSource>>;

/// The view, with the eye at the origin, X and Y along the ground and Z up.
pub(super) struct GroundView {
    pub planes: Vec<(DVec4, EdgeSource)>,
    pub heights: [f64; 2],
    /// The eye's ground coordinates.
    pub eye: DVec2,
}

impl GroundView {
    /// Counter-clockwise, and relative to the eye.
    pub fn outline(&self, ground: &Ground) -> Result<ConvexPolygon<EdgeSource>> {
        let mut lines = project_slab(&self.planes, self.heights, |first, second| {
            Some(if second.is_some() { EdgeSource::Silhouette } else { first })
        });
        let map = |padding: f64| {
            ground.map.into_iter().flat_map(move |[min, max]| {
                let (min, max) = (min - self.eye - padding, max - self.eye + padding);
                HalfPlane::rectangle(min, max, Some(EdgeSource::Map))
            })
        };
        if ground.margin > 0.0 {
            // Ground in view just outside the map has a margin that reaches into it.
            lines.extend(map(ground.margin));
            lines = dilated(&self.intersection(&lines)?, ground.margin);
        } else {
            lines.iter_mut().for_each(|line| line.offset += ground.margin * line.normal.length());
        }
        lines.extend(map(0.0));
        self.intersection(&lines)
    }

    /// Clips ever larger squares until one holds the whole outline. A single huge square would
    /// drown a small footprint in rounding.
    fn intersection(&self, lines: &[Bound]) -> Result<ConvexPolygon<EdgeSource>> {
        // The far plane and the slab's farther face may be huge numbers that stand for "no limit".
        let sides = self.planes.iter().filter(|plane| plane.1 != EdgeSource::Frustum(Side::Far));
        let to_slab = 0_f64.max(self.heights[0]).max(-self.heights[1]);
        let scale = sides.map(|(plane, _)| plane.w.abs()).fold(to_slab, f64::max).max(LEAST_SCALE);
        let farthest = lines.iter().map(|line| line.offset.abs()).fold(0.0, f64::max);
        let limit = (farthest * GROWTH).clamp(scale * LEAST_LIMIT, scale * GREATEST_LIMIT);
        let mut half_size = scale * GROWTH;
        loop {
            let corner = DVec2::splat(half_size);
            let outline = ConvexPolygon::rectangle(-corner, corner, None).clip(lines, scale);
            let named = |&(vertex, HalfPlane { normal, offset, source }): &(DVec2, Bound)| {
                let inside_square = vertex.abs().max_element() < half_size * SQUARE_INTERIOR;
                Some((
                    vertex,
                    HalfPlane { normal, offset, source: source.filter(|_| inside_square)? },
                ))
            };
            let is_last = half_size >= limit;
            match outline.edges.iter().map(named).collect::<Option<Vec<_>>>() {
                Some(edges) if is_last || !edges.is_empty() => return Ok(ConvexPolygon { edges }),
                None if is_last => {
                    let message = "the footprint has no end, since the camera has no far plane to \
                                   cut it; give it a distance or a map";
                    return Err(Error::new(ErrorKind::InvalidInput, message));
                }
                _ => half_size *= GROWTH,
            }
        }
    }
}

/// Half-planes whose intersection holds every point within `margin` of `outline`.
fn dilated(outline: &ConvexPolygon<EdgeSource>, margin: f64) -> Vec<Bound> {
    let mut sides = Vec::new();
    match outline.edges[..] {
        [] => return vec![HalfPlane { normal: DVec2::ZERO, offset: f64::MIN, source: None }],
        [_] | [_, _] => {
            let across = super::degenerate_normal(outline);
            let normals = [across, across.perp(), -across, -across.perp()];
            sides.extend(normals.map(|normal| (normal, EdgeSource::Margin)));
        }
        [.., (_, last)] => {
            let mut before = last.normal;
            for (_, line) in &outline.edges {
                sides.push((line.normal, line.source));
                if before.dot(line.normal) < SHARP_COSINE {
                    let cap = (before - line.normal).perp().normalize();
                    sides.push((cap, EdgeSource::Margin));
                }
                before = line.normal;
            }
        }
    }
    let touching = |(normal, source): (DVec2, EdgeSource)| {
        let least = outline.vertices().map(|vertex| normal.dot(vertex)).fold(f64::MAX, f64::min);
        HalfPlane { normal, offset: margin - least, source: Some(source) }
    };
    sides.into_iter().map(touching).collect()
}
