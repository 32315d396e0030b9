//! What a finished frame can still be asked: extra boxes and spheres, `why`, and its counters.

use glam::DVec3;
use inview::geometry::Side;
use inview::{Bounds, CameraPlane, Counters, Plane, Surface, Verdict};

use crate::support::{
    EFFORTS, Item, Stage, World, scenery, seeds, square_camera, square_view, visible,
};

/// Each shape holds a point that shows, often at its very rim.
#[test]
fn a_box_or_sphere_around_a_point_that_shows_is_seen() {
    let mut denials = 0;
    for seed in seeds(100) {
        let mut stage = Stage::new(seed);
        if seed.is_multiple_of(4) {
            stage.add_clip_planes();
        }
        scenery::mixture(&mut stage);
        let depths = stage.world.least_depths(&stage.plain);
        let mut view = stage.view();
        view.set_effort(stage.dice.pick(&EFFORTS));
        let frame = view.cull(&stage.world.scene, &stage.camera).unwrap();
        for _ in 0..200 {
            let [x, y] = stage.size.map(|side| stage.dice.below(side));
            let (surface, anywhere) = (depths[(y * stage.size[0] + x) as usize], stage.depth());
            let depth = stage.dice.pick(&[surface.min(anywhere), anywhere]);
            let point = stage.at_pixel(f64::from(x) + 0.5, f64::from(y) + 0.5, depth);
            let reach = stage.dice.magnitude(1e-4..100.0) * stage.unit;
            let offset = stage.dice.offset() * reach;
            let (center, slack) = (point + offset, reach * 1e-3);
            let bounds = Bounds::from_center(center, offset.abs() + slack).unwrap();
            let sphere = frame.sees_sphere(center, offset.length() + slack).unwrap();
            let answers = [frame.sees_box(&bounds).unwrap(), sphere];
            if depth <= surface && stage.plain.project(point.into()).is_some() {
                assert_eq!(answers, [true; 2], "seed {seed}: pixel {x},{y}, {point} + {offset}");
            }
            denials += usize::from(answers == [false; 2]);
        }
    }
    assert!(denials > 0);
}

#[test]
fn a_box_or_sphere_is_not_seen_behind_a_wall_or_outside_the_frustum() {
    let ((world, _), mut view) = (World::of([Item::wall(0.0..10.0, -5.0)]), square_view());
    let frame = view.cull(&world.scene, &square_camera()).unwrap();
    for (center, is_seen) in [
        ([-5.0, 0.0, -10.0], true),
        ([5.0, 0.0, -10.0], false),
        ([0.5, 0.0, -10.0], true),
        ([3.0, 0.0, -5.9], true),
        ([0.0, 0.0, 0.0], true),
        ([0.0, 0.0, 2.0], false),
        ([-15.0, 0.0, -10.0], false),
        ([-5.0, 0.0, -102.0], false),
    ] {
        let bounds = Bounds::from_center(center, [1.0; 3]).unwrap();
        assert_eq!(frame.sees_box(&bounds), Ok(is_seen), "{center:?}");
        assert_eq!(frame.sees_sphere(center, 1.0), Ok(is_seen), "{center:?}");
    }
}

#[test]
fn why_names_the_plane() {
    let cuts = [
        Plane::through([0.0, 30.0, 0.0], [0.0, -1.0, 0.0]),
        Plane::through([30.0, 0.0, 0.0], [-1.0, 0.0, 0.0]),
    ];
    let camera = square_camera().with_clip_planes(&cuts.map(Result::unwrap)).unwrap();
    for (center, plane) in [
        ([-9.0, 0.0, -5.0], CameraPlane::Frustum(Side::Left)),
        ([9.0, 0.0, -5.0], CameraPlane::Frustum(Side::Right)),
        ([0.0, -9.0, -5.0], CameraPlane::Frustum(Side::Bottom)),
        ([0.0, 9.0, -5.0], CameraPlane::Frustum(Side::Top)),
        ([0.0, 0.0, -0.05], CameraPlane::Frustum(Side::Near)),
        ([0.0, 0.0, -101.0], CameraPlane::Frustum(Side::Far)),
        ([40.0, 0.0, -50.0], CameraPlane::ClipPlane(1)),
    ] {
        let ((world, [id]), mut view) = (World::of([Item::cube(center, 0.01)]), square_view());
        let frame = view.cull(&world.scene, &camera).unwrap();
        assert_eq!(frame.why(&world.scene, id), Ok(Verdict::Outside(plane)));
    }
}

