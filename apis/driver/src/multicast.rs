//! Memory that one write reaches on several devices.

use super::prelude::*;

structs! {
    in Driver;

    /// What a multicast object is to be like.
    #[constructor(numDevices, size, handleTypes)]
    struct CUmulticastObjectProp {
        /// The number of devices that will take part.
        numDevices: u32,
        /// The most bytes that each device can bind.
        size: Size,
        /// The handles that it can be exported as: any of `CUmemAllocationHandleType`.
        handleTypes: u64,
        /// Must be 0.
        flags: u64,
    }
}

type Physical = Handle<CUmemGenericAllocationHandle>;

functions! {
    in Driver, "group__CUDA__MULTICAST.html";

    /// Gets the number that a multicast object's sizes and offsets must be a multiple of.
    fn cuMulticastGetGranularity(
        granularity: Out<Size>, prop: In<CUmulticastObjectProp>, option: Enum<CUmulticastGranularity_flags>,
    );
    /// Creates a multicast object. Map it with `cuMemMap`, and give it up with `cuMemRelease`.
    fn cuMulticastCreate(mcHandle: Retained<CUmemGenericAllocationHandle>, prop: In<CUmulticastObjectProp>);
    /// Lets a device take part in a multicast object.
    fn cuMulticastAddDevice(mcHandle: Physical, dev: Device);
    /// Puts physical memory behind a part of a multicast object. It waits until all devices have been added.
    fn cuMulticastBindMem(
        mcHandle: Physical, mcOffset: Size, memHandle: Physical, memOffset: Size, size: Size, flags: u64,
    );
    /// As `cuMulticastBindMem`, for the physical memory behind an address.
    fn cuMulticastBindAddr(mcHandle: Physical, mcOffset: Size, memptr: DevicePtr, size: Size, flags: u64);
    /// Takes a device's memory out of a part of a multicast object.
    fn cuMulticastUnbind(mcHandle: Physical, dev: Device, mcOffset: Size, size: Size);
}
