//! Where a picture is saved.

use std::fmt;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::output::printable;

/// A path that has been checked, before the work of drawing.
pub struct PictureFile {
    path: PathBuf,
    /// The file to replace, past any links. A pipe or a device has none, and is written in place.
    target: Option<PathBuf>,
}

impl PictureFile {
    pub fn new(path: &Path) -> Result<Self> {
        let target = writable_target(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self { path: path.to_owned(), target })
    }

    /// Refuses a picture that would replace one of `inputs`, under any name.
    pub fn refuse_to_replace(
        &self,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<()> {
        let Some(target) = &self.target else { return Ok(()) };
        for input in inputs {
            let input = input.as_ref();
            // Comparing opens both, which would block on a pipe.
            if input.is_file() && same_file::is_same_file(target, input).unwrap_or(false) {
                bail!("--picture {self} would replace the input {}", input.display());
            }
        }
        Ok(())
    }

    /// Writes a PNG. A failure or an interrupt leaves an old file whole.
    pub fn save(&self, picture: &RgbImage) -> Result<()> {
        let (mut png, filter) = (Vec::new(), FilterType::Adaptive);
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Best, filter);
        picture.write_with_encoder(encoder)?;
        let write = || match &self.target {
            None => fs::write(&self.path, &png),
            Some(target) => {
                let mut draft = AtomicWriteFile::open(target)?;
                draft.write_all(&png)?;
                draft.commit()
            }
        };
        write().map_err(|error| cannot_write(&self.path, error))
    }
}

impl fmt::Display for PictureFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.path.to_string_lossy()))
    }
}

/// The error has no source, so that `main` does not mistake a closed pipe here for standard output.
fn cannot_write(path: &Path, cause: impl fmt::Display) -> anyhow::Error {
    anyhow!("cannot write {}: {cause}", path.display())
}

fn writable_target(path: &Path) -> Result<Option<PathBuf>> {
    match path.metadata() {
        Ok(found) if found.is_dir() => bail!("it is a folder"),
        Ok(found) if !found.is_file() => return Ok(None),
        // Replacing a file needs no right to write to it, so that is tested here.
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error.into()),
    }
    // Not `canonicalize`, since a link may name a file that is yet to be made. A loop has failed above.
    let mut target = path.to_owned();
    while let Ok(next) = target.read_link() {
        target.set_file_name(next);
    }
    ensure!(!path.to_string_lossy().ends_with(std::path::is_separator), "it names a folder");
    AtomicWriteFile::open(&target)?.discard()?;
    Ok(Some(target))
}
