//! When memory is short, a large job is refused and changes nothing. An abort fails the test.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use inview::polygon::Polygon;
use inview::{ErrorKind, Mesh, Object, Result, Scene};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

thread_local! {
    /// The bytes that this thread may yet take.
    static BUDGET: Cell<isize> = const { Cell::new(isize::MAX / 2) };
}

struct Budgeted;

// SAFETY: it only refuses some of the requests that it would pass on to the system's allocator.
unsafe impl GlobalAlloc for Budgeted {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let left = BUDGET.get() - layout.size() as isize;
        // The error's own message must fit.
        if left < 0 && layout.size() > 200 {
            return std::ptr::null_mut();
        }
        BUDGET.set(left);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BUDGET.set(BUDGET.get() + layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Budgeted = Budgeted;

/// Runs `job` with ever more memory, until it is no longer refused.
#[track_caller]
fn with_least_memory<T>(mut job: impl FnMut() -> Result<T>) -> T {
    const FIRST_BUDGET: isize = 100_000;
    let mut budget = FIRST_BUDGET;
    loop {
        let usual = BUDGET.replace(budget);
        let outcome = job();
        BUDGET.set(usual);
        match outcome {
            Ok(value) if budget > FIRST_BUDGET => return value,
            Ok(_) => panic!("the job is too small to run short"),
            Err(error) => assert_eq!(error.kind(), ErrorKind::OutOfMemory, "{error}"),
        }
        budget += budget / 32;
    }
}

#[test]
fn a_batch_is_added_whole_or_not_at_all() {
    let (mut scene, mut random) = (Scene::new(), Pcg64::seed_from_u64(1));
    let mesh = Mesh::new(&[[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]], &[0, 1, 2]).unwrap();
    let object = Object::mesh(scene.add_mesh(mesh)).always_visible(true);
    // Into an empty tree, into one that is then built anew, and one by one.
    for count in [20_000, 30_000, 10_000] {
        let places: Vec<[f32; 3]> = (0..count).map(|_| random.random()).collect();
        let before = scene.len();
        let ids = with_least_memory(|| {
            assert_eq!((scene.len(), scene.ids().count()), (before, before));
            scene.add_all(places.iter().map(|&place| object.clone().at(place)))
        });
        assert_eq!((ids.len(), scene.len()), (count, before + count));
    }
    assert_eq!(scene.add(object).unwrap().index(), 60_000);
}

#[test]
fn a_mesh_is_made_placed_and_prepared_for_picking_or_refused() {
    const SIDE: u32 = 100;
    let mut random = Pcg64::seed_from_u64(2);
    let vertex = |at: u32| [(at % SIDE) as f32, random.random(), (at / SIDE) as f32];
    let terrain: Vec<_> = (0..SIDE * SIDE).map(vertex).collect();
    let cells = (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE != SIDE - 1);
    let indices: Vec<_> =
        cells.flat_map(|at| [0, SIDE, 1, 1, SIDE, SIDE + 1].map(|step| at + step)).collect();
    let soup: Vec<[f32; 3]> = (0..60_000).map(|_| random.random()).collect();
    for (positions, indices) in [(terrain, indices), (soup, (0..60_000).collect())] {
        let mesh = with_least_memory(|| {
            let (mut scene, mesh) = (Scene::new(), Mesh::new(&positions, &indices)?);
            let id = scene.add_mesh(mesh.clone());
            scene.add(Object::mesh(id)).map(|_| mesh)
        });
        assert_eq!(mesh.triangle_count(), indices.len() / 3);
        with_least_memory(|| mesh.try_prepare_for_picking());
    }
}

#[test]
fn a_polygon_is_made_and_prepared_or_refused() {
    for inner_radius in [1.0, 0.99, 0.9, 0.1] {
        let vertex = |at: u32| {
            let (sin, cos) = libm::sincos(f64::from(at) / 20_000.0 * std::f64::consts::TAU);
            [cos, sin].map(|part| part * if at.is_multiple_of(2) { 1.0 } else { inner_radius })
        };
        let ring: Vec<_> = (0..20_000).map(vertex).collect();
        let polygon = with_least_memory(|| Polygon::new(&ring));
        let prepared = with_least_memory(|| polygon.try_prepare());
        assert_eq!(prepared.locate([0.0; 2]), polygon.locate([0.0; 2]));
    }
}
