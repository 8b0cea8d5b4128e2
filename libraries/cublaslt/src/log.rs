//! The log of calls.

use std::ffi::c_char;

use jcuda_base::callback::{Code, interfaces};

use crate::prelude::*;

static LOGGER: Logger = Logger::new();

interfaces! {
    /// Receives the log.
    cublasLtLoggerCallback: "jcuda/jcublas/cublasLtLoggerCallback", "cublasLtLoggerCallback_t",
        c"(ILjava/lang/String;Ljava/lang/String;)V" => log;
}

/// # Safety
/// Each text is null or ends with a NUL.
unsafe extern "system" fn log(level: i32, function: *const c_char, message: *const c_char) {
    // SAFETY: the caller's promise.
    unsafe { LOGGER.pass_on(level, function, message) }
}

functions! {
    in CublasLt, "index.html#cublaslt-logging";

    /// Chooses the code that receives the log, on the thread of each call, once a level or a mask turns it on.
    fn cublasLtLoggerSetCallback(callback: Option<Code<cublasLtLoggerCallback>>) {
        let status = forward!();
        LOGGER.set(call.at(&"callback"), &callback, status)?
    }
    /// Sends the log to a file.
    fn cublasLtLoggerOpenFile(logFile: Path);
    /// Chooses how much is logged.
    fn cublasLtLoggerSetLevel(level: i32);
    /// Chooses the kinds of messages that are logged.
    fn cublasLtLoggerSetMask(mask: i32);
    /// Turns the log off for the rest of the process.
    fn cublasLtLoggerForceDisable();
}
