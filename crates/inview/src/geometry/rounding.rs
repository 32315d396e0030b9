//! Sums with directed rounding, so that a bound never moves inward.

use glam::DVec3;

/// At most `a + b`, by no more than two units in the last place, and equal if that is exact.
#[inline(always)]
pub(crate) fn sum_down(a: DVec3, b: DVec3) -> DVec3 {
    let sum = a + b;
    // Taking the larger term from the sum is exact (Dekker's Fast2Sum), so it shows which way the
    // sum was rounded. The other test cannot contradict it, since rounding keeps order.
    let rounded_up = (sum - a).cmpgt(b) | (sum - b).cmpgt(a);
    // The limit keeps a sum that overflowed infinite.
    let step = sum.abs().min(DVec3::MAX) * f64::EPSILON;
    sum - DVec3::select(rounded_up, step, DVec3::ZERO)
}

/// At least `a + b`, in the same way.
#[inline(always)]
pub(crate) fn sum_up(a: DVec3, b: DVec3) -> DVec3 {
    DVec3::ZERO - sum_down(-a, -b)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_two_sums_enclose_the_true_one_and_keep_an_exact_one() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        let mut exact = 0;
        for _ in 0..10_000 {
            let mut whole = || (random.random::<i64>() >> random.random_range(0..40)) as f64;
            let (a, b) = (DVec3::splat(whole()), DVec3::splat(whole()));
            let truth = a.x as i128 + b.x as i128;
            let (low, high) = (sum_down(a, b).x as i128, sum_up(a, b).x as i128);
            assert!(low <= truth && truth <= high && high - low <= truth.abs() >> 50, "{a} {b}");
            assert_eq!(low == high, (a.x + b.x) as i128 == truth);
            exact += usize::from(low == high);
        }
        assert!((1000..9000).contains(&exact));
    }
}
