//! `-Djcuda.debug=true`: the switch, and the list of leaks at exit.

use std::ffi::c_int;
use std::fmt::Write;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Once};

use crate::cuda::lifetime::{self, Key};

static ON: AtomicBool = AtomicBool::new(false);

pub fn set(on: bool) {
    ON.store(on, Relaxed);
}

#[inline]
pub fn is_on() -> bool {
    ON.load(Relaxed)
}

struct Allocation {
    address: usize,
    size: usize,
    stack: Vec<String>,
}

/// Remembers the Java frames that allocated memory, until it is freed or its context ends.
pub fn record_allocation(address: usize, size: usize, stack: Vec<String>) {
    unsafe extern "C" {
        safe fn atexit(callback: extern "C" fn()) -> c_int;
    }
    static REPORT: Once = Once::new();

    // The C library's hook runs after Java's, which may still free memory, and needs no class of ours.
    REPORT.call_once(|| _ = atexit(report_leaks));
    lifetime::begin(Key::allocation(address), Key::current_context());
    lifetime::attach(Key::allocation(address), Arc::new(Allocation { address, size, stack }));
}

extern "C" fn report_leaks() {
    let mut leaks = lifetime::attachments::<Allocation>();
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
