//! A node of a tree, as one eye sees it.

use fearless_simd::{prelude::*, u8x16, u32x16};

use super::filter::Filter;
use crate::raster::{Placement, PlaneSet, Projection, Rects, bits, frustum_cull, project_boxes};
use crate::tree::{BoxLanes, LANES, Node};

#[derive(Clone, Debug, Default)]
pub(super) struct Opened {
    pub rects: Rects,
    /// The planes that each child may cross.
    pub crossed: [PlaneSet; LANES],
}

impl Opened {
    /// Returns those of `lanes` that are not outside `planes`.
    #[inline(always)]
    pub fn sort<S: Simd>(
        &mut self,
        simd: S,
        (projection, placement): (&Projection, &Placement),
        boxes: (&BoxLanes, usize),
        planes: PlaneSet,
        lanes: u32,
    ) -> u32 {
        lanes & frustum_cull(simd, projection, placement, boxes, planes, &mut self.crossed)
    }

    /// Fills `rects`, and returns those of `lanes` that are on screen.
    #[inline(always)]
    pub fn project<S: Simd>(
        &mut self,
        simd: S,
        (projection, placement): (&Projection, &Placement),
        boxes: (&BoxLanes, usize),
        lanes: u32,
    ) -> u32 {
        if lanes == 0 {
            return 0;
        }
        lanes & project_boxes(simd, projection, placement, boxes, &mut self.rects)
    }
}

#[inline(always)]
pub(super) fn on_layers<S: Simd>(simd: S, node: &Node, layers: u32) -> u32 {
    !(u32x16::from_slice(simd, &node.layers) & layers).simd_eq(0).to_bitmask() as u32 & 0xffff
}

#[inline(always)]
pub(super) fn with_flag<S: Simd>(simd: S, node: &Node, flag: u8) -> u32 {
    (u8x16::from_slice(simd, &node.flags) & flag).simd_eq(flag).to_bitmask() as u32
}

/// The lanes of a scene's node that may hold something that `filter` lets through.
#[inline(always)]
pub(super) fn let_through<S: Simd>(
    simd: S,
    node: &Node,
    filter: &Filter,
    projection: &Projection,
) -> u32 {
    let lanes = on_layers(simd, node, filter.layers);
    if filter.has_limits() { within_limits(node, filter, projection, lanes) } else { lanes }
}

fn within_limits(node: &Node, filter: &Filter, projection: &Projection, lanes: u32) -> u32 {
    let kept =
        bits(lanes).filter(|&lane| filter.limit_on(projection, &node.bounds(lane)).is_none());
    kept.map(|lane| 1 << lane).sum()
}
