//! Builds cameras from an engine's matrices, and explains why a matrix is refused.

use glam::{DMat3, DVec3, DVec4};

use super::lens::{Lens, LensFault};
use super::{Camera, ClipSpace, Engine, impossible};
use crate::geometry::{Matrix, meeting_point};
use crate::{Error, Result};

/// Allows for matrices that were computed in float32 or printed.
const ROUNDING: f64 = 1e-5;
/// An entry within about one float32 step of 1 or -1 is taken for that number.
const UNIT_TOLERANCE: f64 = 1e-7;
/// Pixels count as slanted if the cosine between their axes exceeds this, far above any rounding.
const SKEW_COSINE: f64 = 1e-3;

impl Camera {
    /// From an engine's world-to-view matrix, which may mirror or scale, and its projection into
    /// `clip`, which may be off-axis, oblique or infinite.
    ///
    /// A matrix that is transposed, singular or of another convention is refused with the reason,
    /// where the numbers show it. They cannot show whether depth starts at -1 or 0.
    ///
    /// ```
    /// use inview::{Camera, ClipSpace, Engine, Matrix};
    /// let view = [[1., 0., 0., 0.], [0., 1., 0., -1.], [0., 0., -1., -10.], [0., 0., 0., 1.]];
    /// let lens = [[1., 0., 0., 0.], [0., 1., 0., 0.], [0., 0., -1., -0.6], [0., 0., -1., 0.]];
    /// let (view, lens) = (Matrix::from_rows(view)?, Matrix::from_rows(lens)?);
    /// let camera = Camera::from_matrices(Engine::Unity, &view, &lens, ClipSpace::OPENGL)?;
    /// assert_eq!(camera.eye(), [0.0, 1.0, -10.0]);
    /// # Ok::<(), inview::Error>(())
    /// ```
    pub fn from_matrices(
        engine: Engine,
        view: &Matrix,
        projection: &Matrix,
        clip: ClipSpace,
    ) -> Result<Self> {
        let (position, axes) = read_view(view)?;
        let to_view = DMat3::from_diagonal(engine.view_signs()) * axes;
        let lens = Self::from_projection(engine, projection, clip)?;
        Ok(Self { position, to_view, ..lens })
    }

    /// From an engine's projection alone, unturned at the origin. Posing it afterward keeps a
    /// float64 position that a float32 view matrix would round.
    pub fn from_projection(engine: Engine, projection: &Matrix, clip: ClipSpace) -> Result<Self> {
        let [x, y, z, w] = projection.rows();
        let is_unit = |value: f64| (value.abs() - 1.0).abs() < UNIT_TOLERANCE;
        let swapped_w = w.w == 0.0 && w.z != 0.0 && is_unit(z.w) && !is_unit(w.z);
        let offset_in_last_row = projection.0.w_axis == DVec4::W && w != DVec4::W;
        if swapped_w || offset_in_last_row {
            return Err(transposed("projection"));
        }
        let signs = engine.view_signs();
        let (expected, other) = if signs.z > 0.0 { ("-Z", "+Z") } else { ("+Z", "-Z") };
        if w.z * signs.z > 0.0 {
            return Err(impossible(format!(
                "the projection matrix is of the other handedness: it looks along {other}, but \
                 {engine}'s view space looks along {expected}"
            )));
        }
        let rows = clip.rows(projection).map(|row| row * signs.extend(1.0));
        let lens = Lens::from_rows(rows).map_err(|fault| explain(fault, "projection", clip))?;
        if lens.apex.is_none() && lens.ray_direction([0.0; 2]).z >= 0.0 {
            return Err(impossible(format!(
                "with {clip}, the projection matrix looks along {other}, but {engine}'s view space \
                 looks along {expected}: its depth is reversed, or it is of the other handedness"
            )));
        }
        // An orthographic Y may run down by design, as in 2D, and turning both axes is a roll.
        if lens.apex.is_some() && x.x > 0.0 && y.y != 0.0 && rows.y.y < 0.0 {
            return Err(impossible(format!(
                "the projection matrix's Y is flipped: it is for {}, not {clip}",
                clip.flipped_y()
            )));
        }
        Ok(Self::with_lens(lens).for_engine(engine))
    }

