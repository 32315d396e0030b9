//! Footprints of every kind of camera against slow, obvious answers.

use glam::{DVec2, DVec3};
use inview::footprint::{Footprint, Ground, Tracker};
use inview::{Camera, Plane};
use rand::Rng;

use super::assert_near;
use super::random::{self, Pcg64, SeedableRng, within};

const DISTANCE: f64 = 70.0;

struct Sample {
    camera: Camera,
    ground: Ground,
    /// From the slab's lower face to its upper one.
    upright: DVec3,
    footprint: Footprint,
    middle: DVec2,
}

impl Sample {
    fn new(random: &mut Pcg64) -> Self {
        let reach = random::pick(random, &[1.0, 1e6]);
        let center = within(random, reach);
        let camera = random::camera(random, center);
        let normal =
            if random.random() { camera.engine().up().into() } else { within(random, 1.0) };
        let plane = Plane::through(center, normal).unwrap();
        let thickness = random::pick(random, &[0.0, 0.0, 3.0, 25.0]);
        let ground =
            Ground::between(-4.0, thickness - 4.0).above(plane).with_max_distance(DISTANCE);
        let footprint = Footprint::new(&camera, &ground).unwrap();
        let middle = footprint.to_ground(center).into();
        Self { camera, ground, upright: normal.normalize() * thickness, footprint, middle }
    }

    fn spot(&self, random: &mut Pcg64) -> [f64; 2] {
        (self.middle + within(random, 50.0).truncate()).into()
    }

    /// Whether any of the upright line through the slab at `spot` is in view.
    fn sees(&self, spot: [f64; 2]) -> bool {
        let forward = DVec3::from(self.camera.forward());
        let limit = Plane::through(DVec3::from(self.camera.eye()) + forward * DISTANCE, -forward);
        let planes = self.camera.frustum().planes().into_iter().flatten();
        let (foot, mut low, mut high) = (DVec3::from(self.footprint.to_world(spot)), 0.0, 1.0);
        for plane in planes.chain(self.camera.clip_planes()).chain(limit) {
            let [start, end] =
                [foot, foot + self.upright].map(|point| plane.signed_distance(point));
            match (start < 0.0, end < 0.0) {
                (true, true) => return false,
                (true, false) => low = f64::max(low, start / (start - end)),
                (false, true) => high = f64::min(high, start / (start - end)),
                (false, false) => {}
            }
        }
        low <= high
    }
}

/// The least distance of `spot` inside the edges of a convex outline.
fn depth_in(outline: &[[f64; 2]], spot: [f64; 2]) -> f64 {
    let corners: Vec<_> =
        outline.iter().map(|&corner| DVec2::from(corner) - DVec2::from(spot)).collect();
    let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
    let turn = edges().map(|(from, to)| from.perp_dot(*to)).sum::<f64>().signum();
    let depths = edges().map(|(from, to)| from.perp_dot(*to) * turn / from.distance(*to));
    depths.reduce(f64::min).unwrap_or(f64::MIN)
}

#[test]
fn the_polygon_holds_exactly_what_the_camera_sees() {
    let mut random = Pcg64::seed_from_u64(8);
    let (mut seen, mut empty) = (0, 0);
    for _ in 0..1500 {
        let sample = Sample::new(&mut random);
        let outline = sample.footprint.outline();
        empty += usize::from(outline.is_empty());
        assert!(outline.iter().all(|&corner| depth_in(&outline, corner) > -1e-5), "{outline:?}");
        for _ in 0..100 {
            let spot = sample.spot(&mut random);
            let expected = sample.sees(spot);
            assert_eq!(sample.footprint.contains(spot), Ok(expected), "{spot:?} {outline:?}");
            assert_eq!(depth_in(&outline, spot) >= 0.0, expected, "{spot:?} {outline:?}");
            seen += usize::from(expected);
        }
    }
    assert!(seen > 5000 && empty > 50, "{seen} {empty}");
}

#[test]
fn a_margin_holds_what_is_that_near_and_the_map_cuts_it() {
    let mut random = Pcg64::seed_from_u64(9);
    for _ in 0..500 {
        let sample = Sample::new(&mut random);
        let (min, max) = (sample.middle - 30.0, sample.middle + 20.0);
        let with_margin = |margin: f64| {
            let ground = sample.ground.within_map(min.into(), max.into()).with_margin(margin);
            Footprint::new(&sample.camera, &ground).unwrap()
        };
        let (grown, shrunk) = (with_margin(4.0), with_margin(-2.0));
        for _ in 0..100 {
            let spot = sample.spot(&mut random);
            let on_map = DVec2::from(spot).clamp(min, max) == spot.into();
            let gap = sample.footprint.distance_to(spot).unwrap();
            match grown.contains(spot).unwrap() {
                true => assert!(on_map && gap <= 4.0 * 1.415),
                false => assert!(!on_map || gap > 4.0),
            }
            let deep = depth_in(&sample.footprint.outline(), spot) >= 2.0;
            assert_eq!(shrunk.contains(spot), Ok(on_map && deep));
        }
    }
}

