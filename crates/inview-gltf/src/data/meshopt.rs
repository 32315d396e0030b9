//! `EXT_meshopt_compression` and `KHR_meshopt_compression`.

use bytemuck::cast_slice_mut;

use crate::Result;
use crate::error::invalid;
use crate::json::Size;
use crate::json::schema::Meshopt;
use crate::limits::try_with_capacity;

/// At best, one control byte stands for four bytes of each of 256 vertices.
const BEST_RATIO: usize = 1024;

/// At least `length` bytes, as words because the filters need them aligned.
pub(super) fn decode(encoded: &[u8], about: &Meshopt, Size(length): Size) -> Result<Vec<u32>> {
    let (Size(count), Size(stride)) = (about.count, about.stride);
    if count.checked_mul(stride) != Some(length) {
        return Err(invalid(format_args!(
            "{count} elements of {stride} bytes do not make {length}"
        )));
    }
    if length / BEST_RATIO > encoded.len() {
        return Err(invalid(format_args!("{} bytes cannot expand to {length}", encoded.len())));
    }
    // The decoders abort if memory runs out, so try first for their output and one copy of it.
    try_with_capacity::<[u8; 2]>(length)?;
    let filter = about.filter.as_deref().unwrap_or("NONE");
    let decoded = match (&*about.mode, stride, filter) {
        ("ATTRIBUTES", 4..=256, _) if stride % 4 == 0 => ATTRIBUTES[stride / 4 - 1](encoded, count),
        ("TRIANGLES", ..) if count % 3 != 0 => {
            return Err(invalid(format_args!("{count} indices are not whole triangles")));
        }
        ("TRIANGLES", 2, "NONE") => meshopt::decode_index_buffer(encoded, count).map(paired),
        ("TRIANGLES", 4, "NONE") => meshopt::decode_index_buffer(encoded, count),
        ("INDICES", 2, "NONE") => meshopt::decode_index_sequence(encoded, count).map(paired),
        ("INDICES", 4, "NONE") => meshopt::decode_index_sequence(encoded, count),
        (mode, ..) => {
            return Err(invalid(format_args!(
                "there is no mode {mode:?} with a stride of {stride} and the filter {filter:?}"
            )));
        }
    };
    let mut words = decoded.map_err(|_| invalid("the data is corrupt or truncated"))?;
    match (filter, stride) {
        ("NONE", _) => {}
        ("OCTAHEDRAL", 4) => meshopt::decode_filter_oct::<i8>(cast_slice_mut(&mut words)),
        ("OCTAHEDRAL", 8) => meshopt::decode_filter_oct::<i16>(cast_slice_mut(&mut words)),
        ("QUATERNION", 8) => meshopt::decode_filter_quat(cast_slice_mut(&mut words)),
        ("EXPONENTIAL", _) => meshopt::decode_filter_exp::<1>(cast_slice_mut(&mut words)),
        ("COLOR", 4) => meshopt::decode_filter_color::<u8>(cast_slice_mut(&mut words)),
        ("COLOR", 8) => meshopt::decode_filter_color::<u16>(cast_slice_mut(&mut words)),
        _ => {
            return Err(invalid(format_args!(
                "there is no filter {filter:?} for a stride of {stride}"
            )));
        }
    }
    Ok(words)
}

fn paired(mut halves: Vec<u16>) -> Vec<u32> {
    halves.resize(halves.len().next_multiple_of(2), 0);
    halves.as_chunks::<2>().0.iter().map(|&pair| bytemuck::cast(pair)).collect()
}

#[derive(Clone)]
#[repr(transparent)]
struct Vertex<const WORDS: usize>([u32; WORDS]);

impl<const WORDS: usize> Default for Vertex<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

fn attributes<const WORDS: usize>(encoded: &[u8], count: usize) -> meshopt::Result<Vec<u32>> {
    let vertices = meshopt::decode_vertex_buffer::<Vertex<WORDS>>(encoded, count)?;
    Ok(vertices.into_iter().map(|vertex| vertex.0).collect::<Vec<_>>().into_flattened())
}

type Decoder = fn(&[u8], usize) -> meshopt::Result<Vec<u32>>;

macro_rules! decoders {
    ($($words:literal)*) => { [$(attributes::<$words>),*] };
}

/// The safe decoder takes its stride as a type, so there is one for each stride that is allowed.
const ATTRIBUTES: [Decoder; 64] = decoders!(
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
    33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64
);
