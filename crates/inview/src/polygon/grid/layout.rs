//! Where the cells are. They are blocks of an integer lattice, so that rounding cannot put a point
//! in one cell at one depth and in its neighbour at the next.

use std::ops::Range;

use crate::polygon::Point;

/// A position on the lattice.
pub(super) type LatticePoint = [u32; 2];

const LATTICE_BITS: u32 = 30;
/// Lattice steps by which an edge is widened. Snapping moves it, and a point, by half a step.
const MARGIN: f64 = 2.0;
/// Keeps the rounding of a halved subnormal number far below a lattice step.
const GREATEST_SCALE: f64 = 1e300;

/// Maps the polygon's bounds onto the lattice. Keeps the order of coordinates, exactly.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    min: Point,
    max: Point,
    /// Applies to halved coordinates, whose differences cannot overflow.
    scale: Point,
}

impl Lattice {
    pub fn around(vertices: &[Point]) -> Self {
        let extreme = |pick: fn(f64, f64) -> f64| {
            vertices.iter().fold(vertices[0], |a, b| [pick(a[0], b[0]), pick(a[1], b[1])])
        };
        let (min, max) = (extreme(f64::min), extreme(f64::max));
        let steps = f64::from((1 << LATTICE_BITS) - 1);
        let scale =
            [0, 1].map(|k| (steps / (max[k] * 0.5 - min[k] * 0.5).abs()).min(GREATEST_SCALE));
        Self { min, max, scale }
    }

    #[inline]
    pub fn holds(&self, [x, y]: Point) -> bool {
        (self.min[0] <= x) & (x <= self.max[0]) & (self.min[1] <= y) & (y <= self.max[1])
    }

    /// The nearest lattice point. The result is arbitrary if `p` is outside the bounds.
    #[inline]
    pub fn snap(&self, p: Point) -> LatticePoint {
        // Adding 2^52 leaves the rounded integer in the low bits, and is quicker than `as`.
        const ROUNDER: f64 = (1_u64 << 52) as f64;
        let steps = |k: usize| (p[k] * 0.5 - self.min[k] * 0.5) * self.scale[k];
        [(steps(0) + ROUNDER).to_bits() as u32, (steps(1) + ROUNDER).to_bits() as u32]
    }
}

/// A grid of `2^bits` by `2^bits` cells, each `2^shift` lattice steps wide, stored row by row.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    origin: LatticePoint,
    shift: [u32; 2],
    bits: [u32; 2],
    pub first_cell: usize,
}

impl Layout {
    /// The whole lattice as one cell.
    pub const WHOLE: Self =
        Self { origin: [0; 2], shift: [LATTICE_BITS; 2], bits: [0; 2], first_cell: 0 };

    /// One of the cells as a grid of its own.
    pub fn cell(&self, column: usize, row: usize) -> Self {
        let origin = [self.start(0, column), self.start(1, row)];
        Self { origin, shift: self.shift, bits: [0; 2], first_cell: 0 }
    }

    /// Divides a single cell, most finely across the edges, until the cells or the crossings of
    /// an edge into another cell would exceed `budget`.
    pub fn divided(
        mut self,
        edges: impl Iterator<Item = [LatticePoint; 2]>,
        budget: usize,
    ) -> Self {
        // How many grid lines the edges would cross on each axis, by the cell's width or height.
        let mut crossings = [1.0; 2];
        for [a, b] in edges {
            for axis in 0..2 {
                let within =
                    |point: LatticePoint| point[axis].clamp(self.origin[axis], self.start(axis, 1));
                crossings[axis] += f64::from(within(a).abs_diff(within(b))) / self.step(axis);
            }
        }
        while self.cell_count() * 2 <= budget {
            let axis = usize::from(crossings[1] < crossings[0]);
            let doubled = crossings[axis] * 2.0 + crossings[1 - axis];
            if self.step(axis) <= 4.0 * MARGIN || doubled > budget as f64 {
                break;
            }
            crossings[axis] *= 2.0;
            self.bits[axis] += 1;
            self.shift[axis] -= 1;
        }
        self
    }

    pub fn count(&self, axis: usize) -> usize {
        1 << self.bits[axis]
    }

    pub fn cell_count(&self) -> usize {
        self.count(0) * self.count(1)
    }

    /// The index of the cell that holds `point`. It is arbitrary if `point` is beyond the grid.
    #[inline]
    pub fn index(&self, point: LatticePoint) -> usize {
        let along = |k: usize| point[k].wrapping_sub(self.origin[k]) >> self.shift[k];
        self.first_cell.wrapping_add((along(1) << self.bits[0] | along(0)) as usize)
    }

    /// The column (axis 0) or row (axis 1) of `point`, which may be beyond the grid.
    pub fn place(&self, axis: usize, point: LatticePoint) -> isize {
        (point[axis] as isize - self.origin[axis] as isize) >> self.shift[axis]
    }

    /// The rows that an edge reaches.
    pub fn rows(&self, [a, b]: [LatticePoint; 2]) -> Range<usize> {
        let (a, b) = (self.place(1, a), self.place(1, b));
        self.clipped(1, a.min(b), a.max(b))
    }

    /// The columns that an edge may touch in one of its rows. It passes to the right of all
    /// before the range, and to the left of all after it.
    pub fn columns(&self, edge: [LatticePoint; 2], row: usize) -> Range<usize> {
        let [a, b] = edge.map(|point| point.map(f64::from));
        let mut xs = [a[0], b[0]];
        if self.place(1, edge[0]) != self.place(1, edge[1]) {
            let bottom = f64::from(self.start(1, row));
            let x_at = |y: f64| a[0] + (b[0] - a[0]) * ((y - a[1]) / (b[1] - a[1])).clamp(0.0, 1.0);
            xs = [x_at(bottom - MARGIN), x_at(bottom + self.step(1) + MARGIN)];
        }
        let column = |x: f64| self.place(0, [x as u32, 0]);
        self.clipped(0, column(xs[0].min(xs[1]) - MARGIN), column(xs[0].max(xs[1]) + MARGIN))
    }

    fn clipped(&self, axis: usize, first: isize, last: isize) -> Range<usize> {
        let clip = |place: isize| place.clamp(0, self.count(axis) as isize) as usize;
        clip(first)..clip(last + 1)
    }

    fn start(&self, axis: usize, place: usize) -> u32 {
        self.origin[axis] + ((place as u32) << self.shift[axis])
    }

    fn step(&self, axis: usize) -> f64 {
        f64::from(1_u32 << self.shift[axis])
    }
}
