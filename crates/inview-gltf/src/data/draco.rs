//! `KHR_draco_mesh_compression`.

use draco_core::{DataType, DecodeLimits, DecoderBuffer, MeshDecoder};

use super::accessor::{Component, Values};
use super::{Data, Elements};
use crate::Result;
use crate::error::invalid;
use crate::json::Index;
use crate::json::schema::Draco;
use crate::limits::try_with_capacity;

/// Sixteen attributes of four floats, which is all that most GPUs take.
const MOST_BYTES_PER_VERTEX: u64 = 256;
/// About the decoder's peak memory.
const BYTES_PER_TRIANGLE: usize = 150;

/// A primitive's faces and vertex attributes.
pub(crate) struct Decoded(draco_core::Mesh);

impl Decoded {
    /// The limits were checked against what the accessors declare, so the data may not exceed that.
    pub fn new(data: &Data, about: &Draco, triangles: usize, vertices: usize) -> Result<Self> {
        // Seams can split vertices, and some writers declare the count from before that.
        let vertices = vertices.max(3 * triangles) as u64;
        // The decoder aborts if memory runs out, so try first for about what it needs.
        try_with_capacity::<[u8; BYTES_PER_TRIANGLE]>(triangles)?;
        let limits = DecodeLimits::default()
            .with_max_faces(triangles as u64)
            .with_max_points(vertices)
            .with_max_decoded_bytes(vertices * MOST_BYTES_PER_VERTEX);
        let mut encoded = DecoderBuffer::new(data.view(about.view)?).with_limits(limits);
        let mut mesh = draco_core::Mesh::new();
        match MeshDecoder::new().decode(&mut encoded, &mut mesh) {
            Ok(()) if mesh.num_points() as u64 <= vertices => Ok(Self(mesh)),
            Err(fault) if fault.kind() != draco_core::ErrorKind::LimitExceeded => {
                Err(invalid(format_args!("the data is corrupt or truncated ({fault})")))
            }
            _ => Err(invalid("the data holds more than its accessors declare")),
        }
    }

    pub fn indices(&self) -> Result<Vec<u32>> {
        let mut indices = try_with_capacity(3 * self.0.num_faces())?;
        indices.extend(self.0.faces().as_flattened().iter().map(|point| point.0));
        Ok(indices)
    }

    /// The attribute with this id, which stands in for the data of `accessor`.
    pub fn elements<'a, const N: usize>(
        &self,
        data: &'a Data,
        id: Index,
        accessor: Index,
    ) -> Result<Elements<'a, N>> {
        let attribute = self.0.attribute_by_unique_id(id.get() as u32);
        let attribute =
            attribute.filter(|attribute| usize::from(attribute.num_components()) == N).ok_or_else(
                || invalid(format_args!("Draco has no attribute {id} of {N} components")),
            )?;
        let count = self.0.num_points();
        try_with_capacity::<[f32; N]>(count)?;
        data.elements_from(accessor, |about, component| {
            let is_float = attribute.data_type() == DataType::Float32;
            if about.normalized && is_float != (component == Component::Float) {
                return Err(invalid("it declares normalized integers, but Draco holds floats"));
            }
            Ok((Values::Decoded(attribute.read_f32s(count, N)), count))
        })
    }
}
