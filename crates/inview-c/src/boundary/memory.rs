//! Copies of the caller's data, which may be too large for the memory that is left.

use super::{Failure, Result};

/// Empties `list`, and reserves memory for `count` items.
pub fn clear_and_reserve<T>(list: &mut Vec<T>, count: usize) -> Result {
    list.clear();
    list.try_reserve(count)
        .map_err(|_| Failure::out_of_memory(count.saturating_mul(size_of::<T>())))
}

/// As `collect`, but a shortage is an error and not an abort.
pub fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    clear_and_reserve(&mut list, items.len())?;
    list.extend(items);
    Ok(list)
}
