//! The handles of cuBLAS, cuSOLVER and cuSPARSE, and how a call gets its job into a stream.

use std::sync::Arc;

use jcuda_numerics::DataType;
use parking_lot::Mutex;

use super::access::Array;
use super::boundary::{Arguments, Symbol, own_status};
use super::parameter::{Choice, Named, Outcome, Parameter, parameters};
use crate::abi::{Code, Out, admit};
use crate::error::{Result, ensure};
use crate::handle::{Handle, Object};
use crate::state::capture;
use crate::state::context::Context;
use crate::state::memory::Access;
use crate::state::stream::Stream;
use crate::state::work::{Routine, Work};

/// All three libraries have this status.
pub const NOT_INITIALIZED: Code = own_status(1);

pub struct Session {
    /// The prefix of the library that made it.
    library: &'static str,
    pub settings: Mutex<Settings>,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub stream: Handle<Stream>,
    pub has_scalars_on_host: bool,
    /// These can be set and read back, and change nothing.
    pub hints: [i32; 4],
}

impl Object for Session {}

impl Session {
    pub fn create(library: &'static str) -> Result<Handle<Self>> {
        admit().and_then(|()| Context::current()).map_err(|_| NOT_INITIALIZED)?;
        let settings = Settings { stream: Handle::NULL, has_scalars_on_host: true, hints: [0; 4] };
        Ok(Handle::new(None, Self { library, settings: Mutex::new(settings) }))
    }
}

/// A handle whose settings the function reads or changes.
pub struct SessionOf;

pub struct Opened {
    handle: Handle<Session>,
    pub session: Arc<Session>,
}

impl Opened {
    pub fn hint(&self, index: usize) -> i32 {
        self.session.settings.lock().hints[index]
    }

    pub fn set_hint(&self, index: usize, value: i32) -> Result {
        self.session.settings.lock().hints[index] = value;
        Ok(())
    }

    fn accept(arguments: &mut Arguments) -> Result<Self> {
        let handle = match arguments.symbol.is_legacy {
            true => super::cublas::legacy_session()?,
            false => Handle::from_raw(arguments.take().integer as u64),
        };
        let session: Arc<Session> = handle.get()?;
        ensure(session.library == arguments.symbol.library().prefix, Code::INVALID_HANDLE)?;
        Ok(Self { handle, session })
    }
}

/// A call that has work for a stream. As a parameter, it is the handle that names the stream.
#[derive(Clone, Copy)]
pub struct Call {
    symbol: &'static Symbol,
    stream: Handle<Stream>,
}

parameters! {
    for SessionOf: Handle<Session> => Opened, |arguments, _| Opened::accept(arguments);
    for Call: Handle<Session> => Self, |arguments, _| {
        let settings = *Opened::accept(arguments)?.session.settings.lock();
        arguments.has_scalars_on_host = settings.has_scalars_on_host;
        Ok(Self::new(arguments.symbol, settings.stream))
    };
}

impl Call {
    pub fn new(symbol: &'static Symbol, stream: Handle<Stream>) -> Self {
        Self { symbol, stream }
    }

    pub fn function(self) -> &'static str {
        self.symbol.name
    }

    pub fn precision(self) -> DataType {
        self.symbol.precision
    }

    /// The job runs in the stream's turn, or in every launch of the graph under capture. Its error is a fault.
    pub fn submit(self, job: impl Fn() -> Result + Send + Sync + 'static) -> Result {
        self.submit_shared(Arc::new(job))
    }

    /// Waits for a job that has a result for the host. That cannot be captured.
    pub fn fetch<T: Send + 'static>(self, job: impl Fn() -> Result<T> + Send + Sync + 'static) -> Result<T> {
        let slot = Arc::new(Mutex::new(None));
        let shared = slot.clone();
        self.wait_for(Arc::new(move || job().map(|result| *shared.lock() = Some(result))))?;
        Ok(slot.lock().take().expect("a job that succeeds leaves its result"))
    }

    /// Waits if the result goes to the host.
    pub fn submit_for(self, result: Array, job: impl Fn() -> Result + Send + Sync + 'static) -> Result {
        let job = Arc::new(job);
        if result.required(Access::Write)?.is_on_host { self.wait_for(job) } else { self.submit_shared(job) }
    }

    pub fn submit_unless(self, is_idle: bool, job: impl Fn() -> Result + Send + Sync + 'static) -> Result {
        if is_idle { Ok(()) } else { self.submit(job) }
    }

    /// Runs a job for each member of a batch.
    pub fn submit_each(self, count: usize, job: impl Fn(usize) -> Result + Send + Sync + 'static) -> Result {
        self.submit_unless(count == 0, move || (0..count).try_for_each(&job))
    }

    fn submit_shared(self, job: Arc<dyn Fn() -> Result + Send + Sync>) -> Result {
        self.resolve()?.submit(Work::Routine(Routine { name: self.symbol.name, job }))
    }

    fn wait_for(self, job: Arc<dyn Fn() -> Result + Send + Sync>) -> Result {
        let stream = self.resolve()?;
        capture::forbid_in(&stream, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        stream.enqueue(move |_| job())?.wait();
        stream.context.check()
    }

    fn resolve(self) -> Result<Arc<Stream>> {
        admit()?;
        // The library's own handle is good, so a stream that is gone must not be reported as a bad one.
        self.stream.resolve().map_err(|_| Code::LAUNCH_FAILED.into())
    }
}

routines!(
    #[c(cublas: Destroy_v2)]
    #[c(cusolverDn: Destroy)]
    #[c(cusparse: Destroy)]
    fn destroy(handle: SessionOf) -> Result {
        handle.handle.remove().map(drop)
    }

    #[c(cublas: SetStream_v2)]
    #[c(cusolverDn: SetStream)]
    #[c(cusparse: SetStream)]
    fn set_stream(handle: SessionOf, stream: Handle<Stream>) -> Result {
        handle.session.settings.lock().stream = stream;
        Ok(())
    }

    #[c(cublas: GetStream_v2)]
    #[c(cusolverDn: GetStream)]
    #[c(cusparse: GetStream)]
    fn stream(handle: SessionOf, stream: Out<Handle<Stream>>) -> Result {
        stream.set(handle.session.settings.lock().stream)
    }

    #[c(cublas: SetPointerMode_v2)]
    #[c(cusparse: SetPointerMode)]
    fn set_pointer_mode(handle: SessionOf, mode: Choice) -> Result {
        handle.session.settings.lock().has_scalars_on_host = mode.choose(&[true, false])?;
        Ok(())
    }

    #[c(cublas: GetPointerMode_v2)]
    #[c(cusparse: GetPointerMode)]
    fn pointer_mode(handle: SessionOf, mode: Out<i32>) -> Result {
        mode.set((!handle.session.settings.lock().has_scalars_on_host).into())
    }
);

/// Answers a library's `GetVersion`.
pub fn version_number([major, minor, patch]: [i32; 3]) -> i32 {
    major * 1000 + minor * 100 + patch
}

/// Answers a library's `GetProperty`.
pub fn version_part(version: [i32; 3], part: Named, value: Out<i32>) -> Result {
    value.set(part.choose(&version)?)
}
