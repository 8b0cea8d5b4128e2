//! The copy engine: moves bytes of any shape between Java's memory and the device at close to the speed of the bus.
//!
//! The driver stages pageable memory on one thread. Here worker threads fill or empty one pinned slab while
//! others are on the bus. Only the calling thread talks to CUDA, and only on the caller's stream, so the order of work
//! is CUDA's own. A Java array is pinned only while its bytes are copied, never during a wait for the GPU.
//!
//! The engine reports no errors. It declines a copy that it has doubts about or that fails, and the program's own call
//! of CUDA then gives the status, in the terms of its own API.

mod device;
mod effort;
mod host;
mod memcpy;
mod pieces;
mod pipeline;
mod region;
mod settings;
mod slabs;
mod trials;
mod workers;

pub use device::copy_run;
pub use host::{Host, Memory};
pub use region::{Region, rows};
pub use settings::configure;
pub use slabs::{between_transfers, soon_between_transfers};

use device::Device;
use pipeline::Pipeline;
use slabs::Pool;

use crate::cuda::queries::{self, RelaxedCapture};

/// An array that spans less than this is copied as a whole, and the driver's own staging is as fast as ours.
pub const SMALLEST_SPAN: usize = 32 << 10;
/// The driver is slower at downloads.
const SMALLEST_DOWNLOAD: usize = 1 << 10;
/// The driver reaches a buffer by itself, so we win only where the workers help.
const SMALLEST_BUFFER: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

/// What a call says that one end of its copy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The host, or no place in particular. In both cases, CUDA goes by the address.
    Anywhere,
    /// The device. CUDA then refuses pageable memory.
    Device,
    /// A CUDA array, whose handle stands in for the address. The copy leaves out the region's first `skip` bytes.
    Array { skip: usize },
    /// Something that only CUDA can judge.
    Other,
}

impl Claim {
    pub const ARRAY: Self = Self::Array { skip: 0 };
}

/// The source or the target of a copy.
#[derive(Clone, Copy)]
pub struct End<'a> {
    pub memory: Memory<'a>,
    /// It lies within the memory, if that is Java's.
    pub region: Region,
    pub claim: Claim,
}

/// One copy.
#[derive(Clone, Copy)]
pub struct Transfer<'a> {
    pub target: End<'a>,
    pub source: End<'a>,
    /// Nothing for a synchronous copy.
    pub stream: Option<usize>,
}

enum Route<'a> {
    Bus(Way, Host<'a>, Device),
    WithinHost { from: Host<'a>, to: Host<'a> },
}

impl<'a> Transfer<'a> {
    /// Whether the copy is large enough for the engine. This does not ask CUDA.
    #[inline]
    pub fn is_worthwhile(&self) -> bool {
        let pays = |End { memory, region, .. }: &End| match memory {
            Memory::Heap(..) => region.end() >= SMALLEST_SPAN,
            Memory::Buffer(_) => region.bytes() >= SMALLEST_BUFFER && settings::get().threads > 1,
            Memory::Native(_) => false,
        };
        let End { memory, region, .. } = &self.target;
        let is_download = matches!((memory, self.source.memory), (Memory::Heap(..), Memory::Native(_)));
        pays(&self.source) || pays(&self.target) || (is_download && region.bytes() >= SMALLEST_DOWNLOAD)
    }

    /// Whether `run` would begin.
    pub fn is_possible(&self) -> bool {
        self.route().is_some()
    }

    /// Makes the copy, and returns whether that went well. A copy that CUDA refuses leaves its target as it was.
    pub fn run(&self) -> bool {
        let _relaxed = RelaxedCapture::begin();
        let stream = self.stream.unwrap_or(0);
        Pool::with(stream, |pool| match self.route()? {
            Route::Bus(way, host, device) => Pipeline::new(pool, way, host, device, self.stream).run(),
            Route::WithinHost { from, to } => {
                // SAFETY: the route has checked both ends, and CUDA's earlier work on them is done.
                (queries::synchronize(stream) == 0).then(|| unsafe { from.copy_to(to) })
            }
        })
        .is_some()
    }

    fn route(&self) -> Option<Route<'a>> {
        if self.stream.is_some_and(queries::is_capturing) {
            return None;
        }
        match (Host::pageable(self.source), Host::pageable(self.target)) {
            (Some(from), Some(to)) => (!from.overlaps(&to)).then_some(Route::WithinHost { from, to }),
            (Some(from), None) => match Host::pinned(self.target) {
                Some(to) => Some(Route::WithinHost { from, to }),
                None => Some(Route::Bus(Way::Up, from, Device::of(self.target, Way::Up)?)),
            },
            (None, Some(to)) => match Host::pinned(self.source) {
                Some(from) => Some(Route::WithinHost { from, to }),
                None => Some(Route::Bus(Way::Down, to, Device::of(self.source, Way::Down)?)),
            },
            (None, None) => None,
        }
    }
}

/// Ends the engine's threads and frees its pinned memory. No copy may be running, or follow.
pub fn shut_down() {
    workers::stop();
    slabs::free_all();
}
