//! Copies of boxes.

use std::ptr::null_mut;

use cuda_runtime_sys::cudaArray_t;

use super::array::cudaChannelFormatDesc;
use super::memory::{cudaExtent, cudaPitchedPtr};
use super::prelude::*;
use jcuda_base::jvm::{Failure, Result};
use jcuda_base::loader::imports;

structs! {
    in Runtime;

    /// A place in a box.
    #[constructor(x, y, z)]
    struct cudaPos {
        /// Along x: elements in an array, and bytes in linear memory.
        x: Size,
        /// The row.
        y: Size,
        /// The slice.
        z: Size,
    }

    /// A copy of a box. Each end is an array or linear memory.
    #[title("3D memory copy:")]
    #[names_constants]
    struct cudaMemcpy3DParms {
        /// The source, if it is an array.
        #[filled]
        srcArray: cudaArray,
        /// Where the box starts in the source.
        #[filled]
        srcPos: cudaPos,
        /// The source, if it is linear memory.
        #[filled]
        srcPtr: cudaPitchedPtr,
        /// The destination, if it is an array.
        #[filled]
        dstArray: cudaArray,
        /// Where the box starts in the destination.
        #[filled]
        dstPos: cudaPos,
        /// The destination, if it is linear memory.
        #[filled]
        dstPtr: cudaPitchedPtr,
        /// The size of the box.
        #[filled]
        extent: cudaExtent,
        /// The direction.
        kind: Enum<cudaMemcpyKind>,
    }

    /// A copy of a box between two devices. Each end is an array or linear memory.
    #[title("3D memory copy between devices:")]
    struct cudaMemcpy3DPeerParms {
        /// The source, if it is an array.
        #[filled]
        srcArray: cudaArray,
        /// Where the box starts in the source.
        #[filled]
        srcPos: cudaPos,
        /// The source, if it is linear memory.
        #[filled]
        srcPtr: cudaPitchedPtr,
        /// The device of the source.
        srcDevice: i32,
        /// The destination, if it is an array.
        #[filled]
        dstArray: cudaArray,
        /// Where the box starts in the destination.
        #[filled]
        dstPos: cudaPos,
        /// The destination, if it is linear memory.
        #[filled]
        dstPtr: cudaPitchedPtr,
        /// The device of the destination.
        dstDevice: i32,
        /// The size of the box.
        #[filled]
        extent: cudaExtent,
    }
}

imports! {
    in crate::RUNTIME;
    fn cudaArrayGetInfo(
        format: *mut cudaChannelFormatDesc, extent: *mut cudaExtent, flags: *mut u32, array: cudaArray_t,
    );
}

/// The bytes, rows and slices that `extent` covers in linear memory. Opposite an `array`, it is in elements.
#[allow(non_upper_case_globals)]
pub fn linear_extent(cudaExtent { width, height, depth }: cudaExtent, array: usize) -> Result<[usize; 3]> {
    if array == 0 {
        return Ok([width, height, depth]);
    }
    let mut format = cudaChannelFormatDesc::zeroed();
    // SAFETY: the output is a local, and the array is one that the call has checked.
    match unsafe { cudaArrayGetInfo(&mut format, null_mut(), null_mut(), array as _) } {
        cudaSuccess => {}
        status => return Err(Failure::Status(status)),
    }
    // A compressed format stores squares of 4 × 4 elements.
    let (side, bytes) = match format.f {
        cudaChannelFormatKindUnsignedBlockCompressed1
        | cudaChannelFormatKindUnsignedBlockCompressed1SRGB
        | cudaChannelFormatKindUnsignedBlockCompressed4
        | cudaChannelFormatKindSignedBlockCompressed4 => (4, 8),
        cudaChannelFormatKindUnsignedBlockCompressed2..=cudaChannelFormatKindUnsignedBlockCompressed7SRGB => (4, 16),
        _ => (1, [format.x, format.y, format.z, format.w].iter().map(|bits| *bits as u8 as usize).sum::<usize>() / 8),
    };
    Ok([width.div_ceil(side).saturating_mul(bytes), height.div_ceil(side), depth])
}

fn side<'s>(path: &'static [&'static str], rows: &'s mut cudaPitchedPtr, at: cudaPos, extent: [usize; 3]) -> Side<'s> {
    let region = Region { origin: [at.x, at.y, at.z], extent, pitch: rows.pitch, slice_height: rows.ysize };
    Side { path, address: &mut rows.ptr, region }
}

/// The two structs name their fields alike.
macro_rules! host_structs {
    ($($name:ident),+) => {$(
        impl HostStruct for $name {
            fn sides(&mut self, _: At) -> Result<[Option<Side<'_>>; 2]> {
                let extent = linear_extent(self.extent, self.srcArray.max(self.dstArray))?;
                Ok([
                    (self.srcArray == 0).then_some(side(&["srcPtr", "ptr"], &mut self.srcPtr, self.srcPos, extent)),
                    (self.dstArray == 0).then_some(side(&["dstPtr", "ptr"], &mut self.dstPtr, self.dstPos, extent)),
                ])
            }
        }
    )+};
}

host_structs!(cudaMemcpy3DParms, cudaMemcpy3DPeerParms);

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Copies a box.
    fn cudaMemcpy3D(p: StridedCopy<cudaMemcpy3DParms>);
    /// Queues a copy of a box.
    fn cudaMemcpy3DAsync(p: StridedCopy<cudaMemcpy3DParms>, stream: Stream);
    /// Copies a box between two devices.
    fn cudaMemcpy3DPeer(p: StridedCopy<cudaMemcpy3DPeerParms>);
    /// Queues a copy of a box between two devices.
    fn cudaMemcpy3DPeerAsync(p: StridedCopy<cudaMemcpy3DPeerParms>, stream: Stream);
}
