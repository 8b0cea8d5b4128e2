//! Copies that are given by their arguments. Either end may be Java memory, whatever the kind says.

use std::ffi::c_void;

use cuda_runtime_sys::cudaStream_t as RawStream;

use super::prelude::*;
use jcuda_base::cuda::queries;
use jcuda_base::jvm::Result;
use jcuda_base::loader::imports;
use jcuda_base::transfer::{Port, Way};

type Array = Handle<cudaArray>;
type Kind = Enum<cudaMemcpyKind>;

imports! {
    in crate::RUNTIME;
    fn cudaFree(address: *mut c_void);
    fn cudaMemcpy(to: *mut c_void, from: *const c_void, bytes: usize, kind: i32);
    fn cudaMemcpyAsync(to: *mut c_void, from: *const c_void, bytes: usize, kind: i32, stream: RawStream);
    fn cudaStreamSynchronize(stream: RawStream);
}

struct RuntimePort(Kind);

impl Port for RuntimePort {
    fn enter(&self) {
        if queries::current_context().is_none() {
            // SAFETY: this frees nothing, and makes the runtime choose its context as any call would.
            unsafe { cudaFree(std::ptr::null_mut()) };
        }
    }

    unsafe fn copy(&self, way: Way, device: usize, host: *mut u8, bytes: usize, stream: Option<usize>) -> i32 {
        let (to, from) = if way == Way::Up { (device as _, host.cast()) } else { (host.cast(), device as *mut c_void) };
        // SAFETY: the caller's promise; CUDA checks the device's side.
        unsafe {
            match stream {
                None => cudaMemcpy(to, from, bytes, self.0.0),
                Some(stream) => cudaMemcpyAsync(to, from, bytes, self.0.0, stream as _),
            }
        }
    }

    fn synchronize(&self, stream: usize) -> i32 {
        // SAFETY: CUDA has just accepted the stream.
        unsafe { cudaStreamSynchronize(stream as _) }
    }
}

/// Offers the copy to the engine if it is between Java memory and the device. Otherwise both ends are ready for CUDA.
#[allow(non_upper_case_globals)]
fn offer(call: &Call, dst: &mut BulkTarget, src: &mut BulkSource, kind: Kind) -> Result<Option<i32>> {
    match (dst.native_address(), src.native_address(), kind.0) {
        (Some(device), None, cudaMemcpyHostToDevice | cudaMemcpyDefault) => src.offer(call, &RuntimePort(kind), device),
        (None, Some(device), cudaMemcpyDeviceToHost | cudaMemcpyDefault) => dst.offer(call, &RuntimePort(kind), device),
        _ => dst.stage(call).and_then(|()| src.stage(call)).map(|()| None),
    }
}

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Copies a run of bytes.
    fn cudaMemcpy(dst: BulkTarget[count], src: BulkSource[count], count: Size, cudaMemcpyKind_kind: Kind) {
        offer(call, &mut dst, &mut src, cudaMemcpyKind_kind)?.unwrap_or_else(|| forward!())
    }
    /// Queues a copy of a run of bytes. A Java array is read, or completely written, by the time this returns.
    fn cudaMemcpyAsync(
        dst: BulkTarget[count], src: BulkSource[count], count: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    ) {
        offer(call, &mut dst, &mut src, cudaMemcpyKind_kind)?.unwrap_or_else(|| forward!())
    }
    /// Copies between the memory of two devices.
    fn cudaMemcpyPeer(dst: Writes[count], dstDevice: i32, src: Reads[count], srcDevice: i32, count: Size);
    /// Queues a copy between the memory of two devices.
    fn cudaMemcpyPeerAsync(
        dst: Writes[count], dstDevice: i32, src: Reads[count], srcDevice: i32, count: Size, stream: Stream,
    );
    /// Copies a rectangle.
    fn cudaMemcpy2D(
        dst: Writes[rows(dpitch, width, height)], dpitch: Size, src: Reads[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    );
    /// Queues a copy of a rectangle.
    fn cudaMemcpy2DAsync(
        dst: Writes[rows(dpitch, width, height)], dpitch: Size, src: Reads[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    );
    /// Copies a rectangle into an array.
    fn cudaMemcpy2DToArray(
        dst: Array, wOffset: Size, hOffset: Size, src: Reads[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    );
    /// Queues a copy of a rectangle into an array.
    fn cudaMemcpy2DToArrayAsync(
        dst: Array, wOffset: Size, hOffset: Size, src: Reads[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    );
    /// Copies a rectangle out of an array.
    fn cudaMemcpy2DFromArray(
        dst: Writes[rows(dpitch, width, height)], dpitch: Size, src: Array, wOffset: Size, hOffset: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    );
    /// Queues a copy of a rectangle out of an array.
    fn cudaMemcpy2DFromArrayAsync(
        dst: Writes[rows(dpitch, width, height)], dpitch: Size, src: Array, wOffset: Size, hOffset: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    );
    /// Copies a rectangle between arrays.
    fn cudaMemcpy2DArrayToArray(
        dst: Array, wOffsetDst: Size, hOffsetDst: Size, src: Array, wOffsetSrc: Size, hOffsetSrc: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    );
}

functions! {
    in Runtime, "group__CUDART__MEMORY__DEPRECATED.html";

    /// Copies a run of bytes into an array, row after row.
    #[deprecated]
    fn cudaMemcpyToArray(
        dst: Array, wOffset: Size, hOffset: Size, src: Reads[count], count: Size, cudaMemcpyKind_kind: Kind,
    );
    /// Queues a copy of a run of bytes into an array, row after row.
    #[deprecated]
    fn cudaMemcpyToArrayAsync(
        dst: Array, wOffset: Size, hOffset: Size, src: Reads[count], count: Size, cudaMemcpyKind_kind: Kind,
        stream: Stream,
    );
    /// Copies a run of bytes out of an array, row after row.
    #[deprecated]
    fn cudaMemcpyFromArray(
        dst: Writes[count], src: Array, wOffset: Size, hOffset: Size, count: Size, cudaMemcpyKind_kind: Kind,
    );
    /// Queues a copy of a run of bytes out of an array, row after row.
    #[deprecated]
    fn cudaMemcpyFromArrayAsync(
        dst: Writes[count], src: Array, wOffset: Size, hOffset: Size, count: Size, cudaMemcpyKind_kind: Kind,
        stream: Stream,
    );
    /// Copies a run of bytes between arrays, row after row.
    #[deprecated]
    fn cudaMemcpyArrayToArray(
        dst: Array, wOffsetDst: Size, hOffsetDst: Size, src: Array, wOffsetSrc: Size, hOffsetSrc: Size,
        count: Size, cudaMemcpyKind_kind: Kind,
    );
}
