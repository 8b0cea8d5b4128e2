//! Device, pinned and managed memory.

use super::prelude::*;

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Gets how much of the current device's memory is free, and how much there is.
    fn cuMemGetInfo = cuMemGetInfo_v2(free: Out<Size>, total: Out<Size>);
    /// Allocates device memory.
    fn cuMemAlloc = cuMemAlloc_v2(dptr: Allocated<CUdeviceptr>[bytesize], bytesize: Size);
    /// Allocates rows of device memory, each padded for fast access.
    fn cuMemAllocPitch = cuMemAllocPitch_v2(
        dptr: Allocated<CUdeviceptr>[WidthInBytes.saturating_mul(Height)], pPitch: Out<Size>,
        WidthInBytes: Size, Height: Size, ElementSizeBytes: u32,
    );
    /// Allocates memory that moves between the host and the devices as they touch it.
    fn cuMemAllocManaged(dptr: Mapped<CUdeviceptr>[bytesize], bytesize: Size, flags: Flags<CUmemAttach_flags>);
    /// Frees device or managed memory.
    fn cuMemFree = cuMemFree_v2(dptr: Freed<CUdeviceptr>);
    /// Finds the allocation that an address lies in.
    fn cuMemGetAddressRange = cuMemGetAddressRange_v2(
        pbase: Option<Out<CUdeviceptr>>, psize: Option<Out<Size>>, dptr: DevicePtr,
    );
    /// Exports a range of device memory as a dma-buf. The range starts and ends at multiples of the host's page size.
    fn cuMemGetHandleForAddressRange(
        /// Receives the file descriptor, which the caller closes.
        handle: Storage[size_of::<i32>()],
        dptr: DevicePtr, size: Size, handleType: Enum<CUmemRangeHandleType>,
        /// Any of `CUmemRangeFlags`.
        flags: u64,
    );
    /// Allocates pinned host memory, which the device can copy at full speed and asynchronously.
    fn cuMemAllocHost = cuMemAllocHost_v2(pointer: Mapped<Pointer>[bytesize], bytesize: Size);
    /// Allocates pinned host memory, with `CU_MEMHOSTALLOC_*` flags.
    fn cuMemHostAlloc(pp: Mapped<Pointer>[bytes], bytes: Size, Flags: u32);
    /// Frees pinned host memory. Buffers over it must not be used afterwards.
    fn cuMemFreeHost(p: FreedHost);
    /// Gets the address at which kernels see pinned host memory.
    fn cuMemHostGetDevicePointer = cuMemHostGetDevicePointer_v2(ret: Out<CUdeviceptr>, p: Lent, Flags: u32);
    /// Gets the flags that pinned host memory was allocated with.
    fn cuMemHostGetFlags(pFlags: Out<u32>, p: Lent);
    /// Pins existing host memory, with `CU_MEMHOSTREGISTER_*` flags. A direct buffer stays reachable meanwhile.
    fn cuMemHostRegister = cuMemHostRegister_v2(p: Registered[bytesize], bytesize: Size, Flags: u32);
    /// Undoes `cuMemHostRegister`.
    fn cuMemHostUnregister(p: Unregistered);
    /// Finds a device by its place on the PCI bus.
    fn cuDeviceGetByPCIBusId(dev: Out<CUdevice>, pciBusId: Text);
    /// Gets a device's place on the PCI bus.
    fn cuDeviceGetPCIBusId(pciBusId: OutText[len], len: i32, dev: Device);
}
