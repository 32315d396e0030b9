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

