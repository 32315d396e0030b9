//! The occluder pass.

use fearless_simd::{f32x16, prelude::*};
use fearless_simd_macros::simd;

use super::draw::{Geometry, OccluderDraw, fronts};
use super::eye::Eye;
use super::opened::{Opened, let_through, on_layers};
use super::queue::DepthQueue;
use super::{Counters, Effort, Settings};
use crate::mesh::{MeshNode, Occluder};
use crate::raster::{Facing, PlaneSet, Rasterizer, SIDES, bits};
use crate::scene::Placed;
use crate::simd::prefetch;
use crate::tree::{LANES, Tree};
use crate::{Scene, tune};

/// A node that the walk has opened.
#[derive(Clone, Debug, Default)]
pub(super) struct Visit {
    pub opened: Opened,
    pub node: u32,
    /// The lanes that the occludee pass must still look at.
    pub undecided: u32,
    /// The lanes that wait for a later sweep.
    waiting: u32,
    /// The instance whose mesh's BVH holds this node; `None` in the scene's BVH.
    instance: Option<Instance>,
}

#[derive(Clone, Copy, Debug)]
struct Instance {
    object: u32,
    /// The cells that one square unit of the mesh covers: at depth 1 in perspective.
    cells_per_area: f32,
    is_forced: bool,
    fronts: Facing,
}

#[derive(Clone, Debug, Default)]
pub(super) struct OccluderPass {
    /// Only grows. The walk says how many are its own.
    visits: Vec<Visit>,
    /// Of items: a visit's number times [`LANES`], plus a lane.
    queue: DepthQueue,
    rasterizer: Rasterizer,
}

impl OccluderPass {
    /// Draws the occluders, and notes each in `log`. Returns the nodes that it opened, if any.
    #[simd]
    pub fn draw<'a, S: Simd>(
        &mut self,
        simd: S,
        (scene, settings): (&'a Scene, &Settings),
        eye: &mut Eye,
        counters: &mut Counters,
        log: Option<&mut Vec<OccluderDraw<'a>>>,
    ) -> &[Visit] {
        if scene.is_empty() || !settings.occlusion {
            return &[];
        }
        let mut walk = Walk { simd, pass: self, scene, settings, eye, counters, log, len: 0, sweep: Sweep::default() };
        walk.run();
        let len = walk.len;
        &self.visits[..len]
    }
}

#[derive(Clone, Copy, Default)]
struct Sweep { objects: f32, pieces: f32, gap: bool }

struct Walk<'a, 'b, S: Simd> {
    simd: S,
    pass: &'b mut OccluderPass,
    scene: &'a Scene,
    settings: &'b Settings,
    eye: &'b mut Eye,
    counters: &'b mut Counters,
    log: Option<&'b mut Vec<OccluderDraw<'a>>>,
    sweep: Sweep,
    /// The visits so far.
    len: usize,
}

/// A node to open next.
struct Opening<'a> {
    node: u32,
    planes: PlaneSet,
    within: Option<(Instance, Placed<'a>)>,
    whole: bool,
}

