//! What does this camera see? Occlusion culling with no bake, which never hides a visible object.
//!
//! Put [`Mesh`]es and [`Object`]s in a [`Scene`], and ask a [`View`] what a [`Camera`] sees. The
//! example there is the place to start.
//!
//! | Module | For |
//! |---|---|
//! | [`camera`] | Each engine's conventions, matrices, and points and rays on screen |
//! | [`geometry`] | Planes, rays, boxes and the frustum |
//! | [`footprint`] | The ground that a camera covers |
//! | [`polygon`] | Exact point-in-polygon tests |
//! | [`pick`] | What is under the pointer, line of sight, and selection |
//! | [`interior`] | Rooms behind windows |
//!
//! A vector is anything that converts to an array of `f32` or `f64`, such as glam's or nalgebra's.
//! Lengths are in your world's units. Bad input gives an [`Error`], and changes nothing.

pub mod camera;
mod cost;
mod error;
pub mod footprint;
pub mod geometry;
pub mod interior;
mod memory;
mod mesh;
pub mod pick;
pub mod polygon;
mod raster;
mod scene;
mod simd;
mod surface;
mod tree;
mod view;

static TUNE: [std::sync::atomic::AtomicU32; 32] = [const { std::sync::atomic::AtomicU32::new(0) }; 32];
static TUNED: std::sync::Once = std::sync::Once::new();
#[allow(missing_docs)]
pub fn set_tune(set: &str) {
    let mut t = [0.0_f32; 32];
    for (k, v) in [(0, 40.0), (1, 2.0), (2, 0.2), (3, 4.0), (4, 0.3), (5, 16.0), (6, 6.0), (7, 64.0), (8, 8.0), (9, 0.0), (11, 8.0), (16, 0.25), (20, 4.0), (21, 1.0), (22, 2.5), (24, 1.0), (25, 1e9)] { t[k] = v; }
    for kv in std::env::var("T").unwrap_or_default().split(',').chain(set.split(',')).filter(|s| !s.is_empty()) {
        let (k, v) = kv.split_once('=').unwrap();
        t[k.parse::<usize>().unwrap()] = v.parse().unwrap();
    }
    for (a, b) in TUNE.iter().zip(t) { a.store(b.to_bits(), std::sync::atomic::Ordering::Relaxed); }
}
#[inline(always)]
pub(crate) fn tune(i: usize) -> f32 {
    f32::from_bits(TUNE[i].load(std::sync::atomic::Ordering::Relaxed))
}

pub use camera::{Camera, ClipSpace, Engine, Fov};
pub use error::{Error, ErrorKind, Result};
pub use geometry::{Bounds, Frustum, Matrix, Plane, Real, Transform};
pub use mesh::Mesh;
pub use scene::{MeshId, Object, ObjectId, Occlusion, Scene};
pub use simd::SimdLevel;
pub use surface::Surface;
pub use view::{CameraPlane, Counters, Effort, Frame, Light, Verdict, View};
#[allow(missing_docs)]
pub static STAT: [std::sync::atomic::AtomicU64; 12] = [const { std::sync::atomic::AtomicU64::new(0) }; 12];
#[allow(dead_code)]
pub(crate) fn stat(i: usize, n: usize) { use std::sync::atomic::Ordering::Relaxed; STAT[i].store(STAT[i].load(Relaxed) + n as u64, Relaxed); }
