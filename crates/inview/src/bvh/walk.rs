//! A plain float64 walk, for the queries that are not culling.

use super::{Bvh, Entry};

impl Bvh {
    /// Visits each item that `wanted` accepts, unless it refuses a node above the item.
    pub fn for_each_item(
        &self,
        mut wanted: impl FnMut(&Entry) -> bool,
        mut visit: impl FnMut(&Entry),
    ) {
        if self.item_count() == 0 {
            return;
        }
        // Parent links stand in for a stack, so any depth is safe and nothing is allocated.
        let (mut node, mut lane) = (self.node(Self::ROOT), 0);
        loop {
            if node.lanes().contains(&lane) {
                let entry = node.entry(lane);
                lane += 1;
                match (wanted(&entry), entry.is_node()) {
                    (true, true) => (node, lane) = (self.node(entry.index), 0),
                    (true, false) => visit(&entry),
                    (false, _) => {}
                }
            } else if let Some(above) = node.parent {
                (node, lane) = (self.node(above.node()), above.lane() + 1);
            } else {
                return;
            }
        }
    }
}
