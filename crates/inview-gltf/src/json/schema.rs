//! The parts of glTF that decide what is drawn where. Faults in the rest do not stop culling.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use super::lenient::Lenient;
use super::values::{Fallible, Index, List, Size, objects};

pub(crate) type Text = Box<str>;
pub(crate) type Attributes = BTreeMap<Text, Index>;

pub(crate) const NO_TRANSLATION: [f64; 3] = [0.0; 3];
pub(crate) const NO_ROTATION: [f64; 4] = [0.0, 0.0, 0.0, 1.0];
pub(crate) const NO_SCALE: [f64; 3] = [1.0; 3];

objects! {
    struct Document {
        "asset" => asset: Asset,
        "extensionsRequired" => required: Vec<Text> = Vec::new(),
        "scene" => scene: Option<Index> = None,
        "scenes" => scenes: List<Scene> = List::default(),
        "nodes" => nodes: List<Node> = List::default(),
        "cameras" => cameras: List<Fallible<Camera>> = List::default(),
        "meshes" => meshes: List<Mesh> = List::default(),
        "materials" => materials: List<Material> = List::default(),
        "skins" => skins: List<Skin> = List::default(),
        "accessors" => accessors: List<Accessor> = List::default(),
        "bufferViews" => views: List<View> = List::default(),
        "buffers" => buffers: List<Buffer> = List::default(),
    }

    /// What can be read of a document in any version of glTF.
    struct Requirements {
        "asset" => asset: Asset,
        "extensionsRequired" => required: Vec<Text> = Vec::new(),
    }

    struct Asset {
        "version" => version: Text,
        "minVersion" => min_version: Option<Text> = None,
    }

    struct Scene in "scenes" {
        "name" => name: Option<Text> = None,
        "nodes" => nodes: Box<[Index]> = Box::default(),
    }

    /// There can be millions, so what is rare is boxed.
    struct Node in "nodes" {
        "name" => name: Option<Text> = None,
        "mesh" => mesh: Option<Index> = None,
        "translation" => translation: [f64; 3] = NO_TRANSLATION,
        "rotation" => rotation: [f64; 4] = NO_ROTATION,
        "scale" => scale: [f64; 3] = NO_SCALE,
        "matrix" => matrix: Option<Box<[f64; 16]>> = None,
        "children" => children: Box<[Index]> = Box::default(),
        "camera" => camera: Option<Index> = None,
        "skin" => skin: Option<Index> = None,
        "weights" => weights: Box<[f32]> = Box::default(),
        "extensions" => extensions: Option<Box<NodeExtensions>> = None,
    }

    struct NodeExtensions {
        "EXT_mesh_gpu_instancing" => instancing: Option<Instancing> = None,
        "KHR_node_visibility" => visibility: Option<Visibility> = None,
    }

    struct Instancing {
        "attributes" => attributes: Attributes,
    }

    struct Visibility {
        "visible" => visible: bool = true,
    }

    struct Camera in "cameras" {
        "name" => name: Option<Text> = None,
        "type" => kind: Text,
        "perspective" => perspective: Option<Perspective> = None,
        "orthographic" => orthographic: Option<Orthographic> = None,
    }

    struct Perspective {
        "aspectRatio" => aspect: Option<f64> = None,
        "yfov" => vertical_fov: f64,
        "znear" => near: f64,
        "zfar" => far: Option<f64> = None,
    }

    struct Orthographic {
        "xmag" => half_width: f64,
        "ymag" => half_height: f64,
        "znear" => near: f64,
        "zfar" => far: f64,
    }

    struct Mesh in "meshes" {
        "primitives" => primitives: Box<[Primitive]> = Box::default(),
        "weights" => weights: Box<[f32]> = Box::default(),
    }

    struct Primitive {
        "attributes" => attributes: Attributes = Attributes::new(),
        "indices" => indices: Option<Index> = None,
        "material" => material: Option<Index> = None,
        "mode" => mode: Size = Size(4),
        "targets" => targets: Box<[Target]> = Box::default(),
        "extensions" => extensions: Option<Box<PrimitiveExtensions>> = None,
    }

    struct Target {
        "POSITION" => position: Option<Index> = None,
    }

    struct PrimitiveExtensions {
        "KHR_draco_mesh_compression" => draco: Option<Draco> = None,
    }

    struct Draco {
        "bufferView" => view: Index,
        "attributes" => ids: Attributes,
    }

    struct Material in "materials" {
        "name" => name: Lenient<Text> = Lenient::Absent,
        "alphaMode" => alpha_mode: Option<Text> = None,
        "alphaCutoff" => alpha_cutoff: Lenient<f64> = Lenient::Absent,
        "pbrMetallicRoughness" => pbr: Lenient<Pbr> = Lenient::Absent,
        "doubleSided" => double_sided: bool = false,
        "technique" => technique: Option<Index> = None,
        "extensions" => extensions: Option<Box<MaterialExtensions>> = None,
    }

    struct Pbr {
        "baseColorFactor" => factor: [f64; 4] = [1.0; 4],
        "baseColorTexture" => texture: Option<IgnoredAny> = None,
    }

    struct MaterialExtensions {
        "KHR_materials_pbrSpecularGlossiness" => specular_glossiness: Option<IgnoredAny> = None,
        "KHR_techniques_webgl" => technique: Option<IgnoredAny> = None,
        "NV_materials_mdl" => mdl: Option<IgnoredAny> = None,
        "KHR_materials_transmission" => transmission: Option<Transmission> = None,
        "KHR_materials_diffuse_transmission" => diffuse: Option<DiffuseTransmission> = None,
        "ADOBE_materials_thin_transparency" => thin: Option<Transmission> = None,
    }

    struct Transmission {
        "transmissionFactor" => factor: Option<f64> = None,
    }

    struct DiffuseTransmission {
        "diffuseTransmissionFactor" => factor: f64 = 0.0,
    }

    struct Skin in "skins" {
        "joints" => joints: Box<[Index]>,
        "inverseBindMatrices" => inverse_bind_matrices: Option<Index> = None,
    }

    struct Accessor in "accessors" {
        "bufferView" => view: Option<Index> = None,
        "byteOffset" => offset: Size = Size(0),
        "componentType" => component: Size,
        "normalized" => normalized: bool = false,
        "count" => count: Size,
        "type" => kind: Text,
        "sparse" => sparse: Option<Box<Sparse>> = None,
    }

    struct Sparse {
        "count" => count: Size,
        "indices" => indices: SparseIndices,
        "values" => values: SparseValues,
    }

    struct SparseIndices {
        "bufferView" => view: Index,
        "byteOffset" => offset: Size = Size(0),
        "componentType" => component: Size,
    }

    struct SparseValues {
        "bufferView" => view: Index,
        "byteOffset" => offset: Size = Size(0),
    }

    struct View in "bufferViews" {
        "buffer" => buffer: Index,
        "byteOffset" => offset: Size = Size(0),
        "byteLength" => length: Size,
        "byteStride" => stride: Option<Size> = None,
        "extensions" => extensions: Option<Box<ViewExtensions>> = None,
    }

    struct ViewExtensions {
        "KHR_meshopt_compression" => khr_meshopt: Option<Meshopt> = None,
        "EXT_meshopt_compression" => ext_meshopt: Option<Meshopt> = None,
    }

    struct Meshopt {
        "buffer" => buffer: Index,
        "byteOffset" => offset: Size = Size(0),
        "byteLength" => length: Size,
        "byteStride" => stride: Size,
        "count" => count: Size,
        "mode" => mode: Text,
        "filter" => filter: Option<Text> = None,
    }

    struct Buffer in "buffers" {
        "uri" => uri: Option<Text> = None,
        "byteLength" => length: Size,
    }
}

impl Node {
    pub fn instancing(&self) -> Option<&Instancing> {
        self.extensions.as_ref()?.instancing.as_ref()
    }

    pub fn is_visible(&self) -> bool {
        let visibility = self.extensions.as_ref().and_then(|all| all.visibility.as_ref());
        visibility.is_none_or(|visibility| visibility.visible)
    }
}

impl Primitive {
    pub fn draco(&self) -> Option<&Draco> {
        self.extensions.as_ref()?.draco.as_ref()
    }
}

impl View {
    pub fn meshopt(&self) -> Option<&Meshopt> {
        let extensions = self.extensions.as_ref()?;
        extensions.khr_meshopt.as_ref().or(extensions.ext_meshopt.as_ref())
    }
}
