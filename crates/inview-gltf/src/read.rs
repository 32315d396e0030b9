//! From a file to a level.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Cursor;
use std::path::Path;

use inview::Transform;

use crate::container::{Container, Source, open_regular_file};
use crate::data::{Data, Elements};
use crate::error::{Within, invalid};
use crate::hierarchy::{Hierarchy, Presence};
use crate::json::schema::{Instancing, NO_ROTATION, NO_SCALE, NO_TRANSLATION, Node};
use crate::json::{self, Index};
use crate::limits::with_room;
use crate::mesh::MeshReader;
use crate::plan::{Plan, Variant, instance_count};
use crate::pose::{Joints, Pose};
use crate::{Level, LevelCamera, LevelObject, Options, Result, camera, material};

impl Level {
    /// Reads a `.gltf` or `.glb` file, and the buffers that it names. Images are never opened.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Self> {
        let path = path.as_ref();
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        let level =
            open_regular_file(path).and_then(|mut file| read(&mut file, Some(folder), options));
        level.within(path.display())
    }

    /// Reads a `.gltf` or `.glb` file from memory. It must hold its own buffers.
    pub fn from_bytes(bytes: &[u8], options: &Options) -> Result<Self> {
        read(&mut Cursor::new(bytes), None, options)
    }
}

fn read(source: &mut dyn Source, folder: Option<&Path>, options: &Options) -> Result<Level> {
    let mut container = Container::new(source)?;
    let document = json::parse(&mut container)?;
    material::require_names(&document.materials, &options.solid_materials)?;
    let hierarchy = Hierarchy::new(&document, options.scene.as_deref())?;
    let world = hierarchy.world_transforms(&document.nodes)?;
    let plan = Plan::new(&document, &hierarchy.presence, &world)?;

    let data = Data::new(&document, container.binary_chunk()?, folder, options);
    let level = Level { objects: with_room(plan.objects)?, ..Level::default() };
    let mut builder = Builder { data: &data, world: &world, level };
    let placements = builder.add_meshes(&plan.variants, options)?;
    for (index, (node, &presence)) in document.nodes.iter().zip(&hierarchy.presence).enumerate() {
        if let Some(camera) = node.camera.filter(|_| presence != Presence::NotInScene) {
            builder.add_camera(index, node, camera, options.aspect).within_entry("nodes", index)?;
        }
        let variant = Variant::of(node, &world[index]).filter(|_| presence == Presence::Visible);
        if let Some(placement) =
            variant.and_then(|variant| placements[plan.places[&variant]].as_ref())
        {
            builder.add_objects(index, node, placement).within_entry("nodes", index)?;
        }
    }
    Ok(builder.level)
}

/// What the objects of one variant have in common.
struct Placement {
    mesh: usize,
    deforms: bool,
    /// Joints place a skinned mesh, and its node's own transform is ignored.
    skin_origin: Option<Transform>,
}

struct Builder<'a> {
    data: &'a Data<'a>,
    world: &'a [Transform],
    level: Level,
}

