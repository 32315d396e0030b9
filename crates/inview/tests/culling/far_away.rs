//! The promise holds out to 1e15 from the origin, where float64 has steps of an eighth.

use glam::{DAffine3, DVec3};
use inview::geometry::Ray;
use inview::pick::Filter;
use inview::{Bounds, Mesh, Object, Scene, Transform};

use crate::support::scenery::{self, Scenery};
use crate::support::{
    Dice, EFFORTS, Ids, Item, Stage, World, assert_promise, plain_camera, seeds, square_camera_at,
    square_view, visible,
};

/// The same for the same seed, and of any magnitude up to the limit.
fn far_point(dice: &mut Dice) -> DVec3 {
    dice.offset() * dice.magnitude(1e7..0.99e15)
}

/// Builds scenery at the origin, and then carries it and the camera far away.
fn far_stage(seed: u64, scenery: Scenery) -> Stage {
    let mut stage = Stage::new(seed);
    scenery(&mut stage);
    scenery::probes(&mut stage);
    let shift = DAffine3::from_translation(far_point(&mut stage.dice));
    for (&id, item) in &mut stage.world.items {
        item.transform = shift * item.transform;
        stage.world.scene.set_transform(id, item.placement()).unwrap();
    }
    let pose = DAffine3::from_mat3_translation(stage.axes, stage.camera.eye().into());
    stage.camera = stage.camera.placed(&Item::new(0, shift * pose).placement()).unwrap();
    stage.plain = plain_camera(&stage.camera, stage.size);
    stage
}

#[test]
fn every_kind_of_scenery_keeps_the_promise() {
    let (mut owned, mut hidden) = (0, 0);
    for seed in seeds(400) {
        let kinds = scenery::EVERY_KIND;
        let stage = far_stage(seed, kinds[seed as usize % kinds.len()]);
        let (owners, mut view) = (stage.world.owners(&stage.plain, !0, !0), stage.view());
        view.set_occlusion(false);
        let in_frustum = assert_promise(&stage, &mut view, &owners, "frustum only").len();
        view.set_occlusion(true);
        for effort in EFFORTS {
            view.set_effort(effort);
            let kept = assert_promise(&stage, &mut view, &owners, &format!("{effort:?}"));
            hidden += in_frustum - kept.len();
        }
        owned += owners.len();
    }
    assert!(owned > 0 && hidden > 0);
}

#[test]
fn a_wall_hides_what_is_behind_it_and_never_itself() {
    for seed in seeds(300) {
        let mut dice = Dice::new(seed);
        let (place, half_depth) = (far_point(&mut dice), dice.within(0.01..0.5));
        let wall = Item::upright(World::CUBE, place, DVec3::new(10.0, 10.0, half_depth));
        let (world, [wall, _]) = World::of([wall, Item::cube(place - DVec3::Z * 9.0, 1.0)]);
        let eye = place + DVec3::Z * 2.0;
        let seen = visible(&mut square_view(), &world.scene, &square_camera_at(eye.into()));
        assert_eq!(seen, Ids::from([wall]), "seed {seed}");
        let hit = world.scene.nearest_hit(&Ray::new(eye, DVec3::NEG_Z).unwrap(), &Filter::new());
        assert_eq!(hit.map(|hit| hit.object), Some(wall), "seed {seed}");
    }
}

#[test]
fn a_wall_whose_own_vertices_are_far_away_does_not_hide_itself() {
    for seed in seeds(300) {
        let mut dice = Dice::new(seed);
        let (place, depth) = (far_point(&mut dice), dice.within(0.01..0.9));
        let corner = |[x, y, z]: [f64; 3]| place + DVec3::new(10.0 * x, 10.0 * y, depth * z);
        let corners = [[-1., -1., 0.], [1., -1., 0.], [1., 1., 0.], [-1., 1., 0.], [0., 0., -1.]];
        let mesh = Mesh::new(&corners.map(corner), &[0, 1, 2, 0, 2, 3, 1, 0, 4]).unwrap();
        let mut scene = Scene::new();
        let mesh = scene.add_mesh(mesh);
        let wall = scene.add(Object::mesh(mesh)).unwrap();
        let camera = square_camera_at((place + DVec3::Z * 2.0).into());
        assert_eq!(visible(&mut square_view(), &scene, &camera), Ids::from([wall]), "seed {seed}");
    }
}

#[test]
fn world_bounds_round_outward() {
    for seed in seeds(300) {
        let mut dice = Dice::new(seed);
        let (place, [half_size, padding]) = (far_point(&mut dice), [dice.within(0.0..0.1); 2]);
        let near = Object::bounds(Bounds::from_center(DVec3::ZERO, [half_size; 3]).unwrap());
        let far = Object::bounds(Bounds::from_center(place, [half_size; 3]).unwrap());
        let doubled = Transform::from_parts(-place, [0.0, 0.0, 0.0, 1.0], [2.0; 3]).unwrap();
        for (object, reach) in [
            (near.clone().at(place), half_size),
            (near.at(place).padding(padding), half_size + padding),
            (far.clone(), half_size),
            (far.transform(doubled), 2.0 * half_size),
        ] {
            let mut scene = Scene::new();
            let id = scene.add(object).unwrap();
            let bounds = scene.world_bounds(id).unwrap();
            // These differences are exact.
            let reaches = [place - DVec3::from(bounds.min()), DVec3::from(bounds.max()) - place];
            let most = reach + 1e-14 * place.abs().max_element();
            let holds = |side: &DVec3| side.min_element() >= reach && side.max_element() <= most;
            assert!(reaches.iter().all(holds), "seed {seed}: {reaches:?} for {reach}");
        }
    }
}

#[test]
fn one_distant_object_first_in_a_batch_does_not_spoil_the_tree() {
    let work = |first: DVec3| {
        let (mut scene, mut dice) = (Scene::new(), Dice::new(1));
        let cube = Object::bounds(Bounds::from_center([0.0; 3], [0.5; 3]).unwrap());
        let others = (0..20_000).map(|_| dice.offset() * DVec3::new(1000.0, 1.0, 1000.0));
        scene.add_all([first].into_iter().chain(others).map(|at| cube.clone().at(at))).unwrap();
        let mut view = square_view();
        let frame = view.cull(&scene, &square_camera_at([0.0; 3])).unwrap();
        (frame.visible().len(), frame.counters().nodes_opened)
    };
    let (seen, usual) = work(DVec3::Z * 500.0);
    for first in [DVec3::Z * 1.5e11, DVec3::splat(1.5e11), DVec3::splat(0.9e15)] {
        let (found, opened) = work(first);
        assert!(found == seen && opened <= usual * 3 / 2, "{found} in {opened}, {seen} in {usual}");
    }
}
