//! Clips and sets up one polygon in float64: one that crosses a plane, or is large and near.

use fearless_simd::Simd;
use glam::{DVec2, DVec3, DVec4};

use super::buffer::{BLOCK, CellRect, GRID};
use super::depth::DepthPlane;
use super::polygon::{FAR_APEX, Polygon};
use super::projection::MAX_PLANES;
use super::rasterizer::Target;
use super::scan::draw_polygon;
use super::screen::HALF_CELL;
use super::{RasterState, SIDES};
use crate::mesh::HALVES;

/// Each plane adds at most one corner to a quad.
const MAX_CORNERS: usize = 4 + MAX_PLANES;
/// Polygons are cut this many cells off screen, so that moving their edges in leaves no gap there.
const BORDER: f64 = 4.0;
/// The float64 error of a clipped corner, as a share of the largest coordinate before clipping.
const ROUNDING: f64 = 4e-15;
/// A quad that folds by more than this share of its diagonal is always drawn as two triangles.
const MAX_THICKNESS: f64 = 1e-5;

/// Draws the quad with these corners of the mesh, and returns how many polygons that took.
#[inline(never)]
pub(super) fn draw_clipped<S: Simd>(
    simd: S,
    target: &mut Target,
    state: &RasterState,
    corners: [u32; 4],
) -> u32 {
    let points = corners.map(|at| state.placement.apply(state.mesh.positions()[at as usize]));
    let slack = state.placement.stretch() * state.mesh.occluder().rounding;
    let mut draw = |clipped: &ClippedPolygon| clipped.draw(simd, target);
    if corners[2] == corners[3] {
        return ClippedPolygon::new(state, &points[..3], slack).as_ref().map_or(0, draw);
    }
    // A diagonal costs as much as two edges, so a quad that is flat enough from here stays whole.
    let normal = area_vector(&points).normalize_or_zero();
    let thickness = normal.dot(points[1] - points[0]).abs();
    if thickness < MAX_THICKNESS * points[0].distance(points[2]) {
        match ClippedPolygon::new(state, &points, slack + thickness) {
            None => return 0,
            Some(whole) if whole.is_exact => return draw(&whole),
            Some(_) => {}
        }
    }
    let halves = HALVES.map(|[a, b, c, _]| [points[a], points[b], points[c]]);
    halves
        .iter()
        .filter_map(|half| ClippedPolygon::new(state, half, slack))
        .map(|half| draw(&half))
        .sum()
}

/// A convex polygon.
#[derive(Clone, Copy)]
struct Ring {
    corners: [DVec3; MAX_CORNERS],
    len: usize,
}

impl FromIterator<DVec3> for Ring {
    fn from_iter<I: IntoIterator<Item = DVec3>>(corners: I) -> Self {
        let mut ring = Self { corners: [DVec3::ZERO; MAX_CORNERS], len: 0 };
        corners.into_iter().for_each(|corner| ring.push(corner));
        ring
    }
}

impl Ring {
    fn corners(&self) -> &[DVec3] {
        &self.corners[..self.len]
    }

    /// Rounding can bend a ring so that it outgrows its array. Dropping a corner only shrinks it.
    fn push(&mut self, corner: DVec3) {
        if let Some(slot) = self.corners.get_mut(self.len) {
            *slot = corner;
            self.len += 1;
        }
    }

    /// Keeps what is inside `plane`, if anything is.
    fn cut(&mut self, plane: DVec4) -> Option<()> {
        let distance = |corner: DVec3| plane.dot(corner.extend(1.0));
        if self.corners().iter().all(|&corner| distance(corner) >= 0.0) {
            return Some(());
        }
        let before = *self;
        self.len = 0;
        for [from, to] in edges(before.corners()) {
            let (start, end) = (distance(from), distance(to));
            if start >= 0.0 {
                self.push(from);
            }
            if start * end < 0.0 {
                self.push((from * end - to * start) / (end - start));
            }
        }
        (self.len >= 3).then_some(())
    }
}

fn edges(corners: &[DVec3]) -> impl Iterator<Item = [DVec3; 2]> {
    let previous = corners.last().into_iter().chain(corners);
    previous.zip(corners).map(|(&from, &to)| [from, to])
}

/// Normal to the corners' plane, and twice their area long.
fn area_vector(corners: &[DVec3]) -> DVec3 {
    corners[1..].windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0])).sum()
}

/// The part of a flat polygon that is in view.
struct ClippedPolygon {
    /// Grid x and y, and inverse depth, counter-clockwise.
    ring: Ring,
    gradient: DVec2,
    /// The cells by which edges move out, or in if the corners' error exceeds the tolerance.
    push: [f32; 2],
    /// The inverse depth by which it moves back for that error.
    setback: f64,
    /// Whether its corners are within the tolerance.
    is_exact: bool,
}

