//! Context management, and the primary context.

use crate::abi::constants::limit;
use crate::abi::structs::CUctxCreateParams;
use crate::abi::{Code, Out};
use crate::error::{Result, ensure, refuse_if, require};
use crate::handle::Handle;
use crate::state::attributes::{GREATEST_PRIORITY, LEAST_PRIORITY, check_ordinal};
use crate::state::context::{self, Context, STACK, Settings};
use crate::state::{capture, primary};

/// The version of the driver API's types, which has not changed since CUDA 3.2.
const API_VERSION: u32 = 3020;

fn with_settings(action: impl FnOnce(&mut Settings) -> Result) -> Result {
    action(&mut Context::current()?.settings.lock())
}

fn limit_in(settings: &mut Settings, which: u32) -> Result<&mut usize> {
    require(which < limit::MAX)?;
    Ok(settings.limits.get_mut(which as usize).ok_or(Code::UNSUPPORTED_LIMIT)?)
}

fn given_or_current(context: Handle<Context>) -> Result<std::sync::Arc<Context>> {
    if context.is_null() {
        Context::current()
    } else {
        context.get().and_then(|context| context.check().and(Ok(context)))
    }
}

pub fn check_cache_config(config: u32) -> Result {
    require(config <= 3)
}

pub fn check_shared_memory_config(config: u32) -> Result {
    require(config <= 2)
}

