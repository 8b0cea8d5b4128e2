//! A handle and its settings.

use jcuda_base::jvm::{Env, Object};
use jcuda_base::loader::imports;

use crate::prelude::*;

handles! {
    in Cublas;

    /// cuBLAS on one device, with a stream and settings. One thread at a time should use it.
    cublasHandle: "cublasHandle_t" [InContext];
}

type RawHandle = usize;

imports! {
    in crate::CUBLAS;
    fn cublasGetPointerMode_v2(handle: RawHandle, mode: *mut i32);
}

/// `handle` is a live one, or empty.
#[inline(always)]
fn pointer_mode(handle: usize) -> Option<i32> {
    let mut mode = 0;
    // SAFETY: the output is a local, and cuBLAS checks for an empty handle.
    (unsafe { cublasGetPointerMode_v2(handle, &mut mode) } == CUBLAS_STATUS_SUCCESS).then_some(mode)
}

impl HasPointerMode for cublasHandle {
    fn has_scalars_on_device(handle: usize) -> bool {
        pointer_mode(handle) == Some(CUBLAS_POINTER_MODE_DEVICE)
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_jcublas_FastCalls_pointerMode(
    env: Env,
    _: Object,
    handle: usize,
    stamp: fast::Stamp,
) -> i32 {
    env.guard(|| {
        let is_plain = fast::is_open(&crate::Cublas::API) && fast::is_live::<cublasHandle>(handle, stamp);
        Ok(is_plain.then(|| pointer_mode(handle)).flatten().unwrap_or(fast::DECLINED))
    })
}

functions! {
    in Cublas, "index.html#cublas-helper-function-reference";

    /// Makes a handle for the current device. This takes long, so keep the handle.
    fn cublasCreate = cublasCreate_v2(handle: New<cublasHandle>);
    /// Waits for the device, and destroys a handle.
    fn cublasDestroy = cublasDestroy_v2(handle: Destroyed<cublasHandle>);
    /// Gives the library's version, as 10000 times the major one, plus 100 times the minor one, plus the patch level.
    fn cublasGetVersion = cublasGetVersion_v2(handle: Blas, version: Out<i32>);
    /// Gives one part of the library's version.
    fn cublasGetProperty(r#type: Enum<libraryPropertyType>, value: Out<i32>);
    /// Gives the version of the CUDA runtime that the library was built with.
    fn cublasGetCudartVersion() -> Number<usize>;
    /// Names a status.
    fn cublasGetStatusName(status: Enum<cublasStatus>) -> Returned<Text>;
    /// Describes a status.
    fn cublasGetStatusString(status: Enum<cublasStatus>) -> Returned<Text>;
    /// Gives a handle device memory to work in, until its stream is set again.
    fn cublasSetWorkspace = cublasSetWorkspace_v2(
        handle: Blas, workspace: Device<Untyped>[workspaceSizeInBytes], workspaceSizeInBytes: Size,
    );
    /// Chooses the stream of a handle's later calls. It must outlive them.
    fn cublasSetStream = cublasSetStream_v2(handle: Redirected<cublasHandle>, streamId: OrderedIn<cudaStream_t>);
    /// Gives a handle's stream.
    fn cublasGetStream = cublasGetStream_v2(handle: Asked<cublasHandle>, streamId: Out<cudaStream_t>);
    /// Chooses where a handle's calls have their scalars.
    fn cublasSetPointerMode = cublasSetPointerMode_v2(handle: Blas, mode: Enum<cublasPointerMode>);
    /// Tells where a handle's calls have their scalars.
    #[fast]
    fn cublasGetPointerMode = cublasGetPointerMode_v2(handle: Blas, mode: Out<Enum<cublasPointerMode>>);
    /// Allows or forbids atomic additions.
    fn cublasSetAtomicsMode(handle: Blas, mode: Enum<cublasAtomicsMode>);
    /// Tells whether atomic additions are allowed.
    fn cublasGetAtomicsMode(handle: Blas, mode: Out<Enum<cublasAtomicsMode>>);
    /// Chooses what precision may be traded for speed.
    fn cublasSetMathMode(handle: Blas, mode: Enum<cublasMath>);
    /// Tells what precision may be traded for speed.
    fn cublasGetMathMode(handle: Blas, mode: Out<Enum<cublasMath>>);
    /// Chooses the number of multiprocessors that kernels are tuned for, where other work uses the rest.
    fn cublasSetSmCountTarget(handle: Blas, smCountTarget: i32);
    /// Tells the number of multiprocessors that kernels are tuned for.
    fn cublasGetSmCountTarget(handle: Blas, smCountTarget: HostOut<i32>);
    /// Chooses when an emulated precision is used.
    fn cublasSetEmulationStrategy(handle: Blas, emulationStrategy: Enum<cublasEmulationStrategy>);
    /// Tells when an emulated precision is used.
    fn cublasGetEmulationStrategy(handle: Blas, emulationStrategy: Out<Enum<cublasEmulationStrategy>>);
}
