//! From a file to a level.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::path::Path;

use inview::Transform;

use crate::container::{Container, Source, open_regular_file};
use crate::data::{Data, Elements};
use crate::error::{Within, invalid};
use crate::hierarchy::{Hierarchy, Presence, World, from_parts};
use crate::json::schema::{Instancing, NO_ROTATION, NO_SCALE, NO_TRANSLATION, Node, Primitive};
use crate::json::{self, Index};
use crate::limits::try_with_capacity;
use crate::mesh::{Counts, MeshReader};
use crate::plan::{Plan, Variant, instance_count};
use crate::pose::{Joints, Pose};
use crate::{Error, Level, LevelCamera, LevelObject, Options, Result, camera, material};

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
    let solid_materials = material::find_names(&document.materials, &options.solid_materials)?;
    let hierarchy = Hierarchy::new(&document, options.scene.as_deref())?;
    let world = hierarchy.world(&document.nodes)?;
    let plan = Plan::new(&document, &hierarchy.presence, &world)?;

    let binary_chunk = container.into_binary_chunk();
    let data = Data::new(&document, binary_chunk.as_deref(), folder, options);
    let (objects, buffer_files) = (try_with_capacity(plan.objects)?, data.buffer_files());
    let names = document.materials.iter().map(|it| material::name(it).map(Into::into));
    let level =
        Level { objects, material_names: names.collect(), buffer_files, ..Level::default() };
    let mut builder = Builder { data: &data, world: &world, level };
    let placements = builder.add_meshes(&plan.variants, &solid_materials)?;
    for (index, (node, &presence)) in document.nodes.iter().zip(&hierarchy.presence).enumerate() {
        if let Some(camera) = node.camera.filter(|_| presence != Presence::NotInScene) {
            builder.add_camera(index, node, camera, options.aspect);
        }
        let variant = Variant::of(index, node, presence, &world)?;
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
    world: &'a World,
    level: Level,
}

impl<'a> Builder<'a> {
    /// Gives `None` for each variant that draws nothing.
    fn add_meshes(
        &mut self,
        variants: &[Variant<'a>],
        solid_materials: &'a [&'a str],
    ) -> Result<Vec<Option<Placement>>> {
        let document = self.data.document;
        let mut reader = MeshReader::new(self.data, solid_materials);
        let (mut skins, mut seen) = (HashMap::new(), HashSet::new());
        let mut placements = try_with_capacity(variants.len())?;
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
            if seen.insert(variant.mesh) {
                self.note_empty_shapes(variant.mesh, primitives);
            }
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

    /// Takes note of whatever in a mesh draws nothing.
    fn note_empty_shapes(&mut self, mesh: Index, primitives: &[Primitive]) {
        let mut note =
            |cause: Error| self.level.passed_over.push(cause.within_entry("meshes", mesh));
        if primitives.is_empty() {
            note(invalid("it has no primitives"));
        }
        for (index, primitive) in primitives.iter().enumerate() {
            if let Ok(None) = Counts::of(self.data.document, primitive) {
                note(invalid("it has too few vertices to draw").within_entry("primitives", index));
            }
        }
    }

    /// A camera that cannot be used is passed over, since no other answer depends on it.
    fn add_camera(&mut self, index: usize, node: &Node, camera: Index, aspect: f64) {
        let mut name = node.name.as_deref();
        let lens = self.data.document.cameras.read(camera, |camera| {
            name = name.or(camera.get()?.name.as_deref());
            camera::lens(camera.get()?, aspect)
        });
        match lens.and_then(|lens| lens.placed(self.world.of(index)?).map_err(invalid)) {
            Ok(camera) => {
                let name = name.map(Into::into);
                self.level.cameras.push(LevelCamera { node: index, name, camera });
            }
            Err(cause) => {
                let name = name.map(|name| format!(" {name:?}")).unwrap_or_default();
                let camera = format_args!("the camera{name} of nodes[{index}]");
                self.level.passed_over.push(cause.within(camera));
            }
        }
    }

    fn add_objects(&mut self, index: usize, node: &Node, placement: &Placement) -> Result<()> {
        let &Placement { mesh, deforms, skin_origin } = placement;
        let world = self.world.of(index)?;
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
        from_parts(
            value_of(&self.translations, instance, NO_TRANSLATION)?,
            value_of(&self.rotations, instance, NO_ROTATION)?,
            value_of(&self.scales, instance, NO_SCALE)?,
        )
    }
}

fn value_of<const N: usize>(
    attribute: &Option<Elements<N>>,
    instance: usize,
    default: [f64; N],
) -> Result<[f64; N]> {
    attribute.as_ref().map_or(Ok(default), |all| Ok(all.get(instance)?.map(f64::from)))
}
