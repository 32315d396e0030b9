//! The frustum's fast tests against slow ones.

use glam::DVec3;
use inview::{Bounds, Frustum, Plane};
use rand::Rng;

use super::random::{self, Pcg64, SeedableRng, within};
use super::{assert_refused, square_camera};

/// A bounded, non-empty intersection of half-spaces has a vertex, so try every three planes.
fn share_a_vertex(planes: &[Plane]) -> bool {
    let holds = |point: [f64; 3]| planes.iter().all(|plane| plane.signed_distance(point) > -1e-9);
    (0..planes.len()).any(|a| {
        (0..a).any(|b| {
            (0..b).any(|c| planes[a].point_with(&planes[b], &planes[c]).is_some_and(holds))
        })
    })
}

#[test]
fn the_exact_box_test_agrees_with_a_search_for_a_shared_vertex() {
    let mut random = Pcg64::seed_from_u64(5);
    let (mut touching, mut false_alarms) = (0, 0);
    for _ in 0..300 {
        let camera = random::camera(&mut random, DVec3::ZERO);
        let frustum = camera.frustum();
        for _ in 0..40 {
            let mut half_size = within(&mut random, 25.0).abs();
            half_size[random.random_range(0..3)] *= f64::from(random.random_bool(0.7));
            let bounds = Bounds::from_center(within(&mut random, 50.0), half_size).unwrap();
            let faces = DVec3::AXES.into_iter().flat_map(|axis| {
                [Plane::through(bounds.min(), axis), Plane::through(bounds.max(), -axis)]
            });
            let own = frustum.planes().into_iter().flatten().chain(camera.clip_planes());
            let expected =
                share_a_vertex(&own.chain(faces.map(Result::unwrap)).collect::<Vec<_>>());
            assert_eq!(frustum.touches_box(&bounds), expected, "{bounds:?} {camera:?}");
            assert!(frustum.may_touch_box(&bounds) || !expected);
            assert!(
                !frustum.contains_box(&bounds) || frustum.contains_point(bounds.min()).unwrap()
            );
            touching += usize::from(expected);
            false_alarms += usize::from(frustum.may_touch_box(&bounds) && !expected);
        }
    }
    assert!(touching > 1000 && false_alarms > 100, "{touching} {false_alarms}");
}

fn assert_batches_match<T: inview::Real>(frustum: &Frustum, boxes: &[[T; 6]], radii: &[T]) {
    let points: Vec<_> = boxes.iter().map(|&[x, y, z, ..]| [x, y, z]).collect();
    let spheres: Vec<_> = points.iter().zip(radii).map(|(&[x, y, z], &r)| [x, y, z, r]).collect();
    for level in crate::simd::levels() {
        let frustum = frustum.with_simd(level).unwrap();
        let [mut a, mut b, mut c] = [(); 3].map(|()| vec![false; boxes.len()]);
        frustum.contains_points(&points, &mut a).unwrap();
        frustum.may_touch_spheres(&spheres, &mut b).unwrap();
        frustum.may_touch_boxes(boxes, &mut c).unwrap();
        for (at, &[.., x, y, z]) in boxes.iter().enumerate() {
            let single = [
                frustum.contains_point(points[at]).unwrap(),
                frustum.may_touch_sphere(points[at], radii[at]).unwrap(),
                frustum.may_touch_box(&Bounds::new(points[at], [x, y, z]).unwrap()),
            ];
            assert_eq!([a[at], b[at], c[at]], single, "{level} item {at}");
        }
    }
}

#[test]
fn batches_give_the_single_answers_on_every_instruction_set() {
    let mut random = Pcg64::seed_from_u64(6);
    for round in 0..120 {
        let center = within(&mut random, [1.0, 1e3, 1e7][round % 3]);
        let frustum = random::camera(&mut random, center).frustum();
        let planes: Vec<_> = frustum.planes().into_iter().flatten().collect();
        let (mut boxes, mut radii) = (Vec::new(), Vec::new());
        for index in 0..300 + round {
            let mut min = center + within(&mut random, 30.0);
            if index % 2 == 0 {
                min = random::pick(&mut random, &planes).closest_point(min).into();
            }
            let size = within(&mut random, [1e-9, 1e-6, 5.0][index % 3]).abs();
            boxes.push([min.x, min.y, min.z, min.x + size.x, min.y + size.y, min.z + size.z]);
            radii.push(size.x);
        }
        assert_batches_match(&frustum, &boxes, &radii);
        let boxes: Vec<_> = boxes.iter().map(|item| item.map(|value| value as f32)).collect();
        assert_batches_match(
            &frustum,
            &boxes,
            &radii.iter().map(|&r| r as f32).collect::<Vec<_>>(),
        );
    }
    let everything = [[-f32::MAX, -f32::MAX, -f32::MAX, f32::MAX, f32::MAX, f32::MAX]; 16];
    assert_batches_match(&square_camera(0.1, 100.0).frustum(), &everything, &[f32::MAX; 16]);
}

#[test]
fn a_batch_names_its_bad_item() {
    for level in crate::simd::levels() {
        let frustum = square_camera(0.1, 100.0).frustum().with_simd(level).unwrap();
        let mut answers = [false; 40];
        for (at, part) in [(3, 0), (21, 4), (39, 5)] {
            for (bad, words) in
                [(f32::NAN, "finite"), (f32::INFINITY, "finite"), (f32::NEG_INFINITY, "finite")]
            {
                let mut boxes = [[0.0, 0.0, -6.0, 1.0, 1.0, -5.0]; 40];
                boxes[at][part] = bad;
                assert_refused(frustum.may_touch_boxes(&boxes, &mut answers), words);
                assert_refused(
                    frustum.may_touch_boxes(&boxes, &mut answers),
                    &format!("item {at} "),
                );
            }
        }
        let inverted = [[1.0, 0.0, -6.0, 0.0, 1.0, -5.0]; 16];
        assert_refused(frustum.may_touch_boxes(&inverted, &mut answers[..16]), "exceeds");
        assert_refused(
            frustum.may_touch_spheres(&[[0.0, 0.0, -9.0, -1.0]; 16], &mut answers[..16]),
            "radius",
        );
        assert_refused(frustum.contains_points(&[[0.0; 3]; 2], &mut answers), "40 answers");
    }
}
