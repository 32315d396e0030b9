//! Walls with gaps under a pixel wide, and a target behind each gap. All are laid out in pixels.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use inview::Surface;

use super::scenery::{Scenery, partition};
use super::{Item, Shape, Stage};

pub const EVERY_KIND: [Scenery; 6] = [slits, pinholes, fan, pinwheel, t_junctions, margin];

/// Axes in the picture, and the depth of a wall that is drawn along them.
struct Wall {
    origin: DVec2,
    x_axis: DVec2,
    depth: f64,
    /// Farther than any corner of the picture.
    beyond: f64,
}

impl Wall {
    /// Its origin is often on the border of a pixel or a cell, or at the picture's edge.
    fn new(stage: &mut Stage) -> Self {
        let origin = stage.size.map(f64::from).map(|side| {
            let (any, edge) = (stage.dice.within(0.0..side), stage.dice.within(-0.5..0.5));
            let aligned = |step: f64| (any / step).floor() * step;
            stage.dice.pick(&[any, any, any, aligned(1.0), aligned(8.0), edge, side + edge])
        });
        let any = stage.dice.within(0.0..TAU);
        let x_axis = direction(stage.dice.pick(&[0.0, 0.01, TAU / 8.0, any, any]));
        let depth = stage.dice.magnitude(2.0..20.0) * stage.unit;
        let beyond = 2.0 * f64::from(stage.size[0] + stage.size[1]) + 50.0;
        Self { origin: origin.into(), x_axis, depth, beyond }
    }

    fn in_picture(&self, point: DVec2) -> DVec2 {
        self.origin + self.x_axis.rotate(point)
    }

    /// The width of a gap along either axis, through which the judge's upright square fits.
    fn gap(&self, stage: &mut Stage) -> f64 {
        narrow(stage) * self.x_axis.abs().element_sum()
    }

    fn add_target(&self, stage: &mut Stage, point: DVec2) {
        let depth = self.depth * stage.dice.within(1.4..1.9);
        stage.add_target(self.in_picture(point), depth);
    }

    /// Adds convex polygons in any order: as one mesh or an object each, level, sloping or stepped.
    fn build(&self, stage: &mut Stage, mut polygons: Vec<Vec<DVec2>>) {
        if stage.dice.chance(0.5) {
            polygons.sort_by_cached_key(|_| stage.dice.below(1000));
        }
        let reach = polygons.iter().flatten().map(|point| point.length()).fold(1.0, f64::max);
        let slope = stage.dice.offset().truncate() * stage.dice.pick(&[0.0, 0.15]) / reach;
        let steps = stage.dice.pick(&[0.0, 0.0, 0.002, 0.1]);
        let mut meshes = Vec::new();
        for polygon in polygons {
            let level = 1.0 + steps * stage.dice.within(-1.0..1.0);
            let place = |point: DVec2| {
                let position = self.in_picture(point);
                stage.at_pixel(position.x, position.y, self.depth * (level + slope.dot(point)))
            };
            let corners = |at| [polygon[0], polygon[at - 1], polygon[at]];
            let fan = (2..polygon.len()).map(|at| facing_the_eye(stage, corners(at).map(place)));
            meshes.push(fan.collect::<Vec<_>>());
        }
        if stage.dice.chance(0.5) {
            meshes = vec![meshes.concat()];
        }
        let surface = stage.dice.pick(&[Surface::OneSided, Surface::TwoSided]);
        let occlusion = stage.dice.occlusion();
        for triangles in meshes {
            let item = stage.adopt(Shape::soup(&triangles)).surface(surface);
            stage.world.add(Item { occlusion, ..item });
        }
    }
}

/// From just over the judge's square, which is 1/8 pixel wide, to well under a pixel.
fn narrow(stage: &mut Stage) -> f64 {
    if stage.dice.chance(0.3) { 0.13 } else { stage.dice.magnitude(0.13..0.7) }
}

fn direction(angle: f64) -> DVec2 {
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

fn rectangle(min: DVec2, max: DVec2) -> Vec<DVec2> {
    vec![min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)]
}

fn facing_the_eye(stage: &Stage, [a, b, c]: [DVec3; 3]) -> [DVec3; 3] {
    let is_perspective = stage.camera.is_perspective();
    let to_eye =
        if is_perspective { DVec3::from(stage.camera.eye()) - a } else { stage.axes.z_axis };
    if (b - a).cross(c - a).dot(to_eye) > 0.0 { [a, b, c] } else { [a, c, b] }
}

/// Rising angles that go once round, less than half a turn apart.
fn spokes(stage: &mut Stage) -> Vec<f64> {
    let count = stage.dice.pick(&[3, 3, 4, 4, 5, 6, 9, 24]);
    let angle = |spoke| (f64::from(spoke) + stage.dice.within(0.0..0.3)) / f64::from(count) * TAU;
    (0..count).map(angle).collect()
}

/// The corners, on these spokes, of a hole through which the judge's square fits at any angle.
fn hole(stage: &mut Stage, spokes: &[f64]) -> Vec<DVec2> {
    let sides = neighbours(spokes).map(|(a, b)| direction(a).midpoint(direction(b)).length());
    let radius = narrow(stage) / 2.0_f64.sqrt() / sides.fold(1.0, f64::min);
    spokes.iter().map(|&angle| direction(angle) * radius).collect()
}

