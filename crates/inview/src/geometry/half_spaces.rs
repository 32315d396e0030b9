//! The batch test of many shapes against a convex region.
//!
//! Lanes work in float32, relative to a point near the region, and keep a bound on their error.
//! The few shapes that are too close to call go to the caller's float64 test. So a batch gives
//! exactly the answers of single tests, on every instruction set, with or without fused arithmetic.

use fearless_simd::{f32x16, prelude::*};
use glam::{DVec3, DVec4};

use super::Real;
use crate::simd::{Extremes, dispatch};
use crate::{Error, ErrorKind, Result, SimdLevel};

const BLOCK: usize = 16;
/// Bounds a lane's error, relative to the sum of its shape's coordinates. This is over 30 float32
/// roundings, and a lane makes about 10.
const LANE_ERROR: f32 = 2e-6;
/// Bounds the error of moving the planes to the origin in float64, relative to that origin.
const ORIGIN_ERROR: f64 = 1e-14;
/// Bounds what float32 loses to underflow.
const UNDERFLOW_ERROR: f64 = 1e-30;

/// The numbers in a sphere: its centre, then its radius.
const SPHERE: usize = 4;
/// The numbers in an AABB: its least corner, then its greatest.
const AABB: usize = 6;

const BOOLS_OF_BYTE: [[bool; 8]; 256] = {
    let mut table = [[false; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = (index / 8) >> (index % 8) & 1 == 1;
        index += 1;
    }
    table
};

/// How far outside the region a shape may be and still pass the caller's test.
#[derive(Clone, Copy)]
pub(crate) struct Dilation<'a, T> {
    pub common: f64,
    /// Added to `common`, one for each shape.
    pub radii: Option<&'a [T]>,
}

impl<T> Dilation<'_, T> {
    pub const NONE: Self = Self { common: 0.0, radii: None };
}

/// A bit for each lane.
struct LaneMasks {
    /// The shapes that are certainly inside.
    inside: u64,
    /// The shapes that are certainly inside or certainly outside.
    decided: u64,
}

/// A convex region: the intersection of some half-spaces.
pub(crate) struct HalfSpaces {
    /// Rounded to float32, so that float32 input needs no conversion to be made relative to it.
    origin: [f32; 3],
    planes: Vec<[f32; 4]>,
    least_error: f32,
}

impl HalfSpaces {
    /// `planes` act on `(p - origin, 1)`, and their normals are at most units.
    pub fn new(origin: DVec3, planes: impl Iterator<Item = DVec4>) -> Self {
        let rounded = origin.as_vec3();
        let shift = (rounded.as_dvec3() - origin).extend(1.0);
        let moved = |plane: DVec4| plane.with_w(plane.dot(shift)).as_vec4().to_array();
        let least_error = (origin.length() * ORIGIN_ERROR + UNDERFLOW_ERROR) as f32;
        Self { origin: rounded.into(), planes: planes.map(moved).collect(), least_error }
    }

