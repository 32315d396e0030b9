//! The flags that describe a camera, or pick one from a scene file.

use std::fmt::Display;

use anyhow::{Context, Result, bail};
use glam::DVec3;
use inview::camera::Conversion;
use inview::{Camera, Engine, Fov};
use inview_gltf::{Level, LevelCamera};

use crate::engine_space::EngineSpace;
use crate::names::named;
use crate::picture_file::PictureFile;
use crate::scene_file::SceneFile;
use crate::vectors::numbers;

const DEFAULT_FOV_DEGREES: f64 = 60.0;
/// Unreal's own default. Being horizontal, it shows about as much of a level as 60 vertical degrees.
const UNREAL_FOV_DEGREES: f64 = 90.0;
const DEFAULT_FAR: f64 = 1000.0;
/// A view within this sine of the vertical counts as straight up or down.
const LEAST_UP_SINE: f64 = 1e-9;
/// From a level to the camera that is suggested for it: a unit vector for a three-quarter view.
const FRAMING_DIRECTION: DVec3 = DVec3::new(0.48, 0.36, 0.8);
/// That camera stands this many times as far back as it must.
const FRAMING_MARGIN: f64 = 1.1;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Camera")]
pub struct CameraFlags {
    /// A camera in the scene file, by name or node index
    #[arg(long, value_name = "NAME|NODE", conflicts_with_all = ["eye", "target", "up", "fov", "ortho_height", "near", "far", "engine"])]
    camera: Option<String>,
    /// Where the camera is
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::<3>, allow_hyphen_values = true, requires = "target")]
    eye: Option<[f64; 3]>,
    /// The point that it looks at
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::<3>, allow_hyphen_values = true, requires = "eye")]
    target: Option<[f64; 3]>,
    /// The direction that is up in the picture [default: 0,1,0, or the engine's up]
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::<3>, allow_hyphen_values = true, requires = "eye")]
    up: Option<[f64; 3]>,
    /// The field of view: vertical, or horizontal for unreal and on the longer side for blender
    /// [default: 60, or 90 for unreal in a scene]
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true, requires = "eye")]
    fov: Option<f64>,
    /// Make the camera orthographic, with a view of this full height
    #[arg(
        long,
        value_name = "H",
        allow_hyphen_values = true,
        requires = "eye",
        conflicts_with = "fov"
    )]
    ortho_height: Option<f64>,
    /// The distance to the near plane
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0.1,
        allow_hyphen_values = true,
        requires = "eye"
    )]
    near: f64,
    /// The distance to the far plane, or `inf` [default: 1000, or in perspective `inf` for unreal and bevy]
    #[arg(long, value_name = "F", allow_hyphen_values = true, requires = "eye")]
    far: Option<f64>,
    /// Whose axes, unit, field of view and matrices the camera and the results use: gltf, unity,
    /// unreal, godot, bevy, three, babylon, babylon-rh or blender. A scene is taken to be that
    /// engine's export [default: gltf]
    #[arg(long, value_name = "NAME", requires = "eye")]
    engine: Option<Engine>,
    /// The size of the picture in pixels
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = size)]
    size: [u32; 2],
}

/// The one camera of a command that needs a scene only to find a camera in.
#[derive(clap::Args)]
#[command(mut_arg("path", |path| path.required(false).help("A .gltf or .glb file to take the camera from")))]
#[command(group = clap::ArgGroup::new("source").args(["eye", "path"]).required(true))]
pub struct OneCamera {
    #[command(flatten)]
    scene: Option<SceneFile>,
    #[command(flatten)]
    flags: CameraFlags,
}

impl OneCamera {
    /// `picture` is what the command will write, if anything.
    pub fn camera(&self, picture: Option<&PictureFile>) -> Result<Camera> {
        let Some(scene) = &self.scene else {
            return self.flags.camera()?.context("give --eye and --target, or a scene file");
        };
        let level = scene.open_for(picture, self.flags.aspect())?;
        match &self.flags.choose(&level)?[..] {
            [chosen] => Ok(chosen.camera),
            _ => bail!("choose a camera with --camera: {}", list(level.cameras.iter().map(label))),
        }
    }
}

/// A camera to run a command with.
#[derive(Clone, Debug)]
pub struct ChosenCamera {
    /// Its glTF node, unless it came from the flags.
    pub node: Option<usize>,
    pub name: Option<String>,
    pub camera: Camera,
}

impl From<&LevelCamera> for ChosenCamera {
    fn from(found: &LevelCamera) -> Self {
        Self { node: Some(found.node), name: found.name.clone(), camera: found.camera }
    }
}

impl CameraFlags {
    /// The picture's width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The space that the flags are in, and that results are given in.
    pub fn space(&self) -> EngineSpace {
        EngineSpace::of(self.engine.unwrap_or_default())
    }

    /// The camera that `--eye` and its companions describe, if they were given, in its engine's world.
    pub fn camera(&self) -> Result<Option<Camera>> {
        self.camera_in(self.engine.unwrap_or_default(), EngineSpace::of(Engine::Gltf))
    }

