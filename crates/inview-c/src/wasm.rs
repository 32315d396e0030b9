//! Memory for JavaScript to pass arguments in. These are not in the header.

use std::alloc::{Layout, alloc_zeroed, dealloc};

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), 16).ok()
}

/// `size` bytes of zeros, aligned to 16, or null if memory has run out.
#[unsafe(no_mangle)]
pub extern "C" fn inview_alloc(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// Frees what `inview_alloc` gave for the same `size`. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn inview_free(memory: *mut u8, size: usize) {
    if let Some(layout) = layout(size).filter(|_| !memory.is_null()) {
        unsafe { dealloc(memory, layout) }
    }
}
