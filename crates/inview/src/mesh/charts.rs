//! Finds a mesh's charts: large connected regions that face roughly one way.
//!
//! An outline round both sides of a wall would cancel itself, so patches are cut from charts. Normals
//! are smoothed first, so that a brick's sides stay with the wall's face. A poor choice here costs
//! time or hides less, and is never unsafe.

use glam::{DVec3, Vec3A};

use super::quads::Quad;

pub(super) const NO_CHART: u32 = u32::MAX;

/// Each pass reaches one ring of quads farther. Three take in a modelled mortar joint.
const SMOOTHING_PASSES: usize = 3;
/// The rings of quads by which a chart grows into the small regions beside and within it.
const GROWING_PASSES: usize = 3;

/// For each quad, a number that it shares with the rest of its chart, or [`NO_CHART`].
pub(super) fn charts(positions: &[DVec3], quads: &[Quad], size: f64) -> Vec<u32> {
    if quads.len() < crate::cost::LEAST_CHART_VERTICES as usize {
        return vec![NO_CHART; quads.len()];
    }
    let normals = smooth_normals(positions, quads, size);
    let directions: Vec<u8> = normals.iter().map(|&normal| direction(normal)).collect();

    let mut regions = DisjointSets::new(positions.len());
    for quad in quads {
        for side in 0..4 {
            let [from, to] = [quad.corners[side], quad.corners[(side + 1) % 4]];
            if directions[from as usize] == directions[to as usize] {
                regions.join(from, to);
            }
        }
    }
    let chart_at = |vertex| {
        let root = regions.root(vertex);
        if regions.sizes[root as usize] >= crate::cost::LEAST_CHART_VERTICES {
            root
        } else {
            NO_CHART
        }
    };
    let mut by_vertex: Vec<u32> = (0..positions.len() as u32).map(chart_at).collect();

    let mut by_quad = vec![NO_CHART; quads.len()];
    for _ in 0..GROWING_PASSES {
        for (quad, chart) in quads.iter().zip(&mut by_quad).filter(|(_, chart)| **chart == NO_CHART)
        {
            *chart = quad.corners.iter().map(|&at| by_vertex[at as usize]).fold(NO_CHART, u32::min);
        }
        for (quad, &chart) in quads.iter().zip(&by_quad).filter(|(_, chart)| **chart != NO_CHART) {
            for vertex in quad.corners.map(|at| at as usize) {
                // A chart must not grow round a rim onto the back.
                if by_vertex[vertex] == NO_CHART
                    && directions[vertex] != directions[chart as usize] ^ 1
                {
                    by_vertex[vertex] = chart;
                }
            }
        }
    }
    by_quad
}

/// For each vertex, the sum of the area vectors around it. Bumps cancel in such a sum.
fn smooth_normals(positions: &[DVec3], quads: &[Quad], size: f64) -> Vec<Vec3A> {
    let mut normals = vec![Vec3A::ZERO; positions.len()];
    for quad in quads {
        // Measuring by the mesh's size keeps the sums within float32.
        let area = (quad.area_vector(positions) / (size * size)).as_vec3a();
        quad.vertices().iter().for_each(|&vertex| normals[vertex as usize] += area);
    }
    let mut smoother = normals.clone();
    for _ in 0..SMOOTHING_PASSES {
        for quad in quads {
            let sum: Vec3A = quad.corners.iter().map(|&vertex| normals[vertex as usize]).sum();
            quad.vertices().iter().for_each(|&vertex| smoother[vertex as usize] += sum);
        }
        normals.copy_from_slice(&smoother);
    }
    normals
}

/// Twice the nearest axis, plus one if the normal points against it.
fn direction(normal: Vec3A) -> u8 {
    let axis = normal.abs().max_position();
    2 * axis as u8 + u8::from(normal[axis] < 0.0)
}

/// Union-find, by size and with path halving.
struct DisjointSets {
    parents: Vec<u32>,
    /// Valid at roots.
    sizes: Vec<u32>,
}

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), sizes: vec![1; count] }
    }

    fn root(&mut self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            let grandparent = self.parents[self.parents[item as usize] as usize];
            (self.parents[item as usize], item) = (grandparent, grandparent);
        }
        item
    }

    fn join(&mut self, first: u32, second: u32) {
        let [a, b] = [self.root(first) as usize, self.root(second) as usize];
        if a != b {
            let [small, large] = if self.sizes[a] < self.sizes[b] { [a, b] } else { [b, a] };
            self.parents[small] = large as u32;
            self.sizes[large] += self.sizes[small];
        }
    }
}
