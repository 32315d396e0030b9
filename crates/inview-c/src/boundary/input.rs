//! Reading plain arguments.

use std::ops::Range;

use inview::{Bounds, Matrix, Plane, Transform};

use super::{Failure, Result, collected};

/// # Safety
/// `pointer` is null or leads to a `T`.
pub unsafe fn read<T: Copy>(pointer: *const T, name: &str) -> Result<T> {
    if pointer.is_null() {
        return Err(Failure::null(name));
    }
    Ok(unsafe { pointer.read_unaligned() })
}

/// # Safety
/// `pointer` is null or leads to `count` of `T`, which stay unchanged for `'a`.
pub unsafe fn slice<'a, T>(pointer: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_extent(pointer.addr(), count, size_of::<T>(), name)?;
    if !pointer.is_aligned() {
        return Err(misaligned(name, align_of::<T>()));
    }
    Ok(unsafe { std::slice::from_raw_parts(pointer, count) })
}

#[cold]
fn misaligned(name: &str, alignment: usize) -> Failure {
    Failure::invalid(format!("`{name}` must be aligned to {alignment} bytes"))
}

/// Refuses null, and a count that no memory holds, such as a negative one.
pub fn check_extent(address: usize, count: usize, stride: usize, name: &str) -> Result {
    if address == 0 && count > 0 {
        return Err(Failure::null(name));
    }
    let bytes = count.checked_mul(stride).filter(|&bytes| isize::try_from(bytes).is_ok());
    if bytes.and_then(|bytes| address.checked_add(bytes)).is_none() {
        let message = format!("no memory holds `{name}`: {count} items, {stride} bytes apart");
        return Err(Failure::invalid(message));
    }
    Ok(())
}

/// Splits `0..total` into runs of these sizes. No sizes make one run.
pub fn runs(sizes: &[u32], total: usize, name: &str) -> Result<Vec<Range<usize>>> {
    if sizes.is_empty() {
        return Ok(std::iter::once(0..total).collect());
    }
    let sum: u64 = sizes.iter().copied().map(u64::from).sum();
    if sum != total as u64 {
        return Err(Failure::invalid(format!("`{name}` add up to {sum}, but there are {total}")));
    }
    let mut end = 0;
    let run = |&size: &u32| {
        end += size as usize;
        end - size as usize..end
    };
    collected(sizes.iter().map(run))
}

fn columns(numbers: [f64; 16]) -> [[f64; 4]; 4] {
    std::array::from_fn(|column| std::array::from_fn(|row| numbers[4 * column + row]))
}

pub fn transform(numbers: [f64; 16]) -> Result<Transform> {
    Ok(Transform::from_columns(columns(numbers))?)
}

pub fn matrix(numbers: [f64; 16]) -> Result<Matrix> {
    Ok(Matrix::from_columns(columns(numbers))?)
}

pub fn bounds([x0, y0, z0, x1, y1, z1]: [f64; 6]) -> Result<Bounds> {
    Ok(Bounds::new([x0, y0, z0], [x1, y1, z1])?)
}

/// Gives `use_planes` the `count` planes at `numbers`. It allocates only for more than 16.
///
/// # Safety
/// `numbers` is null or leads to four numbers for each plane.
pub unsafe fn planes<T>(
    numbers: *const f64,
    count: usize,
    use_planes: impl FnOnce(&[Plane]) -> Result<T>,
) -> Result<T> {
    let rows = unsafe { slice(numbers.cast::<[f64; 4]>(), count, "planes") }?;
    let filler = Plane::from_coefficients([0.0, 1.0, 0.0, 0.0])?;
    let (mut few, mut many) = ([filler; 16], Vec::new());
    let planes = few.get_mut(..count).unwrap_or_else(|| {
        many.resize(count, filler);
        &mut many
    });
    for (position, (plane, row)) in planes.iter_mut().zip(rows).enumerate() {
        *plane = Plane::from_coefficients(*row).map_err(|e| Failure::from(e).in_batch(position))?;
    }
    use_planes(planes)
}
