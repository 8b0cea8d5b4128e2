//! The log of calls.

use std::ffi::c_char;

use jcuda_base::callback::{Code, interfaces};
use jcuda_base::cuda::queries::text_at;

use crate::prelude::*;

static LOGGER: Logger = Logger::new();

interfaces! {
    /// Receives the log.
    cublasLogCallback: "jcuda/jcublas/cublasLogCallback", "cublasLogCallback", c"(Ljava/lang/String;)V" => log;
}

/// # Safety
/// `message` is null or ends with a NUL.
unsafe extern "system" fn log(message: *const c_char) {
    // SAFETY: the caller's promise.
    let message = unsafe { text_at(message) }.unwrap_or_default();
    LOGGER.with(|env, callback| callback.call(env, &[(*env.new_string(&message)?).into()]));
}

functions! {
    in Cublas, "index.html#cublas-helper-function-reference";

    /// Turns the log of all calls on or off, and chooses where it is written besides the callback.
    fn cublasLoggerConfigure(logIsOn: i32, logToStdOut: i32, logToStdErr: i32, logFileName: Option<Path>);
    /// Chooses the code that receives the log, on the thread of each call, once `cublasLoggerConfigure` turns it on.
    fn cublasSetLoggerCallback(userCallback: Option<Code<cublasLogCallback>>) {
        let status = forward!();
        LOGGER.set(call.at(&"userCallback"), &userCallback, status)?
    }
    /// Gives the code that receives the log, or null.
    #[composite]
    #[indirect]
    fn cublasGetLoggerCallback(userCallback: CurrentLogger<cublasLogCallback>) {
        LOGGER.get(call.at(&"userCallback"), &userCallback)?
    }
    /// Prints the message that a BLAS routine prints for an argument that is out of range.
    fn cublasXerbla(
        srName: Text,
        /// The number of the argument, from 1.
        info: i32,
    ) -> Nothing;
}
