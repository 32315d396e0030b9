use super::Footprint;
use crate::geometry::{Dilation, require_radius};
use crate::{Real, Result};

/// Remembers which of an array of positions are in a footprint, and reports the changes.
///
/// An item enters when it touches the footprint, and leaves only when it is more than the
/// hysteresis away, so that one on the edge does not flicker. Items are known by their index.
///
/// ```
/// use inview::footprint::{Footprint, Ground, Tracker};
/// let camera = inview::Camera::orthographic(20.0, 1.0, 0.0..50.0)?
///     .look_at([0.0, 10.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, -1.0])?;
/// let footprint = Footprint::new(&camera, &Ground::at_height(0.0))?;
/// let mut tracker = Tracker::new(2.0)?;
/// tracker.update(&footprint, &[[9.0, 0.0], [11.0, 0.0]])?;
/// assert_eq!(tracker.entered(), [0]);
/// tracker.update(&footprint, &[[11.0, 0.0], [11.0, 0.0]])?;
/// assert_eq!(tracker.inside(), [true, false]);
/// tracker.update(&footprint, &[[13.0, 0.0], [11.0, 0.0]])?;
/// assert_eq!(tracker.left(), [0]);
/// # Ok::<(), inview::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    hysteresis: f64,
    inside: Vec<bool>,
    /// The next `inside`, so that a refused update changes nothing.
    next_inside: Vec<bool>,
    entered: Vec<usize>,
    left: Vec<usize>,
}

impl Tracker {
    /// With nothing inside yet. `hysteresis` is a distance along the ground, 0 or more.
    pub fn new(hysteresis: f64) -> Result<Self> {
        require_radius("a hysteresis", hysteresis)?;
        Ok(Self { hysteresis, ..Self::default() })
    }

    /// Tests this frame's positions, in ground coordinates (`[T; 2]`) or world space (`[T; 3]`).
    /// The array may grow or shrink; an item that was inside and is gone has left.
    pub fn update<T: Real, const N: usize>(
        &mut self,
        footprint: &Footprint,
        positions: &[[T; N]],
    ) -> Result<()> {
        self.advance(footprint, positions, None)
    }

    /// As [`Self::update`], for items that each have a radius.
    pub fn update_discs<T: Real, const N: usize>(
        &mut self,
        footprint: &Footprint,
        centers: &[[T; N]],
        radii: &[T],
    ) -> Result<()> {
        self.advance(footprint, centers, Some(radii))
    }

    /// For each item of the last update, whether it counts as inside.
    pub fn inside(&self) -> &[bool] {
        &self.inside
    }

    /// The items that came inside in the last update, in order.
    pub fn entered(&self) -> &[usize] {
        &self.entered
    }

    /// The items that went outside in the last update, in order.
    pub fn left(&self) -> &[usize] {
        &self.left
    }

    fn advance<T: Real, const N: usize>(
        &mut self,
        footprint: &Footprint,
        positions: &[[T; N]],
        radii: Option<&[T]>,
    ) -> Result<()> {
        let Self { hysteresis, inside, next_inside, .. } = self;
        let exact = |index: usize| {
            let radius = radii.map_or(0.0, |radii| radii[index].into());
            require_radius("a disc's radius", radius)?;
            let grace = if inside.get(index) == Some(&true) { *hysteresis } else { 0.0 };
            Ok(footprint.distance_to(positions[index])? <= radius + grace)
        };
        next_inside.resize(positions.len(), false);
        footprint.batch(positions, Dilation { common: *hysteresis, radii }, next_inside, &exact)?;

        let longer = inside.len().max(next_inside.len());
        inside.resize(longer, false);
        next_inside.resize(longer, false);
        self.entered.clear();
        self.left.clear();
        // Few items change in a frame, so whole runs are compared first.
        const RUN: usize = 128;
        for (run, (before, now)) in inside.chunks(RUN).zip(next_inside.chunks(RUN)).enumerate() {
            if before != now {
                for index in (0..now.len()).filter(|&index| before[index] != now[index]) {
                    let events = if now[index] { &mut self.entered } else { &mut self.left };
                    events.push(run * RUN + index);
                }
            }
        }
        next_inside.truncate(positions.len());
        std::mem::swap(inside, next_inside);
        Ok(())
    }
}
