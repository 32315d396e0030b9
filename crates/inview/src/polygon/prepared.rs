//! A polygon with an index.

use std::fmt;

use super::grid::{Cell, Grid};
use super::{Location, Polygon, finite_point, widen};
use crate::{Real, Result, memory};

/// Points to a pass: as many as a byte can number.
const BATCH: usize = 256;

/// A [`Polygon`] with an index, for many points. It gives the same answers.
#[derive(Clone)]
pub struct PreparedPolygon {
    grid: Grid,
}

impl PreparedPolygon {
    pub(super) fn new(polygon: &Polygon) -> Result<Self> {
        Ok(Self { grid: Grid::new(polygon)? })
    }

    /// Where `point` is. Fails if it is not finite.
    pub fn locate<T: Real>(&self, point: impl Into<[T; 2]>) -> Result<Location> {
        let point = finite_point("a point", point)?;
        Ok(self.grid.locate(self.grid.root_cell(point), point))
    }

    /// Where each point is, more quickly than one at a time. Fails if any is not finite.
    pub fn locate_all<T: Real>(
        &self,
        points: &[impl Copy + Into<[T; 2]>],
    ) -> Result<Vec<Location>> {
        let mut locations = Vec::new();
        memory::reserve(&mut locations, points.len())?;
        locations.resize(points.len(), Location::Outside);
        let mut pending = [(0_u8, Cell::OUTSIDE); BATCH];
        let batches = points.chunks(BATCH).zip(locations.chunks_mut(BATCH));
        for (batch, (points, locations)) in batches.enumerate() {
            // The first pass has no branch to mispredict, and sets aside the points near an edge.
            let (mut count, mut sum) = (0, 0.0);
            for (index, (&point, location)) in points.iter().zip(&mut *locations).enumerate() {
                let point = widen(point);
                sum += point[0] + point[1];
                let cell = self.grid.root_cell(point);
                *location = if cell == Cell::INSIDE { Location::Inside } else { Location::Outside };
                pending[count % BATCH] = (index as u8, cell);
                count += usize::from(cell.needs_edges());
            }
            if !f64::is_finite(sum) {
                for (index, &point) in (batch * BATCH..).zip(points) {
                    finite_point(format_args!("point {index}"), point)?;
                }
            }
            for &(index, cell) in &pending[..count] {
                let index = usize::from(index);
                locations[index] = self.grid.locate(cell, widen(points[index]));
            }
        }
        Ok(locations)
    }
}

impl fmt::Debug for PreparedPolygon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedPolygon").finish_non_exhaustive()
    }
}
