//! The binary part of a file: buffers, views of them, and typed access to those.

mod accessor;
mod buffers;
pub(crate) mod draco;
mod meshopt;
mod uri;
mod vertices;

use std::cell::{Cell, OnceCell};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub(crate) use accessor::Elements;
use buffers::Buffers;
pub(crate) use vertices::Vertices;

use crate::container::Store;
use crate::error::{Within, invalid};
use crate::json::schema::Document;
use crate::json::{Index, Size};
use crate::{Options, Result};

/// Reads each view, and expands a compressed one, once and only when it is first needed.
pub(crate) struct Data<'a> {
    pub document: &'a Document,
    buffers: Buffers<'a>,
    expanded_views: Vec<OnceCell<Vec<u32>>>,
    /// Whether each accessor's sparse indices have been checked. Checking on each use would be
    /// quadratic when many meshes share one.
    sparse_checked: Vec<Cell<bool>>,
}

impl<'a> Data<'a> {
    pub fn new(
        document: &'a Document,
        binary_chunk: Option<&'a dyn Store>,
        folder: Option<&'a Path>,
        options: &Options,
    ) -> Self {
        let files = uri::Files { folder, allow_outside: options.allow_outside_files };
        Self {
            document,
            buffers: Buffers::new(document, files, binary_chunk),
            expanded_views: vec![OnceCell::new(); document.views.len()],
            sparse_checked: vec![Cell::new(false); document.accessors.len()],
        }
    }

    pub fn buffer_files(&self) -> Vec<PathBuf> {
        self.buffers.paths().collect()
    }

    fn view(&self, index: Index) -> Result<&[u8]> {
        self.document.views.read(index, |view| {
            let stored = self.buffers.stored(index)?;
            let Some(about) = view.meshopt() else { return Ok(stored) };
            let words = once(&self.expanded_views[index.get()], || {
                meshopt::decode(stored, about, view.length).within("meshopt compression")
            })?;
            Ok(&bytemuck::cast_slice(words)[..view.length.0])
        })
    }
}

fn once<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

/// A part of a view.
fn part(view: &[u8], offset: Size, length: Size) -> Result<&[u8]> {
    Ok(&view[range_within(view.len(), offset, length, "view")?])
}

fn range_within(size: usize, offset: Size, length: Size, whole: &str) -> Result<Range<usize>> {
    let end = offset.0.saturating_add(length.0);
    if end > size {
        return Err(invalid(format_args!(
            "it ends at byte {end}, but its {whole} has only {size}"
        )));
    }
    Ok(offset.0..end)
}
