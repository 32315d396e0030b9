//! Prepares a mesh as an occluder.
//!
//! ```text
//! weld the vertices, and merge the triangles into quads
//! for each chart: halve it at medians down to clusters, and give each node of that an outline
//! group the other quads into clusters by the surface-area heuristic
//! build the top of the BVH over the charts and those clusters
//! ```

use std::ops::Range;

use glam::{DVec3, Vec3};

use super::MeshData;
use super::charts::{NO_CHART, charts};
use super::edges::{EdgeTable, LOOP_START};
use super::occluder::{Cluster, MeshNode, Occluder, Patch};
use super::quads::{Merged, Quad, merge, weld};
use crate::Bounds;
use crate::bvh::{LANES, PrimRef, divide, split};
use crate::cost::{OBJECT_COST, cluster_cost, outline_cost};

/// The float64 error of placing a vertex, as a share of its largest coordinate.
const ROUNDING: f64 = 1e-15;
/// A longer outline could overflow the rasterizer's winding numbers, and would never repay drawing.
const MAX_BORDER: usize = 1 << 13;

pub(super) fn build(mesh: &MeshData) -> Occluder {
    let positions = &mesh.positions[..];
    let (welded, mut edges) = (weld(positions), EdgeTable::new(positions.len()));
    let mut part = 0;
    let triangles = mesh.triangles.iter().enumerate().map(|(at, corners)| {
        part += mesh.part_ends[part..].iter().take_while(|&&end| end <= at).count();
        (part as u32, corners.map(|corner| welded[corner as usize]))
    });
    let merged = merge(positions, triangles, &mut edges);
    let charts = charts(positions, &merged.quads, mesh.bounds.half_size().length());
    let group_of = |quad: &u32| (merged.quads[*quad as usize].part, charts[*quad as usize]);
    let mut order: Vec<u32> = (0..merged.quads.len() as u32).collect();
    order.sort_by_key(group_of);

    let reach = mesh.bounds.min.abs().max(mesh.bounds.max.abs()).max_element();
    let mut occluder = Occluder { rounding: ROUNDING * reach, ..Occluder::default() };
    occluder.quads.reserve_exact(order.len());
    occluder.clusters.reserve_exact(order.len().div_ceil(LANES));
    let mut builder = Builder { mesh, welded: &welded, merged: &merged, edges, occluder };
    builder.occluder.nodes.push(MeshNode::default());
    let mut children = Vec::new();
    for group in order.chunk_by(|a, b| group_of(a) == group_of(b)) {
        match group_of(&group[0]).1 {
            NO_CHART => builder.add_loose_clusters(group, &mut children),
            _ => children.push(builder.add_chart(group)),
        }
    }
    builder.finish(&children)
}

/// A cluster or a node, on its way into a lane of its parent.
#[derive(Clone)]
struct Child {
    bounds: Bounds,
    index: u32,
    is_leaf: bool,
    patch: u32,
    quads: Range<usize>,
    area: f64,
    /// The sum of its quads' area vectors.
    area_vector: DVec3,
    /// Its loops in the occluder's borders, if it is in a chart.
    border: Range<usize>,
    /// The cluster or patch in it that has the most area for its cost.
    best: AreaAndCost,
}

/// See [`crate::cost`].
#[derive(Clone, Copy)]
struct AreaAndCost {
    area: f32,
    cost: f32,
}

impl AreaAndCost {
    fn area_per_cost(self) -> f32 {
        self.area / self.cost
    }

    fn max(self, other: Self) -> Self {
        if other.area_per_cost() > self.area_per_cost() { other } else { self }
    }
}

/// A quad of a chart, to be sorted by its centre.
#[derive(Clone, Copy)]
struct Centroid {
    point: Vec3,
    quad: u32,
}

struct Builder<'a> {
    mesh: &'a MeshData,
    welded: &'a [u32],
    merged: &'a Merged,
    edges: EdgeTable,
    occluder: Occluder,
}

