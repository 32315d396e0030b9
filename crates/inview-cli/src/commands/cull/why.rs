//! `--why`: the reason for one node's verdict.

use anyhow::{Result, ensure};
use inview::{Camera, Frame, Verdict};
use inview_gltf::Level;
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
    pub verdict: String,
    /// Nodes.
    hidden_by: Vec<usize>,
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
    let hiders = if let Verdict::HiddenBy(ids) = &verdict { culler.objects(ids)? } else { vec![] };
    let hiders = hiders.iter().map(|&hider| &culler.level.objects[hider]);
    let labels: Vec<_> = hiders.clone().map(object_label).collect();
    let mut hidden_by: Vec<_> = hiders.map(|hider| hider.node).collect();
    hidden_by.dedup();
    let verdict = match labels[..] {
        [] => verdict.to_string(),
        _ => format!("hidden by {}", labels.join(", ")),
    };
    let found = &culler.level.objects[object];
    Ok(Reason { object, node: found.node, instance: found.instance, verdict, hidden_by })
}
