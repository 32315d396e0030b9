//! Scenes simple enough to count their pixels on paper.

use inview_reference::{Camera, Instance, Mesh, Scene, Surface};

/// At the origin, looking along -Z through 90 degrees, from 1 to infinity.
const PERSPECTIVE: [[f64; 4]; 4] =
    [[1., 0., 0., 0.], [0., 1., 0., 0.], [0., 0., -1., -2.], [0., 0., -1., 0.]];
/// Ten units across, from 0 to 20.
const ORTHOGRAPHIC: [[f64; 4]; 4] =
    [[0.2, 0., 0., 0.], [0., 0.2, 0., 0.], [0., 0., -0.1, -1.], [0., 0., 0., 1.]];

fn camera(rows: [[f64; 4]; 4]) -> Camera {
    Camera::new([0.0; 3], rows, [10, 10])
}

/// The rectangle `center ± x ± y`, whose front is where `x` turns counter-clockwise into `y`.
fn quad(center: [f64; 3], x: [f64; 3], y: [f64; 3], surface: Surface) -> Instance {
    let z = glam::DVec3::from(x).cross(y.into()).normalize_or_zero().into();
    let column = |[a, b, c]: [f64; 3], w| [a, b, c, w];
    let columns = [column(x, 0.), column(y, 0.), column(z, 0.), column(center, 1.)];
    Instance { mesh: 0, columns, surfaces: vec![surface] }
}

fn wall(z: f64, half: f64, surface: Surface) -> Instance {
    quad([0., 0., z], [half, 0., 0.], [0., half, 0.], surface)
}

fn scene(instances: &[Instance]) -> Scene {
    let corners = [[-1., -1., 0.], [1., -1., 0.], [1., 1., 0.], [-1., 1., 0.]];
    let meshes = vec![Mesh::new(&corners, vec![vec![0, 1, 2, 0, 2, 3, 1, 1, 2]])];
    Scene { meshes, instances: instances.to_vec() }
}

#[test]
fn a_wall_hides_what_is_behind_it_even_along_its_diagonal() {
    let scene = scene(&[wall(-5., 2., Surface::OneSided), wall(-9., 99., Surface::OneSided)]);
    assert_eq!(scene.firm_pixels(&camera(PERSPECTIVE)), [16, 84]);
    assert_eq!(scene.firm_pixels(&camera(ORTHOGRAPHIC)), [16, 84]);
}

#[test]
fn a_pixel_whose_centre_is_near_an_edge_has_no_owner() {
    for (half, counts) in [(1.43, [4, 96]), (1.44, [4, 84]), (1.56, [4, 84]), (1.57, [16, 84])] {
        let scene = scene(&[wall(-5., half, Surface::OneSided), wall(-9., 99., Surface::OneSided)]);
        assert_eq!(scene.firm_pixels(&camera(PERSPECTIVE)), counts, "{half}");
    }
}

#[test]
fn each_surface_shows_and_hides_from_its_own_sides() {
    let (hides, absent, both) = ([100, 0], [0, 100], [100, 100]);
    for (surface, from_front, from_back) in [
        (Surface::OneSided, hides, absent),
        (Surface::BackSided, absent, hides),
        (Surface::TwoSided, hides, hides),
        (Surface::SeeThrough, both, both),
    ] {
        // Mirroring in x leaves the front where it was; mirroring in z turns it away.
        for (flip_x, flip_z) in [(1., 1.), (-1., 1.), (1., -1.), (-1., -1.)] {
            let mut near = wall(-5., 9., surface);
            near.columns[0][0] *= flip_x;
            near.columns[2][2] *= flip_z;
            let scene = scene(&[near, wall(-9., 99., Surface::TwoSided)]);
            let expected = if flip_z > 0. { from_front } else { from_back };
            for mut rows in [PERSPECTIVE, ORTHOGRAPHIC] {
                assert_eq!(scene.firm_pixels(&camera(rows)), expected);
                rows[0][0] *= -1.0;
                assert_eq!(scene.firm_pixels(&camera(rows)), expected, "mirrored camera");
            }
        }
    }
}

#[test]
fn faces_that_tie_all_own_the_pixel() {
    let walls = [(-5., 99.), (-5., 2.), (-5.001, 2.)].map(|(z, h)| wall(z, h, Surface::OneSided));
    assert_eq!(scene(&walls).firm_pixels(&camera(PERSPECTIVE)), [100, 16, 0]);
}

#[test]
fn a_huge_floor_that_passes_behind_the_eye_fills_the_lower_half() {
    for half in [1e2, 1e9, 1e30] {
        let floor = |y| quad([0., y, 0.], [half, 0., 0.], [0., 0., -half], Surface::OneSided);
        let counts = scene(&[floor(-2.), floor(-3.)]).firm_pixels(&camera(PERSPECTIVE));
        assert_eq!(counts, [50, 0], "{half}");
    }
}

#[test]
fn what_a_plane_removes_neither_shows_nor_hides() {
    let walls = scene(&[-0.5, -5., -30.].map(|z| wall(z, 99., Surface::TwoSided)));
    assert_eq!(walls.firm_pixels(&camera(PERSPECTIVE)), [0, 100, 0]);
    let slanted = camera(PERSPECTIVE).with_clip_plane([1., 0., -1.], -7.);
    assert_eq!(walls.firm_pixels(&slanted), [0, 30, 60]);
    let beyond = camera(ORTHOGRAPHIC).with_clip_plane([0., 0., -1.], -7.);
    assert_eq!(walls.firm_pixels(&beyond), [0, 0, 0]);
}

