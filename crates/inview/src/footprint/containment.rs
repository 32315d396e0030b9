//! Points and discs against a footprint.

use glam::{DVec2, DVec3};

use super::{Footprint, degenerate_normal};
use crate::error::require_finite;
use crate::geometry::{Dilation, HalfSpaces, require_radius};
use crate::{Real, Result};

/// The offset of a half-plane that no point is near. It is finite in float32.
const OUTSIDE_EVERYWHERE: f64 = -1e30;

/// A position is `[T; 2]` in [ground coordinates](super::Ground), or `[T; 3]` in world space, where
/// its height is ignored. A batch gives exactly the answers of the single test. If one of its items
/// is refused, the error gives the index and the answers are partly written.
impl Footprint {
    /// Whether a position is inside or on the outline.
    pub fn contains<T: Real, const N: usize>(&self, position: [T; N]) -> Result<bool> {
        Ok(self.distance_to(position)? == 0.0)
    }

    /// Whether any of a disc is inside. Exact at corners too.
    pub fn touches_disc<T: Real, const N: usize>(&self, center: [T; N], radius: T) -> Result<bool> {
        require_radius("a disc's radius", radius.into())?;
        Ok(self.distance_to(center)? <= radius.into())
    }

    /// The distance along the ground from a position: 0 inside, and infinite if there is no footprint.
    pub fn distance_to<T: Real, const N: usize>(&self, position: [T; N]) -> Result<f64> {
        const { assert!(N == 2 || N == 3, "a position has two or three coordinates") };
        self.gap_to(&position.map(Into::into))
    }

    #[inline(never)]
    fn gap_to(&self, position: &[f64]) -> Result<f64> {
        require_finite("a position", position)?;
        let on_ground = match *position {
            [x, y, z] => self.to_ground([x, y, z]),
            _ => [position[0], position[1]],
        };
        let (point, edges) = (DVec2::from(on_ground) - self.eye, &self.outline.edges);
        if edges.len() > 2 && edges.iter().all(|(_, line)| line.signed_distance(point) >= 0.0) {
            return Ok(0.0);
        }
        let gaps = self.outline.segments().map(|(from, to, _)| {
            let (along, offset) = (to - from, point - from);
            let share = offset.dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
            offset.distance_squared(along * share.clamp(0.0, 1.0))
        });
        Ok(gaps.fold(f64::INFINITY, f64::min).sqrt())
    }

    /// [`Self::contains`] for each position. `answers` must be as long as `positions`.
    pub fn contains_points<T: Real, const N: usize>(
        &self,
        positions: &[[T; N]],
        answers: &mut [bool],
    ) -> Result<()> {
        self.batch(positions, Dilation::NONE, answers, &|index| self.contains(positions[index]))
    }

    /// [`Self::touches_disc`] for each centre and its radius.
    pub fn touches_discs<T: Real, const N: usize>(
        &self,
        centers: &[[T; N]],
        radii: &[T],
        answers: &mut [bool],
    ) -> Result<()> {
        let exact = |index: usize| self.touches_disc(centers[index], radii[index]);
        self.batch(centers, Dilation { common: 0.0, radii: Some(radii) }, answers, &exact)
    }

    pub(super) fn batch<T: Real, const N: usize>(
        &self,
        positions: &[[T; N]],
        dilation: Dilation<T>,
        answers: &mut [bool],
        exact: &dyn Fn(usize) -> Result<bool>,
    ) -> Result<()> {
        self.region(N == 3).test(self.simd, positions, dilation, answers, exact)
    }

    #[inline(never)]
    fn region(&self, is_in_world: bool) -> HalfSpaces {
        let lines = match self.outline.edges[..] {
            [] => vec![(DVec2::ZERO, OUTSIDE_EVERYWHERE)],
            [(vertex, _)] | [(vertex, _), _] => {
                let across = degenerate_normal(&self.outline);
                [across, -across].map(|normal| (normal, -normal.dot(vertex))).to_vec()
            }
            _ => self.outline.edges.iter().map(|(_, line)| (line.normal, line.offset)).collect(),
        };
        let lifted = |flat: DVec3| if is_in_world { self.axes * flat } else { flat.with_z(0.0) };
        let planes =
            lines.iter().map(|(normal, offset)| lifted(normal.extend(0.0)).extend(*offset));
        HalfSpaces::new(lifted(self.eye.extend(self.level)), planes)
    }
}