    /// From the product of a projection into `clip` and a view, such as Unity's `cullingMatrix`.
    ///
    /// Prefer [`Self::from_matrices`]: a float32 product blurs the far plane, and shows fewer
    /// mistakes. An orthographic camera's eye is put at the middle of its near plane.
    pub fn from_view_projection(engine: Engine, matrix: &Matrix, clip: ClipSpace) -> Result<Self> {
        let refuse = |fault| explain(fault, "view-projection", clip);
        if is_askew(matrix) && !is_oblique(&Matrix(matrix.0.transpose())) {
            return Err(transposed("view-projection"));
        }
        let rows = clip.rows(matrix);
        let in_world = Lens::from_rows(rows).map_err(refuse)?;
        let (position, ahead) = match in_world.apex {
            Some(apex) => (Some(apex), rows.w.truncate()),
            None => {
                (meeting_point([rows.x, rows.y, in_world.near]), in_world.ray_direction([0.0; 2]))
            }
        };
        let position = position.ok_or_else(|| refuse(LensFault::Singular))?;
        let back = -ahead.normalize();
        let up = rows.y.truncate().reject_from_normalized(back).normalize();
        let right = up.cross(back) * up.cross(back).dot(rows.x.truncate()).signum();
        let to_view = DMat3::from_cols(right, up, back).transpose();
        let in_view = |row: DVec4| (to_view * row.truncate()).extend(row.dot(position.extend(1.0)));
        let lens = Lens::from_rows(rows.map(in_view)).map_err(refuse)?;
        Ok(Self { engine, position, to_view, ..Self::with_lens(lens) })
    }
}

/// The position and the linear part of a world-to-view matrix.
fn read_view(view: &Matrix) -> Result<(DVec3, DMat3)> {
    let [x, y, z, w] = view.rows();
    if !w.abs_diff_eq(DVec4::W, ROUNDING) {
        return Err(if view.0.w_axis.abs_diff_eq(DVec4::W, ROUNDING) {
            transposed("view")
        } else if w == DVec4::ZERO {
            explain(LensFault::Singular, "view", ClipSpace::OPENGL)
        } else {
            impossible(format!(
                "the view matrix's last row must be [0, 0, 0, 1], not {w}: is it a projection?"
            ))
        });
    }
    let axes = DMat3::from_mat4(view.0);
    let position = meeting_point([x, y, z]).filter(|_| axes.inverse().is_finite());
    Ok((position.ok_or_else(|| explain(LensFault::Singular, "view", ClipSpace::OPENGL))?, axes))
}

/// Whether the near plane is not parallel to the picture. Never so if orthographic.
fn is_oblique(matrix: &Matrix) -> bool {
    let [_, _, z, w] = matrix.rows().map(DVec4::truncate);
    z.cross(w).length() > ROUNDING * z.length() * w.length()
}

/// Whether the matrix is both oblique and has slanted pixels, which no renderer's has.
fn is_askew(matrix: &Matrix) -> bool {
    let [x, y, _, w] = matrix.rows().map(DVec4::truncate);
    let [x, y] = [x, y].map(|row| row.cross(w));
    is_oblique(matrix) && x.dot(y).abs() > SKEW_COSINE * x.length() * y.length()
}

fn transposed(name: &str) -> Error {
    impossible(format!("the {name} matrix looks transposed: its rows were given as columns"))
}

fn explain(fault: LensFault, name: &str, clip: ClipSpace) -> Error {
    impossible(match fault {
        LensFault::Singular => format!("the {name} matrix is singular: it flattens space"),
        LensFault::Inverted => format!(
            "the {name} matrix's depth is reversed: it runs as in {}, not {clip}; or else its \
             oblique near plane faces the eye",
            clip.reversed()
        ),
        LensFault::NearPlaneHidesView => {
            format!("with {clip}, the {name} matrix's near plane hides the whole view")
        }
    })
}
