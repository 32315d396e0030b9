//! A projection, in a view space with X right and Y up that looks along -Z.

use std::ops::Range;

use glam::{DVec2, DVec3, DVec4};

use super::clip_space::{ClipRows, ClipSpace};
use super::impossible;
use crate::Result;
use crate::error::require_finite;
use crate::geometry::meeting_point;

pub(super) const PICTURE_CORNERS: [[f64; 2]; 4] = [[-1., -1.], [1., -1.], [1., 1.], [-1., 1.]];

/// An orthographic matrix cannot be infinite, so a lens with no far plane writes one at this depth.
const ORTHOGRAPHIC_HORIZON: f64 = 2e12;
/// A far plane that approaches an edge of the view more slowly than this does so only by rounding.
const LEAST_FAR_SLOPE: f64 = 1e-14;
/// A near plane counts as oblique if the sine of its tilt exceeds this, which float32 rounding does not.
const OBLIQUE_SINE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens {
    /// For an orthographic lens, `w` is exactly (0, 0, 0, 1).
    pub rows: ClipRows,
    /// The engine's own depth rows, if they lack the far plane that `rows` has.
    pub drawn_depth: Option<[DVec4; 2]>,
    /// The centre of projection. An orthographic lens has none.
    pub apex: Option<DVec3>,
    pub near: DVec4,
    pub far: Option<DVec4>,
}

/// Why a matrix's rows do not form a projection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LensFault {
    Singular,
    /// Depth grows toward the eye.
    Inverted,
    NearPlaneHidesView,
}

impl Lens {
    /// Sees from `min` to `max`: in perspective, at one unit ahead.
    pub fn new(min: DVec2, max: DVec2, range: Range<f64>, perspective: bool) -> Result<Self> {
        require_finite("a camera's lens", &[min.x, min.y, max.x, max.y, range.start])?;
        let (scale, middle) = (2.0 / (max - min), (min + max) / (max - min));
        if !(max.cmpgt(min).all()
            && (scale * scale).is_finite()
            && (scale * scale).min_element() > 0.0)
        {
            return Err(impossible("a camera's view must have a width and a height above 0"));
        }
        let w = if perspective { DVec4::NEG_Z } else { DVec4::W };
        let x = DVec4::X * scale.x - w * middle.x;
        let y = DVec4::Y * scale.y - w * middle.y;
        let near = DVec4::new(0.0, 0.0, -1.0, -range.start);
        let rows = ClipRows { x, y, w, depth: [near, w - near] };
        let apex = perspective.then_some(DVec3::ZERO);
        Self { rows, drawn_depth: None, apex, near, far: None }.ending_at(range.end)
    }

    pub fn from_rows(rows: ClipRows) -> Result<Self, LensFault> {
        if rows.w.truncate() == DVec3::ZERO {
            let rows = rows.map(|row| row / rows.w.w);
            let [near, far] = rows.depth;
            meeting_point([rows.x, rows.y, near]).ok_or(LensFault::Singular)?;
            return Ok(Self { rows, drawn_depth: None, apex: None, near, far: Some(far) });
        }
        let apex = meeting_point([rows.x, rows.y, rows.w]).ok_or(LensFault::Singular)?;
        let [near, far] = rows.depth;
        let lens = Self { rows, drawn_depth: None, apex: Some(apex), near, far: None };
        let edges = PICTURE_CORNERS.map(|corner| lens.ray_direction(corner).extend(0.0));
        match near.dot(apex.extend(1.0)) {
            0.0 => Err(LensFault::Singular),
            at_eye if at_eye > 0.0 => Err(LensFault::Inverted),
            _ if !edges.iter().any(|&edge| near.dot(edge) > 0.0) => {
                Err(LensFault::NearPlaneHidesView)
            }
            _ => {
                // An infinite matrix's far plane vanishes, or by design lies behind the eye.
                let closes = |&edge: &DVec4| far.dot(edge) < -LEAST_FAR_SLOPE * rows.w.dot(edge);
                Ok(Self { far: edges.iter().any(closes).then_some(far), ..lens })
            }
        }
    }

