//! Under `jcuda.debug`, a launch is waited for, so that a fault shows at the call that caused it.

use crate::cuda::{debug, queries};
use crate::marshal::Call;

/// Follows a call that has started work and returned `status`, and gives the status to report.
#[inline]
pub fn after_launch(call: &Call, status: i32) -> i32 {
    if status == 0 && debug::is_on() { await_launch(call) } else { status }
}

#[cold]
fn await_launch(call: &Call) -> i32 {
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
