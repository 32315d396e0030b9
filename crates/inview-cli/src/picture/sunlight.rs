//! Shadow maps for the shaded view.

use anyhow::Result;
use glam::DVec3;
use inview::Camera;
use inview_reference::Scene;

use crate::reference;

/// Towards the sun.
pub const SUN: DVec3 = DVec3::new(-0.48, 0.8, 0.36);
const SIDE: u32 = 1536;

/// A shadow map that covers some points.
pub struct ShadowMap {
    camera: inview_reference::Camera,
    depths: Vec<f64>,
    texel: f64,
}

impl ShadowMap {
    pub fn around(scene: &Scene, points: &[DVec3]) -> Result<Self> {
        let min = points.iter().copied().reduce(DVec3::min).unwrap_or_default();
        let max = points.iter().copied().reduce(DVec3::max).unwrap_or_default();
        let (center, width) = (min.midpoint(max), min.distance(max).max(1e-3) * 1.1);
        let lens = Camera::orthographic(width, 1.0, -1e3 * width..width)?;
        let camera = lens.look_at(center, center - SUN * width, DVec3::Y)?;
        let camera = reference::camera(&camera, [SIDE; 2]);
        let mut depths = Vec::new();
        scene.render(&camera, |_, _, pixel| {
            depths.push(pixel.opaque.map_or(f64::INFINITY, |hit| hit.depth));
        });
        Ok(Self { camera, depths, texel: width / f64::from(SIDE) })
    }

    /// The share of the sun that reaches a point on a surface, if the map covers it.
    pub fn light(&self, point: DVec3, normal: DVec3) -> Option<f64> {
        // This offset is the shadow bias, which stops a surface from shading itself.
        let [x, y, depth] = self.camera.project((point + normal * 2.0 * self.texel).into())?;
        let (x, y) = (x - 0.5, y - 0.5);
        if x.min(y) < 0.0 || x.max(y) >= f64::from(SIDE - 1) {
            return None;
        }
        let lit = |right: usize, down: usize| {
            let blocker = self.depths[(y as usize + down) * SIDE as usize + x as usize + right];
            f64::from(depth <= blocker + self.texel)
        };
        let row = |down| lit(0, down) * (1.0 - x.fract()) + lit(1, down) * x.fract();
        Some(row(0) * (1.0 - y.fract()) + row(1) * y.fract())
    }
}
