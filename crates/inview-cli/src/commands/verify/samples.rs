//! Where in its pixels a view is sampled, and which objects show there.

use inview::Camera;
use inview_reference::Scene;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::reference;

#[derive(clap::Args, Clone, Copy)]
pub struct SampleFlags {
    /// Check this many positions in each pixel: the centre, then random ones
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1024))]
    pub samples: u32,
    /// Which random positions to check
    #[arg(long, value_name = "N", default_value_t = 1)]
    sample_seed: u64,
}

/// How many pixels an object owns, at the first offset from their centres at which it owns any.
#[derive(Clone, Copy)]
pub struct Owned {
    pub pixels: u32,
    pub offset: [f64; 2],
}

impl SampleFlags {
    /// For each object, the pixels that it owns, if there are any.
    pub fn owned(self, scene: &Scene, camera: &Camera, size: [u32; 2]) -> Vec<Option<Owned>> {
        let centered = reference::camera(camera, size);
        let owned_at = |offset| -> Vec<_> {
            let counts = scene.firm_pixels(&centered.shifted(offset)).into_iter();
            counts.map(|pixels| (pixels > 0).then_some(Owned { pixels, offset })).collect()
        };
        let first_found = |earlier: Vec<Option<Owned>>, later: Vec<_>| {
            earlier.into_iter().zip(later).map(|(earlier, later)| earlier.or(later)).collect()
        };
        let offsets = self.offsets(camera).into_par_iter();
        offsets.map(owned_at).reduce_with(first_found).unwrap_or_default()
    }

    /// The samples' offsets from a pixel's centre. The eye seeds them, so each view has its own, and
    /// has the same ones when it is checked alone.
    fn offsets(self, camera: &Camera) -> Vec<[f64; 2]> {
        let mix = |seed, bits| Pcg64Mcg::seed_from_u64(seed).random::<u64>() ^ bits;
        let seed = camera.eye().map(f64::to_bits).into_iter().fold(self.sample_seed, mix);
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        // A sample lies up to half a pixel from the centre, and jitter adds another half.
        let scattered = (1..self.samples).map(|_| [(); 2].map(|()| random.random_range(-1.0..1.0)));
        std::iter::once([0.0; 2]).chain(scattered).collect()
    }
}