#[test]
fn bands_join_without_a_seam() {
    let scene = scene(&[wall(-5., 2.5, Surface::OneSided), wall(-9., 99., Surface::OneSided)]);
    let counts = scene.firm_pixels(&Camera::new([0.0; 3], PERSPECTIVE, [8192, 100]));
    assert_eq!(counts, [4096 * 50, 3 * 4096 * 50]);
}

#[test]
fn pixels_give_world_points_far_from_the_origin() {
    let at = |z, surface| quad([1e9, 0., z], [9., 0., 0.], [0., 9., 0.], surface);
    let scene = scene(&[at(-5., Surface::OneSided), at(-2., Surface::SeeThrough)]);
    let camera = Camera::new([1e9, 0., 0.], PERSPECTIVE, [10, 10]);
    let mut count = 0;
    scene.render(&camera, |x, y, pixel| {
        let (wall, glass) = (pixel.opaque.unwrap(), pixel.see_through.unwrap());
        let expected = glam::DVec3::new(1e9 + f64::from(x) - 4.5, 4.5 - f64::from(y), -5.);
        assert!(expected.abs_diff_eq(wall.point.into(), 1e-6), "{wall:?}");
        assert_eq!((wall.instance, glass.instance, wall.normal), (0, 1, [0., 0., 1.]));
        let [column, row, _] = camera.project(wall.point).unwrap();
        assert_eq!((column as u32, row as u32), (x, y));
        count += 1;
    });
    assert_eq!(count, 100);
}

#[test]
fn a_ray_meets_the_faces_within_its_range() {
    let scene = scene(&[2., -2., -4., -8.].map(|z| wall(z, 1., Surface::OneSided)));
    let along = |direction| scene.instances_along([0.; 3], direction, 0.0..5.0).collect::<Vec<_>>();
    assert_eq!(along([0., 0., -1.]), [1, 2]);
    assert_eq!(along([0.4, 0., -1.]), [1]);
    assert_eq!(along([0., 0., 1.]), [0]);
}

#[test]
fn a_wire_that_slips_between_the_samples_still_takes_the_pixel() {
    // At this depth a unit is a pixel, and a column of centres lies at x = 0.5.
    for (x, z, owned) in [(0.52, -5., 90), (0.55, -5., 100), (0.52, -9.5, 100)] {
        let wire = quad([x, 0., z], [0.001, 0., 0.], [0., 99., 0.], Surface::OneSided);
        let scene = scene(&[wire, wall(-9., 99., Surface::OneSided)]);
        for rows in [PERSPECTIVE, ORTHOGRAPHIC] {
            assert_eq!(scene.firm_pixels(&camera(rows)), [0, owned], "{x}, {z}");
            let depths = scene.least_depths(&camera(rows));
            assert_eq!(depths.iter().filter(|&&depth| depth > 8.).count(), owned as usize);
        }
    }
}

#[test]
fn a_blade_seen_edge_on_takes_the_pixel_if_it_is_in_front_close_to_the_centre() {
    // It is 10 deep at a column of centres, and at most 7 deep 1/32 pixel to the left.
    let blade = quad([0.5, 0., -10.], [0.04, 0., -4.], [0., 99., 0.], Surface::TwoSided);
    for (z, owned) in [(-9., 90), (-6., 100)] {
        let scene = scene(&[blade.clone(), wall(z, 99., Surface::OneSided)]);
        assert_eq!(scene.firm_pixels(&camera(ORTHOGRAPHIC)), [0, owned], "{z}");
    }
}

/// A square that faces the camera, and reaches a tenth of a pixel each way from a position.
fn speck(camera: &Camera, [x, y]: [f64; 2]) -> Instance {
    let at = |x, y| glam::DVec3::from(camera.unproject([x, y, 5.0]));
    let [right, up] = [at(x + 0.1, y), at(x, y - 0.1)].map(|end| (end - at(x, y)).into());
    quad(at(x, y).into(), right, up, Surface::TwoSided)
}

#[test]
fn shifted_samples_find_what_lies_between_centres_and_beyond_the_edge() {
    for camera in [camera(PERSPECTIVE), camera(ORTHOGRAPHIC)] {
        let specks = [[3.5, 6.5], [3.8, 6.1], [-0.3, 10.2]].map(|at| speck(&camera, at));
        let scene = scene(&specks);
        assert_eq!(scene.firm_pixels(&camera.shifted([0.0, 0.0])), [1, 0, 0]);
        assert_eq!(scene.firm_pixels(&camera.shifted([0.3, -0.4])), [0, 1, 0]);
        assert_eq!(scene.firm_pixels(&camera.shifted([0.2, -0.3])), [0, 0, 0]);
        assert_eq!(scene.firm_pixels(&camera.shifted([-0.8, 0.7])), [0, 0, 1]);
    }
}

#[test]
fn a_single_sample_keeps_the_size_of_a_pixel_and_the_clip_planes() {
    for camera in [camera(PERSPECTIVE), camera(ORTHOGRAPHIC)] {
        let scene = scene(&[speck(&camera, [3.8, 6.1])]);
        assert_eq!(scene.firm_pixels(&camera.single_sample([3.83, 6.07])), [1]);
        assert_eq!(scene.firm_pixels(&camera.single_sample([3.85, 6.1])), [0]);
        let clipped = camera.with_clip_plane([1.0, 0.0, 0.0], 0.0);
        assert_eq!(scene.firm_pixels(&clipped.single_sample([3.8, 6.1])), [0]);
    }
}
