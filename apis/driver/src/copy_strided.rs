//! Copies of rectangles and boxes.

use super::prelude::*;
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

/// The end of a copy that its memory type selects, out of its host field and its device field.
fn side<'s>(
    memory_type: i32,
    region: Region,
    fields: [(&'static [&'static str], &'s mut usize); 2],
) -> Option<Side<'s>> {
    let [host, device] = fields;
    let (path, address) = if memory_type == CU_MEMORYTYPE_HOST { host } else { device };
    (memory_type != CU_MEMORYTYPE_ARRAY).then_some(Side { path, address, region })
}

/// The three structs name their fields alike. After the name: the depth, then each end's first slice and slice height.
macro_rules! host_structs {
    ($($name:ident: |$copy:ident| $depth:expr, $source:expr, $destination:expr;)+) => {$(
        impl HostStruct for $name {
            fn sides(&mut self, _: At) -> Result<[Option<Side<'_>>; 2]> {
                let $copy = *self;
                let extent = [$copy.WidthInBytes, $copy.Height, $depth];
                let region = |x, y, (z, slice_height), pitch| Region { origin: [x, y, z], extent, pitch, slice_height };
                let source = region($copy.srcXInBytes, $copy.srcY, $source, $copy.srcPitch);
                let destination = region($copy.dstXInBytes, $copy.dstY, $destination, $copy.dstPitch);
                Ok([
                    side(self.srcMemoryType, source, [
                        (&["srcHost"], &mut self.srcHost),
                        (&["srcDevice"], &mut self.srcDevice),
                    ]),
                    side(self.dstMemoryType, destination, [
                        (&["dstHost"], &mut self.dstHost),
                        (&["dstDevice"], &mut self.dstDevice),
                    ]),
                ])
            }
        }
    )+};
}

host_structs! {
    CUDA_MEMCPY2D: |copy| 1, (0, 0), (0, 0);
    CUDA_MEMCPY3D: |copy| copy.Depth, (copy.srcZ, copy.srcHeight), (copy.dstZ, copy.dstHeight);
    CUDA_MEMCPY3D_PEER: |copy| copy.Depth, (copy.srcZ, copy.srcHeight), (copy.dstZ, copy.dstHeight);
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Copies a rectangle.
    fn cuMemcpy2D = cuMemcpy2D_v2(pCopy: StridedCopy<CUDA_MEMCPY2D>);
    /// Copies a rectangle whose pitches may be any number, at some cost in speed.
    fn cuMemcpy2DUnaligned = cuMemcpy2DUnaligned_v2(pCopy: StridedCopy<CUDA_MEMCPY2D>);
    /// Queues a copy of a rectangle.
    fn cuMemcpy2DAsync = cuMemcpy2DAsync_v2(pCopy: StridedCopy<CUDA_MEMCPY2D>, hStream: Stream);
    /// Copies a box.
    fn cuMemcpy3D = cuMemcpy3D_v2(pCopy: StridedCopy<CUDA_MEMCPY3D>);
    /// Queues a copy of a box.
    fn cuMemcpy3DAsync = cuMemcpy3DAsync_v2(pCopy: StridedCopy<CUDA_MEMCPY3D>, hStream: Stream);
    /// Copies a box between two contexts.
    fn cuMemcpy3DPeer(pCopy: StridedCopy<CUDA_MEMCPY3D_PEER>);
    /// Queues a copy of a box between two contexts.
    fn cuMemcpy3DPeerAsync(pCopy: StridedCopy<CUDA_MEMCPY3D_PEER>, hStream: Stream);
}
