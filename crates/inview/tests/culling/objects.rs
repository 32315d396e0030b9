//! What an object's and a view's settings do.

use glam::DVec3;
use inview::{Bounds, Object, ObjectId, Occlusion, Surface, View};

use crate::support::{Ids, Item, Shape, World, square_camera, square_view, visible};

/// A wall, and a cube that it hides.
fn walled_off() -> (World, [ObjectId; 2]) {
    World::of([Item::wall(-10.0..10.0, -5.0), Item::cube([0.0, 0.0, -10.0], 1.0)])
}

#[track_caller]
fn assert_sees<const N: usize>(view: &mut View, world: &World, expected: [ObjectId; N]) {
    assert_eq!(visible(view, &world.scene, &square_camera()), Ids::from(expected));
}

#[test]
fn an_object_keeps_its_user_data() {
    let mut world = World::new();
    let id = world.scene.add(world.object(&Item::cube([0.0; 3], 1.0)).user_data(7)).unwrap();
    assert_eq!(world.scene.user_data(ObjectId::from_bits(id.to_bits())), Ok(7));
    world.scene.set_user_data(id, u64::MAX).unwrap();
    assert_eq!(world.scene.user_data(id), Ok(u64::MAX));
}

#[test]
fn an_object_off_the_views_layers_neither_shows_nor_hides() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    world.scene.set_layers(wall, 1 << 31).unwrap();
    assert_sees(view, &world, [wall]);
    view.set_layers(1);
    assert_sees(view, &world, [cube]);
    view.set_layers(0);
    assert_sees(view, &world, []);
}

#[test]
fn an_object_off_the_occluder_layers_shows_but_does_not_hide() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    view.set_occluder_layers(2);
    assert_sees(view, &world, [wall, cube]);
    world.scene.set_layers(wall, 3).unwrap();
    assert_sees(view, &world, [wall]);
}

#[test]
fn a_disabled_object_neither_shows_nor_hides() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    world.scene.set_enabled(wall, false).unwrap();
    assert_sees(view, &world, [cube]);
    world.scene.set_enabled(wall, true).unwrap();
    assert_sees(view, &world, [wall]);
}

#[test]
fn always_visible_overrides_place_and_limits_but_not_layers_or_disabling() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    let behind = world.add(Item::cube([0.0, 0.0, 500.0], 0.001));
    for id in [wall, cube, behind] {
        world.scene.set_always_visible(id, true).unwrap();
    }
    assert_sees(view, &world, [wall, cube, behind]);
    view.set_max_distance(Some(7.0)).unwrap();
    view.set_min_screen_size(Some(4.0)).unwrap();
    assert_sees(view, &world, [wall, cube, behind]);
    world.scene.set_enabled(cube, false).unwrap();
    world.scene.set_layers(behind, 0).unwrap();
    assert_sees(view, &world, [wall]);
    world.remove(wall);
    assert_sees(view, &world, []);
}

#[test]
fn the_distance_limit_goes_by_an_objects_nearest_point() {
    let (world, [near, straddling, far]) = World::of(
        [[-3.0, -9.0], [0.0, -20.5], [12.0, -20.5]].map(|[x, z]| Item::cube([x, 0.0, z], 1.0)),
    );
    let view = &mut square_view();
    assert_sees(view, &world, [near, straddling, far]);
    view.set_max_distance(Some(20.0)).unwrap();
    assert_sees(view, &world, [near, straddling]);
    view.set_max_distance(None).unwrap();
    assert_sees(view, &world, [near, straddling, far]);
}

#[test]
fn an_object_dropped_by_distance_hides_nothing() {
    // The long beam is within the limit, but shows only where it runs on behind the wall.
    let beam = Item::upright(World::CUBE, DVec3::new(10.0, 0.0, -10.0), DVec3::new(0.1, 0.1, 20.0));
    let wall = Item::upright(World::SQUARE, DVec3::new(9.0, 0.0, -9.5), DVec3::new(5.9, 9.0, 1.0));
    let wall = Item { occlusion: Occlusion::Always, ..wall };
    let (world, [wall, beam]) = World::of([wall, beam]);
    let view = &mut square_view();
    view.set_max_distance(Some(9.95)).unwrap();
    let kept = visible(view, &world.scene, &square_camera());
    assert!(kept.contains(&beam) && !kept.contains(&wall), "{kept:?}");
}

