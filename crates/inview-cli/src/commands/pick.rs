//! `inview pick`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use inview::camera::Viewport;
use inview::pick::{Filter, Hit, Rule, Selection};
use inview::{Camera, ObjectId, Scene, View};
use inview_gltf::{Level, LevelObject};
use serde::Serialize;
use serde_json::json;

use crate::camera_flags::CameraFlags;
use crate::output;
use crate::scene_file::SceneFile;
use crate::vectors::numbers;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("place").required(true))]
pub struct Args {
    #[command(flatten)]
    scene: SceneFile,
    /// Positions in pixels from the top left corner. The first pixel's centre is 0.5,0.5
    #[arg(long, value_name = "X,Y", value_parser = numbers::<2>, num_args = 1.., group = "place")]
    pixel: Vec<[f64; 2]>,
    /// Select what is in the rectangle between two positions
    #[arg(long, value_name = "X,Y", value_parser = numbers::<2>, num_args = 2, allow_hyphen_values = true, action = clap::ArgAction::Set, group = "place")]
    rectangle: Vec<[f64; 2]>,
    /// Select what is in an outline through three or more positions
    #[arg(long, value_name = "X,Y", value_parser = numbers::<2>, num_args = 3.., group = "place")]
    lasso: Vec<[f64; 2]>,
    /// How much of an object a rectangle or lasso must hold
    #[arg(long, value_enum, default_value_t, conflicts_with = "pixel")]
    rule: RuleFlag,
    /// Select only among what culling finds visible
    #[arg(long, conflicts_with = "pixel")]
    visible_only: bool,
    /// Pick through glass, cut-outs and whatever else hides nothing
    #[arg(long, conflicts_with_all = ["rectangle", "lasso"])]
    occluders_only: bool,
    /// Pick the backs of one-sided faces too
    #[arg(long, conflicts_with_all = ["rectangle", "lasso"])]
    both_sides: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    camera: CameraFlags,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum RuleFlag {
    /// Any part of it
    #[default]
    Touched,
    /// All of it
    Enclosed,
    /// The centre of its bounds
    Center,
}

#[derive(Serialize)]
struct Named<'a> {
    node: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    instance: Option<usize>,
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    object: Named<'a>,
    triangle: Option<u32>,
    point: [f64; 3],
    normal: [f64; 3],
    distance: f64,
}

struct Stage {
    level: Level,
    scene: Scene,
    camera: Camera,
    viewport: Viewport,
}

/// `--pixel` and `--lasso` take any number of positions, so they would take a scene that follows
/// them too. This moves it to the front of the command's arguments.
pub fn bring_scene_forward(words: &mut [OsString]) {
    let is_scene = |word: &OsString| {
        let extension = Path::new(word).extension().map(|it| it.to_ascii_lowercase());
        let is_named_so = extension.is_some_and(|it| it == "gltf" || it == "glb");
        numbers::<2>(&word.to_string_lossy()).is_err() && (is_named_so || Path::new(word).exists())
    };
    let mut among_positions = false;
    for at in 0..words.len() {
        if words[at].as_encoded_bytes().starts_with(b"-") {
            among_positions = words[at] == "--pixel" || words[at] == "--lasso";
        } else if among_positions && is_scene(&words[at]) {
            return words[..=at].rotate_right(1);
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let [width, height] = args.camera.size();
    let level = args.scene.open(f64::from(width) / f64::from(height))?;
    let camera = match &args.camera.choose(&level)?[..] {
        [only] => only.camera,
        all => bail!("the scene has {} cameras; choose one with --camera", all.len()),
    };
    let (scene, _) = level.to_scene().with_context(|| args.scene.path.display().to_string())?;
    let stage = Stage { level, scene, camera, viewport: Viewport::new(width, height)? };
    if args.pixel.is_empty() { stage.select(args) } else { stage.pick(args) }
}

impl Stage {
    fn pick(&self, args: &Args) -> Result<()> {
        let [width, height] = args.camera.size();
        let filter = Filter::new().occluders_only(args.occluders_only).both_sides(args.both_sides);
        let space = args.camera.space();
        let under = |&[x, y]: &[f64; 2]| {
            ensure!(
                (0.0..=width.into()).contains(&x) && (0.0..=height.into()).contains(&y),
                "{x},{y} is outside the {width}x{height} picture; --size sets its size"
            );
            let hit = self.scene.pick(&self.camera, &self.viewport, [x, y], &filter)?;
            hit.map(|Hit { object, triangle, point, normal, distance, .. }| {
                Ok(Found {
                    object: self.named(object)?,
                    triangle,
                    point: space.point(point),
                    normal: space.direction(normal),
                    distance: space.length(distance),
                })
            })
            .transpose()
        };
        let hits = args.pixel.iter().map(under).collect::<Result<Vec<_>>>()?;
        if args.json {
            return output::print_json(&json!({ "hits": hits }));
        }
        let rows = args.pixel.iter().zip(&hits).map(|([x, y], hit)| {
            let cells = hit.as_ref().map_or_else(|| vec!["nothing".into()], Found::cells);
            [vec![format!("{x},{y}")], cells].concat()
        });
        let header = ["pixel", "node", "name", "triangle", "distance", "point", "normal"];
        output::print_table(&header, rows)
    }

    fn select(&self, args: &Args) -> Result<()> {
        let selection = match args.rectangle[..] {
            [from, to] => Selection::rectangle(&self.camera, &self.viewport, from, to)?,
            _ => Selection::lasso(&self.camera, &self.viewport, &args.lasso)?,
        };
        let selection = selection.rule(match args.rule {
            RuleFlag::Touched => Rule::Touched,
            RuleFlag::Enclosed => Rule::Enclosed,
            RuleFlag::Center => Rule::Center,
        });
        let mut ids = if args.visible_only {
            let [width, height] = args.camera.size();
            let mut view = View::new(width, height)?;
            selection.among(&self.scene, view.cull(&self.scene, &self.camera)?.visible())?
        } else {
            selection.objects(&self.scene)
        };
        ids.sort_unstable();
        let selected = ids.into_iter().map(|id| self.named(id)).collect::<Result<Vec<_>>>()?;
        if args.json {
            return output::print_json(&json!({ "selected": selected }));
        }
        output::print_table(&["node", "name"], selected.iter().map(Named::cells))
    }

    fn named(&self, id: ObjectId) -> Result<Named<'_>> {
        let LevelObject { node, instance, name, .. } =
            &self.level.objects[self.scene.user_data(id)? as usize];
        Ok(Named { node: *node, instance: *instance, name: name.as_deref() })
    }
}

impl Named<'_> {
    fn cells(&self) -> Vec<String> {
        let instance = self.instance.map(|instance| format!(", instance {instance}"));
        let node = format!("{}{}", self.node, instance.unwrap_or_default());
        vec![node, self.name.unwrap_or_default().to_owned()]
    }
}

impl Found<'_> {
    fn cells(&self) -> Vec<String> {
        let vector = |[x, y, z]: [f64; 3]| format!("{x:.3},{y:.3},{z:.3}");
        let triangle = self.triangle.map(|index| index.to_string()).unwrap_or_default();
        let figures =
            [triangle, format!("{:.3}", self.distance), vector(self.point), vector(self.normal)];
        self.object.cells().into_iter().chain(figures).collect()
    }
}
