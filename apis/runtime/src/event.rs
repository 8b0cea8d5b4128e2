//! Events.

use super::prelude::*;

type Event = Handle<cudaEvent_t>;

functions! {
    in Runtime, "group__CUDART__EVENT.html";

    /// Creates an event that can be timed.
    fn cudaEventCreate(event: New<cudaEvent_t>);
    /// Creates an event, with `cudaEvent*` flags.
    fn cudaEventCreateWithFlags(event: New<cudaEvent_t>, flags: u32);
    /// Makes an event stand for all that a stream has been given so far.
    fn cudaEventRecord(event: Event, stream: Stream);
    /// As `cudaEventRecord`, with a say in how a capture treats it.
    fn cudaEventRecordWithFlags(event: Event, stream: Stream, flags: u32);
    /// Returns success if an event's work is done, and `cudaErrorNotReady` if not.
    fn cudaEventQuery(event: Event);
    /// Waits for an event's work.
    fn cudaEventSynchronize(event: Event);
    /// Destroys an event.
    fn cudaEventDestroy(event: Destroyed<cudaEvent_t>);
    /// Gets the time between two events that are done.
    fn cudaEventElapsedTime(ms: Out<f32>, start: Event, end: Event);
    /// The form of `cudaEventElapsedTime` that CUDA 12.8 added.
    fn cudaEventElapsedTime_v2(ms: Out<f32>, start: Event, end: Event);
}
