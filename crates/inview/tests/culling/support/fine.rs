//! Bumpy meshes of thousands of triangles. Most lack a few, with a target behind each hole.

use glam::{DMat3, DVec3};
use inview::Surface;

use super::scenery::Scenery;
use super::{Dice, Item, Shape, Stage};

pub const EVERY_KIND: [Scenery; 3] = [sheet, terrain, solid];

/// A smooth random function of space, from -1 to 1.
pub struct Bumps([(DVec3, f64); 4]);

impl Bumps {
    /// Its four waves turn up to 1, 2, 4 and 8 times `frequency` radians a unit along each axis.
    pub fn new(dice: &mut Dice, frequency: f64) -> Self {
        Self(
            [1.0, 2.0, 4.0, 8.0]
                .map(|octave| (dice.offset() * frequency * octave, dice.within(0.0..6.0))),
        )
    }

    pub fn at(&self, point: DVec3) -> f64 {
        let waves = self.0.iter().map(|(wave, phase)| libm::sin(wave.dot(point) + phase));
        waves.zip([8.0, 4.0, 2.0, 1.0]).map(|(wave, weight)| wave * weight / 15.0).sum()
    }
}

fn cells(stage: &mut Stage) -> u32 {
    stage.dice.pick(&[24, 33, 48, 64])
}

/// At any angle, from a few pixels wide to wider than the view. It may fold over itself.
pub fn sheet(stage: &mut Stage) {
    let (center, cells) = (stage.spot(), cells(stage));
    let size = stage.reach_at(center) * stage.dice.magnitude(0.2..4.0);
    let axes = stage.axes * stage.dice.rotation() * size;
    let [height, sway] = [(); 2].map(|()| Bumps::new(&mut stage.dice, 3.0));
    let (relief, fold) = (stage.dice.magnitude(1e-3..0.6), stage.dice.pick(&[0.0, 0.0, 0.7]));
    let grain = stage.dice.pick(&[0.0, 0.3, 2.0]) / f64::from(cells);
    let sheet = Shape::grid(cells, |x, y| {
        let flat = DVec3::new(x, y, 0.0);
        let bent = DVec3::new(x + fold * sway.at(flat), y, relief * height.at(flat));
        center + axes * (bent + stage.dice.offset() * grain)
    });
    let count = stage.dice.pick(&[1, 1, 2, 4]);
    add(stage, sheet.chunks(cells, count));
}

/// Hills that run behind the eye and often past the far plane. The eye may be under the ground.
pub fn terrain(stage: &mut Stage) {
    let (cells, bumps) = (cells(stage), Bumps::new(&mut stage.dice, 6.0));
    let size = stage.dice.magnitude(10.0..200.0) * stage.unit;
    let relief = stage.dice.magnitude(0.01..0.3);
    let grain = stage.dice.pick(&[0.0, 0.5]) / f64::from(cells);
    let clearance = stage.dice.magnitude(1e-4..0.1) * stage.dice.pick(&[1.0, 1.0, -1.0]);
    let pitch = stage.dice.within(-0.1..0.8) * clearance.signum();
    let axes = stage.axes * DMat3::from_rotation_x(pitch) * size;
    let eye = DVec3::from(stage.camera.eye());
    let level = -clearance - relief * bumps.at(DVec3::ZERO);
    let ground = Shape::grid(cells, |x, y| {
        let flat = DVec3::new(x, 0.0, -0.7 - y);
        let height = level + relief * bumps.at(flat) + grain * stage.dice.within(-1.0..1.0);
        eye + axes * flat.with_y(height)
    });
    let count = stage.dice.pick(&[1, 2, 4, 8]);
    add(stage, ground.chunks(cells, count));
}

