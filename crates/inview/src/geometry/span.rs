/// A closed range of distances along a ray. It is empty if `start` exceeds `end`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub fn new(start: f64, end: f64) -> Self {
        Self { start, end }
    }

    pub fn within(self, other: Self) -> Self {
        Self::new(self.start.max(other.start), self.end.min(other.end))
    }

    /// The part where `height + slope * distance` is not negative.
    pub fn clipped(self, height: f64, slope: f64) -> Self {
        if slope > 0.0 {
            Self { start: self.start.max(-height / slope), ..self }
        } else if slope < 0.0 {
            Self { end: self.end.min(-height / slope), ..self }
        } else if height < 0.0 {
            Self { end: f64::NEG_INFINITY, ..self }
        } else {
            self
        }
    }

    pub fn is_empty(self) -> bool {
        self.start > self.end
    }
}
