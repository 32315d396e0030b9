/// How to read a file.
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) aspect: f64,
    pub(crate) scene: Option<String>,
    pub(crate) allow_outside_files: bool,
    pub(crate) solid_materials: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            aspect: 16.0 / 9.0,
            scene: None,
            allow_outside_files: false,
            solid_materials: Vec::new(),
        }
    }
}

impl Options {
    /// The view's width over its height, for perspective cameras that state none. By default 16:9.
    pub fn aspect(self, aspect: f64) -> Self {
        Self { aspect, ..self }
    }

    /// Reads the scene with this name or, if none has it, this index, or this name in another case.
    ///
    /// By default it is the file's own choice, or else its first scene. A file with no scenes gives
    /// all of its nodes.
    pub fn scene(self, name_or_index: impl ToString) -> Self {
        Self { scene: Some(name_or_index.to_string()), ..self }
    }

    /// Treats every material with this name as opaque, whatever the file says of its alpha or
    /// transmission. Call it once for each name. A name may be in another letter case, if that
    /// leaves no doubt. One that no material has is an error.
    ///
    /// If the material does let things show through, they will be hidden wrongly.
    pub fn solid_material(mut self, name: impl Into<String>) -> Self {
        self.solid_materials.push(name.into());
        self
    }

    /// Lets buffers name files outside the scene's folder. Leave it off, as it is by default, for
    /// files that you do not trust. Nothing is ever fetched from the network.
    pub fn allow_outside_files(self, allow_outside_files: bool) -> Self {
        Self { allow_outside_files, ..self }
    }
}
