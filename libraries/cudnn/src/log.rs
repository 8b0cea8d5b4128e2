//! The log of calls and failures.

use std::ffi::{CStr, c_char, c_void};

use jcuda_base::callback::{AnyObject, Code, UserData, interfaces};
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{Class, Env, Local, Object, Result};
use jcuda_base::loader::{Symbol, imports};

use crate::prelude::*;

static LOGGER: Logger = Logger::new();

interfaces! {
    /// Receives the log.
    cudnnCallback: "jcuda/jcudnn/cudnnCallback", "cudnnCallback_t",
        c"(ILjava/lang/Object;Ljcuda/jcudnn/cudnnDebug;Ljava/lang/String;)V" => log;
}

structs! {
    in Cudnn;

    /// When and where a message of the log arose.
    #[c("cudnnDebug_t")]
    #[constructor(
        cudnn_version, cudnnStatus, time_sec, time_usec, time_delta, handle, stream, pid, tid, cudaDeviceId, reserved
    )]
    struct cudnnDebug {
        /// The library's version, as `cudnnGetVersion` gives it.
        cudnn_version: u32,
        /// The status of the call.
        cudnnStatus: Enum<cudnnStatus>,
        /// The seconds since 1970.
        time_sec: u32,
        /// The microseconds within that second.
        time_usec: u32,
        /// The seconds since the log began.
        time_delta: u32,
        /// The call's handle, or null.
        handle: cudnnHandle,
        /// The handle's stream, or null.
        stream: cudaStream_t,
        /// The operating system's number for the process.
        pid: u64,
        /// The operating system's number for the thread.
        tid: u64,
        /// The number of the device.
        cudaDeviceId: i32,
        _reserved: [i32; 15],
        /// Not used.
        #[java_only]
        reserved: ListOf<i32>,
    }
}

type Circumstances = <cudnnDebug as Datum>::C;

/// # Safety
/// `text` is a run of lines that each end with a NUL, and an empty one follows them.
unsafe fn lines(mut text: *const c_char) -> String {
    let next = || {
        // SAFETY: the caller's promise. Nothing is read after the empty line.
        let line = unsafe { CStr::from_ptr(text) };
        text = text.wrapping_add(line.count_bytes() + 1);
        (!line.is_empty()).then(|| line.to_string_lossy())
    };
    std::iter::from_fn(next).collect::<Vec<_>>().join("\n")
}

/// Converting a handle in the usual way would declare it alive, and the log tells of handles that are being destroyed.
fn describe(at: At, circumstances: &Circumstances) -> Result<Local> {
    let debug = convert::to_new::<cudnnDebug>(at, &Circumstances { handle: 0, stream: 0, ..*circumstances })?;
    let members =
        [("handle", cudnnHandle::TYPE, circumstances.handle), ("stream", cudaStream_t::TYPE, circumstances.stream)];
    for (name, ty, value) in members.into_iter().filter(|(.., value)| *value != 0) {
        let member = at.env().construct(&ty.handle_class().constructor, &[])?;
        object::set_foreign_value(at.env(), *member, value)?;
        convert::set_member::<cudnnDebug>(at, *debug, name, *member)?;
    }
    Ok(debug)
}

/// # Safety
/// As for `lines`.
unsafe extern "system" fn log(severity: i32, _: usize, circumstances: &Circumstances, message: *const c_char) {
    static ROW: Row =
        Row { api: &crate::Cudnn::API, name: "cudnnCallback", symbol: Symbol::new("\0"), element_sizes: [0; _] };
    // SAFETY: the caller's promise.
    let message = unsafe { lines(message) };
    LOGGER.with(|env, callback| {
        Call::run::<Nothing>(env, &ROW, |call| {
            let (debug, message) = (describe(call.at(&"dbg"), circumstances)?, env.new_string(&message)?);
            callback.call(env, &[severity.into(), (*callback.user_data).into(), (*debug).into(), (*message).into()])
        });
        env.check()
    });
}

/// A thread of cuDNN's own could not find these classes.
fn look_up_classes(env: Env) -> Result<()> {
    convert::look_up::<cudnnDebug>(env)?;
    [cudnnHandle::TYPE, cudaStream_t::TYPE].iter().try_for_each(|ty| ty.handle_class().constructor.prepare(env))
}

/// JCudnn declares this output as an `Object`. Only an array can receive anything.
struct AnyHolder(Object);

impl AnyHolder {
    fn store(&self, env: Env, value: Object) -> Result<()> {
        static OBJECTS: Class = Class::new("[Ljava/lang/Object;");
        if !self.0.is_null() && env.is_instance(self.0, &OBJECTS)? { env.set_element(self.0, 0, value) } else { Ok(()) }
    }
}

impl Arg for AnyHolder {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, AnyObject::TYPE, Direction::In).nullable();

    fn read(_: At, java: Object) -> Result<Self> {
        Ok(Self(java))
    }

    fn pass(&mut self) -> usize {
        0
    }
}

#[allow(non_camel_case_types)]
type cudnnCallback_t = usize;

imports! {
    in crate::CUDNN;
    fn cudnnGetCallback(mask: *mut u32, udata: *mut *mut c_void, fptr: *mut cudnnCallback_t);
}

functions! {
    in Cudnn, "cudnn-graph-library.html";

    /// Chooses what is logged, and the code that receives it. Without any, the log goes where the environment variable
    /// `CUDNN_LOGDEST_DBG` says.
    fn cudnnSetCallback(mask: u32, udata: UserData, fptr: Option<Code<cudnnCallback>>) {
        if let Some(code) = &fptr {
            look_up_classes(call.env)?;
            udata.bound(call.at(&"udata"), code.about(Object::NULL))?;
        }
        let status = forward!();
        if status == CUDNN_STATUS_SUCCESS {
            LOGGER.replace(fptr.is_some().then(|| udata.keep()));
        }
        status
    }
    /// Tells what is logged, and gives the code that receives it, or null.
    #[composite]
    fn cudnnGetCallback(
        mask: Wanted<u32>,
        /// An `Object[]`, whose element 0 receives the callback's object. Anything else is ignored.
        udataHolder: AnyHolder,
        fptr: Option<CurrentLogger<cudnnCallback>>,
    ) {
        udataHolder.store(call.env, LOGGER.callback().as_ref().map_or(Object::NULL, |callback| *callback.user_data))?;
        if let Some(fptr) = &fptr {
            LOGGER.get(call.at(&"fptr"), fptr)?;
        }
        // SAFETY: the outputs are locals.
        unsafe { cudnnGetCallback(mask.pass(), &mut std::ptr::null_mut(), &mut 0) }
    }
}
