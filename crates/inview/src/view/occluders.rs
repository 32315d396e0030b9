//! The occluder pass: chooses occluders by the rule in [`crate::cost`], and draws them.
//!
//! ```text
//! queue the waiting children that the rule accepts
//! while the queue holds something, take the nearest:
//!     if the buffer hides its rectangle, drop it
//!     if it is a node, or an object with a mesh BVH, open it and queue the children that pass
//!     if it is a cluster, draw its quads
//!     if it is a patch whose quads are too small to draw, draw its outline
//! ```

use fearless_simd::{f32x16, prelude::*};
use fearless_simd_macros::simd;

use super::Context;
use super::demand::DemandGrid;
use super::draw::{Geometry, Instance, OccluderDraw};
use super::queue::DepthQueue;
use super::traversal::{Traversal, Visit};
use crate::mesh::Occluder;
use crate::raster::{PlaneSet, Rasterizer, SIDES, bits};
use crate::scene::Placed;
use crate::simd::prefetch;
use crate::tree::LANES;
use crate::tune;

/// What a sweep asks of an occluder.
#[derive(Clone, Copy)]
pub(super) enum Rule<'a> {
    /// It covers much of the screen for its cost.
    Area,
    Spare,
    /// It stands before at least this many undecided objects for each unit of its cost.
    Demand { demand: &'a DemandGrid, least: f32 },
}

#[derive(Clone, Debug, Default)]
pub(super) struct OccluderPass {
    /// Its items are a visit's number times [`LANES`], plus a lane.
    queue: DepthQueue,
    rasterizer: Rasterizer,
}

impl OccluderPass {
    /// Draws the waiting occluders that `rule` accepts. Returns whether it passed over any that a
    /// later sweep might take.
    #[simd]
    pub fn sweep<S: Simd>(
        &mut self,
        simd: S,
        context: &mut Context,
        traversal: &mut Traversal,
        rule: Rule,
    ) -> bool {
        self.queue.begin(&context.eye.projection);
        let mut sweep = Sweep { simd, pass: self, context, traversal, rule, passed_over: false };
        let (mut queued, mut whole) = (0, false);
        loop {
            for at in queued..sweep.traversal.visits().len() {
                sweep.queue_children(at, whole);
            }
            queued = sweep.traversal.visits().len();
            let Some(item) = sweep.pass.queue.pop() else { return sweep.passed_over };
            if matches!(rule, Rule::Spare) && sweep.context.counters.polygons_drawn as f32 >= tune(29) { continue; }
            whole = sweep.take(item as usize / LANES, item as usize % LANES).unwrap_or(false);
        }
    }
}

struct Sweep<'a, 'b, 'c, S: Simd> {
    simd: S,
    pass: &'a mut OccluderPass,
    context: &'a mut Context<'b, 'c>,
    traversal: &'a mut Traversal,
    rule: Rule<'a>,
    passed_over: bool,
}

impl<'b, S: Simd> Sweep<'_, 'b, '_, S> {
    /// Queues those of a visit's waiting children that the rule accepts, or all with `whole`.
    #[inline(always)]
    fn queue_children(&mut self, at: usize, whole: bool) {
        let (simd, scene, projection) = (self.simd, self.context.scene, &self.context.eye.projection);
        let visit: &mut Visit = &mut self.traversal.visits()[at];
        if visit.waiting == 0 {
            return;
        }
        let occluder = visit.instance.and_then(|instance| scene.placed_at(instance.object)?.mesh).map(|mesh| mesh.occluder());
        let (area_per_cost, cells_per_area, groups) = match (visit.instance, occluder) {
            (Some(instance), Some(occluder)) => { let node = &occluder.nodes[visit.node as usize]; (&node.area_per_cost, instance.cells_per_area, !node.leaves) }
            _ => (&scene.tree().node(visit.node).area_per_cost, projection.cells_per_area, 0),
        };
        let mut values = f32x16::from_slice(simd, area_per_cost) * cells_per_area;
        if projection.perspective {
            let scales = f32x16::from_slice(simd, &visit.rects.inv_depths.0);
            values = values * scales * scales;
        }
        let mut chosen = visit.waiting;
        if !whole && !visit.instance.is_some_and(|instance| instance.is_forced) {
            visit.waiting &= values.simd_gt(tune(16)).to_bitmask() as u32;
            chosen = visit.waiting;
            match self.rule {
                Rule::Area => chosen &= values.simd_gt(if occluder.is_some() { tune(1) } else { tune(0) }).to_bitmask() as u32,
                Rule::Spare => {}
                Rule::Demand { demand, least } => {
                    let values = values.to_array();
                    let least = if occluder.is_some() { least * tune(24) } else { least };
                    for lane in bits(visit.waiting) {
                        let benefit = values[lane % LANES].min(tune(25)) * (demand.behind(&visit.rects, lane, groups >> lane & 1 != 0) + tune(26));
                        chosen ^= u32::from(benefit < least) << lane;
                    }
                }
            }
        }
        visit.waiting &= !chosen;
        self.passed_over |= visit.waiting != 0;
        for lane in bits(chosen).map(|lane| lane % LANES) {
            let (depth, item) = (projection.depth_at(visit.rects.inv_depths.0[lane]), (at * LANES + lane) as u32);
            if let (Some(instance), Some(occluder)) = (visit.instance, occluder) {
                self.pass.queue.push(depth, Some(instance.object), item);
                occluder.prefetch(&occluder.nodes[visit.node as usize], lane);
                continue;
            }
            let node = scene.tree().node(visit.node);
            let index = node.index[lane];
            self.pass.queue.push(depth, (!node.holds_node(lane)).then_some(index), item);
            if node.holds_node(lane) { prefetch(scene.tree().node(index)) } else { scene.prefetch(index) }
        }
    }

