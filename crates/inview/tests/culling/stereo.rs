//! A stereo pair gives the union of both eyes.

use glam::DVec3;
use inview::{Bounds, Object};

use crate::support::{
    EFFORTS, Stage, World, assert_sees, fine, gaps, scenery, seeds, set, square_camera,
    square_camera_at, square_view, visible,
};

#[test]
fn what_only_the_edge_of_one_eye_sees_is_kept() {
    let (mut scene, mut view) = (World::new().scene, square_view());
    let bead = Bounds::from_center([1.02, 0.0, -1.0], [0.005; 3]).unwrap();
    let bead = scene.add(Object::bounds(bead)).unwrap();
    let [left, right] = [-0.032, 0.032].map(|x| square_camera_at([x, 0.0, 0.0]));
    assert_eq!(view.cull(&scene, &square_camera()).unwrap().visible(), []);
    let frame = view.cull_stereo(&scene, &left, &right).unwrap();
    assert_eq!([frame.visible(), frame.entered()], [[bead]; 2]);
    assert!(frame.sees_sphere([1.02, 0.0, -1.0], 0.005).unwrap());
    let frame = view.cull(&scene, &left).unwrap();
    assert!(frame.left() == [bead] && !frame.sees_sphere([1.02, 0.0, -1.0], 0.005).unwrap());
}

#[test]
fn random_pairs_keep_exactly_what_either_eye_keeps() {
    let mut differences = 0;
    for seed in seeds(60) {
        let mut stage = Stage::new(seed);
        scenery::mixture(&mut stage);
        scenery::probes(&mut stage);
        let beside = DVec3::from(stage.camera.eye()) + stage.axes.x_axis * 0.1 * stage.unit;
        let right = stage.camera.look_at(beside, stage.spot(), stage.axes.y_axis).unwrap();
        let (mut view, scene) = (stage.view(), &stage.world.scene);
        let [one, other] = [stage.camera, right].map(|eye| visible(&mut view, scene, &eye));
        let frame = view.cull_stereo(scene, &stage.camera, &right).unwrap();
        assert_eq!(set(frame.visible()), &one | &other, "seed {seed}");
        assert_eq!(set(frame.entered()), &one - &other, "seed {seed}");
        differences += frame.entered().len();
    }
    assert!(differences > 0);
}

/// The gaps are aimed at one eye, which is the left or the right in turn.
#[test]
fn whatever_shows_to_either_eye_at_any_sample_is_kept() {
    let kinds = [&gaps::EVERY_KIND[..], &fine::EVERY_KIND].concat();
    let mut for_one_eye = 0;
    for seed in seeds(72) {
        let mut stage = Stage::new(seed).varied();
        kinds[seed as usize % kinds.len()](&mut stage);
        scenery::probes(&mut stage);
        let (aimed, sighted) = (stage.camera, stage.sighted());
        let first_owners = &stage.owners() | &sighted.owners;

        let beside = DVec3::from(aimed.eye()) + stage.axes.x_axis * 0.1 * stage.unit;
        let other = aimed.look_at(beside, stage.at(0.0, 0.0, 30.0 * stage.unit), stage.axes.y_axis);
        stage.set_camera(other.unwrap());
        let second_owners = stage.owners();
        for_one_eye += first_owners.difference(&second_owners).count();

        let mut view = stage.view();
        view.set_effort(stage.dice.pick(&EFFORTS));
        let [left, right] =
            if seed % 2 == 0 { [aimed, stage.camera] } else { [stage.camera, aimed] };
        let frame = view.cull_stereo(&stage.world.scene, &left, &right).unwrap();
        let owners = &first_owners | &second_owners;
        assert_eq!(owners.difference(&set(frame.visible())).next(), None, "seed {seed}");
        assert_sees(&stage, &frame, &owners, &sighted.points);
    }
    assert!(for_one_eye > 0);
}
