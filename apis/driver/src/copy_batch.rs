//! Many copies in one call.

use cuda_driver_sys::CUarray as RawArray;

use super::array::CUDA_ARRAY3D_DESCRIPTOR;
use super::prelude::*;
use super::virtual_memory::CUmemLocation;
use jcuda_base::jvm::{Failure, Result};
use jcuda_base::loader::imports;

structs! {
    in Driver;

    /// How some copies of a batch are to be done.
    #[constructor(srcAccessOrder)]
    struct CUmemcpyAttributes {
        /// When the source may be read.
        srcAccessOrder: Enum<CUmemcpySrcAccessOrder>,
        /// Where managed or pageable source memory probably lies, or null.
        srcLocHint: CUmemLocation,
        /// Where managed or pageable destination memory probably lies, or null.
        dstLocHint: CUmemLocation,
        /// Hints.
        flags: Flags<CUmemcpyFlags>,
    }

    /// A position in an array.
    #[constructor(x, y, z)]
    struct CUoffset3D {
        /// The element within a row.
        x: Size,
        /// The row.
        y: Size,
        /// The slice.
        z: Size,
    }

    /// The size of a box.
    #[constructor(width, height, depth)]
    struct CUextent3D {
        /// Along x: elements where an array takes part, and otherwise bytes.
        width: Size,
        /// Along y, in rows.
        height: Size,
        /// Along z, in slices.
        depth: Size,
    }

    /// One end of a copy of a box in a batch.
    struct CUmemcpy3DOperand {
        /// Whether the `ptr` fields or the `array` fields count.
        r#type: Enum<CUmemcpy3DOperandType>,
        union op[r#type] {
            CU_MEMCPY_OPERAND_TYPE_POINTER => ptr {
                /// The first element, on the host or the device.
                ptr: UnifiedPointer,
                /// The elements from one row to the next, or 0 for the width of the box.
                rowLength: Size,
                /// The rows from one slice to the next, or 0 for the height of the box.
                layerHeight: Size,
                /// Where managed or pageable memory probably lies, or null.
                locHint: CUmemLocation,
            },
            CU_MEMCPY_OPERAND_TYPE_ARRAY => array {
                /// The array.
                array: CUarray,
                /// Where the box starts in it.
                #[filled]
                offset: CUoffset3D,
            },
        },
    }

    /// One copy of a box in a batch.
    struct CUDA_MEMCPY3D_BATCH_OP {
        /// The source.
        #[filled]
        src: CUmemcpy3DOperand,
        /// The destination.
        #[filled]
        dst: CUmemcpy3DOperand,
        /// The size of the box.
        #[filled]
        extent: CUextent3D,
        /// When the source may be read.
        srcAccessOrder: Enum<CUmemcpySrcAccessOrder>,
        /// Hints.
        flags: Flags<CUmemcpyFlags>,
    }
}

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuArray3DGetDescriptor_v2(descriptor: *mut CUDA_ARRAY3D_DESCRIPTOR, array: RawArray);
}

/// The bytes of an element of an array that the call has checked.
pub fn element_size(at: At, array: usize) -> Result<usize> {
    let mut descriptor = CUDA_ARRAY3D_DESCRIPTOR::zeroed();
    // SAFETY: the output is a local, and CUDA is about to get the array anyway.
    match unsafe { cuArray3DGetDescriptor_v2(&mut descriptor, array as _) } {
        CUDA_SUCCESS => {}
        status => return Err(Failure::status(status)),
    }
    let channel = match descriptor.Format {
        CU_AD_FORMAT_UNSIGNED_INT8
        | CU_AD_FORMAT_SIGNED_INT8
        | CU_AD_FORMAT_UNORM_INT8X1..=CU_AD_FORMAT_UNORM_INT8X4
        | CU_AD_FORMAT_SNORM_INT8X1..=CU_AD_FORMAT_SNORM_INT8X4 => 1,
        CU_AD_FORMAT_UNSIGNED_INT16
        | CU_AD_FORMAT_SIGNED_INT16
        | CU_AD_FORMAT_HALF
        | CU_AD_FORMAT_UNORM_INT16X1..=CU_AD_FORMAT_UNORM_INT16X4
        | CU_AD_FORMAT_SNORM_INT16X1..=CU_AD_FORMAT_SNORM_INT16X4 => 2,
        CU_AD_FORMAT_UNSIGNED_INT32 | CU_AD_FORMAT_SIGNED_INT32 | CU_AD_FORMAT_FLOAT => 4,
        CU_AD_FORMAT_UNORM_INT_101010_2 => return Ok(4),
        // A batch counts a compressed square of 4 × 4 as one element.
        CU_AD_FORMAT_BC1_UNORM | CU_AD_FORMAT_BC1_UNORM_SRGB | CU_AD_FORMAT_BC4_UNORM | CU_AD_FORMAT_BC4_SNORM => {
            return Ok(8);
        }
        CU_AD_FORMAT_BC2_UNORM..=CU_AD_FORMAT_BC7_UNORM_SRGB => return Ok(16),
        _ => return Err(at.illegal("has an array in a video format or an unknown one, so its copy cannot be checked")),
    };
    Ok(channel * descriptor.NumChannels as usize)
}

