//! The parts of glTF that decide what is drawn where. Faults in the rest do not stop culling.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::values::{Entry, Fallible, Index, List, Object, Size};

pub(crate) type Text = Box<str>;
pub(crate) type Attributes = BTreeMap<Text, Index>;

pub(crate) const NO_TRANSLATION: [f64; 3] = [0.0; 3];
pub(crate) const NO_ROTATION: [f64; 4] = [0.0, 0.0, 0.0, 1.0];
pub(crate) const NO_SCALE: [f64; 3] = [1.0; 3];

#[derive(Deserialize)]
pub(crate) struct Document {
    pub asset: Asset,
    #[serde(rename = "extensionsRequired", default)]
    pub required: Vec<Text>,
    pub scene: Option<Index>,
    #[serde(default)]
    pub scenes: List<Scene>,
    #[serde(default)]
    pub nodes: List<Node>,
    #[serde(default, deserialize_with = "List::of_fallible")]
    pub cameras: List<Fallible<Camera>>,
    #[serde(default)]
    pub meshes: List<Mesh>,
    #[serde(default)]
    pub materials: List<Material>,
    #[serde(default)]
    pub skins: List<Skin>,
    #[serde(default)]
    pub accessors: List<Accessor>,
    #[serde(rename = "bufferViews", default)]
    pub views: List<View>,
    #[serde(default)]
    pub buffers: List<Buffer>,
}

/// What can be read of a document in any version of glTF.
#[derive(Deserialize)]
pub(crate) struct Requirements {
    pub asset: Asset,
    #[serde(rename = "extensionsRequired", default)]
    pub required: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Asset {
    pub version: Text,
    pub min_version: Option<Text>,
}

#[derive(Deserialize)]
pub(crate) struct Scene {
    pub name: Option<Text>,
    #[serde(default)]
    pub nodes: Box<[Index]>,
}

/// There can be millions, so what is rare is boxed.
#[derive(Deserialize)]
pub(crate) struct Node {
    pub name: Option<Text>,
    pub mesh: Option<Index>,
    #[serde(default)]
    pub translation: [f64; 3],
    #[serde(default = "no_rotation")]
    pub rotation: [f64; 4],
    #[serde(default = "no_scale")]
    pub scale: [f64; 3],
    pub matrix: Option<Box<[f64; 16]>>,
    #[serde(default)]
    pub children: Box<[Index]>,
    pub camera: Option<Index>,
    pub skin: Option<Index>,
    #[serde(default)]
    pub weights: Box<[f32]>,
    pub extensions: Option<Box<NodeExtensions>>,
}

#[derive(Deserialize)]
pub(crate) struct NodeExtensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Option<Instancing>,
    #[serde(rename = "KHR_node_visibility")]
    pub visibility: Option<Visibility>,
}

#[derive(Deserialize)]
pub(crate) struct Instancing {
    pub attributes: Attributes,
}

#[derive(Deserialize)]
pub(crate) struct Visibility {
    #[serde(default = "visible")]
    pub visible: bool,
}

#[derive(Deserialize)]
pub(crate) struct Camera {
    pub name: Option<Text>,
    #[serde(rename = "type")]
    pub kind: Text,
    pub perspective: Option<Perspective>,
    pub orthographic: Option<Orthographic>,
}

#[derive(Deserialize)]
pub(crate) struct Perspective {
    #[serde(rename = "aspectRatio")]
    pub aspect: Option<f64>,
    #[serde(rename = "yfov")]
    pub vertical_fov: f64,
    #[serde(rename = "znear")]
    pub near: f64,
    #[serde(rename = "zfar")]
    pub far: Option<f64>,
}

