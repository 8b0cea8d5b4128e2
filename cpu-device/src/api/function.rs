//! What can be asked of a function, and set on it.

use std::ffi::c_char;
use std::sync::Arc;

use super::context::{check_cache_config, check_shared_memory_config};
use crate::abi::constants::function_attribute::*;
use crate::abi::structs::cudaFuncAttributes;
use crate::abi::{Code, Out};
use crate::error::Result;
use crate::handle::Handle;
use crate::state::context::Context;
use crate::state::module::{Function, Module};

/// A function, or a library's kernel as a function of the current context.
pub fn resolve(function: Handle<Function>) -> Result<Arc<Function>> {
    function.get().or_else(|_| function.resolve(&Context::current()?))
}

pub fn describe_parameter(kernel: &jcuda_ptx::Kernel, index: usize, offset: Out<usize>, size: Out<usize>) -> Result {
    let parameter = kernel.parameters.get(index).ok_or(Code::INVALID_VALUE)?;
    size.set_if_wanted(parameter.size);
    offset.set(parameter.offset)
}

export!(
    #[c(cuFuncGetAttribute)]
    fn attribute(out: Out<i32>, which: u32, function: Handle<Function>) -> Result {
        out.set(function.get()?.attribute(which)?)
    }

    #[c(cudaFuncGetAttributes)]
    fn attributes(out: Out<cudaFuncAttributes>, function: Handle<Function>) -> Result {
        let function = resolve(function)?;
        out.set(cudaFuncAttributes {
            sharedSizeBytes: function.attribute(SHARED_SIZE_BYTES)? as usize,
            constSizeBytes: function.attribute(CONST_SIZE_BYTES)? as usize,
            localSizeBytes: function.attribute(LOCAL_SIZE_BYTES)? as usize,
            maxThreadsPerBlock: function.attribute(MAX_THREADS_PER_BLOCK)?,
            numRegs: function.attribute(NUM_REGS)?,
            ptxVersion: function.attribute(PTX_VERSION)?,
            binaryVersion: function.attribute(BINARY_VERSION)?,
            maxDynamicSharedSizeBytes: function.attribute(MAX_DYNAMIC_SHARED_SIZE_BYTES)?,
            preferredShmemCarveout: function.attribute(PREFERRED_SHARED_MEMORY_CARVEOUT)?,
            ..Default::default()
        })
    }

    #[c(cuFuncSetAttribute, cudaFuncSetAttribute)]
    fn set_attribute(function: Handle<Function>, which: u32, value: i32) -> Result {
        resolve(function)?.set_attribute(which, value)
    }

    /// A preference, which a device is free to ignore.
    #[c(cuFuncSetCacheConfig, cudaFuncSetCacheConfig)]
    fn set_cache_config(function: Handle<Function>, config: u32) -> Result {
        resolve(function).and(check_cache_config(config))
    }

    #[c(cuFuncSetSharedMemConfig, cudaFuncSetSharedMemConfig)]
    fn set_shared_memory_config(function: Handle<Function>, config: u32) -> Result {
        resolve(function).and(check_shared_memory_config(config))
    }

    #[c(cuFuncGetModule)]
    fn module(out: Out<Handle<Module>>, function: Handle<Function>) -> Result {
        out.set(function.get()?.module)
    }

    #[c(cuFuncGetName)]
    fn name(out: Out<*const c_char>, function: Handle<Function>) -> Result {
        out.set(function.get()?.name.as_ptr())
    }

    #[c(cuFuncGetParamInfo)]
    fn parameter(function: Handle<Function>, index: usize, offset: Out<usize>, size: Out<usize>) -> Result {
        describe_parameter(function.get()?.kernel(), index, offset, size)
    }

    #[c(cudaFuncGetName)]
    fn runtime_name(out: Out<*const c_char>, function: Handle<Function>) -> Result {
        out.set(resolve(function)?.name.as_ptr())
    }

    #[c(cudaFuncGetParamInfo)]
    fn runtime_parameter(function: Handle<Function>, index: usize, offset: Out<usize>, size: Out<usize>) -> Result {
        describe_parameter(resolve(function)?.kernel(), index, offset, size)
    }

    /// Modules load eagerly, so every function is loaded.
    #[c(cuFuncIsLoaded)]
    fn is_loaded(out: Out<u32>, function: Handle<Function>) -> Result {
        function.get()?;
        out.set(1)
    }

    #[c(cuFuncLoad)]
    fn load(function: Handle<Function>) -> Result {
        function.get().map(drop)
    }
);
