//! Rooms and furniture drawn from a few shapes.
//!
//! Lengths are metres in a room taken to be 3 high, so that things keep their proportions at any
//! room size and in any unit. On a face, x is 0 in the middle and y is 0 at the bottom.

mod furniture;
mod room;

pub(super) use furniture::furniture;
pub(super) use room::room;

use glam::{DVec3, dvec2, dvec3};

use super::dice::{Dice, Die};
use super::paint::FilteredPoint;
use super::trace::Hit;

const HEIGHT: f64 = 3.0;
const WHITE: DVec3 = dvec3(0.82, 0.8, 0.75);
const BLACK: DVec3 = dvec3(0.02, 0.02, 0.024);

/// Where `hit` is on its face, given the `metres` in a world unit.
fn spot(hit: &Hit, metres: f64) -> FilteredPoint {
    let at = (hit.uv - dvec2(0.5, 0.0)) * hit.size * metres;
    FilteredPoint { at, blur: (hit.blur * metres).max(0.002) }
}

/// Terracotta, teal, mustard, navy, sage or rose.
fn accent(dice: Dice, die: Die) -> DVec3 {
    const ACCENTS: [DVec3; 6] = [
        dvec3(0.52, 0.13, 0.06),
        dvec3(0.04, 0.24, 0.26),
        dvec3(0.66, 0.38, 0.06),
        dvec3(0.05, 0.1, 0.24),
        dvec3(0.2, 0.3, 0.16),
        dvec3(0.5, 0.22, 0.2),
    ];
    ACCENTS[dice.choose(die, 6) as usize]
}

fn wood(dice: Dice) -> DVec3 {
    dvec3(0.16, 0.07, 0.03).lerp(dvec3(0.5, 0.3, 0.14), dice.random(Die::Wood))
}
