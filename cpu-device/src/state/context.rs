//! Contexts, and each thread's stack of them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock, Weak};

use jcuda_ptx::Clock;
use parking_lot::Mutex;

use super::queue::{Marker, Queue};
use super::stream::{Role, Stream};
use super::{capture, memory, order, pool, primary};
use crate::abi::constants::context_flag;
use crate::abi::{Api, Code};
use crate::error::{Error, Result, require};
use crate::handle::{self, Handle, Object, Owner, unique_id};
use crate::output;

/// A kernel that prints more than this between two synchronisations has its output written early.
const OUTPUT_CAPACITY: usize = 8 << 20;

thread_local! {
    pub static STACK: RefCell<Vec<Handle<Context>>> = const { RefCell::new(Vec::new()) };
    /// The device that the runtime takes while the thread has no context.
    pub static PREFERRED_DEVICE: Cell<i32> = const { Cell::new(0) };
}

pub struct Context {
    pub handle: Handle<Context>,
    pub id: u64,
    pub device: i32,
    /// The ids of the contexts on other devices whose memory this one has mapped.
    pub peers: Mutex<BTreeSet<u64>>,
    pub legacy_stream: Handle<Stream>,
    pub settings: Mutex<Settings>,
    /// The bytes that kernels have taken with `malloc`.
    pub heap_used: Mutex<usize>,
    /// The queue of each stream that exists or still has work.
    queues: Mutex<Vec<(Role, Weak<Queue>)>>,
    /// All the finished work of the streams of each role, whether those still exist or not.
    finished: Mutex<[(Role, Clock); 3]>,
    fault: OnceLock<Error>,
    output: Mutex<Vec<u8>>,
}

pub struct Settings {
    pub flags: u32,
    /// By `CUlimit`.
    pub limits: [usize; 7],
    pub cache_config: u32,
    /// The calls of `cuCtxAttach` that `cuCtxDetach` has not undone.
    pub attachments: u64,
}

impl Object for Context {
    const INVALID: Code = Code::INVALID_CONTEXT;
}

pub fn check_flags(flags: u32) -> Result {
    require(flags & !context_flag::FLAGS_MASK == 0 && (flags & context_flag::SCHED_MASK).count_ones() <= 1)
}

/// Replaces the top of this thread's stack; the null handle pops it.
pub fn set_current(context: Handle<Context>) {
    STACK.with_borrow_mut(|stack| {
        stack.pop();
        stack.extend((!context.is_null()).then_some(context));
    });
}

pub fn current_handle() -> Handle<Context> {
    STACK.with_borrow(|stack| stack.last().copied().unwrap_or(Handle::NULL))
}

/// The device that a call of the runtime acts on.
pub fn current_device() -> i32 {
    let handle = current_handle();
    primary::device_of(handle).or_else(|| Some(handle.get().ok()?.device)).unwrap_or(PREFERRED_DEVICE.get())
}

impl Context {
    pub fn create(handle: Handle<Self>, device: i32, flags: u32) -> Arc<Self> {
        let limits = [1024, 1 << 20, 8 << 20, 2, 2048, 64, 0];
        let context = Arc::new(Self {
            handle,
            id: unique_id(),
            device,
            peers: Mutex::default(),
            legacy_stream: Handle::reserve(),
            settings: Mutex::new(Settings { flags, limits, cache_config: 0, attachments: 0 }),
            heap_used: Mutex::default(),
            queues: Mutex::default(),
            finished: Mutex::new([Role::Legacy, Role::Blocking, Role::NonBlocking].map(|role| (role, Clock::EMPTY))),
            fault: OnceLock::new(),
            output: Mutex::default(),
        });
        context.legacy_stream.bind(context.owner(), Stream::new(&context, Role::Legacy, 0));
        handle.bind(None, context.clone());
        context
    }

    /// The context that a call acts on, unless a kernel has faulted in it.
    pub fn current() -> Result<Arc<Self>> {
        let context = Self::current_even_if_faulted()?;
        context.check()?;
        Ok(context)
    }

    /// The runtime falls back on the primary context, and makes that current.
    pub fn current_even_if_faulted() -> Result<Arc<Self>> {
        let handle = current_handle();
        if Api::current() == Api::Runtime && (handle.is_null() || primary::device_of(handle).is_some()) {
            let context = primary::retain_for_runtime(current_device());
            set_current(context.handle);
            return Ok(context);
        }
        if handle.is_null() {
            return Err(Code::INVALID_CONTEXT.into());
        }
        handle.get().map_err(|_| Code::CONTEXT_IS_DESTROYED.into())
    }

    pub fn owner(&self) -> Owner {
        Some(self.id)
    }

    /// Waits for the context's work, and ends all that it owns.
    pub fn destroy(&self) -> Result {
        self.handle.remove()?;
        capture::abandon_in(self.id);
        self.drain();
        // A thread that still holds the context gets no more work done in it.
        let _faulted_before = self.fault.set(Code::CONTEXT_IS_DESTROYED.into());
        handle::remove_owned_by(self.id);
        memory::remove_owned_by(self.id);
        Ok(())
    }

    pub fn check(&self) -> Result {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    pub fn has_failed(&self) -> bool {
        self.fault.get().is_some()
    }

    /// Spoils the context: its remaining work is dropped, and its calls return this error from now on.
    pub fn fail(&self, error: Error) {
        if self.fault.set(error.clone()).is_ok() {
            self.flush_output();
            error.print();
        }
    }

    pub fn add_queue(&self, role: Role, queue: &Arc<Queue>) {
        let mut queues = self.queues.lock();
        queues.retain(|(_, queue)| queue.strong_count() > 0);
        queues.push((role, Arc::downgrade(queue)));
    }

    /// Calls `then` with the end of the unfinished work of the chosen streams. Nothing is submitted meanwhile.
    pub fn with_pending<T>(&self, chosen: impl Fn(Role) -> bool, then: impl FnOnce(Vec<Marker>) -> T) -> T {
        let queues = self.queues.lock();
        then(
            queues
                .iter()
                .filter(|(role, _)| chosen(*role))
                .filter_map(|(_, queue)| queue.upgrade()?.pending())
                .collect(),
        )
    }

    /// The running job of a stream has done its work.
    pub fn note_finished(&self, role: Role) {
        let known = order::known();
        self.finished.lock().iter_mut().filter(|(other, _)| *other == role).for_each(|(_, clock)| clock.join(&known));
    }

    /// The caller has waited for the chosen streams, so it comes after all their work.
    pub fn follow_finished(&self, chosen: impl Fn(Role) -> bool) {
        self.finished.lock().iter().filter(|(role, _)| chosen(*role)).for_each(|(_, clock)| order::learn(clock));
    }

    /// Waits for all work that has been submitted.
    pub fn drain(&self) {
        self.with_pending(|_| true, |pending| pending).iter().for_each(Marker::wait);
        self.follow_finished(|_| true);
        self.flush_output();
    }

    /// What every explicit synchronisation does once it has waited.
    pub fn finish_synchronization(&self) -> Result {
        self.flush_output();
        pool::release_to_thresholds();
        self.check()
    }

    pub fn print(&self, text: &[u8]) {
        let mut output = self.output.lock();
        output.extend_from_slice(text);
        if output.len() > OUTPUT_CAPACITY {
            drop(output);
            self.flush_output();
        }
    }

    pub fn flush_output(&self) {
        let mut text = self.output.lock();
        if !text.is_empty() {
            output::write(&std::mem::take(&mut *text));
        }
    }
}
