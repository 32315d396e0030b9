//! The answer depends on the calls alone: not on the processor, the thread or the frame before.

use inview::SimdLevel;

use crate::support::busy::{busy_stage, lists};
use crate::support::{seeds, square_camera};

#[test]
fn every_simd_level_gives_the_same_list() {
    for seed in seeds(150) {
        let stage = busy_stage(seed);
        let expected = lists(&stage, SimdLevel::Scalar);
        for level in crate::simd::levels() {
            assert_eq!(lists(&stage, level), expected, "seed {seed}, {level}");
        }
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
