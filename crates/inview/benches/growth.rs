//! Awkward inputs at two sizes, ten times apart. Work that is linear takes about as long for each
//! item at both. Fails if an answer is wrong.

use std::f64::consts::TAU;
use std::time::Instant;

use inview::polygon::{Method, Polygon};
use inview::{Bounds, Camera, Fov, Object, ObjectId, Scene, View};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const ROUNDS: usize = 3;

/// Prints the least nanoseconds that `measure` gives at `size` and at ten times that.
fn compare(title: &str, size: usize, measure: impl Fn(usize) -> f64) {
    let least = |size| (0..ROUNDS).map(|_| measure(size)).fold(f64::MAX, f64::min);
    let (small, large) = (least(size), least(10 * size));
    println!("{title:52}{size:>9}{small:>11.0}{large:>11.0}{:>7.1}", large / small);
}

fn nanoseconds_each(count: usize, work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e9 / count as f64
}

/// Boxes on the ground in no order, as dense at every count.
fn crates(count: usize) -> Vec<Object> {
    let (mut random, reach) = (Pcg64::seed_from_u64(1), 2.0 * (count as f64).sqrt());
    let cube = Object::bounds(Bounds::from_center([0.0; 3], [0.5; 3]).unwrap());
    let mut along = || random.random_range(-reach..reach);
    (0..count).map(|_| cube.clone().at([along(), 0.0, along()])).collect()
}

fn edit_always_visible(count: usize, edit: fn(&mut Scene, ObjectId)) -> f64 {
    let mut scene = Scene::new();
    let ids = scene.add_all(crates(count).into_iter().map(|it| it.always_visible(true))).unwrap();
    nanoseconds_each(count, || ids.iter().for_each(|&id| edit(&mut scene, id)))
}

/// The time of one cull, with `first` ahead of the others in the batch.
fn cull_after(first: [f64; 3], count: usize) -> f64 {
    let (mut scene, mut objects) = (Scene::new(), crates(count));
    objects[0] = objects[0].clone().at(first);
    scene.add_all(objects).unwrap();
    let lens = Camera::perspective(Fov::vertical_degrees(60.0), 1.0, 0.1..100.0).unwrap();
    let camera = lens.look_at([0.0, 2.0, 0.0], [1.0, 2.0, 1.0], [0.0, 1.0, 0.0]).unwrap();
    let mut view = View::new(1024, 1024).unwrap();
    nanoseconds_each(100, || {
        for _ in 0..100 {
            let seen = view.cull(&scene, &camera).unwrap().visible().len();
            assert!((300..450).contains(&seen), "the view holds about 370 boxes, not {seen}");
        }
    })
}

fn diagonal_comb(vertices: usize) -> Vec<[f64; 2]> {
    let tooth = |at: usize| [at as f64 / vertices as f64, (at % 2) as f64];
    let upright = (0..vertices - 2).map(tooth).chain([[1.0, -0.1], [0.0, -0.1]]);
    upright.map(|[x, y]| [x + y, y - x]).collect()
}

fn spiky_star(vertices: usize) -> Vec<[f64; 2]> {
    let vertex = |at: usize| {
        let (sin, cos) = (at as f64 / vertices as f64 * TAU).sin_cos();
        [cos, sin].map(|part| part * [1.0, 0.1][at % 2])
    };
    (0..vertices).map(vertex).collect()
}

fn locate_in(ring: &[[f64; 2]]) -> f64 {
    let (polygon, mut random) = (Polygon::new(ring).unwrap(), Pcg64::seed_from_u64(2));
    let point = |_| [random.random_range(-1.0..2.0), random.random_range(-1.0..1.0)];
    let points: Vec<_> = (0..50_000).map(point).collect();
    let (prepared, mut found) = (polygon.prepare(), Vec::new());
    let time = nanoseconds_each(points.len(), || found = prepared.locate_all(&points).unwrap());
    assert_eq!(found[..200], polygon.locate_all_by(Method::RayCasting, &points[..200]).unwrap());
    time
}

fn main() {
    println!("{:52}{:>9}{:>11}{:>11}{:>7}", "Nanoseconds to", "Size", "at it", "at 10x", "Ratio");
    compare("change an always-visible object", 100_000, |count| {
        edit_always_visible(count, |scene, id| scene.set_layers(id, 2).unwrap())
    });
    compare("remove an always-visible object", 100_000, |count| {
        edit_always_visible(count, |scene, id| scene.remove(id).unwrap())
    });
    compare("cull a view", 100_000, |count| cull_after([0.0; 3], count));
    compare("cull it with an object at 1.5e11 added first", 100_000, |count| {
        cull_after([1.5e11; 3], count)
    });
    for (name, ring) in [("diagonal comb", diagonal_comb as fn(_) -> _), ("spiky star", spiky_star)]
    {
        compare(&format!("prepare a vertex of a {name}"), 10_000, |vertices| {
            let polygon = Polygon::new(&ring(vertices)).unwrap();
            nanoseconds_each(vertices, || drop(polygon.prepare()))
        });
        compare(&format!("locate a point in a {name}"), 10_000, |size| locate_in(&ring(size)));
    }
}
