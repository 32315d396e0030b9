//! Random scenes and cameras: whatever shows at any sample is kept, and most of what is well hidden
//! is not.

use glam::DVec3;

use crate::support::scenery::{self, Scenery};
use crate::support::{EFFORTS, Stage, assert_promise, assert_sees, fine, gaps, seeds};

/// Sums over the cases, which show that the scenery put the culler to the test.
#[derive(Debug, Default)]
struct Tally {
    /// Objects that are well hidden, and how many of them each effort removed.
    hideable: usize,
    removed: [usize; 3],
    targets: usize,
    targets_shown: usize,
}

/// Holds the list, `sees_box` and `sees_sphere` to the promise at each effort.
fn run(count: u64, stage: fn(u64) -> Stage, scenery: Scenery) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds(count) {
        let mut stage = stage(seed);
        scenery(&mut stage);
        scenery::probes(&mut stage);
        let sighted = stage.sighted();
        let owners = &stage.owners() | &sighted.owners;
        let mut view = stage.view();
        view.set_occlusion(false);
        let in_frustum = assert_promise(&stage, &mut view, &owners, "frustum only");
        view.set_occlusion(true);
        let buried = stage.world.buried(&stage.plain, stage.size);
        tally.hideable += buried.len();
        tally.targets += stage.targets.len();
        tally.targets_shown += sighted.points.len();
        for (effort, removed) in EFFORTS.into_iter().zip(&mut tally.removed) {
            view.set_effort(effort);
            let kept = assert_promise(&stage, &mut view, &owners, &format!("{effort:?}"));
            assert_sees(&stage, &view.last_frame().unwrap(), &owners, &sighted.points);
            assert!(kept.is_subset(&in_frustum), "seed {seed}: occlusion added an object");
            *removed += buried.difference(&kept).count();
        }
    }
    tally
}

fn check(count: u64, stage: fn(u64) -> Stage, scenery: Scenery) {
    let tally = run(count, stage, scenery);
    assert!(tally.removed.iter().all(|removed| 3 * removed > 2 * tally.hideable), "{tally:?}");
}

/// For scenery with targets behind its gaps, seen by every kind of camera.
fn check_aimed(count: u64, scenery: Scenery) {
    let tally = run(count, |seed| Stage::new(seed).varied(), scenery);
    assert!(4 * tally.targets_shown > tally.targets, "{tally:?}");
    assert!(tally.removed.iter().all(|&removed| removed > 0), "{tally:?}");
}

/// A perspective or orthographic camera, with jitter.
fn jittered(seed: u64) -> Stage {
    let mut stage = Stage::new(seed);
    stage.jitter = stage.dice.jitter();
    stage
}

#[test]
fn sheared_and_mirrored_instances() {
    check(100, jittered, scenery::instances);
}

#[test]
fn slivers_and_degenerate_triangles() {
    check(100, jittered, scenery::slivers);
}

#[test]
fn huge_triangles() {
    check(100, jittered, scenery::huge_triangles);
}

#[test]
fn crossings_of_the_near_plane() {
    check(100, jittered, scenery::around_the_eye);
}

#[test]
fn crossings_of_the_far_plane() {
    check(100, jittered, scenery::crossed_by_the_far_plane);
}

#[test]
fn shared_edges_and_missing_triangles() {
    check(100, jittered, scenery::torn_sheets);
}

#[test]
fn t_junctions_and_cracks() {
    check(100, jittered, scenery::panels);
}

#[test]
fn one_open_pixel() {
    check(100, jittered, scenery::keyholes);
}

#[test]
fn ties_in_depth() {
    check(100, jittered, scenery::decals);
}

#[test]
fn clip_planes() {
    let clipped = |seed| {
        let mut stage = jittered(seed);
        stage.add_clip_planes();
        stage
    };
    check(150, clipped, scenery::mixture);
}

#[test]
fn every_kind_of_camera() {
    check(150, |seed| Stage::new(seed).varied(), scenery::mixture);
}

#[test]
fn slits() {
    check_aimed(60, gaps::slits);
}

#[test]
fn pinholes() {
    check_aimed(60, gaps::pinholes);
}

#[test]
fn fans_with_a_hole_or_a_missing_sliver() {
    check_aimed(100, gaps::fan);
}

#[test]
fn pinwheels() {
    check_aimed(100, gaps::pinwheel);
}

#[test]
fn slits_that_end_in_t_junctions() {
    check_aimed(60, gaps::t_junctions);
}

