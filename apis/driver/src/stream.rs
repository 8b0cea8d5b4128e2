//! Streams.

use super::attribute::CUstreamAttrValue;
use super::prelude::*;

functions! {
    in Driver, "group__CUDA__STREAM.html";

    /// Creates a stream.
    fn cuStreamCreate(phStream: New<CUstream>, Flags: Flags<CUstream_flags>);
    /// Creates a stream with a priority.
    fn cuStreamCreateWithPriority(phStream: New<CUstream>, flags: Flags<CUstream_flags>, priority: i32);
    /// Destroys a stream. Work that is queued on it still runs.
    fn cuStreamDestroy = cuStreamDestroy_v2(hStream: Option<Destroyed<CUstream>>);
    /// Gets a stream's priority.
    fn cuStreamGetPriority(hStream: Stream, priority: Out<i32>);
    /// Gets a stream's flags.
    fn cuStreamGetFlags(hStream: Stream, flags: Out<Flags<CUstream_flags>>);
    /// Gets a number that no other stream of this process has.
    fn cuStreamGetId(hStream: Stream, streamId: Out<u64>);
    /// Gets a stream's context.
    fn cuStreamGetCtx(hStream: Stream, pctx: Out<CUcontext>);
    /// Gets a stream's ordinary or primary context, and its green context or an empty handle.
    fn cuStreamGetCtx_v2(hStream: Stream, pCtx: Out<CUcontext>, pGreenCtx: Out<CUgreenCtx>);
    /// Gets a stream's device.
    fn cuStreamGetDevice(hStream: Stream, device: Out<CUdevice>);
    /// Makes a stream's later work wait for an event.
    fn cuStreamWaitEvent(hStream: Stream, hEvent: Handle<CUevent>, Flags: Flags<CUevent_wait_flags>);
    /// Queues a change of who may touch managed memory.
    fn cuStreamAttachMemAsync(hStream: Stream, dptr: DevicePtr, length: Size, flags: Flags<CUmemAttach_flags>);
    /// Returns success if a stream's work is done, and `CUDA_ERROR_NOT_READY` if not.
    fn cuStreamQuery(hStream: Stream);
    /// Waits for a stream's work.
    fn cuStreamSynchronize(hStream: Stream);
    /// Gives one stream the attributes of another.
    fn cuStreamCopyAttributes(dst: Handle<CUstream>, src: Handle<CUstream>);
    /// Gets an attribute of a stream.
    fn cuStreamGetAttribute(hStream: Stream, attr: Enum<CUstreamAttrID>, value_out: Out<CUstreamAttrValue>[attr]);
    /// Sets an attribute of a stream.
    fn cuStreamSetAttribute(hStream: Handle<CUstream>, attr: Enum<CUstreamAttrID>, value: In<CUstreamAttrValue>[attr]);
}
