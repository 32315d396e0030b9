//! A wall across the whole view hides everything behind it, however the wall is made.

use glam::{DAffine3, DVec3};
use inview::{Effort, Occlusion, Surface, View};

use crate::support::{EFFORTS, Item, Shape, Stage, World, scenery, seeds, set, visible};

/// Makes a wall that covers the square from -1 to 1 under this transform.
type Builder = fn(&mut Stage, DAffine3) -> Vec<Item>;

fn check(build: Builder) {
    for seed in seeds(60) {
        // At a size with few pixels, the culler may well judge a wall not worth drawing.
        let (mut stage, occlusion) = match seed % 3 {
            0 => (Stage::sized(seed, [1280, 720]), Occlusion::Auto),
            _ => (Stage::new(seed), Occlusion::Always),
        };
        let center = stage.at(0.0, 0.0, 4.0 * stage.unit);
        let [right, up] = [[1.0, 0.0], [0.0, 1.0]]
            .map(|[x, y]| (stage.at(x, y, 4.0 * stage.unit) - center) * 2.0);
        // A tile holds its farthest depth, and in a narrow view reaches far beyond the picture.
        let steepest = (f64::from(stage.size[0]) / 32.0).min(1.0);
        let slope = stage.axes.z_axis * stage.dice.within(-1.0..1.0) * steepest * stage.unit;
        let wall = DAffine3::from_cols(right + slope, up, stage.axes.z_axis, center)
            * DAffine3::from_rotation_z(stage.dice.pick(&[0.0, 0.001, 0.3, 0.8]));
        let pieces = build(&mut stage, wall).into_iter().map(|item| Item { occlusion, ..item });
        stage.world.add_all(pieces.collect());

        let mut cubes = |depths: [f64; 2]| {
            let cubes = (0..40).map(|_| {
                let (place, depth) = (stage.dice.offset(), stage.dice.within(depths[0]..depths[1]));
                Item::cube(stage.at(place.x, place.y, depth * stage.unit), 1e-3 * stage.unit)
            });
            let cubes = cubes.collect();
            set(&stage.world.add_all(cubes))
        };
        let (before, behind) = (cubes([1.5, 2.0]), cubes([10.0, 35.0]));
        let mut view = stage.view();
        for effort in EFFORTS {
            view.set_effort(effort);
            let kept = visible(&mut view, &stage.world.scene, &stage.camera);
            let leaks = kept.intersection(&behind).count();
            assert!(leaks == 0, "seed {seed}, {effort:?}: open at {:?}", open_pixels(&view));
            assert!(kept.intersection(&before).count() > 0, "seed {seed}, {effort:?}");
        }
    }
}

/// The first few.
fn open_pixels(view: &View) -> Vec<[u32; 2]> {
    let (image, [width, _]) = (view.last_frame().unwrap().occlusion_image(), view.size());
    let open = (0..).zip(image).filter(|(_, depth)| depth.is_infinite());
    open.map(|(pixel, _)| [pixel % width, pixel / width]).take(20).collect()
}

#[test]
fn one_quad() {
    check(|_, wall| vec![Item::new(World::SQUARE, wall).surface(Surface::OneSided)]);
}

#[test]
fn a_mirrored_quad() {
    check(|_, wall| {
        let mirrored = wall * DAffine3::from_scale(DVec3::new(-1.0, 1.0, 1.0));
        vec![Item::new(World::SQUARE, mirrored).surface(Surface::OneSided)]
    });
}

#[test]
fn a_huge_quad_that_passes_behind_the_eye() {
    check(|stage, wall| {
        let scale = DVec3::splat(stage.dice.magnitude(10.0..1e5));
        vec![Item::new(World::SQUARE, wall * DAffine3::from_scale(scale))]
    });
}

fn sheet(stage: &mut Stage, wall: DAffine3, bumps: f64) -> Vec<Item> {
    let roughness = DVec3::new(0.05, 0.05, bumps * stage.unit);
    let sheet = Shape::grid(6, |x, y| {
        wall.transform_point3(DVec3::new(x, y, 0.0) + stage.dice.offset() * roughness)
    });
    vec![stage.adopt(sheet)]
}

#[test]
fn a_flat_mesh_has_no_cracks() {
    check(|stage, wall| sheet(stage, wall, 0.0));
}

#[test]
fn a_crumpled_mesh_has_no_cracks() {
    check(|stage, wall| sheet(stage, wall, 0.1));
}

#[test]
fn separate_panels_with_t_junctions_have_no_cracks() {
    check(|stage, wall| {
        let pieces = scenery::partition(stage, 40).into_iter();
        pieces.map(|piece| Item::new(World::SQUARE, scenery::panel(wall, piece))).collect()
    });
}
