//! Holds the culler to its promise.

use glam::DVec3;
use inview::{Bounds, Camera, Frame, ObjectId, View};
use inview_reference as reference;

use super::{Ids, Stage, World, visible};

pub fn plain_camera(camera: &Camera, size: [u32; 2]) -> reference::Camera {
    let lens = reference::Camera::new(camera.eye(), camera.clip_from_eye_relative_rows(), size);
    camera.clip_planes().fold(lens, |lens, p| lens.with_clip_plane(p.normal(), p.distance()))
}

fn owners(plain: &reference::Scene, ids: &[ObjectId], camera: &reference::Camera) -> Ids {
    let counted = ids.iter().zip(plain.firm_pixels(camera));
    counted.filter(|&(_, pixels)| pixels > 0).map(|(&id, _)| id).collect()
}

/// What shows at the samples that the scenery has aimed.
#[derive(Default)]
pub struct Sighted {
    pub owners: Ids,
    /// The targets' centres that are in view, with nothing opaque before them.
    pub points: Vec<DVec3>,
}

impl Stage {
    /// The objects that own a pixel at its centre or at the stage's jitter.
    pub fn owners(&self) -> Ids {
        let (plain, ids) = self.world.plain(!0, !0);
        &owners(&plain, &ids, &self.plain) | &owners(&plain, &ids, &self.plain.shifted(self.jitter))
    }

    /// Its cost does not depend on the view's size.
    pub fn sighted(&self) -> Sighted {
        let ((plain, ids), mut sighted) = (self.world.plain(!0, !0), Sighted::default());
        for &[x, y, depth] in &self.targets {
            let (sample, point) = (self.plain.single_sample([x, y]), self.at_pixel(x, y, depth));
            sighted.owners.extend(owners(&plain, &ids, &sample));
            if sample.project(point.into()).is_some() && depth <= plain.least_depths(&sample)[0] {
                sighted.points.push(point);
            }
        }
        sighted
    }
}

impl World {
    /// The objects that own a pixel, in a view of these layers.
    pub fn owners(&self, camera: &reference::Camera, layers: u32, occluder_layers: u32) -> Ids {
        let (plain, ids) = self.plain(layers, occluder_layers);
        owners(&plain, &ids, camera)
    }

    /// For each pixel, what is at its centre and at four corners 1/16 pixel away.
    pub fn samples(&self, camera: &Camera, size: [u32; 2]) -> Vec<[reference::Pixel; 5]> {
        let ((plain, _), camera) = (self.plain(!0, !0), plain_camera(camera, size));
        let mut samples = vec![[reference::Pixel::default(); 5]; (size[0] * size[1]) as usize];
        for (at, shift) in [[0., 0.], [-1., -1.], [1., -1.], [-1., 1.], [1., 1.]].iter().enumerate()
        {
            plain.render(&camera.shifted(shift.map(|s| s / 16.0)), |x, y, pixel| {
                samples[(y * size[0] + x) as usize][at] = *pixel;
            });
        }
        samples
    }

    pub fn least_depths(&self, camera: &reference::Camera) -> Vec<f64> {
        self.plain(!0, !0).0.least_depths(camera)
    }

    /// The objects whose boxes are in view, and by two pixels and a fifth of their depth behind
    /// something opaque.
    pub fn buried(&self, camera: &reference::Camera, [width, height]: [u32; 2]) -> Ids {
        let ((plain, ids), mut depths) = (self.plain(!0, !0), Vec::new());
        plain.render(camera, |_, _, pixel| depths.push(pixel.opaque.map(|hit| hit.depth)));
        let is_buried = |instance: usize| {
            let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
            for corner in plain.corners(instance) {
                let Some(corner) = camera.project(corner).map(DVec3::from) else { return false };
                (min, max) = (min.min(corner), max.max(corner));
            }
            (min, max) = (min - DVec3::new(2.0, 2.0, min.z.abs() / 5.0), max + 2.0);
            let columns = min.x as u32..width.min(max.x as u32 + 1);
            let mut rows = min.y as u32..height.min(max.y as u32 + 1);
            let hides = |x, y| depths[(y * width + x) as usize].is_some_and(|depth| depth < min.z);
            rows.all(|y| columns.clone().all(|x| hides(x, y)))
        };
        (0..ids.len()).filter(|&instance| is_buried(instance)).map(|at| ids[at]).collect()
    }
}

/// Culls, and requires every one of `owners`. A failure lists the fewest objects that show it.
pub fn assert_promise(stage: &Stage, view: &mut View, owners: &Ids, setting: &str) -> Ids {
    let kept = visible(view, &stage.world.scene, &stage.camera);
    let Some(&lost) = owners.difference(&kept).next() else { return kept };
    let mut world = stage.world.clone();
    for &id in stage.world.items.keys().rev().filter(|&&id| id != lost) {
        let mut smaller = world.clone();
        smaller.remove(id);
        if !visible(view, &smaller.scene, &stage.camera).contains(&lost) {
            world = smaller;
        }
    }
    for (id, item) in &world.items {
        // A fine mesh would bury the rest of the report.
        let shape: String =
            format!("{:?}", world.shapes[item.shape].0).chars().take(2000).collect();
        eprintln!("{id}: {item:?}\n  {shape}");
    }
    let Stage { seed, size, camera, .. } = stage;
    panic!("seed {seed}, {setting}: {lost} owns a pixel of {size:?}, but was hidden\n{camera:?}");
}

/// Requires the frame to see a box and a sphere around each of `owners`, and each of `points`.
pub fn assert_sees(stage: &Stage, frame: &Frame, owners: &Ids, points: &[DVec3]) {
    let around_owners = owners.iter().map(|&id| stage.world.scene.world_bounds(id).unwrap());
    let around_points = points.iter().map(|&point| {
        Bounds::from_center(point, DVec3::splat(1e-6 * stage.reach_at(point))).unwrap()
    });
    for bounds in around_owners.chain(around_points) {
        let [min, max] = [bounds.min(), bounds.max()].map(DVec3::from);
        let sphere = frame.sees_sphere(min.midpoint(max), min.distance(max) / 2.0);
        let answers = [frame.sees_box(&bounds).unwrap(), sphere.unwrap()];
        assert_eq!(answers, [true; 2], "seed {}: box and sphere around {bounds:?}", stage.seed);
    }
}
