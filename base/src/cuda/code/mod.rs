//! How many parameters each kernel has, read from the code that was loaded.
//!
//! The driver tells that only by failing a query about the one after the last, and tools report such a failure as the
//! program's error.

mod binary;
mod ptx;

use std::ffi::CStr;
use std::sync::{Arc, LazyLock};

pub use binary::stated_length;
use rustc_hash::FxHashMap;

use super::lifetime::{self, Key};
use super::queries;

/// By a kernel's symbol.
type Counts = FxHashMap<Box<[u8]>, usize>;

/// It holds a copy of the code until the first launch, so that loading costs little more.
type Deferred = LazyLock<Counts, Box<dyn FnOnce() -> Counts + Send>>;

/// Larger code is not copied, and the driver is asked instead.
pub const MOST_BYTES: usize = 64 << 20;

/// Notes the PTX, cubin or fat binary that CUDA has just made a module or a library of.
pub fn note(whole: Key, image: &[u8]) {
    let unit = binary::Unit::of(image).filter(|unit| unit.bytes.len() <= MOST_BYTES).map(binary::Unit::into_owned);
    let count = move || unit.and_then(binary::Unit::unpack).map_or_else(Counts::default, |code| counts_in(&code));
    lifetime::replace_attachment(whole, Arc::new(Deferred::new(Box::new(count))));
}

/// As `note`, for an image that ends where it says.
///
/// # Safety
/// CUDA has just accepted the image at `address`.
pub unsafe fn note_at(whole: Key, address: usize) {
    if address == 0 {
        return;
    }
    // SAFETY: CUDA has read as much. Each slice is within what the bytes before it promise, and any code has four.
    let image = unsafe {
        let first = |length| std::slice::from_raw_parts(address as *const u8, length);
        match binary::header_length(first(4)).and_then(|length| stated_length(first(length))) {
            Some(length) => first(length),
            None => CStr::from_ptr(address as _).to_bytes(),
        }
    };
    note(whole, image);
}

fn counts_in(code: &[u8]) -> Counts {
    if binary::header_length(code).is_some() {
        binary::counts_in(code).unwrap_or_default()
    } else {
        ptx::counts_in(code)
    }
}

/// Nothing for a `CUfunction` or `CUkernel` that another library has loaded, or whose code is not understood here.
pub fn parameter_count(kernel: usize) -> Option<usize> {
    let key = Key::function(kernel);
    let counts =
        std::iter::successors(Some(key), |part| lifetime::owner(*part)).find_map(lifetime::attachment::<Deferred>)?;
    let symbol = queries::kernel_symbol(kernel, lifetime::lineage(key).is_of_library())?;
    counts.get(symbol.as_bytes()).copied()
}
