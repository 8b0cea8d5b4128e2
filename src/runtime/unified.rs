//! What CUDA knows about an address, and advice for managed memory.

use super::prelude::*;

structs! {
    in Runtime;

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
        data.reserve(call.at("data"), dataSizes.elements())?;
        forward!()
    }
}
