//! Occluders are chosen by one rule, which looks only at what is in the view.

use glam::DVec3;
use inview::{Bounds, Effort, Occlusion, Surface, View};

use crate::support::{
    EFFORTS, Ids, Item, Shape, Stage, World, fine, scenery, seeds, square_camera, square_view,
    visible,
};

/// Crates eight metres apart on flat ground.
fn field() -> World {
    let crates = (0..400).map(|at| {
        let [x, z] = [at % 20, at / 20].map(|step| f64::from(step) * 8.0 - 76.0);
        Item::cube([x, 0.5, z], 0.5)
    });
    let mut world = World::new();
    world.add_all(crates.chain([Item::ground(0.0)]).collect());
    world
}

fn view() -> View {
    View::new(1024, 1024).unwrap()
}

fn polygons_drawn(world: &World, eye: [f64; 3]) -> u32 {
    let camera = square_camera().look_at(eye, [0.0; 3], [0.0, 0.0, -1.0]).unwrap();
    view().cull(&world.scene, &camera).unwrap().counters().polygons_drawn
}

/// The 400 crates turn over a thousand faces to the eye, and hide nothing.
#[test]
fn open_ground_from_above_draws_only_the_allowance_for_simple_scenes() {
    for eye in [[0.0, 60.0, 0.0], [0.0, 10.0, 0.0], [0.0, 30.0, 30.0]] {
        let drawn = polygons_drawn(&field(), eye);
        assert!(drawn < 330, "{drawn} from {eye:?}");
    }
}

#[test]
fn a_view_from_among_the_crates_draws_them() {
    assert!(polygons_drawn(&field(), [4.0, 0.8, 30.0]) > 1);
}

#[test]
fn forced_occluders_are_drawn_beyond_any_budget() {
    let mut world = field();
    for id in Vec::from_iter(world.scene.ids()) {
        world.scene.set_occlusion(id, Occlusion::Always).unwrap();
    }
    assert!(polygons_drawn(&world, [0.0, 90.0, 0.0]) > 1000);
}

#[test]
fn what_is_under_a_roof_or_the_ground_is_hidden() {
    let camera = square_camera().look_at([0.0, 40.0, 0.0], [0.0; 3], [0.0, 0.0, -1.0]).unwrap();
    let roof = Item::upright(World::CUBE, DVec3::Y * 3.0, DVec3::new(3.0, 0.1, 3.0));
    for (cover, height) in [(Some(roof), 0.5), (None, -2.0)] {
        let mut world = field();
        world.add_all(cover.into_iter().collect());
        let covered = world.add(Item::cube([0.0, height, 0.0], 0.5));
        assert!(!visible(&mut view(), &world.scene, &camera).contains(&covered), "{height}");
    }
}

#[test]
fn a_wall_hides_a_box_however_many_objects_the_scene_has() {
    let (mut world, _) = World::of([Item::wall(-1.0..1.0, -20.0)]);
    let behind = Bounds::from_center([0.0, 0.0, -40.0], [0.5; 3]).unwrap();
    let mut view = square_view();
    for count in 1..600 {
        let frame = view.cull(&world.scene, &square_camera()).unwrap();
        assert_eq!(frame.sees_box(&behind), Ok(false), "with {count} objects");
        // Half are behind the camera, and half in plain view.
        let z = if count % 2 == 0 { 10.0 } else { -10.0 };
        world.add(Item::cube(
            [4.0 + f64::from(count % 25) / 5.0, f64::from(count / 25) / 5.0, z],
            0.05,
        ));
    }
}

#[test]
fn objects_out_of_view_change_nothing() {
    let mut hidden = 0;
    for seed in seeds(60) {
        let mut stage = Stage::new(seed);
        scenery::mixture(&mut stage);
        let props = (0..400).map(|_| stage.prop(0.001..0.05)).collect();
        stage.world.add_all(props);
        let mut view = stage.view();
        view.set_effort(stage.dice.pick(&EFFORTS));
        let before = visible(&mut view, &stage.world.scene, &stage.camera);
        hidden += stage.world.scene.len() - before.len();

        let (eye, forward) = (DVec3::from(stage.camera.eye()), DVec3::from(stage.camera.forward()));
        let behind_the_eye = (0..2000).map(|_| {
            let offset = stage.dice.offset() * 50.0 - forward * 2000.0;
            Item::cube(eye + offset * stage.unit, stage.unit)
        });
        let behind_the_eye = behind_the_eye.collect();
        stage.world.add_all(behind_the_eye);
        assert_eq!(visible(&mut view, &stage.world.scene, &stage.camera), before, "seed {seed}");
    }
    assert!(hidden > 0);
}

#[test]
fn tight_keeps_nothing_that_normal_hides() {
    let mut gained = 0;
    for seed in seeds(60) {
        let mut stage = Stage::new(seed).varied();
        scenery::mixture(&mut stage);
        stage.dice.pick(&fine::EVERY_KIND)(&mut stage);
        let props = (0..400).map(|_| stage.prop(0.001..0.05)).collect();
        stage.world.add_all(props);
        let mut view = stage.view();
        let [normal, tight]: [Ids; 2] = [Effort::Normal, Effort::Tight].map(|effort| {
            view.set_effort(effort);
            visible(&mut view, &stage.world.scene, &stage.camera)
        });
        assert!(tight.is_subset(&normal), "seed {seed}");
        gained += normal.len() - tight.len();
    }
    assert!(gained > 0);
}

#[test]
fn a_costly_occluder_is_drawn_once_enough_lies_behind_it() {
    for (across, is_drawn) in [(5, false), (100, true)] {
        let mut world = World::new();
        let shingles = Item::upright(world.add_shape(Shape::shingles()), DVec3::ZERO, DVec3::ONE);
        world.add(shingles);
        let large = world.add(Item::cube([0.0, 0.0, -10.0], 4.0).surface(Surface::SeeThrough));
        let small = (0..across * across).map(|at| {
            let [x, y] = [at % across, at / across].map(|step| f64::from(step) / f64::from(across));
            Item::cube([x * 32.0 - 16.0, y * 32.0 - 16.0, -20.0], 0.05)
        });
        world.add_all(small.collect());
        let kept = visible(&mut square_view(), &world.scene, &square_camera());
        assert_eq!(!kept.contains(&large), is_drawn, "with {across} by {across} objects");
    }
}
