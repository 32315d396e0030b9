//! Builds the whole tree, or the top of any subtree, from the top down.

use std::ops::Range;

use glam::DVec3;

use super::node::Place;
use super::split::{Piece, cost, exposure, need_nearer_origin, split};
use super::{Entry, LANES, Node, Tree};
use crate::Bounds;

/// The most entries that one step of upkeep sorts again.
const REBUILD_LIMIT: usize = LANES * LANES;
/// What distance from the others counts against a node's origin, beside size. It is a hundred times
/// the share of that distance by which culling widens a box.
const DISTANCE_WEIGHT: f64 = 1e-4;

/// Room to build in, kept so that edits don't allocate.
#[derive(Clone, Debug, Default)]
pub(super) struct Workbench {
    entries: Vec<Entry>,
    pieces: Vec<Piece>,
    /// Nodes still to fill, each with its share of `pieces`.
    pending: Vec<(u32, Range<usize>)>,
}

impl Tree {
    /// The most memory that [`insert_all`](Self::insert_all) takes for `count` items, beyond their
    /// entries. It allows a node for every four items; a built tree has about one for every ten.
    pub fn bytes_to_insert(&self, count: usize) -> usize {
        let bytes_each = size_of::<Piece>() + size_of::<Node>() / 4 + 4 * size_of::<Place>();
        // A rebuild copies the batch, and takes in the items that are here.
        let kept = if count < self.population() { 0 } else { self.population() };
        let copies = if kept == 0 { 0 } else { (count + kept).saturating_mul(size_of::<Entry>()) };
        (count + kept).saturating_mul(bytes_each).saturating_add(copies)
    }

    /// Adds items. A batch as large as the tree builds it anew, which is faster and better.
    pub fn insert_all(&mut self, mut entries: Vec<Entry>) {
        if entries.len() < self.population().max(LANES) {
            return entries.iter().for_each(|entry| self.insert(entry));
        }
        entries.reserve_exact(self.population());
        self.for_each_item(|_| true, |entry| entries.push(*entry));
        (self.nodes, self.free_nodes) = Default::default();
        self.new_node();
        self.places.reserve(entries.len().saturating_sub(self.places.len()));
        self.fill(Self::ROOT, &mut Workbench { entries, ..Workbench::default() });
        self.nodes.shrink_to_fit();
        self.places.shrink_to_fit();
    }

    /// Sorts the largest things beneath `top` again, leaving the smaller subtrees whole.
    pub(super) fn rebuild_top(&mut self, top: u32) {
        let mut bench = std::mem::take(&mut self.workbench);
        bench.entries.clear();
        self.unpack(top, &mut bench.entries);
        while bench.entries.len() + LANES <= REBUILD_LIMIT {
            let nodes = bench.entries.iter().enumerate().filter(|(_, entry)| entry.is_node());
            let sizes = nodes.map(|(at, entry)| {
                (at, exposure(entry.bounds.half_size().as_vec3()) * self.weight(entry) as f32)
            });
            let Some((largest, _)) = sizes.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            let node = bench.entries.swap_remove(largest).index;
            self.unpack(node, &mut bench.entries);
            self.free_nodes.push(node);
        }
        self.fill(top, &mut bench);
        self.workbench = bench;
    }

    /// Adds `extra` to a full node by dividing it in two: beside itself if its parent has room.
    pub(super) fn overflow(&mut self, full: u32, extra: &Entry) {
        let mut bench = std::mem::take(&mut self.workbench);
        bench.entries.clear();
        self.unpack(full, &mut bench.entries);
        bench.entries.push(*extra);
        match self.node(full).parent.filter(|place| self.node(place.node()).lanes().end < LANES) {
            None => self.fill(full, &mut bench),
            Some(place) => {
                self.cut_pieces(&mut bench);
                let first = split(&mut bench.pieces);
                self.free_nodes.push(full);
                let (kept, moved) = (
                    self.enclose(0..first, &mut bench),
                    self.enclose(first..LANES + 1, &mut bench),
                );
                self.put(place, &kept);
                self.push(place.node(), &moved);
                self.fill_pending(&mut bench);
            }
        }
        self.workbench = bench;
    }

    fn unpack(&self, node: u32, entries: &mut Vec<Entry>) {
        let node = self.node(node);
        entries.extend(node.lanes().map(|lane| node.entry(lane)));
    }

