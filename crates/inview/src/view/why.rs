//! The reason for one object's verdict, worked out only when asked.

use std::fmt;

use fearless_simd::Simd;

use super::eye::Eye;
use super::occludees::oriented_box;
use super::culler::Culler;
use super::{Context, Counters, Frame};
use crate::geometry::Side;
use crate::raster::{ObbBatch, Rasterizer};
use crate::scene::Placed;
use crate::simd::dispatch;
use crate::{ObjectId, Result, Scene};

/// One of the planes that bound what a camera sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CameraPlane {
    /// A plane of the frustum.
    Frustum(Side),
    /// The camera's clip plane with this index.
    ClipPlane(usize),
}

impl CameraPlane {
    fn at(index: usize) -> Self {
        match Side::ALL.get(index) {
            Some(&side) => Self::Frustum(side),
            None => Self::ClipPlane(index - Side::ALL.len()),
        }
    }
}

impl fmt::Display for CameraPlane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frustum(side) => write!(f, "the {side} plane"),
            Self::ClipPlane(index) => write!(f, "clip plane {index}"),
        }
    }
}

/// Why a frame has an object, or has not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was found to hide it.
    Visible,
    /// It is marked to be kept wherever it is.
    AlwaysVisible,
    /// It is switched off.
    Disabled,
    /// It only stands in as an occluder.
    Proxy,
    /// It is on none of the view's layers.
    OtherLayers,
    /// It is beyond the view's distance limit.
    TooFar,
    /// It is under the view's screen size limit.
    TooSmall,
    /// It is wholly outside this plane.
    Outside(CameraPlane),
    /// These objects cover it between them, roughly nearest first. There are none if it passes by a
    /// corner of the frustum without being wholly outside any one plane.
    HiddenBy(Vec<ObjectId>),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Visible => "visible",
            Self::AlwaysVisible => "visible: it is marked always visible",
            Self::Disabled => "filtered: it is disabled",
            Self::Proxy => "filtered: it is a proxy, which is never drawn",
            Self::OtherLayers => "filtered: it is on none of the view's layers",
            Self::TooFar => "filtered: it is beyond the distance limit",
            Self::TooSmall => "filtered: it is under the screen size limit",
            Self::Outside(plane) => return write!(f, "outside {plane}"),
            Self::HiddenBy(ids) if ids.is_empty() => "outside the frustum, past one of its edges",
            Self::HiddenBy(ids) => {
                let names: Vec<String> = ids.iter().map(ObjectId::to_string).collect();
                return write!(f, "hidden by {}", names.join(", "));
            }
        })
    }
}

impl Frame<'_> {
    /// Explains an object's verdict. `scene` must be as it was when culled. For a hidden object
    /// this draws the frame again, so it is for debugging.
    ///
    /// In a stereo pair, it names what hides the object from either eye, or else gives the left
    /// eye's reason.
    pub fn why(&self, scene: &Scene, id: ObjectId) -> Result<Verdict> {
        let placed = scene.placed(id)?;
        self.require_unchanged(scene)?;
        let object = placed.object;
        let plain_cases = [
            (self.is_visible(id) && object.is_always_visible(), Verdict::AlwaysVisible),
            (self.is_visible(id), Verdict::Visible),
            (!object.is_enabled(), Verdict::Disabled),
            (object.is_proxy(), Verdict::Proxy),
            (!self.settings.filter.sees(object.layers), Verdict::OtherLayers),
        ];
        if let Some((_, verdict)) = plain_cases.into_iter().find(|(applies, _)| *applies) {
            return Ok(verdict);
        }
        let (mut hiders, mut other_reason) = (Vec::new(), None);
        for eye in self.eyes() {
            let projection = &eye.projection;
            let outside = oriented_box(projection, &placed).outside(projection);
            let limit = self.settings.filter.limit_on(projection, &placed.world_bounds());
            match limit.or(outside.map(|plane| Verdict::Outside(CameraPlane::at(plane)))) {
                Some(reason) => _ = other_reason.get_or_insert(reason),
                None => dispatch!(self.settings.simd, simd => {
                    self.find_hiders(simd, scene, eye, &placed, &mut hiders);
                }),
            }
        }
        Ok(other_reason.filter(|_| hiders.is_empty()).unwrap_or(Verdict::HiddenBy(hiders)))
    }

    /// Draws the frame's occluders one by one, and notes those that close any of the object's pixels.
    fn find_hiders<S: Simd>(
        &self,
        simd: S,
        scene: &Scene,
        eye: &Eye,
        hidden: &Placed,
        hiders: &mut Vec<ObjectId>,
    ) {
        let (mut again, mut strokes) = (Eye::new(eye.projection.clone()), Vec::new());
        let (settings, counters) = (self.settings, &mut Counters::default());
        let mut context = Context { scene, settings, eye: &mut again, counters, log: Some(&mut strokes) };
        Culler::default().cull(simd, &mut context, &mut Vec::new());

        let (oriented, mut rasterizer) = (oriented_box(&eye.projection, hidden), Rasterizer::default());
        again.begin(eye.projection.clone());
        let (projection, buffer) = again.target(&mut rasterizer);
        let mut open = ObbBatch::open_cells(simd, projection, buffer, &oriented);
        for draw in strokes {
            draw.draw(simd, &mut rasterizer, &mut again);
            let (projection, buffer) = again.target(&mut rasterizer);
            let still_open = ObbBatch::open_cells(simd, projection, buffer, &oriented);
            if still_open.len() < open.len() && !hiders.contains(&draw.placed.id) {
                hiders.push(draw.placed.id);
            }
            open = still_open;
        }
    }
}
