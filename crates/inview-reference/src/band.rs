use std::ops::Range;

use glam::DVec3;

use crate::camera::{Camera, Extent, overlap};
use crate::scene::{Face, Scene, Surface};
use crate::triangle::Triangle;

/// A picture is drawn this many pixels at a time, so that memory does not grow with its size.
const BAND_PIXELS: usize = 1 << 18;

/// The z-buffer for some rows of the picture, with `N` samples in each pixel.
pub(crate) struct Band<'a, const N: usize> {
    pub scene: &'a Scene,
    pub camera: &'a Camera,
    offsets: [[f64; 2]; N],
    pub rows: Range<usize>,
    /// The nearest opaque surface at each sample, row by row.
    pub depths: Vec<[f64; N]>,
    /// The instances that may show, nearest first.
    drawn: Vec<&'a (usize, Extent)>,
}

/// Where a face is the nearest surface, ties with it, or is see-through and in front of it.
pub(crate) struct Sample<'a> {
    pub instance: usize,
    pub face: &'a Face,
    pub normal: DVec3,
    /// Counted from the start of the band.
    pub pixel: usize,
    pub offset: usize,
    pub depth: f64,
}

/// Fills each band's z-buffer in turn, from the top, and hands it to `read`.
pub(crate) fn for_each_band<const N: usize>(
    scene: &Scene,
    camera: &Camera,
    offsets: [[f64; 2]; N],
    mut read: impl FnMut(&Band<N>),
) {
    let in_view = |index| Some((index, camera.extent(&scene.box_corners(index, camera.eye))?));
    let mut instances: Vec<_> = (0..scene.instances.len()).filter_map(in_view).collect();
    instances.sort_by(|(_, a), (_, b)| a.nearest.total_cmp(&b.nearest));

    let [width, height] = camera.size;
    let step = BAND_PIXELS.div_ceil(width.max(1));
    for top in (0..height).step_by(step) {
        let rows = top..height.min(top + step);
        let depths = vec![[f64::INFINITY; N]; rows.len() * width];
        let mut band = Band { scene, camera, offsets, rows, depths, drawn: Vec::new() };
        for entry in &instances {
            if band.may_show(&entry.1) {
                band.draw(entry.0);
                band.drawn.push(entry);
            }
        }
        read(&band);
    }
}

impl<const N: usize> Band<'_, N> {
    pub fn pixel_count(&self) -> usize {
        self.depths.len()
    }

    /// The instances that may show in the finished band.
    pub fn instances(&self) -> impl Iterator<Item = usize> {
        self.drawn.iter().filter(|(_, extent)| self.may_show(extent)).map(|entry| entry.0)
    }

    /// Calls `visit` for every sample at which a face shows, one instance after another.
    pub fn for_each_shown(&self, mut visit: impl FnMut(Sample)) {
        for instance in self.instances() {
            for face in &mut self.scene.faces(instance, self.camera.eye) {
                let Some(triangle) = Triangle::new(&face, self.camera) else { continue };
                let (face, normal) = (&face, triangle.normal);
                let width = self.camera.size[0];
                scan(&triangle, &self.rows, width, &self.offsets, |pixel, offset, depth| {
                    if depth - self.camera.tie_at(depth) <= self.depths[pixel][offset] {
                        visit(Sample { instance, face, normal, pixel, offset, depth });
                    }
                });
            }
        }
    }

    fn draw(&mut self, instance: usize) {
        let faces = self.scene.faces(instance, self.camera.eye);
        for face in faces.filter(|face| face.surface != Surface::SeeThrough) {
            let Some(triangle) = Triangle::new(&face, self.camera) else { continue };
            let width = self.camera.size[0];
            scan(&triangle, &self.rows, width, &self.offsets, |pixel, offset, depth| {
                let nearest = &mut self.depths[pixel][offset];
                *nearest = nearest.min(depth);
            });
        }
    }

    /// The only optimisation: an instance behind every sample that it might touch is not drawn.
    fn may_show(&self, extent: &Extent) -> bool {
        let nearest = extent.nearest - 2.0 * self.camera.tie_at(extent.nearest);
        overlap(&extent.rows, &self.rows).any(|row| {
            let line = &self.depths[(row - self.rows.start) * self.camera.size[0]..];
            line[extent.columns.clone()].as_flattened().iter().any(|&depth| nearest <= depth)
        })
    }
}

/// Gives the pixel, offset and depth of each sample in `rows` that the triangle covers.
fn scan(
    triangle: &Triangle,
    rows: &Range<usize>,
    width: usize,
    offsets: &[[f64; 2]],
    mut visit: impl FnMut(usize, usize, f64),
) {
    for row in overlap(&triangle.extent.rows, rows) {
        for column in triangle.columns(row) {
            let center = DVec3::new(column as f64 + 0.5, row as f64 + 0.5, 1.0);
            for (offset, &[x, y]) in offsets.iter().enumerate() {
                if let Some(depth) = triangle.depth_at(center + DVec3::new(x, y, 0.0)) {
                    visit((row - rows.start) * width + column, offset, depth);
                }
            }
        }
    }
}
