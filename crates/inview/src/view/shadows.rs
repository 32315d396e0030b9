//! The objects that can throw a shadow on something visible.
//!
//! A box's shadow lies in a beam that leads away from the light. The beam is cut to the bounds of
//! the visible objects and to the frustum, and its pieces are tested like any other boxes.

use std::ops::Range;

use fearless_simd::Simd;
use glam::{DVec3, DVec4};

use super::Frame;
use super::eye::Eye;
use super::occludees::oriented_box;
use crate::bvh::Entry;
use crate::error::require_finite;
use crate::geometry::{direction, vector};
use crate::raster::{ObbBatch, OrientedBox};
use crate::scene::{PROXY, check_reach};
use crate::simd::dispatch;
use crate::{Bounds, Error, ErrorKind, ObjectId, Real, Result, Scene};

/// The most pieces that a beam is cut into.
const PIECES: f64 = 8.0;
/// A box nearer to a lamp than this share of its own size throws a shadow too wide to be worth testing.
const NEAREST_TO_LAMP: f64 = 1.0 / 64.0;

/// A light that casts shadows, in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    source: Source,
    layers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Sun { direction: DVec3 },
    Lamp { position: DVec3, range: f64, cone: Option<Cone> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Cone {
    axis: DVec3,
    /// Of the angle between its axis and its side.
    sine: f64,
    cosine: f64,
}

impl Light {
    /// A light like the sun, whose rays all travel along `direction`.
    pub fn directional<T: Real>(along: impl Into<[T; 3]>) -> Result<Self> {
        let direction = direction("a light's direction", vector(along))?;
        Ok(Self { source: Source::Sun { direction }, layers: !0 })
    }

    /// A light that shines every way from `position`, as far as `range`, which may be infinite.
    pub fn point<T: Real>(position: impl Into<[T; 3]>, range: f64) -> Result<Self> {
        Self::lamp(vector(position), range, None)
    }

    /// A point light that shines only in a cone about `along`. `full_angle_degrees` is from side to
    /// side, as Unity's `spotAngle`: twice the angle that three.js and glTF give.
    pub fn spot<T: Real>(
        position: impl Into<[T; 3]>,
        along: impl Into<[T; 3]>,
        full_angle_degrees: f64,
        range: f64,
    ) -> Result<Self> {
        let axis = direction("a light's direction", vector(along))?;
        require_finite("a spot light's angle", &[full_angle_degrees])?;
        if full_angle_degrees <= 0.0 || full_angle_degrees > 180.0 {
            let message = format!(
                "a spot light's angle must be above 0 and at most 180 degrees, not {full_angle_degrees}"
            );
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        let (sine, cosine) = libm::sincos(full_angle_degrees.to_radians() / 2.0);
        Self::lamp(vector(position), range, Some(Cone { axis, sine, cosine }))
    }

    /// Only objects on one of these layers cast its shadows. All layers by default, whichever the
    /// view sees.
    #[must_use]
    pub fn layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    fn lamp(position: DVec3, range: f64, cone: Option<Cone>) -> Result<Self> {
        require_finite("a light's position", &position.to_array())?;
        check_reach(&Bounds { min: position, max: position })?;
        if range.is_nan() || range <= 0.0 {
            let kind = if range.is_nan() { ErrorKind::NotFinite } else { ErrorKind::InvalidInput };
            return Err(Error::new(kind, format!("a light's range must be above 0, not {range}")));
        }
        Ok(Self { source: Source::Lamp { position, range, cone }, layers: !0 })
    }
}

impl Frame<'_> {
    /// Sets `casters` to the objects that may throw a shadow from `light` on something visible,
    /// whether or not they are visible themselves. `scene` must be as it was when culled.
    ///
    /// Shadows are taken to be sharp and to fall on objects of the scene. See-through objects are
    /// listed, since cut-outs cast shadows; proxies are not.
    pub fn shadow_casters(
        &self,
        scene: &Scene,
        light: &Light,
        casters: &mut Vec<ObjectId>,
    ) -> Result<()> {
        self.require_unchanged(scene)?;
        casters.clear();
        let visible = self.visible().iter().filter_map(|&id| scene.placed(id).ok());
        let receivers = visible.map(|placed| placed.world_bounds()).reduce(|a, b| a.union(&b));
        if let Some(receivers) = receivers {
            let shadows = Shadows { frame: self, scene, light, receivers };
            dispatch!(self.settings.simd, simd => shadows.list(simd, casters));
        }
        Ok(())
    }
}

struct Shadows<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene,
    light: &'a Light,
    /// Holds every visible object.
    receivers: Bounds,
}

