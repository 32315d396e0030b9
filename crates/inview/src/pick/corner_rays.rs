//! The tutorials' occlusion test, kept for comparison.

use glam::DVec3;

use super::Filter;
use super::cast::{Cast, Goal};
use super::queries::line_between;
use super::shape::corners;
use super::volume::{Volume, signed_distance};
use crate::{Camera, ObjectId, Scene};

/// The objects on `layers` whose world box passes the frustum's planes and has a corner that no
/// other object on `occluder_layers` hides from the camera, by index.
///
/// **This can hide visible objects**: one that shows only through a gap, or only between its
/// corners, has all eight rays blocked. It is here to compare with culling, which never does that
/// and is faster.
pub fn corner_rays(
    scene: &Scene,
    camera: &Camera,
    layers: u32,
    occluder_layers: u32,
) -> Vec<ObjectId> {
    let volume = Volume::of(camera);
    let filter = Filter::new().occluders_only(true).layers(layers & occluder_layers);
    let shows = |id: ObjectId, corner: DVec3| {
        line_between(viewpoint(&volume, corner), corner).is_none_or(|(ray, span)| {
            let cast = Cast::new(scene, &ray, &filter, Goal::Any).ignoring(id);
            cast.within(span).within(volume.depth_span(&ray)).run().is_none()
        })
    };
    let mut visible = scene.always_visible().to_vec();
    visible.retain(|&id| scene.placed(id).is_ok_and(|it| it.object.live_layers() & layers != 0));
    scene.bvh().for_each_item(
        |entry| entry.layers & layers != 0 && !volume.excludes(&entry.bounds),
        |entry| {
            let Some(placed) = scene.placed_at(entry.index) else { return };
            let bounds = placed.world_bounds();
            if !placed.object.is_proxy()
                && !volume.excludes(&bounds)
                && corners(&bounds).into_iter().any(|corner| shows(placed.id, corner))
            {
                visible.push(placed.id);
            }
        },
    );
    visible.sort_unstable();
    visible.dedup();
    visible
}

/// Where the camera looks at `point` from.
fn viewpoint(volume: &Volume, point: DVec3) -> DVec3 {
    let optics = &volume.optics;
    if optics.perspective {
        return optics.eye;
    }
    let depth = signed_distance(optics.near, point - optics.eye)
        / optics.near.truncate().dot(optics.forward);
    point - optics.forward * depth.max(0.0)
}
