//! Streams that wait for and write words in memory.

use super::prelude::*;

structs! {
    in Driver;

    /// One operation of a batch. The fields that `operation` names count.
    struct CUstreamBatchMemOpParams {
        union [operation] {
            /// What to do.
            operation: Enum<CUstreamBatchMemOpType>,
            CU_STREAM_MEM_OP_WAIT_VALUE_32 | CU_STREAM_MEM_OP_WAIT_VALUE_64 => waitValue {
                _operation: i32,
                /// The word to watch.
                address: CUdeviceptr,
                /// What to compare it with; the low half counts for a 32-bit word.
                #[c("value64")]
                value: u64,
                /// The comparison.
                flags: Flags<CUstreamWaitValue_flags>,
            },
            CU_STREAM_MEM_OP_WRITE_VALUE_32 | CU_STREAM_MEM_OP_WRITE_VALUE_64 => writeValue {
                _operation: i32,
                /// The word to write.
                address: CUdeviceptr,
                /// What to write; the low half counts for a 32-bit word.
                #[c("value64")]
                value: u64,
                /// Whether a barrier comes first.
                flags: Flags<CUstreamWriteValue_flags>,
            },
            CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES => flushRemoteWrites {
                _operation: i32,
                /// Must be 0.
                flags: u32,
            },
            CU_STREAM_MEM_OP_BARRIER => memoryBarrier {
                _operation: i32,
                /// The barrier's reach.
                flags: Enum<CUstreamMemoryBarrier_flags>,
            },
            _pad: [u64; 6],
        },
    }
}

functions! {
    in Driver, "group__CUDA__MEMOP.html";

    /// Makes a stream wait until a 32-bit word in memory meets a condition.
    fn cuStreamWaitValue32 = cuStreamWaitValue32_v2(
        stream: Stream, addr: DevicePtr, value: u32, flags: Flags<CUstreamWaitValue_flags>,
    );
    /// Makes a stream wait until a 64-bit word in memory meets a condition.
    fn cuStreamWaitValue64 = cuStreamWaitValue64_v2(
        stream: Stream, addr: DevicePtr, value: u64, flags: Flags<CUstreamWaitValue_flags>,
    );
    /// Queues a write of a 32-bit word.
    fn cuStreamWriteValue32 = cuStreamWriteValue32_v2(
        stream: Stream, addr: DevicePtr, value: u32, flags: Flags<CUstreamWriteValue_flags>,
    );
    /// Queues a write of a 64-bit word.
    fn cuStreamWriteValue64 = cuStreamWriteValue64_v2(
        stream: Stream, addr: DevicePtr, value: u64, flags: Flags<CUstreamWriteValue_flags>,
    );
    /// Queues several waits and writes at once.
    fn cuStreamBatchMemOp = cuStreamBatchMemOp_v2(
        stream: Stream, count: u32, paramArray: List<CUstreamBatchMemOpParams>[count], flags: u32,
    );
}
