//! Each context's pinned staging memory. CUDA frees it with the context, so nothing here ever does.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Arc;
use std::thread::ThreadId;

use cuda_driver_sys::{CUcontext, CUevent, CUstream};
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::settings;
use crate::cuda::constants::*;
use crate::cuda::lifetime::{self, Key};
use crate::cuda::queries;
use crate::loader::imports;

pub const SLAB: usize = 8 << 20;

imports! {
    in crate::cuda::DRIVER;
    fn cuCtxGetFlags(flags: *mut u32);
    fn cuStreamGetCtx(stream: CUstream, context: *mut CUcontext);
    fn cuMemHostAlloc(address: *mut *mut c_void, bytes: usize, flags: u32);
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
        Some(Self { address: address as usize, event: event as usize, busy_in: None })
    }

    pub fn address(&self) -> *mut u8 {
        self.address as _
    }

    /// Notes that a copy was just queued. Returns whether its end can be told from the rest of the stream's.
    pub fn mark_busy(&mut self, lane: Lane) -> bool {
        // SAFETY: the event lives as long as the current context, and CUDA has just accepted the stream.
        let recorded = unsafe { cuEventRecord(self.event as _, lane.0 as _) } == CUDA_SUCCESS;
        self.busy_in = recorded.then_some(lane);
        recorded
    }

    /// Waits until it is free, and returns whether that went well.
    pub fn wait(&mut self) -> bool {
        // SAFETY: the event lives as long as the current context.
        self.busy_in.take().is_none() || unsafe { cuEventSynchronize(self.event as _) } == CUDA_SUCCESS
    }

    fn is_free(&mut self) -> bool {
        // SAFETY: the event lives as long as the current context.
        self.busy_in.take_if(|_| unsafe { cuEventQuery(self.event as _) } == CUDA_SUCCESS);
        self.busy_in.is_none()
    }
}

pub struct Pool {
    context_id: u64,
    stock: Mutex<Stock>,
}

struct Stock {
    /// The slabs that no transfer holds, the latest to come back last.
    shelf: Vec<Slab>,
    /// How many more may be allocated.
    allowance: usize,
}

/// By the address of the context. A reset or a new context at the same address has a new id, and replaces the pool.
static POOLS: Mutex<FxHashMap<usize, Arc<Pool>>> = Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

impl Pool {
    /// The current context's pool, if `stream` is of that context, as an event's must be.
    pub fn for_stream(stream: usize) -> Option<Arc<Pool>> {
        let (context, mut of_stream) = (queries::current_context()?, null_mut());
        let context_id = queries::context_id(context)?;
        // Pinned memory would outlive a green context, since it belongs to the primary one.
        let is_green = lifetime::owner(Key::context(context)).is_some();
        // SAFETY: the output is a local, and the stream is one that the call has checked.
        let is_foreign = stream != 0
            && (unsafe { cuStreamGetCtx(stream as _, &mut of_stream) } != CUDA_SUCCESS
                || of_stream as usize != context);
        (!is_green && !is_foreign).then(|| {
            let mut pools = POOLS.lock();
            let known = pools.get(&context).filter(|pool| pool.context_id == context_id).cloned();
            known.unwrap_or_else(|| {
                let stock = Mutex::new(Stock { shelf: Vec::new(), allowance: settings::get().slabs });
                pools.entry(context).insert_entry(Arc::new(Pool { context_id, stock })).get().clone()
            })
        })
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
        Slab::allocate()
    }

    pub fn give_back(&self, slabs: impl IntoIterator<Item = Slab>) {
        self.stock.lock().shelf.extend(slabs);
    }
}
