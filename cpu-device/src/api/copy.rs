//! The driver's copies.

use crate::abi::In;
use crate::abi::constants::memory_type;
use crate::abi::structs::{CUDA_MEMCPY2D, CUDA_MEMCPY3D};
use crate::error::{Error, Result, invalid, require};
use crate::handle::Handle;
use crate::state::array::Array;
use crate::state::context::Context;
use crate::state::copy::Place::{self, Device, Host, Unified};
use crate::state::copy::{Side, Transfer};
use crate::state::stream::Stream;

fn place(kind: u32, host: u64, device: u64, array: u64) -> Result<Place> {
    match kind {
        memory_type::HOST => Ok(Host(host)),
        memory_type::DEVICE => Ok(Device(device)),
        memory_type::UNIFIED => Ok(Unified(device)),
        memory_type::ARRAY => Ok(Place::Array(Handle::from_raw(array))),
        _ => invalid(),
    }
}

/// The reverse of [`place`].
fn fields(place: Place) -> (u32, u64, u64, u64) {
    match place {
        Host(address) => (memory_type::HOST, address, 0, 0),
        Device(address) => (memory_type::DEVICE, 0, address, 0),
        Unified(address) => (memory_type::UNIFIED, 0, address, 0),
        Place::Array(array) => (memory_type::ARRAY, 0, 0, array.0),
    }
}

pub fn in_array(array: Handle<Array>, x: usize, y: usize) -> Side {
    Side { origin: [x, y, 0], ..Place::Array(array).into() }
}

impl TryFrom<CUDA_MEMCPY2D> for Transfer {
    type Error = Error;

    fn try_from(it: CUDA_MEMCPY2D) -> Result<Self> {
        let target = place(it.dstMemoryType, it.dstHost, it.dstDevice, it.dstArray)?;
        let source = place(it.srcMemoryType, it.srcHost, it.srcDevice, it.srcArray)?;
        Ok(Self {
            target: Side { place: target, origin: [it.dstXInBytes, it.dstY, 0], pitch: it.dstPitch, height: 0 },
            source: Side { place: source, origin: [it.srcXInBytes, it.srcY, 0], pitch: it.srcPitch, height: 0 },
            extent: [it.WidthInBytes, it.Height, 1],
        })
    }
}

impl TryFrom<CUDA_MEMCPY3D> for Transfer {
    type Error = Error;

    fn try_from(it: CUDA_MEMCPY3D) -> Result<Self> {
        require(it.srcLOD == 0 && it.dstLOD == 0)?;
        Ok(Self {
            target: Side {
                place: place(it.dstMemoryType, it.dstHost, it.dstDevice, it.dstArray)?,
                origin: [it.dstXInBytes, it.dstY, it.dstZ],
                pitch: it.dstPitch,
                height: it.dstHeight,
            },
            source: Side {
                place: place(it.srcMemoryType, it.srcHost, it.srcDevice, it.srcArray)?,
                origin: [it.srcXInBytes, it.srcY, it.srcZ],
                pitch: it.srcPitch,
                height: it.srcHeight,
            },
            extent: [it.WidthInBytes, it.Height, it.Depth],
        })
    }
}

impl From<Transfer> for CUDA_MEMCPY3D {
    fn from(Transfer { target, source, extent }: Transfer) -> Self {
        let mut it = Self::default();
        (it.dstMemoryType, it.dstHost, it.dstDevice, it.dstArray) = fields(target.place);
        ([it.dstXInBytes, it.dstY, it.dstZ], it.dstPitch, it.dstHeight) = (target.origin, target.pitch, target.height);
        (it.srcMemoryType, it.srcHost, it.srcDevice, it.srcArray) = fields(source.place);
        ([it.srcXInBytes, it.srcY, it.srcZ], it.srcPitch, it.srcHeight) = (source.origin, source.pitch, source.height);
        [it.WidthInBytes, it.Height, it.Depth] = extent;
        it
    }
}

fn between_contexts(target: (u64, Handle<Context>), source: (u64, Handle<Context>), bytes: usize) -> Result<Transfer> {
    target.1.get().and(source.1.get())?;
    Ok(Transfer::linear(Device(target.0), Device(source.0), bytes))
}

