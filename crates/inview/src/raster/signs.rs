//! A truth value for each cell of a block, kept in the sign of its lane.
//!
//! Before AVX-512, LLVM packs long chains of comparison masks into bytes and unpacks them for each use.
//! It leaves signs alone.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{i16x16, mask16x16, prelude::*};

#[derive(Clone, Copy)]
pub(super) struct Signs<S: Simd>(i16x16<S>);

impl<S: Simd> Signs<S> {
    #[inline(always)]
    pub fn negative(values: i16x16<S>) -> Self {
        Self(values)
    }

    #[inline(always)]
    pub fn greater(values: i16x16<S>, than: impl SimdInto<i16x16<S>, S>) -> Self {
        Self(than.simd_into(values.token()).saturating_sub(values))
    }

    #[inline(always)]
    pub fn less(values: i16x16<S>, than: impl SimdInto<i16x16<S>, S>) -> Self {
        Self(values.saturating_sub(than))
    }

    #[inline(always)]
    pub fn mask(self) -> mask16x16<S> {
        self.0.simd_lt(0)
    }

    #[inline(always)]
    pub fn select(self, yes: i16x16<S>, no: i16x16<S>) -> i16x16<S> {
        self.mask().select(yes, no)
    }
}

impl<S: Simd> From<mask16x16<S>> for Signs<S> {
    #[inline(always)]
    fn from(mask: mask16x16<S>) -> Self {
        Self(mask.to_vector())
    }
}

impl<S: Simd> BitAnd for Signs<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<S: Simd> BitOr for Signs<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<S: Simd> Not for Signs<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