    /// The direction, of any length, of the ray through normalized device coordinates.
    pub fn ray_direction(&self, [x, y]: [f64; 2]) -> DVec3 {
        let rows = &self.rows;
        let along = (rows.x - rows.w * x).truncate().cross((rows.y - rows.w * y).truncate());
        let ahead = if self.apex.is_some() { rows.w } else { self.near };
        along * along.dot(ahead.truncate()).signum()
    }

    /// With its far plane parallel to the near one, at this distance from the eye or infinity.
    pub fn ending_at(self, far: f64) -> Result<Self> {
        let plane = self.near / self.near.truncate().length();
        let eye = self.apex.unwrap_or_default();
        let near = 0.0 - plane.dot(eye.extend(1.0));
        if self.apex.is_some() && near <= 0.0 {
            let message = format!("a perspective camera's near plane must be above 0, not {near}");
            return Err(impossible(message));
        }
        if far.is_nan() || far <= near {
            let message =
                format!("a camera's far plane, {far}, must be beyond its near one, {near}");
            return Err(impossible(message));
        }
        let (w, span) = (self.rows.w, far - near);
        if plane.truncate().cross(w.truncate()).length() > OBLIQUE_SINE * w.truncate().length() {
            return Err(impossible(
                "a camera with an oblique near plane cannot move its far plane",
            ));
        }
        let end = (-plane).with_w(far + plane.truncate().dot(eye));
        let unit = w.truncate().length();
        let depth = match (self.apex.is_some(), far.is_finite()) {
            (true, true) => [plane * (far / span * unit), end * (near / span * unit)],
            (true, false) => [plane * unit, DVec4::W * (near * unit)],
            (false, true) => [plane / span, end / span],
            (false, false) => [plane / ORTHOGRAPHIC_HORIZON, w - plane / ORTHOGRAPHIC_HORIZON],
        };
        Ok(Self {
            rows: ClipRows { depth, ..self.rows },
            far: far.is_finite().then_some(end),
            ..self
        })
    }

    /// Shows only the part of the picture between these normalized device coordinates.
    pub fn cropped(self, min: DVec2, max: DVec2) -> Result<Self> {
        let window = Self::new(min, max, 0.0..1.0, false)?.rows;
        let ClipRows { x, y, w, depth } = self.rows;
        let (x, y) = (x * window.x.x + w * window.x.w, y * window.y.y + w * window.y.w);
        require_finite("a camera's lens", &[x.length_squared(), y.length_squared()])?;
        Ok(Self { rows: ClipRows { x, y, w, depth }, ..self })
    }

    /// With `plane` as its near plane, and the far plane tilted as little as keeps the whole view:
    /// Eric Lengyel, "Oblique View Frustum Depth Projection and Clipping".
    pub fn oblique(self, plane: DVec4) -> Result<Self> {
        let from_clip = ClipSpace::DIRECT3D.matrix(&self.rows).inverse()?;
        let at_corner = |[x, y]: [f64; 2]| plane.dot(from_clip.apply([x, y, 1.0, 1.0]).into());
        let deepest = PICTURE_CORNERS.map(at_corner).into_iter().fold(f64::MIN, f64::max);
        let faces_away = match self.apex {
            Some(apex) => plane.dot(apex.extend(1.0)) < 0.0,
            None => plane.truncate().dot(self.ray_direction([0.0; 2])) > 0.0,
        };
        if !faces_away {
            return Err(impossible("an oblique near plane must face away from the eye"));
        }
        let near = plane / deepest;
        let lens = Self::from_rows(ClipRows { depth: [near, self.rows.w - near], ..self.rows });
        lens.ok()
            .filter(|_| deepest > 0.0)
            .ok_or_else(|| impossible("the oblique near plane hides the whole view"))
    }

    /// For a view space whose coordinates are `factor` times as large.
    pub fn scaled(self, factor: f64) -> Self {
        let plane = |row: DVec4| row.with_w(row.w * factor);
        let row = |row: DVec4| if self.apex.is_some() { plane(row) } else { plane(row) / factor };
        let w = if self.apex.is_some() { plane(self.rows.w) } else { DVec4::W };
        Self {
            rows: ClipRows { w, ..self.rows.map(row) },
            drawn_depth: self.drawn_depth.map(|depth| depth.map(row)),
            apex: self.apex.map(|apex| apex * factor),
            near: plane(self.near),
            far: self.far.map(plane),
        }
    }
}