export!(
    #[c(cuMemcpy)]
    fn any(target: u64, source: u64, bytes: usize) -> Result {
        Transfer::linear(Unified(target), Unified(source), bytes).synchronously()
    }

    #[c(cuMemcpyAsync)]
    fn any_async(target: u64, source: u64, bytes: usize, stream: Handle<Stream>) -> Result {
        Transfer::linear(Unified(target), Unified(source), bytes).asynchronously(stream)
    }

    #[c(cuMemcpyHtoD_v2)]
    fn upload(target: u64, source: u64, bytes: usize) -> Result {
        Transfer::linear(Device(target), Host(source), bytes).synchronously()
    }

    #[c(cuMemcpyHtoDAsync_v2)]
    fn upload_async(target: u64, source: u64, bytes: usize, stream: Handle<Stream>) -> Result {
        Transfer::linear(Device(target), Host(source), bytes).asynchronously(stream)
    }

    #[c(cuMemcpyDtoH_v2)]
    fn download(target: u64, source: u64, bytes: usize) -> Result {
        Transfer::linear(Host(target), Device(source), bytes).synchronously()
    }

    #[c(cuMemcpyDtoHAsync_v2)]
    fn download_async(target: u64, source: u64, bytes: usize, stream: Handle<Stream>) -> Result {
        Transfer::linear(Host(target), Device(source), bytes).asynchronously(stream)
    }

    #[c(cuMemcpyDtoD_v2)]
    fn on_device(target: u64, source: u64, bytes: usize) -> Result {
        Transfer::linear(Device(target), Device(source), bytes).synchronously()
    }

    #[c(cuMemcpyDtoDAsync_v2)]
    fn on_device_async(target: u64, source: u64, bytes: usize, stream: Handle<Stream>) -> Result {
        Transfer::linear(Device(target), Device(source), bytes).asynchronously(stream)
    }

    /// It follows the earlier work of both contexts.
    #[c(cuMemcpyPeer)]
    fn peer(target: u64, to: Handle<Context>, source: u64, from: Handle<Context>, bytes: usize) -> Result {
        let transfer = between_contexts((target, to), (source, from), bytes)?;
        to.get()?.drain();
        from.get()?.drain();
        transfer.and_wait()
    }

    #[c(cuMemcpyPeerAsync)]
    fn peer_async(
        target: u64,
        to: Handle<Context>,
        source: u64,
        from: Handle<Context>,
        bytes: usize,
        stream: Handle<Stream>,
    ) -> Result {
        between_contexts((target, to), (source, from), bytes)?.asynchronously(stream)
    }

    #[c(cuMemcpyHtoA_v2)]
    fn host_to_array(target: Handle<Array>, offset: usize, source: u64, bytes: usize) -> Result {
        Transfer::linear(in_array(target, offset, 0), Host(source), bytes).synchronously()
    }

    #[c(cuMemcpyHtoAAsync_v2)]
    fn host_to_array_async(
        target: Handle<Array>,
        offset: usize,
        source: u64,
        bytes: usize,
        stream: Handle<Stream>,
    ) -> Result {
        Transfer::linear(in_array(target, offset, 0), Host(source), bytes).asynchronously(stream)
    }

    #[c(cuMemcpyAtoH_v2)]
    fn array_to_host(target: u64, source: Handle<Array>, offset: usize, bytes: usize) -> Result {
        Transfer::linear(Host(target), in_array(source, offset, 0), bytes).synchronously()
    }

    #[c(cuMemcpyAtoHAsync_v2)]
    fn array_to_host_async(
        target: u64,
        source: Handle<Array>,
        offset: usize,
        bytes: usize,
        stream: Handle<Stream>,
    ) -> Result {
        Transfer::linear(Host(target), in_array(source, offset, 0), bytes).asynchronously(stream)
    }

    #[c(cuMemcpyDtoA_v2)]
    fn device_to_array(target: Handle<Array>, offset: usize, source: u64, bytes: usize) -> Result {
        Transfer::linear(in_array(target, offset, 0), Device(source), bytes).synchronously()
    }

    #[c(cuMemcpyAtoD_v2)]
    fn array_to_device(target: u64, source: Handle<Array>, offset: usize, bytes: usize) -> Result {
        Transfer::linear(Device(target), in_array(source, offset, 0), bytes).synchronously()
    }

    #[c(cuMemcpyAtoA_v2)]
    fn array_to_array(target: Handle<Array>, to: usize, source: Handle<Array>, from: usize, bytes: usize) -> Result {
        Transfer::linear(in_array(target, to, 0), in_array(source, from, 0), bytes).synchronously()
    }

    #[c(cuMemcpy2D_v2, cuMemcpy2DUnaligned_v2)]
    fn rows(copy: In<CUDA_MEMCPY2D>) -> Result {
        Transfer::try_from(copy.get()?)?.synchronously()
    }

    #[c(cuMemcpy2DAsync_v2)]
    fn rows_async(copy: In<CUDA_MEMCPY2D>, stream: Handle<Stream>) -> Result {
        Transfer::try_from(copy.get()?)?.asynchronously(stream)
    }

    #[c(cuMemcpy3D_v2, cuMemcpy3DPeer)]
    fn slices(copy: In<CUDA_MEMCPY3D>) -> Result {
        Transfer::try_from(copy.get()?)?.synchronously()
    }

    #[c(cuMemcpy3DAsync_v2, cuMemcpy3DPeerAsync)]
    fn slices_async(copy: In<CUDA_MEMCPY3D>, stream: Handle<Stream>) -> Result {
        Transfer::try_from(copy.get()?)?.asynchronously(stream)
    }
);
