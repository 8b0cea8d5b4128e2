//! What CUDA knows about an address, and advice for managed memory.

use super::prelude::*;

structs! {
    in Runtime;

    /// A place where memory can be.
    #[constructor(r#type, id)]
    struct cudaMemLocation {
        /// The kind of place.
        r#type: Enum<cudaMemLocationType>,
        /// The ordinal of the device or of the NUMA node.
        id: i32,
    }

    /// What CUDA knows about an address.
    #[names_constants]
    struct cudaPointerAttributes {
        /// The kind of memory.
        r#type: Enum<cudaMemoryType>,
        /// The device that it was allocated on or for.
        device: i32,
        /// Its address for kernels, if it has one.
        #[filled]
        devicePointer: Pointer,
        /// Its address on the host, if it has one.
        #[filled]
        hostPointer: Pointer,
        /// Never set. Use `type`.
        #[java_only]
        memoryType: i32,
        /// Never set. Use `type`.
        #[java_only]
        isManaged: i32,
    }
}

functions! {
    in Runtime, "group__CUDART__UNIFIED.html";

    /// Tells what kind of memory an address lies in.
    fn cudaPointerGetAttributes(attributes: Out<cudaPointerAttributes>, ptr: Located);
}

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Queues a move of managed memory to a device, or to `cudaCpuDeviceId`.
    fn cudaMemPrefetchAsync(devPtr: DevicePtr, count: Size, dstDevice: i32, stream: Stream);
    /// Tells CUDA how a range of managed memory will be used.
    fn cudaMemAdvise(devPtr: DevicePtr, count: Size, advice: Enum<cudaMemoryAdvise>, device: i32);
    /// Queues a move of managed memory to a place, which may be a NUMA node.
    fn cudaMemPrefetchAsync_v2(
        devPtr: DevicePtr, count: Size, location: Value<cudaMemLocation>, flags: u32, stream: Stream,
    );
    /// As `cudaMemAdvise`, for a place that may be a NUMA node.
    fn cudaMemAdvise_v2(
        devPtr: DevicePtr, count: Size, advice: Enum<cudaMemoryAdvise>, location: Value<cudaMemLocation>,
    );
    /// Gets one fact about a range of managed memory.
    fn cudaMemRangeGetAttribute(
        data: Storage[dataSize], dataSize: Size, attribute: Enum<cudaMemRangeAttribute>, devPtr: DevicePtr, count: Size,
    );
    /// Gets several facts about a range of managed memory.
    fn cudaMemRangeGetAttributes(
        data: StorageList, dataSizes: List<Size>[numAttributes],
        attributes: List<Enum<cudaMemRangeAttribute>>[numAttributes], numAttributes: Size,
        devPtr: DevicePtr, count: Size,
    ) {
        data.reserve(call.at(&"data"), dataSizes.elements())?;
        forward!()
    }
}
