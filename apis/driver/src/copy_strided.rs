//! Copies of rectangles and boxes.

use super::prelude::*;
use jcuda_base::cuda::queries;
use jcuda_base::jvm::Result;

structs! {
    in Driver;

    /// A copy of a rectangle.
    #[title("2D memory copy:")]
    struct CUDA_MEMCPY2D {
        /// The bytes to skip in each row of the source.
        srcXInBytes: Size,
        /// The first row of the source.
        srcY: Size,
        /// Which of the next three fields gives the source.
        srcMemoryType: Enum<CUmemorytype>,
        /// The source, on the host.
        #[initial("new CUdeviceptr()")]
        srcHost: Pointer,
        /// The source, in device or unified memory.
        #[filled]
        srcDevice: CUdeviceptr,
        /// The source, as an array.
        #[filled]
        #[used_if(srcMemoryType = CU_MEMORYTYPE_ARRAY)]
        srcArray: CUarray,
        /// The bytes from one row of the source to the next.
        srcPitch: Size,
        /// The bytes to skip in each row of the destination.
        dstXInBytes: Size,
        /// The first row of the destination.
        dstY: Size,
        /// Which of the next three fields gives the destination.
        dstMemoryType: Enum<CUmemorytype>,
        /// The destination, on the host.
        #[filled]
        dstHost: Pointer,
        /// The destination, in device or unified memory.
        #[filled]
        dstDevice: CUdeviceptr,
        /// The destination, as an array.
        #[filled]
        #[used_if(dstMemoryType = CU_MEMORYTYPE_ARRAY)]
        dstArray: CUarray,
        /// The bytes from one row of the destination to the next.
        dstPitch: Size,
        /// The bytes to copy of each row.
        WidthInBytes: Size,
        /// The rows to copy.
        Height: Size,
    }

    /// A copy of a box.
    #[title("3D memory copy:")]
    struct CUDA_MEMCPY3D {
        /// The bytes to skip in each row of the source.
        srcXInBytes: Size,
        /// The first row of the source.
        srcY: Size,
        /// The first slice of the source.
        srcZ: Size,
        /// Must be 0.
        srcLOD: Size,
        /// Which of the next three fields gives the source.
        srcMemoryType: Enum<CUmemorytype>,
        /// The source, on the host.
        #[initial("new CUdeviceptr()")]
        srcHost: Pointer,
        /// The source, in device or unified memory.
        #[filled]
        srcDevice: CUdeviceptr,
        /// The source, as an array.
        #[filled]
        #[used_if(srcMemoryType = CU_MEMORYTYPE_ARRAY)]
        srcArray: CUarray,
        _srcReserved: usize,
        /// The bytes from one row of the source to the next.
        srcPitch: Size,
        /// The rows from one slice of the source to the next.
        srcHeight: Size,
        /// The bytes to skip in each row of the destination.
        dstXInBytes: Size,
        /// The first row of the destination.
        dstY: Size,
        /// The first slice of the destination.
        dstZ: Size,
        /// Must be 0.
        dstLOD: Size,
        /// Which of the next three fields gives the destination.
        dstMemoryType: Enum<CUmemorytype>,
        /// The destination, on the host.
        #[filled]
        dstHost: Pointer,
        /// The destination, in device or unified memory.
        #[filled]
        dstDevice: CUdeviceptr,
        /// The destination, as an array.
        #[filled]
        #[used_if(dstMemoryType = CU_MEMORYTYPE_ARRAY)]
        dstArray: CUarray,
        _dstReserved: usize,
        /// The bytes from one row of the destination to the next.
        dstPitch: Size,
        /// The rows from one slice of the destination to the next.
        dstHeight: Size,
        /// The bytes to copy of each row.
        WidthInBytes: Size,
        /// The rows to copy.
        Height: Size,
        /// The slices to copy.
        Depth: Size,
    }

    /// A copy of a box between two contexts.
    #[title("3D memory copy between contexts:")]
    struct CUDA_MEMCPY3D_PEER {
        /// The bytes to skip in each row of the source.
        srcXInBytes: Size,
        /// The first row of the source.
        srcY: Size,
        /// The first slice of the source.
        srcZ: Size,
        /// Must be 0.
        srcLOD: Size,
        /// Which of the next three fields gives the source.
        srcMemoryType: Enum<CUmemorytype>,
        /// The source, on the host.
        #[initial("new CUdeviceptr()")]
        srcHost: Pointer,
        /// The source, in device or unified memory.
        #[filled]
        srcDevice: CUdeviceptr,
        /// The source, as an array.
        #[filled]
        #[used_if(srcMemoryType = CU_MEMORYTYPE_ARRAY)]
        srcArray: CUarray,
        /// The context of the source.
        #[filled]
        srcContext: CUcontext,
        /// The bytes from one row of the source to the next.
        srcPitch: Size,
        /// The rows from one slice of the source to the next.
        srcHeight: Size,
        /// The bytes to skip in each row of the destination.
        dstXInBytes: Size,
        /// The first row of the destination.
        dstY: Size,
        /// The first slice of the destination.
        dstZ: Size,
        /// Must be 0.
        dstLOD: Size,
        /// Which of the next three fields gives the destination.
        dstMemoryType: Enum<CUmemorytype>,
        /// The destination, on the host.
        #[filled]
        dstHost: Pointer,
        /// The destination, in device or unified memory.
        #[filled]
        dstDevice: CUdeviceptr,
        /// The destination, as an array.
        #[filled]
        #[used_if(dstMemoryType = CU_MEMORYTYPE_ARRAY)]
        dstArray: CUarray,
        /// The context of the destination.
        #[filled]
        dstContext: CUcontext,
        /// The bytes from one row of the destination to the next.
        dstPitch: Size,
        /// The rows from one slice of the destination to the next.
        dstHeight: Size,
        /// The bytes to copy of each row.
        WidthInBytes: Size,
        /// The rows to copy.
        Height: Size,
        /// The slices to copy.
        Depth: Size,
    }
}

