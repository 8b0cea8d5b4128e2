//! Event management.

use crate::abi::constants::event_flag::{BLOCKING_SYNC, DISABLE_TIMING, INTERPROCESS, RECORD_EXTERNAL};
use crate::abi::{Code, Out};
use crate::error::{Result, ensure, refuse_if, require};
use crate::handle::Handle;
use crate::state::capture;
use crate::state::context::Context;
use crate::state::event::{Event, Timestamp};
use crate::state::stream::Stream;
use crate::state::work::Work;

/// Records or waits. In a capture that makes an edge, or with the `external` flag a node.
pub fn submit(
    stream: Handle<Stream>,
    event: Handle<Event>,
    flags: u32,
    external: u32,
    work: fn(Handle<Event>) -> Work,
) -> Result {
    let stream = stream.resolve()?;
    event.get()?;
    if flags == 0 {
        return work(event).enqueue(&stream);
    }
    require(flags == external)?;
    ensure(capture::add(&stream, &work(event))?, Code::ILLEGAL_STATE)
}

fn observe(event: &Event) -> Result<Option<Timestamp>> {
    let timestamp = event.timestamp()?;
    capture::forbid_unsafe_call()?;
    Ok(timestamp)
}

export!(
    #[c(cudaEventCreate)]
    fn create_timed(out: Out<Handle<Event>>) -> Result {
        create(out, 0)
    }

    #[c(cuEventCreate, cudaEventCreateWithFlags)]
    fn create(out: Out<Handle<Event>>, flags: u32) -> Result {
        let context = Context::current()?;
        let is_timed = flags & DISABLE_TIMING == 0;
        require(flags & !(BLOCKING_SYNC | DISABLE_TIMING | if is_timed { 0 } else { INTERPROCESS }) == 0)?;
        refuse_if(flags & INTERPROCESS != 0, "sharing events with other processes")?;
        out.set_with(|| Ok(Handle::new(context.owner(), Event { context, is_timed, latest: Default::default() })))
    }

    #[c(cuEventDestroy_v2, cudaEventDestroy)]
    fn destroy(event: Handle<Event>) -> Result {
        event.remove()?.context.check()
    }

    #[c(cuEventRecord, cudaEventRecord)]
    fn record(event: Handle<Event>, stream: Handle<Stream>) -> Result {
        record_with_flags(event, stream, 0)
    }

    #[c(cuEventRecordWithFlags, cudaEventRecordWithFlags)]
    fn record_with_flags(event: Handle<Event>, stream: Handle<Stream>, flags: u32) -> Result {
        submit(stream, event, flags, RECORD_EXTERNAL, Work::Record)
    }

    #[c(cuEventQuery, cudaEventQuery)]
    fn query(event: Handle<Event>) -> Result {
        let event = event.get()?;
        ensure(observe(&event)?.is_none_or(|timestamp| timestamp.marker.is_reached()), Code::NOT_READY)?;
        event.context.check()
    }

    #[c(cuEventSynchronize, cudaEventSynchronize)]
    fn synchronize(event: Handle<Event>) -> Result {
        let event = event.get()?;
        if let Some(timestamp) = observe(&event)? {
            timestamp.marker.wait();
        }
        event.context.finish_synchronization()
    }

    #[c(cuEventElapsedTime, cuEventElapsedTime_v2, cudaEventElapsedTime, cudaEventElapsedTime_v2)]
    fn elapsed_milliseconds(out: Out<f32>, start: Handle<Event>, end: Handle<Event>) -> Result {
        let recorded = |event: Handle<Event>| -> Result<Timestamp> {
            let event = event.get()?;
            Ok(event.timestamp()?.filter(|_| event.is_timed).ok_or(Code::INVALID_HANDLE)?)
        };
        ensure(start.get()?.context.device == end.get()?.context.device, Code::INVALID_HANDLE)?;
        let (start, end) = (recorded(start)?, recorded(end)?);
        let (&start, &end) = start.time.get().zip(end.time.get()).ok_or(Code::NOT_READY)?;
        out.set(1000.0 * (end.duration_since(start).as_secs_f32() - start.duration_since(end).as_secs_f32()))
    }
);
