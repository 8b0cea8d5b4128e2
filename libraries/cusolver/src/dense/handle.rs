//! The handle, and the settings of the 64-bit routines.

use jcuda_base::loader::imports;

use crate::prelude::*;

handles! {
    in Dn;

    /// The dense solvers on one device, with a stream. One thread at a time should use it.
    cusolverDnHandle: "cusolverDnHandle_t" [InContext];
    /// The choice of algorithms for the routines whose names start with `cusolverDnX`.
    cusolverDnParams: "cusolverDnParams_t";
}

pub type Dense = Handle<cusolverDnHandle>;
pub type Params = Option<Handle<cusolverDnParams>>;

pub type RawHandle = usize;

imports! {
    in crate::CUSOLVER;
    fn cusolverDnGetStream(handle: RawHandle, stream: *mut RawHandle);
}

/// The default stream for an empty handle, which the call itself will refuse.
pub fn stream_of(handle: Dense) -> usize {
    let mut stream = 0;
    if handle.0 != 0 {
        // SAFETY: the output is a local, and the call has checked the handle.
        unsafe { cusolverDnGetStream(handle.0, &mut stream) };
    }
    stream
}

functions! {
    in Dn, "index.html#cusolverdn-helper-function-reference";

    /// Makes a handle for the current device. This takes long, so keep the handle.
    fn cusolverDnCreate(handle: New<cusolverDnHandle>);
    /// Destroys a handle.
    fn cusolverDnDestroy(handle: Destroyed<cusolverDnHandle>);
    /// Chooses the stream in which a handle works.
    fn cusolverDnSetStream(handle: Redirected<cusolverDnHandle>, streamId: OrderedIn<cudaStream_t>);
    /// Tells the stream in which a handle works.
    fn cusolverDnGetStream(handle: Asked<cusolverDnHandle>, streamId: Out<cudaStream_t>);
    /// Chooses whether a handle's results must repeat to the last bit.
    fn cusolverDnSetDeterministicMode(handle: Dense, mode: Enum<cusolverDeterministicMode>);
    /// Tells whether a handle's results must repeat to the last bit.
    fn cusolverDnGetDeterministicMode(handle: Dense, mode: Out<Enum<cusolverDeterministicMode>>);
    /// Makes settings that choose the default algorithms.
    fn cusolverDnCreateParams(params: New<cusolverDnParams>);
    /// Destroys settings.
    fn cusolverDnDestroyParams(params: Destroyed<cusolverDnParams>);
    /// Chooses the algorithm of one function.
    fn cusolverDnSetAdvOptions(
        params: Handle<cusolverDnParams>, function: Enum<cusolverDnFunction>, algo: Enum<cusolverAlgMode>,
    );
}
