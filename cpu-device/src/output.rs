//! Where the text of kernels' `printf` goes.

use std::io::Write;

use parking_lot::RwLock;

/// Takes some text, and says whether it could. It is called on any thread.
type Sink = unsafe extern "C" fn(text: *const u8, bytes: usize) -> bool;

/// Each class loader has its own copy of the binding. The latest one gets the text.
static SINKS: RwLock<Vec<Sink>> = RwLock::new(Vec::new());

pub fn write(text: &[u8]) {
    // SAFETY: the binding has vouched for the function, and cannot withdraw it while the lock is held.
    if !SINKS.read().last().is_some_and(|sink| unsafe { sink(text.as_ptr(), text.len()) }) {
        let mut stdout = std::io::stdout().lock();
        let _closed = stdout.write_all(text).and_then(|()| stdout.flush());
    }
}

/// The binding calls this to take the text, which otherwise goes to the process's own standard output.
///
/// # Safety
///
/// A sink that is wanted can be called until this function is told that it is no longer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jcudaCpuSetOutput(sink: Sink, is_wanted: bool) {
    let mut sinks = SINKS.write();
    sinks.retain(|other| !std::ptr::fn_addr_eq(*other, sink));
    sinks.extend(is_wanted.then_some(sink));
}
