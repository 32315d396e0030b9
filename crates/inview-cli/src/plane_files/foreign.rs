//! Names the other formats that people keep shapes in, so that a refusal can say what to do.

use anyhow::{Result, ensure};

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\0\0\x27\x0a", "a Shapefile"),
    (b"SQLite format 3", "a GeoPackage"),
    (b"<?xml", "XML, such as KML or GML"),
];
const WKT_TYPES: &[&str] = &["POINT", "LINESTRING", "POLYGON", "GEOMETRYCOLLECTION"];
const ADVICE: &str = "and only CSV and GeoJSON are read; open it in QGIS and export it as GeoJSON";
/// WKT is looked for in this many bytes at the start of a file.
const HEAD_BYTES: usize = 4096;

pub fn refuse_by_signature(bytes: &[u8]) -> Result<()> {
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    ensure!(!is_zip, "it is a ZIP archive or a workbook; unpack it, or save it as CSV");
    for (start, format) in SIGNATURES {
        ensure!(!bytes.starts_with(start), "it is {format}, {ADVICE}");
    }
    Ok(())
}

/// For text that is no table of numbers: bare WKT, or a CSV file with a column of it.
pub fn refuse_wkt(text: &str) -> Result<()> {
    let head = text[..text.floor_char_boundary(HEAD_BYTES)].to_ascii_uppercase();
    for (at, _) in head.match_indices('(') {
        let name = head[..at].trim_end().trim_end_matches(['Z', 'M']).trim_end();
        ensure!(!WKT_TYPES.iter().any(|kind| name.ends_with(kind)), "it is WKT, {ADVICE}");
    }
    Ok(())
}
