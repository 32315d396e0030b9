use std::ops::Range;

use glam::{DMat3, DVec2, DVec3, DVec4, Vec3Swizzles, Vec4Swizzles};

/// How far from its pixel's centre a sample lies along each axis, in pixels.
pub(crate) const REACH: f64 = 1.0 / 16.0;
/// Where a pixel's ownership is sampled, from its centre.
pub(crate) const OFFSETS: [[f64; 2]; 5] =
    [[0.0, 0.0], [-REACH, -REACH], [REACH, -REACH], [-REACH, REACH], [REACH, REACH]];
/// Depths tie if they differ by less than this share, which is about the precision of float32.
const DEPTH_TIE: f64 = 1e-7;

/// A projection onto a grid of pixels, whose origin is the top left corner.
///
/// Depth is the distance from the eye along the view's axis. It is never the matrix's z, which an
/// oblique near plane skews.
#[derive(Clone, Debug)]
pub struct Camera {
    pub(crate) eye: DVec3,
    pub(crate) size: [usize; 2],
    /// As [`Camera::new`] takes them.
    rows: [[f64; 4]; 4],
    perspective: bool,
    /// Rows that take an eye-relative point to pixels (times depth, in perspective) and depth.
    screen: [DVec4; 3],
    sides: [DVec4; 4],
    /// Near, far and the clip planes: eye-relative, and facing inward.
    pub(crate) cuts: Vec<DVec4>,
    /// These take `(x, y, 1)` in pixels to that ray's origin, its step per unit of depth, and the
    /// cross product of the two.
    pub(crate) origins: DMat3,
    pub(crate) directions: DMat3,
    pub(crate) moments: DMat3,
}

/// The pixels in which a shape may cover a sample, and the depths that it spans.
#[derive(Clone)]
pub(crate) struct Extent {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub nearest: f64,
    pub farthest: f64,
}

impl Camera {
    /// `rows` take a world point less `eye` to OpenGL's clip space. They may be perspective or
    /// orthographic, off-axis, oblique or mirrored. `size` is the width and height in pixels.
    pub fn new(eye: [f64; 3], rows: [[f64; 4]; 4], size: [u32; 2]) -> Self {
        let [x, y, z, w] = rows.map(DVec4::from);
        let perspective = w.xyz() != DVec3::ZERO;
        let (scale, depth) = if perspective {
            (w.xyz().length(), w / w.xyz().length())
        } else {
            let axis = x.xyz().cross(y.xyz()).normalize();
            (w.w, (axis * axis.dot(z.xyz()).signum()).extend(0.0))
        };
        let [half_width, half_height] = size.map(|pixels| f64::from(pixels) / 2.0 / scale);
        let screen = [(w + x) * half_width, (w - y) * half_height, depth];

        let [a, b, c] = screen;
        let inverse = DMat3::from_cols(a.xyz(), b.xyz(), c.xyz()).transpose().inverse();
        let start = inverse * -DVec3::new(a.w, b.w, c.w);
        let constant = |value| DMat3::from_cols(DVec3::ZERO, DVec3::ZERO, value);
        let each = |matrix: DMat3, with: &dyn Fn(DVec3) -> DVec3| {
            DMat3::from_cols(with(matrix.x_axis), with(matrix.y_axis), with(matrix.z_axis))
        };
        let (origins, directions, moments) = if perspective {
            (constant(start), inverse, each(inverse, &|direction| start.cross(direction)))
        } else {
            let origins = DMat3::from_cols(inverse.x_axis, inverse.y_axis, start);
            let along = inverse.z_axis;
            (origins, constant(along), each(origins, &|origin| origin.cross(along)))
        };
        Self {
            eye: eye.into(),
            size: size.map(|pixels| pixels as usize),
            rows,
            perspective,
            screen,
            sides: [w + x, w - x, w + y, w - y],
            cuts: vec![w + z, w - z],
            origins,
            directions,
            moments,
        }
    }

    /// Keeps only the world points where `normal · p + distance >= 0`.
    pub fn with_clip_plane(mut self, normal: [f64; 3], distance: f64) -> Self {
        let normal = DVec3::from(normal);
        self.cuts.push(normal.extend(distance + normal.dot(self.eye)));
        self
    }

    /// Samples each pixel this far right of and below its centre, as multisampling and jitter do.
    /// Beyond half a pixel, the outermost samples lie outside the picture.
    pub fn shifted(&self, offset: [f64; 2]) -> Self {
        self.window(offset.into(), self.size.map(|pixels| pixels as u32))
    }

    /// A picture of one pixel, whose centre is at this position in the whole picture.
    pub fn single_sample(&self, position: [f64; 2]) -> Self {
        self.window(DVec2::from(position) - 0.5, [1, 1])
    }

