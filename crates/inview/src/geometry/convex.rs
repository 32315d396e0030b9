//! Convex polygons clipped by half-planes, and the projection of a convex volume onto the ground.

use glam::{DVec2, DVec4, Vec4Swizzles};

/// A point this near to a line, relative to the numbers involved, is on it.
const ON_LINE: f64 = 1e-13;
/// Vertices this near to each other, relative to the numbers involved, are one.
const SAME_VERTEX: f64 = 1e-11;
/// Solving for where two lines meet divides the error by the sine of their angle, so below this
/// sine the crossing is interpolated instead.
const LEAST_SINE: f64 = 1e-3;

/// The half-plane `normal · p + offset >= 0`, and where it came from.
///
/// The normal is a unit, or zero for a line that holds everything or nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HalfPlane<Source> {
    pub normal: DVec2,
    pub offset: f64,
    pub source: Source,
}

impl<Source: Copy> HalfPlane<Source> {
    /// The sides of a rectangle, counter-clockwise from the one at its least Y.
    pub fn rectangle(min: DVec2, max: DVec2, source: Source) -> [Self; 4] {
        [(DVec2::Y, -min.y), (-DVec2::X, max.x), (-DVec2::Y, max.y), (DVec2::X, -min.x)]
            .map(|(normal, offset)| Self { normal, offset, source })
    }

    pub fn signed_distance(&self, point: DVec2) -> f64 {
        self.normal.dot(point) + self.offset
    }

    /// Where `plane`, whose normal is at most a unit, cuts the level at this Z.
    fn at_level(plane: DVec4, z: f64, source: Source) -> Self {
        let (length, offset) = (plane.xy().length(), plane.w + plane.z * z);
        if length < ON_LINE {
            return Self { normal: DVec2::ZERO, offset, source };
        }
        Self { normal: plane.xy() / length, offset: offset / length, source }
    }
}

/// The half-planes that bound the points (x, y) at which some z in `low..=high` is inside all of `planes`.
///
/// This is one step of Fourier-Motzkin elimination: such a z exists exactly where each bound on
/// it from below is under each bound from above. `source` names a line by its one or two planes.
pub(crate) fn project_slab<Name: Copy, Source: Copy>(
    planes: &[(DVec4, Name)],
    [low, high]: [f64; 2],
    source: impl Fn(Name, Option<Name>) -> Source,
) -> Vec<HalfPlane<Source>> {
    let against_slab = |&(plane, name): &(DVec4, Name)| {
        HalfPlane::at_level(plane, if plane.z > 0.0 { high } else { low }, source(name, None))
    };
    let mut lines: Vec<_> = planes.iter().map(against_slab).collect();
    if high > low {
        for &(floor, first) in planes.iter().filter(|(plane, _)| plane.z > 0.0) {
            for &(roof, second) in planes.iter().filter(|(plane, _)| plane.z < 0.0) {
                let upright = (roof * floor.z - floor * roof.z) / (floor.z - roof.z);
                lines.push(HalfPlane::at_level(upright, 0.0, source(first, Some(second))));
            }
        }
    }
    lines
}

/// A closed convex polygon. It may be empty, a point or a segment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ConvexPolygon<Source> {
    /// Each vertex, and the line from it to the next.
    pub edges: Vec<(DVec2, HalfPlane<Source>)>,
}

impl<Source: Copy> ConvexPolygon<Source> {
    /// Counter-clockwise, with X to the right and Y up.
    pub fn rectangle(min: DVec2, max: DVec2, source: Source) -> Self {
        let corners = [min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)];
        Self { edges: corners.into_iter().zip(HalfPlane::rectangle(min, max, source)).collect() }
    }

    /// The part inside all of `lines`, by Sutherland and Hodgman's method.
    /// `scale` is the size of the numbers that the lines were computed from.
    pub fn clip(mut self, lines: &[HalfPlane<Source>], scale: f64) -> Self {
        let mut kept = Vec::with_capacity(self.edges.len() + lines.len());
        for line in lines {
            let distance = |point: DVec2| {
                let distance = line.signed_distance(point);
                let size = line.normal.abs().dot(point.abs()) + scale;
                if distance.abs() <= ON_LINE * size { 0.0 } else { distance }
            };
            for (from, to, edge) in self.segments() {
                let (before, after) = (distance(from), distance(to));
                if before >= 0.0 {
                    kept.push((from, if before == 0.0 && after < 0.0 { *line } else { edge }));
                }
                if (before > 0.0 && after < 0.0) || (before < 0.0 && after > 0.0) {
                    let between = from.lerp(to, before / (before - after));
                    let onward = if before > 0.0 { *line } else { edge };
                    kept.push((crossing(&edge, line, between), onward));
                }
            }
            std::mem::swap(&mut self.edges, &mut kept);
            kept.clear();
        }
        let is_long = |&(from, to, _): &(DVec2, DVec2, _)| {
            from.distance(to) > SAME_VERTEX * (from.length() + scale)
        };
        kept.extend(self.segments().filter(is_long).map(|(from, _, edge)| (from, edge)));
        if kept.is_empty() {
            kept.extend(self.edges.first());
        }
        Self { edges: kept }
    }

    /// The same polygon, the other way round.
    pub fn reversed(&self) -> Self {
        Self { edges: self.segments().rev().map(|(_, to, line)| (to, line)).collect() }
    }

    pub fn vertices(&self) -> impl ExactSizeIterator<Item = DVec2> + Clone {
        self.edges.iter().map(|&(vertex, _)| vertex)
    }

    /// Each edge's start, end and line.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = (DVec2, DVec2, HalfPlane<Source>)> {
        let next = |index: usize| self.edges.get(index + 1).unwrap_or(&self.edges[0]).0;
        self.edges.iter().enumerate().map(move |(index, &(from, line))| (from, next(index), line))
    }
}

/// Where two lines meet. Solving keeps the precision that interpolating along a very long edge
/// loses, so the `interpolated` point serves only for lines that are nearly parallel.
fn crossing<Source: Copy>(
    edge: &HalfPlane<Source>,
    cut: &HalfPlane<Source>,
    interpolated: DVec2,
) -> DVec2 {
    let sine = edge.normal.perp_dot(cut.normal);
    if sine.abs() < LEAST_SINE {
        return interpolated - edge.normal * edge.signed_distance(interpolated);
    }
    (cut.normal.perp() * edge.offset - edge.normal.perp() * cut.offset) / sine
}