impl<'a, S: Simd> Walk<'a, '_, S> {
    #[inline(always)]
    fn run(&mut self) {
        let planes = self.eye.projection.all_planes;
        let all = [
            Sweep { objects: tune(0), pieces: tune(1), gap: false },
            Sweep { objects: tune(2), pieces: tune(1), gap: tune(9) > 0.0 },
            Sweep { objects: 0.2, pieces: 0.2, gap: false },
        ];
        let sweeps = match self.settings.effort { Effort::Quick => &all[..1], Effort::Normal => &all[..2], Effort::Tight => &all[..] };
        let mut opening = Some(Opening { node: Tree::ROOT, planes, within: None, whole: false });
        for &sweep in sweeps {
            self.sweep = sweep;
            self.pass.queue.begin(&self.eye.projection);
            for at in 0..self.len {
                if self.pass.visits[at].waiting != 0 {
                    self.enqueue(at, false);
                }
            }
            loop {
                if let Some(opening) = opening.take() {
                    self.open(&opening);
                }
                let Some(item) = self.pass.queue.pop() else { break };
                opening = self.look_at(item);
            }
        }
    }

    #[inline(always)]
    fn open(&mut self, opening: &Opening<'a>) {
        let (simd, projection, filter) = (self.simd, &self.eye.projection, &self.settings.filter);
        if self.len == self.pass.visits.len() {
            self.pass.visits.push(Visit::default());
        }
        let visit = &mut self.pass.visits[self.len];
        (visit.node, visit.instance) = (opening.node, opening.within.map(|within| within.0));
        let (placement, boxes, mut lanes, mut occluding) = match &opening.within {
            Some((_, placed)) => {
                let Some(mesh) = placed.mesh else { return };
                let node = &mesh.occluder().nodes[opening.node as usize];
                (projection.place(&placed.object.transform.0).moved_to(node.origin), (&node.boxes, node.len), !0, !0)
            }
            None => {
                let node = self.scene.tree().node(opening.node);
                (projection.world().moved_to(node.origin), (&node.boxes, node.lanes().end), let_through(simd, node, filter, projection), on_layers(simd, node, filter.occluder_layers))
            }
        };
        lanes = visit.opened.sort(simd, (projection, &placement), boxes, opening.planes, lanes);
        lanes = visit.opened.project(simd, (projection, &placement), boxes, lanes);
        occluding &= lanes;
        visit.undecided = if visit.instance.is_none() { lanes } else { 0 };
        visit.waiting = occluding;
        self.counters.nodes_opened += 1;
        self.len += 1;
        self.enqueue(self.len - 1, opening.whole);
    }

    #[inline(always)]
    fn enqueue(&mut self, at: usize, whole: bool) {
        let (simd, projection) = (self.simd, &self.eye.projection);
        let visit = &mut self.pass.visits[at];
        let rects = &visit.opened.rects;
        let mut scales = f32x16::splat(simd, 1.0);
        if projection.perspective {
            scales = f32x16::from_slice(simd, &rects.inv_depths.0);
        }
        let chosen;
        if let Some(instance) = visit.instance {
            let Some(occluder) = self.scene.placed_at(instance.object).and_then(|placed| Some(placed.mesh?.occluder())) else { return };
            let node = &occluder.nodes[visit.node as usize];
            let values = f32x16::from_slice(simd, &node.area_per_cost) * scales * scales * instance.cells_per_area;
            chosen = visit.waiting & if whole || instance.is_forced { !0 } else { values.simd_gt(self.sweep.pieces).to_bitmask() as u32 };
            for lane in bits(chosen) {
                let (lane, index) = (lane % LANES, node.index[lane % LANES] as usize);
                self.pass.queue.push(projection.depth_at(rects.inv_depths.0[lane]), (at * LANES + lane) as u32);
                match occluder.patch(node, lane) {
                    Some(patch) => prefetch(patch),
                    None if node.leaves >> lane & 1 != 0 => prefetch(&occluder.clusters[index]),
                    None => prefetch(&occluder.nodes[index]),
                }
            }
        } else {
            let node = self.scene.tree().node(visit.node);
            let values = f32x16::from_slice(simd, &node.area_per_cost) * scales * scales * projection.cells_per_area;
            chosen = visit.waiting & values.simd_gt(self.sweep.objects).to_bitmask() as u32;
            for lane in bits(chosen) {
                let (lane, index) = (lane % LANES, node.index[lane % LANES]);
                self.pass.queue.push(projection.depth_at(rects.inv_depths.0[lane]), (at * LANES + lane) as u32);
                if node.holds_node(lane) { prefetch(self.scene.tree().node(index)) } else { self.scene.prefetch(index) }
            }
        }
        visit.waiting &= !chosen;
    }

    /// Deals with a child whose turn has come, and returns the node to open if it leads to one.
    #[inline(always)]
    fn look_at(&mut self, item: u32) -> Option<Opening<'a>> {
        let (visit, lane) = (&mut self.pass.visits[item as usize / LANES], item as usize % LANES);
        let rects = &visit.opened.rects;
        let inv_depth = rects.inv_depths.0[lane];
        let scale = if self.eye.projection.perspective { inv_depth * inv_depth } else { 1.0 };
        if let Some(buffer) = self.eye.drawn() {
            if self.sweep.gap && visit.instance.is_none() {
                let node = self.scene.tree().node(visit.node);
                if !node.holds_node(lane) {
                    let [center, held] = rects.middle_codes(buffer, lane);
                    let gap = ((f32::from(center) - f32::from(held)) / 2048.0 / tune(9)).min(1.0);
                    if node.area_per_cost[lane] * scale * self.eye.projection.cells_per_area * gap.max(tune(12)) <= self.sweep.objects {
                        visit.waiting |= 1 << lane;
                        return None;
                    }
                }
            }
            self.counters.boxes_tested += 1;
            if !rects.middle_is_open(buffer, lane) && rects.open(self.simd, buffer, 1 << lane) == 0 {
                visit.undecided &= !(1 << lane);
                return None;
            }
        }
        let (planes, at) = (visit.opened.crossed[lane], visit.node);
        let (instance, placed, mut outline, mut cluster);
        if let Some(within) = visit.instance {
            (instance, placed) = (within, self.scene.placed_at(within.object)?);
            let occluder: &Occluder = placed.mesh?.occluder();
            let node: &MeshNode = &occluder.nodes[at as usize];
            let is_leaf = node.leaves >> lane & 1 != 0;
            let scale = scale * instance.cells_per_area;
            let mut whole = false;
            outline = None;
            let mut by_outline = false;
            if let Some(patch) = occluder.patch(node, lane) {
                let quad_cells = patch.quad_area * scale;
                let thickness = patch.slab[1] - patch.slab[0];
                let is_fine = quad_cells < tune(5);
                whole = is_fine;
                if planes & !SIDES == 0 {
                    by_outline = is_fine && (is_leaf || thickness * thickness * scale < tune(6) * tune(6) || patch.area_per_cost * scale < self.sweep.pieces * tune(11));
                    outline = Some(patch).filter(|_| by_outline || is_leaf && quad_cells < tune(5) * 4.0);
                }
            }
            if !is_leaf && !by_outline {
                return Some(Opening { node: node.index[lane], planes, within: Some((instance, placed)), whole });
            }
            cluster = None;
            if !by_outline { cluster = Some(&occluder.clusters[node.index[lane] as usize]); }
        } else {
            let node = self.scene.tree().node(at);
            if node.holds_node(lane) {
                visit.undecided &= !(1 << lane);
                return Some(Opening { node: node.index[lane], planes, within: None, whole: false });
            }
            placed = self.scene.placed_at(node.index[lane])?;
            instance = self.instance(&placed)?;
            let occluder = placed.mesh?.occluder();
            if !occluder.nodes.is_empty() {
                return Some(Opening { node: 0, planes, within: Some((instance, placed)), whole: false });
            }
            (outline, cluster) = (None, occluder.clusters.first());
        }
        for geometry in [cluster.map(Geometry::Polygons), outline.map(Geometry::Outline)].into_iter().flatten() {
            let draw = OccluderDraw { placed, geometry, fronts: instance.fronts, planes };
            self.counters.polygons_drawn += draw.draw(self.simd, &mut self.pass.rasterizer, self.eye);
            if let Some(log) = &mut self.log {
                log.push(draw);
            }
        }
        None
    }

    #[inline(always)]
    fn instance(&mut self, placed: &Placed) -> Option<Instance> {
        let (filter, projection) = (&self.settings.filter, &self.eye.projection);
        if filter.has_limits() && filter.limit_on(projection, &placed.world_bounds()).is_some() {
            return None;
        }
        self.counters.occluders += 1;
        Some(Instance {
            object: placed.id.index,
            cells_per_area: projection.cells_per_area * placed.area_scale(),
            is_forced: placed.must_occlude(),
            fronts: fronts(self.scene, projection, placed),
        })
    }
}
