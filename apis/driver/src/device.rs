//! Start-up, errors and devices.

use super::prelude::*;

structs! {
    in Driver;

    /// A device's unique identifier.
    struct CUuuid {
        /// The 16 bytes.
        bytes: [i8; 16],
    }

    /// The few limits that `cuDeviceGetProperties` reports.
    #[title("Device properties:")]
    struct CUdevprop {
        /// The most threads in a block.
        maxThreadsPerBlock: i32,
        /// The largest block, in x, y and z.
        maxThreadsDim: [i32; 3],
        /// The largest grid, in x, y and z.
        maxGridSize: [i32; 3],
        /// The bytes of shared memory that a block may use.
        sharedMemPerBlock: i32,
        /// The bytes of constant memory.
        totalConstantMemory: i32,
        /// The threads in a warp.
        SIMDWidth: i32,
        /// The largest pitch of a copy, in bytes.
        memPitch: i32,
        /// The registers that a block may use.
        regsPerBlock: i32,
        /// The core clock in kHz.
        clockRate: i32,
        /// The alignment of a texture's base address, in bytes.
        textureAlign: i32,
    }
}

functions! {
    in Driver, "group__CUDA__INITIALIZE.html";

    /// Starts the driver. Call it before any other function of this class.
    fn cuInit(Flags: u32);
}

functions! {
    in Driver, "group__CUDA__VERSION.html";

    /// Gets the newest CUDA version that the driver supports, as 1000 × major + 10 × minor.
    fn cuDriverGetVersion(driverVersion: Option<Out<i32>>);
}

functions! {
    in Driver, "group__CUDA__ERROR.html";

    /// Gets the name of a status, or null if the driver does not know it.
    fn cuGetErrorName(error: Enum<CUresult>, pStr: Out<Text>);
    /// Gets the driver's description of a status, or null if it does not know it.
    fn cuGetErrorString(error: Enum<CUresult>, pStr: Out<Text>);
}

functions! {
    in Driver, "group__CUDA__DEVICE.html";

    /// Gets the device with an ordinal.
    fn cuDeviceGet(device: Out<CUdevice>, ordinal: i32);
    /// Counts the devices.
    fn cuDeviceGetCount(count: Out<i32>);
    /// Gets a device's name, cut to fit the array and ended by a NUL.
    fn cuDeviceGetName(name: OutList<i8>[&mut len], len: i32, dev: Device) {
        let status = forward!();
        if let Some(last) = name.elements().last_mut() {
            *last = 0;
        }
        status
    }
    /// Gets a device's unique identifier.
    fn cuDeviceGetUuid(uuid: Out<CUuuid>, dev: Device);
    /// As `cuDeviceGetUuid`, but a MIG instance has an identifier of its own.
    fn cuDeviceGetUuid_v2(uuid: Out<CUuuid>, dev: Device);
    /// Waits until what other devices on the bus have written to device memory is visible.
    fn cuFlushGPUDirectRDMAWrites(
        target: Enum<CUflushGPUDirectRDMAWritesTarget>, scope: Enum<CUflushGPUDirectRDMAWritesScope>,
    );
    /// Adds what a device needs to an NvSciSync attribute list, with `CUDA_NVSCISYNC_ATTR_*` flags.
    fn cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: Value<Pointer>, dev: Device, flags: i32);
    /// Gets the identifier by which Windows knows a device.
    #[public_native]
    fn cuDeviceGetLuid(luid: OutList<i8>[Exactly(8)], deviceNodeMask: Out<u32>, dev: Device);
    /// Gets the size of a device's memory.
    fn cuDeviceTotalMem = cuDeviceTotalMem_v2(bytes: Out<Size>, dev: Device);
    /// Gets the most elements that a texture over linear memory can have.
    fn cuDeviceGetTexture1DLinearMaxWidth(
        maxWidthInElements: Out<Size>, format: Enum<CUarray_format>, numChannels: u32, dev: Device,
    );
    /// Gets one fact about a device.
    fn cuDeviceGetAttribute(pi: Out<i32>, attrib: Enum<CUdevice_attribute>, dev: Device);
}

functions! {
    in Driver, "group__CUDA__DEVICE__DEPRECATED.html";

    /// Gets a few of a device's limits. `cuDeviceGetAttribute` has them all.
    #[deprecated]
    fn cuDeviceGetProperties(prop: Out<CUdevprop>, dev: Device);
    /// Gets a device's compute capability. `cuDeviceGetAttribute` has it too.
    #[deprecated]
    fn cuDeviceComputeCapability(major: Out<i32>, minor: Out<i32>, dev: Device);
}

functions! {
    in Driver, "group__CUDA__PEER__ACCESS.html";

    /// Tells whether one device can reach another's memory.
    fn cuDeviceCanAccessPeer(canAccessPeer: Option<Out<i32>>, dev: Device, peerDev: Device);
    /// Gets one fact about the link between two devices.
    fn cuDeviceGetP2PAttribute(
        value: Out<i32>, attrib: Enum<CUdevice_P2PAttribute>, srcDevice: Device, dstDevice: Device,
    );
    /// Lets the current context reach another context's memory.
    fn cuCtxEnablePeerAccess(peerContext: Handle<CUcontext>, Flags: u32);
    /// Ends the current context's access to another context's memory.
    fn cuCtxDisablePeerAccess(peerContext: Handle<CUcontext>);
}

functions! {
    in Driver, "group__CUDA__PROFILER.html";

    /// Sets up the old command-line profiler, which current drivers lack.
    #[deprecated]
    fn cuProfilerInitialize(configFile: Path, outputFile: Path, outputMode: Enum<CUoutput_mode>);
    /// Tells an attached profiler to start recording.
    fn cuProfilerStart();
    /// Tells an attached profiler to stop recording.
    fn cuProfilerStop();
}