#[derive(Deserialize)]
pub(crate) struct Orthographic {
    #[serde(rename = "xmag")]
    pub half_width: f64,
    #[serde(rename = "ymag")]
    pub half_height: f64,
    #[serde(rename = "znear")]
    pub near: f64,
    #[serde(rename = "zfar")]
    pub far: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Mesh {
    pub primitives: Box<[Primitive]>,
    pub weights: Box<[f32]>,
}

#[derive(Deserialize)]
pub(crate) struct Primitive {
    #[serde(default)]
    pub attributes: Attributes,
    pub indices: Option<Index>,
    pub material: Option<Index>,
    #[serde(default = "triangles")]
    pub mode: Size,
    #[serde(default)]
    pub targets: Box<[Target]>,
    pub extensions: Option<Box<PrimitiveExtensions>>,
}

#[derive(Deserialize)]
pub(crate) struct Target {
    #[serde(rename = "POSITION")]
    pub position: Option<Index>,
}

#[derive(Deserialize)]
pub(crate) struct PrimitiveExtensions {
    #[serde(rename = "KHR_draco_mesh_compression")]
    pub draco: Option<Draco>,
}

#[derive(Deserialize)]
pub(crate) struct Draco {
    #[serde(rename = "bufferView")]
    pub view: Index,
    #[serde(rename = "attributes")]
    pub ids: Attributes,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Material {
    pub name: Fallible<Option<Text>>,
    pub alpha_mode: Option<Text>,
    pub alpha_cutoff: Fallible<AlphaCutoff>,
    #[serde(rename = "pbrMetallicRoughness")]
    pub pbr: Fallible<Option<Object<Pbr>>>,
    pub double_sided: bool,
    pub technique: Option<Index>,
    pub extensions: Option<Box<MaterialExtensions>>,
}

#[derive(Deserialize)]
pub(crate) struct AlphaCutoff(pub f64);

impl Default for AlphaCutoff {
    fn default() -> Self {
        Self(0.5)
    }
}

#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Pbr {
    #[serde(rename = "baseColorFactor")]
    pub factor: [f64; 4],
    #[serde(rename = "baseColorTexture")]
    pub texture: Option<IgnoredAny>,
}

impl Default for Pbr {
    fn default() -> Self {
        Self { factor: [1.0; 4], texture: None }
    }
}

#[derive(Deserialize)]
pub(crate) struct MaterialExtensions {
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    pub specular_glossiness: Option<IgnoredAny>,
    #[serde(rename = "KHR_techniques_webgl")]
    pub technique: Option<IgnoredAny>,
    #[serde(rename = "NV_materials_mdl")]
    pub mdl: Option<IgnoredAny>,
    #[serde(rename = "KHR_materials_transmission")]
    pub transmission: Option<Transmission>,
    #[serde(rename = "KHR_materials_diffuse_transmission")]
    pub diffuse: Option<DiffuseTransmission>,
    #[serde(rename = "ADOBE_materials_thin_transparency")]
    pub thin: Option<Transmission>,
}

#[derive(Deserialize)]
pub(crate) struct Transmission {
    #[serde(rename = "transmissionFactor")]
    pub factor: Option<f64>,
}

#[derive(Deserialize)]
pub(crate) struct DiffuseTransmission {
    #[serde(rename = "diffuseTransmissionFactor", default)]
    pub factor: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Skin {
    pub joints: Box<[Index]>,
    pub inverse_bind_matrices: Option<Index>,
}

#[derive(Deserialize)]
pub(crate) struct Accessor {
    #[serde(rename = "bufferView")]
    pub view: Option<Index>,
    #[serde(rename = "byteOffset", default)]
    pub offset: Size,
    #[serde(rename = "componentType")]
    pub component: Size,
    #[serde(default)]
    pub normalized: bool,
    pub count: Size,
    #[serde(rename = "type")]
    pub kind: Text,
    pub sparse: Option<Box<Sparse>>,
}

#[derive(Deserialize)]
pub(crate) struct Sparse {
    pub count: Size,
    pub indices: SparseIndices,
    pub values: SparseValues,
}

#[derive(Deserialize)]
pub(crate) struct SparseIndices {
    #[serde(rename = "bufferView")]
    pub view: Index,
    #[serde(rename = "byteOffset", default)]
    pub offset: Size,
    #[serde(rename = "componentType")]
    pub component: Size,
}

#[derive(Deserialize)]
pub(crate) struct SparseValues {
    #[serde(rename = "bufferView")]
    pub view: Index,
    #[serde(rename = "byteOffset", default)]
    pub offset: Size,
}

#[derive(Deserialize)]
pub(crate) struct View {
    pub buffer: Index,
    #[serde(rename = "byteOffset", default)]
    pub offset: Size,
    #[serde(rename = "byteLength")]
    pub length: Size,
    #[serde(rename = "byteStride")]
    pub stride: Option<Size>,
    pub extensions: Option<Box<ViewExtensions>>,
}

#[derive(Deserialize)]
pub(crate) struct ViewExtensions {
    #[serde(rename = "KHR_meshopt_compression")]
    pub khr_meshopt: Option<Meshopt>,
    #[serde(rename = "EXT_meshopt_compression")]
    pub ext_meshopt: Option<Meshopt>,
}

#[derive(Deserialize)]
pub(crate) struct Meshopt {
    pub buffer: Index,
    #[serde(rename = "byteOffset", default)]
    pub offset: Size,
    #[serde(rename = "byteLength")]
    pub length: Size,
    #[serde(rename = "byteStride")]
    pub stride: Size,
    pub count: Size,
    pub mode: Text,
    pub filter: Option<Text>,
}

#[derive(Deserialize)]
pub(crate) struct Buffer {
    pub uri: Option<Text>,
    #[serde(rename = "byteLength")]
    pub length: Size,
}

fn no_rotation() -> [f64; 4] {
    NO_ROTATION
}

fn no_scale() -> [f64; 3] {
    NO_SCALE
}

fn visible() -> bool {
    true
}

/// A primitive's default mode.
fn triangles() -> Size {
    Size(4)
}

impl Entry for Scene {
    const LIST: &str = "scenes";
}

impl Entry for Node {
    const LIST: &str = "nodes";
}

impl Entry for Camera {
    const LIST: &str = "cameras";
}

impl Entry for Mesh {
    const LIST: &str = "meshes";
}

impl Entry for Material {
    const LIST: &str = "materials";
}

impl Entry for Skin {
    const LIST: &str = "skins";
}

impl Entry for Accessor {
    const LIST: &str = "accessors";
}

impl Entry for View {
    const LIST: &str = "bufferViews";
}

impl Entry for Buffer {
    const LIST: &str = "buffers";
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
