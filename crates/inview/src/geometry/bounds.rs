use glam::DVec3;

use super::{Real, sum_down, sum_up, vector};
use crate::error::require_finite;
use crate::{Error, ErrorKind, Result};

/// A closed axis-aligned bounding box (AABB). It may be flat, or a single point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub(crate) min: DVec3,
    pub(crate) max: DVec3,
}

impl Bounds {
    /// The box from its least to its greatest corner.
    pub fn new<T: Real>(min: impl Into<[T; 3]>, max: impl Into<[T; 3]>) -> Result<Self> {
        let (min, max) = (vector(min), vector(max));
        require_finite("a box's least corner", &min.to_array())?;
        require_finite("a box's greatest corner", &max.to_array())?;
        if min.cmpgt(max).any() {
            let message = format!("a box's least corner {min} exceeds its greatest corner {max}");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        Ok(Self { min, max })
    }

    /// The box that reaches `half_size` each way from `center`, rounded outward.
    pub fn from_center<T: Real>(
        center: impl Into<[T; 3]>,
        half_size: impl Into<[T; 3]>,
    ) -> Result<Self> {
        let (center, half_size) = (vector(center), vector(half_size));
        Self::new(sum_down(center, -half_size), sum_up(center, half_size))
    }

    /// The least corner.
    pub fn min(&self) -> [f64; 3] {
        self.min.into()
    }

    /// The greatest corner.
    pub fn max(&self) -> [f64; 3] {
        self.max.into()
    }
}
