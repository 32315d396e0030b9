//! A bucket queue that hands out occluders nearest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::raster::Projection;

/// In perspective, a bucket is a float's top bits: depths within a 128th of a doubling share one.
const DROPPED_BITS: u32 = 16;
/// Twenty doublings from the near plane. Anything farther shares the last bucket.
const BUCKETS: usize = 20 * 128;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Link {
    /// The item in the low half, and its rank within a bucket in the high.
    key: u64,
    /// The link that came into the same bucket before it.
    previous: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct DepthQueue {
    /// The last link of each bucket. All are empty between sweeps.
    heads: Vec<u32>,
    links: Vec<Link>,
    in_buckets: usize,
    /// The buckets before this one have moved to `nearest`.
    next_bucket: usize,
    nearest: BinaryHeap<Reverse<u64>>,
    /// Added to a depth to make it positive, for an orthographic camera.
    shift: f32,
    /// The top bits of the least depth.
    first_bits: u32,
}

#[inline(always)]
fn top_bits(depth: f32) -> u32 {
    (depth.to_bits() as i32).max(0) as u32 >> DROPPED_BITS
}

impl DepthQueue {
    pub fn begin(&mut self, projection: &Projection) {
        debug_assert!(self.in_buckets == 0 && self.nearest.is_empty());
        let near = projection.near_distance() as f32;
        let (least, shift) = if projection.perspective { (near, 0.0) } else { (1.0, 1.0 + near) };
        self.heads.resize(BUCKETS, NONE);
        self.links.clear();
        (self.next_bucket, self.first_bits, self.shift) = (0, top_bits(least), shift);
    }

    /// `object` is none for a node of the scene BVH. Those leave a bucket first and the rest by
    /// object, so that the order of drawing does not depend on the shape of that BVH.
    #[inline(always)]
    pub fn push(&mut self, depth: f32, object: Option<u32>, item: u32) {
        let key = object.map_or(0, |index| u64::from(index) + 1) << 32 | u64::from(item);
        let bucket = top_bits(depth + self.shift).saturating_sub(self.first_bits) as usize;
        let bucket = bucket.min(BUCKETS - 1);
        if bucket < self.next_bucket {
            return self.nearest.push(Reverse(key));
        }
        let previous = std::mem::replace(&mut self.heads[bucket], self.links.len() as u32);
        self.links.push(Link { key, previous });
        self.in_buckets += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        if self.nearest.is_empty() && self.in_buckets > 0 {
            let skipped = self.heads[self.next_bucket..].iter().position(|&head| head != NONE)?;
            self.next_bucket += skipped + 1;
            let mut at = std::mem::replace(&mut self.heads[self.next_bucket - 1], NONE);
            while let Some(link) = self.links.get(at as usize) {
                self.nearest.push(Reverse(link.key));
                (at, self.in_buckets) = (link.previous, self.in_buckets - 1);
            }
        }
        self.nearest.pop().map(|Reverse(key)| key as u32)
    }
}