    /// Drops, opens or draws a child whose turn has come.
    #[inline(always)]
    fn take(&mut self, at: usize, lane: usize) -> Option<bool> {
        let (simd, scene, visit) = (self.simd, self.context.scene, &mut self.traversal.visits()[at]);
        if let Some(buffer) = self.context.eye.drawn() {
            self.context.counters.boxes_tested += 1;
            if !visit.rects.middle_is_open(buffer, lane) && visit.rects.open(simd, buffer, 1 << lane) == 0 {
                visit.undecided &= !(1 << lane);
                return None;
            }
        }
        let (planes, inv_depth) = (visit.crossed[lane], visit.rects.inv_depths.0[lane]);
        let (placed, instance, step);
        if let Some(within) = visit.instance {
            (placed, instance) = (scene.placed_at(within.object)?, within);
            let scale = if self.context.eye.projection.perspective { inv_depth * inv_depth } else { 1.0 };
            step = choose(placed.mesh?.occluder(), visit.node, lane, planes, scale * instance.cells_per_area);
        } else {
            let node = scene.tree().node(visit.node);
            if node.holds_node(lane) {
                visit.undecided &= !(1 << lane);
                self.traversal.open_scene_node(simd, self.context, node.index[lane], planes, true);
                return None;
            }
            placed = scene.placed_at(node.index[lane])?;
            instance = self.instance(&placed)?;
            step = match placed.mesh?.occluder() {
                Occluder { nodes, clusters, .. } if nodes.is_empty() => Step::Draw([clusters.first().map(Geometry::Polygons), None]),
                _ => Step::Open { node: 0, whole: false },
            };
        }
        match step {
            Step::Open { node, whole } => {
                self.traversal.open_mesh_node(simd, self.context, instance, node, planes);
                return Some(whole);
            }
            Step::Draw(geometries) => {
                for geometry in geometries.into_iter().flatten() {
                    let draw = OccluderDraw { placed, geometry, fronts: instance.fronts, planes };
                    self.context.counters.polygons_drawn += draw.draw(simd, &mut self.pass.rasterizer, self.context.eye);
                    if let Some(log) = &mut self.context.log {
                        log.push(draw);
                    }
                }
            }
        }
        None
    }

    #[inline(always)]
    fn instance(&mut self, placed: &Placed) -> Option<Instance> {
        let (filter, projection) = (&self.context.settings.filter, &self.context.eye.projection);
        if filter.has_limits() && filter.limit_on(projection, &placed.world_bounds()).is_some() {
            return None;
        }
        self.context.counters.occluders += 1;
        Some(Instance::new(self.context.scene, projection, placed))
    }
}

enum Step<'a> {
    Open { node: u32, whole: bool },
    Draw([Option<Geometry<'a>>; 2]),
}

/// How to draw a child of a mesh BVH node, where a square unit covers `cells_per_area`.
#[inline(always)]
fn choose(occluder: &Occluder, node: u32, lane: usize, planes: PlaneSet, cells_per_area: f32) -> Step<'_> {
    let (node, scale) = (&occluder.nodes[node as usize], cells_per_area);
    let is_leaf = node.leaves >> lane & 1 != 0;
    let (mut whole, mut outline) = (false, None);
    if let Some(patch) = occluder.patch(node, lane) {
        let quad_cells = patch.quad_area * scale;
        let thickness = patch.slab[1] - patch.slab[0];
        whole = quad_cells < tune(5);
        if planes & !SIDES == 0 {
            if whole && (is_leaf || thickness * thickness * scale < tune(6) * tune(6) || patch.area_per_cost * scale < tune(11)) {
                return Step::Draw([Some(Geometry::Outline(patch)), None]);
            }
            outline = (quad_cells < tune(5) * 4.0).then_some(Geometry::Outline(patch));
        }
    }
    if !is_leaf {
        return Step::Open { node: node.index[lane], whole };
    }
    Step::Draw([Some(Geometry::Polygons(&occluder.clusters[node.index[lane] as usize])), outline])
}
