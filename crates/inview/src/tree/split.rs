//! Divides boxes in two by the binned surface-area heuristic (Wald, "On fast Construction of
//! SAH-based Bounding Volume Hierarchies").

use glam::{DVec3, Vec3, Vec3A, Vec4};

use super::LANES;
use crate::Bounds;

const BINS: usize = 12;
/// A large group is judged by about this many of its pieces, which keeps a build close to linear.
const SAMPLE: usize = 1024;

/// Pieces this many times their spread from their origin have 12 bits left to tell them apart.
const FAR_FROM_ORIGIN: f32 = 4096.0;

/// A box to be sorted into the tree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    min: Vec3A,
    max: Vec3A,
    /// The centre, and a measure of size: a floor slab is best kept apart from what stands on it.
    key: Vec4,
    weight: u32,
    pub source: u32,
}

impl Piece {
    /// `origin` is any point near the pieces. `weight` is the number of items that this one stands for.
    pub fn new(bounds: &Bounds, origin: DVec3, weight: u32, source: usize) -> Self {
        let (min, max) = ((bounds.min - origin).as_vec3a(), (bounds.max - origin).as_vec3a());
        let key = (min + max).extend((max - min).max_element().sqrt());
        Self { min, max, key, weight, source: source as u32 }
    }

    /// Measures the same `bounds` from another origin.
    pub(super) fn rebase(&mut self, bounds: &Bounds, origin: DVec3) {
        *self = Self::new(bounds, origin, self.weight, self.source as usize);
    }
}

/// How likely a box of this size is to be met. The second term keeps thin boxes from being free.
pub(super) fn exposure(size: Vec3) -> f32 {
    let girth = size.element_sum();
    size.x * size.y + size.y * size.z + size.z * size.x + girth * girth / 64.0
}

#[derive(Clone, Copy)]
struct Bin {
    min: Vec3A,
    max: Vec3A,
    weight: u32,
}

impl Bin {
    const EMPTY: Self = Self { min: Vec3A::MAX, max: Vec3A::MIN, weight: 0 };

    fn add(&mut self, min: Vec3A, max: Vec3A, weight: u32) {
        *self =
            Self { min: self.min.min(min), max: self.max.max(max), weight: self.weight + weight };
    }

    /// Lanes left empty count for half, which favours full nodes.
    fn cost(&self) -> f64 {
        let lanes = self.weight + self.weight.next_multiple_of(LANES as u32);
        f64::from(exposure((self.max - self.min).into())) * f64::from(lanes)
    }
}

/// What it costs to keep `pieces` together.
pub(super) fn cost(pieces: &[Piece]) -> f64 {
    let mut all = Bin::EMPTY;
    pieces.iter().for_each(|piece| all.add(piece.min, piece.max, piece.weight));
    all.cost()
}

fn sample(pieces: &[Piece]) -> impl Iterator<Item = &Piece> {
    pieces.iter().step_by((pieces.len() / SAMPLE) | 1)
}

fn key_range(pieces: &[Piece]) -> (Vec4, Vec4) {
    sample(pieces).fold((Vec4::MAX, Vec4::MIN), |(low, high), piece| {
        (low.min(piece.key), high.max(piece.key))
    })
}

/// Whether float32 has lost too much of where `pieces` are for [`split`] to divide them well.
pub(super) fn need_nearer_origin(pieces: &[Piece]) -> bool {
    let (low, high) = key_range(pieces);
    low.truncate().abs().max_element() > FAR_FROM_ORIGIN * (high - low).truncate().max_element()
}

/// Reorders two or more pieces into two groups, neither empty, and returns the size of the first.
pub(crate) fn split(pieces: &mut [Piece]) -> usize {
    let (low, high) = key_range(pieces);
    let scale = Vec4::splat(BINS as f32 - 0.01) / (high - low).max(Vec4::splat(1e-30));
    let bins_of = |piece: &Piece| {
        ((piece.key - low) * scale).to_array().map(|at| (at as usize).min(BINS - 1))
    };

    let mut bins = [[Bin::EMPTY; BINS]; 4];
    for piece in sample(pieces) {
        for (axis, bin) in bins_of(piece).into_iter().enumerate() {
            bins[axis][bin].add(piece.min, piece.max, piece.weight);
        }
    }
    let cuts = bins.iter().enumerate().filter_map(|(axis, bins)| Some((axis, best_cut(bins)?)));
    let Some((axis, (cut, _))) = cuts.min_by(|a, b| a.1.1.total_cmp(&b.1.1)) else {
        return pieces.len() / 2;
    };
    let (mut first, low, scale) = (0, low[axis], scale[axis]);
    for index in 0..pieces.len() {
        let belongs_first = (pieces[index].key[axis] - low) * scale < cut as f32;
        pieces.swap(first, index);
        first += usize::from(belongs_first);
    }
    first
}

/// The first bin of the second group, and the cost of cutting there.
fn best_cut(bins: &[Bin; BINS]) -> Option<(usize, f64)> {
    let mut above = [Bin::EMPTY; BINS + 1];
    for (index, bin) in bins.iter().enumerate().rev() {
        above[index] = above[index + 1];
        above[index].add(bin.min, bin.max, bin.weight);
    }
    let mut below = Bin::EMPTY;
    let costs = bins.iter().enumerate().filter_map(|(index, bin)| {
        below.add(bin.min, bin.max, bin.weight);
        let rest = &above[index + 1];
        (bin.weight > 0 && rest.weight > 0).then(|| (index + 1, below.cost() + rest.cost()))
    });
    costs.min_by(|a, b| a.1.total_cmp(&b.1))
}