#[test]
fn the_cells_are_those_that_overlap() {
    let mut random = Pcg64::seed_from_u64(10);
    for _ in 0..100 {
        let sample = Sample::new(&mut random);
        let size = DVec2::new(7.0, 11.0);
        let cells: Vec<_> =
            sample.footprint.cells(sample.middle.into(), size.into()).unwrap().collect();
        for cell in (-7..7).flat_map(|column| (-5..5).map(move |row| [column, row])) {
            let min = sample.middle + DVec2::from(cell.map(f64::from)) * size;
            let ground = sample.ground.within_map(min.into(), (min + size).into());
            let overlap = Footprint::new(&sample.camera, &ground).unwrap();
            assert_eq!(cells.contains(&cell), !overlap.is_empty(), "{cell:?}");
        }
    }
}

#[test]
fn batches_give_the_single_answers_on_every_instruction_set() {
    let mut random = Pcg64::seed_from_u64(11);
    for round in 0..150 {
        let sample = Sample::new(&mut random);
        let mut spots: Vec<_> = (0..200 + round).map(|_| sample.spot(&mut random)).collect();
        for pair in sample.footprint.outline().windows(2) {
            let along =
                |step: i32| DVec2::from(pair[0]).lerp(pair[1].into(), f64::from(step) / 9.0);
            spots.extend((0..9).map(|step| along(step).to_array()));
        }
        let world: Vec<_> =
            spots.iter().map(|&spot| sample.footprint.to_world(spot).map(|x| x as f32)).collect();
        let radii: Vec<_> =
            spots.iter().map(|_| random::pick(&mut random, &[0.0, 1e-6, 6.0])).collect();
        for level in crate::simd::levels() {
            let footprint = sample.footprint.clone().with_simd(level).unwrap();
            let [mut a, mut b, mut c] = [(); 3].map(|()| vec![false; spots.len()]);
            footprint.contains_points(&spots, &mut a).unwrap();
            footprint.contains_points(&world, &mut b).unwrap();
            footprint.touches_discs(&spots, &radii, &mut c).unwrap();
            for (at, &spot) in spots.iter().enumerate() {
                let single = [
                    footprint.contains(spot),
                    footprint.contains(world[at]),
                    footprint.touches_disc(spot, radii[at]),
                ];
                assert_eq!([a[at], b[at], c[at]].map(Ok), single, "{level} item {at}");
            }
        }
    }
}

#[test]
fn a_disc_is_measured_to_the_corner() {
    let camera = Camera::orthographic(2.0, 1.0, -1.0..1.0).unwrap();
    let square = Footprint::new(&camera, &Ground::at_height(0.0)).unwrap();
    assert_near(&[square.distance_to([4.0, 5.0]).unwrap()], &[5.0], 1e-12);
    assert_eq!(
        [4.9, 5.1].map(|radius| square.touches_disc([4.0, 5.0], radius)),
        [Ok(false), Ok(true)]
    );
}

#[test]
fn the_tracker_follows_a_plain_loop() {
    let mut random = Pcg64::seed_from_u64(12);
    let mut events = 0;
    for _ in 0..40 {
        let (sample, mut tracker) = (Sample::new(&mut random), Tracker::new(3.0).unwrap());
        let mut spots: Vec<_> = (0..400).map(|_| sample.spot(&mut random)).collect();
        let radii: Vec<f64> = (0..400).map(|_| random.random_range(0.0..2.0)).collect();
        let mut was = [false; 400];
        for _ in 0..10 {
            for spot in &mut spots {
                *spot = (DVec2::from(*spot) + within(&mut random, 3.0).truncate()).into();
            }
            let count = random.random_range(350..=400);
            assert!(tracker.update(&sample.footprint, &[[f64::NAN; 2]]).is_err());
            tracker.update_discs(&sample.footprint, &spots[..count], &radii[..count]).unwrap();
            let now: [bool; 400] = std::array::from_fn(|at| {
                let reach = radii[at] + if was[at] { 3.0 } else { 0.0 };
                at < count && sample.footprint.touches_disc(spots[at], reach).unwrap()
            });
            let became = |state: bool| {
                (0..400).filter(|&at| now[at] == state && was[at] != state).collect::<Vec<_>>()
            };
            assert_eq!(
                (tracker.entered(), tracker.left()),
                (&became(true)[..], &became(false)[..])
            );
            assert_eq!(tracker.inside(), &now[..count]);
            events += tracker.left().len();
            was = now;
        }
    }
    assert!(events > 300, "{events}");
}
