//! Cameras, frustums and footprints.

mod cases;
mod culling;
mod engines;
mod footprint;
mod footprint_cases;
mod frustum;
mod matrices;
mod random;
#[path = "../common/simd.rs"]
mod simd;
mod vectors;

use inview::{Camera, Fov};

/// Right-handed, at the origin, looking along -Z, 90 degrees each way.
fn square_camera(near: f64, far: f64) -> Camera {
    Camera::perspective(Fov::vertical_degrees(90.0), 1.0, near..far).unwrap()
}

#[track_caller]
fn assert_near(actual: &[f64], expected: &[f64], tolerance: f64) {
    let close = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: inview::Result<T>, words: &str) {
    let message = result.expect_err(words).to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}
