//! Reads points and polygons from CSV and GeoJSON.
//!
//! It uses nothing else of the program, so that a fuzz target can include it by path.

mod columns;
mod foreign;
mod geojson;
mod numbers;
mod rings;
mod rows;
mod table;

use anyhow::{Result, bail};
use inview::polygon::Polygon;

pub use numbers::DecimalMark;
use table::Table;

pub type Point = [f64; 2];

const QUOTED_CHARACTERS: usize = 40;

/// What the user says about a CSV file that would otherwise be ambiguous.
#[derive(Clone, Default)]
pub struct Hints {
    /// The x and y columns, by name or counted from 1.
    pub columns: Option<[String; 2]>,
    /// The flag that sets `columns`, for messages.
    pub columns_flag: &'static str,
    pub decimal_mark: Option<DecimalMark>,
}

/// What a file holds, and the parts of it that could not be used, each with its line and cause.
pub struct Reading<T> {
    pub value: T,
    pub passed_over: Vec<String>,
}

/// A row or feature with no position keeps its place, as `None`.
pub fn read_points(bytes: &[u8], hints: &Hints) -> Result<Reading<Vec<Option<Point>>>> {
    let (text, mut passed_over) = (decode(bytes)?, Vec::new());
    let value = match is_json(&text) {
        true => geojson::points(&text, &mut passed_over)?,
        false => csv_points(&Table::read(&text, hints)?, &mut passed_over)?,
    };
    Ok(Reading { value, passed_over })
}

pub fn read_polygon(bytes: &[u8], hints: &Hints) -> Result<Reading<Polygon>> {
    let (text, mut passed_over) = (decode(bytes)?, Vec::new());
    let members = if is_json(&text) {
        geojson::polygons(&text, &mut passed_over)?
    } else {
        rings::polygons(&Table::read(&text, hints)?, &mut passed_over)?
    };
    match (members.is_empty(), passed_over.first()) {
        (false, _) => Ok(Reading { value: Polygon::union(&members)?, passed_over }),
        (true, Some(cause)) => bail!("it holds no polygon: {cause}"),
        (true, None) => bail!("it holds no polygon"),
    }
}

fn csv_points(table: &Table, passed_over: &mut Vec<String>) -> Result<Vec<Option<Point>>> {
    let point = |row: &rows::Row| {
        let [Some(x), Some(y)] = table.position(row)? else {
            passed_over.push(format!("line {}: it has no position, so it is unknown", row.line));
            return Ok(None);
        };
        Ok(Some([x, y]))
    };
    table.rows.iter().map(point).collect()
}

fn decode(bytes: &[u8]) -> Result<String> {
    foreign::refuse_by_signature(bytes)?;
    Ok(encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// Vertices, and the line on which they start.
struct Ring {
    line: usize,
    vertices: Vec<Point>,
}

impl Ring {
    /// Whether it has enough vertices to enclose anything. If not, it is noted in `passed_over`.
    fn is_usable(&self, passed_over: &mut Vec<String>) -> bool {
        let Self { line, vertices } = self;
        let is_closed = vertices.len() > 1 && vertices.first() == vertices.last();
        let corners = vertices.len() - usize::from(is_closed);
        if corners < 3 {
            let cause = format!("a ring needs 3 vertices, but this one has {corners}");
            passed_over.push(format!("line {line}: {cause}"));
        }
        corners >= 3
    }
}

/// A polygon whose outline is the first ring and whose holes are the others. There is none if the
/// outline encloses nothing.
fn with_holes(rings: &[Ring], passed_over: &mut Vec<String>) -> Result<Option<Polygon>> {
    let Some((outline, holes)) = rings.split_first().filter(|it| it.0.is_usable(passed_over))
    else {
        return Ok(None);
    };
    let mut holes = holes.iter().filter(|hole| hole.is_usable(passed_over));
    let outline = Polygon::new(&outline.vertices)?;
    Ok(Some(holes.try_fold(outline, |polygon, hole| polygon.with_hole(&hole.vertices))?))
}

/// A user's text in quotes, short enough for a message.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
