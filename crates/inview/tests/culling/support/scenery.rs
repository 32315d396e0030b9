//! Kinds of geometry that rasterizers get wrong. Each function adds some to a stage.

use glam::{DAffine3, DVec2, DVec3};
use inview::Surface;

use super::{Item, Shape, Stage, World};

pub type Scenery = fn(&mut Stage);

pub const EVERY_KIND: [Scenery; 9] = [
    instances,
    slivers,
    huge_triangles,
    around_the_eye,
    torn_sheets,
    panels,
    keyholes,
    decals,
    crossed_by_the_far_plane,
];

/// A few kinds at once.
pub fn mixture(stage: &mut Stage) {
    for _ in 0..3 {
        stage.dice.pick(&EVERY_KIND)(stage);
    }
}

/// Sheared, mirrored and flattened, and running through each other.
pub fn instances(stage: &mut Stage) {
    for _ in 0..20 {
        let item = stage.prop(0.1..1.2);
        stage.world.add(item);
    }
}

/// Needles, and triangles with no area at all, some joined to a large one.
pub fn slivers(stage: &mut Stage) {
    for _ in 0..5 {
        let mut triangles = Vec::new();
        for _ in 0..6 {
            let [a, b, c] = [(); 3].map(|()| stage.spot());
            let stray = stage.dice.offset() * a.distance(b) * stage.dice.magnitude(1e-12..1e-1);
            let beside = a.lerp(b, stage.dice.within(-0.2..1.2)) + stray;
            let thin =
                [[a, b, beside], [a, b, b + stray], [a, b, a.midpoint(b)], [a, b, b], [a; 3]];
            triangles.push(stage.dice.pick(&thin));
            if stage.dice.chance(0.5) {
                triangles.push([b, a, c]);
            }
        }
        stage.add(Shape::soup(&triangles));
    }
}

/// Up to ten million times the scene's unit, often with an edge or a corner in view.
pub fn huge_triangles(stage: &mut Stage) {
    for _ in 0..4 {
        let (center, reach) = (stage.spot(), stage.dice.magnitude(1e2..1e7) * stage.unit);
        let [u, v] = [(); 2].map(|()| stage.dice.offset() * reach);
        let corners = [[u, v, -u - v], [u, v, -u], [u, v, DVec3::ZERO]];
        let triangle = stage.dice.pick(&corners).map(|corner| center + corner);
        stage.add(Shape::soup(&[triangle]));
    }
}

/// Triangles with corners on or behind the near plane and the eye, and boxes that hold the eye.
pub fn around_the_eye(stage: &mut Stage) {
    let (eye, near, unit) = (DVec3::from(stage.camera.eye()), stage.near, stage.unit);
    for _ in 0..4 {
        let mut triangle = [(); 3].map(|()| stage.spot());
        for corner in &mut triangle[..stage.dice.pick(&[1, 1, 2, 3])] {
            let depth = stage.dice.pick(&[near, near * 0.999, near * 1.001, 0.0, -near, -unit]);
            let aside = stage.dice.offset().with_z(0.0) * stage.dice.pick(&[0.0, near, 9.0 * unit]);
            *corner = eye + stage.axes * aside.with_z(-depth);
        }
        stage.add(Shape::soup(&[triangle]));
    }
    let size = stage.dice.magnitude(1e-3..30.0) * unit;
    let (axes, center) = (stage.dice.distortion() * size, eye + stage.dice.offset() * size);
    let room = stage.dress(Item::new(World::CUBE, DAffine3::from_mat3_translation(axes, center)));
    stage.world.add(room);
}

/// Long slopes that run from near the eye to far beyond any finite far plane.
pub fn crossed_by_the_far_plane(stage: &mut Stage) {
    for _ in 0..4 {
        let [a, b, c] = [(); 3].map(|()| stage.dice.offset() * 2.0);
        let depths = [stage.depth(), stage.depth(), stage.dice.magnitude(30.0..1e5) * stage.unit];
        let corner = |place: DVec3, which: usize| stage.at(place.x, place.y, depths[which]);
        stage.add(Shape::soup(&[[corner(a, 0), corner(b, 1), corner(c, 2)]]));
    }
}

