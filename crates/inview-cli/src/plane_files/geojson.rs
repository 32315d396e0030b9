//! GeoJSON (RFC 7946), and several such documents one after another.
//!
//! The `geojson` crate cannot say on which line a shape is, and would refuse a whole file for one
//! empty shape. So serde reads the objects, and leaves each one's coordinates until they are needed.

use anyhow::{Result, anyhow, bail};
use inview::polygon::Polygon;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Point, QUOTED_CHARACTERS, Ring, quoted, with_holes};

/// Any GeoJSON object. Raw values keep their place in the text, for messages, and their digits, so
/// that a number is the same here as in a CSV file.
#[derive(Deserialize)]
#[serde(expecting = "a GeoJSON object")]
struct Object<'a> {
    #[serde(rename = "type", borrow)]
    kind: &'a RawValue,
    coordinates: Option<&'a RawValue>,
    geometry: Option<Box<Object<'a>>>,
    geometries: Option<Vec<Object<'a>>>,
    features: Option<Vec<Object<'a>>>,
}

/// A geometry, or a Feature that has none.
struct Geometry<'a> {
    kind: String,
    line: usize,
    coordinates: Option<&'a RawValue>,
}

pub fn polygons(text: &str, passed_over: &mut Vec<String>) -> Result<Vec<Polygon>> {
    let (file, mut polygons) = (File::new(text), Vec::new());
    for Geometry { kind, line, coordinates } in file.geometries()? {
        let parts: Vec<&RawValue> = match (&*kind, coordinates) {
            ("Polygon", Some(value)) => vec![value],
            ("MultiPolygon", Some(value)) => file.parse(value, "a list of polygons")?,
            (_, None) => Vec::new(),
            _ => {
                let advice =
                    if kind.ends_with("String") { "; save an outline as a Polygon" } else { "" };
                passed_over.push(format!("line {line}: a {kind} has no inside{advice}"));
                continue;
            }
        };
        if parts.is_empty() {
            passed_over.push(format!("line {line}: a {kind} is empty"));
        }
        for part in parts {
            let rings = file.list(part, "a list of rings", File::ring)?;
            if rings.is_empty() {
                passed_over.push(format!("line {}: a Polygon is empty", file.line(part)));
            }
            polygons.extend(with_holes(&rings, passed_over)?);
        }
    }
    Ok(polygons)
}

pub fn points(text: &str, passed_over: &mut Vec<String>) -> Result<Vec<Option<Point>>> {
    let (file, mut points, mut other_shape) = (File::new(text), Vec::new(), None);
    for Geometry { kind, line, coordinates } in file.geometries()? {
        let mut positions = match (&*kind, coordinates) {
            ("Point", Some(value)) => vec![file.position(value)?],
            ("MultiPoint", Some(value)) => {
                file.list(value, "a list of positions", File::position)?
            }
            (_, None) => Vec::new(),
            _ => {
                other_shape
                    .get_or_insert(format!("line {line}: expected points, but found a {kind}"));
                Vec::new()
            }
        };
        positions.resize(positions.len().max(1), None);
        if positions.contains(&None) {
            passed_over.push(format!("line {line}: a {kind} has no point, so it is unknown"));
        }
        points.extend(positions);
    }
    match other_shape {
        // Most likely the two files were given in the wrong order.
        Some(mistake) if points.iter().all(Option::is_none) => bail!(mistake),
        _ => Ok(points),
    }
}

struct File<'a> {
    text: &'a str,
    /// The offset of each line end.
    line_ends: Vec<usize>,
}

impl<'a> File<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    /// In the order of the text, out of any features and collections.
    fn geometries(&self) -> Result<Vec<Geometry<'a>>> {
        if self.text.trim_start().starts_with('[') {
            let line = self.line_of(self.text.trim_start());
            bail!("line {line}: expected a GeoJSON object with a \"type\", but found a bare list");
        }
        let documents = serde_json::Deserializer::from_str(self.text).into_iter();
        let documents = documents.collect::<Result<Vec<Object>, _>>();
        let mut pending = documents.map_err(|error| anyhow!("it is not GeoJSON: {error}"))?;
        let mut found = Vec::new();
        pending.reverse();
        while let Some(Object { kind, coordinates, geometry, geometries, features }) = pending.pop()
        {
            let (line, kind) = (self.line(kind), self.parse::<String>(kind, "a type's name")?);
            let lacks = |member| anyhow!("line {line}: a {kind} needs {member:?}");
            let (members, coordinates) = match &*kind {
                "FeatureCollection" => (features.ok_or_else(|| lacks("features"))?, None),
                "GeometryCollection" => (geometries.ok_or_else(|| lacks("geometries"))?, None),
                "Feature" => (Vec::from_iter(geometry.map(|boxed| *boxed)), None),
                "Point" | "MultiPoint" | "LineString" | "MultiLineString" | "Polygon"
                | "MultiPolygon" => (Vec::new(), coordinates),
                _ => bail!("line {line}: {} is no GeoJSON type", quoted(&kind)),
            };
            if members.is_empty() && kind != "FeatureCollection" {
                found.push(Geometry { kind, line, coordinates });
            }
            pending.extend(members.into_iter().rev());
        }
        Ok(found)
    }

    fn ring(&self, value: &'a RawValue) -> Result<Ring> {
        let (line, all) =
            (self.line(value), self.list(value, "a list of positions", Self::position)?);
        let vertices: Vec<_> = all.iter().flatten().copied().collect();
        if !vertices.is_empty() && vertices.len() < all.len() {
            bail!("line {line}: a vertex of this ring has no position");
        }
        Ok(Ring { line, vertices })
    }

    /// `None` for `[]` or `[null, null]`, as writers mark an empty or unknown position.
    fn position(&self, value: &'a RawValue) -> Result<Option<Point>> {
        let wanted = "a position of two to four finite numbers";
        let items: Vec<&RawValue> = self.parse(value, wanted)?;
        let number =
            |at: usize| items.get(at)?.get().parse().ok().filter(|it: &f64| it.is_finite());
        match (number(0), number(1)) {
            (Some(x), Some(y)) if items.len() <= 4 => Ok(Some([x, y])),
            _ if items.iter().all(|item| item.get() == "null") => Ok(None),
            _ => Err(self.unexpected(value, wanted)),
        }
    }

    fn list<T>(
        &self,
        value: &'a RawValue,
        wanted: &str,
        read: fn(&Self, &'a RawValue) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.parse::<Vec<_>>(value, wanted)?.into_iter().map(|item| read(self, item)).collect()
    }

    fn parse<T: Deserialize<'a>>(&self, value: &'a RawValue, wanted: &str) -> Result<T> {
        serde_json::from_str(value.get()).map_err(|_| self.unexpected(value, wanted))
    }

    fn unexpected(&self, value: &RawValue, wanted: &str) -> anyhow::Error {
        let found: String = value.get().split_whitespace().take(QUOTED_CHARACTERS + 1).collect();
        anyhow!("line {}: expected {wanted}, but found {}", self.line(value), quoted(&found))
    }

    fn line(&self, value: &RawValue) -> usize {
        self.line_of(value.get())
    }

    fn line_of(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.line_ends.partition_point(|&end| end < offset) + 1
    }
}