#[test]
fn why_names_the_filter() {
    let cube = |z: f64, half_size: f64| Item::cube([z / 2.0, 0.0, z], half_size);
    let (mut world, ids) = World::of([
        cube(-9.0, 0.5),
        cube(9.0, 0.5),
        Item { enabled: false, ..cube(-9.0, 0.5) },
        Item { layers: 2, ..cube(-9.0, 0.5) },
        cube(-90.0, 9.0),
        cube(-3.0, 0.001),
    ]);
    world.scene.set_always_visible(ids[1], true).unwrap();
    let proxy = world.scene.add(world.object(&Item::cube([5.0, 0.0, -9.0], 1.0)).proxy()).unwrap();
    let mut view = square_view();
    view.set_layers(1);
    view.set_max_distance(Some(50.0)).unwrap();
    view.set_min_screen_size(Some(2.0)).unwrap();
    let frame = view.cull(&world.scene, &square_camera()).unwrap();
    use Verdict::{AlwaysVisible, Disabled, OtherLayers, TooFar, TooSmall, Visible};
    assert_eq!(
        ids.map(|id| frame.why(&world.scene, id).unwrap()),
        [Visible, AlwaysVisible, Disabled, OtherLayers, TooFar, TooSmall]
    );
    assert_eq!(frame.why(&world.scene, proxy), Ok(Verdict::Proxy));
}

#[test]
fn why_names_all_that_hide_an_object_and_nothing_else() {
    let (world, [near, far, _, _, _, cube]) = World::of([
        Item::wall(-2.0..0.0, -4.0),
        Item::wall(-0.1..2.0, -6.0),
        Item::wall(2.0..3.0, -3.0),
        Item::wall(-9.0..9.0, -2.0).surface(Surface::SeeThrough),
        Item::wall(-30.0..30.0, -20.0),
        Item::cube([0.0, 0.0, -10.0], 1.0),
    ]);
    let mut view = square_view();
    let verdict = view.cull(&world.scene, &square_camera()).unwrap().why(&world.scene, cube);
    assert_eq!(verdict, Ok(Verdict::HiddenBy(vec![near, far])));
    assert_eq!(verdict.unwrap().to_string(), format!("hidden by {near}, {far}"));
}

#[test]
fn why_names_what_hides_a_vast_object() {
    for half_size in [1e2, 1e4, 1e6, 1e9] {
        let size = DVec3::new(half_size, half_size, 1.0);
        let vast = Item::upright(World::SQUARE, DVec3::new(0.0, 0.0, -50.0), size);
        let (world, [wall, vast]) = World::of([Item::wall(-20.0..20.0, -5.0), vast]);
        let mut view = square_view();
        let verdict = view.cull(&world.scene, &square_camera()).unwrap().why(&world.scene, vast);
        assert_eq!(verdict, Ok(Verdict::HiddenBy(vec![wall])), "{half_size}");
    }
}

/// With all else gone, what `why` names must still leave the object no pixel.
#[test]
fn why_agrees_with_the_list_and_its_hiders_suffice() {
    let mut explained = 0;
    // In the last, a hider closes one of the object's pixels and reopens another.
    for seed in seeds(40).chain([1112]) {
        let mut stage = Stage::sized(seed, [96, 54]);
        scenery::mixture(&mut stage);
        scenery::probes(&mut stage);
        let (mut view, world) = (stage.view(), &stage.world);
        let kept = visible(&mut view, &world.scene, &stage.camera);
        let frame = view.last_frame().unwrap();
        for &id in world.items.keys().step_by(5) {
            let verdict = frame.why(&world.scene, id).unwrap();
            assert_eq!(verdict.is_kept(), kept.contains(&id), "seed {seed}: {verdict}");
            let hiders = match &verdict {
                _ if verdict.is_kept() => continue,
                Verdict::HiddenBy(hiders) => &hiders[..],
                _ => &[],
            };
            let mut few = world.clone();
            few.items.retain(|other, _| *other == id || hiders.contains(other));
            assert!(!few.owners(&stage.plain, !0, !0).contains(&id), "seed {seed}: {id} {verdict}");
            explained += hiders.len();
        }
    }
    assert!(explained > 0);
}

#[test]
fn counters_and_the_image_describe_one_frame() {
    let upper_left = Item::upright(World::SQUARE, DVec3::new(-5.0, 5.0, -5.0), DVec3::splat(5.0));
    let (world, _) = World::of([upper_left, Item::cube([-30.0, 30.0, -50.0], 0.1)]);
    let mut view = square_view();
    let counters = view.cull(&world.scene, &square_camera()).unwrap().counters();
    assert!(counters.nodes_opened >= 1 && counters.boxes_tested >= 1, "{counters:?}");
    assert!(counters.occluders == 1 && (1..=2).contains(&counters.polygons_drawn), "{counters:?}");

    let frame = view.cull(&world.scene, &square_camera()).unwrap();
    assert_eq!(frame.counters(), counters);
    for (pixel, depth) in frame.occlusion_image().into_iter().enumerate() {
        let is_covered = pixel % 256 < 128 && pixel / 256 < 128;
        assert!(if is_covered { (5.0..5.1).contains(&depth) } else { depth == f32::INFINITY });
    }

    view.set_occlusion(false);
    let frame = view.cull(&world.scene, &square_camera()).unwrap();
    let Counters { boxes_tested, occluders, polygons_drawn, .. } = frame.counters();
    assert_eq!([boxes_tested, occluders, polygons_drawn], [0; 3]);
    assert!(frame.occlusion_image().iter().all(|depth| *depth == f32::INFINITY));
}
