//! Filtered shapes and light, for everything that is drawn without a picture.

use glam::{DVec2, DVec3, DVec4, dvec2};

/// Avoids a division by zero where nothing is filtered.
const LEAST_BLUR: f64 = 1e-9;

/// The light in one room.
#[derive(Clone, Copy)]
pub(super) struct Lighting {
    pub daylight: DVec3,
    /// Zero in an unlit room.
    pub lamp: DVec3,
}

impl Lighting {
    pub fn total(self) -> DVec3 {
        self.daylight + self.lamp
    }
}

/// A pixel on a flat surface. Its methods say what share of it a shape covers.
#[derive(Clone, Copy)]
pub(super) struct FilteredPoint {
    pub at: DVec2,
    pub blur: f64,
}

impl FilteredPoint {
    /// A box by its centre and half size, with corners of radius `round`.
    pub fn shape(self, [x, y, half_width, half_height]: [f64; 4], round: f64) -> f64 {
        let beyond = (self.at - dvec2(x, y)).abs() - dvec2(half_width, half_height) + round;
        let outside = beyond.max(DVec2::ZERO).length() + beyond.max_element().min(0.0) - round;
        let thinness = (2.0 * half_width.min(half_height) / self.blur).min(1.0);
        edge(-outside, self.blur).min(thinness)
    }

    /// The point relative to an origin at `x`.
    pub fn moved(self, x: f64) -> Self {
        Self { at: self.at.with_x(self.at.x - x), ..self }
    }

    /// The point reflected to the right of x = 0, so that a shape is drawn on both sides.
    pub fn folded(self) -> Self {
        Self { at: self.at.with_x(self.at.x.abs()), ..self }
    }
}

/// The coverage of a pixel whose centre is `inside` a straight edge by so much.
pub(super) fn edge(inside: f64, blur: f64) -> f64 {
    (0.5 + inside / blur.max(LEAST_BLUR)).clamp(0.0, 1.0)
}

/// How much of a pattern with this `period` survives the `blur`.
pub(super) fn detail(period: f64, blur: f64) -> f64 {
    (2.0 - 2.0 * blur / period).clamp(0.0, 1.0)
}

/// The coverage by lines of this `width`, one at each multiple of `period`.
pub(super) fn stripes(x: f64, period: f64, width: f64, blur: f64) -> f64 {
    let away = (x - (x / period + 0.5).floor() * period).abs();
    let sharp = edge(width / 2.0 - away, blur) - edge(-width / 2.0 - away, blur);
    mix((width / period).min(1.0), sharp, detail(period, blur))
}

pub(super) fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Paints on a premultiplied `layer`.
pub(super) fn paint(layer: DVec4, color: DVec3, coverage: f64) -> DVec4 {
    layer.lerp(color.extend(1.0), coverage)
}

/// Lays a premultiplied `layer` over `color`.
pub(super) fn over(color: DVec3, layer: DVec4) -> DVec3 {
    color * (1.0 - layer.w) + layer.truncate()
}
