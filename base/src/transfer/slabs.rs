//! Each context's pinned staging memory. CUDA frees it with the context.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::Arc;
use std::thread::ThreadId;
use std::time::Duration;

use cuda_driver_sys::{CUcontext, CUevent, CUstream};
use parking_lot::{Mutex, RwLock};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::settings;
use crate::cuda::constants::*;
use crate::cuda::lifetime::{self, Key};
use crate::cuda::{kinds, queries};
use crate::loader::imports;

pub const SLAB: usize = 8 << 20;
const PAGE: usize = 4096;

imports! {
    in crate::cuda::DRIVER;
    fn cuCtxPushCurrent_v2(context: CUcontext);
    fn cuCtxPopCurrent_v2(context: *mut CUcontext);
    fn cuCtxGetFlags(flags: *mut u32);
    fn cuStreamGetCtx(stream: CUstream, context: *mut CUcontext);
    fn cuMemHostAlloc(address: *mut *mut c_void, bytes: usize, flags: u32);
    fn cuMemFreeHost(address: *mut c_void);
    fn cuEventCreate(event: *mut CUevent, flags: u32);
    fn cuEventDestroy_v2(event: CUevent);
    fn cuEventRecord(event: CUevent, stream: CUstream);
    fn cuEventQuery(event: CUevent);
    fn cuEventSynchronize(event: CUevent);
}

/// A stream as one thread names it: the per-thread default stream has one handle for all threads.
pub type Lane = (usize, ThreadId);

pub struct Slab {
    address: usize,
    event: usize,
    /// The part that the latest piece has.
    window: Range<usize>,
    /// Where the copy that may still be using it was queued.
    pub busy_in: Option<Lane>,
}

impl Slab {
    fn allocate() -> Option<Self> {
        let (mut context_flags, mut event, mut address) = (0, null_mut(), null_mut());
        // SAFETY: the outputs are locals, and the event is destroyed only if nobody has it.
        unsafe {
            cuCtxGetFlags(&mut context_flags);
            // We wait as the program has asked CUDA to.
            let sleeps = context_flags as i32 & CU_CTX_SCHED_MASK == CU_CTX_SCHED_BLOCKING_SYNC;
            let flags = CU_EVENT_DISABLE_TIMING | if sleeps { CU_EVENT_BLOCKING_SYNC } else { 0 };
            (cuEventCreate(&mut event, flags as u32) == CUDA_SUCCESS).then_some(())?;
            if cuMemHostAlloc(&mut address, SLAB, 0) != CUDA_SUCCESS {
                cuEventDestroy_v2(event);
                return None;
            }
        }
        Some(Self { address: address as usize, event: event as usize, window: 0..0, busy_in: None })
    }

    /// Its context is current.
    fn free(mut self) {
        self.wait();
        // SAFETY: both are alive, and nothing uses them any more.
        unsafe { (cuEventDestroy_v2(self.event as _), cuMemFreeHost(self.address as _)) };
    }

    /// Chooses where the next piece lies: at the start or, if `moves_on`, behind the last one as far as there is room.
    pub fn place(&mut self, bytes: usize, moves_on: bool) {
        let next = self.window.end.next_multiple_of(PAGE);
        let start = if moves_on && next + bytes <= SLAB { next } else { 0 };
        self.window = start..start + bytes;
    }

    /// Where the latest piece lies.
    pub fn address(&self) -> usize {
        self.address + self.window.start
    }

    /// Notes that a copy was just queued. Returns whether its end can be told from the rest of the stream's.
    pub fn mark_busy(&mut self, lane: Lane) -> bool {
        // SAFETY: the event lives as long as the pool's context, and CUDA has just accepted the stream.
        let recorded = unsafe { cuEventRecord(self.event as _, lane.0 as _) } == CUDA_SUCCESS;
        self.busy_in = recorded.then_some(lane);
        recorded
    }

    /// Waits until it is free, and returns whether that went well.
    pub fn wait(&mut self) -> bool {
        // SAFETY: the event lives as long as the pool's context.
        self.busy_in.take().is_none() || unsafe { cuEventSynchronize(self.event as _) } == CUDA_SUCCESS
    }

    fn is_free(&mut self) -> bool {
        // SAFETY: the event lives as long as the pool's context.
        self.busy_in.take_if(|_| unsafe { cuEventQuery(self.event as _) } == CUDA_SUCCESS);
        self.busy_in.is_none()
    }
}