/// Each item with the next, and the last with the first.
fn neighbours<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Slats across the whole picture. Some meet, and the others leave a slit.
pub fn slits(stage: &mut Stage) {
    let wall = Wall::new(stage);
    let slat = |from, to| rectangle(DVec2::new(from, -wall.beyond), DVec2::new(to, wall.beyond));
    let (mut slats, mut start, mut middle) = (Vec::new(), -wall.beyond, 0.0);
    for index in 0..stage.dice.pick(&[1, 3, 10]) {
        let gap = if index == 0 || stage.dice.chance(0.5) { wall.gap(stage) } else { 0.0 };
        slats.push(slat(start, middle - gap / 2.0));
        if gap > 0.0 {
            for along in [0.0, stage.dice.within(-20.0..20.0)] {
                wall.add_target(stage, DVec2::new(middle, along));
            }
        }
        start = middle + gap / 2.0;
        middle += stage.dice.magnitude(1.1..40.0);
    }
    slats.push(slat(start, start + wall.beyond));
    wall.build(stage, slats);
}

/// Square tiles, each set off from the last, so that a pinhole opens wherever four meet.
pub fn pinholes(stage: &mut Stage) {
    let wall = Wall::new(stage);
    let (gap, side) = (wall.gap(stage), stage.dice.magnitude(3.0..wall.beyond / 4.0));
    let mut tiles = Vec::new();
    for (column, row) in (-2..3).flat_map(|column| (-2..3).map(move |row| (column, row))) {
        let pinhole = DVec2::new(side, gap).rotate(DVec2::new(column.into(), row.into()));
        let corner = pinhole + DVec2::new(gap, -gap) / 2.0;
        tiles.push(rectangle(corner - side, corner));
        if column < 2 && row < 2 {
            wall.add_target(stage, pinhole);
        }
    }
    wall.build(stage, tiles);
}

/// Triangles about one point, with a hole there, or with a sliver missing between two of them.
pub fn fan(stage: &mut Stage) {
    let (mut wall, spokes) = (Wall::new(stage), spokes(stage));
    let reach = stage.dice.pick(&[wall.beyond, wall.beyond, 40.0]);
    let rim = |angle| direction(angle) * reach;
    let mut polygons: Vec<_> = neighbours(&spokes).map(|(a, b)| vec![rim(a), rim(b)]).collect();
    let mut target = DVec2::ZERO;
    if stage.dice.chance(0.5) {
        for (polygon, (a, b)) in polygons.iter_mut().zip(neighbours(&hole(stage, &spokes))) {
            polygon.extend([b, a]);
        }
    } else {
        polygons.iter_mut().for_each(|polygon| polygon.push(DVec2::ZERO));
        // The sliver is as wide as the judge's square is across at this distance from the apex.
        let distance = stage.dice.magnitude(1.5..30.0);
        let angle = (narrow(stage) * 2.0_f64.sqrt() / distance).min(0.15);
        polygons[0][0] = rim(spokes[0] + angle);
        target = direction(spokes[0] + angle / 2.0) * distance;
        wall.origin -= wall.x_axis.rotate(target);
    }
    wall.add_target(stage, target);
    wall.build(stage, polygons);
}

/// Blades that each run along one side of a hole, and on past the apex of the next.
pub fn pinwheel(stage: &mut Stage) {
    let (wall, spokes) = (Wall::new(stage), spokes(stage));
    let reach = stage.dice.pick(&[wall.beyond, wall.beyond, 40.0]);
    let sides: Vec<_> = neighbours(&hole(stage, &spokes)).collect();
    let blades = neighbours(&sides).map(|((before, apex), (_, after))| {
        let [from, to] = [apex - before, after - apex].map(|side| apex + side.normalize() * reach);
        vec![apex, from, to]
    });
    wall.add_target(stage, DVec2::ZERO);
    wall.build(stage, blades.collect());
}

/// Panels that meet in T-junctions. Some stop short of a neighbour, and some lack a corner.
pub fn t_junctions(stage: &mut Stage) {
    let wall = Wall::new(stage);
    let half_size = stage.dice.magnitude(20.0..wall.beyond / 2.0);
    let mut panels = Vec::new();
    for piece in partition(stage, 24) {
        let ([min, max], gap) = (piece.map(|corner| corner * half_size), wall.gap(stage));
        let mut panel = rectangle(min, max);
        match stage.dice.below(6) {
            0 => {
                panel = rectangle(min + DVec2::X * gap, max);
                let (low, high) = (min.y + gap / 2.0, max.y - gap / 2.0);
                for y in [low, low.midpoint(high), high] {
                    wall.add_target(stage, DVec2::new(min.x + gap / 2.0, y));
                }
            }
            1 => {
                panel[0] = min + DVec2::X * 2.0 * gap;
                panel.push(min + DVec2::Y * 2.0 * gap);
                wall.add_target(stage, min + gap / 2.0);
            }
            _ => {}
        }
        panels.push(panel);
    }
    wall.build(stage, panels);
}

/// A wall that ends at the picture's edges or just beyond, with targets in the half pixel outside.
pub fn margin(stage: &mut Stage) {
    let wall = Wall { origin: DVec2::ZERO, x_axis: DVec2::X, ..Wall::new(stage) };
    let size = DVec2::from(stage.size.map(f64::from));
    let overhang = stage.dice.pick(&[0.0, 0.0, 0.1, 0.3]);
    for axis in [0, 1] {
        let outside = stage.dice.within(overhang + 0.07..0.5);
        for across in [-outside, size[axis] + outside] {
            let mut position = stage.dice.offset().truncate().abs() * size;
            position[axis] = across;
            wall.add_target(stage, position);
        }
    }
    wall.build(stage, vec![rectangle(DVec2::splat(-overhang), size + overhang)]);
}