/// The end of a copy that its memory type selects, out of its host field, its device field and its array.
fn side<'s>(
    memory_type: i32,
    region: Region,
    is_plain: bool,
    [host, device]: [(&'static [&'static str], &'s mut usize); 2],
    array: &'s mut usize,
) -> Side<'s> {
    let ((path, address), claim) = match memory_type {
        CU_MEMORYTYPE_HOST => (host, Claim::Anywhere),
        CU_MEMORYTYPE_UNIFIED => (device, Claim::Anywhere),
        CU_MEMORYTYPE_DEVICE => (device, Claim::Device),
        CU_MEMORYTYPE_ARRAY => ((&[][..], array), Claim::ARRAY),
        _ => (device, Claim::Other),
    };
    Side { path, address, region: region.with_default_strides(), claim: if is_plain { claim } else { Claim::Other } }
}

/// Whether a copy between two contexts is like any other: what is not on the host is in the current context.
fn stays_in_current_context(copy: &CUDA_MEMCPY3D_PEER) -> bool {
    [(copy.srcMemoryType, copy.srcContext), (copy.dstMemoryType, copy.dstContext)]
        .into_iter()
        .all(|(memory_type, context)| memory_type == CU_MEMORYTYPE_HOST || Some(context) == queries::current_context())
}

/// The three structs name their fields alike. After the name come the depth, each end's first slice and slice height,
/// and whether the other fields leave it a plain copy.
macro_rules! host_structs {
    ($($name:ident: |$copy:ident| $depth:expr, $source:expr, $destination:expr, $is_plain:expr;)+) => {$(
        impl HostStruct for $name {
            fn sides(&mut self, _: At) -> Result<[Side<'_>; 2]> {
                let $copy = *self;
                let (extent, is_plain) = ([$copy.WidthInBytes, $copy.Height, $depth], $is_plain);
                let region = |x, y, (z, slice_height), pitch| Region { origin: [x, y, z], extent, pitch, slice_height };
                let source = region($copy.srcXInBytes, $copy.srcY, $source, $copy.srcPitch);
                let destination = region($copy.dstXInBytes, $copy.dstY, $destination, $copy.dstPitch);
                Ok([
                    side(self.srcMemoryType, source, is_plain, [
                        (&["srcHost"], &mut self.srcHost),
                        (&["srcDevice"], &mut self.srcDevice),
                    ], &mut self.srcArray),
                    side(self.dstMemoryType, destination, is_plain, [
                        (&["dstHost"], &mut self.dstHost),
                        (&["dstDevice"], &mut self.dstDevice),
                    ], &mut self.dstArray),
                ])
            }
        }
    )+};
}

host_structs! {
    CUDA_MEMCPY2D: |copy| 1, (0, 0), (0, 0), true;
    CUDA_MEMCPY3D: |copy| copy.Depth, (copy.srcZ, copy.srcHeight), (copy.dstZ, copy.dstHeight),
        (copy.srcLOD, copy.dstLOD) == (0, 0);
    CUDA_MEMCPY3D_PEER: |copy| copy.Depth, (copy.srcZ, copy.srcHeight), (copy.dstZ, copy.dstHeight),
        (copy.srcLOD, copy.dstLOD) == (0, 0) && stays_in_current_context(&copy);
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Copies a rectangle.
    fn cuMemcpy2D = cuMemcpy2D_v2(pCopy: StridedCopy<CUDA_MEMCPY2D>) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
    /// Copies a rectangle whose pitches may be any number, at some cost in speed.
    fn cuMemcpy2DUnaligned = cuMemcpy2DUnaligned_v2(pCopy: StridedCopy<CUDA_MEMCPY2D>) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
    /// Queues a copy of a rectangle.
    fn cuMemcpy2DAsync = cuMemcpy2DAsync_v2(pCopy: StridedCopy<CUDA_MEMCPY2D>, hStream: Stream) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
    /// Copies a box.
    fn cuMemcpy3D = cuMemcpy3D_v2(pCopy: StridedCopy<CUDA_MEMCPY3D>) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
    /// Queues a copy of a box.
    fn cuMemcpy3DAsync = cuMemcpy3DAsync_v2(pCopy: StridedCopy<CUDA_MEMCPY3D>, hStream: Stream) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
    /// Copies a box between two contexts.
    fn cuMemcpy3DPeer(pCopy: StridedCopy<CUDA_MEMCPY3D_PEER>) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
    /// Queues a copy of a box between two contexts.
    fn cuMemcpy3DPeerAsync(pCopy: StridedCopy<CUDA_MEMCPY3D_PEER>, hStream: Stream) {
        pCopy.start(call)?.or_call(|| forward!())?
    }
}
