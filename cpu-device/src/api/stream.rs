//! Stream management, host functions, and stream memory operations.

use crate::abi::constants::event_flag;
use crate::abi::constants::stream_flag::{DEFAULT, NON_BLOCKING};
use crate::abi::structs::{AttributeValue, HostFunction};
use crate::abi::{Code, In, Out, as_callback};
use crate::error::{Result, ensure, invalid, require};
use crate::handle::Handle;
use crate::state::context::Context;
use crate::state::event::Event;
use crate::state::hints::Hints;
use crate::state::stream::{Role, Stream};
use crate::state::word::WordOperation;
use crate::state::work::{HostCall, Work};
use crate::state::{capture, order};

pub type StreamCallback = Option<unsafe extern "C" fn(stream: Handle<Stream>, status: Code, user_data: u64)>;

/// The stream, for the host to wait for or ask after, which a capture does not allow.
fn observed(stream: Handle<Stream>) -> Result<std::sync::Arc<Stream>> {
    let stream = stream.resolve()?;
    capture::forbid_in(&stream, Code::STREAM_CAPTURE_UNSUPPORTED)?;
    capture::forbid_unsafe_call()?;
    Ok(stream)
}

fn submit_word(stream: Handle<Stream>, address: u64, value: u64, bytes: usize, condition: Option<u32>) -> Result {
    let stream = stream.resolve()?;
    let operation = WordOperation { address, value, bytes, condition };
    operation.check()?;
    stream.submit(Work::Word(operation))
}

