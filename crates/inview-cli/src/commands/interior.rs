//! `inview interior`.

mod assets;
mod building;
mod masonry;
mod outdoors;
mod render;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use inview::interior::Look;

use self::assets::Assets;
use self::building::{Building, Placement};
use self::outdoors::Outdoors;
use crate::camera_flags::CameraFlags;
use crate::output::print_json;
use crate::picture_file::PictureFile;
use crate::vectors::numbers;

#[derive(clap::Args)]
#[command(
    after_help = "The building stands on y = 0 and reaches along +X and -Z from the origin.\n\
                  Without --eye, the camera looks at its front right corner.",
    mut_arg("camera", |arg| arg.hide(true).value_parser(no_scene_camera)),
    mut_arg("far", |arg| arg.help("Has no effect here: nothing is too far to draw"))
)]
pub struct Args {
    /// The PNG file to write
    #[arg(long, value_name = "P.png")]
    picture: PathBuf,
    /// Print what was written as JSON
    #[arg(long)]
    json: bool,
    /// The number of rooms across, up and back
    #[arg(long, value_name = "AxUxB", default_value = "5x4x4", value_parser = counts::<3>, help_heading = "Building")]
    rooms: [u32; 3],
    /// A room's width, height and depth
    #[arg(long, value_name = "W,H,D", default_value = "4.2,3,4.2", value_parser = numbers::<3>, allow_hyphen_values = true, help_heading = "Building")]
    room_size: [f64; 3],
    /// How the rooms are laid out
    #[arg(long, default_value = "grid", help_heading = "Building")]
    placement: Placement,
    #[command(flatten)]
    assets: Assets,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    camera: CameraFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Look")]
struct Style {
    /// Render by night
    #[arg(long)]
    night: bool,
    /// The share of rooms with their lamps on [default: 0.3, or 0.8 by night]
    #[arg(long, value_name = "SHARE", allow_hyphen_values = true)]
    lit: Option<f64>,
    /// The share of windows with blinds or curtains
    #[arg(long, value_name = "SHARE", default_value_t = 0.4, allow_hyphen_values = true)]
    blinds: f64,
    /// Where the furniture stands, from 0 at the window to 1 at the back wall
    #[arg(long, value_name = "SHARE", default_value_t = 0.4, allow_hyphen_values = true)]
    furniture_depth: f64,
    /// Another number makes every room's choices anew
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// What to leave out, with commas between
    #[arg(long, value_name = "PART,...", value_delimiter = ',')]
    without: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Mirroring,
    Furniture,
    Frames,
    Glass,
    Masonry,
}

impl Args {
    fn has(&self, part: Part) -> bool {
        !self.assets.debug && !self.style.without.contains(&part)
    }

    fn look(&self, outdoors: &Outdoors) -> Result<Look> {
        let style = &self.style;
        let mut look = Look::new(self.assets.rooms()?);
        if self.assets.debug {
            return Ok(look);
        }
        let lit = style.lit.unwrap_or(if style.night { 0.8 } else { 0.3 });
        look = look
            .with_seed(style.seed)
            .with_daylight(outdoors.daylight.into())?
            .with_lamps(lit, outdoors.lamps[0].into(), outdoors.lamps[1].into())?
            .with_blinds(style.blinds)?;
        if self.has(Part::Mirroring) {
            look = look.with_mirroring();
        }
        if self.has(Part::Furniture)
            && let Some(furniture) = self.assets.furniture()?
        {
            look = look.with_furniture(furniture, style.furniture_depth)?;
        }
        if self.has(Part::Frames) {
            look = look.with_frames([3, 1], 0.07, (outdoors.ambient * 0.03).into())?;
        }
        if self.has(Part::Glass) {
            look = look.with_glass(0.06)?;
        }
        Ok(look)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let file = PictureFile::new(&args.picture)?;
    file.refuse_to_replace(args.assets.paths())?;
    let building =
        Building::new(args.rooms, args.room_size, args.placement, args.has(Part::Masonry))?;
    let outdoors = if args.style.night { Outdoors::NIGHT } else { Outdoors::DAY };
    let size = args.camera.size();
    let camera = match args.camera.camera()? {
        Some(camera) => camera,
        None => building.corner_camera(size)?,
    };
    let look = args.look(&outdoors)?;
    let street = render::Street { building, look, outdoors, exact_colors: args.assets.debug };
    file.save(&street.render(&camera, size)?)?;

    let (path, [width, height]) = (args.picture.to_string_lossy(), size);
    if args.json {
        return print_json(&serde_json::json!({ "picture": path, "size": size }));
    }
    Ok(writeln!(std::io::stdout().lock(), "Wrote {file} ({width}x{height})")?)
}

fn no_scene_camera(_: &str) -> Result<String, &'static str> {
    Err("there is no scene file here; give --eye and --target")
}

/// Parses `N` whole numbers above 0 with an `x` between them.
fn counts<const N: usize>(text: &str) -> Result<[u32; N], String> {
    let parts = text.split(['x', 'X']).map(|part| part.parse().ok().filter(|&count| count > 0));
    let counts = parts.collect::<Option<Vec<u32>>>().and_then(|counts| counts.try_into().ok());
    counts.ok_or_else(|| {
        format!("expected {N} whole numbers above 0, such as {}", ["4"; N].join("x"))
    })
}
