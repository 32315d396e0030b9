//! Point in polygon: known answers, and every method against whole-number arithmetic.

use inview::ErrorKind;
use inview::geometry::Ray;
use inview::polygon::Location::{self, Boundary, Inside, Outside};
use inview::polygon::{FillRule, Method, PlanarPolygon, Polygon};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const GENERAL: [Method; 2] = [Method::RayCasting, Method::SummedAngles];
const CONVEX: [Method; 2] = [Method::CrossProducts, Method::EdgePlanes];
const PENTAGRAM: [[f64; 2]; 5] =
    [[0.0, 10.0], [6.0, -8.0], [-10.0, 3.0], [10.0, 3.0], [-6.0, -8.0]];

fn square(min: f64, max: f64) -> [[f64; 2]; 4] {
    [[min, min], [max, min], [max, max], [min, max]]
}

/// Checks the index and the general methods, and says whether the convex ones applied.
#[track_caller]
fn check(polygon: &Polygon, points: &[[f64; 2]], expected: &[Location]) -> bool {
    let compare = |name: &str, found: Vec<Location>| {
        assert_eq!(found.len(), expected.len());
        for ((point, found), expected) in points.iter().zip(found).zip(expected) {
            assert_eq!(found, *expected, "{name} at {point:?} in {polygon:?}");
        }
    };
    let prepared = polygon.prepare();
    compare("batch", prepared.locate_all(points).unwrap());
    compare("prepared", points.iter().map(|&p| prepared.locate(p).unwrap()).collect());
    for method in GENERAL {
        compare(&format!("{method:?}"), polygon.locate_all_by(method, points).unwrap());
    }
    CONVEX.iter().all(|&method| {
        let found = polygon.locate_all_by(method, points);
        found.map(|found| compare(&format!("{method:?}"), found)).is_ok()
    })
}