    fn cut_pieces(&self, bench: &mut Workbench) {
        let origin = bench.entries[0].bounds.middle();
        let entries = bench.entries.iter().enumerate();
        bench.pieces.clear();
        bench.pieces.extend(
            entries.map(|(at, entry)| Piece::new(&entry.bounds, origin, self.weight(entry), at)),
        );
    }

    /// Makes `top` the root of a subtree over the workbench's entries.
    fn fill(&mut self, top: u32, bench: &mut Workbench) {
        self.cut_pieces(bench);
        bench.pending.push((top, 0..bench.pieces.len()));
        self.fill_pending(bench);
    }

    fn fill_pending(&mut self, bench: &mut Workbench) {
        while let Some((index, share)) = bench.pending.pop() {
            let pieces = &bench.pieces[share.clone()];
            let entries = pieces.iter().map(|piece| &bench.entries[piece.source as usize]);
            let population = entries.clone().map(|entry| self.weight(entry)).sum();
            let origin = choose_origin(entries.take(LANES));
            let node = self.node_mut(index);
            *node = Node { origin, population, parent: node.parent, ..Node::default() };

            let groups = divide(&mut bench.pieces, share, |at| &bench.entries[at].bounds);
            for group in groups.into_iter().filter(|group| !group.is_empty()) {
                let entry = self.enclose(group, bench);
                self.push(index, &entry);
            }
        }
    }

    /// The one entry of `group`, or that of a new node which is still to be filled with it.
    fn enclose(&mut self, group: Range<usize>, bench: &mut Workbench) -> Entry {
        let entry = |at: usize| &bench.entries[bench.pieces[at].source as usize];
        if group.len() == 1 {
            return *entry(group.start);
        }
        let mut sum = entry(group.start).wrapped_in(self.new_node());
        group.clone().for_each(|at| sum.absorb(entry(at)));
        bench.pending.push((sum.index, group));
        sum
    }
}

/// The middle of one of up to [`LANES`] entries. The smallest box has the most to lose from rounding,
/// unless it lies so far from the median that all the others would lose more.
fn choose_origin<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> DVec3 {
    let (mut middles, mut count) = ([[0.0; LANES]; 3], 0);
    for entry in entries.clone() {
        (0..3).for_each(|axis| middles[axis][count] = entry.bounds.middle()[axis]);
        count += 1;
    }
    let median = DVec3::from(middles.map(|mut values| {
        values[..count].sort_unstable_by(f64::total_cmp);
        values[count / 2]
    }));
    let scored = entries.map(|Entry { bounds, .. }| {
        let distance = (bounds.middle() - median).abs().max_element();
        (bounds.half_size().max_element() + distance * DISTANCE_WEIGHT, bounds.middle())
    });
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(median, |(_, middle)| middle)
}

/// Shares pieces out among a node's lanes, by splitting the costliest group that fills more than a node.
/// `bounds` gives a piece's box from its source.
pub(crate) fn divide<'a>(
    pieces: &mut [Piece],
    share: Range<usize>,
    bounds: impl Fn(usize) -> &'a Bounds,
) -> [Range<usize>; LANES] {
    let mut groups = [const { 0..0 }; LANES];
    let mut costs = [0.0; LANES];
    groups[0] = share;
    let mut next = 1;
    while next < LANES {
        let crowded = (0..next).filter(|&lane| groups[lane].len() > LANES);
        let rank = |lane: usize| (costs[lane], groups[lane].len());
        let Some(lane) = crowded.reduce(|a, b| if rank(b) > rank(a) { b } else { a }) else {
            break;
        };
        let Range { start, end } = groups[lane];
        let group = &mut pieces[start..end];
        if need_nearer_origin(group) {
            let bounds = |piece: &Piece| bounds(piece.source as usize);
            let origin = bounds(&group[0]).middle();
            group.iter_mut().for_each(|piece| piece.rebase(bounds(piece), origin));
        }
        let cut = start + split(group);
        (groups[lane], groups[next]) = (start..cut, cut..end);
        (costs[lane], costs[next]) = (cost(&pieces[start..cut]), cost(&pieces[cut..end]));
        next += 1;
    }
    // Spare lanes take the smallest groups piece by piece, which saves each a node.
    while let Some(lane) = (0..next)
        .filter(|&lane| (2..=LANES + 1 - next).contains(&groups[lane].len()))
        .min_by_key(|&lane| groups[lane].len())
    {
        while groups[lane].len() > 1 {
            groups[lane].end -= 1;
            groups[next] = groups[lane].end..groups[lane].end + 1;
            next += 1;
        }
    }
    groups
}
