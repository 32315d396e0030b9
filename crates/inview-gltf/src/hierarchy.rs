//! The trees of nodes: which nodes are in the scene, and where each is in the world.

use std::rc::Rc;

use inview::Transform;

use crate::error::{Within, invalid};
use crate::json::Index;
use crate::json::schema::{Document, NO_ROTATION, NO_SCALE, NO_TRANSLATION, Node};
use crate::limits::{NODE_DEPTH, try_with_capacity};
use crate::{Error, ErrorKind, Result};

const NO_PARENT: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    NotInScene,
    /// Its mesh is not drawn, but its camera still works.
    Invisible,
    Visible,
}

pub(crate) struct Hierarchy {
    parents: Vec<u32>,
    /// The nodes, each after its parent. It lacks those in or below a cycle outside the scene.
    order: Vec<u32>,
    pub presence: Vec<Presence>,
}

/// Where each node is in the world. A broken transform is an error only to what needs it.
pub(crate) struct World(Vec<Result<Transform, Rc<Error>>>);

impl World {
    /// From the node's space to the world. An error names the node that is at fault.
    pub fn of(&self, node: usize) -> Result<&Transform> {
        self.0[node].as_ref().map_err(|fault| Error::clone(fault))
    }
}

impl Hierarchy {
    pub fn new(document: &Document, wanted_scene: Option<&str>) -> Result<Self> {
        let scene = choose_scene(document, wanted_scene)?;
        let presence = match scene {
            Some(scene) => members(document, scene).within_entry("scenes", scene)?,
            None => vec![Presence::Visible; document.nodes.len()],
        };
        let parents = parents(document, &presence)?;
        let order = parents_first(&document.nodes, &parents, &presence)?;
        let mut hierarchy = Self { parents, order, presence };
        if let Some(scene) = scene {
            hierarchy.check_roots(&document.scenes[scene].nodes).within_entry("scenes", scene)?;
        }
        for node in hierarchy.order.iter().map(|&node| node as usize) {
            let inherited = hierarchy.presence[hierarchy.parent(node).unwrap_or(node)];
            let hides = inherited == Presence::Visible && !document.nodes[node].is_visible();
            hierarchy.presence[node] = if hides { Presence::Invisible } else { inherited };
        }
        Ok(hierarchy)
    }

    fn parent(&self, node: usize) -> Option<usize> {
        (self.parents[node] != NO_PARENT).then_some(self.parents[node] as usize)
    }

    /// A root whose parent is in the scene too would be in two places.
    fn check_roots(&self, roots: &[Index]) -> Result<()> {
        match roots.iter().find_map(|root| Some((root, self.parent(root.get())?))) {
            None => Ok(()),
            Some((root, parent)) => Err(invalid(format_args!(
                "it lists nodes[{root}] as a root, but that is a child of nodes[{parent}]"
            ))),
        }
    }

    pub fn world(&self, nodes: &[Node]) -> Result<World> {
        let mut world = try_with_capacity(nodes.len())?;
        world.resize(nodes.len(), Err(Rc::new(invalid("a node's ancestors form a cycle"))));
        for node in self.order.iter().map(|&node| node as usize) {
            let named = |fault: Error| Rc::new(fault.within_entry("nodes", node));
            let local = local_transform(&nodes[node]).map_err(named);
            world[node] = match self.parent(node).map(|parent| &world[parent]) {
                None => local,
                Some(Err(fault)) => Err(Rc::clone(fault)),
                Some(Ok(outer)) => {
                    local.and_then(|it| it.then(outer).map_err(invalid).map_err(named))
                }
            };
        }
        Ok(World(world))
    }
}

fn local_transform(node: &Node) -> Result<Transform> {
    let Node { translation, rotation, scale, .. } = *node;
    let has_parts = (translation, rotation, scale) != (NO_TRANSLATION, NO_ROTATION, NO_SCALE);
    match node.matrix.as_deref() {
        None => from_parts(translation, rotation, scale),
        Some(_) if has_parts => {
            Err(invalid("it has both a matrix and a translation, rotation or scale"))
        }
        // Files hide a node with a matrix of zeros, whose last row is no transform's.
        Some(&matrix) if matrix == [0.0; 16] => from_parts(translation, rotation, [0.0; 3]),
        Some(&matrix) => {
            Transform::from_columns(bytemuck::cast::<_, [[f64; 4]; 4]>(matrix)).map_err(invalid)
        }
    }
}

/// What is scaled to nothing needs no rotation, and exporters write one of zeros for it.
pub(crate) fn from_parts(at: [f64; 3], rotation: [f64; 4], scale: [f64; 3]) -> Result<Transform> {
    let rotation = if scale == [0.0; 3] { NO_ROTATION } else { rotation };
    Transform::from_parts(at, rotation, scale).map_err(invalid)
}

