//! A stack for compilers and linkers. They recurse as deep as their input nests, and an overflow of a Java thread's
//! stack, which has 1 MiB, ends the process.
//!
//! The thread stays the same, for the driver's linker crashes a later compile if its steps run on different ones.

use std::cell::Cell;
use std::ptr::null;

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, Yielder};
use parking_lot::Mutex;

/// Only the pages that are touched take memory.
const BYTES: usize = 256 << 20;

/// Mapping a stack takes half as long as loading a module from the driver's cache.
static SPARE: Mutex<Option<DefaultStack>> = Mutex::new(None);

thread_local! {
    /// Leads back to the thread's own stack, while it is on a large one.
    static WAY_BACK: Cell<*const Yielder<(), ()>> = const { Cell::new(null()) };
}

/// Gives `WAY_BACK` its former value when dropped.
struct Switched(*const Yielder<(), ()>);

impl Drop for Switched {
    fn drop(&mut self) {
        WAY_BACK.set(self.0);
    }
}

/// Runs `work` on a large stack or, if there is no room for one, on this one. It may enter the JVM only by [`leave`].
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    let (mut work, mut result) = (Some(work), None);
    switch(&mut || result = work.take().map(|work| work()));
    result.expect("the work has run")
}

fn switch(work: &mut dyn FnMut()) {
    let spare = SPARE.lock().take();
    let Some(stack) = spare.or_else(|| DefaultStack::new(BYTES).ok()) else { return work() };
    let body = |way_back: &Yielder<(), ()>, ()| {
        let _switched = Switched(WAY_BACK.replace(way_back));
        work();
    };
    // SAFETY: the coroutine never suspends, so it ends before what it borrows.
    let mut coroutine = unsafe { Coroutine::with_stack_unchecked(stack, body) };
    coroutine.resume(());
    *SPARE.lock() = Some(coroutine.into_stack());
}

/// Runs `work` on the thread's own stack, which is the only one that the JVM accepts.
pub fn leave<T>(work: impl FnOnce() -> T + Send) -> T {
    let switched = Switched(WAY_BACK.replace(null()));
    // SAFETY: it is set only while its coroutine runs on this thread.
    match unsafe { switched.0.as_ref() } {
        Some(way_back) => way_back.on_parent_stack(work),
        None => work(),
    }
}

/// Unmaps the spare stack, before the library is unloaded.
pub fn release() {
    SPARE.lock().take();
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    /// The address of a local, `levels` frames of 1 KiB further down.
    fn descend(levels: usize) -> usize {
        let frame = black_box([0_u8; 1024]);
        let address = if levels == 0 { frame.as_ptr() as usize } else { descend(levels - 1) };
        black_box(&frame);
        address
    }

    #[test]
    fn deep_work_fits_and_can_come_back_to_the_own_stack() {
        let own = descend(0);
        let (deep, back, nested) = run(|| (descend(16 << 10), leave(|| descend(0)), leave(|| run(|| descend(0)))));
        assert!(own.abs_diff(back) < 64 << 10);
        assert!([deep, nested].iter().all(|address| own.abs_diff(*address) > 1 << 20));
    }
}
