//! The hardware's decompression engine.

use super::prelude::*;

structs! {
    in Driver;

    /// One piece of data to decompress. All three addresses are of device memory.
    struct CUmemDecompressParams {
        /// The size of the compressed data in bytes.
        srcNumBytes: Size,
        /// The bytes that it is expected to become.
        dstNumBytes: Size,
        /// Where the device stores the bytes that it did become, as an `int`.
        dstActBytes: PointerToWord,
        /// The compressed data.
        src: Pointer,
        /// Where the result goes.
        dst: Pointer,
        /// The format.
        algo: Enum<CUmemDecompressAlgorithm>,
        _padding: [u8; 20],
    }
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Queues the decompression of many pieces of data, on a device that has an engine for it.
    fn cuMemBatchDecompressAsync(
        paramsArray: List<CUmemDecompressParams>[count], count: Size, flags: u32, errorIndex: Option<Out<Size>>,
        stream: Stream,
    );
}
