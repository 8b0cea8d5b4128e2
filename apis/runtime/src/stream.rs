//! Streams.

use super::attribute::cudaStreamAttrValue;
use super::prelude::*;

functions! {
    in Runtime, "group__CUDART__STREAM.html";

    /// Creates a stream that takes turns with the default stream.
    fn cudaStreamCreate(stream: New<cudaStream_t>);
    /// Creates a stream, with `cudaStreamDefault` or `cudaStreamNonBlocking`.
    fn cudaStreamCreateWithFlags(pStream: New<cudaStream_t>, flags: u32);
    /// Creates a stream with a priority.
    fn cudaStreamCreateWithPriority(pStream: New<cudaStream_t>, flags: u32, priority: i32);
    /// Destroys a stream. Work that is queued on it still runs.
    fn cudaStreamDestroy(stream: Option<Destroyed<cudaStream_t>>);
    /// Gets a stream's priority.
    fn cudaStreamGetPriority(hStream: Stream, priority: Out<i32>);
    /// Gets a stream's flags.
    fn cudaStreamGetFlags(hStream: Stream, flags: Out<u32>);
    /// Gets a number that no other stream of this process has.
    fn cudaStreamGetId(hStream: Stream, streamId: Out<u64>);
    /// Gets a stream's device.
    fn cudaStreamGetDevice(hStream: Stream, device: Out<i32>);
    /// Makes a stream's later work wait for an event.
    fn cudaStreamWaitEvent(stream: Stream, event: Handle<cudaEvent_t>, flags: u32);
    /// Queues a change of who may touch managed memory.
    fn cudaStreamAttachMemAsync(stream: Stream, devPtr: Option<DevicePtr>, length: Size, flags: u32);
    /// Returns success if a stream's work is done, and `cudaErrorNotReady` if not.
    fn cudaStreamQuery(stream: Stream);
    /// Waits for a stream's work.
    fn cudaStreamSynchronize(stream: Stream);
    /// Gives one stream the attributes of another.
    fn cudaStreamCopyAttributes(dst: Handle<cudaStream_t>, src: Handle<cudaStream_t>);
    /// Gets an attribute of a stream.
    fn cudaStreamGetAttribute(hStream: Stream, attr: Enum<cudaStreamAttrID>, value_out: Out<cudaStreamAttrValue>[attr]);
    /// Sets an attribute of a stream.
    fn cudaStreamSetAttribute(
        hStream: Handle<cudaStream_t>, attr: Enum<cudaStreamAttrID>, value: In<cudaStreamAttrValue>[attr],
    );
    /// Turns all persisting lines of the L2 cache into ordinary ones.
    fn cudaCtxResetPersistingL2Cache();
}
