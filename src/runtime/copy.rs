//! Copies that are given by their arguments. Either end may be Java memory, whatever the kind says.

use super::prelude::*;

type Array = Handle<cudaArray>;
type Kind = Enum<cudaMemcpyKind>;

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Copies a run of bytes.
    fn cudaMemcpy(dst: Writes[count], src: Reads[count], count: Size, cudaMemcpyKind_kind: Kind);
    /// Queues a copy of a run of bytes. A Java array is read, or completely written, by the time this returns.
    fn cudaMemcpyAsync(dst: Writes[count], src: Reads[count], count: Size, cudaMemcpyKind_kind: Kind, stream: Stream);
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