/// The slabs of the context at one address.
#[derive(Default)]
pub struct Pool {
    context: usize,
    /// Transfers share it. Whoever ends the context, and so frees the slabs, holds it alone.
    in_use: RwLock<()>,
    stock: Mutex<Stock>,
}

#[derive(Default)]
struct Stock {
    /// A reset, or a new context at the same address, has a new id.
    context_id: Option<u64>,
    /// The slabs that no transfer holds, the latest to come back last.
    shelf: Vec<Slab>,
    /// How many more may be allocated.
    allowance: usize,
}

static POOLS: Mutex<FxHashMap<usize, Arc<Pool>>> = Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

impl Pool {
    fn of(context: usize) -> Arc<Self> {
        POOLS.lock().entry(context).or_insert_with(|| Arc::new(Self { context, ..Self::default() })).clone()
    }

    /// Runs `transfer` with the pool of a stream's context, which does not end meanwhile.
    pub fn with<T>(stream: usize, transfer: impl FnOnce(&Self) -> Option<T>) -> Option<T> {
        let mut context = queries::current_context()?;
        // SAFETY: the output is a local, and the stream is one that the call has checked.
        if stream != 0 && unsafe { cuStreamGetCtx(stream as _, (&raw mut context).cast()) } != CUDA_SUCCESS {
            return None;
        }
        // Pinned memory would outlive a green context, since it belongs to the primary one.
        let primary = lifetime::owner(Key::context(context)).map(|owner| owner.address_as(&kinds::CONTEXT));
        let pool = Self::of(primary.unwrap_or(context));
        let _in_use = pool.in_use.read();
        let context_id = Some(queries::context_id(pool.context)?);
        let mut stock = pool.stock.lock();
        if stock.context_id != context_id {
            *stock = Stock { context_id, shelf: Vec::new(), allowance: settings::get().slabs };
        }
        drop(stock);
        transfer(&pool)
    }

    /// A free slab or a new one. Failing that, one that is busy in `may_wait_in`, since waiting for that is in order.
    pub fn take(&self, may_wait_in: Option<Lane>) -> Option<Slab> {
        let mut stock = self.stock.lock();
        if let Some(index) = stock.shelf.iter_mut().rposition(Slab::is_free) {
            return Some(stock.shelf.remove(index));
        }
        if stock.allowance == 0 {
            let index = stock.shelf.iter().position(|slab| slab.busy_in == may_wait_in)?;
            return Some(stock.shelf.remove(index));
        }
        // A failure uses up the allowance too, so that a system without pinned memory is not asked for ever.
        stock.allowance -= 1;
        drop(stock);
        self.in_context(Slab::allocate)?
    }

    pub fn give_back(&self, slabs: impl IntoIterator<Item = Slab>) {
        self.stock.lock().shelf.extend(slabs);
    }

    /// The context is alive.
    fn in_context<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        // SAFETY: the caller's promise.
        let result = (unsafe { cuCtxPushCurrent_v2(self.context as _) } == CUDA_SUCCESS).then(work)?;
        // SAFETY: the output is a temporary.
        unsafe { cuCtxPopCurrent_v2(&mut null_mut()) };
        Some(result)
    }
}

/// Runs a call that ends or resets `context`, once the transfers that use its slabs are done. New ones wait for it.
pub fn between_transfers<T>(context: Option<usize>, call: impl FnOnce() -> T) -> T {
    let pool = context.map(Pool::of);
    let _alone = pool.as_ref().map(|pool| pool.in_use.write());
    call()
}

/// As `between_transfers`, for a call that ends the context only if it gives up the last share in it.
///
/// A correct program may have a transfer waiting for what follows such a call, so this does not wait for long.
pub fn soon_between_transfers<T>(context: Option<usize>, call: impl FnOnce() -> T) -> T {
    let pool = context.map(Pool::of);
    let _alone = pool.as_ref().map(|pool| pool.in_use.try_write_for(Duration::from_secs(1)));
    call()
}

/// Frees the slabs of the contexts that are still alive.
pub fn free_all() {
    let pools = std::mem::take(&mut *POOLS.lock());
    for pool in pools.values() {
        let Stock { context_id, shelf, .. } = std::mem::take(&mut *pool.stock.lock());
        // An ended context must not be touched, but any address may be asked about.
        let is_alive = shelf.first().is_some_and(|slab| queries::context_of_memory(slab.address) == pool.context);
        if is_alive && queries::context_id(pool.context) == context_id {
            pool.in_context(|| shelf.into_iter().for_each(Slab::free));
        }
    }
}
