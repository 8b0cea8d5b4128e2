//! Allocating and freeing device, pinned, registered and managed memory.

use std::sync::Arc;

use crate::abi::constants::{attach, host_alloc, host_register};
use crate::abi::structs::{cudaExtent, cudaPitchedPtr};
use crate::abi::{Api, Code, Out};
use crate::error::{Result, ensure, invalid, refuse_if, require};
use crate::state::attributes::{TEXTURE_ALIGNMENT, TOTAL_MEMORY};
use crate::state::context::Context;
use crate::state::memory::{self, Access, Allocation, Kind};
use crate::state::{capture, host, pages};

/// The current context, for a call that allocates or frees outside any stream.
pub fn allocating_context() -> Result<Arc<Context>> {
    let context = Context::current()?;
    capture::forbid_unsafe_call()?;
    Ok(context)
}

/// The driver refuses an empty allocation on the device; otherwise that is the null address.
fn allocate_as(kind: Kind, size: usize) -> Result<u64> {
    let context = allocating_context()?;
    require(size > 0 || kind.is_host() || Api::current() == Api::Runtime)?;
    if size == 0 { Ok(0) } else { Ok(Allocation::create(&context, size, kind)?.address) }
}

fn pitch_for(width: usize) -> Result<usize> {
    Ok(width.checked_next_multiple_of(TEXTURE_ALIGNMENT as usize).ok_or(Code::OUT_OF_MEMORY)?)
}

fn free_if(address: u64, is_right_kind: impl FnOnce(&Kind) -> bool) -> Result {
    if address == 0 {
        // Programs start the runtime by freeing the null address.
        return if Api::current() == Api::Runtime { Context::current().map(drop) } else { Ok(()) };
    }
    let context = allocating_context()?;
    let allocation = memory::starting_at(address)?;
    require(is_right_kind(&allocation.kind))?;
    allocation.free(&context)
}

export!(
    #[c(cuMemGetInfo_v2, cudaMemGetInfo)]
    fn info(free: Out<usize>, total: Out<usize>) -> Result {
        free.set_if_wanted(pages::free_bytes(Context::current()?.device));
        total.set_if_wanted(TOTAL_MEMORY);
        Ok(())
    }

    #[c(cuMemAlloc_v2, cudaMalloc)]
    fn allocate(out: Out<u64>, size: usize) -> Result {
        out.set_with(|| allocate_as(Kind::Device, size))
    }

    #[c(cudaMallocPitch)]
    fn allocate_rows(out: Out<u64>, pitch: Out<usize>, width: usize, height: usize) -> Result {
        let row_bytes = pitch_for(width)?;
        pitch.set(row_bytes)?;
        allocate(out, row_bytes.saturating_mul(height))
    }

    #[c(cuMemAllocPitch_v2)]
    fn allocate_rows_of(out: Out<u64>, pitch: Out<usize>, width: usize, height: usize, element_bytes: u32) -> Result {
        require(matches!(element_bytes, 4 | 8 | 16))?;
        allocate_rows(out, pitch, width, height)
    }

    #[c(cudaMalloc3D)]
    fn allocate_box(out: Out<cudaPitchedPtr>, extent: cudaExtent) -> Result {
        out.set_with(|| {
            let pitch = pitch_for(extent.width)?;
            let ptr = allocate_as(Kind::Device, pitch.saturating_mul(extent.height).saturating_mul(extent.depth))?;
            Ok(cudaPitchedPtr { ptr, pitch, xsize: extent.width, ysize: extent.height })
        })
    }

    #[c(cuMemAllocManaged, cudaMallocManaged)]
    fn allocate_managed(out: Out<u64>, size: usize, flags: u32) -> Result {
        require(matches!(flags, attach::GLOBAL | attach::HOST))?;
        out.set_with(|| allocate_as(Kind::Managed, size))
    }

    #[c(cuMemFree_v2, cudaFree)]
    fn free(address: u64) -> Result {
        free_if(address, |kind| matches!(kind, Kind::Device | Kind::Managed | Kind::Pooled(_) | Kind::Graph))
    }

    #[c(cuMemGetAddressRange_v2)]
    fn address_range(base: Out<u64>, size: Out<usize>, address: u64) -> Result {
        Context::current()?;
        let allocation = memory::at(address).ok_or(Code::NOT_FOUND)?;
        base.set_if_wanted(allocation.address);
        size.set_if_wanted(allocation.size);
        Ok(())
    }

    #[c(cuMemAllocHost_v2, cudaMallocHost)]
    fn allocate_pinned(out: Out<u64>, size: usize) -> Result {
        allocate_pinned_with(out, size, 0)
    }

    #[c(cuMemHostAlloc, cudaHostAlloc)]
    fn allocate_pinned_with(out: Out<u64>, size: usize, flags: u32) -> Result {
        require(flags & !(host_alloc::PORTABLE | host_alloc::DEVICEMAP | host_alloc::WRITECOMBINED) == 0)?;
        out.set_with(|| allocate_as(Kind::Pinned { flags }, size))
    }

    #[c(cuMemFreeHost, cudaFreeHost)]
    fn free_pinned(address: u64) -> Result {
        free_if(address, |kind| matches!(kind, Kind::Pinned { .. }))
    }

    #[c(cuMemHostRegister_v2, cudaHostRegister)]
    fn register(address: u64, size: usize, flags: u32) -> Result {
        let context = allocating_context()?;
        let sharing = host_register::PORTABLE | host_register::DEVICEMAP;
        require(size > 0 && flags & !(sharing | host_register::IOMEMORY | host_register::READ_ONLY) == 0)?;
        refuse_if(flags & host_register::IOMEMORY != 0, "registering I/O memory")?;
        let is_writable = flags & host_register::READ_ONLY == 0;
        host::check(address, size, if is_writable { Access::Write } else { Access::Read })?;
        Allocation::register(&context, address, size, Kind::Registered { flags: flags & sharing, is_writable })
    }

    #[c(cuMemHostUnregister, cudaHostUnregister)]
    fn unregister(address: u64) -> Result {
        require(address != 0)?;
        ensure(memory::at(address).is_some(), Code::HOST_MEMORY_NOT_REGISTERED)?;
        free_if(address, |kind| matches!(kind, Kind::Registered { .. }))
    }

    #[c(cuMemHostGetDevicePointer_v2, cudaHostGetDevicePointer)]
    fn device_pointer(out: Out<u64>, address: u64, flags: u32) -> Result {
        Context::current()?;
        require(flags == 0 && memory::at(address).is_some_and(|allocation| allocation.kind.is_host()))?;
        out.set(address)
    }

    /// With one address space, all pinned memory is mapped.
    #[c(cuMemHostGetFlags, cudaHostGetFlags)]
    fn host_flags(out: Out<u32>, address: u64) -> Result {
        Context::current()?;
        match memory::at(address).as_deref().map(|allocation| &allocation.kind) {
            Some(Kind::Pinned { flags } | Kind::Registered { flags, .. }) => out.set(flags | host_alloc::DEVICEMAP),
            _ => invalid(),
        }
    }
);
