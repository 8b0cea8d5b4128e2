//! What CUDA knows about an address, and advice for managed memory.

use super::prelude::*;
use super::virtual_memory::CUmemLocation;

structs! {
    in Driver;

    /// The tokens that a kernel driver needs for direct access to device memory.
    #[title("Peer-to-peer tokens:")]
    struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS {
        /// The token of the memory.
        p2pToken: u64,
        /// The token of its address space.
        vaSpaceToken: u32,
    }
}

/// The bytes of a pointer attribute's value. One that we do not know gets the room of an address.
fn attribute_size(attribute: i32) -> usize {
    match attribute {
        CU_POINTER_ATTRIBUTE_P2P_TOKENS => size_of::<CUDA_POINTER_ATTRIBUTE_P2P_TOKENS>(),
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE
        | CU_POINTER_ATTRIBUTE_SYNC_MEMOPS
        | CU_POINTER_ATTRIBUTE_IS_MANAGED
        | CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
        | CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE
        | CU_POINTER_ATTRIBUTE_MAPPED
        | CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
        | CU_POINTER_ATTRIBUTE_ACCESS_FLAGS => size_of::<i32>(),
        _ => size_of::<usize>(),
    }
}

functions! {
    in Driver, "group__CUDA__UNIFIED.html";

    /// Gets one fact about an address.
    fn cuPointerGetAttribute(
        data: Storage[attribute_size(attribute.0)], attribute: Enum<CUpointer_attribute>, ptr: DevicePtr,
    );
    /// Gets several facts about an address. For one that CUDA does not know, they are zero.
    fn cuPointerGetAttributes(
        numAttributes: u32, attributes: List<Enum<CUpointer_attribute>>[&mut numAttributes],
        /// Points to one pointer for each attribute.
        data: Slots[numAttributes as usize * memory::SLOT],
        ptr: DevicePtr,
    ) {
        let at = call.at(&"data");
        let slots = data.mirror().and_then(Mirror::slots).filter(|slots| slots.len() >= numAttributes as usize);
        let slots = slots.ok_or_else(|| at.illegal("must be Pointer.to(...) of one pointer for each attribute"))?;
        for (slot, attribute) in slots.iter().zip(attributes.elements()) {
            slot.require_room(at, attribute_size(*attribute))?;
        }
        forward!()
    }
    /// Sets an attribute of the allocation that an address lies in.
    fn cuPointerSetAttribute(
        value: Stored[attribute_size(attribute.0)], attribute: Enum<CUpointer_attribute>, ptr: DevicePtr,
    );
    /// Queues a move of managed memory to a device, or to `CU_DEVICE_CPU`.
    fn cuMemPrefetchAsync(devPtr: DevicePtr, count: Size, dstDevice: Device, hStream: Stream);
    /// Tells CUDA how a range of managed memory will be used.
    fn cuMemAdvise(devPtr: DevicePtr, count: Size, advice: Enum<CUmem_advise>, device: Option<Device>);
    /// Queues a move of managed memory to a place, which may be a NUMA node.
    fn cuMemPrefetchAsync_v2(
        devPtr: DevicePtr, count: Size, location: Value<CUmemLocation>, flags: u32, hStream: Stream,
    );
    /// As `cuMemAdvise`, for a place that may be a NUMA node.
    fn cuMemAdvise_v2(devPtr: DevicePtr, count: Size, advice: Enum<CUmem_advise>, location: Value<CUmemLocation>);
    /// Gets one fact about a range of managed memory.
    fn cuMemRangeGetAttribute(
        data: Storage[dataSize], dataSize: Size, attribute: Enum<CUmem_range_attribute>, devPtr: DevicePtr, count: Size,
    );
    /// Gets several facts about a range of managed memory.
    fn cuMemRangeGetAttributes(
        data: StorageList, dataSizes: List<Size>[numAttributes],
        attributes: List<Enum<CUmem_range_attribute>>[numAttributes], numAttributes: Size,
        devPtr: DevicePtr, count: Size,
    ) {
        data.reserve(call.at(&"data"), dataSizes.elements())?;
        forward!()
    }
}