/// Marks the scene's roots and all that is below them.
fn members(document: &Document, scene: usize) -> Result<Vec<Presence>> {
    let mut presence = vec![Presence::NotInScene; document.nodes.len()];
    let mut pending = document.scenes[scene].nodes.to_vec();
    pending.iter().try_for_each(|&root| document.nodes.at(root).map(drop))?;
    while let Some(node) = pending.pop() {
        if let Some(unseen @ Presence::NotInScene) = presence.get_mut(node.get()) {
            *unseen = Presence::Visible;
            pending.extend(&document.nodes[node.get()].children);
        }
    }
    Ok(presence)
}

/// A node outside the scene is no parent to one in it, as in three.js, and its faults do no harm.
/// It keeps its other children, since they may be a skin's joints.
fn parents(document: &Document, presence: &[Presence]) -> Result<Vec<u32>> {
    let mut parents = vec![NO_PARENT; document.nodes.len()];
    for (parent, node) in document.nodes.iter().enumerate() {
        for &child in &node.children {
            if presence[parent] == Presence::NotInScene {
                let is_outside = presence.get(child.get()) == Some(&Presence::NotInScene);
                if is_outside && parents[child.get()] == NO_PARENT {
                    parents[child.get()] = parent as u32;
                }
                continue;
            }
            document.nodes.at(child).within("children").within_entry("nodes", parent)?;
            let earlier = std::mem::replace(&mut parents[child.get()], parent as u32);
            if earlier != NO_PARENT {
                return Err(invalid(format_args!(
                    "it is a child of both nodes[{earlier}] and nodes[{parent}], \
                     but nodes must form trees, with no sharing or cycle"
                )))
                .within_entry("nodes", child);
            }
        }
    }
    Ok(parents)
}

/// Goes level by level, so depth costs no stack.
fn parents_first(nodes: &[Node], parents: &[u32], presence: &[Presence]) -> Result<Vec<u32>> {
    let mut order = Vec::with_capacity(nodes.len());
    order.extend((0..nodes.len() as u32).filter(|&node| parents[node as usize] == NO_PARENT));
    let mut is_reached: Vec<_> = parents.iter().map(|&parent| parent == NO_PARENT).collect();
    let (mut level, mut depth) = (0..order.len(), 0);
    while !level.is_empty() {
        NODE_DEPTH.add(&mut depth, 1).within_entry("nodes", order[level.start])?;
        for at in level.clone() {
            let parent = order[at];
            for child in nodes[parent as usize].children.iter().map(|child| child.get()) {
                if parents.get(child) == Some(&parent) && !is_reached[child] {
                    is_reached[child] = true;
                    order.push(child as u32);
                }
            }
        }
        level = level.end..order.len();
    }
    let is_lost = |&node: &usize| !is_reached[node] && presence[node] != Presence::NotInScene;
    let Some(lost) = (0..nodes.len()).find(is_lost) else { return Ok(order) };
    // A node that no root reaches is in a cycle or below one, so its ancestors lead into the cycle.
    let in_cycle = nodes.iter().fold(lost, |node, _| parents[node] as usize);
    Err(invalid("it is its own ancestor: the nodes form a cycle")).within_entry("nodes", in_cycle)
}

fn choose_scene(document: &Document, wanted: Option<&str>) -> Result<Option<usize>> {
    let scenes = &document.scenes;
    match (wanted, document.scene) {
        (Some(wanted), _) => {
            let named = scenes.iter().position(|scene| scene.name.as_deref() == Some(wanted));
            let found = named.or(wanted.parse().ok().filter(|&index| index < scenes.len()));
            let found = found.or_else(|| {
                let mut names =
                    scenes.iter().map(|scene| scene.name.as_deref().map(str::to_lowercase));
                names.position(|name| name == Some(wanted.to_lowercase()))
            });
            found.map(Some).ok_or_else(|| no_such_scene(document, wanted))
        }
        (None, Some(default)) => scenes.at(default).within("scene").map(|_| Some(default.get())),
        (None, None) => Ok((!scenes.is_empty()).then_some(0)),
    }
}

fn no_such_scene(document: &Document, wanted: &str) -> Error {
    let choices = document.scenes.iter().enumerate().map(|(index, scene)| match &scene.name {
        Some(name) => format!("{index} {name:?}"),
        None => index.to_string(),
    });
    let choices = choices.collect::<Vec<_>>().join(", ");
    let choices = if choices.is_empty() { "none" } else { &choices };
    Error::new(
        ErrorKind::NoSuchScene,
        format_args!("there is no scene {wanted:?}; the file has {choices}"),
    )
}
