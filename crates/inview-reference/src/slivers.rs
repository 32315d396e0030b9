//! Opaque faces that pass close by a pixel's centre, and may slip between all of its samples.

use glam::{DVec3, DVec4};

use crate::band::Band;
use crate::camera::{REACH, overlap};
use crate::scene::Surface;
use crate::triangle::Triangle;

/// A square that reaches this far each way lies well within 1/16 pixel of its centre.
const CLOSE: f64 = REACH / 2.0;

#[derive(Clone, Copy)]
pub(crate) struct Sliver {
    pub instance: usize,
    /// The face's least depth close to the pixel's centre.
    pub depth: f64,
}

impl<const N: usize> Band<'_, N> {
    /// For each pixel, the nearest opaque face that comes close to its centre and misses a sample.
    pub fn slivers(&self) -> Vec<Sliver> {
        let none = Sliver { instance: usize::MAX, depth: f64::INFINITY };
        let (camera, mut slivers) = (self.camera, vec![none; self.pixel_count()]);
        for instance in self.instances() {
            let faces = self.scene.faces(instance, camera.eye);
            for face in faces.filter(|face| face.surface != Surface::SeeThrough) {
                let Some(triangle) = Triangle::new(&face, camera) else { continue };
                let rows = overlap(&triangle.extent.rows, &self.rows);
                for (row, column) in rows.flat_map(|y| triangle.columns(y).map(move |x| (y, x))) {
                    let center = DVec3::new(column as f64 + 0.5, row as f64 + 0.5, 1.0);
                    if !triangle.may_touch(center, CLOSE) || triangle.fills(center) {
                        continue;
                    }
                    let square = camera.planes_around(center.truncate(), CLOSE);
                    let piece = camera.cuts.iter().chain(&square).fold(face.corners.to_vec(), clip);
                    let depth = piece.iter().map(|&corner| camera.depth(corner)).reduce(f64::min);
                    let nearest = &mut slivers[(row - self.rows.start) * camera.size[0] + column];
                    if let Some(depth) = depth.filter(|&depth| depth < nearest.depth) {
                        *nearest = Sliver { instance, depth };
                    }
                }
            }
        }
        slivers
    }
}

/// The part of a convex polygon that is inside a plane.
fn clip(corners: Vec<DVec3>, plane: &DVec4) -> Vec<DVec3> {
    let mut inside = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [start, end] = [from, to].map(|corner| plane.dot(corner.extend(1.0)));
        if start >= 0.0 {
            inside.push(from);
        }
        if (start >= 0.0) != (end >= 0.0) {
            inside.push(from.lerp(to, start / (start - end)));
        }
    }
    inside
}
