//! Hands out things roughly nearest first, at a fixed cost each.

use crate::raster::Projection;

/// Depths within a 128th of a doubling share a bucket.
const DROPPED_BITS: u32 = 16;
const BUCKETS: usize = 2560;
const NONE: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct DepthQueue {
    /// For each bucket, the last of its items.
    heads: Vec<u32>,
    /// Each item, and the one that came into its bucket before it.
    links: Vec<(u32, u32)>,
    /// No earlier bucket holds anything.
    current: usize,
    waiting: usize,
    /// The key of the first bucket.
    first_key: u32,
    /// Makes an orthographic camera's depths positive.
    shift: f32,
}

#[inline(always)]
fn key(depth: f32) -> u32 {
    (depth.to_bits() as i32).max(0) as u32 >> DROPPED_BITS
}

impl DepthQueue {
    pub fn begin(&mut self, projection: &Projection) {
        let (least, shift) = if projection.perspective {
            (projection.near_distance(), 0.0)
        } else { (1.0, 1.0 + projection.near_distance()) };
        self.heads.clear();
        self.heads.resize(BUCKETS, NONE);
        self.links.clear();
        (self.current, self.waiting) = (0, 0);
        (self.first_key, self.shift) = (key(least as f32), shift as f32);
    }

    #[inline(always)]
    pub fn push(&mut self, depth: f32, item: u32) {
        let bucket = key(depth + self.shift).saturating_sub(self.first_key) as usize;
        self.put(bucket.min(BUCKETS - 1).max(self.current), item);
    }

    #[inline(always)]
    fn put(&mut self, bucket: usize, item: u32) {
        let before = std::mem::replace(&mut self.heads[bucket], self.links.len() as u32);
        self.links.push((item, before));
        self.waiting += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.heads[self.current] == NONE {
            self.current += 1;
        }
        let (item, before) = self.links[self.heads[self.current] as usize];
        self.heads[self.current] = before;
        Some(item)
    }
}
