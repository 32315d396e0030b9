//! The second pass: tests what the first left undecided against the finished buffer.

use std::collections::VecDeque;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::eye::Eye;
use super::occluders::Visit;
use super::opened::{Opened, let_through, with_flag};
use super::{Counters, Settings};
use crate::raster::{DepthBuffer, ObbBatch, OrientedBox, PlaneSet, Projection, bits};
use crate::scene::{PROXY, Placed, ROOMY};
use crate::simd::prefetch;
use crate::tree::{Entry, LANES, Node, Tree};
use crate::{ObjectId, Scene};

/// How many nodes ahead memory is asked for.
const LOOKAHEAD: usize = 3;

/// A node that may show.
#[derive(Clone, Copy, Debug)]
struct Pending {
    node: u32,
    /// Those that it may cross.
    planes: PlaneSet,
    /// Nothing in it is tested against the buffer.
    is_kept_whole: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Listing {
    pending: VecDeque<Pending>,
    /// Objects that need a closer look than the tree's bounds give.
    doubtful: Vec<ObjectId>,
    outlines: ObbBatch,
}

impl Listing {
    /// Adds the objects that may show to `found`.
    #[simd]
    pub fn list<S: Simd>(
        &mut self,
        simd: S,
        (scene, settings, eye): (&Scene, &Settings, &Eye),
        visits: &[Visit],
        found: &mut Vec<ObjectId>,
        counters: &mut Counters,
    ) {
        let (tree, projection, buffer) = (scene.tree(), &eye.projection, eye.drawn());
        if visits.is_empty() && !scene.is_empty() {
            let planes = projection.all_planes;
            self.pending.push_back(Pending { node: Tree::ROOT, planes, is_kept_whole: false });
        }
        let mut sorter = Sorter { simd, room: self, settings, buffer, found, counters };
        for visit in visits.iter().filter(|visit| visit.undecided != 0) {
            sorter.settle(tree.node(visit.node), &visit.opened, visit.undecided);
        }
        let (mut opened, world) = (Opened::default(), projection.world());
        while let Some(Pending { node, planes, is_kept_whole }) = sorter.room.pending.pop_front() {
            if let Some(soon) = sorter.room.pending.get(LOOKAHEAD) {
                prefetch(tree.node(soon.node));
            }
            let node = tree.node(node);
            let (placement, boxes) = (world.moved_to(node.origin), (&node.boxes, node.lanes().end));
            let lanes = let_through(simd, node, &settings.filter, projection);
            let mut lanes = opened.sort(simd, (projection, &placement), boxes, planes, lanes);
            sorter.buffer = buffer.filter(|_| !is_kept_whole);
            if sorter.buffer.is_some() {
                lanes = opened.project(simd, (projection, &placement), boxes, lanes);
            }
            sorter.counters.nodes_opened += 1;
            sorter.settle(node, &opened, lanes);
        }
        self.look_closer(simd, (scene, settings, eye), found);
    }

    #[inline(always)]
    fn look_closer<S: Simd>(
        &mut self,
        simd: S,
        (scene, settings, eye): (&Scene, &Settings, &Eye),
        found: &mut Vec<ObjectId>,
    ) {
        let (projection, filter) = (&eye.projection, &settings.filter);
        for (batch, ids) in self.doubtful.chunks(LANES).enumerate() {
            for soon in self.doubtful.iter().skip((batch + 1) * LANES).take(LANES) {
                scene.prefetch(soon.index);
            }
            let mut by_lane = [ObjectId::from_bits(0); LANES];
            for &id in ids {
                let Some(placed) = scene.placed_at(id.index) else { continue };
                let oriented = oriented_box(projection, &placed);
                if filter.has_limits()
                    && filter.limit_on(projection, &placed.world_bounds()).is_some()
                    || oriented.outside(projection).is_some()
                {
                    continue;
                }
                match eye.drawn() {
                    Some(_) => by_lane[self.outlines.push(projection, &oriented)] = id,
                    None => found.push(id),
                }
            }
            if let Some(buffer) = eye.drawn() {
                let open = self.outlines.take_open(simd, projection, buffer);
                found.extend(bits(open).map(|lane| by_lane[lane]));
            }
        }
        self.doubtful.clear();
    }
}

/// The tightest box that is known to hold an object.
#[inline(always)]
pub(super) fn oriented_box(projection: &Projection, placed: &Placed) -> OrientedBox {
    if placed.object.world_padding() > 0.0 {
        return OrientedBox::new(&projection.world(), &placed.world_bounds());
    }
    OrientedBox::new(&projection.place(&placed.object.transform.0), &placed.local_bounds())
}

struct Sorter<'a, S: Simd> {
    simd: S,
    room: &'a mut Listing,
    settings: &'a Settings,
    buffer: Option<&'a DepthBuffer>,
    found: &'a mut Vec<ObjectId>,
    counters: &'a mut Counters,
}

impl<S: Simd> Sorter<'_, S> {
    /// Sorts `lanes` into the hidden, the visible, the doubtful and the nodes to open.
    #[inline(always)]
    fn settle(&mut self, node: &Node, opened: &Opened, lanes: u32) {
        let simd = self.simd;
        let mut open = lanes & !with_flag(simd, node, PROXY);
        let mut doubtful =
            if self.settings.filter.has_limits() { !0 } else { with_flag(simd, node, ROOMY) };
        let nodes = with_flag(simd, node, Entry::NODE);
        let mut kept_whole = !0;
        if let Some(buffer) = self.buffer {
            let rects = &opened.rects;
            let mut unsure = open;
            for lane in bits(open) {
                unsure ^= u32::from(rects.middle_is_open(buffer, lane)) << lane;
            }
            self.counters.boxes_tested += open.count_ones();
            open = open & !unsure | rects.open(simd, buffer, unsure);
            doubtful |= unsure & self.settings.effort.outlined(rects.small);
            let least = self.settings.effort.least_group_area();
            kept_whole = if least > 0 { open & nodes & (!unsure | rects.small) } else { 0 };
            for lane in bits(kept_whole) {
                kept_whole ^= u32::from(rects.cells(lane) >= least) << lane;
            }
        }
        let id = |lane: usize| ObjectId {
            index: node.index[lane % LANES],
            generation: node.generation[lane % LANES],
        };
        for lane in bits(open & nodes) {
            self.room.pending.push_back(Pending {
                node: id(lane).index,
                planes: opened.crossed[lane % LANES],
                is_kept_whole: kept_whole >> lane & 1 != 0,
            });
        }
        for lane in bits(open & !nodes & doubtful) {
            self.room.doubtful.push(id(lane));
        }
        for lane in bits(open & !nodes & !doubtful) {
            self.found.push(id(lane));
        }
    }
}
