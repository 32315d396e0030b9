//! Small helpers for kernels that take sixteen lanes a native vector at a time.

use fearless_simd::prelude::*;

use crate::bvh::LANES;
use crate::simd::Extremes;

pub(super) type Floats<S> = <S as Simd>::f32s;
pub(super) type Words<S> = <S as Simd>::u32s;

/// Sixteen values that one cache line holds.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(crate) struct Line<T>(pub [T; LANES]);

pub(super) const COUNTING: [f32; LANES] =
    [0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.];

/// The lanes of a native vector.
#[inline(always)]
pub(super) const fn width<S: Simd>() -> usize {
    Floats::<S>::LEN
}

/// The first lane of each native vector that holds any of the first `len`.
#[inline(always)]
pub(super) fn starts<S: Simd>(len: usize) -> impl Iterator<Item = usize> {
    (0..len.min(LANES).div_ceil(width::<S>())).map(|vector| vector * width::<S>())
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize % 32);
        set &= set.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
pub(super) fn splat<S: Simd>(simd: S, value: f32) -> Floats<S> {
    Floats::<S>::splat(simd, value)
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, lanes: &[f32; LANES], at: usize) -> Floats<S> {
    Floats::<S>::from_slice(simd, &lanes[at..at + width::<S>()])
}

#[inline(always)]
pub(super) fn load_words<S: Simd>(simd: S, lanes: &[u32; LANES], at: usize) -> Words<S> {
    Words::<S>::from_slice(simd, &lanes[at..at + width::<S>()])
}

#[inline(always)]
pub(super) fn store<S: Simd, V: SimdBase<S>>(
    vector: V,
    lanes: &mut [V::Element; LANES],
    at: usize,
) {
    vector.store_slice(&mut lanes[at..at + V::LEN]);
}

/// A comparison's result as bits, for the vector that starts at lane `at`.
#[inline(always)]
pub(super) fn lane_bits<S: Simd>(mask: S::mask32s, at: usize) -> u32 {
    (mask.to_bitmask() as u32) << at
}

/// `row · (point, 1)`.
#[inline(always)]
pub(super) fn dot<S: Simd>(row: &[f32; 4], point: &[Floats<S>; 3]) -> Floats<S> {
    (point[0] * row[0] + point[1] * row[1]) + (point[2] * row[2] + row[3])
}

/// The whole part of numbers from 0 to 2^23.
#[inline(always)]
pub(super) fn whole<S: Simd>(values: Floats<S>) -> Words<S> {
    // WebAssembly's conversion saturates, which takes twice as long.
    if cfg!(target_arch = "wasm32") {
        const UNIT_STEPS: f32 = (1 << 23) as f32;
        return (values.floor() + UNIT_STEPS).bitcast::<Words<S>>() ^ UNIT_STEPS.to_bits();
    }
    values.to_int::<S::i32s>().bitcast()
}

/// The least and greatest of several vectors, lane by lane.
#[inline(always)]
pub(super) fn extremes<S: Simd, const N: usize>(values: &[Floats<S>; N]) -> [Floats<S>; 2] {
    let [mut least, mut greatest] = [values[0]; 2];
    for &value in &values[1..] {
        (least, greatest) = (least.lesser(value), greatest.greater(value));
    }
    [least, greatest]
}
