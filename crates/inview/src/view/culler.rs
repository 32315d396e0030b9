//! One eye's cull, from the scene to the list.
//!
//! ```text
//! draw the occluders that cover much of the screen for their cost, nearest first
//! test the occludees: what is not hidden is undecided
//! for each further sweep that the effort allows:
//!     count the undecided objects behind each part of the screen
//!     draw the occluders that stand before enough of them for their cost, nearest first
//!     test the undecided objects again
//! keep what is still undecided
//! ```

use fearless_simd::Simd;

use super::Context;
use super::demand::DemandGrid;
use super::occludees::OccludeePass;
use super::occluders::{OccluderPass, Rule};
use super::traversal::Traversal;
use crate::ObjectId;

/// The scratch space of a cull. Nothing in it carries over to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Culler {
    traversal: Traversal,
    occluders: OccluderPass,
    occludees: OccludeePass,
    demand: DemandGrid,
}

impl Culler {
    /// Adds the objects that may show to `found`.
    #[inline(always)]
    pub fn cull<S: Simd>(&mut self, simd: S, context: &mut Context, found: &mut Vec<ObjectId>) {
        let Self { traversal, occluders, occludees, demand } = self;
        if context.scene.is_empty() {
            return;
        }
        traversal.clear();
        let (root, planes) = (crate::tree::Tree::ROOT, context.eye.projection.all_planes);
        let occlusion = context.settings.occlusion;
        traversal.open_scene_node(simd, context, root, planes, occlusion);
        let more_to_draw = occlusion && occluders.sweep(simd, context, traversal, Rule::Area);
        occludees.test_aabbs(simd, context, traversal, more_to_draw || context.eye.drawn().is_some());
        if more_to_draw {
            let t = crate::tune;
            let all = [t(2), t(17), t(18)];
            let n = match context.settings.effort { crate::Effort::Quick => 1, crate::Effort::Normal => 2, _ => 3 };
            for &least in all[..n].iter().filter(|&&x| x > 0.0) {
                demand.count(simd, traversal.visits());
                let before = context.counters.polygons_drawn;
                occluders.sweep(simd, context, traversal, Rule::Demand { demand, least });
                if context.counters.polygons_drawn != before {
                    occludees.test_aabbs(simd, context, traversal, true);
                }
            }
        }
        if more_to_draw && (context.counters.polygons_drawn as f32) < crate::tune(29) {
            let before = context.counters.polygons_drawn;
            occluders.sweep(simd, context, traversal, Rule::Spare);
            if context.counters.polygons_drawn != before {
                occludees.test_aabbs(simd, context, traversal, true);
            }
        }
        occludees.test_oriented_boxes(simd, context, traversal);
        occludees.list(context, traversal, found);
    }
}
