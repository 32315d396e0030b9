//! Names the other formats that people keep shapes in, so that a refusal can say what to do.

use anyhow::{Error, anyhow};

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\0\0\x27\x0a", "a Shapefile"),
    (b"SQLite format 3", "a GeoPackage"),
    (b"<?xml", "XML, such as KML or GML"),
];
const WKT_TYPES: &[&str] = &["POINT", "LINESTRING", "POLYGON", "GEOMETRYCOLLECTION"];

pub fn by_signature(bytes: &[u8]) -> Option<Error> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Some(anyhow!("it is a ZIP archive or a workbook; unpack it, or save it as CSV"));
    }
    SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, name)| refusal(name))
}

/// For text that is no table of numbers: bare WKT, or a CSV file with a column of it.
pub fn by_wkt(text: &str) -> Option<Error> {
    let head = text[..text.floor_char_boundary(4096)].to_ascii_uppercase();
    let ends_in_type = |before: &str| {
        let name = before.trim_end().trim_end_matches(['Z', 'M']).trim_end();
        WKT_TYPES.iter().any(|kind| name.ends_with(kind))
    };
    head.match_indices('(').any(|(at, _)| ends_in_type(&head[..at])).then(|| refusal("WKT"))
}

fn refusal(format: &str) -> Error {
    anyhow!(
        "it is {format}, and only CSV and GeoJSON are read; open it in QGIS and export it as GeoJSON"
    )
}