#[test]
fn a_ray_through_a_vertex_counts_once() {
    let diamond = Polygon::new(&[[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]).unwrap();
    assert!(check(&diamond, &[[0.0, 0.0], [-2.0, 0.0]], &[Inside, Outside]));
}

#[test]
fn edge_points_are_on_the_boundary_for_every_side_and_winding() {
    let mut ring = square(-42.0, 42.0);
    for _ in 0..2 {
        let midpoints = [[-42.0, 0.0], [42.0, 0.0], [0.0, -42.0], [0.0, 42.0]];
        assert!(check(&Polygon::new(&ring).unwrap(), &midpoints, &[Boundary; 4]));
        ring.reverse();
    }
}

#[test]
fn a_hole_is_outside_for_either_winding_and_rule() {
    let mut hole = square(4.0, 6.0);
    for rule in [FillRule::EvenOdd, FillRule::NonZero, FillRule::NonZero, FillRule::EvenOdd] {
        let polygon = Polygon::new(&square(0.0, 10.0)).unwrap().with_hole(&hole).unwrap();
        let points = [[5.0, 5.0], [2.0, 2.0], [4.0, 5.0]];
        check(&polygon.with_rule(rule), &points, &[Outside, Inside, Boundary]);
        hole.reverse();
    }
}

#[test]
fn a_zero_cross_product_does_not_decide_for_the_other_edges() {
    assert!(check(&Polygon::new(&square(0.0, 1.0)).unwrap(), &[[5.0, 0.0]], &[Outside]));
    let repeated = [[0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    assert!(check(&Polygon::new(&repeated).unwrap(), &[[9.0, 9.0]], &[Outside]));
}

#[test]
fn the_rule_decides_a_pentagrams_centre_and_nested_rings() {
    let points = [[0.0, 0.0], [0.0, 8.0], [0.0, 3.0]];
    let star = Polygon::new(&PENTAGRAM).unwrap();
    check(&star, &points, &[Outside, Inside, Boundary]);
    check(&star.with_rule(FillRule::NonZero), &points, &[Inside, Inside, Boundary]);
    let nested = Polygon::from_rings(&[square(-9.0, 9.0), square(-3.0, 3.0)]).unwrap();
    check(&nested, &points, &[Outside, Inside, Boundary]);
    check(&nested.with_rule(FillRule::NonZero), &points, &[Inside, Inside, Boundary]);
}

#[test]
fn parts_may_overlap_or_lie_in_a_hole() {
    let build = || {
        let lake = Polygon::new(&square(0.0, 10.0))?.with_hole(&square(1.0, 5.0))?;
        lake.with_part(&square(2.0, 4.0))?.with_part(&square(8.0, 12.0))
    };
    let points = [1.5, 2.0, 3.0, 8.0, 9.0, 11.0, 12.0].map(|x| [x, x]);
    let expected = [Outside, Boundary, Inside, Inside, Inside, Inside, Boundary];
    check(&build().unwrap(), &points, &expected);
}

#[test]
fn convex_methods_say_why_they_refuse() {
    let cases: [(&[&[[f64; 2]]], _); 5] = [
        (&[&[[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]]], "is concave at [1.0, 1.0]"),
        (&[&PENTAGRAM], "winds round more than once"),
        (&[&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]], "has no area"),
        (&[&[[0.0, 0.0], [4.0, 0.0], [2.0, 0.0], [4.0, 0.0], [0.0, 4.0]]], "doubles back"),
        (&[&square(0.0, 9.0), &square(1.0, 2.0)], "has 2 rings"),
    ];
    for ((rings, cause), method) in cases.iter().flat_map(|case| CONVEX.map(|m| (case, m))) {
        let polygon = Polygon::from_rings(rings).unwrap();
        let error = polygon.locate_all_by(method, &[[0.0, 0.0]]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn bad_input_names_its_place() {
    let polygon = Polygon::new(&square(0.0, 1.0)).unwrap();
    let mut points = vec![[f64::MAX; 2]; 700];
    assert_eq!(polygon.locate_all(&points).unwrap(), [Outside; 700]);
    points[600][1] = f64::NAN;
    let bad_hole = [[0.0, 0.0], [f64::INFINITY, 0.0], [1.0, 1.0]];
    let errors = [
        (polygon.locate_all(&points).unwrap_err(), "point 600 must be finite"),
        (polygon.locate_all(&points[590..]).unwrap_err(), "point 10 must be finite"),
        (polygon.prepare().locate(points[600]).unwrap_err(), "must be finite"),
        (polygon.clone().with_hole(&bad_hole).unwrap_err(), "vertex 1 of ring 1 must be finite"),
        (polygon.with_part(&points[..2]).unwrap_err(), "ring 1 needs at least 3 vertices"),
    ];
    for (error, cause) in errors {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn takes_float32_vectors() {
    let ring = [glam::Vec2::ZERO, glam::Vec2::X, glam::Vec2::Y];
    assert_eq!(Polygon::new(&ring).unwrap().locate(glam::Vec2::splat(0.5)), Ok(Boundary));
}

/// Rings with whole coordinates, and whether each is a hole.
type Rings = Vec<(Vec<[i64; 2]>, bool)>;

/// Casts a slanted ray, which can pass through no other whole point within range.
fn oracle(rings: &Rings, rule: FillRule, p: [i64; 2]) -> Location {
    let cross = |u: [i128; 2], v: [i128; 2]| u[0] * v[1] - u[1] * v[0];
    let ray = [1, 1 << 60];
    let (mut sure, mut on_parts, mut on_holes) = (0, 0, 0);
    for (ring, is_hole) in rings {
        let offset = |index: usize| [0, 1].map(|k| i128::from(ring[index % ring.len()][k] - p[k]));
        let (mut winding, mut on_edge) = (0_i128, false);
        for (a, b) in (0..ring.len()).map(|index| (offset(index), offset(index + 1))) {
            let turn = cross(a, b).signum();
            on_edge |= turn == 0 && a[0] * b[0] + a[1] * b[1] <= 0;
            if cross(a, ray).signum() == turn && cross(ray, b).signum() == turn {
                winding += turn;
            }
        }
        let filled = if rule == FillRule::EvenOdd { winding % 2 != 0 } else { winding != 0 };
        match (on_edge, is_hole) {
            (true, true) => on_holes += 1,
            (true, false) => on_parts += 1,
            (false, true) => sure -= i32::from(filled),
            (false, false) => sure += i32::from(filled),
        }
    }
    match (sure > on_holes, sure + on_parts > 0) {
        (true, _) => Inside,
        (false, true) => Boundary,
        (false, false) => Outside,
    }
}

/// Scales by a power of two, which changes no answer, and checks at and around the vertices.
fn check_against_oracle(random: &mut Pcg64, rings: &Rings, seen: &mut [usize; 4]) {
    check_union(random, std::slice::from_ref(rings), seen);
}

fn check_union(random: &mut Pcg64, members: &[Rings], seen: &mut [usize; 4]) {
    let exponent = [-1074, -1000, -540, -3, 0, 0, 0, 510, 980][random.random_range(0..9)];
    let real = |p: &[i64; 2]| p.map(|x| libm::ldexp(x as f64, exponent));
    let rule = if random.random() { FillRule::EvenOdd } else { FillRule::NonZero };
    let real_ring = |ring: &[[i64; 2]]| ring.iter().map(real).collect::<Vec<_>>();
    let build = |rings: &Rings| {
        let first = Polygon::new(&real_ring(&rings[0].0)).unwrap().with_rule(rule);
        rings[1..].iter().fold(first, |polygon, (ring, is_hole)| {
            let ring = real_ring(ring);
            if *is_hole { polygon.with_hole(&ring) } else { polygon.with_part(&ring) }.unwrap()
        })
    };
    let polygon = Polygon::union(&members.iter().map(build).collect::<Vec<_>>()).unwrap();
    let rings = members.concat();
    let points: Vec<[i64; 2]> = (0..200)
        .map(|_| {
            let ring = &rings[random.random_range(0..rings.len())].0;
            let index = random.random_range(0..ring.len());
            let [a, b] = [0, random.random_range(0..3)].map(|k| ring[(index + k) % ring.len()]);
            let reach = [0, 0, 1, 4, 300][random.random_range(0..5)];
            [0, 1].map(|k| (a[k] + b[k]) / 2 + random.random_range(-reach..=reach))
        })
        .collect();
    let in_union = |&p: &[i64; 2]| {
        let each: Vec<_> = members.iter().map(|rings| oracle(rings, rule, p)).collect();
        [Inside, Boundary].into_iter().find(|found| each.contains(found)).unwrap_or(Outside)
    };
    let expected: Vec<_> = points.iter().map(in_union).collect();
    expected.iter().for_each(|&location| seen[location as usize] += 1);
    seen[3] += usize::from(check(&polygon, &real_ring(&points), &expected));
}

#[test]
fn tangles_on_a_small_lattice_match_whole_number_arithmetic() {
    let (mut random, mut seen) = (Pcg64::seed_from_u64(5), [0; 4]);
    for _ in 0..1000 {
        let (reach, offset) = (random.random_range(1..9), random.random_range(0..2) << 40);
        let rings: Rings = (0..random.random_range(1_i32..6).saturating_sub(2).max(1))
            .map(|number| {
                let count = [3, 4, 4, 5, 9, 30][random.random_range(0..6)];
                let mut coordinate = || offset + 2 * random.random_range(-reach..=reach);
                let ring = (0..count).map(|_| [coordinate(), coordinate()]).collect();
                (ring, number > 0 && random.random())
            })
            .collect();
        check_against_oracle(&mut random, &rings, &mut seen);
    }
    assert!(seen[..3].iter().all(|&count| count > 10_000) && seen[3] > 100, "{seen:?}");
}

/// Walks with a few long strides crowd their vertices, which gives grids within grids.
#[test]
fn clustered_walks_match_whole_number_arithmetic() {
    let (mut random, mut seen) = (Pcg64::seed_from_u64(6), [0; 4]);
    for _ in 0..150 {
        let (mut at, widest) = ([0_i64; 2], random.random_range(4..34));
        let rings: Rings = (0..random.random_range(1..5))
            .map(|number| {
                let ring = (0..random.random_range(3..300)).map(|_| {
                    let is_long = random.random_ratio(1, 50);
                    let stride = if is_long { 1 << random.random_range(0..widest) } else { 5 };
                    at = at.map(|x| x + 2 * random.random_range(-stride..=stride));
                    at
                });
                (ring.collect(), number % 2 == 1)
            })
            .collect();
        check_against_oracle(&mut random, &rings, &mut seen);
        let members: Vec<_> = rings.chunks(2).map(<[_]>::to_vec).collect();
        check_union(&mut random, &members, &mut seen);
    }
    assert!(seen[..3].iter().all(|&count| count > 6000), "{seen:?}");
}

#[test]
fn unions_of_tangles_match_whole_number_arithmetic() {
    let (mut random, mut seen) = (Pcg64::seed_from_u64(7), [0; 4]);
    for _ in 0..300 {
        let mut ring = |number| {
            let vertices = (0..4).map(|_| [(); 2].map(|()| 2 * random.random_range(-9..=9)));
            (vertices.collect(), number > 0)
        };
        let members = [1, 3, 2].map(|rings| (0..rings).map(&mut ring).collect());
        check_union(&mut random, &members, &mut seen);
    }
    assert!(seen[..3].iter().all(|&count| count > 5000), "{seen:?}");
}

/// So many long edges touch each cell that the segment tree answers. Some teeth cross or coincide.
#[test]
fn combs_and_stars_match_whole_number_arithmetic() {
    let (mut random, mut seen) = (Pcg64::seed_from_u64(8), [0; 4]);
    for round in 0..48_i64 {
        let (ragged, tangled) = (round / 4 % 2 * 3000, round / 8 % 3 * 2);
        let vertex = |at: i64| {
            let along = at + random.random_range(-tangled..=tangled) / 2;
            let out = at % 2 * (4000 + random.random_range(0..=ragged));
            let (sin, cos) = libm::sincos(along as f64 / 5000.0 * std::f64::consts::TAU);
            let star = [cos, sin].map(|part| (part * (500 + 9 * out) as f64) as i64);
            let kinds = [[along + out, out - along], [along + out, out], [out, along + out], star];
            kinds[round as usize % 4].map(|coordinate| 2 * coordinate)
        };
        let hole = vec![[0, 0], [9000, 2000], [2000, 9000]];
        let rings = vec![((0..5000).map(vertex).collect(), false), (hole, true)];
        check_against_oracle(&mut random, &rings, &mut seen);
    }
    assert!(seen[..3].iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn a_stray_hole_cuts_only_its_own_member_of_a_union() {
    let town = Polygon::new(&square(0.0, 10.0)).unwrap();
    let other = Polygon::new(&square(20.0, 30.0)).unwrap().with_hole(&square(4.0, 6.0)).unwrap();
    let points = [[5.0, 5.0], [4.0, 5.0], [25.0, 25.0], [15.0, 15.0], [10.0, 5.0]];
    for members in [[&town, &other], [&other, &town]] {
        let union = Polygon::union(members).unwrap();
        check(&union, &points, &[Inside, Inside, Inside, Outside, Boundary]);
    }
    let non_zero = other.with_rule(FillRule::NonZero);
    for (members, cause) in [(vec![], "at least one"), (vec![&town, &non_zero], "same fill rule")] {
        assert!(Polygon::union(members).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_polygon_may_span_every_finite_number() {
    let (max, least) = (f64::MAX, f64::from_bits(1));
    let triangle = Polygon::new(&[[-max, -max], [max, -max], [max, max]]).unwrap();
    let points = [[least, 0.0], [0.0, 0.0], [0.0, least], [max, 0.0], [-max, max]];
    assert!(check(&triangle, &points, &[Inside, Boundary, Outside, Boundary, Outside]));
}

/// On the plane x + y + z = 3e7.
fn tilted([x, y]: [f64; 2]) -> [f64; 3] {
    [1e7 + x, 1e7 + y, 1e7 - x - y]
}

fn tilted_frame() -> PlanarPolygon {
    let outline = PlanarPolygon::new(&square(0.0, 10.0).map(tilted)).unwrap();
    outline.with_hole(&square(4.0, 6.0).map(tilted)).unwrap()
}

#[test]
fn a_planar_polygon_locates_points_on_and_near_its_plane() {
    let frame = tilted_frame().with_part(&square(20.0, 22.0).map(tilted)).unwrap();
    let points = [[5.0, 5.0], [2.0, 2.0], [4.0, 5.0], [10.0, 3.0], [21.0, 21.0]];
    let found = points.map(|p| frame.locate(tilted(p), 0.0).unwrap());
    assert_eq!(found, [Outside, Inside, Boundary, Boundary, Inside]);
    // Along the normal it falls on (3.5, 3.5); along any axis it would fall in the hole.
    let above = tilted([3.5, 3.5]).map(|x| x + 1.0);
    assert_eq!([1.7, 1.8].map(|reach| frame.locate(above, reach).unwrap()), [Outside, Inside]);
    assert!(frame.locate(above, f64::NAN).is_err());

    let bow_tie = [[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]].map(tilted);
    assert_eq!(PlanarPolygon::new(&bow_tie).unwrap().locate(tilted([0.5, 1.0]), 0.0), Ok(Inside));
    let star = PlanarPolygon::new(&PENTAGRAM.map(tilted)).unwrap().with_rule(FillRule::NonZero);
    assert_eq!(star.locate(tilted([0.0, 0.0]), 0.0), Ok(Inside));
}

#[test]
fn a_pointer_ray_meets_a_planar_polygon_from_either_side() {
    let frame = tilted_frame();
    let hit = |[x, y]: [f64; 2], height: f64, heading: [f64; 3]| {
        let [x, y, z] = tilted([x, y]);
        let hit = frame.hit(&Ray::new([x, y, z + height], heading).unwrap())?;
        assert!((hit.distance - height.abs()).abs() < 1e-8 && (hit.point[2] - z).abs() < 1e-8);
        Some(hit.location)
    };
    let (up, down) = ([0.0, 0.0, 1.0], [0.0, 0.0, -1.0]);
    assert_eq!(hit([2.0, 3.0], 7.0, down), Some(Inside));
    assert_eq!(hit([2.0, 3.0], -7.0, up), Some(Inside));
    assert_eq!(hit([2.0, 3.0], 7.0, up), None);
    assert_eq!(hit([5.0, 5.0], 7.0, down), None);
    assert_eq!(hit([2.0, 3.0], 7.0, [1.0, -1.0, 0.0]), None);
}

#[test]
fn a_bent_or_straight_ring_is_refused_and_a_rounded_one_is_not() {
    let refusal = |ring: &[[f64; 3]]| PlanarPolygon::new(ring).unwrap_err().to_string();
    let bent = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.1], [0.0, 1.0, 0.0]];
    assert!(refusal(&bent).contains("not flat"));
    assert!(refusal(&[[0.0; 3], [1.0; 3], [3.0; 3]]).contains("along a line"));
    assert!(refusal(&[[1.0; 3]; 3]).contains("along a line"));
    let rounded = PENTAGRAM.map(|[x, y]| [9e4 + x / 7.0, y / 3.0, 9e4 + x / 9.0].map(|x| x as f32));
    assert!(PlanarPolygon::new(&rounded).is_ok());
}
