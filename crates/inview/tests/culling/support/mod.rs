//! What the tests share.

pub mod busy;
pub mod fine;
pub mod gaps;
mod judge;
pub mod scenery;
mod shape;
mod stage;
mod world;

use std::collections::BTreeSet;
use std::ops::Range;

use glam::DVec3;
use inview::{Camera, Effort, Fov, ObjectId, Scene, View};

pub use judge::{assert_promise, assert_sees, plain_camera};
pub use shape::Shape;
pub use stage::{Dice, Stage};
pub use world::{Item, World};

pub type Ids = BTreeSet<ObjectId>;

pub const EFFORTS: [Effort; 3] = [Effort::Quick, Effort::Normal, Effort::Tight];

/// The seeds of a test that usually runs `count` cases.
pub fn seeds(count: u64) -> Range<u64> {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    match setting("INVIEW_SEED") {
        Some(seed) => seed..seed + 1,
        None => 0..count * setting("INVIEW_SEEDS").unwrap_or(1),
    }
}

/// At the origin, looking along -Z: 90 degrees each way, from 0.1 to 100.
pub fn square_camera() -> Camera {
    Camera::perspective(Fov::vertical_degrees(90.0), 1.0, 0.1..100.0).unwrap()
}

/// [`square_camera`] somewhere else.
pub fn square_camera_at(eye: [f64; 3]) -> Camera {
    let eye = DVec3::from(eye);
    square_camera().look_at(eye, eye - DVec3::Z, DVec3::Y).unwrap()
}

pub fn square_view() -> View {
    View::new(256, 256).unwrap()
}

pub fn set(ids: &[ObjectId]) -> Ids {
    let set: Ids = ids.iter().copied().collect();
    assert_eq!(set.len(), ids.len(), "an object is listed twice");
    set
}

pub fn visible(view: &mut View, scene: &Scene, camera: &Camera) -> Ids {
    set(view.cull(scene, camera).unwrap().visible())
}
