//! Writing results. An output is checked before the work, so that a refused call changes nothing.

use std::ffi::c_char;

use inview::{Bounds, Matrix};

use super::input::check_extent;
use super::options::check_size;
use super::{Failure, InviewStatus, Result, call};

/// 0 or 1. As an argument, anything but 0 is true.
pub type InviewBool = u8;

/// The caller's memory for one value. It may be uninitialised or unaligned.
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    /// # Safety
    /// `pointer` is null or has space for a `T`.
    pub unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        if pointer.is_null() { Err(Failure::null(name)) } else { Ok(Self(pointer)) }
    }

    pub fn set(&self, value: T) {
        // SAFETY: `new`'s contract.
        unsafe { self.0.write_unaligned(value) }
    }
}

/// The caller's buffer for a list.
pub struct List<T> {
    items: *mut T,
    capacity: usize,
}

impl<T> List<T> {
    /// # Safety
    /// `items` is null or has space for `capacity` of `T`.
    pub unsafe fn new(items: *mut T, capacity: usize) -> Result<Self> {
        check_extent(items.addr(), capacity, size_of::<T>(), "out")?;
        Ok(Self { items, capacity })
    }

    pub fn require(&self, needed: usize) -> Result {
        match needed <= self.capacity {
            true => Ok(()),
            false => Err(Failure::short_buffer(self.capacity, needed)),
        }
    }

    /// Writes as many of `values` as there is space for.
    pub fn write(&self, values: impl Iterator<Item = T>) {
        for (index, value) in (0..self.capacity).zip(values) {
            // SAFETY: `new`'s contract.
            unsafe { self.items.add(index).write_unaligned(value) }
        }
    }

    /// Sets `count` to `length`, and writes `values` unless the caller only asked how many there are.
    pub fn fill(
        &self,
        count: &Out<usize>,
        length: usize,
        values: impl Iterator<Item = T>,
    ) -> Result {
        count.set(length);
        if !self.items.is_null() {
            self.require(length)?;
            self.write(values);
        }
        Ok(())
    }
}

/// A call that gives one value.
///
/// # Safety
/// As for [`Out::new`].
pub unsafe fn answer<T>(out: *mut T, body: impl FnOnce() -> Result<T>) -> InviewStatus {
    call(|| {
        unsafe { Out::new(out, "out") }?.set(body()?);
        Ok(())
    })
}

/// A call that may give a value.
///
/// # Safety
/// As for [`Out::new`].
pub unsafe fn answer_if_found<T>(
    out: *mut T,
    found: *mut InviewBool,
    body: impl FnOnce() -> Result<Option<T>>,
) -> InviewStatus {
    call(|| {
        let (out, found) = unsafe { (Out::new(out, "out")?, Out::new(found, "found")?) };
        let value = body()?;
        found.set(value.is_some().into());
        value.into_iter().for_each(|value| out.set(value));
        Ok(())
    })
}

/// A result struct that may grow from release to release.
pub trait Growable: Copy {
    /// Its size in the first release, which is the least that a caller may give.
    const FIRST_SIZE: usize;
}

/// A call that gives a struct that may grow.
///
/// # Safety
/// `out` is null or has space for `size` bytes.
pub unsafe fn answer_sized<T: Growable>(
    out: *mut T,
    size: usize,
    body: impl FnOnce() -> Result<T>,
) -> InviewStatus {
    call(|| {
        check_extent(out.addr(), 1, 1, "out")?;
        check_size("out", size, T::FIRST_SIZE)?;
        unsafe { write_sized(&body()?, out, size) };
        Ok(())
    })
}

/// Writes as much of `value` as fits in `size` bytes, and zeros in any that are left.
///
/// # Safety
/// `out` has space for `size` bytes.
pub unsafe fn write_sized<T: Copy>(value: &T, out: *mut T, size: usize) {
    let (bytes, known) = (out.cast::<u8>(), size.min(size_of::<T>()));
    unsafe {
        bytes.copy_from_nonoverlapping(std::ptr::from_ref(value).cast(), known);
        bytes.add(known).write_bytes(0, size - known);
    }
}

/// A call that gives a new handle, or null.
///
/// # Safety
/// As for [`Out::new`].
pub unsafe fn create<T>(out: *mut *mut T, body: impl FnOnce() -> Result<T>) -> InviewStatus {
    call(|| {
        let out = unsafe { Out::new(out, "out") }?;
        out.set(std::ptr::null_mut());
        out.set(Box::into_raw(Box::new(body()?)));
        Ok(())
    })
}

/// A call that gives a list.
///
/// # Safety
/// As for [`List::new`] and [`Out::new`].
pub unsafe fn list<T, I: IntoIterator<Item = T, IntoIter: ExactSizeIterator>>(
    out: *mut T,
    capacity: usize,
    count: *mut usize,
    body: impl FnOnce() -> Result<I>,
) -> InviewStatus {
    call(|| {
        let (out, count) = unsafe { (List::new(out, capacity)?, Out::new(count, "count")?) };
        let values = body()?.into_iter();
        out.fill(&count, values.len(), values)
    })
}

/// A call that gives text, as a list of bytes that ends in a zero.
///
/// # Safety
/// As for [`list`].
pub unsafe fn text(
    out: *mut c_char,
    capacity: usize,
    count: *mut usize,
    body: impl FnOnce() -> Result<String>,
) -> InviewStatus {
    unsafe { list(out.cast::<u8>(), capacity, count, || Ok((body()? + "\0").into_bytes())) }
}

/// Clears the buffer at `out`, and returns it as a batch's `needed` answers.
///
/// # Safety
/// As for [`List::new`], and nothing else uses that memory for `'a`.
pub unsafe fn batch_answers<'a>(
    out: *mut InviewBool,
    capacity: usize,
    needed: usize,
) -> Result<&'a mut [bool]> {
    unsafe { List::new(out, capacity) }?.require(needed)?;
    if needed == 0 {
        return Ok(&mut []);
    }
    // A `bool` must be 0 or 1 before a reference to it exists.
    unsafe {
        out.write_bytes(0, needed);
        Ok(std::slice::from_raw_parts_mut(out.cast(), needed))
    }
}

pub fn matrix_numbers(matrix: impl Into<Matrix>) -> [f64; 16] {
    let columns = matrix.into().to_columns();
    std::array::from_fn(|index| columns[index / 4][index % 4])
}

pub fn bounds_numbers(bounds: Bounds) -> [f64; 6] {
    let ([x0, y0, z0], [x1, y1, z1]) = (bounds.min(), bounds.max());
    [x0, y0, z0, x1, y1, z1]
}
