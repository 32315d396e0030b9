//! The level from above, with the frustum and each object's box in the colour of its verdict.

use anyhow::{Context, Result};
use glam::{DVec2, DVec3, DVec4, Vec3Swizzles};
use image::{Rgb, RgbImage};
use inview::Camera;
use inview_reference::Scene;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::sunlight::SUN;
use super::{Color, Fate, INK};
use crate::reference;

/// Pairs of corners of a box, whose index has one bit for each axis.
fn edges() -> impl Iterator<Item = [usize; 2]> {
    let from = |corner: usize| [1, 2, 4].map(|bit| [corner, corner | bit]);
    (0..8).flat_map(from).filter(|[from, to]| from != to)
}

/// The sides of the convex hull of some points, as seen from above.
fn outline(points: &[DVec3; 8]) -> impl Iterator<Item = [DVec3; 2]> {
    let pairs = points.iter().flat_map(|&from| points.map(|to| [from, to]));
    pairs.filter(|&[from, to]| {
        let side = (to - from).xz();
        let slack = 1e-9 * side.length_squared();
        points.iter().all(|&point| side.perp_dot((point - from).xz()) >= -slack)
    })
}

fn bounds(points: impl IntoIterator<Item = DVec3>) -> [DVec3; 2] {
    let empty = [DVec3::INFINITY, DVec3::NEG_INFINITY];
    points.into_iter().fold(empty, |[min, max], point| [min.min(point), max.max(point)])
}

/// A square of the world, with +X to the right and +Z down.
struct Map {
    center: DVec2,
    width: f64,
    canvas: Pixmap,
}

pub fn draw(scene: &Scene, camera: &Camera, fates: &[Fate], side: u32) -> Result<RgbImage> {
    let eye = DVec3::from(camera.eye());
    let boxes = || (0..fates.len()).map(|object| scene.corners(object).map(DVec3::from));
    let [min, max] = bounds(boxes().flatten().chain([eye - 0.5, eye + 0.5]));
    let frustum = frustum_corners(camera, 2.0 * min.distance(max))?;
    let [low, high] = bounds(frustum.map(|corner| corner.clamp(min, max)).into_iter().chain([eye]));
    let reach = (high - low).xz().max_element().max(1.0) / 2.0;
    // Spare space on the map shows more of the level, not the emptiness beyond it.
    let slack = ((max - min).xz() / 2.0 - reach).max(DVec2::ZERO);
    let middle = min.midpoint(max).xz();
    let center = low.midpoint(high).xz().clamp(middle - slack, middle + slack);
    let canvas = Pixmap::new(side, side).context("the map has no size")?;
    let mut map = Map { center, width: 2.1 * reach, canvas };

    // Indoors, whatever is above the eye is left out, so that the roof does not cover the map.
    let mut overhead = scene.instances_along(eye.into(), [0.0, 1.0, 0.0], 0.0..f64::INFINITY);
    map.draw_ground(scene, [min.y - 1.0, overhead.next().map_or(max.y + 1.0, |_| eye.y)])?;
    let mut objects: Vec<_> = fates.iter().copied().zip(boxes()).collect();
    objects.sort_by_key(|(fate, _)| *fate);
    for (fate, corners) in objects {
        map.draw_box(&corners, fate);
    }
    map.draw_frustum(&frustum, eye);
    Ok(RgbImage::from_fn(side, side, |x, y| {
        let pixel = map.canvas.pixels()[(y * side + x) as usize];
        Rgb([pixel.red(), pixel.green(), pixel.blue()])
    }))
}

/// Its edges stop at the far plane, or after `reach`.
fn frustum_corners(camera: &Camera, reach: f64) -> Result<[DVec3; 8]> {
    let [_, _, z, w] = camera.clip_from_eye_relative_rows().map(DVec4::from);
    let mut corners = [DVec3::ZERO; 8];
    for (index, ndc) in [[-1., -1.], [1., -1.], [-1., 1.], [1., 1.]].into_iter().enumerate() {
        let ray = camera.ndc_ray(ndc)?;
        let start = DVec3::from(ray.origin()) - DVec3::from(camera.eye());
        let closing = (z - w).dot(DVec3::from(ray.direction()).extend(0.0));
        let to_far = (w - z).dot(start.extend(1.0)) / closing;
        corners[index] = ray.origin().into();
        corners[index + 4] = ray.at(if closing > 0.0 { to_far.min(reach) } else { reach }).into();
    }
    Ok(corners)
}

fn paint([red, green, blue]: Color, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

impl Map {
    fn to_pixels(&self, point: DVec3) -> [f32; 2] {
        let share = (point.xz() - self.center) / self.width + 0.5;
        (share * f64::from(self.canvas.width())).as_vec2().into()
    }

    /// A pale relief of what lies between two heights.
    fn draw_ground(&mut self, scene: &Scene, [bottom, top]: [f64; 2]) -> Result<()> {
        let above = DVec3::new(self.center.x, top, self.center.y);
        let lens = Camera::orthographic(self.width, 1.0, 0.0..top - bottom)?;
        let camera = lens.look_at(above, above.with_y(bottom), DVec3::NEG_Z)?;
        let side = self.canvas.width();
        let (pixels, _) = self.canvas.data_mut().as_chunks_mut::<4>();
        scene.render(&reference::camera(&camera, [side; 2]), |x, y, pixel| {
            let grey = pixel.opaque.map_or(255.0, |hit| {
                let height = 1.0 - hit.depth / (top - bottom);
                // In steps, since a smooth ramp doubles the size of the file.
                214.0 + (9.0 * SUN.dot(hit.normal.into()) - 7.0 * height).round() * 4.0
            }) as u8;
            pixels[(y * side + x) as usize] = [grey, grey, grey.saturating_add(3), 255];
        });
        Ok(())
    }

    /// A large box is only an outline, so that the ground does not bury what stands on it.
    fn draw_box(&mut self, corners: &[DVec3; 8], fate: Fate) {
        let [min, max] = bounds(*corners);
        let is_large = (max - min).xz().min_element() > self.width / 100.0;
        if is_large && fate == Fate::Outside {
            return;
        }
        let (opacity, thickness) = match fate {
            _ if is_large => (0.3, 1.0),
            Fate::Outside | Fate::Hidden => (1.0, 1.0),
            Fate::Kept => (1.0, 2.0),
        };
        let mut paint = paint(fate.color(), opacity);
        paint.anti_alias = false;
        self.draw_lines(edges().map(|edge| edge.map(|at| corners[at])), &paint, thickness);
    }

    fn draw_frustum(&mut self, corners: &[DVec3; 8], eye: DVec3) {
        self.draw_lines(outline(corners), &paint(INK, 1.0), 2.0);
        let [x, y] = self.to_pixels(eye);
        for (radius, color) in [(8.0, [255; 3]), (5.5, INK)] {
            if let Some(dot) = PathBuilder::from_circle(x, y, radius) {
                let paint = paint(color, 1.0);
                self.canvas.fill_path(&dot, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
    }

    fn draw_lines(&mut self, lines: impl Iterator<Item = [DVec3; 2]>, paint: &Paint, width: f32) {
        let mut path = PathBuilder::new();
        for line in lines {
            let [from, to] = line.map(|end| self.to_pixels(end));
            path.move_to(from[0], from[1]);
            path.line_to(to[0], to[1]);
        }
        if let Some(path) = path.finish() {
            // Square caps give the smallest object a dot.
            let stroke =
                Stroke { width, line_cap: tiny_skia::LineCap::Square, ..Stroke::default() };
            self.canvas.stroke_path(&path, paint, &stroke, Transform::identity(), None);
        }
    }
}