impl Builder<'_> {
    fn quad(&self, index: u32) -> &Quad {
        &self.merged.quads[index as usize]
    }

    fn add_loose_clusters(&mut self, quads: &[u32], children: &mut Vec<Child>) {
        let positions = &self.mesh.positions[..];
        let origin = self.quad(quads[0]).points(positions)[0];
        let prim = |&quad: &u32| {
            PrimRef::new(&bounds_of(self.quad(quad).points(positions)), origin, 1, quad as usize)
        };
        let mut prims: Vec<PrimRef> = quads.iter().map(prim).collect();
        let mut pending = vec![prims.as_mut_slice()];
        while let Some(share) = pending.pop() {
            if share.len() > LANES {
                let cut = split(share);
                pending.extend(<[_; 2]>::from(share.split_at_mut(cut)));
            } else {
                share.sort_unstable_by_key(|prim| prim.source);
                children.push(self.add_cluster(share.iter().map(|prim| prim.source)));
            }
        }
    }

    fn add_chart(&mut self, quads: &[u32]) -> Child {
        let positions = &self.mesh.positions[..];
        let origin = self.quad(quads[0]).points(positions)[0];
        let centroid = |&quad: &u32| {
            let [a, b, c, d] = self.quad(quad).points(positions);
            Centroid { point: ((a + b + c + d) * 0.25 - origin).as_vec3(), quad }
        };
        let mut centroids: Vec<Centroid> = quads.iter().map(centroid).collect();
        self.add_patch_bvh(&mut centroids)
    }

    /// Every node of the subtree is full but the last at each level.
    fn add_patch_bvh(&mut self, quads: &mut [Centroid]) -> Child {
        let part = self.quad(quads[0].quad).part;
        let mut child = if quads.len() <= LANES {
            quads.sort_unstable_by_key(|centroid| centroid.quad);
            quads.iter().for_each(|centroid| self.add_edges_of(centroid.quad));
            self.add_cluster(quads.iter().map(|centroid| centroid.quad))
        } else {
            let share = LANES.pow((quads.len() - 1).ilog(LANES));
            sort_into_shares(quads, share);
            let children: Vec<Child> =
                quads.chunks_mut(share).map(|share| self.add_patch_bvh(share)).collect();
            for ends in children
                .iter()
                .flat_map(|child| self.occluder.borders[child.border.clone()].windows(2))
            {
                if ends[1] & LOOP_START == 0 {
                    self.edges.add([ends[0] & !LOOP_START, ends[1]]);
                }
            }
            self.add_node(&children)
        };
        let start = self.occluder.borders.len();
        self.edges.take_loops(&mut self.occluder.borders);
        child.border = start..self.occluder.borders.len();
        self.add_patch(&mut child, part);
        child
    }

    /// Outlines come from the triangles, since merged quads meet in T-junctions that don't cancel.
    fn add_edges_of(&mut self, quad: u32) {
        let Quad { corners, triangle: first, .. } = *self.quad(quad);
        let next = |triangle: u32| self.merged.next_triangle[triangle as usize];
        if next(next(first)) == first && (next(first) == first) == (corners[2] == corners[3]) {
            let sides = (0..4).map(|side| [corners[side], corners[(side + 1) % 4]]);
            return sides.filter(|[from, to]| from != to).for_each(|side| self.edges.add(side));
        }
        let ring =
            std::iter::successors(Some(first), |&at| Some(next(at)).filter(|&at| at != first));
        for triangle in ring {
            let [a, b, c] =
                self.mesh.triangles[triangle as usize].map(|at| self.welded[at as usize]);
            [[a, b], [b, c], [c, a]].into_iter().for_each(|side| self.edges.add(side));
        }
    }

    fn add_patch(&mut self, child: &mut Child, part: u32) {
        let normal = child.area_vector.try_normalize().filter(|_| child.border.len() <= MAX_BORDER);
        let Some(normal) = normal.map(|normal| normal.as_vec3()) else { return };
        let (center, along) = (child.bounds.middle(), normal.as_dvec3());
        let (mut low, mut high) = (f64::MAX, f64::MIN);
        for &vertex in self.occluder.quads[child.quads.clone()].as_flattened() {
            let height = along.dot(self.mesh.positions[vertex as usize] - center);
            (low, high) = (
                if height < low { height } else { low },
                if height > high { height } else { high },
            );
        }
        // The margin covers float32, in the heights and in the normal's length.
        let margin = 1e-6 * low.abs().max(high.abs());
        let area = (child.area_vector.length() / 2.0) as f32;
        let outline = AreaAndCost { area, cost: outline_cost(child.border.len()) };
        child.best = child.best.max(outline);
        child.patch = self.occluder.patches.len() as u32;
        self.occluder.patches.push(Patch {
            center,
            half_size: half_size_up(&child.bounds),
            normal,
            slab: [(low - margin) as f32, (high + margin) as f32],
            part,
            quad_area: (child.area / child.quads.len() as f64) as f32,
            area_per_cost: outline.area_per_cost(),
            border: child.border.start as u32..child.border.end as u32,
        });
    }

    fn add_cluster(&mut self, quads: impl Iterator<Item = u32> + Clone) -> Child {
        let (positions, merged) = (&self.mesh.positions[..], self.merged);
        let quads = quads.map(|quad| &merged.quads[quad as usize]);
        let bounds = bounds_of(quads.clone().flat_map(|quad| quad.points(positions)));
        let first_quad = self.occluder.quads.len();
        let mut cluster = Cluster {
            center: bounds.middle(),
            half_size: half_size_up(&bounds),
            first_quad: first_quad as u32,
            ..Cluster::default()
        };
        let (mut area, mut area_vector) = (0.0, DVec3::ZERO);
        for (lane, quad) in quads.enumerate() {
            for (axes, point) in cluster.corners.iter_mut().zip(quad.points(positions)) {
                for (axis, lanes) in axes.iter_mut().enumerate() {
                    lanes[lane] = (point - cluster.center)[axis] as f32;
                }
            }
            cluster.triangles |= u32::from(quad.vertices().len() == 3) << lane;
            (cluster.part, cluster.len) = (quad.part, cluster.len + 1);
            area += quad.area_vector(positions).length() / 2.0;
            area_vector += quad.area_vector(positions);
            self.occluder.quads.push(quad.corners);
        }
        let (index, quads) =
            (self.occluder.clusters.len() as u32, first_quad..self.occluder.quads.len());
        self.occluder.clusters.push(cluster);
        let best = AreaAndCost { area: area as f32, cost: cluster_cost(quads.len()) };
        let patch = Occluder::NO_PATCH;
        Child { bounds, index, is_leaf: true, patch, quads, area, area_vector, border: 0..0, best }
    }

    /// The result's range of quads is valid only within a chart, where the children's are consecutive.
    fn add_node(&mut self, children: &[Child]) -> Child {
        debug_assert!((1..=LANES).contains(&children.len()));
        let (index, patch) = (self.occluder.nodes.len() as u32, Occluder::NO_PATCH);
        let mut sum = Child { index, is_leaf: false, patch, ..children[0].clone() };
        for child in &children[1..] {
            (sum.bounds, sum.quads.end) = (sum.bounds.union(&child.bounds), child.quads.end);
            (sum.area, sum.area_vector) =
                (sum.area + child.area, sum.area_vector + child.area_vector);
            sum.best = sum.best.max(child.best);
        }
        // The smallest box has the most to lose from rounding.
        let size = |child: &&Child| child.bounds.half_size().max_element();
        let smallest = children.iter().min_by(|a, b| size(a).total_cmp(&size(b)));
        let origin = smallest.unwrap_or(&sum).bounds.middle();
        let mut node = MeshNode { origin, len: children.len(), ..MeshNode::default() };
        for (lane, child) in children.iter().enumerate() {
            node.boxes.set(lane, &child.bounds, origin);
            node.leaves |= u32::from(child.is_leaf) << lane;
            node.area_per_cost[lane] = child.best.area_per_cost();
            (node.index[lane], node.patches[lane]) = (child.index, child.patch);
        }
        self.occluder.nodes.push(node);
        sum
    }

    /// Builds the BVH over the `children` that `prims` name.
    fn add_top(&mut self, children: &[Child], prims: &mut [PrimRef]) -> Child {
        let mut lanes = Vec::with_capacity(LANES);
        for group in divide(prims, 0..prims.len(), |at| &children[at].bounds)
            .into_iter()
            .filter(|group| !group.is_empty())
        {
            lanes.push(match &mut prims[group] {
                [only] => children[only.source as usize].clone(),
                several => self.add_top(children, several),
            });
        }
        self.add_node(&lanes)
    }

    fn finish(mut self, children: &[Child]) -> Occluder {
        let AreaAndCost { area, cost } = match children {
            [] => AreaAndCost { area: 0.0, cost: 1.0 },
            [only @ Child { is_leaf: true, patch: Occluder::NO_PATCH, .. }] => only.best,
            [first, ..] => {
                let prim = |(at, child): (usize, &Child)| {
                    PrimRef::new(&child.bounds, first.bounds.middle(), 1, at)
                };
                let mut prims: Vec<PrimRef> = children.iter().enumerate().map(prim).collect();
                self.add_top(children, &mut prims).best
            }
        };
        let mut occluder = self.occluder;
        // The root was built last, and takes the place that was kept for it.
        occluder.nodes.swap_remove(0);
        occluder.area_per_cost = area / (cost + OBJECT_COST);
        occluder.clusters.shrink_to_fit();
        occluder.nodes.shrink_to_fit();
        occluder.patches.shrink_to_fit();
        occluder.borders.shrink_to_fit();
        occluder
    }
}

/// Reorders `quads` so that each run of `share` is compact, by median cuts across the longest axis.
fn sort_into_shares(quads: &mut [Centroid], share: usize) {
    if quads.len() <= share {
        return;
    }
    let widen =
        |(low, high): (Vec3, Vec3), quad: &Centroid| (low.min(quad.point), high.max(quad.point));
    let (low, high) = quads.iter().fold((Vec3::MAX, Vec3::MIN), widen);
    let (axis, cut) = ((high - low).max_position(), quads.len().div_ceil(share) / 2 * share);
    // No two keys are equal, so every platform's selection gives the same halves.
    let key = |quad: &Centroid| {
        u64::from((quad.point[axis] - low[axis]).abs().to_bits()) << 32 | u64::from(quad.quad)
    };
    quads.select_nth_unstable_by_key(cut, key);
    let (first, second) = quads.split_at_mut(cut);
    sort_into_shares(first, share);
    sort_into_shares(second, share);
}

fn bounds_of(points: impl IntoIterator<Item = DVec3>) -> Bounds {
    Bounds::around(points).expect("a quad has corners")
}

fn half_size_up(bounds: &Bounds) -> Vec3 {
    bounds.half_size().as_vec3().map(f32::next_up)
}