/// Both APIs name the fields of a batched copy alike, and number the types of its operands alike.
#[macro_export]
macro_rules! batched_box {
    ($name:ident) => {
        const _: () = {
            use $crate::constants::{CU_MEMCPY_OPERAND_TYPE_ARRAY as ARRAY, CU_MEMCPY_OPERAND_TYPE_POINTER as POINTER};

            impl HostStruct for $name {
                fn sides(&mut self, at: At) -> jcuda_base::jvm::Result<[Side<'_>; 2]> {
                    let has_pointer = self.src.r#type == POINTER || self.dst.r#type == POINTER;
                    let ends = [(&["src", "ptr_ptr"], &mut self.src), (&["dst", "ptr_ptr"], &mut self.dst)];
                    let mut element = 1;
                    for (path, end) in ends.iter().filter(|(_, end)| end.r#type == ARRAY) {
                        // SAFETY: any bits are a value of each member of the union.
                        match unsafe { end.op.array.array } {
                            0 => return Err(at.call.at(&path[0]).refuse(Refusal::InvalidHandle, "has no array.")),
                            array if has_pointer => element = $crate::copy_batch::element_size(at, array)?,
                            _ => {}
                        }
                    }
                    let in_bytes = |elements: usize| elements.saturating_mul(element);
                    let packed = Region::packed([in_bytes(self.extent.width), self.extent.height, self.extent.depth]);
                    Ok(ends.map(|(path, end)| {
                        if end.r#type == POINTER {
                            // SAFETY: as above.
                            let it = unsafe { &mut end.op.ptr };
                            let region =
                                Region { pitch: in_bytes(it.rowLength), slice_height: it.layerHeight, ..packed };
                            let region = region.with_default_strides();
                            return Side { path, address: &mut it.ptr, region, claim: Claim::Anywhere };
                        }
                        let claim = if end.r#type == ARRAY { Claim::ARRAY } else { Claim::Other };
                        // SAFETY: as above.
                        let it = unsafe { &mut end.op.array };
                        let region = Region { origin: [in_bytes(it.offset.x), it.offset.y, it.offset.z], ..packed };
                        Side { path: &[], address: &mut it.array, region, claim }
                    }))
                }
            }

            impl BatchedBox for $name {
                fn cut_down(&mut self) {
                    let extent = [&mut self.extent.width, &mut self.extent.height, &mut self.extent.depth];
                    let [x, y, z] = extent.map(|size| std::mem::replace(size, 1) - 1);
                    for end in [&mut self.src, &mut self.dst].into_iter().filter(|end| end.r#type == ARRAY) {
                        // SAFETY: any bits are a value of each member of the union.
                        let at = unsafe { &mut end.op.array.offset };
                        (at.x, at.y, at.z) = (at.x.saturating_add(x), at.y.saturating_add(y), at.z.saturating_add(z));
                    }
                }
            }
        };
    };
}

batched_box!(CUDA_MEMCPY3D_BATCH_OP);

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Queues many copies, which run in any order among themselves. If one has a Java array at either end, all are
    /// complete when this returns. A direct buffer must stay reachable until they are.
    fn cuMemcpyBatchAsync(
        /// The destinations, on the host or the device.
        dsts: WritesEach<UnifiedPointer>,
        /// The sources, on the host or the device.
        srcs: ReadsEach<UnifiedPointer>,
        sizes: List<Size>[count],
        /// The number of copies.
        count: Size,
        attrs: List<CUmemcpyAttributes>[numAttrs], attrsIdxs: List<Size>[numAttrs], numAttrs: Size,
        failIdx: Out<Size>,
        /// The stream; CUDA refuses the default one here.
        hStream: Stream,
    ) {
        start_batch(call, &mut dsts, &mut srcs, sizes.elements())?.call(|| forward!())?
    }
    /// As `cuMemcpyBatchAsync`, for boxes in linear memory and in arrays. An element of a compressed array is one
    /// square of 4 × 4. An array in a video format is refused unless the other end is an array too.
    fn cuMemcpy3DBatchAsync(
        numOps: Size, opList: StridedCopies<CUDA_MEMCPY3D_BATCH_OP>[numOps], failIdx: Out<Size>, flags: u64,
        /// The stream; CUDA refuses the default one here.
        hStream: Stream,
    ) {
        opList.start(call)?.call(|| forward!())?
    }
}