/// Meshes with shared edges that are flat, almost flat or crumpled, and lack some triangles.
pub fn torn_sheets(stage: &mut Stage) {
    for _ in 0..3 {
        let (center, cells) = (stage.spot(), 1 + stage.dice.below(9));
        let axes = stage.dice.rotation() * stage.reach_at(center) * stage.dice.within(0.5..2.0);
        let (jitter, bumps) = (stage.dice.pick(&[0.0, 0.5, 1.5]), stage.dice.magnitude(1e-8..0.5));
        let roughness = DVec2::splat(jitter / f64::from(cells)).extend(bumps);
        let mut sheet = Shape::grid(cells, |x, y| {
            center + axes * (DVec3::new(x, y, 0.0) + stage.dice.offset() * roughness)
        });
        // Of the second part, the surface may differ. A triangle that is turned over may not draw.
        let mut parts = vec![Vec::new(), Vec::new()];
        for (index, &[a, b, c]) in sheet.parts[0].as_chunks().0.iter().enumerate() {
            match stage.dice.below(20) {
                0 if index > 0 => {}
                1 => parts[0].extend([c, b, a]),
                2 => parts[1].extend([a, b, c]),
                _ => parts[0].extend([a, b, c]),
            }
        }
        sheet.parts = parts;
        stage.add(sheet);
    }
}

/// Rectangles that fill the square from -1 to 1, and meet in T-junctions.
pub fn partition(stage: &mut Stage, count: usize) -> Vec<[DVec2; 2]> {
    let mut pieces = vec![[DVec2::NEG_ONE, DVec2::ONE]];
    while pieces.len() < count {
        let [min, max] = pieces.remove(0);
        let axis = usize::from(max.y - min.y > max.x - min.x);
        let (mut low, mut high) = (min, max);
        low[axis] = min[axis] + (max[axis] - min[axis]) * stage.dice.within(0.3..0.7);
        high[axis] = low[axis];
        pieces.extend([[min, high], [low, max]]);
    }
    pieces
}

/// The square's transform onto one piece of a [`partition`] of `wall`.
pub fn panel(wall: DAffine3, [min, max]: [DVec2; 2]) -> DAffine3 {
    let (center, half_size) = (min.midpoint(max), (max - min) / 2.0);
    wall * Item::upright(World::SQUARE, center.extend(0.0), half_size.extend(1.0)).transform
}

/// A wall of separate panels, of which some leave a crack.
pub fn panels(stage: &mut Stage) {
    let center = stage.spot();
    let axes = stage.axes * stage.dice.rotation() * stage.reach_at(center) * 2.0;
    for [min, max] in partition(stage, 24) {
        let crack = if stage.dice.chance(0.3) { stage.dice.magnitude(1e-5..3e-2) } else { 0.0 };
        let transform = panel(DAffine3::from_mat3_translation(axes, center), [min + crack, max]);
        let occlusion = stage.dice.occlusion();
        stage.world.add(Item { occlusion, ..Item::new(World::SQUARE, transform) });
    }
}

/// A wall that leaves one pixel's centre open, often at the edge of the view or of a tile.
pub fn keyholes(stage: &mut Stage) {
    let [x, y] = stage.size.map(|side| {
        let any = stage.dice.below(side);
        f64::from(stage.dice.pick(&[0, side - 1, any, any & !7, any | 7, any & !63]).min(side - 1))
    });
    let (hole, depth) = (DVec2::new(x, y) + 0.5, stage.depth());
    let reach = [(); 4].map(|()| stage.dice.pick(&[0.07, 0.07, 0.5, 1.0]));
    let slant = stage.dice.pick(&[DVec2::X, DVec2::new(0.8, 0.6), DVec2::new(0.9999, 0.01)]);
    let beyond = 2.0 * f64::from(stage.size[0] + stage.size[1]);
    let mut outward = slant;
    for gap in reach {
        let start = hole + outward * gap * outward.abs().element_sum();
        let (along, out) = (outward.perp() * beyond, outward * beyond);
        let corners = [start - along, start + along, start + along + out, start - along + out];
        let item = stage.adopt(Shape::quad(corners.map(|p| stage.at_pixel(p.x, p.y, depth))));
        let occlusion = stage.dice.occlusion();
        stage.world.add(Item { occlusion, ..item });
        outward = outward.perp();
    }
    stage.world.add(stage.speck(hole.into(), depth * 1.5, 0.1));
}

