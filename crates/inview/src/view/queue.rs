//! A bucket queue that hands out occluders by a key, least first. The key is usually their depth.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::raster::Projection;

/// A bucket is a float's top bits: keys within a 128th of a doubling share one.
const DROPPED_BITS: u32 = 16;
/// Twenty doublings from the least key. Anything greater shares the last bucket.
const BUCKETS: usize = 20 * 128;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Link {
    /// The item in the low half, and its rank within a bucket in the high.
    ranked: u64,
    /// The link that came into the same bucket before it.
    previous: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct BucketQueue {
    /// The last link of each bucket.
    heads: Vec<u32>,
    links: Vec<Link>,
    in_buckets: usize,
    /// The buckets before this one have moved to `current`.
    next_bucket: usize,
    current: BinaryHeap<Reverse<u64>>,
    /// Added to a key to make it positive.
    shift: f32,
    /// The top bits of the least key.
    first_bits: u32,
}

#[inline(always)]
fn top_bits(key: f32) -> u32 {
    (key.to_bits() as i32).max(0) as u32 >> DROPPED_BITS
}

impl BucketQueue {
    /// Empties it, for keys that are at least `least` once `shift` is added.
    pub fn begin(&mut self, least: f32, shift: f32) {
        self.heads.clear();
        self.heads.resize(BUCKETS, NONE);
        self.links.clear();
        self.current.clear();
        (self.in_buckets, self.next_bucket) = (0, 0);
        (self.first_bits, self.shift) = (top_bits(least), shift);
    }

    /// The same for a camera's depths. An orthographic camera's may be negative.
    pub fn begin_by_depth(&mut self, projection: &Projection) {
        let near = projection.near_distance() as f32;
        if projection.perspective { self.begin(near, 0.0) } else { self.begin(1.0, 1.0 + near) }
    }

    /// `object` is none for a node of the scene BVH. Those leave a bucket first and the rest by
    /// object, so that the order of drawing does not depend on the shape of that BVH.
    #[inline(always)]
    pub fn push(&mut self, key: f32, object: Option<u32>, item: u32) {
        let ranked = object.map_or(0, |index| u64::from(index) + 1) << 32 | u64::from(item);
        let bucket = self.bucket(key);
        if bucket < self.next_bucket {
            return self.current.push(Reverse(ranked));
        }
        let previous = std::mem::replace(&mut self.heads[bucket], self.links.len() as u32);
        self.links.push(Link { ranked, previous });
        self.in_buckets += 1;
    }

    #[inline(always)]
    fn bucket(&self, key: f32) -> usize {
        (top_bits(key + self.shift).saturating_sub(self.first_bits) as usize).min(BUCKETS - 1)
    }

    /// Gives none rather than start on a bucket past that of `max_key`.
    #[inline(always)]
    pub fn pop(&mut self, max_key: f32) -> Option<u32> {
        if self.current.is_empty() && self.in_buckets > 0 {
            let heads = self.heads.get(self.next_bucket..=self.bucket(max_key))?;
            let skipped = heads.iter().position(|&head| head != NONE)?;
            self.next_bucket += skipped + 1;
            let mut at = std::mem::replace(&mut self.heads[self.next_bucket - 1], NONE);
            while let Some(link) = self.links.get(at as usize) {
                self.current.push(Reverse(link.ranked));
                (at, self.in_buckets) = (link.previous, self.in_buckets - 1);
            }
        }
        self.current.pop().map(|Reverse(ranked)| ranked as u32)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn items_come_out_by_bucket_and_then_by_object() {
        let (mut queue, mut random) = (BucketQueue::default(), Pcg64::seed_from_u64(3));
        let mut item = |item: u32| {
            let object = random.random_bool(0.8).then(|| random.random_range(0..50));
            (2_f32.powf(random.random_range(-2.0..3.0)), object, item)
        };
        let mut items: Vec<_> = (0..5000).map(&mut item).collect();
        queue.begin(0.5, 0.0);
        items.iter().for_each(|&(key, object, item)| queue.push(key, object, item));
        items.sort_by_key(|&(key, object, item)| (top_bits(key.max(0.5)), object, item));
        let popped: Vec<u32> = std::iter::from_fn(|| queue.pop(f32::INFINITY)).collect();
        assert_eq!(popped, Vec::from_iter(items.iter().map(|&(.., item)| item)));
    }

    #[test]
    fn items_past_the_max_key_wait() {
        let mut queue = BucketQueue::default();
        queue.begin(0.5, 0.0);
        for item in [8, 1, 4, 2] {
            queue.push(item as f32, None, item);
        }
        assert_eq!([2.0, 2.0, 2.0, 1.0].map(|key| queue.pop(key)), [Some(1), Some(2), None, None]);
        assert_eq!(queue.pop(f32::INFINITY), Some(4));
    }
}
