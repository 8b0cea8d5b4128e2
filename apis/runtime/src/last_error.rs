//! The thread's last error. The runtime knows only of the calls that fail within it, so the rest are kept here.

use std::cell::Cell;

use super::prelude::*;
use jcuda_base::loader::imports;

imports! {
    in crate::RUNTIME;
    fn cudaGetLastError();
    fn cudaPeekAtLastError();
}

thread_local! {
    /// It counts only while the runtime has none, which would be a later or a lasting one.
    static OWN: Cell<i32> = const { Cell::new(cudaSuccess) };
}

pub fn observe(row: &Row, status: i32) {
    if status == cudaErrorNotReady || row.name.ends_with("LastError") {
        return;
    }
    // SAFETY: they take no arguments.
    unsafe {
        let is_unknown = cudaPeekAtLastError() != status;
        if is_unknown {
            cudaGetLastError();
        }
        OWN.set(if is_unknown { status } else { cudaSuccess });
    }
}

fn either(runtimes: i32, own: i32) -> i32 {
    if runtimes == cudaSuccess { own } else { runtimes }
}

functions! {
    in Runtime, "group__CUDART__ERROR.html";

    /// Returns this thread's latest error of the runtime API, and forgets it.
    fn cudaGetLastError() {
        either(forward!(), OWN.take())
    }
    /// Returns this thread's latest error of the runtime API, and keeps it.
    fn cudaPeekAtLastError() {
        either(forward!(), OWN.get())
    }
}
