//! `inview inside`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use inview::polygon::{FillRule, Method};

use crate::output;
use crate::plane_files::{DecimalMark, Hints, Reading, read_points, read_polygon};

#[derive(clap::Args)]
pub struct Args {
    /// A GeoJSON file, or a CSV file with a vertex on each row
    polygon: PathBuf,
    /// A CSV file with a point on each row, or a GeoJSON file of points
    points: PathBuf,
    /// How to test each point. All give the same exact answer
    #[arg(long, value_enum, default_value_t)]
    method: MethodFlag,
    /// What a ring that crosses itself encloses
    #[arg(long, value_enum, default_value_t)]
    rule: RuleFlag,
    /// The x and y columns of POINTS, by name or counted from 1 [default: by the header]
    #[arg(long, value_name = "X,Y", value_parser = two_names)]
    columns: Option<[String; 2]>,
    /// The same for POLYGON
    #[arg(long, value_name = "X,Y", value_parser = two_names)]
    polygon_columns: Option<[String; 2]>,
    /// The decimal mark of both files [default: what their numbers show]
    #[arg(long, value_enum, value_name = "MARK")]
    decimal_mark: Option<DecimalMark>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum MethodFlag {
    /// Look the point up in an index: the quickest for many points
    #[default]
    Prepared,
    /// Compare the signs of the edges' cross products. Convex polygons only
    CrossProducts,
    /// Sum the angles that the edges span
    SummedAngles,
    /// Test against a plane through each edge. Convex polygons only
    EdgePlanes,
    /// Count the edges that a ray crosses
    RayCasting,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum RuleFlag {
    /// What it winds round an odd number of times
    #[default]
    EvenOdd,
    /// What it winds round at all
    NonZero,
}

pub fn run(args: &Args) -> Result<()> {
    let hints = |columns: &Option<[String; 2]>, columns_flag| Hints {
        columns: columns.clone(),
        columns_flag,
        decimal_mark: args.decimal_mark,
    };
    let polygon =
        read(&args.polygon, read_polygon, &hints(&args.polygon_columns, "--polygon-columns"))?;
    let points = read(&args.points, read_points, &hints(&args.columns, "--columns"))?;
    let known: Vec<_> = points.iter().flatten().copied().collect();
    let polygon = polygon.with_rule(match args.rule {
        RuleFlag::EvenOdd => FillRule::EvenOdd,
        RuleFlag::NonZero => FillRule::NonZero,
    });
    let locations = match args.method {
        MethodFlag::Prepared => polygon.prepare().locate_all(&known),
        MethodFlag::CrossProducts => polygon.locate_all_by(Method::CrossProducts, &known),
        MethodFlag::SummedAngles => polygon.locate_all_by(Method::SummedAngles, &known),
        MethodFlag::EdgePlanes => polygon.locate_all_by(Method::EdgePlanes, &known),
        MethodFlag::RayCasting => polygon.locate_all_by(Method::RayCasting, &known),
    };
    let mut locations = locations.with_context(|| args.polygon.display().to_string())?.into_iter();
    let mut words = points.iter().map(|point| {
        point.and_then(|_| locations.next()).map_or("unknown".into(), |found| found.to_string())
    });
    if args.json {
        return output::print_json(&serde_json::json!({ "locations": words.collect::<Vec<_>>() }));
    }
    let mut lines = BufWriter::new(std::io::stdout().lock());
    words.try_for_each(|word| writeln!(lines, "{word}"))?;
    Ok(lines.flush()?)
}

fn read<T>(
    path: &Path,
    parse: fn(&[u8], &Hints) -> Result<Reading<T>>,
    hints: &Hints,
) -> Result<T> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let reading = parse(&bytes, hints).with_context(|| path.display().to_string())?;
    output::tell_passed_over(path, &reading.passed_over);
    Ok(reading.value)
}

fn two_names(text: &str) -> Result<[String; 2], &'static str> {
    let names: Vec<_> = text.split(',').map(|name| name.trim().to_owned()).collect();
    names.try_into().map_err(|_| "expected two columns with a comma between them")
}