    /// That camera with the conventions of `world`, once its numbers are exported from `space`.
    fn camera_in(&self, world: Engine, space: EngineSpace) -> Result<Option<Camera>> {
        let (Some(eye), Some(target)) = (self.eye, self.target) else { return Ok(None) };
        let engine = self.engine.unwrap_or_default();
        let length = |length| space.length_to_gltf(length);
        let range = length(self.near)..length(self.far.unwrap_or(DEFAULT_FAR));
        let radians = self.fov.unwrap_or(DEFAULT_FOV_DEGREES).to_radians();
        let fov = Fov::new(engine.fov_axis(), radians);
        let lens = match self.ortho_height {
            Some(height) => Camera::orthographic(length(height), self.aspect(), range)?,
            None if engine.has_infinite_perspective() => {
                Camera::perspective(fov, self.aspect(), range.start..f64::INFINITY)?
                    .with_far(self.far.map_or(f64::INFINITY, length))?
            }
            None => Camera::perspective(fov, self.aspect(), range)?,
        };
        let up =
            self.up.unwrap_or_else(|| default_up(engine, DVec3::from(target) - DVec3::from(eye)));
        let [eye, target, up] = [eye, target, up].map(|point| space.point_to_gltf(point));
        Ok(Some(lens.for_engine(world).look_at(eye, target, up)?))
    }

    /// The flags' camera, the one named by `--camera`, or else all in the file. Never empty.
    /// They are in the file's space.
    pub fn choose(&self, level: &Level) -> Result<Vec<ChosenCamera>> {
        let unreal_fov = (self.engine == Some(Engine::Unreal)).then_some(UNREAL_FOV_DEGREES);
        let flags = Self { fov: self.fov.or(unreal_fov), ..self.clone() };
        // The first call finds any fault, and names the numbers as they were typed.
        if let Some(camera) = flags.camera()?.and(flags.camera_in(Engine::Gltf, self.space())?) {
            return Ok(vec![ChosenCamera { node: None, name: None, camera }]);
        }
        if level.cameras.is_empty() {
            bail!("the scene has no camera; give one, such as {}", self.framing_flags(level));
        }
        Ok(match &self.camera {
            Some(wanted) => vec![find(&level.cameras, wanted)?.into()],
            None => level.cameras.iter().map(Into::into).collect(),
        })
    }

    fn aspect(&self) -> f64 {
        f64::from(self.size[0]) / f64::from(self.size[1])
    }

    /// Flags for a camera that has the whole of `level` in view.
    fn framing_flags(&self, level: &Level) -> String {
        let (center, radius) = bounding_sphere(level);
        let narrower_tangent =
            (DEFAULT_FOV_DEGREES / 2.0).to_radians().tan() * self.aspect().min(1.0);
        let distance = FRAMING_MARGIN * radius / narrower_tangent.atan().sin();
        let eye = center + FRAMING_DIRECTION * distance;
        // These give the radius three significant figures.
        let decimals = (2.0 - radius.log10().floor()).max(0.0) as usize;
        format!(
            "--eye {:.decimals$},{:.decimals$},{:.decimals$} --target {:.decimals$},{:.decimals$},{:.decimals$} --near {:.decimals$} --far {:.decimals$}",
            eye.x,
            eye.y,
            eye.z,
            center.x,
            center.y,
            center.z,
            radius / 10.0,
            distance * 2.0,
        )
    }
}

/// The engine's up, or its forward for a camera that looks straight up or down.
fn default_up(engine: Engine, view: DVec3) -> [f64; 3] {
    if view.cross(engine.up().into()).length() > LEAST_UP_SINE * view.length() {
        engine.up()
    } else {
        Conversion::new(Engine::Gltf, engine).direction(DVec3::NEG_Z)
    }
}

/// The centre and radius of a sphere around everything that `level` draws.
fn bounding_sphere(level: &Level) -> (DVec3, f64) {
    let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
    for object in &level.objects {
        let mesh = &level.meshes[object.mesh];
        let others = mesh.other_bounds.iter().flat_map(|bounds| [bounds.min(), bounds.max()]);
        for position in mesh.positions.iter().map(|position| position.map(f64::from)).chain(others)
        {
            let position = DVec3::from(object.transform.apply(position));
            (min, max) = (min.min(position), max.max(position));
        }
    }
    if !min.is_finite() {
        return (DVec3::ZERO, 1.0);
    }
    let radius = min.distance(max) / 2.0;
    (min.midpoint(max), if radius > 0.0 { radius } else { 1.0 })
}

/// The camera at the node `wanted`, or else the only one of that name.
fn find<'a>(cameras: &'a [LevelCamera], wanted: &str) -> Result<&'a LevelCamera> {
    if let Some(camera) = cameras.iter().find(|camera| wanted.parse() == Ok(camera.node)) {
        return Ok(camera);
    }
    let named = named(cameras.iter(), |camera| camera.name.as_deref(), wanted);
    match named[..] {
        [camera] => Ok(camera),
        [] => {
            bail!("the scene has no camera {wanted:?}; it has {}", list(cameras.iter().map(label)))
        }
        _ => bail!(
            "several cameras are named {wanted:?}; choose by node: {}",
            list(named.iter().map(|camera| camera.node))
        ),
    }
}

fn label(camera: &LevelCamera) -> String {
    match &camera.name {
        Some(name) => format!("{name:?} (node {})", camera.node),
        None => format!("node {}", camera.node),
    }
}

fn list(items: impl ExactSizeIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 12;
    let more = items.len().saturating_sub(SHOWN);
    let shown = items.take(SHOWN).map(|item| item.to_string()).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |part: &str| part.parse().ok().filter(|&pixels| pixels > 0);
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or("expected a width and a height above 0, such as 1920x1080")
}
