//! The legacy API: one hidden handle, letters for options, and scalars by value.

mod arguments;
mod last_error;
mod level1;
mod level2;
mod level3;

use crate::prelude::*;

functions! {
    in Legacy, "index.html#using-the-cublas-legacy-api";

    /// Starts cuBLAS on the current device.
    fn cublasInit();
    /// Releases what `cublasInit` has taken.
    fn cublasShutdown();
    /// Gives the status of the last BLAS routine that has failed, and forgets it.
    #[never_throws]
    fn cublasGetError() {
        last_error::take_for_program(forward!())
    }
    /// Gives the library's version.
    fn cublasGetVersion(version: Out<i32>);
    /// Allocates device memory for `n` elements.
    fn cublasAlloc(n: i32, elemSize: i32, devicePtr: Allocated<Pointer>[elements(n).bytes(elemSize.max(0) as usize)]) {
        last_error::note(forward!())
    }
    /// Frees device memory.
    fn cublasFree(devicePtr: Freed<Pointer>) {
        last_error::note(forward!())
    }
    /// Chooses the stream of later routines. It must outlive them.
    fn cublasSetKernelStream(stream: OrderedIn<cudaStream_t>);
}
