//! Turns a buffer's URI into bytes, without reaching further than the user allows.

use std::path::{Component, Path, PathBuf};

use data_url::DataUrl;
use percent_encoding::percent_decode_str;

use crate::container::{Store, open_store};
use crate::error::{Within, invalid, unreadable, unsupported};
use crate::{Error, ErrorKind, Result};

pub(super) struct Files<'a> {
    /// The scene's folder, if the scene came from a file.
    pub folder: Option<&'a Path>,
    pub allow_outside: bool,
}

pub(super) fn holds_data(uri: &str) -> bool {
    scheme(uri).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data"))
}

pub(super) fn decode(uri: &str) -> Result<Vec<u8>> {
    let decoded = DataUrl::process(uri).map_err(invalid)?.decode_to_vec();
    decoded.map(|(bytes, _)| bytes).map_err(invalid).within("its base64 data")
}

impl Files<'_> {
    pub fn open(&self, uri: &str) -> Result<Box<dyn Store>> {
        self.resolve(uri).and_then(|path| open_store(&path)).within(format_args!("{uri:?}"))
    }

    /// The file that `uri` names, if it names one. It may not exist, or be allowed.
    pub fn named(&self, uri: &str) -> Option<PathBuf> {
        Some(self.folder?.join(local_path(uri).ok()?))
    }

    fn resolve(&self, uri: &str) -> Result<PathBuf> {
        let path = local_path(uri)?;
        let folder =
            self.folder.ok_or_else(|| unsupported("a scene read from memory cannot name files"))?;
        let folder = folder.canonicalize().map_err(unreadable)?;
        let path = without_dots(&folder.join(path));
        if self.allow_outside {
            return Ok(path);
        }
        // The name is tested first, so that a refusal does not tell what exists elsewhere.
        if path.starts_with(&folder) {
            let target = path.canonicalize().map_err(unreadable)?;
            if target.starts_with(&folder) {
                return Ok(target);
            }
        }
        Err(Error::new(ErrorKind::OutsideFolder, "it is outside the scene's folder"))
    }
}

fn local_path(uri: &str) -> Result<String> {
    let remote = || unsupported("only paths and data URIs are read, never the network");
    if scheme(uri).is_some() {
        return Err(remote());
    }
    // Exporters on Windows write backslashes.
    let path = percent_decode_str(uri).decode_utf8().map_err(invalid)?.replace('\\', "/");
    // Windows takes both prefixes to other machines.
    if path.starts_with("//") || path.starts_with("/??/") { Err(remote()) } else { Ok(path) }
}

/// One letter is a Windows drive, not a scheme.
fn scheme(uri: &str) -> Option<&str> {
    let end =
        uri.find(|letter: char| !letter.is_ascii_alphanumeric() && !"+-.".contains(letter))?;
    (end > 1 && uri[end..].starts_with(':')).then(|| &uri[..end])
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}
