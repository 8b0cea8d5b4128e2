//! Contexts.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use super::prelude::*;
use jcuda_base::cuda::queries::primary_context;
use jcuda_base::transfer::{between_transfers, soon_between_transfers};

/// The shares in each device's primary context that these rows have taken and not given up.
static SHARES: Mutex<BTreeMap<i32, usize>> = Mutex::new(BTreeMap::new());

/// Only the last share can end the context. Watching for that takes several times as long as the call itself.
fn release_share(device: Device, call: impl FnOnce() -> i32) -> i32 {
    let mut shares = SHARES.lock();
    let held = shares.entry(device.0).or_default();
    *held = held.saturating_sub(1);
    if *held > 0 {
        // The lock keeps the last share from overtaking this one.
        return call();
    }
    drop(shares);
    soon_between_transfers(primary_context(device.0), || lifetime::may_reset_primary_context(device.0, call))
}

functions! {
    in Driver, "group__CUDA__PRIMARY__CTX.html";

    /// Takes a share in a device's primary context, the one that the runtime API uses. It does not become current.
    fn cuDevicePrimaryCtxRetain(pctx: Out<CUcontext>, dev: Device) {
        let status = forward!();
        *SHARES.lock().entry(dev.0).or_default() += usize::from(status == CUDA_SUCCESS);
        status
    }
    /// Gives up a share in a device's primary context. With the last one, all that it holds is destroyed.
    fn cuDevicePrimaryCtxRelease = cuDevicePrimaryCtxRelease_v2(dev: Device) {
        release_share(dev, || forward!())
    }
    /// Destroys all that a device's primary context holds.
    fn cuDevicePrimaryCtxReset = cuDevicePrimaryCtxReset_v2(dev: Device) {
        between_transfers(primary_context(dev.0), || lifetime::may_reset_primary_context(dev.0, || forward!()))
    }
    /// Sets the flags of a device's primary context.
    fn cuDevicePrimaryCtxSetFlags = cuDevicePrimaryCtxSetFlags_v2(dev: Device, flags: Flags<CUctx_flags>);
    /// Gets the flags of a device's primary context, and whether it is active.
    fn cuDevicePrimaryCtxGetState(dev: Device, flags: Out<Flags<CUctx_flags>>, active: Out<i32>);
}

functions! {
    in Driver, "group__CUDA__CTX.html";

    /// Creates a context and makes it current on this thread.
    fn cuCtxCreate = cuCtxCreate_v2(pctx: New<CUcontext>, flags: Flags<CUctx_flags>, dev: Device);
    /// Destroys a context with all its memory, modules, streams and events.
    fn cuCtxDestroy = cuCtxDestroy_v2(ctx: Destroyed<CUcontext>) {
        between_transfers(Some(ctx.handle.0), || forward!())
    }
    /// Makes a context current on this thread, above the one that was.
    fn cuCtxPushCurrent = cuCtxPushCurrent_v2(ctx: Handle<CUcontext>);
    /// Takes the current context off this thread, and makes the one below it current.
    fn cuCtxPopCurrent = cuCtxPopCurrent_v2(pctx: CurrentContext<CUcontext>);
    /// Replaces this thread's current context. Null or an empty handle takes it off the thread.
    fn cuCtxSetCurrent(ctx: Option<Handle<CUcontext>>);
    /// Gets this thread's current context, or an empty handle.
    #[fast]
    fn cuCtxGetCurrent(pctx: CurrentContext<CUcontext>);
    /// Gets the current context's device.
    fn cuCtxGetDevice(device: Out<CUdevice>);
    /// Gets the current context's flags.
    fn cuCtxGetFlags(flags: Out<Flags<CUctx_flags>>);
    /// Sets the current context's flags.
    fn cuCtxSetFlags(flags: Flags<CUctx_flags>);
    /// Gets a number that no other context of this process has.
    #[final_method]
    fn cuCtxGetId(ctx: Handle<CUcontext>, ctxId: Out<u64>);
    /// Waits for all work in the current context.
    fn cuCtxSynchronize();
    /// Sets one of the current context's limits.
    fn cuCtxSetLimit(limit: Enum<CUlimit>, value: Size);
    /// Gets one of the current context's limits.
    fn cuCtxGetLimit(pvalue: Out<Size>, limit: Enum<CUlimit>);
    /// Gets the current context's preferred split between L1 cache and shared memory.
    fn cuCtxGetCacheConfig(pconfig: Out<Enum<CUfunc_cache>>);
    /// Sets the current context's preferred split between L1 cache and shared memory.
    fn cuCtxSetCacheConfig(config: Enum<CUfunc_cache>);
    /// Gets the API version that a context was made with.
    fn cuCtxGetApiVersion(ctx: Handle<CUcontext>, version: Out<u32>);
    /// Gets the range of stream priorities. Lower numbers run first.
    fn cuCtxGetStreamPriorityRange(leastPriority: Option<Out<i32>>, greatestPriority: Option<Out<i32>>);
    /// Turns all persisting lines of the L2 cache into ordinary ones.
    fn cuCtxResetPersistingL2Cache();
    /// Makes an event stand for all that a context has been given so far.
    fn cuCtxRecordEvent(hCtx: Handle<CUcontext>, hEvent: Handle<CUevent>);
    /// Makes all of a context's later work wait for an event.
    fn cuCtxWaitEvent(hCtx: Handle<CUcontext>, hEvent: Handle<CUevent>);
}

functions! {
    in Driver, "group__CUDA__CTX__DEPRECATED.html";

    /// Takes a share in the current context.
    #[deprecated]
    fn cuCtxAttach(pctx: Out<CUcontext>, flags: u32);
    /// Gives up a share in a context, and destroys it with the last one.
    #[deprecated]
    fn cuCtxDetach(ctx: Handle<CUcontext>) {
        let was_current = lifetime::Key::current_context() == Some(ctx.key());
        jcuda_base::cuda::signature::forget_signatures();
        let status = soon_between_transfers(Some(ctx.0), || forward!());
        // Only a context that is destroyed stops being current.
        if status == CUDA_SUCCESS && was_current && lifetime::Key::current_context() != Some(ctx.key()) {
            lifetime::Ending::start(ctx.key()).confirm();
        }
        status
    }
    /// Gets the current context's width of a shared memory bank.
    #[deprecated]
    fn cuCtxGetSharedMemConfig(pConfig: Out<Enum<CUsharedconfig>>);
    /// Sets the current context's width of a shared memory bank.
    #[deprecated]
    fn cuCtxSetSharedMemConfig(config: Enum<CUsharedconfig>);
}
