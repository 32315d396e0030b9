//! The answer, and the rules that lead to it from winding numbers.

use std::fmt;

/// Where a point is, relative to a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// Neither inside nor on the boundary.
    Outside,
    /// In the region, and not on its boundary.
    Inside,
    /// Exactly on an edge or a vertex, unless that lies inside another part.
    Boundary,
}

impl Location {
    /// Where a point is in the union of two regions, given where it is in each.
    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        if self == Self::Outside || other == Self::Inside { other } else { self }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Outside => "outside",
            Self::Inside => "inside",
            Self::Boundary => "boundary",
        })
    }
}

/// What a ring that crosses itself encloses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FillRule {
    /// What it winds round an odd number of times: a pentagram's centre is outside.
    #[default]
    EvenOdd,
    /// What it winds round at all: a pentagram's centre is inside.
    NonZero,
}

impl FillRule {
    /// What a shape adds to a point's cover: the parts that hold it, less the holes that do.
    #[inline]
    pub(super) fn cover(self, is_hole: bool, winding: i32) -> i32 {
        let filled = match self {
            Self::EvenOdd => winding & 1,
            Self::NonZero => i32::from(winding != 0),
        };
        if is_hole { -filled } else { filled }
    }
}

/// The least and the most that a point's cover can be. They differ if the point is on a shape's
/// edge, since that shape may count or not.
pub(super) struct CoverRange {
    least: i32,
    most: i32,
}

impl CoverRange {
    #[inline]
    pub fn new(cover: i32) -> Self {
        Self { least: cover, most: cover }
    }

    /// Counts a shape by the point's winding number in it, which is `None` on its edge.
    #[inline]
    pub fn add(&mut self, rule: FillRule, is_hole: bool, winding: Option<i32>) {
        match winding {
            Some(winding) => {
                self.least += rule.cover(is_hole, winding);
                self.most += rule.cover(is_hole, winding);
            }
            None if is_hole => self.least -= 1,
            None => self.most += 1,
        }
    }

    #[inline]
    pub fn location(&self) -> Location {
        if (self.least > 0) != (self.most > 0) {
            Location::Boundary
        } else if self.least > 0 {
            Location::Inside
        } else {
            Location::Outside
        }
    }
}
