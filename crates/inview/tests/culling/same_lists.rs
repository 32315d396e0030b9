//! The answer depends on the calls alone: not on the processor, the thread or the frame before.

use inview::{ObjectId, SimdLevel};

use crate::support::{EFFORTS, Stage, scenery, seeds, square_camera};

fn busy_stage(seed: u64) -> Stage {
    let mut stage = Stage::new(seed);
    if seed.is_multiple_of(4) {
        stage.add_clip_planes();
    }
    scenery::mixture(&mut stage);
    scenery::probes(&mut stage);
    stage
}

/// The list at each effort, in the order given.
fn lists(stage: &Stage, level: SimdLevel) -> [Vec<ObjectId>; 3] {
    let mut view = stage.view();
    view.set_simd(level).unwrap();
    EFFORTS.map(|effort| {
        view.set_effort(effort);
        view.cull(&stage.world.scene, &stage.camera).unwrap().visible().to_vec()
    })
}

#[test]
fn every_simd_level_gives_the_same_list() {
    for seed in seeds(150) {
        let stage = busy_stage(seed);
        let expected = lists(&stage, SimdLevel::Scalar);
        for level in SimdLevel::available() {
            assert_eq!(lists(&stage, level), expected, "seed {seed}, {level}");
        }
    }
}

/// One machine runs only its own levels, so this number is what ties x86, ARM and wasm together.
#[test]
fn the_lists_have_the_same_hash_on_every_platform() {
    const PINNED: u64 = 0x8bac_4547_b787_0276;
    let stages: Vec<_> = (0..24).map(busy_stage).collect();
    for level in SimdLevel::available() {
        let ids = stages.iter().flat_map(|stage| lists(stage, level)).flatten();
        let hash = ids.fold(0xcbf2_9ce4_8422_2325_u64, |hash, id| {
            (hash ^ id.index() as u64).wrapping_mul(0x100_0000_01b3)
        });
        assert!(hash == PINNED, "{level}: if the culler was meant to change, pin {hash:#x}");
    }
}

#[test]
fn a_used_view_answers_as_a_new_one() {
    for seed in seeds(40) {
        let (stage, other) = (busy_stage(seed), busy_stage(seed + 1));
        let mut used = stage.view();
        used.cull(&other.world.scene, &other.camera).unwrap();
        used.cull(&stage.world.scene, &square_camera()).unwrap();
        let [used, new] = [used, stage.view()].map(|mut view| {
            view.cull(&stage.world.scene, &stage.camera).unwrap().visible().to_vec()
        });
        assert_eq!(used, new, "seed {seed}");
    }
}

#[test]
fn threads_share_a_scene_and_agree() {
    let stage = busy_stage(7);
    let expected = lists(&stage, SimdLevel::best());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..20).for_each(|_| assert_eq!(lists(&stage, SimdLevel::best()), expected));
            });
        }
    });
}
