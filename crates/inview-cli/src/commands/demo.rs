//! `inview demo`.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use inview_town::Town;

use crate::culler::{CullFlags, Culler};
use crate::output::{self, count};
use crate::picture_file::PictureFile;
use crate::tally::Tally;

const SIZE: [u32; 2] = [1920, 1080];
const STEPS: usize = 240;
/// Where the walk comes up to the market square.
const PICTURED_STEP: usize = 26;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the picture
    #[arg(long, value_name = "P.png", default_value = "demo.png")]
    picture: PathBuf,
    /// How large a town to build
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=5_000_000))]
    objects: u32,
    /// Which town to build
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (file, mut out) = (PictureFile::new(&args.picture)?, std::io::stdout());
    let town = Town::generate(args.seed, args.objects as usize);
    let culler = Culler::new(&town.level, CullFlags::default(), SIZE)?;
    writeln!(out, "Built a town, and set it up for culling in {:.0} ms.", culler.setup_ms)?;
    let ([width, height], simd) = (SIZE, culler.flags.simd());
    writeln!(
        out,
        "Walking {STEPS} frames through it at {width}x{height}, on one thread with {simd}.\n"
    )?;

    let cameras = inview_town::walk(STEPS, f64::from(width) / f64::from(height))?;
    let (mut kept, mut times) = (Vec::new(), Vec::new());
    culler.cull_each(
        &cameras,
        1,
        NonZero::<usize>::MIN,
        output::progress(STEPS),
        |_, answer| {
            kept.push(Tally::of(&town.level, answer.objects));
            times.push(answer.ms);
            Ok(())
        },
    )?;
    let (before, after) = (Tally::mean(&culler.in_frustum(&cameras)?), Tally::mean(&kept));
    let rows =
        [("In the town", Tally::whole(&town.level)), ("In the frustum", before), ("Kept", after)];
    let rows = rows.map(|(name, sum)| vec![name.into(), count(sum.objects), count(sum.triangles)]);
    output::print_table(&["Mean frame", "Objects", "Triangles"], rows)?;

    let saved = 100.0 * (before.objects - after.objects) as f64 / before.objects.max(1) as f64;
    times.sort_by(f64::total_cmp);
    writeln!(out, "\nOcclusion removed {saved:.1}% of the objects in the frustum.")?;
    writeln!(
        out,
        "The median frame took {:.2} ms, and the slowest {:.2} ms.",
        times[STEPS / 2],
        times[STEPS - 1]
    )?;

    file.save(&culler.picture(&cameras[PICTURED_STEP], &|object, part| town.color(object, part))?)?;
    Ok(writeln!(out, "Drew one frame in {file}")?)
}
