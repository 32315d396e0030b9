//! Adds, removes and changes one item at a time.

use super::node::Place;
use super::split::exposure;
use super::{Entry, LANES, Node, Tree};

/// An item finds a new node when it would make its own this much more exposed.
const MOST_GROWTH: f32 = 1.3;

impl Tree {
    pub fn insert(&mut self, entry: &Entry) {
        if self.population() == 0 {
            if self.nodes.len() == 0 {
                self.new_node();
            }
            *self.node_mut(Self::ROOT) = Node { origin: entry.bounds.middle(), ..Node::default() };
        }
        let at = self.best_home(&entry.bounds);
        let mut node = at;
        while let Some(above) = self.node(node).parent {
            node = above.node();
            let mut sum = self.node(node).entry(above.lane());
            sum.absorb(entry);
            self.node_mut(node).set(above.lane(), &sum);
        }
        let worn = self.count_edit(at, 1);
        if self.node(at).lanes().end < LANES {
            self.push(at, entry);
        } else {
            self.overflow(at, entry);
        }
        if let Some(worn) = worn {
            self.rebuild_top(worn);
        }
    }

    pub fn remove(&mut self, item: u32) {
        let place = self.places[item as usize];
        let at = place.node();
        let worn = self.count_edit(at, -1);
        let node = self.node_mut(at);
        let last = node.entry(node.lanes().end - 1);
        node.len -= 1;
        node.layers[node.lanes().end] = 0;
        if place.lane() < node.lanes().end {
            self.put(place, &last);
        }
        match self.node(at).parent {
            Some(above) if self.node(at).len == 1 => {
                let only = self.node(at).entry(0);
                self.put(above, &only);
                self.free_nodes.push(at);
                self.refit(above.node());
            }
            _ => self.refit(at),
        }
        if let Some(worn) = worn {
            self.rebuild_top(worn);
        }
    }

    /// Replaces the entry of an item that is in the tree.
    pub fn update(&mut self, entry: &Entry) {
        let place = self.places[entry.index as usize];
        let Some(above) = self.node(place.node()).parent else {
            // The root has no bounds to keep, but its origin must stay near what it holds.
            self.remove(entry.index);
            return self.insert(entry);
        };
        let around = self.node(above.node()).entry(above.lane());
        let node = self.node_mut(place.node());
        let lane = place.lane();
        if around.bounds.contains_box(&entry.bounds) {
            let same_sum =
                node.layers[lane] == entry.layers && entry.area_per_cost <= around.area_per_cost;
            node.set(lane, entry);
            if !same_sum {
                self.refit(place.node());
            }
        } else if self.may_stretch(place, entry) {
            self.node_mut(place.node()).set(lane, entry);
            self.refit(place.node());
        } else {
            self.remove(entry.index);
            self.insert(entry);
        }
    }

    /// Whether an item is still near enough to the others in its node.
    fn may_stretch(&self, place: Place, entry: &Entry) -> bool {
        let node = self.node(place.node());
        let others =
            node.lanes().filter(|&lane| lane != place.lane()).map(|lane| node.boxes.get(lane));
        others.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).is_some_and(|[min, max]| {
            let (low, high) = (
                (entry.bounds.min - node.origin).as_vec3(),
                (entry.bounds.max - node.origin).as_vec3(),
            );
            exposure(max.max(high) - min.min(low)) <= MOST_GROWTH * exposure(max - min)
        })
    }

    /// Brings the entries above `node` up to date, as far as they change.
    fn refit(&mut self, mut node: u32) {
        while let Some(above) = self.node(node).parent {
            let summary = self.node(node).summary(node);
            let parent = self.node_mut(above.node());
            let before = parent.entry(above.lane());
            parent.set(above.lane(), &summary);
            if parent.entry(above.lane()) == before {
                break;
            }
            node = above.node();
        }
    }

    /// Counts an item in or out of `node` and all above it. Returns the highest of those above it
    /// that is due a rebuild.
    fn count_edit(&mut self, mut node: u32, change: i32) -> Option<u32> {
        let mut worn = None;
        loop {
            let here = self.node_mut(node);
            here.population = here.population.wrapping_add_signed(change);
            here.wear = here.wear.saturating_add(1);
            let Some(above) = here.parent else { break };
            node = above.node();
            if self.is_worn(node) {
                worn = Some(node);
            }
        }
        // The root has nothing above to rebuild it, and outlives every edit.
        worn.or_else(|| (node == Self::ROOT && self.is_worn(node)).then_some(node))
    }

    fn is_worn(&self, node: u32) -> bool {
        let node = self.node(node);
        node.population > 2 && node.wear >= (node.population / 2).clamp(32, 2048)
    }
}