#[test]
fn the_margin_that_jitter_reaches() {
    check_aimed(40, gaps::margin);
}

#[test]
fn bumpy_sheets() {
    check_aimed(40, fine::sheet);
}

#[test]
fn terrain_from_above_and_below() {
    check_aimed(40, fine::terrain);
}

#[test]
fn bumpy_solids_from_outside_and_inside() {
    check_aimed(40, fine::solid);
}

#[test]
fn specks_that_peep_past_a_silhouette() {
    check_aimed(60, |stage| {
        stage.dice.pick(&[scenery::panels, scenery::instances, fine::sheet, fine::solid])(stage);
        scenery::targets_at_silhouettes(stage);
    });
}

/// Only aimed samples are judged, since the reference would take minutes over these pictures.
#[test]
fn gaps_and_fine_meshes_at_any_size() {
    const SIZES: [[u32; 2]; 7] = [
        [1920, 1080],
        [1920, 1080],
        [1279, 721],
        [3840, 2160],
        [8192, 8192],
        [8192, 67],
        [131, 8192],
    ];
    let kinds = [&gaps::EVERY_KIND[..], &fine::EVERY_KIND].concat();
    let (mut shown, mut hidden) = (0, 0);
    for seed in seeds(252) {
        let mut stage = Stage::sized(seed, SIZES[seed as usize % SIZES.len()]).varied();
        kinds[seed as usize % kinds.len()](&mut stage);
        let props = (0..60).map(|_| stage.prop(0.001..0.02)).collect();
        let props = stage.world.add_all(props);
        let (sighted, mut view) = (stage.sighted(), stage.view());
        view.set_occlusion(false);
        let in_frustum = assert_promise(&stage, &mut view, &sighted.owners, "frustum only");
        view.set_occlusion(true);
        for effort in EFFORTS {
            view.set_effort(effort);
            let kept = assert_promise(&stage, &mut view, &sighted.owners, &format!("{effort:?}"));
            assert_sees(&stage, &view.last_frame().unwrap(), &sighted.owners, &sighted.points);
            hidden +=
                props.iter().filter(|id| in_frustum.contains(id) && !kept.contains(id)).count();
        }
        shown += sighted.points.len();
    }
    assert!(shown > 0 && hidden > 0, "{shown} targets showed, and {hidden} props were hidden");
}

#[test]
fn large_views() {
    const SIZES: [[u32; 2]; 4] = [[1920, 1080], [8192, 67], [131, 8192], [1023, 769]];
    check(4, |seed| Stage::sized(seed, SIZES[seed as usize % 4]).varied(), scenery::mixture);
}

/// The most that drawing in float32 may move a depth: at most half of the allowance for ties.
fn rounding_at(stage: &Stage, depth: f64) -> f64 {
    if stage.camera.is_perspective() {
        return 1e-5 * depth;
    }
    let [x, y, ..] = stage.camera.clip_from_eye_relative_rows();
    let least_side = 2.0 / DVec3::from_slice(&x).length().max(DVec3::from_slice(&y).length());
    let greatest_range = 1020.0 * stage.unit;
    depth / 320_000.0 + least_side / 131_072.0 + greatest_range / f64::from(1 << 23)
}

/// This is sharper than any list of objects, since it tests every pixel.
#[test]
fn the_buffer_is_nowhere_nearer_than_the_scene() {
    let mut covered = 0;
    for seed in seeds(150) {
        let mut stage = Stage::new(seed);
        if seed % 4 == 0 {
            stage.add_clip_planes();
        }
        scenery::mixture(&mut stage);
        if seed % 3 == 0 {
            stage.dice.pick(&fine::EVERY_KIND)(&mut stage);
        }
        let mut view = stage.view();
        view.set_effort(stage.dice.pick(&EFFORTS));
        let image = view.cull(&stage.world.scene, &stage.camera).unwrap().occlusion_image();
        let depths = stage.world.least_depths(&stage.plain);
        assert_eq!(image.len(), depths.len());
        for (pixel, (&claimed, least)) in image.iter().zip(depths).enumerate() {
            covered += usize::from(claimed.is_finite());
            let place = [pixel as u32 % stage.size[0], pixel as u32 / stage.size[0]];
            assert!(
                f64::from(claimed) + rounding_at(&stage, least.abs().min(1e30)) >= least,
                "seed {seed}: pixel {place:?} of {:?} holds {claimed}, but nothing is before {least}",
                stage.size
            );
        }
    }
    assert!(covered > 0);
}
