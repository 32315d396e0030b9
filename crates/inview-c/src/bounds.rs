use inview::Bounds;

use crate::boundary::{InviewStatus, answer, bounds_numbers};

/// The box that reaches `half_size` each way from `center`, rounded outward.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_bounds_from_center(
    center: *const [f64; 3],
    half_size: *const [f64; 3],
    out: *mut [f64; 6],
) -> InviewStatus {
    unsafe {
        answer(out, || Ok(bounds_numbers(Bounds::from_center(read!(center), read!(half_size))?)))
    }
}
