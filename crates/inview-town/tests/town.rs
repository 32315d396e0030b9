//! What the benchmarks rely on.

use glam::DVec3;
use inview::{Camera, Fov, Transform, View};
use inview_town::Town;

fn layout(seed: u64, objects: usize) -> Vec<(usize, Transform)> {
    let objects = Town::generate(seed, objects).level.objects;
    objects.iter().map(|object| (object.mesh, object.transform)).collect()
}

#[test]
fn a_larger_town_begins_with_a_smaller_one_of_the_same_seed() {
    assert_eq!(layout(7, 3_000), layout(7, 20_000)[..3_000]);
    assert_ne!(layout(7, 3_000), layout(8, 3_000));
    assert_eq!(layout(7, 0), []);
}

#[test]
fn density_does_not_depend_on_size() {
    let per_block = |objects: usize| {
        let grounds = layout(1, objects).iter().filter(|(mesh, _)| *mesh == 0).count();
        objects as f64 / grounds as f64
    };
    for objects in [30_000, 300_000] {
        assert!((900.0..1100.0).contains(&per_block(objects)), "{}", per_block(objects));
    }
}

#[test]
fn nothing_stands_in_the_way_of_the_walk() {
    let town = Town::generate(1, 16_000);
    for camera in inview_town::walk(200, 1.0).unwrap() {
        for object in &town.level.objects {
            let place = DVec3::from(object.transform.apply([0.0; 3]));
            assert!(place.with_y(0.0).distance(DVec3::from(camera.eye()).with_y(0.0)) > 2.5);
        }
    }
}

#[test]
fn a_good_share_of_objects_can_move() {
    let town = Town::generate(1, 10_000);
    assert!((0..10_000).filter(|&object| town.is_movable(object)).count() > 1_500);
}

#[test]
fn the_hill_hides_part_of_the_town_from_the_market_square() {
    let town = Town::generate(1, 36_000);
    let (mut scene, ids) = town.level.to_scene().unwrap();
    let hill = (0..ids.len()).find(|&object| town.kind(object) == "Hill").unwrap();
    let lens = Camera::perspective(Fov::vertical_degrees(60.0), 16.0 / 9.0, 0.1..300.0).unwrap();
    let target = town.level.objects[hill].transform.apply([0.0, 10.0, 0.0]);
    let camera = lens.look_at([0.0, 1.7, 0.0], target, [0.0, 1.0, 0.0]).unwrap();
    let mut view = View::new(1920, 1080).unwrap();
    let with_hill = view.cull(&scene, &camera).unwrap().visible().len();
    scene.remove(ids[hill]).unwrap();
    let without = view.cull(&scene, &camera).unwrap().visible().len();
    assert!(without > with_hill + 100, "{with_hill} with the hill, and {without} without");
}
