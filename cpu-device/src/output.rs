//! Where the text of kernels' `printf` goes.

use std::io::Write;

use parking_lot::RwLock;

/// Takes some text, and says whether it could. It is called on any thread.
type Sink = unsafe extern "C" fn(text: *const u8, bytes: usize) -> bool;

static SINK: RwLock<Option<Sink>> = RwLock::new(None);

pub fn write(text: &[u8]) {
    // SAFETY: the binding has vouched for the function, and cannot withdraw it while the lock is held.
    if !SINK.read().is_some_and(|sink| unsafe { sink(text.as_ptr(), text.len()) }) {
        let mut stdout = std::io::stdout().lock();
        let _closed = stdout.write_all(text).and_then(|()| stdout.flush());
    }
}

/// The binding calls this to take the text, which otherwise goes to the process's own standard output.
///
/// # Safety
///
/// `sink` is null, or can be called until this function is called again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jcudaCpuSetOutput(sink: Option<Sink>) {
    *SINK.write() = sink;
}
