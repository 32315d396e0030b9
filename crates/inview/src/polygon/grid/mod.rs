//! The index of a prepared polygon: a grid of cells, with finer grids inside the crowded ones.
//!
//! A cell that no edge touches holds its answer. For any other, a point's winding number is the
//! sum over all edges of their crossings with its ray toward +x. An edge that passes wholly to the
//! right of the cell crosses that ray when just one of its ends is above the point, so along a run
//! of such edges the terms cancel in pairs. What remains is a constant, where runs leave the
//! cell's row, and one term for each vertex at which a run meets an edge that touches the cell.
//! So the touching edges are enough, and no step needs a point that is known to be off them.
//!
//! Where too many long edges of one shape touch a cell, that shape's [`SegmentTree`] answers instead.

mod build;
mod layout;

use std::ops::Range;

use layout::{Lattice, LatticePoint, Layout};

use super::orientation::crossing;
use super::segment_tree::SegmentTree;
use super::{CoverRange, FillRule, Location, Point};

/// The answer for a whole cell, or the offset of its patches or of a finer grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell(u32);

impl Cell {
    pub const OUTSIDE: Self = Self(0);
    pub const INSIDE: Self = Self(1);
    const PATCHES: u32 = 2;
    const FINER: u32 = 3;

    fn pointing(kind: u32, offset: usize) -> Self {
        Self((offset as u32) << 2 | kind)
    }

    #[inline]
    pub fn needs_edges(self) -> bool {
        self.0 > Self::INSIDE.0
    }

    #[inline]
    fn kind(self) -> u32 {
        self.0 & 3
    }

    #[inline]
    fn offset(self) -> usize {
        (self.0 >> 2) as usize
    }
}

/// An edge's first vertex, and which of its ends are in the cell's row and to the right of it.
#[derive(Clone, Copy)]
struct CellEdge(u32);

impl CellEdge {
    fn new(start: u32, ends_beside: [bool; 2]) -> Self {
        Self(start << 2 | u32::from(ends_beside[0]) << 1 | u32::from(ends_beside[1]))
    }

    #[inline]
    fn start(self) -> usize {
        (self.0 >> 2) as usize
    }

    #[inline]
    fn ends_beside(self) -> [bool; 2] {
        [self.0 & 2 != 0, self.0 & 1 != 0]
    }
}

/// What one part or hole does in one cell.
#[derive(Clone)]
struct Patch {
    winding: Winding,
    /// In a member's first patch, the cover from those of its shapes that do not touch the cell.
    other_cover: i32,
    is_hole: bool,
    is_last_of_member: bool,
    is_last_of_cell: bool,
}

/// How a patch finds a point's winding number.
#[derive(Clone)]
enum Winding {
    /// From a range of the grid's `edges`, and a constant term.
    Edges(Range<u32>, i32),
    /// From one of its `trees`.
    Tree(u32),
}

#[derive(Clone)]
pub(super) struct Grid {
    vertices: Vec<Point>,
    rule: FillRule,
    lattice: Lattice,
    root: Layout,
    finer: Vec<Layout>,
    /// Starts with one that stands for everything beyond the bounds.
    cells: Vec<Cell>,
    patches: Vec<Patch>,
    edges: Vec<CellEdge>,
    trees: Vec<SegmentTree>,
}

impl Grid {
    /// The root grid's cell for any point, even NaN. Has no branch, for the sake of batches.
    #[inline]
    pub fn root_cell(&self, p: Point) -> Cell {
        let index = self.root.index(self.lattice.snap(p));
        self.cells[std::hint::select_unpredictable(self.lattice.holds(p), index, 0)]
    }

    /// Where `p` is, given its root cell.
    #[inline]
    pub fn locate(&self, mut cell: Cell, p: Point) -> Location {
        while cell.kind() == Cell::FINER {
            cell = self.cells[self.finer[cell.offset()].index(self.lattice.snap(p))];
        }
        if !cell.needs_edges() {
            return if cell == Cell::INSIDE { Location::Inside } else { Location::Outside };
        }
        let (mut next, mut location) = (cell.offset(), Location::Outside);
        let mut cover = CoverRange::new(self.patches[next].other_cover);
        loop {
            let patch = &self.patches[next];
            next += 1;
            cover.add(self.rule, patch.is_hole, self.winding(patch, p));
            if patch.is_last_of_cell {
                return location.union(cover.location());
            }
            if patch.is_last_of_member {
                location = location.union(cover.location());
                cover = CoverRange::new(self.patches[next].other_cover);
            }
        }
    }

    #[inline]
    fn winding(&self, patch: &Patch, p: Point) -> Option<i32> {
        let (edges, mut winding) = match patch.winding {
            Winding::Edges(ref edges, term) => (edges.start as usize..edges.end as usize, term),
            Winding::Tree(tree) => return self.trees[tree as usize].winding(&self.vertices, p),
        };
        for edge in &self.edges[edges] {
            let (b, a) = (self.vertices[edge.start() + 1], self.vertices[edge.start()]);
            let [a_beside, b_beside] = edge.ends_beside();
            winding += crossing(a, b, p)?;
            winding += i32::from(a_beside & (a[1] > p[1])) - i32::from(b_beside & (b[1] > p[1]));
        }
        Some(winding)
    }
}