    /// Fills `answers`, calling `exact` with the index of each shape that the lanes cannot decide.
    /// That includes every shape that is not finite or has a negative size.
    ///
    /// By `N`, a shape is a 2D point, a 3D point, a [`SPHERE`] or an [`AABB`].
    pub fn test<T: Real, const N: usize>(
        &self,
        level: SimdLevel,
        shapes: &[[T; N]],
        dilation: Dilation<T>,
        answers: &mut [bool],
        exact: &dyn Fn(usize) -> Result<bool>,
    ) -> Result<()> {
        let radii = dilation.radii.map_or(shapes.len(), <[T]>::len);
        require_one_each(shapes.len(), [("answers", answers.len()), ("radii", radii)])?;
        let exact = |index: usize| exact(index).map_err(|error| error.in_batch(index));
        let blocks = shapes.as_chunks::<BLOCK>().0;
        dispatch!(level.token()?, simd => self.test_blocks(simd, blocks, dilation, answers, &exact))?;
        for (index, answer) in answers.iter_mut().enumerate().skip(blocks.len() * BLOCK) {
            *answer = exact(index)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn test_blocks<S: Simd, T: Real, const N: usize>(
        &self,
        simd: S,
        blocks: &[[[T; N]; BLOCK]],
        dilation: Dilation<T>,
        answers: &mut [bool],
        exact: &dyn Fn(usize) -> Result<bool>,
    ) -> Result<()> {
        let answers = answers.as_chunks_mut::<BLOCK>().0;
        let radii = dilation.radii.map(|radii| radii.as_chunks::<BLOCK>().0);
        for (number, (block, answers)) in blocks.iter().zip(answers).enumerate() {
            let radius = match radii {
                Some(radii) => f32x16::from_fn(simd, |lane| radii[number][lane].to_single()),
                None => f32x16::splat(simd, 0.0),
            };
            let columns = self.columns(simd, block);
            let LaneMasks { inside, decided } = self.decide(simd, columns, radius, dilation.common);
            answers[..8].copy_from_slice(&BOOLS_OF_BYTE[inside as usize & 255]);
            answers[8..].copy_from_slice(&BOOLS_OF_BYTE[inside as usize >> 8 & 255]);
            let mut undecided = !decided as u16;
            while undecided != 0 {
                let lane = undecided.trailing_zeros() as usize;
                answers[lane] = exact(number * BLOCK + lane)?;
                undecided &= undecided - 1;
            }
        }
        Ok(())
    }

    /// Transposes a block into one vector for each of a shape's numbers, relative to the origin.
    /// An AABB becomes its centre and half size.
    #[inline(always)]
    fn columns<S: Simd, T: Real, const N: usize>(
        &self,
        simd: S,
        shapes: &[[T; N]; BLOCK],
    ) -> [f32x16<S>; N] {
        let mut columns = [f32x16::splat(simd, 0.0); N];
        for (index, column) in columns.iter_mut().enumerate() {
            let origin = if N == SPHERE && index == 3 { 0.0 } else { self.origin[index % 3] };
            *column = if T::IS_SINGLE {
                f32x16::from_fn(simd, |lane| shapes[lane][index].to_single()) - origin
            } else {
                let origin = f64::from(origin);
                f32x16::from_fn(simd, |lane| (shapes[lane][index].into() - origin) as f32)
            };
        }
        if N == AABB {
            for axis in 0..3 {
                let (min, max) = (columns[axis], columns[axis + 3]);
                (columns[axis], columns[axis + 3]) = ((max + min) * 0.5, (max - min) * 0.5);
            }
        }
        columns
    }

    #[inline(always)]
    fn decide<S: Simd, const N: usize>(
        &self,
        simd: S,
        columns: [f32x16<S>; N],
        radius: f32x16<S>,
        common_dilation: f64,
    ) -> LaneMasks {
        let mut distance = f32x16::splat(simd, f32::MAX);
        for plane in &self.planes {
            let mut sum = f32x16::splat(simd, plane[3]);
            for axis in 0..N.min(3) {
                sum = columns[axis].mul_add(plane[axis], sum);
                if N == AABB {
                    sum = columns[axis + 3].mul_add(plane[axis].abs(), sum);
                }
            }
            distance = distance.lesser(sum);
        }
        if N == SPHERE {
            distance += columns[3];
        }
        // The error leaves out the plane's constant: near the plane, the coordinates are at least
        // as large as that. NaN and infinity make the error NaN or infinite.
        let dilation = radius + common_dilation as f32;
        let (mut size, mut least_extent) = (dilation, radius);
        for (index, &column) in columns.iter().enumerate() {
            size += column.abs();
            if index >= 3 {
                least_extent = least_extent.lesser(column);
            }
        }
        let error = size.mul_add(LANE_ERROR, self.least_error);
        let inside = distance.simd_gt(error);
        let decided = (inside | (distance + dilation).simd_lt(-error)) & least_extent.simd_ge(0.0);
        LaneMasks { inside: inside.to_bitmask(), decided: decided.to_bitmask() }
    }
}

fn require_one_each(shapes: usize, counts: [(&str, usize); 2]) -> Result<()> {
    let Some((what, count)) = counts.into_iter().find(|&(_, count)| count != shapes) else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::InvalidInput, format!("a batch of {shapes} has {count} {what}")))
}
