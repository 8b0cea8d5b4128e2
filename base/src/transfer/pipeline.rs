//! One transfer, piece by piece.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::host::Effort;
use super::slabs::{Lane, Pool, SLAB, Slab};
use super::{HostMemory, Transfer, Way};
use crate::jvm::Scratch;
use crate::jvm::{Failure, Result};

/// The slabs that one transfer keeps busy.
const DEPTH: usize = 4;
/// How many pieces a transfer has, as far as their size allows.
const PIECES: usize = 6;
/// A transfer up to this size is one piece, so an asynchronous upload never waits for its stream.
const ONE_PIECE: usize = 1 << 20;
/// The pieces of a pageable bounce buffer stay in the cache until the driver has copied them.
const BOUNCE: usize = 1 << 20;

pub struct Pipeline<'a> {
    transfer: &'a Transfer<'a>,
    pool: Option<Arc<Pool>>,
    lane: Lane,
    /// Piece `n` goes through slab `n` modulo their number.
    slabs: SmallVec<[Slab; DEPTH]>,
    piece_size: usize,
}

fn checked(status: i32) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(Failure::Status(status)) }
}

impl<'a> Pipeline<'a> {
    pub fn new(transfer: &'a Transfer<'a>, pool: Option<Arc<Pool>>) -> Self {
        // Nothing overlaps the filling of the first piece or the emptying of the last, but each piece costs a call.
        let piece_size = match transfer.bytes {
            bytes if bytes <= ONE_PIECE => bytes,
            bytes => (bytes / PIECES).next_multiple_of(64 << 10).clamp(ONE_PIECE, SLAB),
        };
        let lane = (transfer.stream.unwrap_or(0), std::thread::current().id());
        Self { transfer, pool, lane, slabs: SmallVec::new(), piece_size }
    }

    /// Returns the status.
    pub fn run(mut self) -> Result<i32> {
        match self.move_all() {
            Err(Failure::Status(status)) => Ok(status),
            outcome => outcome.map(|()| 0),
        }
    }

    fn move_all(&mut self) -> Result<()> {
        let Transfer { port, way, bytes, stream, .. } = *self.transfer;
        if way == Way::Up && stream.is_none() {
            // CUDA reads pageable memory only after earlier work, which may still be writing to it.
            checked(port.synchronize(0))?;
        }
        let may_wait = stream.is_none() || way == Way::Down || self.count() > 1;
        let take = || self.pool.as_ref()?.take(may_wait.then_some(self.lane));
        self.slabs = std::iter::from_fn(take).take(self.count().min(DEPTH)).collect();
        if self.slabs.is_empty() {
            return self.bounce();
        }
        let effort = Effort::suited_to(way, bytes);
        match way {
            Way::Up => self.upload(effort)?,
            Way::Down => self.download(effort)?,
        }
        effort.conclude(bytes);
        Ok(())
    }

    fn count(&self) -> usize {
        self.transfer.bytes.div_ceil(self.piece_size)
    }

    fn range(&self, piece: usize) -> Range<usize> {
        piece * self.piece_size..self.transfer.bytes.min((piece + 1) * self.piece_size)
    }

    fn slab(&mut self, piece: usize) -> &mut Slab {
        let count = self.slabs.len();
        &mut self.slabs[piece % count]
    }

    fn upload(&mut self, effort: Effort) -> Result<()> {
        for piece in 0..self.count() {
            self.wait(piece)?;
            self.exchange(piece, effort);
            self.send(piece)?;
        }
        Ok(())
    }

    fn download(&mut self, effort: Effort) -> Result<()> {
        let (count, ahead) = (self.count(), self.slabs.len());
        for piece in 0..count + ahead {
            if let Some(arrived) = piece.checked_sub(ahead) {
                self.wait(arrived)?;
                self.exchange(arrived, effort);
            }
            if piece < count {
                self.wait(piece)?;
                self.send(piece)?;
            }
        }
        Ok(())
    }

    /// Moves a piece between its slab and the program's memory.
    fn exchange(&mut self, piece: usize, effort: Effort) {
        let (Transfer { way, host, .. }, range) = (*self.transfer, self.range(piece));
        // SAFETY: a piece fits a slab, which is not busy, and lies within the checked host memory.
        unsafe {
            host.exchange(way, range.start, self.slab(piece).address(), range.len(), effort);
        }
    }

    /// Moves a piece between its slab and the device.
    fn send(&mut self, piece: usize) -> Result<()> {
        let (Transfer { port, way, device, stream, .. }, range, lane) = (*self.transfer, self.range(piece), self.lane);
        // CUDA's synchronous call ends a synchronous upload, and does the whole of a small download.
        let is_final = stream.is_none() && piece + 1 == self.count() && (way == Way::Up || piece == 0);
        let slab = self.slab(piece);
        // SAFETY: the slab is marked busy for as long as CUDA may use it.
        checked(unsafe {
            port.copy(way, device + range.start, slab.address(), range.len(), (!is_final).then_some(lane.0))
        })?;
        if is_final {
            self.slabs.iter_mut().for_each(|slab| slab.busy_in = None);
        } else if !slab.mark_busy(lane) {
            checked(port.synchronize(lane.0))?;
        }
        Ok(())
    }

    /// Waits for the copy that uses a piece's slab. The stream has the status if that fails.
    fn wait(&mut self, piece: usize) -> Result<()> {
        if self.slab(piece).wait() { Ok(()) } else { checked(self.transfer.port.synchronize(self.lane.0)) }
    }

    /// Without pinned memory, CUDA stages the bytes itself: in place, or from a copy of each piece of an array.
    fn bounce(&self) -> Result<()> {
        let Transfer { port, way, device, host, bytes, stream } = *self.transfer;
        if let HostMemory::Native(address) = host {
            // SAFETY: the memory is checked, and CUDA is done with pageable memory when it returns.
            return checked(unsafe { port.copy(way, device, address as _, bytes, stream) });
        }
        let buffer = Scratch::uninitialized(bytes.min(BOUNCE))?;
        for start in (0..bytes).step_by(BOUNCE) {
            let length = BOUNCE.min(bytes - start);
            // SAFETY: the piece fits the buffer, which CUDA is done with by the time it is used again.
            unsafe {
                if way == Way::Up {
                    host.exchange(way, start, buffer.address(), length, Effort::LIGHT);
                }
                checked(port.copy(way, device + start, buffer.address(), length, stream))?;
                if way == Way::Down {
                    checked(stream.map_or(0, |stream| port.synchronize(stream)))?;
                    host.exchange(way, start, buffer.address(), length, Effort::LIGHT);
                }
            }
        }
        Ok(())
    }
}

impl Drop for Pipeline<'_> {
    fn drop(&mut self) {
        if let Some(pool) = &self.pool {
            pool.give_back(self.slabs.drain(..));
        }
    }
}
