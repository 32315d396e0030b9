//! Rule.
use crate::tune;
pub(crate) fn cluster_cost(quads: usize) -> f32 { tune(3) + quads as f32 }
pub(crate) fn outline_cost(edges: usize) -> f32 { tune(3) + tune(4) * edges as f32 }
pub(crate) fn object_cost() -> f32 { tune(8) }
