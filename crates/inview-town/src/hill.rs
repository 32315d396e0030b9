//! A park's hill: one fine, bumpy mesh, as terrain is.

use glam::{FloatExt, UVec2, Vec2, Vec3};

use crate::shape::Paint::{self, Solid};
use crate::shape::Shape;

/// From its middle to its edge, which leaves a pavement round it.
pub const REACH: f32 = 25.0;
const HEIGHT: f32 = 19.0;
/// Along each side. A cell is about 40 centimetres wide.
const CELLS: u32 = 128;

const GRASS: [Paint; 3] = [Solid([104, 150, 72]), Solid([116, 160, 76]), Solid([130, 168, 82])];
const ROCK: Paint = Solid([158, 150, 134]);

pub fn hill(shape: &mut Shape) {
    let side = CELLS + 1;
    let vertex = |index: u32| {
        let place =
            (UVec2::new(index % side, index / side).as_vec2() / CELLS as f32 * 2.0 - 1.0) * REACH;
        [place.x, height(place), place.y]
    };
    let positions: Vec<_> = (0..side * side).map(vertex).collect();
    let first = shape.vertices(&positions);
    for corner in (0..CELLS * CELLS).map(|cell| cell / CELLS * side + cell % CELLS) {
        let [a, b, c, d] = [0, side, side + 1, 1].map(|step| corner + step);
        for triangle in [[a, b, c], [a, c, d]] {
            let paint = paint(triangle.map(|index| positions[index as usize].into()));
            shape.triangle(paint, triangle.map(|index| first + index));
        }
    }
}

/// Above the pavement, at an x and z from the hill's middle.
pub fn height(place: Vec2) -> f32 {
    let inland = (1.0 - (place / REACH) * (place / REACH)).max(Vec2::ZERO).element_product();
    let dome = ease(inland).lerp(inland * (2.0 - inland), 0.5);
    let bumps = [(14.0, 0.26), (5.0, 0.08), (1.9, 0.025), (0.8, 0.008)];
    let relief: f32 = bumps.iter().map(|(size, share)| noise(place / *size) * share).sum();
    // The lawn's edge stands a little above the pavement, so that the two do not flicker.
    0.02 + HEIGHT * dome * (0.9 + relief)
}

/// Rock breaks through where it is steep and high, and the grass is patchy.
fn paint([a, b, c]: [Vec3; 3]) -> Paint {
    let (flatness, place) = ((b - a).cross(c - a).normalize().y, Vec2::new(a.x, a.z));
    if flatness < 0.52 && a.y > HEIGHT * (0.35 + 0.3 * noise(place / 4.0)) {
        return ROCK;
    }
    GRASS[(1.5 + 1.4 * noise(place / 3.0 + 40.0)) as usize]
}

/// Value noise from -1 to 1. It needs no trigonometry, so it is the same on every platform.
fn noise(place: Vec2) -> f32 {
    let (cell, within) = (place.floor(), place - place.floor());
    let at = |x: i32, y: i32| {
        let key = ((cell.x as i32 + x) * 7919 + (cell.y as i32 + y) * 104_729) as u32;
        let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
        (mix(mix(key ^ 0x5bd1)) >> 16) as f32 / 32_768.0 - 1.0
    };
    let along = |y| at(0, y).lerp(at(1, y), ease(within.x));
    along(0).lerp(along(1), ease(within.y))
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