export!(
    #[c(cuCtxCreate_v2)]
    fn create(out: Out<Handle<Context>>, flags: u32, device: i32) -> Result {
        check_ordinal(device)?;
        context::check_flags(flags)?;
        out.set_with(|| {
            let context = Context::create(Handle::reserve(), device, flags).handle;
            push(context).map(|()| context)
        })
    }

    #[c(cuCtxCreate_v3)]
    fn create_with_affinity(
        out: Out<Handle<Context>>,
        _affinities: u64,
        count: i32,
        flags: u32,
        device: i32,
    ) -> Result {
        refuse_if(count != 0, "execution affinity")?;
        create(out, flags, device)
    }

    #[c(cuCtxCreate_v4)]
    fn create_with(out: Out<Handle<Context>>, parameters: Out<CUctxCreateParams>, flags: u32, device: i32) -> Result {
        let it = parameters.input().optional().unwrap_or_default();
        refuse_if(it.cigParams != 0, "contexts that are shared with graphics")?;
        create_with_affinity(out, it.execAffinityParams, it.numExecAffinityParams, flags, device)
    }

    #[c(cuCtxDestroy_v2)]
    fn destroy(context: Handle<Context>) -> Result {
        require(!context.is_null())?;
        ensure(primary::device_of(context).is_none(), Code::INVALID_CONTEXT)?;
        context.get()?.destroy()?;
        STACK.with_borrow_mut(|stack| stack.pop_if(|top| *top == context));
        Ok(())
    }

    #[c(cuCtxAttach)]
    fn attach(out: Out<Handle<Context>>, flags: u32) -> Result {
        require(flags == 0)?;
        let context = Context::current()?;
        out.set(context.handle).map(|()| context.settings.lock().attachments += 1)
    }

    /// Creating the context counts as the first attachment.
    #[c(cuCtxDetach)]
    fn detach(handle: Handle<Context>) -> Result {
        let context = Context::current_even_if_faulted()?;
        ensure(context.handle == handle, Code::INVALID_CONTEXT)?;
        let mut settings = context.settings.lock();
        if settings.attachments > 0 {
            settings.attachments -= 1;
            return Ok(());
        }
        drop(settings);
        destroy(handle)
    }

    #[c(cuCtxPushCurrent_v2)]
    fn push(context: Handle<Context>) -> Result {
        require(!context.is_null())?;
        if primary::device_of(context).is_none() {
            context.get()?;
        }
        STACK.with_borrow_mut(|stack| stack.push(context));
        Ok(())
    }

    #[c(cuCtxPopCurrent_v2)]
    fn pop(out: Out<Handle<Context>>) -> Result {
        out.set_if_wanted(STACK.with_borrow_mut(Vec::pop).ok_or(Code::INVALID_CONTEXT)?);
        Ok(())
    }

    #[c(cuCtxSetCurrent)]
    fn set_current(context: Handle<Context>) -> Result {
        if !context.is_null() && primary::device_of(context).is_none() {
            context.get()?;
        }
        context::set_current(context);
        Ok(())
    }

    #[c(cuCtxGetCurrent)]
    fn current(out: Out<Handle<Context>>) -> Result {
        out.set(context::current_handle())
    }

    #[c(cuCtxGetDevice)]
    fn device(out: Out<i32>) -> Result {
        out.set(Context::current_even_if_faulted()?.device)
    }

    #[c(cuCtxGetId)]
    fn id(context: Handle<Context>, out: Out<u64>) -> Result {
        out.set(given_or_current(context)?.id)
    }

    #[c(cuCtxGetApiVersion)]
    fn api_version(context: Handle<Context>, out: Out<u32>) -> Result {
        given_or_current(context)?;
        out.set(API_VERSION)
    }

    #[c(cuCtxGetFlags)]
    fn flags(out: Out<u32>) -> Result {
        with_settings(|settings| out.set(settings.flags))
    }

    #[c(cuCtxSetFlags)]
    fn set_flags(flags: u32) -> Result {
        context::check_flags(flags)?;
        Context::current()?.settings.lock().flags = flags;
        Ok(())
    }

    #[c(cuCtxSynchronize, cudaDeviceSynchronize, cudaThreadSynchronize)]
    fn synchronize() -> Result {
        let context = Context::current_even_if_faulted()?;
        capture::forbid_in_context(context.id)?;
        context.drain();
        context.finish_synchronization()
    }

    #[c(cuCtxGetLimit, cudaDeviceGetLimit, cudaThreadGetLimit)]
    fn limit(out: Out<usize>, which: u32) -> Result {
        with_settings(|settings| out.set(*limit_in(settings, which)?))
    }

    #[c(cuCtxSetLimit, cudaDeviceSetLimit, cudaThreadSetLimit)]
    fn set_limit(which: u32, value: usize) -> Result {
        with_settings(|settings| limit_in(settings, which).map(|limit| *limit = value))
    }

    #[c(cuCtxGetCacheConfig, cudaDeviceGetCacheConfig, cudaThreadGetCacheConfig)]
    fn cache_config(out: Out<u32>) -> Result {
        with_settings(|settings| out.set(settings.cache_config))
    }

    #[c(cuCtxSetCacheConfig, cudaDeviceSetCacheConfig, cudaThreadSetCacheConfig)]
    fn set_cache_config(config: u32) -> Result {
        with_settings(|settings| check_cache_config(config).map(|()| settings.cache_config = config))
    }

    /// Banks are four bytes wide, whatever a program asks for, as on every GPU since Maxwell.
    #[c(cuCtxGetSharedMemConfig, cudaDeviceGetSharedMemConfig)]
    fn shared_memory_config(out: Out<u32>) -> Result {
        const FOUR_BYTE_BANKS: u32 = 1;
        Context::current()?;
        out.set(FOUR_BYTE_BANKS)
    }

    #[c(cuCtxSetSharedMemConfig, cudaDeviceSetSharedMemConfig)]
    fn set_shared_memory_config(config: u32) -> Result {
        Context::current()?;
        check_shared_memory_config(config)
    }

    #[c(cuCtxGetStreamPriorityRange, cudaDeviceGetStreamPriorityRange)]
    fn priority_range(least: Out<i32>, greatest: Out<i32>) -> Result {
        Context::current()?;
        least.set_if_wanted(LEAST_PRIORITY);
        greatest.set_if_wanted(GREATEST_PRIORITY);
        Ok(())
    }

    /// No cache line ever persists here, so there is none to reset.
    #[c(cuCtxResetPersistingL2Cache, cudaCtxResetPersistingL2Cache)]
    fn reset_persisting_cache() -> Result {
        Ok(())
    }

    #[c(cuDevicePrimaryCtxRetain)]
    fn retain_primary(out: Out<Handle<Context>>, device: i32) -> Result {
        check_ordinal(device)?;
        out.set_with(|| Ok(primary::retain(device).handle))
    }

    #[c(cuDevicePrimaryCtxRelease_v2)]
    fn release_primary(device: i32) -> Result {
        check_ordinal(device)?;
        primary::release(device)
    }

    #[c(cuDevicePrimaryCtxReset_v2)]
    fn reset_primary(device: i32) -> Result {
        check_ordinal(device)?;
        primary::reset(device)
    }

    #[c(cuDevicePrimaryCtxSetFlags_v2)]
    fn set_primary_flags(device: i32, flags: u32) -> Result {
        check_ordinal(device)?;
        primary::set_flags(device, flags)
    }

    #[c(cuDevicePrimaryCtxGetState)]
    fn primary_state(device: i32, flags: Out<u32>, is_active: Out<i32>) -> Result {
        check_ordinal(device)?;
        flags.set(primary::flags(device))?;
        is_active.set(primary::handle(device).get().is_ok().into())
    }
);
