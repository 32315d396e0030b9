//! Typed access to a view. Elements are read one at a time, because a mesh may use only a few of
//! those in an accessor that the whole file shares.

use super::{Data, part};
use crate::Result;
use crate::error::{Within, invalid};
use crate::json::schema::{Accessor, Sparse};
use crate::json::{Index, Size};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    Float,
}

impl Component {
    fn new(Size(code): Size) -> Result<Self> {
        Ok(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::Float,
            _ => return Err(invalid(format_args!("there is no componentType {code}"))),
        })
    }

    fn for_indices(code: Size) -> Result<Self> {
        match Self::new(code)? {
            unsigned @ (Self::U8 | Self::U16 | Self::U32) => Ok(unsigned),
            _ => Err(invalid(format_args!(
                "indices are unsigned integers, not componentType {}",
                code.0
            ))),
        }
    }

    fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::Float => 4,
        }
    }

    fn max_value(self) -> u32 {
        match self {
            Self::I8 => i8::MAX as u32,
            Self::U8 => u8::MAX.into(),
            Self::I16 => i16::MAX as u32,
            Self::U16 => u16::MAX.into(),
            Self::U32 | Self::Float => u32::MAX,
        }
    }

    /// The component at the start of `bytes`, without its sign extended.
    fn bits(self, bytes: &[u8]) -> u32 {
        match self.size() {
            1 => bytes[0].into(),
            2 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            _ => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
        }
    }

    fn number(self, bits: u32) -> f32 {
        match self {
            Self::I8 => (bits as i8).into(),
            Self::I16 => (bits as i16).into(),
            Self::U8 | Self::U16 | Self::U32 => bits as f32,
            Self::Float => f32::from_bits(bits),
        }
    }
}

pub(super) enum Values<'a> {
    Zeros,
    Stored { bytes: &'a [u8], stride: usize },
    Decoded(Vec<f32>),
}

/// The elements that a sparse accessor replaces. Both lists are tightly packed.
struct Replacements<'a> {
    count: usize,
    index_component: Component,
    indices: &'a [u8],
    values: &'a [u8],
}

impl Replacements<'_> {
    fn index(&self, at: usize) -> usize {
        self.index_component.bits(&self.indices[at * self.index_component.size()..]) as usize
    }

    fn find(&self, element: usize) -> Option<usize> {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            if self.index(middle) < element {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        (low < self.count && self.index(low) == element).then_some(low)
    }
}

/// An accessor whose elements have `N` components, and are known to fit its view.
pub(crate) struct Elements<'a, const N: usize> {
    accessor: Index,
    pub count: usize,
    component: Component,
    normalized: bool,
    values: Values<'a>,
    replacements: Option<Replacements<'a>>,
}

impl<const N: usize> Elements<'_, N> {
    fn bits(&self, element: usize) -> [u32; N] {
        let size = self.component.size();
        let replaced = self.replacements.as_ref().and_then(|all| Some((all, all.find(element)?)));
        let bytes = match (replaced, &self.values) {
            (Some((replacements, at)), _) => &replacements.values[at * N * size..],
            (None, Values::Stored { bytes, stride }) => &bytes[element * stride..],
            (None, Values::Zeros | Values::Decoded(_)) => return [0; N],
        };
        std::array::from_fn(|at| self.component.bits(&bytes[at * size..]))
    }

    /// An element below `count`, which is refused unless it is finite.
    pub fn get(&self, element: usize) -> Result<[f32; N]> {
        let mut numbers = match &self.values {
            Values::Decoded(numbers) => numbers.as_chunks().0[element],
            _ => self.bits(element).map(|bits| self.component.number(bits)),
        };
        if self.normalized {
            numbers = numbers.map(|number| (number / self.component.max_value() as f32).max(-1.0));
        }
        match numbers.iter().find(|number| !number.is_finite()) {
            None => Ok(numbers),
            Some(number) => {
                Err(invalid(format_args!("element {element} must be finite, but holds {number}")))
                    .within_entry("accessors", self.accessor)
            }
        }
    }

    /// Refuses any other number of elements. A primitive's attributes must all have the same.
    pub fn require_count(self, count: usize) -> Result<Self> {
        if self.count == count {
            return Ok(self);
        }
        Err(invalid(format_args!("it has {} elements, where {count} are needed", self.count)))
            .within_entry("accessors", self.accessor)
    }
}

