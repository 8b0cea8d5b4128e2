//! Versions, errors and devices.

use super::array::cudaChannelFormatDesc;
use super::prelude::*;
use jcuda_base::cuda::queries::primary_context;
use jcuda_base::loader::imports;
use jcuda_base::transfer::between_transfers;

imports! {
    in crate::RUNTIME;
    fn cudaGetDevice(device: *mut i32);
    fn cudaSetDevice(device: i32);
}

/// Makes the current device's primary context current, as the runtime does at a thread's first use of a device.
pub fn enter_context() {
    // SAFETY: the runtime checks the number.
    _ = current_device().map(|device| unsafe { cudaSetDevice(device) });
}

#[inline]
pub fn current_device() -> Result<i32, i32> {
    let mut device = 0;
    // SAFETY: the output is a local.
    match unsafe { cudaGetDevice(&mut device) } {
        0 => Ok(device),
        status => Err(status),
    }
}

/// Runs a call that empties the current device's primary context.
fn resetting(call: impl FnOnce() -> i32) -> i32 {
    match current_device() {
        Ok(device) => between_transfers(primary_context(device), || lifetime::may_reset_primary_context(device, call)),
        Err(_) => call(),
    }
}

functions! {
    in Runtime, "group__CUDART____VERSION.html";

    /// Gets the newest CUDA version that the driver supports, as 1000 × major + 10 × minor, or 0 without a driver.
    fn cudaDriverGetVersion(driverVersion: Option<Out<i32>>);
    /// Gets the version of the runtime library, as 1000 × major + 10 × minor.
    fn cudaRuntimeGetVersion(runtimeVersion: Option<Out<i32>>);
}

functions! {
    in Runtime, "group__CUDART__ERROR.html";

    /// Gets the name of a status.
    fn cudaGetErrorName(error: Enum<cudaError>) -> Returned<Text>;
    /// Gets the runtime's description of a status.
    fn cudaGetErrorString(error: Enum<cudaError>) -> Returned<Text>;
}

functions! {
    in Runtime, "group__CUDART__DEVICE.html";

    /// Counts the devices.
    fn cudaGetDeviceCount(count: Out<i32>);
    /// Starts a device's primary context without making it current.
    fn cudaInitDevice(device: i32, deviceFlags: u32, flags: u32);
    /// Makes a device's primary context current on this thread.
    fn cudaSetDevice(device: i32);
    /// Gets this thread's current device.
    #[fast]
    fn cudaGetDevice(device: OnlyOut);
    /// Lists the devices to try, in order, on a thread that has not chosen one.
    fn cudaSetValidDevices(device_arr: List<i32>[len], len: i32);
    /// Sets the current device's `cudaDevice*` flags.
    fn cudaSetDeviceFlags(flags: u32);
    /// Gets the current device's `cudaDevice*` flags.
    fn cudaGetDeviceFlags(flags: Out<u32>);
    /// Destroys all that the current device's primary context holds.
    fn cudaDeviceReset() {
        resetting(|| forward!())
    }
    /// Waits for all work on the current device.
    fn cudaDeviceSynchronize();
    /// Sets one of the current device's limits.
    fn cudaDeviceSetLimit(limit: Enum<cudaLimit>, value: Size);
    /// Gets one of the current device's limits.
    fn cudaDeviceGetLimit(pValue: Out<Size>, limit: Enum<cudaLimit>);
    /// Gets the most elements that a texture over linear memory can have.
    fn cudaDeviceGetTexture1DLinearMaxWidth(
        maxWidthInElements: Out<Size>, fmtDesc: In<cudaChannelFormatDesc>, device: i32,
    );
    /// Gets the current device's preferred split between L1 cache and shared memory.
    fn cudaDeviceGetCacheConfig(pCacheConfig: Out<Enum<cudaFuncCache>>);
    /// Sets the current device's preferred split between L1 cache and shared memory.
    fn cudaDeviceSetCacheConfig(cacheConfig: Enum<cudaFuncCache>);
    /// Gets the range of stream priorities. Lower numbers run first.
    fn cudaDeviceGetStreamPriorityRange(leastPriority: Option<Out<i32>>, greatestPriority: Option<Out<i32>>);
    /// Finds a device by its place on the PCI bus.
    fn cudaDeviceGetByPCIBusId(device: Out<i32>, pciBusId: Text);
    /// Gets a device's place on the PCI bus.
    fn cudaDeviceGetPCIBusId(pciBusId: OutText[len], len: i32, device: i32);
    /// Gets one fact about a device.
    fn cudaDeviceGetAttribute(value: Out<i32>, cudaDeviceAttr_attr: Enum<cudaDeviceAttr>, device: i32);
    /// Gets one fact about the link between two devices.
    fn cudaDeviceGetP2PAttribute(value: Out<i32>, attr: Enum<cudaDeviceP2PAttr>, srcDevice: i32, dstDevice: i32);
    /// Waits until what other devices on the bus have written to device memory is visible.
    fn cudaDeviceFlushGPUDirectRDMAWrites(
        target: Enum<cudaFlushGPUDirectRDMAWritesTarget>, scope: Enum<cudaFlushGPUDirectRDMAWritesScope>,
    );
    /// Adds what a device needs to an NvSciSync attribute list, with `cudaNvSciSyncAttr*` flags.
    fn cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: Value<Pointer>, device: i32, flags: i32);
}

functions! {
    in Runtime, "group__CUDART__DEVICE__DEPRECATED.html";

    /// Gets the current device's width of a shared memory bank.
    #[deprecated]
    fn cudaDeviceGetSharedMemConfig(pConfig: Out<Enum<cudaSharedMemConfig>>);
    /// Sets the current device's width of a shared memory bank.
    #[deprecated]
    fn cudaDeviceSetSharedMemConfig(config: Enum<cudaSharedMemConfig>);
}

functions! {
    in Runtime, "group__CUDART__THREAD__DEPRECATED.html";

    /// The old name of `cudaDeviceReset`.
    #[deprecated]
    fn cudaThreadExit() {
        resetting(|| forward!())
    }
    /// The old name of `cudaDeviceSynchronize`.
    #[deprecated]
    fn cudaThreadSynchronize();
    /// The old name of `cudaDeviceSetLimit`.
    #[deprecated]
    fn cudaThreadSetLimit(limit: Enum<cudaLimit>, value: Size);
    /// The old name of `cudaDeviceGetLimit`.
    #[deprecated]
    fn cudaThreadGetLimit(pValue: Option<Out<Size>>, limit: Enum<cudaLimit>);
    /// The old name of `cudaDeviceGetCacheConfig`.
    #[deprecated]
    fn cudaThreadGetCacheConfig(pCacheConfig: Out<Enum<cudaFuncCache>>);
    /// The old name of `cudaDeviceSetCacheConfig`.
    #[deprecated]
    fn cudaThreadSetCacheConfig(cacheConfig: Enum<cudaFuncCache>);
}

functions! {
    in Runtime, "group__CUDART__PEER.html";

    /// Tells whether one device can reach another's memory.
    fn cudaDeviceCanAccessPeer(canAccessPeer: Out<i32>, device: i32, peerDevice: i32);
    /// Lets the current device reach another's memory.
    fn cudaDeviceEnablePeerAccess(peerDevice: i32, flags: u32);
    /// Ends the current device's access to another's memory.
    fn cudaDeviceDisablePeerAccess(peerDevice: i32);
}

functions! {
    in Runtime, "group__CUDART__PROFILER.html";

    /// Tells an attached profiler to start recording.
    fn cudaProfilerStart();
    /// Tells an attached profiler to stop recording.
    fn cudaProfilerStop();
}