#[test]
fn the_size_limit_drops_what_is_small_on_screen() {
    // At this distance a unit is 12.8 pixels.
    let (world, [small, large]) =
        World::of([Item::cube([-2.0, 0.0, -10.0], 0.05), Item::cube([2.0, 0.0, -10.0], 0.5)]);
    let view = &mut square_view();
    assert_sees(view, &world, [small, large]);
    view.set_min_screen_size(Some(8.0)).unwrap();
    assert_sees(view, &world, [large]);
}

#[test]
fn an_object_dropped_by_size_hides_nothing() {
    let (mut world, [wide]) = World::of([Item::cube([0.0, 0.0, -50.0], 5.0)]);
    for tile in 0..49 {
        let center = DVec3::new(f64::from(tile % 7 - 3), f64::from(tile / 7 - 3), -20.0);
        let tile = Item::upright(World::SQUARE, center, DVec3::splat(0.5));
        world.add(Item { occlusion: Occlusion::Always, ..tile });
    }
    let view = &mut square_view();
    assert!(!visible(view, &world.scene, &square_camera()).contains(&wide));
    view.set_min_screen_size(Some(20.0)).unwrap();
    assert_sees(view, &world, [wide]);
}

#[test]
fn padding_is_in_world_units_and_stops_an_object_from_hiding() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    let aside = world.add(Item::cube([6.0, 0.0, -3.0], 0.01));
    for (padding, reaches) in [(1.0, false), (4.5, true)] {
        for id in [cube, aside] {
            world.scene.set_padding(id, padding).unwrap();
        }
        let kept = visible(view, &world.scene, &square_camera());
        assert_eq!([cube, aside].map(|id| kept.contains(&id)), [reaches; 2]);
    }
    world.remove(aside);
    world.scene.set_padding(cube, 0.0).unwrap();
    assert_sees(view, &world, [wall]);
    world.scene.set_padding(wall, 0.01).unwrap();
    assert_sees(view, &world, [wall, cube]);
}

#[test]
fn a_box_or_an_animated_mesh_is_tested_but_hides_nothing() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    let [before, behind] = [-3.0, -30.0].map(|z| {
        let bounds = Bounds::from_center([0.0, 0.0, z], [9.0, 9.0, 0.5]).unwrap();
        world.scene.add(Object::bounds(bounds)).unwrap()
    });
    assert_sees(view, &world, [before, wall]);
    world.scene.set_bounds(wall, Bounds::from_center([0.0; 3], [1.0; 3]).unwrap()).unwrap();
    assert_sees(view, &world, [before, wall, cube, behind]);
    world.scene.reset_bounds(wall).unwrap();
    assert_sees(view, &world, [before, wall]);
}

#[test]
fn a_proxy_hides_but_never_shows() {
    let ((mut world, [wall, cube]), view) = (walled_off(), &mut square_view());
    let stand_in = world.object(&world.items[&wall]).proxy().always_visible(true);
    let proxy = world.scene.add(stand_in).unwrap();
    world.scene.set_occlusion(wall, Occlusion::Never).unwrap();
    assert_sees(view, &world, [wall]);
    world.scene.set_enabled(proxy, false).unwrap();
    assert_sees(view, &world, [wall, cube]);
    world.scene.set_enabled(proxy, true).unwrap();
    view.set_occlusion(false);
    assert_sees(view, &world, [wall, cube]);
}

#[test]
fn a_mesh_too_costly_to_be_worth_drawing_hides_when_forced() {
    let (mut world, [cube]) = World::of([Item::cube([0.0, 0.0, -10.0], 4.0)]);
    let shingles = Item::upright(world.add_shape(Shape::shingles()), DVec3::ZERO, DVec3::ONE);
    let (shingles, view) = (world.add(shingles), &mut square_view());
    assert_sees(view, &world, [shingles, cube]);
    world.scene.set_occlusion(shingles, Occlusion::Always).unwrap();
    assert_sees(view, &world, [shingles]);
    world.scene.set_surfaces(shingles, &[Surface::SeeThrough]).unwrap();
    assert_sees(view, &world, [shingles, cube]);
}

#[test]
fn instances_of_one_mesh_differ_in_which_parts_are_glass() {
    let (mut world, view) = (World::new(), &mut square_view());
    let [showcase, crate_] =
        [(-3.0, Surface::SeeThrough), (3.0, Surface::OneSided)].map(|(x, front)| {
            let surfaces = [front, Surface::OneSided];
            let outer = world.add(Item { surfaces, ..Item::cube([x, 0.0, -8.0], 2.5) });
            [outer, world.add(Item::cube([x, 0.0, -7.0], 0.3))]
        });
    assert_sees(view, &world, [showcase[0], showcase[1], crate_[0]]);
}
