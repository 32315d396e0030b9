//! The JSON part of a file: counted, then parsed, then checked for what it requires of a reader.

mod census;
mod lenient;
mod requirements;
pub(crate) mod schema;
mod values;

use std::io::Read;

pub(crate) use lenient::Lenient;
use serde::Deserialize;
pub(crate) use values::{Index, Size};

use crate::container::Container;
use crate::error::{Within, invalid, unreadable};
use crate::{Error, Result};
use schema::{Document, Requirements};

pub(crate) fn parse(container: &mut Container) -> Result<Document> {
    census::check(container.json()?)?;
    let is_glb = container.is_glb;
    let mut parser = serde_json::Deserializer::from_reader(container.json()?);
    // Some writers pad a GLB's JSON with zeros instead of spaces.
    let parsed = Document::deserialize(&mut parser)
        .and_then(|document| if is_glb { Ok(document) } else { parser.end().map(|()| document) });
    match parsed {
        Ok(document) => requirements::check(&document.asset, &document.required).map(|()| document),
        Err(fault) => locate_fault(container).and(Err(describe(fault))),
    }
}

/// Reads the JSON again, more slowly, to say what is wrong with it and where.
fn locate_fault(container: &mut Container) -> Result<()> {
    // Another version of glTF, or an unknown extension, explains any other fault.
    if let Ok(Requirements { asset, required }) = serde_json::from_reader(container.json()?) {
        requirements::check(&asset, &required)?;
    }
    let mut json = container.json()?;
    let mut parser = serde_json::Deserializer::from_reader(&mut json);
    let Err(fault) = serde_path_to_error::deserialize::<_, Document>(&mut parser) else {
        return Ok(());
    };
    // A path is "." at the top level, and ends in "?" where a key could not be read.
    let path = fault.path().to_string();
    let path = path.trim_end_matches(['.', '?']);
    let fault = fault.into_inner();
    // Python writes these words for numbers that JSON lacks. The parser stops just inside them.
    let mut rest = Vec::new();
    json.take(7).read_to_end(&mut rest).map_err(unreadable)?;
    let is_word = ["aN", "nfinity", "finity"].iter().any(|end| rest.starts_with(end.as_bytes()));
    let error = if fault.is_syntax() && is_word {
        Err(invalid("a number is NaN or infinite"))
    } else {
        Err(describe(fault))
    };
    if path.is_empty() { error } else { error.within(path) }
}

fn describe(fault: serde_json::Error) -> Error {
    if fault.is_io() {
        unreadable(fault)
    } else if fault.is_eof() {
        invalid(format_args!(
            "the JSON is truncated at line {} column {}",
            fault.line(),
            fault.column()
        ))
    } else {
        invalid(fault)
    }
}
