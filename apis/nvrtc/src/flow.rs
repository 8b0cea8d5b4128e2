//! The callback through which a program can cancel a compile.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use jcuda_base::functions;
use parking_lot::Mutex;

use super::compile::{Program, RawProgram};
use jcuda_base::cuda::lifetime;
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{Class, Env, Global, Method, Object, Result, large_stack};
use jcuda_base::loader::imports;
use jcuda_base::marshal::*;

custom! {
    /// The callback.
    Callback: "jcuda/nvrtc/nvrtcFlowCallback", "void*";
    /// What the callback is given.
    Payload: "java/lang/Object", "void*";
}

static CALLBACK: Class = Class::new("jcuda/nvrtc/nvrtcFlowCallback");
static CALL: Method = Method::new(&CALLBACK, c"call", c"(Ljava/lang/Object;)I");

type FlowCallback = extern "C" fn(*mut c_void, *mut c_void) -> i32;

imports! {
    in crate::NVRTC;
    fn nvrtcSetFlowCallback(program: RawProgram, callback: FlowCallback, payload: *mut c_void);
}

/// A Java object as it is.
struct Given<T>(Object, PhantomData<T>);

impl<T: Datum> Arg for Given<T> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, T::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(at.non_null(java)?, PhantomData))
    }

    fn pass(&mut self) -> usize {
        0
    }
}

struct Listener {
    callback: Global,
    payload: Option<Global>,
}

/// NVRTC's payload. It is attached to its program.
#[derive(Default)]
struct Flow {
    listener: Mutex<Option<Arc<Listener>>>,
    /// NVRTC insists that a cancelled compile stays cancelled.
    is_cancelled: AtomicBool,
}

impl Flow {
    /// Whether Java wants to stop. An exception does, and is thrown when the compile returns.
    fn ask(&self, env: Env) -> bool {
        let Some(listener) = self.listener.lock().clone() else { return false };
        let payload = listener.payload.as_deref().copied().unwrap_or(Object::NULL);
        !matches!(env.invoke_int(*listener.callback, &CALL, &[payload.into()]), Ok(0))
    }
}

/// Java is asked on the thread that compiles. NVRTC's own threads get its latest answer.
extern "C" fn should_cancel(flow: *mut c_void, _: *mut c_void) -> i32 {
    // SAFETY: the payload is a `Flow`, which lives as long as the program that is being compiled.
    let flow = unsafe { &*flow.cast::<Flow>() };
    if !flow.is_cancelled.load(Relaxed) && large_stack::leave(|| Env::current().is_some_and(|env| flow.ask(env))) {
        flow.is_cancelled.store(true, Relaxed);
    }
    flow.is_cancelled.load(Relaxed).into()
}

/// Runs a compile of `program`, and passes on what its callback has thrown.
pub fn watch(call: &Call, program: Program, compile: impl FnOnce() -> i32) -> Result<i32> {
    let flow = lifetime::attachment::<Flow>(program.key());
    flow.iter().for_each(|flow| flow.is_cancelled.store(false, Relaxed));
    let status = large_stack::run(compile);
    call.env.check().map(|()| status)
}

functions! {
    in Nvrtc, "index.html#compilation";

    /// Gives a program a callback that can cancel its compile. It needs NVRTC 12.8.
    #[composite]
    fn nvrtcSetFlowCallback = nvrtcSetFlowCallback(
        prog: Program,
        /// What the compiler asks, now and then, whether to go on.
        callback: Given<Callback>,
        /// What the callback is given.
        payload: Option<Given<Payload>>,
    ) {
        let payload = payload.as_ref().map(|payload| call.env.global(payload.0)).transpose()?;
        let listener = Arc::new(Listener { callback: call.env.global(callback.0)?, payload });
        let known = lifetime::attachment::<Flow>(prog.key());
        let flow = known.clone().unwrap_or_default();
        // SAFETY: the payload is kept, below, for as long as the program.
        let status = unsafe { nvrtcSetFlowCallback(prog.0 as _, should_cancel, Arc::as_ptr(&flow) as _) };
        if status == 0 {
            *flow.listener.lock() = Some(listener);
            if known.is_none() {
                lifetime::attach(prog.key(), flow);
            }
        }
        status
    }
}
