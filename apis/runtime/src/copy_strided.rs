//! Copies of boxes.

use std::ptr::null_mut;

use cuda_runtime_sys::cudaArray_t;

use super::array::cudaChannelFormatDesc;
use super::copy::claims;
use super::memory::{cudaExtent, cudaPitchedPtr};
use super::prelude::*;
use jcuda_base::jvm::{Failure, Result};
use jcuda_base::loader::imports;

structs! {
    in Runtime;

    /// A place in a box.
    #[constructor(x, y, z)]
    struct cudaPos {
        /// Along x: bytes, but elements at both ends of a copy in which an array takes part.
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

/// How a CUDA array stores its elements.
pub struct Layout {
    /// A compressed format stores squares of 4 × 4 elements, and any other single ones.
    side: usize,
    /// The bytes of one of those.
    bytes: usize,
    /// The elements in a row.
    width: usize,
}

impl Layout {
    /// Linear memory, which counts in bytes.
    const BYTES: Self = Self { side: 1, bytes: 1, width: 0 };

    /// `array` is one that the call has checked.
    #[allow(non_upper_case_globals)]
    pub fn of(array: usize) -> Result<Self> {
        let (mut format, mut extent) = (cudaChannelFormatDesc::zeroed(), cudaExtent::zeroed());
        // SAFETY: the outputs are locals, and CUDA is about to get the array anyway.
        match unsafe { cudaArrayGetInfo(&mut format, &mut extent, null_mut(), array as _) } {
            cudaSuccess => {}
            status => return Err(Failure::status(status)),
        }
        let bits = [format.x, format.y, format.z, format.w].iter().map(|bits| *bits as u8 as usize).sum::<usize>();
        let (side, bytes) = match format.f {
            cudaChannelFormatKindUnsignedBlockCompressed1
            | cudaChannelFormatKindUnsignedBlockCompressed1SRGB
            | cudaChannelFormatKindUnsignedBlockCompressed4
            | cudaChannelFormatKindSignedBlockCompressed4 => (4, 8),
            cudaChannelFormatKindUnsignedBlockCompressed2..=cudaChannelFormatKindUnsignedBlockCompressed7SRGB => {
                (4, 16)
            }
            _ => (1, bits / 8),
        };
        Ok(Self { side, bytes, width: extent.width })
    }

    /// Turns elements along each axis into bytes, rows and slices.
    fn in_bytes(&self, [x, y, z]: [usize; 3]) -> [usize; 3] {
        [x.div_ceil(self.side).saturating_mul(self.bytes), y.div_ceil(self.side), z]
    }

    /// The bytes of a row, if an uncompressed element starts at its byte `x`.
    pub fn row_with_element_at(&self, x: usize) -> Option<usize> {
        let [row, ..] = self.in_bytes([self.width, 0, 0]);
        (self.side == 1 && x < row && x.is_multiple_of(self.bytes)).then_some(row)
    }
}

/// The fields that give one end of a copy.
struct Fields<'s> {
    path: &'static [&'static str],
    array: &'s mut usize,
    at: cudaPos,
    rows: &'s mut cudaPitchedPtr,
}

/// The source and the destination. Where an array takes part, `extent` is in its elements.
fn sides<'s>(source: Fields<'s>, target: Fields<'s>, extent: cudaExtent, kind: i32) -> Result<[Side<'s>; 2]> {
    let array = usize::max(*source.array, *target.array);
    let layout = if array == 0 { Layout::BYTES } else { Layout::of(array)? };
    let packed = Region::packed(layout.in_bytes([extent.width, extent.height, extent.depth]));
    let [to, from] = claims(kind, [*target.array != 0, *source.array != 0]);
    Ok([(source, from), (target, to)].map(|(Fields { path, array, at, rows }, claim)| {
        // NVIDIA's reference has `x` in bytes for linear memory, but the runtime scales it at both ends.
        let origin = [at.x.saturating_mul(layout.bytes), at.y, at.z];
        if *array == 0 {
            let region = Region { origin, pitch: rows.pitch, slice_height: rows.ysize, ..packed };
            return Side { path, address: &mut rows.ptr, region, claim };
        }
        let is_plain = rows.ptr == 0 && (layout.side == 1 || (at.x, at.y) == (0, 0));
        let region = Region { origin, ..packed };
        Side { path: &[], address: array, region, claim: if is_plain { claim } else { Claim::Other } }
    }))
}

/// The two structs name their fields alike. After the name comes the kind.
macro_rules! host_structs {
    ($($name:ident: |$copy:ident| $kind:expr;)+) => {$(
        impl HostStruct for $name {
            fn sides(&mut self, _: At) -> Result<[Side<'_>; 2]> {
                let $copy = self;
                let (extent, kind) = ($copy.extent, $kind);
                let Self { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, .. } = $copy;
                let source = Fields { path: &["srcPtr", "ptr"], array: srcArray, at: *srcPos, rows: srcPtr };
                let target = Fields { path: &["dstPtr", "ptr"], array: dstArray, at: *dstPos, rows: dstPtr };
                sides(source, target, extent, kind)
            }
        }
    )+};
}

host_structs! {
    cudaMemcpy3DParms: |copy| copy.kind;
    cudaMemcpy3DPeerParms: |copy| cudaMemcpyDeviceToDevice;
}

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Copies a box.
    fn cudaMemcpy3D(p: StridedCopy<cudaMemcpy3DParms>) {
        p.start(call)?.or_call(|| forward!())?
    }
    /// Queues a copy of a box.
    fn cudaMemcpy3DAsync(p: StridedCopy<cudaMemcpy3DParms>, stream: Stream) {
        p.start(call)?.or_call(|| forward!())?
    }
    /// Copies a box between two devices.
    fn cudaMemcpy3DPeer(p: StridedCopy<cudaMemcpy3DPeerParms>) {
        p.start(call)?.or_call(|| forward!())?
    }
    /// Queues a copy of a box between two devices.
    fn cudaMemcpy3DPeerAsync(p: StridedCopy<cudaMemcpy3DPeerParms>, stream: Stream) {
        p.start(call)?.or_call(|| forward!())?
    }
}
