/// How hard a view works to find hidden objects. No level ever hides a visible one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// For slow processors and cheap objects: only large occluders are drawn.
    Quick,
    /// What suits most games.
    #[default]
    Normal,
    /// For objects that cost much to draw.
    Tight,
}

impl Effort {
    /// A group of objects that shows, and whose rectangle has fewer cells, may be kept whole.
    #[inline(always)]
    pub(super) fn least_group_area(self) -> u32 {
        if self == Self::Quick { 512 } else { 0 }
    }

    /// The lanes whose objects, if their rectangles show, are tested again by their own outlines.
    #[inline(always)]
    pub(super) fn outlined(self, small: u32) -> u32 {
        match self {
            Self::Quick => 0,
            Self::Normal => if crate::tune(13) > 0.0 { !0 } else { !small },
            Self::Tight => !0,
        }
    }
}