/// A closed rock: in view, around the eye, or with its surface at the eye or the near plane.
pub fn solid(stage: &mut Stage) {
    let (cells, bumps) = (cells(stage), Bumps::new(&mut stage.dice, 2.0));
    let (relief, grain) = (stage.dice.magnitude(0.01..0.7), stage.dice.pick(&[0.0, 0.02]));
    let (eye, mut center) = (DVec3::from(stage.camera.eye()), stage.spot());
    let mut radius = stage.reach_at(center) * stage.dice.magnitude(0.2..1.5);
    if stage.dice.chance(0.5) {
        radius = stage.dice.magnitude(1.0..20.0) * stage.unit;
        let outward = (stage.axes.z_axis + stage.dice.offset() * 0.5).normalize();
        let surface = radius * (1.0 + relief * bumps.at(outward));
        let above = [-surface, -surface / 2.0, -stage.near, 0.0, stage.near, surface / 10.0];
        center = eye - outward * (surface + stage.dice.pick(&above));
    }
    let rock = Shape::sphere(cells, |outward| {
        let height = relief * bumps.at(outward) + grain * stage.dice.within(-1.0..1.0);
        center + outward * radius * (1.0 + height)
    });
    add(stage, vec![rock]);
}

/// Adds the chunks of one surface, all drawn alike. Some are stored mirrored.
fn add(stage: &mut Stage, chunks: Vec<Shape>) {
    use Surface::{BackSided, OneSided, TwoSided};
    let surfaces =
        [stage.dice.pick(&[OneSided, OneSided, TwoSided, BackSided]), stage.dice.surface()];
    let (occlusion, is_whole) = (stage.dice.occlusion(), stage.dice.chance(0.25));
    let flaws = if is_whole { 0 } else { 8_usize.div_ceil(chunks.len()) };
    let share = (8.0 / chunks.len() as f64).min(1.0);
    for mut chunk in chunks {
        if stage.dice.chance(share) {
            (0..flaws).for_each(|_| spoil(stage, &mut chunk));
        }
        let item = stage.adopt(chunk);
        stage.world.add(Item { surfaces, occlusion, ..item });
    }
}

/// Takes out a triangle that is in view, turns it over, or moves it to the second part.
fn spoil(stage: &mut Stage, shape: &mut Shape) {
    let count = shape.parts[0].len() as u32 / 3;
    let in_view = (0..200).filter_map(|_| {
        let first = 3 * stage.dice.below(count) as usize;
        let indices = [0, 1, 2].map(|corner| shape.parts[0][first + corner]);
        let corners = indices.map(|index| shape.positions[index as usize]);
        let [a, b, c] = corners.map(|corner| stage.plain.project(corner.into()).map(DVec3::from));
        let center = corners.iter().sum::<DVec3>() / 3.0;
        Some((first, indices, center, [a?, b?, c?], stage.plain.project(center.into())?))
    });
    // The nearest of a few is less often behind a bump.
    let nearest = in_view.take(12).min_by(|(.., a), (.., b)| a[2].total_cmp(&b[2]));
    let Some((first, [a, b, c], center, on_screen, [x, y, depth])) = nearest else { return };

    if stage.dice.chance(0.5) {
        // The triangle shrinks to a pinhole, and its neighbours stretch to meet it.
        let sides = [0, 1, 2].map(|at| (on_screen[(at + 1) % 3] - on_screen[at]).truncate());
        let longest = sides.iter().map(|side| side.length()).fold(1e-9, f64::max);
        let least_height = sides[0].perp_dot(sides[1]).abs() / longest;
        let scale = (stage.dice.within(0.3..0.7) / least_height).min(1.0);
        for index in [a, b, c] {
            let corner = &mut shape.positions[index as usize];
            *corner = center.lerp(*corner, scale);
        }
    }
    shape.parts[0].drain(first..first + 3);
    shape.parts.resize(2, Vec::new());
    match stage.dice.below(4) {
        0 => shape.parts[0].extend([c, b, a]),
        1 => shape.parts[1].extend([a, b, c]),
        _ => {}
    }
    let behind = stage.dice.magnitude(0.02..1.0) * depth.abs();
    stage.add_target([x, y].into(), depth + behind);
}