/// An accessor of vertex indices.
pub(crate) struct Indices<'a>(Elements<'a, 1>);

impl Indices<'_> {
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        (0..self.0.count).map(|element| self.0.bits(element)[0])
    }

    /// The value that glTF forbids, because some GPUs take it for the end of a strip.
    pub fn restart_value(&self) -> u32 {
        self.0.component.max_value()
    }
}

impl Data<'_> {
    pub fn indices(&self, accessor: Index) -> Result<Indices<'_>> {
        self.document.accessors.read(accessor, |about| Component::for_indices(about.component))?;
        self.elements(accessor).map(Indices)
    }

    pub fn elements<const N: usize>(&self, accessor: Index) -> Result<Elements<'_, N>> {
        self.elements_from(accessor, |about, component| {
            let (Size(count), size) = (about.count, N * component.size());
            let Some(view) = about.view.filter(|_| count > 0) else {
                return Ok((Values::Zeros, count));
            };
            let stride = self.document.views.at(view)?.stride.map_or(size, |stride| stride.0);
            if stride < size {
                return Err(invalid(format_args!(
                    "a byteStride of {stride} is less than its {size}-byte elements"
                )));
            }
            let length = stride.saturating_mul(count - 1).saturating_add(size);
            let bytes = part(self.view(view)?, about.offset, Size(length))?;
            Ok((Values::Stored { bytes, stride }, count))
        })
    }

    /// `values` gives the data and its number of elements.
    pub(super) fn elements_from<'a, const N: usize>(
        &'a self,
        accessor: Index,
        values: impl FnOnce(&Accessor, Component) -> Result<(Values<'a>, usize)>,
    ) -> Result<Elements<'a, N>> {
        self.document.accessors.read(accessor, |about| {
            let kind = match N {
                1 => "SCALAR",
                3 => "VEC3",
                4 => "VEC4",
                _ => "MAT4",
            };
            if &*about.kind != kind {
                return Err(invalid(format_args!(
                    "its type is {:?}, where {kind} is needed",
                    about.kind
                )));
            }
            let (component, normalized) = (Component::new(about.component)?, about.normalized);
            if normalized && component.size() == 4 {
                return Err(invalid("only bytes and shorts can be normalized"));
            }
            let (values, count) = values(about, component)?;
            let replacements = match (&about.sparse, &values) {
                (None, _) => None,
                (Some(_), Values::Decoded(_)) => {
                    return Err(invalid("it is both sparse and Draco data"));
                }
                (Some(sparse), _) => Some(
                    self.replacements(accessor, sparse, count, N * component.size())
                        .within("sparse")?,
                ),
            };
            Ok(Elements { accessor, count, component, normalized, values, replacements })
        })
    }

    fn replacements(
        &self,
        accessor: Index,
        sparse: &Sparse,
        elements: usize,
        element_size: usize,
    ) -> Result<Replacements<'_>> {
        let Sparse { count: Size(count), indices, values } = sparse;
        let packed = |view, offset, size: usize| {
            part(self.view(view)?, offset, Size(count.saturating_mul(size)))
        };
        let index_component = Component::for_indices(indices.component)?;
        let replacements = Replacements {
            count: *count,
            index_component,
            indices: packed(indices.view, indices.offset, index_component.size())
                .within("indices")?,
            values: packed(values.view, values.offset, element_size).within("values")?,
        };
        if !self.sparse_checked[accessor.get()].replace(true) {
            let mut least = 0;
            for index in (0..*count).map(|at| replacements.index(at)) {
                if index >= elements {
                    return Err(invalid(format_args!(
                        "index {index} is out of range for {elements} elements"
                    )));
                }
                if index < least {
                    return Err(invalid(format_args!(
                        "its indices must increase, but {index} does not"
                    )));
                }
                least = index + 1;
            }
        }
        Ok(replacements)
    }
}