export!(
    #[c(cudaStreamCreate)]
    fn create_blocking(out: Out<Handle<Stream>>) -> Result {
        create(out, DEFAULT)
    }

    #[c(cuStreamCreate, cudaStreamCreateWithFlags)]
    fn create(out: Out<Handle<Stream>>, flags: u32) -> Result {
        create_with_priority(out, flags, 0)
    }

    #[c(cuStreamCreateWithPriority, cudaStreamCreateWithPriority)]
    fn create_with_priority(out: Out<Handle<Stream>>, flags: u32, priority: i32) -> Result {
        let context = Context::current()?;
        let role = match flags {
            DEFAULT => Role::Blocking,
            NON_BLOCKING => Role::NonBlocking,
            _ => return invalid(),
        };
        out.set_with(|| Ok(Handle::new(context.owner(), Stream::new(&context, role, priority))))
    }

    /// The stream's work still runs.
    #[c(cuStreamDestroy_v2, cudaStreamDestroy)]
    fn destroy(stream: Handle<Stream>) -> Result {
        ensure(stream.get()?.role != Role::Legacy, Code::INVALID_HANDLE)?;
        let stream = stream.remove()?;
        capture::abandon_from(&stream);
        stream.context.check()
    }

    #[c(cuStreamGetFlags, cudaStreamGetFlags)]
    fn flags(stream: Handle<Stream>, out: Out<u32>) -> Result {
        out.set(if stream.resolve()?.role == Role::NonBlocking { NON_BLOCKING } else { DEFAULT })
    }

    #[c(cuStreamGetPriority, cudaStreamGetPriority)]
    fn priority(stream: Handle<Stream>, out: Out<i32>) -> Result {
        out.set(stream.resolve()?.hints.lock().priority())
    }

    #[c(cuStreamGetId, cudaStreamGetId)]
    fn id(stream: Handle<Stream>, out: Out<u64>) -> Result {
        out.set(stream.resolve()?.id)
    }

    #[c(cuStreamGetCtx)]
    fn context(stream: Handle<Stream>, out: Out<Handle<Context>>) -> Result {
        out.set(stream.resolve()?.context.handle)
    }

    /// No stream belongs to a green context.
    #[c(cuStreamGetCtx_v2)]
    fn contexts(stream: Handle<Stream>, out: Out<Handle<Context>>, green: Out<u64>) -> Result {
        green.set_if_wanted(0);
        out.set_if_wanted(stream.resolve()?.context.handle);
        Ok(())
    }

    #[c(cuStreamGetDevice, cudaStreamGetDevice)]
    fn device(stream: Handle<Stream>, out: Out<i32>) -> Result {
        out.set(stream.resolve()?.context.device)
    }

    #[c(cuStreamGetAttribute, cudaStreamGetAttribute)]
    fn attribute(stream: Handle<Stream>, id: u32, out: Out<AttributeValue>) -> Result {
        Hints::check_for_stream(id)?;
        out.set(stream.resolve()?.hints.lock().get(id))
    }

    #[c(cuStreamSetAttribute, cudaStreamSetAttribute)]
    fn set_attribute(stream: Handle<Stream>, id: u32, value: In<AttributeValue>) -> Result {
        Hints::check_for_stream(id)?;
        stream.resolve()?.hints.lock().set(id, value.get()?)
    }

    #[c(cuStreamCopyAttributes, cudaStreamCopyAttributes)]
    fn copy_attributes(target: Handle<Stream>, source: Handle<Stream>) -> Result {
        let hints = source.resolve()?.hints.lock().clone();
        *target.resolve()?.hints.lock() = hints;
        Ok(())
    }

    #[c(cuStreamQuery, cudaStreamQuery)]
    fn query(stream: Handle<Stream>) -> Result {
        let stream = observed(stream)?;
        ensure(stream.is_idle(), Code::NOT_READY)?;
        stream.context.check()
    }

    #[c(cuStreamSynchronize, cudaStreamSynchronize)]
    fn synchronize(stream: Handle<Stream>) -> Result {
        let stream = observed(stream)?;
        stream.wait();
        stream.context.finish_synchronization()
    }

    #[c(cuStreamWaitEvent, cudaStreamWaitEvent)]
    fn wait_for_event(stream: Handle<Stream>, event: Handle<Event>, flags: u32) -> Result {
        super::event::submit(stream, event, flags, event_flag::WAIT_EXTERNAL, Work::Wait)
    }

    #[c(cuLaunchHostFunc, cudaLaunchHostFunc)]
    fn launch_host_function(stream: Handle<Stream>, function: HostFunction, user_data: u64) -> Result {
        stream.resolve()?.submit(Work::Host(HostCall::new(function, user_data)?))
    }

    /// Unlike a host function, a callback runs after a fault too, and is told of it.
    #[c(cuStreamAddCallback, cudaStreamAddCallback)]
    fn add_callback(handle: Handle<Stream>, callback: StreamCallback, user_data: u64, flags: u32) -> Result {
        let (stream, callback) = (handle.resolve()?, callback.ok_or(Code::INVALID_VALUE)?);
        require(flags == 0)?;
        capture::forbid_in(&stream, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        let call = move |context: &Context| {
            context.flush_output();
            let status = context.check().map_or_else(|error| error.remember(), |()| Code::SUCCESS);
            // SAFETY: the program gave this function to be called with this argument.
            let call = || unsafe { callback(handle, status, user_data) };
            order::call_host(|| as_callback(call));
        };
        stream.enqueue_even_if_faulted(call).map(drop)
    }

    #[c(cuStreamWaitValue32_v2)]
    fn wait_for_u32(stream: Handle<Stream>, address: u64, value: u32, condition: u32) -> Result {
        submit_word(stream, address, value.into(), size_of_val(&value), Some(condition))
    }

    #[c(cuStreamWaitValue64_v2)]
    fn wait_for_u64(stream: Handle<Stream>, address: u64, value: u64, condition: u32) -> Result {
        submit_word(stream, address, value, size_of_val(&value), Some(condition))
    }

    /// The one flag waives a memory barrier, which does no harm.
    #[c(cuStreamWriteValue32_v2)]
    fn write_u32(stream: Handle<Stream>, address: u64, value: u32, flags: u32) -> Result {
        require(flags <= 1)?;
        submit_word(stream, address, value.into(), size_of_val(&value), None)
    }

    #[c(cuStreamWriteValue64_v2)]
    fn write_u64(stream: Handle<Stream>, address: u64, value: u64, flags: u32) -> Result {
        require(flags <= 1)?;
        submit_word(stream, address, value, size_of_val(&value), None)
    }
);
