//! Address ranges and physical memory, managed apart.

use super::prelude::*;

structs! {
    in Driver;

    /// A place where memory can be.
    #[constructor(r#type, id)]
    struct CUmemLocation {
        /// The kind of place.
        r#type: Enum<CUmemLocationType>,
        /// The ordinal of the device or of the NUMA node.
        id: i32,
    }

    /// Hints for physical memory.
    #[no_c_type]
    struct CUmemAllocationProp_allocFlags {
        /// One of `CUmemAllocationCompType`.
        compressionType: u8,
        /// 1 if other devices on the bus are to reach it.
        gpuDirectRDMACapable: u8,
        /// Any of `JCudaDriver.CU_MEM_CREATE_USAGE_*`.
        usage: u16,
        _reserved: [u8; 4],
    }

    /// What physical memory is to be like.
    struct CUmemAllocationProp {
        /// The kind of memory.
        r#type: Enum<CUmemAllocationType>,
        /// The handles that it can be exported as.
        requestedHandleTypes: Flags<CUmemAllocationHandleType>,
        /// Where it lies.
        location: CUmemLocation,
        /// Windows' security attributes for an exported handle, or null.
        win32HandleMetaData: Pointer,
        /// Further hints.
        #[filled]
        #[modifiers("public final")]
        allocFlags: CUmemAllocationProp_allocFlags,
    }

    /// The access that one place has to memory.
    #[constructor(location, flags)]
    struct CUmemAccessDesc {
        /// Who gets the access.
        location: CUmemLocation,
        /// What it may do.
        flags: Enum<CUmemAccess_flags>,
    }
}

type Physical = Handle<CUmemGenericAllocationHandle>;

functions! {
    in Driver, "group__CUDA__VA.html";

    /// Reserves a range of addresses with no memory behind it.
    fn cuMemAddressReserve(
        ptr: Reserved<CUdeviceptr>, size: Size, alignment: Size,
        /// The preferred start, or an empty pointer.
        addr: DevicePtr,
        flags: u64,
    );
    /// Gives back a reserved range.
    fn cuMemAddressFree(ptr: Freed<CUdeviceptr>, size: Size);
    /// Creates physical memory with no address.
    fn cuMemCreate(
        handle: Retained<CUmemGenericAllocationHandle>, size: Size, prop: In<CUmemAllocationProp>, flags: u64,
    ) {
        let status = forward!();
        if status == CUDA_ERROR_OUT_OF_MEMORY {
            allocation::explain_failure(call, size, true);
        }
        status
    }
    /// Gives up a handle to physical memory, which is freed once nothing maps or holds it.
    fn cuMemRelease(handle: Released<CUmemGenericAllocationHandle>);
    /// Puts physical memory behind reserved addresses. `cuMemSetAccess` then makes it usable.
    fn cuMemMap(ptr: DevicePtr, size: Size, offset: Size, handle: Physical, flags: u64);
    /// Undoes `cuMemMap`.
    fn cuMemUnmap(ptr: DevicePtr, size: Size);
    /// Says who may read and write a mapped range.
    fn cuMemSetAccess(ptr: DevicePtr, size: Size, desc: List<CUmemAccessDesc>[count], count: Size);
    /// Gets the `CUmemAccess_flags` that one place has for an address.
    fn cuMemGetAccess(flags: Out<u64>, location: In<CUmemLocation>, ptr: DevicePtr);
    /// Exports physical memory for another process.
    fn cuMemExportToShareableHandle(
        shareableHandle: Exported[handleType], handle: Physical, handleType: Enum<CUmemAllocationHandleType>,
        flags: u64,
    );
    /// Opens physical memory that was exported.
    fn cuMemImportFromShareableHandle(
        handle: Retained<CUmemGenericAllocationHandle>, osHandle: Imported[shHandleType],
        shHandleType: Enum<CUmemAllocationHandleType>,
    );
    /// Gets the number that sizes and addresses of such memory must be a multiple of.
    fn cuMemGetAllocationGranularity(
        granularity: Out<Size>, prop: In<CUmemAllocationProp>, option: Enum<CUmemAllocationGranularity_flags>,
    );
    /// Describes physical memory.
    fn cuMemGetAllocationPropertiesFromHandle(prop: Out<CUmemAllocationProp>, handle: Physical);
    /// Gets another handle to the physical memory behind an address.
    fn cuMemRetainAllocationHandle(handle: Retained<CUmemGenericAllocationHandle>, addr: Value<Pointer>);
}
