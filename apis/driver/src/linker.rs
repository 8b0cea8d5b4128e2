//! The driver's linker. It writes to the options of `cuLinkCreate` in every later step, so it keeps them.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use cuda_driver_sys::CUlinkState as RawState;
use parking_lot::Mutex;

use super::jit::{JitOptions, after_step};
use super::prelude::*;
use jcuda_base::loader::imports;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuLinkCreate_v2(count: u32, keys: *mut i32, values: *mut *mut c_void, state: *mut RawState);
    fn cuLinkAddData_v2(
        state: RawState, kind: i32, data: *mut c_void, size: usize, name: *const c_char,
        count: u32, keys: *mut i32, values: *mut *mut c_void,
    );
    fn cuLinkAddFile_v2(
        state: RawState, kind: i32, path: *const c_char, count: u32, keys: *mut i32, values: *mut *mut c_void,
    );
}

functions! {
    in Driver, "group__CUDA__MODULE.html";

    /// Starts a link. Every later step stores its logs and results in the options.
    #[composite]
    fn cuLinkCreate = cuLinkCreate_v2(jitOptions: JitOptions, stateOut: New<CUlinkState>) {
        let (count, keys, values) = jitOptions.with_error_log()?.arguments();
        // SAFETY: the options are kept, below, for as long as the linker.
        let status = unsafe { cuLinkCreate_v2(count, keys, values, stateOut.pass().cast()) };
        if status == CUDA_SUCCESS {
            lifetime::attach(stateOut.handle().key(), Arc::new(Mutex::new(std::mem::take(&mut jitOptions))));
        }
        after_step(call, stateOut.handle().key(), status)?
    }
    /// Adds code in memory to a link.
    #[composite]
    fn cuLinkAddData = cuLinkAddData_v2(
        state: Handle<CUlinkState>, r#type: Enum<CUjitInputType>, data: Option<Image>[size], size: Size,
        name: Option<Text>, jitOptions: JitOptions,
    ) {
        let size = data.as_ref().map_or(size, |image| image.size_for(size));
        let (data, name, (count, keys, values)) = (data.pass() as _, name.pass().cast(), jitOptions.arguments());
        // SAFETY: each argument is as its type has checked it.
        let add = || unsafe { cuLinkAddData_v2(state.0 as _, r#type.0, data, size, name, count, keys, values) };
        after_step(call, state.key(), large_stack::run(add))?
    }
    /// Adds the code in a file to a link.
    #[composite]
    fn cuLinkAddFile = cuLinkAddFile_v2(
        state: Handle<CUlinkState>, r#type: Enum<CUjitInputType>, path: Path, jitOptions: JitOptions,
    ) {
        let code = path.code_unless_cuda_can_read_it();
        let (path, (count, keys, values)) = (path.pass().cast(), jitOptions.arguments());
        let status = match code {
            // SAFETY: each argument is as its type has checked it.
            None => large_stack::run(|| unsafe { cuLinkAddFile_v2(state.0 as _, r#type.0, path, count, keys, values) }),
            Some(Err(_)) => CUDA_ERROR_FILE_NOT_FOUND,
            Some(Ok(code)) => {
                let copy = Scratch::copy_of(&code)?;
                let data = copy.address().cast();
                // SAFETY: as above, and the copy has that many bytes and then zeros.
                large_stack::run(|| unsafe {
                    cuLinkAddData_v2(state.0 as _, r#type.0, data, code.len(), path, count, keys, values)
                })
            }
        };
        after_step(call, state.key(), status)?
    }
    /// Finishes a link. The cubin belongs to the linker, so load it before `cuLinkDestroy`.
    fn cuLinkComplete(state: Handle<CUlinkState>, cubinOut: Out<Pointer>, sizeOut: Option<Out<Size>>) {
        after_step(call, state.key(), large_stack::run(|| forward!()))?
    }
    /// Destroys a linker and its cubin.
    fn cuLinkDestroy(state: Destroyed<CUlinkState>);
}
