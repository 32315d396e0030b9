//! Walls, floor and ceiling, and the light on them.

use glam::{DVec2, DVec3, dvec2, dvec3};

use super::{BLACK, HEIGHT, WHITE, accent, spot, wood};
use crate::interior::dice::{Dice, Die};
use crate::interior::paint::{FilteredPoint, Lighting, detail, edge, mix, stripes};
use crate::interior::trace::{Face, Hit, RoomRay};

pub(in crate::interior) fn room(ray: &RoomRay, hit: &Hit, dice: Dice, light: Lighting) -> DVec3 {
    let metres = HEIGHT / ray.size.y;
    let (spot, size) = (spot(hit, metres), hit.size * metres);
    let color = match hit.face() {
        Face::Floor => floor(spot, size, dice),
        Face::Ceiling => WHITE * 0.7,
        face => wall(spot, size.x, face, dice),
    };

    let to_lamp = (dvec3(0.5, 0.8, 0.5) - hit.position) * ray.size * metres;
    let squared = to_lamp.length_squared();
    let lambert = -to_lamp.dot(hit.wall) / (squared + 0.01).sqrt();
    let from_lamp = 0.04 + (0.2 + 0.8 * lambert) * 5.0 / (1.6 + squared);
    let depth = hit.position.z * ray.size.z * metres;
    let from_window = (0.3 + 0.8 / (1.0 + 0.25 * depth * depth)) * (1.0 - 0.3 * hit.wall.y);
    let margin = hit.uv.min(1.0 - hit.uv) * size;
    let corners = (1.0 - 0.4 / (1.0 + 5.0 * margin)).element_product();
    let lit = color * (light.daylight * from_window + light.lamp * from_lamp) * corners;

    let on_ceiling = hit.wall.y.max(0.0);
    let fitting = on_ceiling * spot.shape([0.0, size.y / 2.0, 0.24, 0.24], 0.24);
    lit.lerp(light.daylight * 0.5 + light.lamp * 4.0, fitting)
}

fn floor(spot: FilteredPoint, size: DVec2, dice: Dice) -> DVec3 {
    let board = (spot.at.x / 0.18).floor();
    let length = (spot.at.y / 1.3 + board * 0.37).floor();
    let grain = dice.part([board as i32, length as i32, 0]).random(Die::Wood);
    let joint = stripes(spot.at.x, 0.18, 0.008, spot.blur);
    let shade = (0.8 + 0.4 * mix(0.5, grain, detail(0.18, spot.blur))) * (1.0 - 0.6 * joint);
    let half = (size * 0.3).min(dvec2(1.5, 1.2));
    let rug = |inset: f64| spot.shape([0.0, size.y / 2.0, half.x * inset, half.y * inset], 0.02);
    let weave = accent(dice, Die::Decor).lerp(WHITE, 0.12 + 0.5 * (rug(0.88) - rug(0.8)));
    (wood(dice) * shade).lerp(weave, rug(1.0))
}

fn wall(spot: FilteredPoint, width: f64, face: Face, dice: Dice) -> DVec3 {
    let own = dice.part([face as i32, 0, 1]);
    let strength = dice.random(Die::Paint).sqrt() * if face == Face::Back { 1.0 } else { 0.75 };
    let skirting = edge(0.13 - spot.at.y, spot.blur) + edge(spot.at.y - 2.9, spot.blur);
    // Paints are mixed by their square roots, since white overwhelms a mix in linear light.
    let root = WHITE.map(f64::sqrt).lerp(accent(dice, Die::Paint).map(f64::sqrt), strength);
    let color = (root * root).lerp(WHITE, skirting);

    // A long wall is divided into bays, each with something of its own.
    let bays = (width / 2.6 + 0.49).floor().max(1.0);
    let bay = ((spot.at.x / width + 0.5) * bays).floor().min(bays - 1.0);
    let spot = spot.moved(((bay + 0.5) / bays - 0.5) * width);
    let item = own.part([bay as i32, 0, 2]);
    match (own.choose(Die::Decor, 4) + bay as u32) % 4 {
        0 => bookcase(color, spot, wood(dice), item),
        1 => artwork(color, spot, [0.0, 1.75, 0.6, 0.42], item),
        2 => door(color, spot, wood(dice)),
        _ => sideboard(color, spot, wood(dice), item),
    }
}

