//! An id names one thing in one scene.

use inview::{Bounds, ErrorKind, Mesh, Object, ObjectId, Result, Scene, Surface, Transform};

use crate::support::{Dice, Ids, set, square_camera, square_view, visible};

fn cube(z: f64) -> Object {
    Object::bounds(Bounds::from_center([0.0, 0.0, z], [1.0; 3]).unwrap())
}

fn triangle() -> Mesh {
    Mesh::new(&[[0.0, 0.0, -5.0], [1.0, 0.0, -5.0], [0.0, 1.0, -5.0]], &[0, 1, 2]).unwrap()
}

#[track_caller]
fn assert_stale<T>(outcome: Result<T>) {
    assert_eq!(outcome.err().map(|error| error.kind()), Some(ErrorKind::StaleId));
}

#[test]
fn another_scene_refuses_an_id_and_keeps_its_own() {
    let [(_, mesh_of_a, of_a), (mut b, mesh_of_b, of_b)] = [(); 2].map(|()| {
        let mut scene = Scene::new();
        let (mesh, id) = (scene.add_mesh(triangle()), scene.add(cube(-5.0)).unwrap());
        (scene, mesh, id)
    });
    assert_eq!([of_a.index(), of_b.index(), mesh_of_a.index(), mesh_of_b.index()], [0; 4]);
    assert_stale(b.remove(of_a));
    assert_stale(b.remove_all(&[of_b, of_a]));
    assert_stale(b.set_transform(of_a, Transform::IDENTITY));
    assert_stale(b.set_enabled(of_a, false));
    assert_stale(b.user_data(of_a));
    assert_stale(b.remove_mesh(mesh_of_a));
    assert_stale(b.add(Object::mesh(mesh_of_a)));
    assert_stale(b.set_mesh(of_b, mesh_of_a, &[Surface::OneSided]));
    // C and JavaScript have one type for both kinds of id.
    assert_stale(b.remove(ObjectId::from_bits(mesh_of_b.to_bits())));
    let mut view = square_view();
    let frame = view.cull(&b, &square_camera()).unwrap();
    assert_eq!(frame.visible(), [of_b]);
    assert!(!frame.is_visible(of_a));
    assert_stale(frame.why(&b, of_a));
}

#[test]
fn no_id_is_given_twice_however_scenes_churn_and_are_cloned() {
    let (mut scenes, mut given, mut dice) = (vec![Scene::new()], Ids::new(), Dice::new(1));
    for step in 0..5000 {
        let chosen = dice.below(scenes.len() as u32) as usize;
        let held: Vec<_> = scenes[chosen].ids().collect();
        if step % 500 == 499 {
            let copy = scenes[chosen].clone();
            assert_eq!(copy.ids().collect::<Vec<_>>(), held);
            scenes.extend([copy, Scene::new()]);
        } else if held.len() > dice.below(4) as usize {
            scenes[chosen].remove(dice.pick(&held)).unwrap();
        } else {
            let id = scenes[chosen].add(cube(-5.0)).unwrap();
            assert!(given.insert(id) && id.index() < 4, "{id}");
        }
    }
}

#[test]
fn a_view_that_changes_scene_reports_all_as_entered_and_left() {
    let [mut a, mut b] = [Scene::new(), Scene::new()];
    let (of_a, of_b) = (a.add(cube(-5.0)).unwrap(), b.add(cube(-5.0)).unwrap());
    let mut view = square_view();
    view.cull(&a, &square_camera()).unwrap();
    let frame = view.cull(&b, &square_camera()).unwrap();
    assert_eq!([frame.entered(), frame.left()], [[of_b], [of_a]]);
}

#[test]
fn the_always_visible_are_listed_through_any_edits() {
    let (mut scene, mut dice, mut view) = (Scene::new(), Dice::new(2), square_view());
    let behind = || cube(5.0).always_visible(true);
    let mut ids = scene.add_all(vec![behind(); 30]).unwrap();
    let mut expected = set(&ids);
    for _ in 0..1000 {
        let (id, is_on) = (&mut ids[dice.below(30) as usize], dice.chance(0.5));
        expected.remove(id);
        if dice.chance(0.3) {
            scene.remove(*id).unwrap();
            *id = scene.add(behind()).unwrap();
        }
        scene.set_always_visible(*id, is_on).unwrap();
        expected.extend(is_on.then_some(*id));
        assert_eq!(visible(&mut view, &scene, &square_camera()), expected);
    }
}
