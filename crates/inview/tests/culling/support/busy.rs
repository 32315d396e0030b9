//! Scenes with some of everything, for tests that compare whole lists.

use inview::{ObjectId, SimdLevel};

use super::{EFFORTS, Stage, scenery};

pub fn busy_stage(seed: u64) -> Stage {
    let mut stage = Stage::new(seed);
    if seed.is_multiple_of(4) {
        stage.add_clip_planes();
    }
    scenery::mixture(&mut stage);
    scenery::probes(&mut stage);
    stage
}

/// The list at each effort, in the order given.
pub fn lists(stage: &Stage, level: SimdLevel) -> [Vec<ObjectId>; 3] {
    let mut view = stage.view();
    view.set_simd(level).unwrap();
    EFFORTS.map(|effort| {
        view.set_effort(effort);
        view.cull(&stage.world.scene, &stage.camera).unwrap().visible().to_vec()
    })
}
