//! `--why`: the reason for one node's verdict.

use anyhow::{Result, ensure};
use inview::{Camera, Frame, Verdict};
use inview_gltf::{Level, LevelObject};
use serde::Serialize;

use crate::culler::{Culler, Method};
use crate::tally::object_label;

#[derive(Serialize)]
pub struct Reason {
    #[serde(skip)]
    pub object: usize,
    node: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    instance: Option<usize>,
    kept: bool,
    pub verdict: String,
    /// Nodes, in order.
    hidden_by: Vec<usize>,
    behind: Vec<Unused>,
}

/// An object that stands before a kept one, and why it was not used as an occluder.
#[derive(Serialize)]
struct Unused {
    node: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    instance: Option<usize>,
    reason: String,
}

/// The objects of the node with this index, or else those of this name.
pub fn find(level: &Level, wanted: &str) -> Result<Vec<usize>> {
    let all = || level.objects.iter().enumerate();
    let mut found: Vec<_> = all().filter(|(_, o)| wanted.parse() == Ok(o.node)).collect();
    if found.is_empty() {
        found = crate::names::named(all(), |(_, object)| object.name.as_deref(), wanted);
    }
    ensure!(!found.is_empty(), "--why: no node that draws a mesh has the index or name {wanted:?}");
    Ok(found.into_iter().map(|(index, _)| index).collect())
}

/// For each camera, a reason for each of `objects`.
pub fn explain(culler: &Culler, cameras: &[Camera], objects: &[usize]) -> Result<Vec<Vec<Reason>>> {
    if objects.is_empty() {
        return Ok(cameras.iter().map(|_| Vec::new()).collect());
    }
    ensure!(culler.flags.method != Method::CornerRays, "--why cannot explain --method corner-rays");
    let mut view = culler.view()?;
    let explain_each = |camera| {
        let frame = view.cull(&culler.scene, camera)?;
        objects.iter().map(|&object| reason(culler, &frame, object)).collect()
    };
    cameras.iter().map(explain_each).collect()
}

fn reason(culler: &Culler, frame: &Frame, object: usize) -> Result<Reason> {
    let verdict = frame.why(&culler.scene, culler.ids[object])?;
    let (mut hidden_by, mut behind) = (Vec::new(), Vec::new());
    match &verdict {
        Verdict::HiddenBy(ids) => hidden_by.extend(ids.iter().map(|&id| culler.object(id).node)),
        Verdict::BehindUnused(unused) => behind.extend(unused.iter().map(|&(id, reason)| {
            let LevelObject { node, instance, .. } = *culler.object(id);
            Unused { node, instance, reason: reason.to_string() }
        })),
        _ => {}
    }
    hidden_by.sort_unstable();
    hidden_by.dedup();
    let LevelObject { node, instance, .. } = culler.level.objects[object];
    let (kept, verdict) =
        (verdict.is_kept(), verdict.describe(|id| object_label(culler.object(id))));
    Ok(Reason { object, node, instance, kept, verdict, hidden_by, behind })
}
