//! Stream-ordered allocation and memory pools.

use crate::abi::constants::memory::{
    ACCESS_FLAGS_PROT_NONE, ACCESS_FLAGS_PROT_READ, ACCESS_FLAGS_PROT_READWRITE, ALLOCATION_TYPE_PINNED,
    LOCATION_TYPE_DEVICE,
};
use crate::abi::constants::pool_attribute::*;
use crate::abi::structs::{CUmemAccessDesc, CUmemLocation, CUmemPoolProps};
use crate::abi::{Code, In, Out};
use crate::error::{Result, ensure, invalid, refuse_if, require};
use crate::handle::Handle;
use crate::state::attributes::{check_location, check_ordinal};
use crate::state::capture;
use crate::state::memory::{self, Access, Allocation, GraphMemory, Kind};
use crate::state::pool::{self, Pool};
use crate::state::stream::Stream;
use crate::state::work::Work;

fn check_place(location: CUmemLocation) -> Result {
    require(location.r#type != 0)?;
    refuse_if(location.r#type != LOCATION_TYPE_DEVICE, "memory pools on the host")?;
    check_location(location.id)
}

pub fn check_properties(properties: &CUmemPoolProps) -> Result {
    require(properties.allocType == ALLOCATION_TYPE_PINNED)?;
    check_place(properties.location)?;
    refuse_if(properties.handleTypes != 0, "sharing memory with other processes")?;
    refuse_if(properties.usage != 0, "hardware decompression")
}

export!(
    #[c(cuMemAllocAsync, cudaMallocAsync)]
    fn allocate(out: Out<u64>, size: usize, stream: Handle<Stream>) -> Result {
        let pool = *pool::of_device(stream.resolve()?.context.device).current.lock();
        allocate_from(out, size, pool, stream)
    }

    #[c(cuMemAllocFromPoolAsync, cudaMallocFromPoolAsync)]
    fn allocate_from(out: Out<u64>, size: usize, pool: Handle<Pool>, stream: Handle<Stream>) -> Result {
        let (stream, pool) = (stream.resolve()?, pool.get()?);
        out.set_with(|| {
            if size == 0 {
                return Ok(0);
            }
            if capture::frontier(&stream)?.is_none() {
                capture::forbid_unsafe_call()?;
                return Ok(Allocation::create(&stream.context, size, Kind::Pooled(pool))?.address);
            }
            let memory = GraphMemory::new(&stream.context, size, pool.properties)?;
            let address = memory.allocation.address;
            stream.submit(Work::Allocate(memory)).map(|()| address)
        })
    }

    #[c(cuMemFreeAsync, cudaFreeAsync)]
    fn free(address: u64, stream: Handle<Stream>) -> Result {
        let stream = stream.resolve()?;
        if address == 0 {
            return Ok(());
        }
        match memory::starting_at(address)?.kind {
            Kind::Graph => {}
            Kind::Pooled(_) | Kind::Device => require(capture::frontier(&stream)?.is_none())?,
            _ => return invalid(),
        }
        stream.submit(Work::Free(address))
    }

    #[c(cuMemPoolCreate, cudaMemPoolCreate)]
    fn create(out: Out<Handle<Pool>>, properties: In<CUmemPoolProps>) -> Result {
        let properties = properties.get()?;
        check_properties(&properties)?;
        out.set_with(|| Ok(Pool::create(properties)))
    }

    /// The pool's allocations stay until they are freed.
    #[c(cuMemPoolDestroy, cudaMemPoolDestroy)]
    fn destroy(pool: Handle<Pool>) -> Result {
        let pools = pool::of_device(pool.get()?.device());
        require(pool != pools.default)?;
        let mut current = pools.current.lock();
        pool.remove()?;
        if *current == pool {
            *current = pools.default;
        }
        Ok(())
    }

    #[c(cuDeviceGetDefaultMemPool, cudaDeviceGetDefaultMemPool)]
    fn default_pool(out: Out<Handle<Pool>>, device: i32) -> Result {
        check_ordinal(device)?;
        out.set(pool::of_device(device).default)
    }

    #[c(cuDeviceGetMemPool, cudaDeviceGetMemPool)]
    fn current_pool(out: Out<Handle<Pool>>, device: i32) -> Result {
        check_location(device)?;
        out.set(*pool::of_device(device).current.lock())
    }

    #[c(cuDeviceSetMemPool, cudaDeviceSetMemPool)]
    fn set_current_pool(device: i32, pool: Handle<Pool>) -> Result {
        check_location(device)?;
        require(pool.get()?.device() == device)?;
        *pool::of_device(device).current.lock() = pool;
        Ok(())
    }

    #[c(cuMemPoolTrimTo, cudaMemPoolTrimTo)]
    fn trim(pool: Handle<Pool>, bytes_to_keep: usize) -> Result {
        pool.get()?.account.lock().trim_to(bytes_to_keep);
        Ok(())
    }

    #[c(cuMemPoolGetAttribute, cudaMemPoolGetAttribute)]
    fn attribute(pool: Handle<Pool>, attribute: u32, out: Out<()>) -> Result {
        let pool = pool.get()?;
        let account = pool.account.lock();
        match attribute {
            REUSE_FOLLOW_EVENT_DEPENDENCIES..=REUSE_ALLOW_INTERNAL_DEPENDENCIES => {
                out.cast().set(i32::from(!account.forbids_reuse[attribute as usize - 1]))
            }
            RELEASE_THRESHOLD => out.cast().set(account.release_threshold),
            RESERVED_MEM_CURRENT => out.cast().set(account.reserved.bytes()),
            RESERVED_MEM_HIGH => out.cast().set(account.most_reserved),
            USED_MEM_CURRENT => out.cast().set(account.used),
            USED_MEM_HIGH => out.cast().set(account.most_used),
            _ => invalid(),
        }
    }

    #[c(cuMemPoolSetAttribute, cudaMemPoolSetAttribute)]
    fn set_attribute(pool: Handle<Pool>, attribute: u32, value: Out<()>) -> Result {
        let pool = pool.get()?;
        let mut account = pool.account.lock();
        let size = || value.cast::<usize>().input().get();
        match attribute {
            REUSE_FOLLOW_EVENT_DEPENDENCIES..=REUSE_ALLOW_INTERNAL_DEPENDENCIES => {
                account.forbids_reuse[attribute as usize - 1] = value.cast::<i32>().input().get()? == 0;
            }
            RELEASE_THRESHOLD => account.release_threshold = size()?,
            RESERVED_MEM_HIGH if size()? == 0 => account.most_reserved = account.reserved.bytes(),
            USED_MEM_HIGH if size()? == 0 => account.most_used = account.used,
            _ => return invalid(),
        }
        Ok(())
    }

    /// A pool's own device cannot lose its access.
    #[c(cuMemPoolSetAccess, cudaMemPoolSetAccess)]
    fn set_access(pool: Handle<Pool>, wishes: In<CUmemAccessDesc>, count: usize) -> Result {
        let pool = pool.get()?;
        wishes.to_vec(count)?.into_iter().try_for_each(|CUmemAccessDesc { location, flags }| {
            check_place(location)?;
            let mut peers = pool.peers.lock();
            match flags {
                _ if location.id == pool.device() => {
                    ensure(flags == ACCESS_FLAGS_PROT_READWRITE, Code::INVALID_DEVICE)?
                }
                ACCESS_FLAGS_PROT_NONE => drop(peers.remove(&location.id)),
                ACCESS_FLAGS_PROT_READ => drop(peers.insert(location.id, Access::Read)),
                ACCESS_FLAGS_PROT_READWRITE => drop(peers.insert(location.id, Access::Write)),
                _ => return invalid(),
            }
            Ok(())
        })
    }

    #[c(cuMemPoolGetAccess, cudaMemPoolGetAccess)]
    fn access(out: Out<u32>, pool: Handle<Pool>, location: Out<CUmemLocation>) -> Result {
        let (pool, location) = (pool.get()?, location.input().get()?);
        check_place(location)?;
        let of_owner = (location.id == pool.device()).then_some(Access::Write);
        out.set(match of_owner.or_else(|| pool.peers.lock().get(&location.id).copied()) {
            None => ACCESS_FLAGS_PROT_NONE,
            Some(Access::Read) => ACCESS_FLAGS_PROT_READ,
            Some(Access::Write) => ACCESS_FLAGS_PROT_READWRITE,
        })
    }
);