impl<'a> Builder<'a> {
    /// Gives `None` for each variant that draws nothing.
    fn add_meshes(
        &mut self,
        variants: &[Variant<'a>],
        options: &Options,
    ) -> Result<Vec<Option<Placement>>> {
        let document = self.data.document;
        let mut reader = MeshReader::new(self.data, &options.solid_materials);
        let mut skins = HashMap::new();
        let mut placements = with_room(variants.len())?;
        for variant in variants {
            let joints = match variant.skin.map(|skin| (skin, skins.entry(skin))) {
                None => None,
                Some((_, Entry::Occupied(known))) => Some(&*known.into_mut()),
                Some((skin, Entry::Vacant(place))) => {
                    let joints =
                        document.skins.read(skin, |skin| Joints::new(self.data, skin, self.world));
                    Some(&*place.insert(joints?))
                }
            };
            let primitives = &document.meshes.at(variant.mesh)?.primitives;
            let pose = Pose { weights: variant.weights(document), joints };
            let mut mesh = reader.read(primitives, &pose).within_entry("meshes", variant.mesh)?;
            if mesh.parts.is_empty() && mesh.other_bounds.is_none() {
                placements.push(None);
                continue;
            }
            if variant.is_mirrored {
                let triangles = mesh.parts.iter_mut().flat_map(|part| part.indices.chunks_mut(3));
                triangles.for_each(|corners| corners.swap(1, 2));
            }
            let morphs = primitives.iter().any(|primitive| !primitive.targets.is_empty());
            let skin_origin = joints.map(|joints| Transform::from_translation(joints.origin));
            placements.push(Some(Placement {
                mesh: self.level.meshes.len(),
                deforms: morphs || joints.is_some(),
                skin_origin: skin_origin.transpose().map_err(invalid)?,
            }));
            self.level.meshes.push(mesh);
        }
        Ok(placements)
    }

    fn add_camera(&mut self, index: usize, node: &Node, camera: Index, aspect: f64) -> Result<()> {
        let cameras = &self.data.document.cameras;
        let name = node.name.as_deref().or(cameras.at(camera)?.name.as_deref()).map(Into::into);
        let lens = cameras.read(camera, |camera| camera::lens(camera, aspect))?;
        // Files hide a tree of nodes by scaling it to nothing, which leaves a camera no direction.
        if let Ok(camera) = lens.placed(&self.world[index]) {
            self.level.cameras.push(LevelCamera { node: index, name, camera });
        }
        Ok(())
    }

    fn add_objects(&mut self, index: usize, node: &Node, placement: &Placement) -> Result<()> {
        let &Placement { mesh, deforms, skin_origin } = placement;
        let world = &self.world[index];
        let mut add = |instance, transform| {
            let name = node.name.as_deref().map(Into::into);
            self.level.objects.push(LevelObject {
                node: index,
                instance,
                name,
                mesh,
                transform,
                deforms,
            });
        };
        let Some(instancing) = node.instancing() else {
            add(None, skin_origin.unwrap_or(*world));
            return Ok(());
        };
        let instances = Instances::new(self.data, instancing)?;
        for instance in 0..instance_count(self.data.document, instancing)? {
            let placed = instances.transform(instance).and_then(|local| {
                skin_origin
                    .map_or_else(|| local.then(world), |origin| origin.then(&local))
                    .map_err(invalid)
            });
            add(Some(instance), placed.within(format_args!("instance {instance}"))?);
        }
        Ok(())
    }
}

/// The attributes of `EXT_mesh_gpu_instancing`.
struct Instances<'a> {
    translations: Option<Elements<'a, 3>>,
    rotations: Option<Elements<'a, 4>>,
    scales: Option<Elements<'a, 3>>,
}

impl<'a> Instances<'a> {
    fn new(data: &'a Data, about: &Instancing) -> Result<Self> {
        let accessor = |name| about.attributes.get(name).copied();
        let vectors = |name| accessor(name).map(|at| data.elements(at)).transpose().within(name);
        let rotations =
            accessor("ROTATION").map(|at| data.elements(at)).transpose().within("ROTATION")?;
        Ok(Self { translations: vectors("TRANSLATION")?, rotations, scales: vectors("SCALE")? })
    }

    fn transform(&self, instance: usize) -> Result<Transform> {
        Transform::from_parts(
            value_of(&self.translations, instance, NO_TRANSLATION)?,
            value_of(&self.rotations, instance, NO_ROTATION)?,
            value_of(&self.scales, instance, NO_SCALE)?,
        )
        .map_err(invalid)
    }
}

fn value_of<const N: usize>(
    attribute: &Option<Elements<N>>,
    instance: usize,
    default: [f64; N],
) -> Result<[f64; N]> {
    attribute.as_ref().map_or(Ok(default), |all| Ok(all.get(instance)?.map(f64::from)))
}
