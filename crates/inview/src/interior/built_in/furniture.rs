//! The cut-out that stands in the middle of a room.

use glam::{DVec3, DVec4, dvec2, dvec3};

use super::{BLACK, HEIGHT, WHITE, accent, spot, wood};
use crate::interior::dice::{Dice, Die};
use crate::interior::paint::{FilteredPoint, Lighting, edge, paint};
use crate::interior::trace::Hit;

pub(in crate::interior) fn furniture(hit: &Hit, dice: Dice, lighting: Lighting) -> DVec4 {
    let spot = spot(hit, HEIGHT / hit.size.y);
    let (fabric, wood) = (accent(dice, Die::Fabric), wood(dice));
    let (piece, glow) = match dice.choose(Die::Furniture, 3) {
        0 => lounge(spot, fabric),
        1 => dining(spot, fabric, wood),
        _ => study(spot, fabric, wood),
    };
    // A soft dark band, seen against the floor behind, stands the piece on the ground.
    let shadow =
        0.7 * FilteredPoint { blur: spot.blur + 0.3, ..spot }.shape([0.0, 0.0, 1.0, 0.15], 0.0);
    let layer = plant(piece + DVec4::W * shadow * (1.0 - piece.w), spot.moved(-1.45));
    let light =
        (lighting.daylight * 0.65 + lighting.lamp * 0.7) * (0.55 + 0.5 * spot.at.y.min(1.0));
    paint(layer * light.extend(1.0), lighting.daylight * 0.5 + lighting.lamp * 2.5, glow)
}

// Each piece comes with the coverage of the part of it that glows.

fn lounge(spot: FilteredPoint, fabric: DVec3) -> (DVec4, f64) {
    let (both, lamp) = (spot.folded(), spot.moved(1.35));
    let mut layer = paint(DVec4::ZERO, BLACK, both.shape([0.85, 0.08, 0.03, 0.08], 0.0));
    layer = paint(layer, fabric * 0.45, spot.shape([0.0, 0.48, 0.92, 0.34], 0.05));
    layer = paint(layer, fabric * 0.8, both.shape([0.42, 0.72, 0.41, 0.22], 0.09));
    layer = paint(layer, WHITE, spot.shape([-0.56, 0.66, 0.18, 0.16], 0.07));
    layer = paint(layer, fabric * 1.25, both.shape([0.41, 0.42, 0.4, 0.09], 0.06));
    layer = paint(layer, fabric, both.shape([0.92, 0.41, 0.1, 0.27], 0.08));
    layer = paint(layer, BLACK, lamp.shape([0.0, 0.75, 0.014, 0.75], 0.0));
    layer = paint(layer, BLACK, lamp.shape([0.0, 0.02, 0.15, 0.02], 0.01));
    (layer, lampshade(lamp, 1.6, 0.16))
}

fn dining(spot: FilteredPoint, fabric: DVec3, wood: DVec3) -> (DVec4, f64) {
    let both = spot.folded();
    let (chair, lamp) = (both.moved(0.88), both.moved(0.36));
    let mut layer = paint(DVec4::ZERO, BLACK, chair.folded().shape([0.17, 0.22, 0.016, 0.22], 0.0));
    layer = paint(layer, fabric, chair.shape([0.0, 0.46, 0.21, 0.04], 0.03));
    layer = paint(layer, fabric, chair.shape([0.19, 0.7, 0.035, 0.27], 0.03));
    layer = paint(layer, wood * 0.5, both.shape([0.58, 0.37, 0.03, 0.37], 0.0));
    layer = paint(layer, wood * 0.8, spot.shape([0.0, 0.75, 0.74, 0.035], 0.01));
    layer = paint(layer, WHITE, spot.shape([0.1, 0.89, 0.065, 0.105], 0.05));
    layer = paint(layer, BLACK, lamp.shape([0.0, 2.5, 0.008, 0.5], 0.0));
    (layer, lampshade(lamp, 1.92, 0.1))
}

fn study(spot: FilteredPoint, fabric: DVec3, wood: DVec3) -> (DVec4, f64) {
    let (chair, lamp) = (spot.moved(-0.3), spot.moved(0.68));
    let mut layer = paint(DVec4::ZERO, BLACK, spot.shape([-0.8, 0.37, 0.02, 0.37], 0.0));
    layer = paint(layer, WHITE * 0.8, spot.shape([0.62, 0.37, 0.22, 0.37], 0.0));
    layer = paint(layer, wood, spot.shape([0.0, 0.75, 0.9, 0.03], 0.01));
    layer = paint(layer, BLACK, spot.shape([0.05, 0.86, 0.03, 0.08], 0.0));
    layer = paint(layer, BLACK, spot.shape([0.05, 1.12, 0.34, 0.21], 0.02));
    layer = paint(layer, dvec3(0.25, 0.6, 1.2), spot.shape([0.05, 1.12, 0.31, 0.18], 0.0));
    layer = paint(layer, BLACK, lamp.shape([0.0, 0.96, 0.012, 0.18], 0.0));
    layer = paint(layer, BLACK, chair.shape([0.0, 0.25, 0.025, 0.22], 0.0));
    layer = paint(layer, BLACK, chair.shape([0.0, 0.04, 0.26, 0.025], 0.02));
    layer = paint(layer, fabric * 0.6, chair.shape([0.0, 0.48, 0.27, 0.045], 0.04));
    layer = paint(layer, fabric, chair.shape([0.0, 0.8, 0.22, 0.24], 0.1));
    (layer, lampshade(lamp, 1.2, 0.09))
}

/// A shade that narrows toward its top.
fn lampshade(spot: FilteredPoint, y: f64, half_height: f64) -> f64 {
    let half_width = (half_height * 1.2 - 0.3 * (spot.at.y - y)).max(0.01);
    spot.shape([0.0, y, half_width, half_height], 0.0)
}

fn plant(mut layer: DVec4, spot: FilteredPoint) -> DVec4 {
    let from_soil = spot.at - dvec2(0.0, 0.3);
    for leaf in -3..=3 {
        let leaf = f64::from(leaf);
        let axis = dvec2(leaf * 0.17, 1.0).normalize();
        let along = from_soil.dot(axis) / (0.58 - 0.075 * leaf.abs()) - 1.0;
        let inside = 0.05 * (1.0 - along * along) - from_soil.perp_dot(axis).abs();
        let green = dvec3(0.05, 0.17, 0.04) * (1.0 + 0.2 * leaf);
        layer = paint(layer, green, edge(inside, spot.blur) * (0.1 / spot.blur).min(1.0));
    }
    paint(layer, dvec3(0.5, 0.22, 0.12), spot.shape([0.0, 0.18, 0.15, 0.18], 0.05))
}
