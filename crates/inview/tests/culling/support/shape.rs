//! Meshes as plain data.

use std::f64::consts::PI;

use glam::DVec3;

#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub positions: Vec<DVec3>,
    pub parts: Vec<Vec<u32>>,
}

impl Shape {
    /// Triangles that share no index.
    pub fn soup(triangles: &[[DVec3; 3]]) -> Self {
        let positions = triangles.as_flattened().to_vec();
        Self { parts: vec![(0..positions.len() as u32).collect()], positions }
    }

    /// From corners that run counter-clockwise.
    pub fn quad(corners: [DVec3; 4]) -> Self {
        Self { positions: corners.to_vec(), parts: vec![vec![0, 1, 2, 0, 2, 3]] }
    }

    /// From -1 to 1 in x and y, facing +Z.
    pub fn square() -> Self {
        let corners = [[-1., -1., 0.], [1., -1., 0.], [1., 1., 0.], [-1., 1., 0.]];
        Self::quad(corners.map(DVec3::from))
    }

    /// From -1 to 1. The two faces across Z are the first part, and the other four the second.
    pub fn cube() -> Self {
        let corner = |bits: u32| [1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 });
        let faces = |faces: &[[u32; 4]]| {
            faces.iter().flat_map(|&[a, b, c, d]| [a, b, c, a, c, d]).collect()
        };
        Self {
            positions: (0..8).map(|bits| corner(bits).into()).collect(),
            parts: vec![
                faces(&[[4, 5, 7, 6], [0, 2, 3, 1]]),
                faces(&[[1, 3, 7, 5], [0, 4, 6, 2], [2, 6, 7, 3], [0, 1, 5, 4]]),
            ],
        }
    }

    /// Two flat triangles whose outline is not convex.
    pub fn dart() -> Self {
        let corners = [[0., 0.4, 0.], [1., -1., 0.], [0., 1., 0.], [-1., -1., 0.]];
        Self::quad(corners.map(DVec3::from))
    }

    /// A sheet of cells that share their corners. `place` takes x and y from -1 to 1.
    pub fn grid(cells: u32, mut place: impl FnMut(f64, f64) -> DVec3) -> Self {
        let (side, along) = (cells + 1, |step| f64::from(step) / f64::from(cells) * 2.0 - 1.0);
        let positions = (0..side * side).map(|at| place(along(at % side), along(at / side)));
        let indices = (0..cells * cells).flat_map(|cell| {
            let a = cell / cells * side + cell % cells;
            let [b, c, d] = [a + 1, a + side + 1, a + side];
            if cell % 3 == 0 { [a, b, c, a, c, d] } else { [a, b, d, b, c, d] }
        });
        Self { positions: positions.collect(), parts: vec![indices.collect()] }
    }

    /// A closed surface of rings about the Y axis. `place` takes a direction from its middle.
    pub fn sphere(cells: u32, mut place: impl FnMut(DVec3) -> DVec3) -> Self {
        let mut shape = Self::grid(cells, |x, y| {
            let ((sin, cos), (up, out)) = (libm::sincos(x * PI), libm::sincos(y * PI / 2.0));
            place(DVec3::new(sin * out, up, cos * out))
        });
        // The seam and the poles share their vertices, which leaves some triangles with no area.
        let side = cells + 1;
        for index in &mut shape.parts[0] {
            let (row, column) = (*index / side, *index % side);
            *index = row * side + if row % cells == 0 { 0 } else { column % cells };
        }
        shape
    }

    /// A wall of 1,600 overlapping squares that share no vertex, 8 across and 5 along -Z. It is costly
    /// to draw, and has no outline.
    pub fn shingles() -> Self {
        let squares = (0..1600).flat_map(|at| {
            let [x, y] = [at % 40, at / 40].map(|step| f64::from(step) * 0.2 - 4.0);
            let corner = DVec3::new(x, y, -5.0 + f64::from(at) * 1e-5);
            let [a, b, c, d] = [[0.0, 0.0], [0.3, 0.0], [0.3, 0.3], [0.0, 0.3]]
                .map(|[x, y]| corner + DVec3::new(x, y, 0.0));
            [[a, b, c], [a, c, d]]
        });
        Self::soup(&squares.collect::<Vec<_>>())
    }

    /// These triangles of it, with only the vertices that they use.
    pub fn subset(&self, indices: &[u32]) -> Self {
        let mut used = indices.to_vec();
        used.sort_unstable();
        used.dedup();
        let renumbered = indices.iter().map(|index| used.binary_search(index).unwrap() as u32);
        let positions = used.iter().map(|&index| self.positions[index as usize]).collect();
        Self { positions, parts: vec![renumbered.collect()] }
    }

    /// A [`Self::grid`] of this many cells, cut into `count` by `count` meshes.
    pub fn chunks(&self, cells: u32, count: u32) -> Vec<Self> {
        let mut chunks = vec![Vec::new(); (count * count) as usize];
        for (cell, indices) in (0..).zip(self.parts[0].chunks(6)) {
            let [row, column] = [cell / cells, cell % cells].map(|at| at * count / cells);
            chunks[(row * count + column) as usize].extend(indices);
        }
        chunks.iter().map(|indices| self.subset(indices)).collect()
    }

    /// The least and greatest corner.
    pub fn extent(&self) -> [DVec3; 2] {
        [DVec3::min, DVec3::max].map(|pick| self.positions.iter().copied().reduce(pick).unwrap())
    }
}
