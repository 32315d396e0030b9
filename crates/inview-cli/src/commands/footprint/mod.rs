//! `inview footprint`.

mod picture;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use inview::Plane;
use inview::footprint::{Footprint, Ground};
use serde_json::json;

use crate::camera_flags::OneCamera;
use crate::output::{decimals, print_json};
use crate::picture_file::PictureFile;
use crate::vectors::numbers;

#[derive(clap::Args)]
pub struct Args {
    /// The height of the ground, or the two heights of a slab
    #[arg(long, value_name = "H[,H2]", default_value = "0", value_parser = heights, allow_hyphen_values = true)]
    height: [f64; 2],
    /// Measure heights from the plane Ax + By + Cz + D = 0 instead of along the engine's up
    #[arg(long, value_name = "A,B,C,D", value_parser = numbers::<4>, allow_hyphen_values = true)]
    plane: Option<[f64; 4]>,
    /// Cut to a map's least and greatest corners: x and z, or x and y where Z is up
    #[arg(long, value_name = "X0,Z0,X1,Z1", value_parser = numbers::<4>, allow_hyphen_values = true)]
    map: Option<[f64; 4]>,
    /// Ignore what is deeper in the view than this
    #[arg(long, value_name = "D", default_value = "inf", allow_hyphen_values = true)]
    max_distance: f64,
    /// Grow the footprint by this much, or shrink it if negative
    #[arg(long, value_name = "M", default_value_t = 0.0, allow_hyphen_values = true)]
    margin: f64,
    /// Draw it from above, as a PNG
    #[arg(long, value_name = "P.png")]
    picture: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    camera: OneCamera,
}

fn heights(text: &str) -> Result<[f64; 2], String> {
    let slab = || numbers::<2>(text).map(|[a, b]| if a > b { [b, a] } else { [a, b] });
    numbers::<1>(text).map(|[height]| [height; 2]).or_else(|_| slab())
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.picture.as_deref().map(PictureFile::new).transpose()?;
    let camera = args.camera.camera(file.as_ref())?;
    let level = Plane::through([0.0; 3], camera.engine().up());
    let plane = args.plane.map_or(level, Plane::from_coefficients)?;
    let map = args.map.map(|[x0, y0, x1, y1]| [[x0, y0], [x1, y1]]);
    let ground = Ground::between(args.height[0], args.height[1])
        .above(plane)
        .with_max_distance(args.max_distance)
        .with_margin(args.margin);
    let ground = map.map_or(ground, |[min, max]| ground.within_map(min, max));
    let footprint = Footprint::new(&camera, &ground)?;

    if let Some(file) = file {
        file.save(&picture::draw(&footprint, &camera, &plane, map)?)?;
    }
    if args.json {
        let edges: Vec<_> = footprint.edges().iter().map(ToString::to_string).collect();
        return print_json(&json!({
            "polygon": footprint.polygon(),
            "area": footprint.area(),
            "edges": edges,
            "bounds": footprint.bounds(),
        }));
    }
    print_table(&footprint)
}

fn print_table(footprint: &Footprint) -> Result<()> {
    let mut out = std::io::stdout().lock();
    if footprint.is_empty() {
        return Ok(writeln!(out, "The camera sees none of this ground.")?);
    }
    writeln!(out, "{:>12} {:>12} {:>12}  edge to the next", "x", "y", "z")?;
    for (vertex, edge) in footprint.polygon().iter().zip(footprint.edges()) {
        let [x, y, z] = vertex.map(|value| decimals(value, 4));
        writeln!(out, "{x:>12} {y:>12} {z:>12}  {edge}")?;
    }
    Ok(writeln!(out, "Area {}", decimals(footprint.area(), 4))?)
}