impl ClippedPolygon {
    /// `corners` are measured from the eye, and within `slack` of the true surface.
    fn new(state: &RasterState, corners: &[DVec3], slack: f64) -> Option<Self> {
        let projection = state.projection;
        let [x, y, depth] = projection.rows;
        let sight = if projection.perspective { corners[0] } else { depth.truncate() };
        let toward_eye = -area_vector(corners).dot(sight);
        let turn = if projection.mirrors { -toward_eye } else { toward_eye };
        if turn * f64::from(state.facing.sign()) < 0.0 {
            return None;
        }
        let farthest = corners.iter().map(|corner| corner.abs().max_element());
        let slack = slack + ROUNDING * farthest.fold(0.0, f64::max);

        let mut ring: Ring = corners.iter().copied().collect();
        let (w, end) =
            (if projection.perspective { depth } else { DVec4::W }, GRID as f64 + BORDER);
        let border = [x + w * BORDER, w * end - x, y + w * BORDER, w * end - y];
        let cuts =
            projection.planes(state.planes & !SIDES).map(|(_, plane)| plane - DVec4::W * slack);
        border.into_iter().chain(cuts).try_for_each(|plane| ring.cut(plane))?;

        let mut nearest = f64::MIN;
        for corner in &mut ring.corners[..ring.len] {
            let point = corner.extend(1.0);
            let scale = Some(w.dot(point)).filter(|&w| w > 1e-15)?.recip();
            let inv_depth = if projection.perspective { scale } else { -depth.dot(point) };
            *corner = DVec3::new(x.dot(point) * scale, y.dot(point) * scale, inv_depth);
            nearest = nearest.max(inv_depth);
        }
        let normal = area_vector(ring.corners());
        if normal.z < 0.0 {
            ring.corners[..ring.len].reverse();
        }
        let [low, high] = range(ring.corners());
        let push = DVec2::from(projection.push.map(f64::from));
        // The push of its neighbours covers a sliver.
        if normal.z.abs() <= (high.x - low.x) * push.y + (high.y - low.y) * push.x {
            return None;
        }

        let gradient = -normal.truncate() / normal.z;
        let scale = if projection.perspective { nearest } else { 1.0 };
        let error = projection.excess_error(slack, nearest);
        let setback = slack * scale * scale + error * gradient.abs().element_sum();
        let push = (push - error).as_vec2().into();
        Some(Self { ring, gradient, push, setback, is_exact: error == 0.0 })
    }

    /// Draws it whole if at most four of its edges are on screen, and else as a fan of quads.
    #[inline(always)]
    fn draw<S: Simd>(&self, simd: S, target: &mut Target) -> u32 {
        let corners = self.ring.corners();
        let edges_on_screen = edges(corners).filter(|edge| !self.is_off_screen(edge)).count();
        let step = if edges_on_screen > 4 { 2 } else { corners.len() };
        for start in (1..corners.len() - 1).step_by(step) {
            let fan = &corners[start..corners.len().min(start + step + 1)];
            let piece: Ring = corners[..1].iter().chain(fan).copied().collect();
            if let Some(polygon) = self.set_up(piece.corners()) {
                draw_polygon(simd, target, &polygon);
            }
        }
        1
    }

    /// Whether an edge lies along the border, and stays off screen when it moves in.
    fn is_off_screen(&self, [from, to]: &[DVec3; 2]) -> bool {
        let margin = BORDER / 2.0;
        let is_beyond = from.max(*to).truncate().min_element() < -margin
            || from.min(*to).truncate().max_element() > GRID as f64 + margin;
        is_beyond && f64::from(self.push[0].min(self.push[1])) > -margin
    }

    /// Gives none if the piece is off screen. At most four of its edges may be on screen.
    fn set_up(&self, corners: &[DVec3]) -> Option<Polygon> {
        let [low, high] = range(corners);
        let first = low.truncate().floor().max(DVec2::ZERO);
        let last = high.truncate().floor().min(DVec2::splat(GRID as f64 - 1.0));
        if first.cmpgt(last).any() {
            return None;
        }
        let center = (first / BLOCK as f64).floor() * BLOCK as f64 + 0.5;
        let bases = corners.iter().map(|at| at.z - self.gradient.dot(at.truncate() - center));
        let spread = self.gradient.abs().element_sum() * f64::from(HALF_CELL);
        let depth = DepthPlane {
            gradient: self.gradient.as_vec2().into(),
            base: (bases.fold(f64::MAX, f64::min) - spread - self.setback) as f32,
            limit: (low.z - self.setback) as f32,
        };
        let mut polygon = Polygon {
            from: [[-BORDER as f32; 4]; 2],
            to: [[-BORDER as f32; 4]; 2],
            apex_x: [FAR_APEX; 4],
            is_triangle: false,
            push: self.push,
            rect: CellRect::new(first.as_u8vec2().into(), last.as_u8vec2().into()),
            depth,
        };

        // Starting after an edge that is left out keeps neighbours on screen next to each other.
        let edge = |at: usize| [corners[at % corners.len()], corners[(at + 1) % corners.len()]];
        let left_out = (0..corners.len()).find(|&at| self.is_off_screen(&edge(at)));
        let start = left_out.unwrap_or(0);
        let kept = (start..start + corners.len()).filter(|&at| !self.is_off_screen(&edge(at)));
        polygon.is_triangle = corners.len() == 3 && left_out.is_none();
        for (slot, at) in kept.chain(polygon.is_triangle.then_some(2)).enumerate() {
            let [from, to] = edge(at).map(|corner| corner.as_vec3());
            for axis in 0..2 {
                (polygon.from[axis][slot], polygon.to[axis][slot]) = (from[axis], to[axis]);
            }
            // An edge that has moved in no longer passes through its corners.
            if self.is_exact && !self.is_off_screen(&edge(at + 1)) {
                polygon.apex_x[slot] = to.x;
            }
        }
        Some(polygon)
    }
}

fn range(corners: &[DVec3]) -> [DVec3; 2] {
    corners.iter().fold([DVec3::MAX, DVec3::MIN], |[low, high], &at| [low.min(at), high.max(at)])
}
