//! The scene argument.

use std::path::PathBuf;

use anyhow::anyhow;
use inview_gltf::{ErrorKind, Level, Options};

use crate::output;
use crate::picture_file::PictureFile;

/// The file that a command reads, and how to read it.
#[derive(clap::Args)]
pub struct SceneFile {
    /// A .gltf or .glb file
    #[arg(value_name = "SCENE")]
    pub path: PathBuf,
    /// Which of the file's scenes to read [default: the file's own choice]
    #[arg(long, value_name = "NAME|INDEX")]
    gltf_scene: Option<String>,
    /// Let the file name buffers outside its own folder
    #[arg(long)]
    allow_outside_files: bool,
    /// Treat this material as opaque, whatever the file says; may be repeated
    #[arg(long, value_name = "NAME")]
    solid_material: Vec<String>,
}

impl SceneFile {
    /// Reads the file. Its cameras that state no aspect ratio take the view's, `aspect`.
    pub fn open(&self, aspect: f64) -> anyhow::Result<Level> {
        let mut options =
            Options::default().aspect(aspect).allow_outside_files(self.allow_outside_files);
        if let Some(scene) = &self.gltf_scene {
            options = options.scene(scene);
        }
        let options = self.solid_material.iter().fold(options, Options::solid_material);
        let level = Level::open(&self.path, &options).map_err(|error| match error.kind() {
            ErrorKind::OutsideFolder => anyhow!("{error}; pass --allow-outside-files to read it"),
            _ => error.into(),
        })?;
        output::tell_passed_over(&self.path, &level.passed_over);
        Ok(level)
    }

    /// As [`open`](Self::open), for a command that may write a picture, which must replace no part of it.
    pub fn open_for(&self, picture: Option<&PictureFile>, aspect: f64) -> anyhow::Result<Level> {
        let Some(picture) = picture else { return self.open(aspect) };
        picture.refuse_to_replace([&self.path])?;
        let level = self.open(aspect)?;
        picture.refuse_to_replace(&level.buffer_files)?;
        Ok(level)
    }
}
