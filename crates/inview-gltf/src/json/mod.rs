//! The JSON part of a file: counted, then parsed, then checked for what it requires of a reader.

mod census;
mod requirements;
pub(crate) mod schema;
mod values;

use std::io::Read;

use serde::de::DeserializeOwned;
use serde_json::Value;
pub(crate) use values::{Index, Object, Size};

use crate::container::Container;
use crate::error::{Within, invalid, unreadable};
use crate::limits::JSON_BYTES_WITH_REPEATS;
use crate::{Error, Result};
use census::Census;
use schema::{Document, Requirements};

pub(crate) fn parse(container: &mut Container) -> Result<Document> {
    if container.json_length() >= census::LEAST_BYTES {
        read::<Census>(container)?.check()?;
    }
    let document: Document = read(container)?;
    requirements::check(&document.asset, &document.required)?;
    Ok(document)
}

fn read<T: DeserializeOwned>(container: &mut Container) -> Result<T> {
    match deserialize(container)? {
        Ok(value) => Ok(value),
        // Of two equal keys the last wins, as in browsers. Serde's derive refuses them, but a tree
        // of values keeps the last.
        Err(fault) if fault.to_string().starts_with("duplicate field") => {
            JSON_BYTES_WITH_REPEATS.check(container.json_length())?;
            let tree: Value = deserialize(container)?.map_err(describe)?;
            serde_path_to_error::deserialize(tree).map_err(invalid)
        }
        Err(fault) => locate_fault::<T>(container).and(Err(describe(fault))),
    }
}

fn deserialize<T: DeserializeOwned>(container: &mut Container) -> Result<serde_json::Result<T>> {
    // Some writers pad a GLB's JSON with zeros instead of spaces.
    let may_be_padded = container.is_glb;
    let mut parser = serde_json::Deserializer::from_reader(container.json()?);
    let value = T::deserialize(&mut parser);
    Ok(value.and_then(|value| if may_be_padded { Ok(value) } else { parser.end().map(|()| value) }))
}

/// Reads the JSON again, more slowly, to say what is wrong with it and where.
fn locate_fault<T: DeserializeOwned>(container: &mut Container) -> Result<()> {
    // Another version of glTF, or an unknown extension, explains any other fault.
    if let Ok(Requirements { asset, required }) = serde_json::from_reader(container.json()?) {
        requirements::check(&asset, &required)?;
    }
    let mut json = container.json()?;
    let mut parser = serde_json::Deserializer::from_reader(&mut json);
    let Err(fault) = serde_path_to_error::deserialize::<_, T>(&mut parser) else {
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
