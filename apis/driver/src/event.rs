//! Events.

use super::prelude::*;

functions! {
    in Driver, "group__CUDA__EVENT.html";

    /// Creates an event.
    fn cuEventCreate(phEvent: New<CUevent>, Flags: Flags<CUevent_flags>);
    /// Makes an event stand for all that a stream has been given so far.
    #[fast]
    fn cuEventRecord(hEvent: Handle<CUevent>, hStream: Stream);
    /// As `cuEventRecord`, with a say in how a capture treats it.
    fn cuEventRecordWithFlags(hEvent: Handle<CUevent>, hStream: Stream, flags: Flags<CUevent_record_flags>);
    /// Returns success if an event's work is done, and `CUDA_ERROR_NOT_READY` if not.
    fn cuEventQuery(hEvent: Handle<CUevent>);
    /// Waits for an event's work.
    fn cuEventSynchronize(hEvent: Handle<CUevent>);
    /// Destroys an event.
    fn cuEventDestroy = cuEventDestroy_v2(hEvent: Destroyed<CUevent>);
    /// Gets the time between two events that are done.
    fn cuEventElapsedTime(pMilliseconds: Out<f32>, hStart: Handle<CUevent>, hEnd: Handle<CUevent>);
    /// The form of `cuEventElapsedTime` that CUDA 12.8 added.
    fn cuEventElapsedTime_v2(pMilliseconds: Out<f32>, hStart: Handle<CUevent>, hEnd: Handle<CUevent>);
}
