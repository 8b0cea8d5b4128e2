//! `-Djcuda.debug=true`: faults at their kernels, and a list of leaks at exit.

use std::ffi::c_int;
use std::fmt::Write;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Once};

use super::Call;
use super::lifetime::{self, Key};
use crate::jvm::{Env, Result};
use crate::loader::queries;

static ON: AtomicBool = AtomicBool::new(false);

pub fn configure(env: Env) -> Result<()> {
    ON.store(env.property("jcuda.debug")?.is_some_and(|value| value.eq_ignore_ascii_case("true")), Relaxed);
    Ok(())
}

#[inline]
pub fn is_on() -> bool {
    ON.load(Relaxed)
}

#[cold]
pub(super) fn await_launch(call: &Call) -> i32 {
    let stream = call.stream.get().unwrap_or(0);
    if queries::is_capturing(stream) {
        return 0;
    }
    // Asked first, since a context answers nothing after a fault.
    let work = call
        .kernel
        .get()
        .map_or("this launch".to_owned(), |kernel| format!("kernel '{}'", queries::kernel_name(kernel)));
    let status = queries::synchronize(stream);
    if status != 0 {
        let finding = format!("jcuda.debug waited for {work}, and it failed with status {status}.");
        call.log(log::Level::Error, &finding);
        call.explain(status, finding);
    }
    status
}

struct Allocation {
    address: usize,
    size: usize,
    stack: Vec<String>,
}

/// Remembers who allocated memory, until it is freed or its context ends.
pub fn record_allocation(call: &Call, address: usize, size: usize) -> Result<()> {
    unsafe extern "C" {
        safe fn atexit(callback: extern "C" fn()) -> c_int;
    }
    static REPORT: Once = Once::new();

    if is_on() {
        // The C library's hook runs after Java's, which may still free memory, and needs no class of ours.
        REPORT.call_once(|| _ = atexit(report_leaks));
        // The first frame is the native method.
        let stack = call.env.stack_trace()?.into_iter().skip(1).collect();
        lifetime::begin(Key::allocation(address), Key::current_context());
        lifetime::attach(Key::allocation(address), Arc::new(Allocation { address, size, stack }));
    }
    Ok(())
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