impl Shadows<'_> {
    fn list<S: Simd>(&self, simd: S, casters: &mut Vec<ObjectId>) {
        let mut batch = ObbBatch::default();
        let id = |entry: &Entry| ObjectId { index: entry.index, generation: entry.generation };
        let may_cast = |entry: &Entry| {
            if entry.layers & self.light.layers == 0 || entry.flags & PROXY != 0 {
                return false;
            }
            let placed = (!entry.is_node()).then(|| self.scene.placed_at(entry.index)).flatten();
            self.frame.eyes().iter().any(|eye| {
                let projection = &eye.projection;
                let caster = match &placed {
                    Some(placed) => oriented_box(projection, placed),
                    None => OrientedBox::new(&projection.world(), &entry.bounds),
                };
                let shows = placed.is_some() && self.frame.is_visible(id(entry));
                match Beam::behind(&caster, self.light.source, projection.eye) {
                    Cast::Nothing => false,
                    Cast::Beam(beam) if !shows => self.may_see(simd, eye, &beam, &mut batch),
                    _ => true,
                }
            })
        };
        self.scene.bvh().for_each_item(may_cast, |entry| casters.push(id(entry)));
    }

    fn may_see<S: Simd>(&self, simd: S, eye: &Eye, beam: &Beam, batch: &mut ObbBatch) -> bool {
        let projection = &eye.projection;
        let (low, high) =
            (self.receivers.min - projection.eye, self.receivers.max - projection.eye);
        let walls =
            DVec3::AXES.map(|axis| [axis.extend(-axis.dot(low)), (-axis).extend(axis.dot(high))]);
        let frustum = projection.planes(projection.all_planes).map(|(_, plane)| plane);
        let farthest = (low - beam.start).abs().max((high - beam.start).abs()).length();
        let whole = beam.reach.start..beam.reach.end.min(farthest);
        let mut planes = frustum.chain(walls.into_iter().flatten());
        let Some(Range { start, end }) =
            planes.try_fold(whole, |part, plane| beam.inside(plane, part))
        else {
            return false;
        };
        let width = beam.half_widths(end).iter().sum::<f64>();
        let count = ((end - start) / (2.0 * width)).ceil().clamp(1.0, PIECES);
        let count = if count.is_nan() { 1 } else { count as u32 };
        let at = |piece: u32| start + (end - start) * f64::from(piece) / f64::from(count);
        eye.may_see_any(simd, (0..count).map(|piece| beam.piece(at(piece)..at(piece + 1))), batch)
    }
}

/// Where a box's shadow may be.
enum Cast {
    /// The light does not reach it.
    Nothing,
    /// It is too close to the light to say.
    Anywhere,
    Beam(Beam),
}

/// A rectangle that travels along `axis` from `start`, which is measured from the eye.
struct Beam {
    start: DVec3,
    axis: DVec3,
    across: [DVec3; 2],
    /// Along each of `across`.
    widths: [HalfWidth; 2],
    reach: Range<f64>,
}

#[derive(Clone, Copy)]
struct HalfWidth {
    /// At the beam's start.
    width: f64,
    /// For each unit travelled.
    growth: f64,
}

impl Beam {
    fn behind(caster: &OrientedBox, source: Source, eye: DVec3) -> Cast {
        let (start, axis, range) = match source {
            Source::Sun { direction } => (caster.middle, direction, f64::INFINITY),
            Source::Lamp { position, range, cone } => {
                let offset = caster.middle - (position - eye);
                let axis = offset.normalize_or(DVec3::X);
                let in_range = offset.length() - caster.reach(axis) <= range;
                if !in_range || cone.is_some_and(|cone| cone.misses(caster, offset)) {
                    return Cast::Nothing;
                }
                (position - eye, axis, range)
            }
        };
        let across = <[DVec3; 2]>::from(axis.any_orthonormal_pair());
        // The excess keeps rounding from shaving the beam.
        let reach = |along: DVec3| caster.reach(along) * (1.0 + 1e-6) + 1e-12 * start.length();
        let nearest = (caster.middle - start).dot(axis) - reach(axis);
        let widths = match source {
            Source::Sun { .. } => across.map(|side| HalfWidth { width: reach(side), growth: 0.0 }),
            Source::Lamp { .. } if nearest <= reach(axis) * NEAREST_TO_LAMP => {
                return Cast::Anywhere;
            }
            Source::Lamp { .. } => {
                across.map(|side| HalfWidth { width: 0.0, growth: reach(side) / nearest })
            }
        };
        Cast::Beam(Self { start, axis, across, widths, reach: nearest..range })
    }

    fn half_widths(&self, distance: f64) -> [f64; 2] {
        self.widths.map(|HalfWidth { width, growth }| width + growth * distance)
    }

    /// The distances in `part` at which any of the rectangle is inside `plane`.
    fn inside(&self, plane: DVec4, part: Range<f64>) -> Option<Range<f64>> {
        let normal = plane.truncate();
        let (mut height, mut climb) = (plane.dot(self.start.extend(1.0)), normal.dot(self.axis));
        for (side, HalfWidth { width, growth }) in self.across.iter().zip(self.widths) {
            let lean = normal.dot(*side).abs();
            (height, climb) = (height + lean * width, climb + lean * growth);
        }
        // A receiver may be flat, and lie in the plane itself.
        height += 1e-9 * (plane.w.abs() + self.start.abs().element_sum());
        let part = if climb > 0.0 {
            part.start.max(-height / climb)..part.end
        } else if climb < 0.0 {
            part.start..part.end.min(-height / climb)
        } else {
            Some(part).filter(|_| height >= 0.0)?
        };
        (part.start <= part.end).then_some(part)
    }

    fn piece(&self, part: Range<f64>) -> OrientedBox {
        let [first, second] = self.half_widths(part.end);
        let half_length = (part.end - part.start) / 2.0;
        OrientedBox {
            middle: self.start + self.axis * (part.start + half_length),
            half_axes: [self.across[0] * first, self.across[1] * second, self.axis * half_length],
        }
    }
}

impl Cone {
    /// Whether a box whose middle is at `offset` from the cone's tip is wholly outside it.
    fn misses(&self, caster: &OrientedBox, offset: DVec3) -> bool {
        let outward = offset.reject_from_normalized(self.axis).try_normalize();
        let outward = outward.filter(|outward| outward.dot(self.axis).abs() < 1e-9);
        let side = outward.map(|outward| outward * self.cosine - self.axis * self.sine);
        let is_beyond =
            |normal: DVec3| normal.dot(offset) > caster.reach(normal) + 1e-6 * offset.length();
        side.is_some_and(is_beyond) || is_beyond(-self.axis)
    }
}
