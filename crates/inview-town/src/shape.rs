//! Builds meshes from quads, boxes and turned profiles.

use glam::{Quat, Vec3};
use inview::Surface;
use inview_gltf::{LevelMesh, LevelPart};

use crate::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// The object's own colour.
    Tint,
    Solid(Color),
    Glass(Color),
}

/// A mesh with one part for each paint.
#[derive(Default)]
pub struct Shape {
    mesh: LevelMesh,
    paints: Vec<Paint>,
}

impl Shape {
    pub fn finish(self) -> (LevelMesh, Vec<Paint>) {
        (self.mesh, self.paints)
    }

    /// Returns the index of the first.
    pub fn vertices(&mut self, positions: &[[f32; 3]]) -> u32 {
        let first = self.mesh.positions.len() as u32;
        self.mesh.positions.extend(positions);
        first
    }

    /// Indices of vertices, counter-clockwise from its front.
    pub fn triangle(&mut self, paint: Paint, corners: [u32; 3]) {
        let part = self.paints.iter().position(|known| *known == paint).unwrap_or_else(|| {
            let is_glass = matches!(paint, Paint::Glass(_));
            let surface = if is_glass { Surface::SeeThrough } else { Surface::OneSided };
            self.mesh.parts.push(LevelPart::new(Vec::new(), surface));
            self.paints.push(paint);
            self.paints.len() - 1
        });
        self.mesh.parts[part].indices.extend(corners);
    }

    /// A flat convex face, counter-clockwise from its front.
    pub fn face(&mut self, paint: Paint, corners: &[[f32; 3]]) {
        let first = self.vertices(corners);
        for at in 2..corners.len() as u32 {
            self.triangle(paint, [first, first + at - 1, first + at]);
        }
    }

    pub fn cuboid(&mut self, paint: Paint, [x0, y0, z0]: [f32; 3], [x1, y1, z1]: [f32; 3]) {
        self.prism(paint, &[[z0, y0], [z0, y1], [z1, y1], [z1, y0]], [x0, x1]);
    }

    /// Sweeps a convex outline along x. Its (z, y) points run clockwise, with z to the right.
    pub fn prism(&mut self, paint: Paint, outline: &[[f32; 2]], [x0, x1]: [f32; 2]) {
        let end = |x| outline.iter().map(move |&[z, y]| [x, y, z]);
        self.face(paint, &end(x1).collect::<Vec<_>>());
        self.face(paint, &end(x0).rev().collect::<Vec<_>>());
        for (&[za, ya], &[zb, yb]) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.face(paint, &[[x0, ya, za], [x0, yb, zb], [x1, yb, zb], [x1, ya, za]]);
        }
    }

    /// Turns (radius, height) points, listed from the bottom, about the vertical through `base`.
    pub fn lathe(&mut self, paint: Paint, base: [f32; 3], sides: u32, profile: &[[f32; 2]]) {
        self.lathe_with(paint, sides, profile, |point| Vec3::from(base) + point);
    }

    /// The same, with each point then moved by `place`.
    pub fn lathe_with(
        &mut self,
        paint: Paint,
        sides: u32,
        profile: &[[f32; 2]],
        place: impl Fn(Vec3) -> Vec3,
    ) {
        let point = |side: u32, [radius, height]: [f32; 2]| {
            let angle = ((side % sides) as f32 + 0.5) / sides as f32 * std::f32::consts::TAU;
            place(Quat::from_rotation_y(angle) * Vec3::new(radius, height, 0.0)).to_array()
        };
        for side in 0..sides {
            for pair in profile.windows(2) {
                let (low, high, next) = (pair[0], pair[1], side + 1);
                let mut corners =
                    vec![point(side, low), point(next, low), point(next, high), point(side, high)];
                corners.dedup();
                self.face(paint, &corners);
            }
        }
    }
}
