use crate::cost::{Budget, NORMAL, QUICK, TIGHT};

/// How hard a view works to find hidden objects. No level ever hides a visible one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// For slow processors and cheap objects: only the occluders that hide most are drawn.
    Quick,
    /// What suits most games.
    #[default]
    Normal,
    /// For objects that cost much to draw. It keeps no object that `Normal` hides.
    Tight,
}

impl Effort {
    /// The budget of each round of drawing and testing.
    pub(super) fn rounds(self) -> &'static [Budget] {
        match self {
            Self::Quick => &[QUICK],
            Self::Normal => &[NORMAL],
            Self::Tight => &[NORMAL, TIGHT],
        }
    }
}
