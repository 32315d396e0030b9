//! What a view leaves out whether or not it could be seen.

use super::Verdict;
use crate::Bounds;
use crate::raster::Projection;
use crate::scene::PlacedObject;

#[derive(Clone, Copy, Debug)]
pub(super) struct Filter {
    pub layers: u32,
    pub occluder_layers: u32,
    pub max_distance: Option<f64>,
    pub min_screen_size: Option<f64>,
}

impl Default for Filter {
    fn default() -> Self {
        Self { layers: !0, occluder_layers: !0, max_distance: None, min_screen_size: None }
    }
}

impl Filter {
    pub fn sees(&self, layers: u32) -> bool {
        self.layers & layers != 0
    }

    #[inline(always)]
    pub fn has_limits(&self) -> bool {
        self.max_distance.is_some() || self.min_screen_size.is_some()
    }

    /// Whether a limit drops an object.
    #[inline(always)]
    pub fn drops(&self, projection: &Projection, placed: &PlacedObject) -> bool {
        self.has_limits() && self.limit_on(projection, &placed.world_bounds()).is_some()
    }

    /// The limit that drops something with these world bounds, and so all that is within them.
    pub fn limit_on(&self, projection: &Projection, bounds: &Bounds) -> Option<Verdict> {
        let distance = bounds.distance_to(projection.eye);
        if self.max_distance.is_some_and(|most| distance > most) {
            return Some(Verdict::TooFar);
        }
        let span = 2.0 * bounds.half_size().length() * projection.focal_length;
        let shrinking = if projection.perspective { distance } else { 1.0 };
        self.min_screen_size.filter(|least| span < least * shrinking).map(|_| Verdict::TooSmall)
    }
}
