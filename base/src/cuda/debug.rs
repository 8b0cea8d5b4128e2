//! `-Djcuda.debug=true`: the switch, and the record of allocations, from which leaks are listed.

use std::ffi::c_int;
use std::fmt::Write;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Once};

use crate::cuda::lifetime::{self, Key};

static ON: AtomicBool = AtomicBool::new(false);
/// The running instances of `jcuda.gpu.LeakCheck`.
static WATCHERS: AtomicUsize = AtomicUsize::new(0);
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

pub fn set(on: bool) {
    ON.store(on, Relaxed);
}

#[inline]
pub fn is_on() -> bool {
    ON.load(Relaxed)
}

pub struct Allocation {
    /// Counts up from one allocation to the next.
    pub number: u64,
    pub address: usize,
    pub size: usize,
    pub stack: Vec<String>,
}

#[inline]
pub fn records_allocations() -> bool {
    is_on() || WATCHERS.load(Relaxed) > 0
}

/// Adds or removes a watcher, and returns the number of the next allocation.
pub fn watch_allocations(start: bool) -> u64 {
    let next = NEXT_NUMBER.load(Relaxed);
    if start {
        WATCHERS.fetch_add(1, Relaxed);
    } else if WATCHERS.fetch_sub(1, Relaxed) == 1 && !is_on() {
        allocations().iter().filter(|it| it.number < next).for_each(|it| forget_allocation(it.address));
    }
    next
}

/// The recorded allocations that still exist.
pub fn allocations() -> Vec<Arc<Allocation>> {
    lifetime::attachments()
}

pub fn allocation(address: usize) -> Option<Arc<Allocation>> {
    lifetime::attachment(Key::allocation(address))
}

pub fn forget_allocation(address: usize) {
    lifetime::forget(Key::allocation(address));
}

/// Remembers the Java frames that allocated memory, until it is freed or its context ends.
pub fn record_allocation(address: usize, size: usize, stack: Vec<String>) {
    unsafe extern "C" {
        safe fn atexit(callback: extern "C" fn()) -> c_int;
    }
    static REPORT: Once = Once::new();

    // The C library's hook runs after Java's, which may still free memory, and needs no class of ours.
    if is_on() {
        REPORT.call_once(|| _ = atexit(report_leaks));
    }
    let number = NEXT_NUMBER.fetch_add(1, Relaxed);
    forget_allocation(address);
    lifetime::begin(Key::allocation(address), Some(Key::memory(address)));
    lifetime::attach(Key::allocation(address), Arc::new(Allocation { number, address, size, stack }));
}

extern "C" fn report_leaks() {
    let mut leaks = allocations();
    leaks.sort_by_key(|leak| (std::cmp::Reverse(leak.size), leak.address));
    let mut report = String::new();
    for leak in leaks {
        let _ = writeln!(
            report,
            "jcuda.debug: {} bytes at {:#x} were never freed. They were allocated",
            leak.size, leak.address
        );
        leak.stack.iter().for_each(|frame| _ = writeln!(report, "\tat {frame}"));
    }
    eprint!("{report}");
}
