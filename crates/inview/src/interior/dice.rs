//! A room's random numbers, from 32-bit integer arithmetic that every GPU does alike.

/// 2^32 over the golden ratio, whose multiples spread evenly over the integers.
const GOLDEN_RATIO: u32 = 0x9e37_79b9;

/// Each decision throws its own die, so that turning one option on changes no other.
#[derive(Clone, Copy)]
pub(super) enum Die {
    Picture,
    Mirror,
    Lit,
    Tint,
    Blind,
    BlindKind,
    BlindReach,
    Paint,
    Wood,
    Fabric,
    Decor,
    Furniture,
}

#[derive(Clone, Copy)]
pub(super) struct Dice(u32);

impl Dice {
    pub fn new(room: [i32; 3], seed: u32) -> Self {
        let [x, y, z] = room.map(i32::cast_unsigned);
        // Any large odd multipliers would do, but the shaders use these.
        let terms = [(x, 0x8da6_b343), (y, 0xd816_3841), (z, 0xcb1a_b31f), (seed, 0x2c1b_3c6d)];
        let add = |sum: u32, (value, odd): (u32, u32)| sum.wrapping_add(value.wrapping_mul(odd));
        Self(hash(terms.into_iter().fold(1, add)))
    }

    /// The dice of one of the room's many parts, such as a wall or a book.
    pub fn part(self, place: [i32; 3]) -> Self {
        Self::new(place, self.0)
    }

    /// From 0 up to `count`.
    pub fn choose(self, die: Die, count: u32) -> u32 {
        self.throw(die) % count
    }

    /// From 0 up to 1, in steps that float32 holds exactly.
    pub fn random(self, die: Die) -> f64 {
        f64::from(self.throw(die) >> 8) / f64::from(1 << 24)
    }

    /// True for this `share` of rooms, which is rounded as a shader would receive it.
    pub fn chance(self, die: Die, share: f64) -> bool {
        self.random(die) < f64::from(share as f32)
    }

    fn throw(self, die: Die) -> u32 {
        hash(self.0.wrapping_add((die as u32).wrapping_mul(GOLDEN_RATIO)))
    }
}

/// The finalizer of Austin Appleby's MurmurHash3.
fn hash(value: u32) -> u32 {
    let value = (value ^ (value >> 16)).wrapping_mul(0x85eb_ca6b);
    let value = (value ^ (value >> 13)).wrapping_mul(0xc2b2_ae35);
    value ^ (value >> 16)
}
