//! Planes, rays, bounds, transforms and the frustum, all in float64.

mod bounds;
mod frustum;
mod half_spaces;
mod matrix;
mod outline;
mod plane;
mod ray;
mod real;
mod rounding;
mod span;
mod transform;

pub use bounds::Bounds;
pub use frustum::{Frustum, Side};
pub(crate) use half_spaces::{HalfSpaces, Reach};
pub use matrix::{Matrix, MemoryOrder, VectorSide};
pub(crate) use outline::{Line, Outline, slab_shadow};
pub use plane::Plane;
pub(crate) use plane::meeting_point;
pub use ray::Ray;
pub use real::Real;
pub(crate) use real::{direction, finite_point, quaternion, require_radius, vector};
pub(crate) use rounding::{sum_down, sum_up};
pub(crate) use span::Span;
pub use transform::Transform;