    /// Another grid of pixels of the same size, whose top left corner is at `corner` in this one.
    fn window(&self, corner: DVec2, size: [u32; 2]) -> Self {
        let [x, y, z, w] = self.rows.map(DVec4::from);
        let whole = DVec2::from(self.size.map(|pixels| pixels as f64));
        let part = DVec2::from(size.map(f64::from));
        let (center, zoom) = ((2.0 * corner + part - whole) / whole, whole / part);
        let rows = [(x - w * center.x) * zoom.x, (y + w * center.y) * zoom.y, z, w];
        Self { cuts: self.cuts.clone(), ..Self::new(self.eye.into(), rows.map(Into::into), size) }
    }

    /// The x and y in pixels and the depth of a world point, if it is in view.
    pub fn project(&self, point: [f64; 3]) -> Option<[f64; 3]> {
        let point = DVec3::from(point) - self.eye;
        (!self.rejects(&[point])).then(|| self.to_screen(point).into())
    }

    /// The world point at this x and y in pixels and this depth.
    pub fn unproject(&self, [x, y, depth]: [f64; 3]) -> [f64; 3] {
        (self.eye + self.point_at(DVec3::new(x, y, 1.0), depth)).into()
    }

    pub(crate) fn point_at(&self, sample: DVec3, depth: f64) -> DVec3 {
        self.origins * sample + self.directions * sample * depth
    }

    /// The eye-relative planes, facing inward, around a square of the picture.
    pub(crate) fn planes_around(&self, center: DVec2, reach: f64) -> [DVec4; 4] {
        let [x, y, depth] = self.screen;
        let w = if self.perspective { depth } else { DVec4::W };
        let (min, max) = (center - reach, center + reach);
        [x - w * min.x, w * max.x - x, y - w * min.y, w * max.y - y]
    }

    pub(crate) fn depth(&self, point: DVec3) -> f64 {
        self.screen[2].dot(point.extend(1.0))
    }

    /// The direction of the ray that reaches an eye-relative point.
    pub(crate) fn towards(&self, point: DVec3) -> DVec3 {
        if self.perspective { point - self.origins.z_axis } else { self.directions.z_axis }
    }

    /// How far behind the nearest surface a face may lie and still tie with it.
    pub(crate) fn tie_at(&self, depth: f64) -> f64 {
        // An orthographic depth may be near zero although the point is far to one side.
        let sideways = if self.perspective { 0.0 } else { self.origins.z_axis.abs().max_element() };
        (depth.abs() + sideways) * DEPTH_TIE
    }

    fn to_screen(&self, point: DVec3) -> DVec3 {
        let screen = DVec3::from(self.screen.map(|row| row.dot(point.extend(1.0))));
        if self.perspective { (screen.xy() / screen.z).extend(screen.z) } else { screen }
    }

    fn rejects(&self, points: &[DVec3]) -> bool {
        let all_outside = |plane: &DVec4| points.iter().all(|p| plane.dot(p.extend(1.0)) < 0.0);
        self.sides.iter().chain(&self.cuts).any(all_outside)
    }

    /// Where the convex hull of eye-relative `points` may show, if anywhere.
    pub(crate) fn extent(&self, points: &[DVec3]) -> Option<Extent> {
        let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for &point in points {
            let screen = self.to_screen(point);
            (min, max) = (min.min(screen), max.max(screen));
        }
        if self.perspective && min.z <= 0.0 {
            // Part of it is behind the eye, so its corners do not bound its picture.
            (min, max) = (DVec2::NEG_INFINITY.extend(min.z), DVec2::INFINITY.extend(max.z));
        }
        let columns = pixels_between(min.x, max.x, self.size[0]);
        let rows = pixels_between(min.y, max.y, self.size[1]);
        let shows = !columns.is_empty() && !rows.is_empty() && !self.rejects(points);
        shows.then_some(Extent { columns, rows, nearest: min.z, farthest: max.z })
    }
}

/// The pixels, in a line of `count`, that may have a sample between `low` and `high`.
pub(crate) fn pixels_between(low: f64, high: f64, count: usize) -> Range<usize> {
    // A thousandth of a pixel more covers any rounding in the projection.
    let margin = REACH + 1e-3;
    // The casts round down, and turn what is negative into zero.
    let [start, end] = [low + 0.5 - margin, high + 0.5 + margin].map(|edge| edge as usize);
    start.min(count)..end.min(count)
}

/// The part that two ranges share.
pub(crate) fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    let start = a.start.max(b.start);
    start..a.end.min(b.end).max(start)
}
