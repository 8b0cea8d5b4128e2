//! Copies between pageable host memory and the device, at close to the speed of the bus.
//!
//! The driver stages pageable memory on one thread. Here worker threads fill or empty one pinned slab while
//! others are on the bus. Only the calling thread talks to CUDA, and only on the caller's stream, so the order of work
//! is CUDA's own. A Java array is pinned only while its bytes are copied, never during a wait for the GPU.

mod host;
mod memcpy;
mod pipeline;
mod region;
mod settings;
mod slabs;
mod small;
mod trials;
mod workers;

pub use host::HostMemory;
pub use region::{Region, rows};
pub use settings::configure;

use pipeline::Pipeline;
use slabs::Pool;

use crate::cuda::queries::{self, RelaxedCapture, Residence};
use crate::jvm::Result;

/// Below these sizes, the driver's own staging is as fast as ours.
const SMALLEST_UPLOAD: usize = 32 << 10;
const SMALLEST_DOWNLOAD: usize = 1 << 10;
/// The driver reaches a buffer by itself, so we win only where the workers help.
const SMALLEST_BUFFER: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

/// The functions of the API that the program has called, so that statuses and the "last error" stay that API's.
pub trait Port {
    /// Makes current the context that a copy would use.
    fn enter(&self) {}

    /// Copies on `stream`, or synchronously.
    ///
    /// # Safety
    /// `host` has `bytes` for as long as CUDA uses it.
    unsafe fn copy(&self, way: Way, device: usize, host: *mut u8, bytes: usize, stream: Option<usize>) -> i32;

    fn synchronize(&self, stream: usize) -> i32;
}

/// One copy, whose host side is checked.
#[derive(Clone, Copy)]
pub struct Transfer<'a> {
    pub port: &'a dyn Port,
    pub way: Way,
    pub device: usize,
    pub host: HostMemory<'a>,
    pub bytes: usize,
    /// Nothing for a synchronous copy.
    pub stream: Option<usize>,
}

impl Transfer<'_> {
    /// Makes the copy and returns its status, or declines where the row's own call of CUDA does as well.
    #[inline]
    pub fn run(&self) -> Result<Option<i32>> {
        let smallest = if self.way == Way::Up { SMALLEST_UPLOAD } else { SMALLEST_DOWNLOAD };
        match self.host {
            _ if self.bytes >= smallest => self.run_large(),
            HostMemory::Array(array, start) if self.way == Way::Up && self.bytes > 0 => {
                small::upload(self, array, start).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn run_large(&self) -> Result<Option<i32>> {
        if let HostMemory::Native(address) = self.host {
            let pays = self.bytes >= SMALLEST_BUFFER && settings::get().threads > 1;
            if !pays
                || queries::residence(address) != Residence::Unknown
                || self.stream.is_some_and(queries::is_capturing)
            {
                return Ok(None);
            }
        }
        let _relaxed = RelaxedCapture::begin();
        self.port.enter();
        // CUDA refuses a copy that leaves its allocation, but would take some of its pieces.
        if queries::bytes_to_end_of_allocation(self.device) < self.bytes {
            return Ok(None);
        }
        Pipeline::new(self, Pool::for_stream(self.stream.unwrap_or(0))).run().map(Some)
    }
}
