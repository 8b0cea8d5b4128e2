//! One transfer across the bus, piece by piece. A step gives nothing if CUDA fails.

use std::ops::Range;

use smallvec::SmallVec;

use super::device::Device;
use super::effort::Effort;
use super::pieces::Pieces;
use super::slabs::{Lane, Pool, SLAB, Slab};
use super::{Host, Memory, Region, Way};
use crate::cuda::queries;
use crate::jvm::Scratch;

/// The slabs that one transfer keeps busy.
const DEPTH: usize = 4;
/// The pieces of a pageable bounce buffer stay in the cache until the driver has copied them.
const BOUNCE: usize = 1 << 20;

/// A piece's place in the order, and the numbers of its bytes.
type Piece = (usize, Range<usize>);

pub struct Pipeline<'a> {
    pool: &'a Pool,
    way: Way,
    host: Host<'a>,
    device: Device,
    /// Nothing for a synchronous copy.
    stream: Option<usize>,
    lane: Lane,
    /// Piece `n` goes through slab `n` modulo their number.
    slabs: SmallVec<[Slab; DEPTH]>,
}

impl<'a> Pipeline<'a> {
    pub fn new(pool: &'a Pool, way: Way, host: Host<'a>, device: Device, stream: Option<usize>) -> Self {
        let lane = (stream.unwrap_or(0), std::thread::current().id());
        Self { pool, way, host, device, stream, lane, slabs: SmallVec::new() }
    }

    pub fn run(mut self) -> Option<()> {
        if self.way == Way::Up && self.stream.is_none() {
            // CUDA reads pageable memory only after earlier work, which may still be writing to it.
            self.synchronize()?;
        }
        let pieces = Pieces::new(self.way, self.host.region, SLAB);
        let wanted = pieces.clone().take(DEPTH).count();
        let may_wait = self.stream.is_none() || self.way == Way::Down || wanted > 1;
        self.slabs = std::iter::from_fn(|| self.pool.take(may_wait.then_some(self.lane))).take(wanted).collect();
        if self.slabs.is_empty() {
            return self.bounce();
        }
        let effort = Effort::on_bus(self.way, &self.host.region);
        match self.way {
            Way::Up => self.upload(pieces, effort)?,
            Way::Down => self.download(pieces, effort)?,
        }
        effort.conclude(self.host.region.bytes());
        Some(())
    }

    fn upload(&mut self, pieces: Pieces, effort: Effort) -> Option<()> {
        for (index, numbers) in pieces.enumerate() {
            self.slab(index).place(numbers.len(), false);
            self.exchange_when_free((index, numbers.clone()), effort)?;
            self.send((index, numbers))?;
        }
        Some(())
    }

    fn download(&mut self, pieces: Pieces, effort: Effort) -> Option<()> {
        let mut unsent = pieces.clone().enumerate();
        for piece in unsent.by_ref().take(self.slabs.len()) {
            self.wait(piece.0)?;
            self.fetch(piece, effort)?;
        }
        for piece in pieces.enumerate() {
            self.exchange_when_free(piece, effort)?;
            unsent.next().map_or(Some(()), |piece| self.fetch(piece, effort))?;
        }
        Some(())
    }

    fn fetch(&mut self, (index, numbers): Piece, effort: Effort) -> Option<()> {
        // The device is slow to overwrite what the workers' caches still hold, so it gets what was read longest ago.
        self.slab(index).place(numbers.len(), effort.least_share.is_some());
        self.send((index, numbers))
    }

    fn slab(&mut self, index: usize) -> &mut Slab {
        let count = self.slabs.len();
        &mut self.slabs[index % count]
    }

    fn wait(&mut self, index: usize) -> Option<()> {
        self.slab(index).wait().then_some(())
    }

    fn synchronize(&self) -> Option<()> {
        (queries::synchronize(self.lane.0) == 0).then_some(())
    }

    fn exchange_when_free(&mut self, (index, numbers): Piece, effort: Effort) -> Option<()> {
        self.wait(index)?;
        let slab = self.slab(index).address();
        // SAFETY: a piece fits a slab, which is not busy.
        unsafe { self.exchange(slab, numbers, effort) };
        Some(())
    }

    /// Moves bytes between the program's memory and `packed`.
    ///
    /// # Safety
    /// `packed` has room for them.
    unsafe fn exchange(&self, packed: usize, numbers: Range<usize>, effort: Effort) {
        let memory = Memory::Native(packed.wrapping_sub(numbers.start));
        let staging = Host { memory, region: Region::packed(self.host.region.extent) };
        let (from, to) = if self.way == Way::Up { (self.host, staging) } else { (staging, self.host) };
        // SAFETY: the caller's promise, and the program's memory is checked.
        unsafe { from.copy(to, numbers, effort) };
    }

    /// Moves a piece between its slab and the device.
    fn send(&mut self, (index, numbers): Piece) -> Option<()> {
        let (lane, slab) = (self.lane, self.slab(index).address());
        // CUDA's synchronous call ends a synchronous upload, and does the whole of a small download.
        let is_final = self.stream.is_none() && numbers.start == 0 && (self.way == Way::Up || index == 0);
        // SAFETY: the slab is marked busy for as long as CUDA may use it, which may be so after a failure too.
        let sent = unsafe { self.device.copy(self.way, numbers, slab, (!is_final).then_some(lane.0)) };
        if is_final && sent.is_some() {
            self.slabs.iter_mut().for_each(|slab| slab.busy_in = None);
        } else if !self.slab(index).mark_busy(lane) {
            self.synchronize()?;
        }
        sent
    }

    /// Without pinned memory, CUDA stages the bytes itself, from a copy of each piece of an array.
    fn bounce(&self) -> Option<()> {
        let Memory::Heap(..) = self.host.memory else { return None };
        let scratch = Scratch::uninitialized(self.host.region.bytes().min(BOUNCE)).ok()?;
        let buffer = scratch.address() as usize;
        for numbers in Pieces::new(self.way, self.host.region, BOUNCE) {
            // SAFETY: the piece fits the buffer, which CUDA is done with by the time it is used again.
            unsafe {
                if self.way == Way::Up {
                    self.exchange(buffer, numbers.clone(), Effort::LIGHT);
                }
                self.device.copy(self.way, numbers.clone(), buffer, self.stream)?;
                if self.way == Way::Down {
                    self.synchronize()?;
                    self.exchange(buffer, numbers, Effort::LIGHT);
                }
            }
        }
        Some(())
    }
}

impl Drop for Pipeline<'_> {
    fn drop(&mut self) {
        self.pool.give_back(self.slabs.drain(..));
    }
}
