//! From a kernel's address to host memory, with every check. All raw access to memory is in this file.

use std::ops::Range;
use std::ptr;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

use super::step::Step;
use super::{Trap, Trapped, trap};
use crate::space::{SHARED_START, Space};
use crate::{Allocation, Device, FaultKind, Image};

/// Zeroed memory that is aligned for any element.
#[derive(Default, Hash)]
pub struct Bytes(Vec<u64>);

impl Bytes {
    pub fn from_slice(bytes: &[u8]) -> Self {
        let mut copy = Self::default();
        copy.grow(bytes.len());
        copy.as_mut_slice()[..bytes.len()].copy_from_slice(bytes);
        copy
    }

    pub fn grow(&mut self, bytes: usize) {
        self.0.resize(self.0.len().max(bytes.div_ceil(size_of::<u64>())), 0);
    }

    pub fn as_mut_slice(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// Host memory that has passed the checks for one access. It is used at once, before the memory can move.
///
/// Other threads may race with an access, as they may on a GPU, so all access is atomic.
#[derive(Clone, Copy)]
pub struct Checked {
    start: *mut u8,
    pub is_global: bool,
}

macro_rules! with_atomic {
    ($checked:expr, $index:expr, $bytes:expr, |$atomic:ident| $body:expr) => {
        match $bytes {
            1 => with_atomic!(@as AtomicU8, $checked, $index, |$atomic| $body),
            2 => with_atomic!(@as AtomicU16, $checked, $index, |$atomic| $body),
            4 => with_atomic!(@as AtomicU32, $checked, $index, |$atomic| $body),
            _ => with_atomic!(@as AtomicU64, $checked, $index, |$atomic| $body),
        }
    };
    (@as $type:ty, $checked:expr, $index:expr, |$atomic:ident| $body:expr) => {{
        // SAFETY: the element lies in the checked range, as the caller promises, and that range is live and aligned.
        let $atomic = unsafe { &*$checked.start.cast::<$type>().add($index) };
        $body
    }};
}

/// Each method takes an element by its index and size.
///
/// # Safety
///
/// The element must lie in the range that was checked, and a write must have been checked as one.
#[allow(clippy::useless_conversion, clippy::unnecessary_cast)]
impl Checked {
    #[inline(always)]
    pub unsafe fn read(self, index: usize, bytes: u32) -> u64 {
        with_atomic!(self, index, bytes, |atomic| atomic.load(Relaxed).into())
    }

    #[inline(always)]
    pub unsafe fn write(self, index: usize, bytes: u32, value: u64) {
        with_atomic!(self, index, bytes, |atomic| atomic.store(value as _, Relaxed));
    }

    /// Returns the old value of the first element.
    pub unsafe fn update(self, bytes: u32, change: impl Fn(u64) -> u64) -> u64 {
        with_atomic!(self, 0, bytes, |atomic| {
            let (Ok(old) | Err(old)) = atomic.fetch_update(SeqCst, SeqCst, |old| Some(change(old.into()) as _));
            old.into()
        })
    }

    /// The `bytes` at an offset into a row of an image, if they are inside it and aligned to `alignment`.
    pub fn in_image(image: &Image, [offset, row, slice]: [u64; 3], bytes: u64, alignment: u64) -> Option<Self> {
        let [_, height, depth] = image.size.map(u64::from);
        let address = (offset.checked_add(bytes)? <= image.row_bytes() && row < height && slice < depth)
            .then(|| image.address + slice * image.slice_pitch + row * image.row_pitch + offset)?;
        (address % alignment == 0).then(|| Self::global(address))
    }

    fn global(address: u64) -> Self {
        Self { start: ptr::with_exposed_provenance_mut(address as usize), is_global: true }
    }
}

/// The allocations that a worker touched last, the latest first.
#[derive(Default)]
pub struct Allocations(Vec<Allocation>);

impl Allocations {
    const CACHED: usize = 16;

    pub fn forget(&mut self) {
        self.0.clear();
    }

    #[inline]
    fn holding(&mut self, device: &dyn Device, address: u64) -> Option<Allocation> {
        let holds = |allocation: &Allocation| address.wrapping_sub(allocation.address) < allocation.size;
        self.0.iter().copied().find(holds).or_else(|| {
            let found = device.nearest_allocation(address).filter(holds)?;
            self.0.truncate(Self::CACHED - 1);
            self.0.insert(0, found);
            Some(found)
        })
    }
}

/// One lane's wish.
#[derive(Clone, Copy)]
pub struct Request {
    pub space: Space,
    pub address: u64,
    /// A power of two, and the alignment too.
    pub bytes: u64,
    pub writes: bool,
    pub lane: usize,
}

impl Request {
    /// The space that it really goes to, and what a generic address adds to that space's own.
    pub fn resolve(self) -> (Space, u64) {
        match self.space {
            Space::Generic => {
                let space = Space::of_generic(self.address);
                (space, space.window())
            }
            space => (space, 0),
        }
    }
}

/// A range of addresses in one space, and the host memory behind it.
#[derive(Clone, Copy)]
pub struct Region {
    pub first: u64,
    pub size: u64,
    writable: bool,
    host: Checked,
}

impl Region {
    pub const NONE: Self =
        Self { first: 0, size: 0, writable: false, host: Checked { start: ptr::null_mut(), is_global: false } };

    #[inline(always)]
    pub fn admit(&self, request: Request) -> Option<Checked> {
        let offset = request.address.wrapping_sub(self.first);
        let is_inside = offset < self.size && request.bytes <= self.size - offset;
        let is_allowed = request.address & (request.bytes - 1) == 0 && (self.writable || !request.writes);
        (is_inside && is_allowed).then(|| Checked { start: self.host.start.wrapping_add(offset as usize), ..self.host })
    }
}

impl Step<'_, '_> {
    /// Checks an access. `recent` is the region of the lane before, which usually serves this one too.
    #[inline(always)]
    pub fn check(&mut self, request: Request, recent: &mut Region) -> Trapped<Checked> {
        match recent.admit(request) {
            Some(checked) => Ok(checked),
            None => self.check_afresh(request, recent),
        }
    }

    #[inline(never)]
    fn check_afresh(&mut self, request: Request, recent: &mut Region) -> Trapped<Checked> {
        let (space, window) = request.resolve();
        let grid = self.around.grid;
        let private = |start: *const u64, first: u64, size: u64, writable| {
            let host = Checked { start: start.cast_mut().cast(), is_global: false };
            Region { first: first + window, size, writable, host }
        };
        let region = match space {
            Space::Shared => {
                let Range { start, end } = grid.shared_range_near(request.address.wrapping_sub(window));
                let host = self.around.shared.0.as_mut_ptr().wrapping_byte_add((start - SHARED_START) as usize);
                private(host, start, end - start, true)
            }
            Space::Local => {
                private(self.storage.local[request.lane].0.as_mut_ptr(), 0, self.frame.local_end as u64, true)
            }
            Space::Parameter => private(grid.parameters.0.as_ptr(), 0, grid.kernel.parameter_bytes as u64, false),
            Space::Global | Space::Generic => match self.around.allocations.holding(grid.device, request.address) {
                Some(Allocation { address, size, writable }) => {
                    Region { first: address, size, writable, host: Checked::global(address) }
                }
                None => Region::NONE,
            },
        };
        // Each lane has local memory of its own.
        if space != Space::Local {
            *recent = region;
        }
        region.admit(request).ok_or_else(|| self.refuse(request, &region))
    }

    #[cold]
    fn refuse(&self, request: Request, region: &Region) -> Box<Trap> {
        let Request { address, bytes, writes, lane, .. } = request;
        let space = request.resolve().0;
        let within = |name: &str| {
            relate(address, bytes, region.first, region.size, &format!("the {} bytes of {name}", region.size))
        };
        let device = self.around.grid.device;
        let place = match space {
            Space::Shared => within("shared memory that are nearest"),
            Space::Local => within("the thread's local memory"),
            Space::Parameter => within("the kernel's parameters"),
            Space::Global | Space::Generic => {
                match (device.explain_refusal(address), device.nearest_allocation(address)) {
                    (Some(explanation), _) => explanation,
                    (_, Some(Allocation { address: first, size, .. })) => relate(
                        address,
                        bytes,
                        first,
                        size,
                        &format!("the nearest allocation, of {size} bytes at {first:#x}"),
                    ),
                    _ => "and there is no allocation".into(),
                }
            }
        };
        let (kind, problem) = if address & (bytes - 1) != 0 {
            (FaultKind::MisalignedAddress, "misaligned")
        } else if region.admit(Request { writes: false, ..request }).is_some() {
            (FaultKind::IllegalAddress, "read-only memory: invalid")
        } else {
            (FaultKind::IllegalAddress, "invalid")
        };
        let action = if writes { "write" } else { "read" };
        trap(kind, lane, format_args!("{problem} {action} of {bytes} bytes at {address:#x}, {place}"))
    }
}

fn relate(address: u64, bytes: u64, first: u64, size: u64, name: &str) -> String {
    match address.wrapping_sub(first) {
        offset if (offset as i64) < 0 => format!("{} bytes before {name}", offset.wrapping_neg()),
        offset if offset >= size => format!("{} bytes after {name}", offset - size),
        offset if bytes > size - offset => format!("running {} bytes past the end of {name}", bytes - (size - offset)),
        offset => format!("{offset} bytes into {name}"),
    }
}
