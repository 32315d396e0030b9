//! A ray against a triangle, after Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection".
//!
//! Each vertex is sheared so that the ray becomes an axis. That depends on the vertex alone, so
//! neighbours agree about their shared edge, and the side of it that the ray passes is found exactly.

use glam::DVec3;

use crate::geometry::Ray;

pub(super) struct Shear {
    origin: DVec3,
    /// The world's axes, permuted so that the last is the ray's dominant one.
    axes: [usize; 3],
    slopes: [f64; 2],
    direction_z: f64,
}

#[derive(Clone, Copy)]
pub(super) struct TriangleHit {
    /// Negative behind the origin.
    pub distance: f64,
    /// Whether the ray runs against `(b - a) × (c - a)`.
    pub opposes_normal: bool,
    /// The barycentric coordinates, not yet normalized.
    pub areas: DVec3,
}

impl Shear {
    pub fn new(ray: &Ray) -> Self {
        let z = ray.direction.abs().max_position();
        let (x, y, direction_z) = ((z + 1) % 3, (z + 2) % 3, ray.direction[z]);
        let slopes = [ray.direction[x] / direction_z, ray.direction[y] / direction_z];
        Self { origin: ray.origin, axes: [x, y, z], slopes, direction_z }
    }

    /// Where the ray's line meets a closed triangle, unless it lies in the triangle's plane.
    #[inline]
    pub fn cross(&self, [a, b, c]: [DVec3; 3]) -> Option<TriangleHit> {
        let (a, b, c) = (self.apply(a), self.apply(b), self.apply(c));
        let mut areas = DVec3::new(area(b, c), area(c, a), area(a, b));
        // Rounding can make an area zero, but cannot turn its sign.
        if areas.cmpeq(DVec3::ZERO).any() {
            areas = DVec3::new(exact_area(b, c), exact_area(c, a), exact_area(a, b));
        }
        if areas.cmplt(DVec3::ZERO).any() == areas.cmpgt(DVec3::ZERO).any() {
            return None;
        }
        let sum = areas.element_sum();
        // Measured from a vertex, a face that is square to the axis has its depth exactly.
        let depth = a.z + (areas.y * (b.z - a.z) + areas.z * (c.z - a.z)) / sum;
        let opposes_normal = (sum > 0.0) != (self.direction_z > 0.0);
        Some(TriangleHit { distance: depth / self.direction_z + 0.0, opposes_normal, areas })
    }

    #[inline]
    fn apply(&self, vertex: DVec3) -> DVec3 {
        let offset = (vertex - self.origin).to_array();
        let (x, y, z) = (offset[self.axes[0]], offset[self.axes[1]], offset[self.axes[2]]);
        DVec3::new(x - self.slopes[0] * z, y - self.slopes[1] * z, z)
    }
}

/// Twice the signed area between an edge and the ray.
#[inline]
fn area(from: DVec3, to: DVec3) -> f64 {
    from.x * to.y - from.y * to.x
}

/// [`area`] with an exact sign, from the rounding errors of its two products.
#[cold]
fn exact_area(from: DVec3, to: DVec3) -> f64 {
    let lost = |a: f64, b: f64| libm::fma(a, b, -(a * b));
    let rounded = area(from, to);
    if rounded == 0.0 { lost(from.x, to.y) - lost(from.y, to.x) } else { rounded }
}
