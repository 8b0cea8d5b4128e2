//! Pointer attributes.

use std::sync::atomic::Ordering::Relaxed;

use crate::abi::constants::memory::{ACCESS_FLAGS_PROT_READ, ACCESS_FLAGS_PROT_READWRITE};
use crate::abi::constants::pointer_attribute::*;
use crate::abi::constants::{memory_type, ordinal, pointer_type};
use crate::abi::structs::cudaPointerAttributes;
use crate::abi::{Code, Out};
use crate::error::{Result, invalid, require};
use crate::state::host;
use crate::state::memory::{self, Allocation, Kind};

/// Writes an attribute at its own width. Without an allocation, it is that attribute's "none".
fn write(out: Out<()>, attribute: u32, address: u64, allocation: Option<&Allocation>) -> Result {
    let wide = |value: &dyn Fn(&Allocation) -> u64| out.cast().set(allocation.map_or(0, value));
    let narrow = |value: &dyn Fn(&Allocation) -> u32| out.cast().set(allocation.map_or(0, value));
    match attribute {
        CONTEXT => wide(&|it| it.context.0),
        DEVICE_POINTER => wide(&|_| address),
        HOST_POINTER => wide(&|it| if it.kind.is_host_accessible() { address } else { 0 }),
        BUFFER_ID | MEMORY_BLOCK_ID => wide(&|it| it.id),
        RANGE_START_ADDR | MAPPING_BASE_ADDR => wide(&|it| it.address),
        RANGE_SIZE | MAPPING_SIZE => wide(&|it| it.size as u64),
        ALLOWED_HANDLE_TYPES => wide(&|_| 0),
        MEMPOOL_HANDLE => wide(&|it| if let Kind::Pooled(pool) = &it.kind { pool.handle.0 } else { 0 }),
        MEMORY_TYPE => narrow(&|it| if it.kind.is_host() { memory_type::HOST } else { memory_type::DEVICE }),
        SYNC_MEMOPS => narrow(&|it| it.synchronizes_copies.load(Relaxed).into()),
        IS_MANAGED => narrow(&|it| it.kind.is_managed().into()),
        MAPPED => narrow(&|_| 1),
        IS_LEGACY_CUDA_IPC_CAPABLE | IS_GPU_DIRECT_RDMA_CAPABLE => narrow(&|_| 0),
        ACCESS_FLAGS => {
            narrow(&|it| if it.kind.is_writable() { ACCESS_FLAGS_PROT_READWRITE } else { ACCESS_FLAGS_PROT_READ })
        }
        DEVICE_ORDINAL => out.cast().set(allocation.map_or(ordinal::INVALID, |it| it.device)),
        _ => invalid(),
    }
}

export!(
    #[c(cuPointerGetAttribute)]
    fn attribute(out: Out<()>, attribute: u32, address: u64) -> Result {
        let allocation = memory::at(address).ok_or(Code::INVALID_VALUE)?;
        require(attribute != HOST_POINTER || allocation.kind.is_host_accessible())?;
        write(out, attribute, address, Some(&allocation))
    }

    #[c(cuPointerGetAttributes)]
    fn attributes(count: u32, attributes: Out<u32>, outs: Out<Out<()>>, address: u64) -> Result {
        require(count > 0)?;
        let allocation = memory::at(address);
        (0..count as usize).try_for_each(|index| {
            write(outs.input().at(index)?, attributes.input().at(index)?, address, allocation.as_deref())
        })
    }

    #[c(cuPointerSetAttribute)]
    fn set_attribute(value: u64, attribute: u32, address: u64) -> Result {
        require(attribute == SYNC_MEMOPS)?;
        let is_set = host::read(value, size_of::<u32>())?.iter().any(|&byte| byte != 0);
        memory::at(address).ok_or(Code::INVALID_VALUE)?.synchronizes_copies.store(is_set, Relaxed);
        Ok(())
    }

    #[c(cudaPointerGetAttributes)]
    fn runtime_attributes(out: Out<cudaPointerAttributes>, address: u64) -> Result {
        let (kind, device, on_device, on_host) = match memory::at(address) {
            None => (pointer_type::Unregistered, ordinal::INVALID, 0, address),
            Some(found) if found.kind.is_host() => (pointer_type::Host, found.device, address, address),
            Some(found) if found.kind.is_managed() => (pointer_type::Managed, found.device, address, address),
            Some(found) => (pointer_type::Device, found.device, address, 0),
        };
        out.set(cudaPointerAttributes { r#type: kind, device, devicePointer: on_device, hostPointer: on_host })
    }
);
