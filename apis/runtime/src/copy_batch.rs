//! Many copies in one call.

use super::memory::cudaExtent;
use super::prelude::*;
use super::unified::cudaMemLocation;
use jcuda_driver::batched_box;

structs! {
    in Runtime;

    /// How some copies of a batch are to be done.
    #[constructor(srcAccessOrder)]
    struct cudaMemcpyAttributes {
        /// When the source may be read.
        srcAccessOrder: Enum<cudaMemcpySrcAccessOrder>,
        /// Where managed or pageable source memory probably lies, or null.
        srcLocHint: cudaMemLocation,
        /// Where managed or pageable destination memory probably lies, or null.
        dstLocHint: cudaMemLocation,
        /// Hints.
        flags: Flags<cudaMemcpyFlags>,
    }

    /// A position in an array.
    #[constructor(x, y, z)]
    struct cudaOffset3D {
        /// The element within a row.
        x: Size,
        /// The row.
        y: Size,
        /// The slice.
        z: Size,
    }

    /// One end of a copy of a box in a batch.
    struct cudaMemcpy3DOperand {
        /// Whether the `ptr` fields or the `array` fields count.
        r#type: Enum<cudaMemcpy3DOperandType>,
        union op[r#type] {
            cudaMemcpyOperandTypePointer => ptr {
                /// The first element, on the host or the device.
                ptr: Pointer,
                /// The elements from one row to the next, or 0 for the width of the box.
                rowLength: Size,
                /// The rows from one slice to the next, or 0 for the height of the box.
                layerHeight: Size,
                /// Where managed or pageable memory probably lies, or null.
                locHint: cudaMemLocation,
            },
            cudaMemcpyOperandTypeArray => array {
                /// The array.
                array: cudaArray,
                /// Where the box starts in it.
                #[filled]
                offset: cudaOffset3D,
            },
        },
    }

    /// One copy of a box in a batch.
    struct cudaMemcpy3DBatchOp {
        /// The source.
        #[filled]
        src: cudaMemcpy3DOperand,
        /// The destination.
        #[filled]
        dst: cudaMemcpy3DOperand,
        /// The size of the box.
        #[filled]
        extent: cudaExtent,
        /// When the source may be read.
        srcAccessOrder: Enum<cudaMemcpySrcAccessOrder>,
        /// Hints.
        flags: Flags<cudaMemcpyFlags>,
    }
}

batched_box!(cudaMemcpy3DBatchOp);

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Queues many copies, which run in any order among themselves. If one has a Java array at either end, all are
    /// complete when this returns. A direct buffer must stay reachable until they are.
    fn cudaMemcpyBatchAsync(
        /// The destinations, on the host or the device.
        dsts: WritesEach<Pointer>,
        /// The sources, on the host or the device.
        srcs: ReadsEach<Pointer>,
        sizes: List<Size>[count],
        /// The number of copies.
        count: Size,
        attrs: List<cudaMemcpyAttributes>[numAttrs], attrsIdxs: List<Size>[numAttrs], numAttrs: Size,
        failIdx: Out<Size>,
        /// The stream; CUDA refuses the default one here.
        stream: Stream,
    ) {
        start_batch(call, &mut dsts, &mut srcs, sizes.elements())?.call(|| forward!())?
    }
    /// As `cudaMemcpyBatchAsync`, for boxes in linear memory and in arrays. An element of a compressed array is one
    /// square of 4 × 4. An array in a video format is refused unless the other end is an array too.
    fn cudaMemcpy3DBatchAsync(
        numOps: Size, opList: StridedCopies<cudaMemcpy3DBatchOp>[numOps], failIdx: Out<Size>, flags: u64,
        /// The stream; CUDA refuses the default one here.
        stream: Stream,
    ) {
        opList.start(call)?.call(|| forward!())?
    }
}
