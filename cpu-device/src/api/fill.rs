//! Setting memory.

use crate::abi::structs::{cudaExtent, cudaPitchedPtr};
use crate::error::{Result, require};
use crate::handle::Handle;
use crate::state::fill::Fill;
use crate::state::stream::Stream;

/// A fill for each slice of a box, all of them checked.
fn slices(target: cudaPitchedPtr, value: i32, extent: cudaExtent) -> Result<Vec<Fill>> {
    if extent.width == 0 || extent.height == 0 {
        return Ok(Vec::new());
    }
    require(extent.width <= target.pitch && (extent.depth <= 1 || extent.height <= target.ysize))?;
    let slice = |z: usize| {
        let address = target.ptr.saturating_add(z.saturating_mul(target.pitch).saturating_mul(target.ysize) as u64);
        let fill = Fill::new(address, target.pitch, value as u8, extent.width, extent.height);
        fill.into_work().map(|_| fill)
    };
    (0..extent.depth).map(slice).collect()
}

export!(
    #[c(cuMemsetD8_v2)]
    fn fill_u8(address: u64, value: u8, count: usize) -> Result {
        Fill::new(address, 0, value, count, 1).synchronously()
    }

    #[c(cuMemsetD8Async)]
    fn fill_u8_async(address: u64, value: u8, count: usize, stream: Handle<Stream>) -> Result {
        Fill::new(address, 0, value, count, 1).asynchronously(stream)
    }

    #[c(cuMemsetD2D8_v2)]
    fn rows_of_u8(address: u64, pitch: usize, value: u8, width: usize, height: usize) -> Result {
        Fill::new(address, pitch, value, width, height).synchronously()
    }

    #[c(cuMemsetD2D8Async)]
    fn rows_of_u8_async(
        at: u64,
        pitch: usize,
        value: u8,
        width: usize,
        height: usize,
        stream: Handle<Stream>,
    ) -> Result {
        Fill::new(at, pitch, value, width, height).asynchronously(stream)
    }

    #[c(cuMemsetD16_v2)]
    fn fill_u16(address: u64, value: u16, count: usize) -> Result {
        Fill::new(address, 0, value, count, 1).synchronously()
    }

    #[c(cuMemsetD16Async)]
    fn fill_u16_async(address: u64, value: u16, count: usize, stream: Handle<Stream>) -> Result {
        Fill::new(address, 0, value, count, 1).asynchronously(stream)
    }

    #[c(cuMemsetD2D16_v2)]
    fn rows_of_u16(address: u64, pitch: usize, value: u16, width: usize, height: usize) -> Result {
        Fill::new(address, pitch, value, width, height).synchronously()
    }

    #[c(cuMemsetD2D16Async)]
    fn rows_of_u16_async(
        at: u64,
        pitch: usize,
        value: u16,
        width: usize,
        height: usize,
        stream: Handle<Stream>,
    ) -> Result {
        Fill::new(at, pitch, value, width, height).asynchronously(stream)
    }

    #[c(cuMemsetD32_v2)]
    fn fill_u32(address: u64, value: u32, count: usize) -> Result {
        Fill::new(address, 0, value, count, 1).synchronously()
    }

    #[c(cuMemsetD32Async)]
    fn fill_u32_async(address: u64, value: u32, count: usize, stream: Handle<Stream>) -> Result {
        Fill::new(address, 0, value, count, 1).asynchronously(stream)
    }

    #[c(cuMemsetD2D32_v2)]
    fn rows_of_u32(address: u64, pitch: usize, value: u32, width: usize, height: usize) -> Result {
        Fill::new(address, pitch, value, width, height).synchronously()
    }

    #[c(cuMemsetD2D32Async)]
    fn rows_of_u32_async(
        at: u64,
        pitch: usize,
        value: u32,
        width: usize,
        height: usize,
        stream: Handle<Stream>,
    ) -> Result {
        Fill::new(at, pitch, value, width, height).asynchronously(stream)
    }

    #[c(cudaMemset)]
    fn fill_bytes(address: u64, value: i32, count: usize) -> Result {
        Fill::new(address, 0, value as u8, count, 1).synchronously()
    }

    #[c(cudaMemsetAsync)]
    fn fill_bytes_async(address: u64, value: i32, count: usize, stream: Handle<Stream>) -> Result {
        Fill::new(address, 0, value as u8, count, 1).asynchronously(stream)
    }

    #[c(cudaMemset2D)]
    fn rows_of_bytes(address: u64, pitch: usize, value: i32, width: usize, height: usize) -> Result {
        Fill::new(address, pitch, value as u8, width, height).synchronously()
    }

    #[c(cudaMemset2DAsync)]
    fn rows_of_bytes_async(
        at: u64,
        pitch: usize,
        value: i32,
        width: usize,
        height: usize,
        stream: Handle<Stream>,
    ) -> Result {
        Fill::new(at, pitch, value as u8, width, height).asynchronously(stream)
    }

    #[c(cudaMemset3D)]
    fn fill_box(target: cudaPitchedPtr, value: i32, extent: cudaExtent) -> Result {
        slices(target, value, extent)?.into_iter().try_for_each(Fill::synchronously)
    }

    #[c(cudaMemset3DAsync)]
    fn fill_box_async(target: cudaPitchedPtr, value: i32, extent: cudaExtent, stream: Handle<Stream>) -> Result {
        slices(target, value, extent)?.into_iter().try_for_each(|fill| fill.asynchronously(stream))
    }
);
