//! GeoJSON (RFC 7946), and several such documents one after another.

use anyhow::{Result, anyhow, bail};
use inview::polygon::Polygon;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Point, Ring, quoted, with_holes};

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

pub fn polygons(text: &str, passed_over: &mut Vec<String>) -> Result<Vec<Polygon>> {
    let (file, mut polygons) = (File::new(text), Vec::new());
    file.for_each_geometry(&mut |Geometry { kind, line, coordinates }| {
        let parts = match (kind, coordinates) {
            ("Polygon", Some(value)) => vec![value],
            ("MultiPolygon", Some(value)) => file.list(value, "polygons")?,
            (_, None) => Vec::new(),
            _ => {
                let advice =
                    if kind.ends_with("String") { "; save an outline as a Polygon" } else { "" };
                passed_over.push(format!("line {line}: a {kind} has no inside{advice}"));
                return Ok(());
            }
        };
        if parts.is_empty() {
            passed_over.push(format!("line {line}: a {kind} is empty"));
        }
        for part in parts {
            let rings = file.rings(part)?;
            if rings.is_empty() {
                passed_over.push(format!("line {}: a Polygon is empty", file.line(part)));
            }
            polygons.extend(with_holes(&rings, passed_over)?);
        }
        Ok(())
    })?;
    Ok(polygons)
}

pub fn points(text: &str, passed_over: &mut Vec<String>) -> Result<Vec<Option<Point>>> {
    let (file, mut points, mut other_shape) = (File::new(text), Vec::new(), None);
    file.for_each_geometry(&mut |Geometry { kind, line, coordinates }| {
        let mut positions = match (kind, coordinates) {
            ("Point", Some(value)) => vec![file.position(value)?],
            ("MultiPoint", Some(value)) => file.positions(value)?,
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
        Ok(())
    })?;
    match other_shape {
        // Most likely the two files were given in the wrong order.
        Some(mistake) if points.iter().all(Option::is_none) => bail!(mistake),
        _ => Ok(points),
    }
}

/// A geometry, or a Feature that has none.
struct Geometry<'k, 'a> {
    kind: &'k str,
    line: usize,
    coordinates: Option<&'a RawValue>,
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Geometry<'_, 'a>) -> Result<()>;

struct File<'a> {
    text: &'a str,
    /// The offset of each line end.
    line_ends: Vec<usize>,
}

impl<'a> File<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    fn for_each_geometry(&self, visit: Visit<'_, 'a>) -> Result<()> {
        if let Some((blank, _)) =
            self.text.split_once('[').filter(|(blank, _)| blank.trim().is_empty())
        {
            let line = blank.matches('\n').count() + 1;
            bail!("line {line}: expected a GeoJSON object with a \"type\", but found a bare list");
        }
        for object in serde_json::Deserializer::from_str(self.text).into_iter() {
            self.walk(&object.map_err(|error| anyhow!("it is not GeoJSON: {error}"))?, visit)?;
        }
        Ok(())
    }

    fn walk(&self, object: &Object<'a>, visit: Visit<'_, 'a>) -> Result<()> {
        let kind: String = self.parse(object.kind, "a type's name")?;
        let line = self.line(object.kind);
        let lacks = |member| anyhow!("line {line}: a {kind} needs {member:?}");
        let members = match kind.as_str() {
            "FeatureCollection" => object.features.as_ref().ok_or_else(|| lacks("features"))?,
            "GeometryCollection" => {
                object.geometries.as_ref().ok_or_else(|| lacks("geometries"))?
            }
            "Feature" => {
                return match &object.geometry {
                    Some(geometry) => self.walk(geometry, visit),
                    None => visit(Geometry { kind: &kind, line, coordinates: None }),
                };
            }
            "Point" | "MultiPoint" | "LineString" | "MultiLineString" | "Polygon"
            | "MultiPolygon" => {
                return visit(Geometry { kind: &kind, line, coordinates: object.coordinates });
            }
            _ => bail!("line {line}: {} is no GeoJSON type", quoted(&kind)),
        };
        if members.is_empty() && kind == "GeometryCollection" {
            return visit(Geometry { kind: &kind, line, coordinates: None });
        }
        members.iter().try_for_each(|member| self.walk(member, visit))
    }

    fn rings(&self, polygon: &'a RawValue) -> Result<Vec<Ring>> {
        let ring = |ring| {
            let positions = self.positions(ring)?;
            let vertices: Vec<_> = positions.iter().flatten().copied().collect();
            if !vertices.is_empty() && vertices.len() < positions.len() {
                bail!("line {}: a vertex of this ring has no position", self.line(ring));
            }
            Ok(Ring { line: self.line(ring), vertices })
        };
        self.list(polygon, "rings")?.into_iter().map(ring).collect()
    }

    fn positions(&self, value: &'a RawValue) -> Result<Vec<Option<Point>>> {
        self.list(value, "positions")?.into_iter().map(|item| self.position(item)).collect()
    }

    /// `None` for `[]` or `[null, null]`, as writers mark an empty or unknown position.
    fn position(&self, value: &'a RawValue) -> Result<Option<Point>> {
        let wanted = "a position of two to four finite numbers";
        let items: Vec<&RawValue> = self.parse(value, wanted)?;
        if items.iter().all(|item| item.get() == "null") {
            return Ok(None);
        }
        let numbers: Vec<Option<f64>> = items.iter().map(|item| item.get().parse().ok()).collect();
        match numbers[..] {
            [Some(x), Some(y), ..] if items.len() <= 4 && x.is_finite() && y.is_finite() => {
                Ok(Some([x, y]))
            }
            _ => Err(self.unexpected(value, wanted)),
        }
    }

    fn list(&self, value: &'a RawValue, what: &str) -> Result<Vec<&'a RawValue>> {
        self.parse(value, &format!("a list of {what}"))
    }

    fn parse<T: Deserialize<'a>>(&self, value: &'a RawValue, wanted: &str) -> Result<T> {
        serde_json::from_str(value.get()).map_err(|_| self.unexpected(value, wanted))
    }

    fn unexpected(&self, value: &RawValue, wanted: &str) -> anyhow::Error {
        let found: String = value.get().split_whitespace().take(50).collect();
        anyhow!("line {}: expected {wanted}, but found {}", self.line(value), quoted(&found))
    }

    fn line(&self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        self.line_ends.partition_point(|&end| end < offset) + 1
    }
}