/// Darkens the wall around something that stands against it.
fn shadowed(color: DVec3, spot: FilteredPoint, [x, y, half_width, half_height]: [f64; 4]) -> DVec3 {
    let soft = FilteredPoint { blur: spot.blur + 0.14, ..spot };
    color * (1.0 - 0.55 * soft.shape([x, y - 0.04, half_width, half_height], 0.03))
}

fn bookcase(color: DVec3, spot: FilteredPoint, wood: DVec3, dice: Dice) -> DVec3 {
    let place = (spot.at - dvec2(0.0, 0.1)) / dvec2(0.07, 0.36);
    let book = dice.part([place.x.floor() as i32, place.y.floor() as i32, 3]);
    let height = book.random(Die::Decor);
    let top = if height < 0.2 { 0.0 } else { 0.5 + 0.35 * height };
    let spine = accent(book, Die::Paint).lerp(WHITE, 0.6 * book.random(Die::Tint) * height);
    let books = (wood * 0.2).lerp(spine, edge(top - place.y.rem_euclid(1.0), spot.blur / 0.36));
    let books = dvec3(0.2, 0.15, 0.11).lerp(books, detail(0.1, spot.blur));
    let shelves = books.lerp(wood, stripes(spot.at.y - 0.1, 0.36, 0.04, spot.blur));
    let case = [0.0, 1.15, 0.74, 1.15];
    shadowed(color, spot, case)
        .lerp(wood, spot.shape(case, 0.0))
        .lerp(shelves, spot.folded().shape([0.36, 1.18, 0.34, 1.08], 0.0))
}

/// A framed print of a sun over hills.
fn artwork(color: DVec3, spot: FilteredPoint, frame: [f64; 4], dice: Dice) -> DVec3 {
    let [x, y, half_width, half_height] = frame;
    let inset = |by: f64| spot.shape([x, y, half_width - by, half_height - by], 0.0);
    let side = (dice.random(Die::Decor) - 0.5) * half_width;
    let (sun, hill) = (half_height * 0.3, half_width * 1.2);
    let print = accent(dice, Die::Paint)
        .lerp(WHITE, 0.45)
        .lerp(dvec3(0.85, 0.4, 0.1), spot.shape([x + side, y + sun * 0.7, sun, sun], sun))
        .lerp(accent(dice, Die::Fabric), spot.shape([x - side * 2.0, y - hill, hill, hill], hill));
    shadowed(color, spot, frame)
        .lerp(BLACK, inset(0.0))
        .lerp(WHITE, inset(0.025))
        .lerp(print, inset(0.08))
}

fn door(color: DVec3, spot: FilteredPoint, wood: DVec3) -> DVec3 {
    let casing = [0.0, 1.1, 0.53, 1.1];
    let panels = spot.shape([0.0, 1.52, 0.3, 0.44], 0.0) + spot.shape([0.0, 0.55, 0.3, 0.36], 0.0);
    shadowed(color, spot, casing)
        .lerp(WHITE, spot.shape(casing, 0.0))
        .lerp(wood * (1.1 - 0.3 * panels), spot.shape([0.0, 1.06, 0.45, 1.06], 0.0))
        .lerp(BLACK, spot.shape([0.34, 1.0, 0.07, 0.015], 0.01))
}

fn sideboard(color: DVec3, spot: FilteredPoint, wood: DVec3, dice: Dice) -> DVec3 {
    let body = [0.0, 0.5, 0.75, 0.32];
    let doors = wood * (1.0 - 0.7 * stripes(spot.at.x - 0.25, 0.5, 0.015, spot.blur));
    let color = artwork(color, spot, [-0.36, 1.75, 0.28, 0.38], dice);
    let color = artwork(color, spot, [0.34, 1.62, 0.3, 0.24], dice.part([0, 0, 4]));
    shadowed(color, spot, body)
        .lerp(BLACK, spot.folded().shape([0.62, 0.1, 0.02, 0.1], 0.0))
        .lerp(doors, spot.shape(body, 0.02))
        .lerp(accent(dice, Die::Tint), spot.shape([0.45, 0.96, 0.08, 0.14], 0.07))
}