/// A floor, often seen at a grazing angle, with things that lie exactly in it or barely off it.
pub fn decals(stage: &mut Stage) {
    let center = stage.spot();
    let tilt = std::f64::consts::FRAC_PI_2 - stage.dice.magnitude(1e-3..1.5);
    let axes = stage.axes * glam::DMat3::from_rotation_x(-tilt);
    let reach = stage.reach_at(center);
    let floor = axes * reach * stage.dice.magnitude(2.0..1e4);
    stage.world.add(Item::new(World::SQUARE, DAffine3::from_mat3_translation(floor, center)));
    for _ in 0..30 {
        let size = reach * stage.dice.magnitude(0.01..0.5);
        let lift = stage.dice.pick(&[0.0, 0.0, 1e-6, -1e-6, 1e-3, -1e-3]);
        let (shape, sunk) = stage.dice.pick(&[(World::SQUARE, 0.0), (World::CUBE, size)]);
        let place = (stage.dice.offset() * reach * 2.0).with_z(lift * reach - sunk);
        let transform = DAffine3::from_mat3_translation(axes * size, center + axes * place);
        stage.world.add(Item::new(shape, transform));
    }
}

/// Targets far back, within a pixel of where the scenery so far ends, so that some only just show.
pub fn targets_at_silhouettes(stage: &mut Stage) {
    let depths = stage.world.least_depths(&stage.plain);
    let (depth, [width, height]) = (39.0 * stage.unit, stage.size);
    let is_open = |x: u32, y: u32| depths[(y * width + x) as usize] > depth;
    let pixels = (0..width * height).map(|pixel| (pixel % width, pixel / width));
    let silhouette: Vec<_> = pixels
        .filter(|&(x, y)| is_open(x, y))
        .filter(|&(x, y)| !is_open(x.saturating_sub(1), y) || !is_open(x, (y + 1) % height))
        .collect();
    for _ in 0..silhouette.len().min(10) * 4 {
        let (x, y) = stage.dice.pick(&silhouette);
        let position = DVec2::new(x.into(), y.into()) + 0.5 + stage.dice.offset().truncate();
        stage.add_target(position, depth);
    }
}

/// Small things anywhere, of which many are hidden, and specks that only just show: each is barely
/// in front of what its jittered sample held, most often where depth changes sharply.
pub fn probes(stage: &mut Stage) {
    let mut depths = Vec::new();
    let sky = 39.0 * stage.unit;
    let (plain, _) = stage.world.plain(!0, !0);
    let samples = stage.plain.shifted(stage.jitter);
    plain.render(&samples, |_, _, pixel| depths.push(pixel.opaque.map_or(sky, |h| h.depth)));
    let mut items: Vec<_> = (0..60).map(|_| stage.prop(0.005..0.1)).collect();
    for _ in 0..60 {
        let tries = stage.dice.pick(&[1, 30]);
        let step = |at: &usize| depths[*at] - depths[at.saturating_sub(1)];
        let pixels = (0..tries).map(|_| stage.dice.below(depths.len() as u32) as usize);
        let pixel = pixels.max_by(|a, b| step(a).total_cmp(&step(b))).unwrap();
        let width = stage.size[0] as usize;
        let center = [pixel % width, pixel / width].map(|whole| whole as f64 + 0.5);
        let position = (DVec2::from(center) + DVec2::from(stage.jitter)).into();
        let depth = depths[pixel] - depths[pixel].abs() * stage.dice.magnitude(1e-8..1e-1);
        let reach = stage.dice.pick(&[0.01, 0.1, 0.1, 0.6]);
        items.push(stage.speck(position, depth, reach).surface(Surface::SeeThrough));
    }
    stage.world.add_all(items);
}
