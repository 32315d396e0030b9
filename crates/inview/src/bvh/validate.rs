//! The BVH's invariants, which debug builds assert after each edit.

use super::node::LaneRef;
use super::{Bvh, Node};

impl Bvh {
    /// Checks the nodes from `index` up to the root. It does nothing in a release build.
    pub(super) fn debug_validate_path(&self, index: u32) {
        if cfg!(debug_assertions) {
            let parent = |&index: &u32| self.node(index).parent.map(LaneRef::node);
            std::iter::successors(Some(index), parent).for_each(|index| self.validate_node(index));
        }
    }

    /// Checks the node at `index` and all beneath it. It does nothing in a release build.
    pub(super) fn debug_validate_subtree(&self, index: u32) {
        if cfg!(debug_assertions) {
            self.validate_node(index);
            let node = self.node(index);
            for lane in node.lanes().filter(|&lane| node.holds_node(lane)) {
                self.debug_validate_subtree(node.index[lane]);
            }
        }
    }

    fn validate_node(&self, index: u32) {
        let node = self.node(index);
        assert_eq!(node.parent.is_none(), index == Self::ROOT, "only the root has no parent");
        assert!(index == Self::ROOT || node.len >= 2, "a lone child takes its node's place");
        let unused_layers = &node.layers[node.lanes().end..];
        assert!(unused_layers.iter().all(|&layers| layers == 0), "unused lanes are on no layer");

        let mut item_count = 0;
        for lane in node.lanes() {
            let (child, here) = (node.index[lane], LaneRef::new(index, lane));
            if node.holds_node(lane) {
                assert_eq!(self.node(child).parent, Some(here), "a node links back to its lane");
                item_count += self.node(child).item_count;
            } else {
                assert_eq!(self.lane_refs[child as usize], here, "an item links back to its lane");
                item_count += 1;
            }
        }
        assert_eq!(node.item_count, item_count, "a node counts the items beneath it");
        if let Some(above) = node.parent {
            validate_summary(self.node(above.node()), above.lane(), node);
        }
    }
}

/// Each node rounds its AABBs outward from its own origin, so a child's may reach a little past its
/// parent's lane. Both hold the items' own AABBs, which the tests check.
fn validate_summary(parent: &Node, lane: usize, child: &Node) {
    let summary = child.summary(parent.index[lane]);
    assert_eq!(summary.layers & !parent.layers[lane], 0, "a lane has all the layers beneath it");
    let is_bound = summary.area_per_cost <= parent.area_per_cost[lane];
    assert!(is_bound, "a lane has the greatest occluder weight beneath it");
}
