//! A sixteen-wide tree of bounds that stays fit through any edits.
//!
//! Edits pay for its upkeep, in steps of bounded size, so queries never change or lock it.

mod bounds_math;
mod build;
mod edit;
mod home;
mod node;
mod paged;
mod split;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use build::divide;
pub(crate) use node::{BoxLanes, Entry, LANES, Node};
pub(crate) use paged::Paged;
pub(crate) use split::{Piece, split};

use build::Workbench;
use node::Place;

/// No coordinate in a tree is larger, so that their products stay finite in float32.
pub(crate) const MAX_COORDINATE: f64 = 1e15;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    /// The root is first, unless nothing was ever added. No other node is ever empty.
    nodes: Paged<Node>,
    free_nodes: Vec<u32>,
    /// Where each item is, by its index.
    places: Vec<Place>,
    workbench: Workbench,
}

impl Tree {
    pub const ROOT: u32 = 0;

    #[inline(always)]
    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    pub fn population(&self) -> usize {
        self.nodes.get(0).map_or(0, |root| root.population as usize)
    }

    /// The entry that stands for everything, if there is anything.
    pub fn summary(&self) -> Option<Entry> {
        (self.population() > 0).then(|| self.node(Self::ROOT).summary(Self::ROOT))
    }

    fn node_mut(&mut self, index: u32) -> &mut Node {
        &mut self.nodes[index as usize]
    }

    fn new_node(&mut self) -> u32 {
        self.free_nodes.pop().unwrap_or_else(|| self.nodes.push(Node::default()) as u32)
    }

    fn weight(&self, entry: &Entry) -> u32 {
        if entry.is_node() { self.node(entry.index).population } else { 1 }
    }

    /// Writes a lane, and points its item or node back at it.
    fn put(&mut self, place: Place, entry: &Entry) {
        self.node_mut(place.node()).set(place.lane(), entry);
        let index = entry.index as usize;
        if entry.is_node() {
            self.nodes[index].parent = Some(place);
        } else {
            if self.places.len() <= index {
                self.places.resize(index + 1, Place::default());
            }
            self.places[index] = place;
        }
    }

    fn push(&mut self, node: u32, entry: &Entry) {
        let lane = self.node(node).lanes().end;
        self.node_mut(node).len += 1;
        self.put(Place::new(node, lane), entry);
    }
}
