//! How much a file may hold. Everything here is checked before any geometry is read.

use crate::{Error, ErrorKind, Result};

#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub most: usize,
    of: &'static str,
}

pub(crate) const JSON_BYTES: Limit = Limit::new(2_000_000_000, "bytes of JSON");
/// Such JSON is held as a tree of values, which can take 40 times its size.
pub(crate) const JSON_BYTES_WITH_REPEATS: Limit =
    Limit::new(100_000_000, "bytes of JSON in which an object repeats a key");
pub(crate) const LIST_ENTRIES: Limit = Limit::new(6_000_000, "entries in one list");
pub(crate) const NODE_DEPTH: Limit = Limit::new(10_000, "levels of nodes");
pub(crate) const OBJECTS: Limit = Limit::expanding(6_000_000, "objects");
pub(crate) const CAMERAS: Limit = Limit::new(100_000, "cameras");
pub(crate) const PRIMITIVES: Limit = Limit::expanding(6_000_000, "primitives");
pub(crate) const TRIANGLES: Limit = Limit::expanding(250_000_000, "triangles, lines and points");
/// An accessor with no view is all zeros, so it costs the file nothing however long it is.
pub(crate) const UNSTORED: Limit =
    Limit::expanding(10_000_000, "vertices and indices with no data");
pub(crate) const POSE_STEPS: Limit =
    Limit::expanding(1_000_000_000, "steps of skinning and morphing");
pub(crate) const DATA_BYTES: Limit = Limit::expanding(8_000_000_000, "bytes of buffer data");
pub(crate) const NAME_BYTES: Limit = Limit::expanding(500_000_000, "bytes of object names");

impl Limit {
    const fn new(most: u64, of: &'static str) -> Self {
        let most = if most < isize::MAX as u64 { most as usize } else { isize::MAX as usize };
        Self { most, of }
    }

    /// For what a small file can expand into. A fuzzer would spend all its time just below these.
    #[allow(unexpected_cfgs)]
    const fn expanding(most: u64, of: &'static str) -> Self {
        Self::new(if cfg!(fuzzing) { most / 1000 } else { most }, of)
    }

    pub fn check(self, count: usize) -> Result<()> {
        if count <= self.most {
            return Ok(());
        }
        let Self { most, of } = self;
        Err(Error::new(ErrorKind::TooLarge, format_args!("more than the limit of {most} {of}")))
    }

    /// Adds `count` to a running total of what this limits.
    pub fn add(self, total: &mut usize, count: usize) -> Result<()> {
        *total = total.saturating_add(count);
        self.check(*total)
    }
}

/// Reserves `more` entries, or fails: a file within the limits can still exhaust the memory.
pub(crate) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<()> {
    list.try_reserve(more).map_err(|_| {
        let bytes = more.saturating_mul(size_of::<T>());
        Error::new(ErrorKind::TooLarge, format_args!("not enough memory for {bytes} more bytes"))
    })
}

pub(crate) fn try_with_capacity<T>(count: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, count)?;
    Ok(list)
}
