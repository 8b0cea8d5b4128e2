//! The callback through which a program can cancel a compile.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Sender, channel};

use jcuda_base::functions;
use parking_lot::Mutex;

use super::compile::{Program, RawProgram};
use jcuda_base::cuda::{large_stack, lifetime};
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{Class, Env, Global, Method, Object, Result};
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
    /// Leads to the Java thread that waits for the compile. That drops a question once it has answered it.
    questions: Mutex<Option<Sender<Sender<()>>>>,
    /// NVRTC insists that a cancelled compile stays cancelled.
    is_cancelled: AtomicBool,
}

impl Flow {
    /// Asks Java whether to stop. An exception does, and is thrown when the compile returns.
    fn ask(&self, env: Env) {
        let Some(listener) = self.listener.lock().clone().filter(|_| !self.is_cancelled.load(Relaxed)) else { return };
        let payload = listener.payload.as_deref().copied().unwrap_or(Object::NULL);
        let goes_on = matches!(env.invoke_int(*listener.callback, &CALL, &[payload.into()]), Ok(0));
        self.is_cancelled.store(!goes_on, Relaxed);
    }
}

/// Java is asked on the thread that has called the compiler, which itself runs on another.
extern "C" fn should_cancel(flow: *mut c_void, _: *mut c_void) -> i32 {
    // SAFETY: the payload is a `Flow`, which lives as long as the program that is being compiled.
    let flow = unsafe { &*flow.cast::<Flow>() };
    let (question, answer) = channel();
    match Env::current() {
        Some(env) => flow.ask(env),
        None if flow.questions.lock().as_ref().is_some_and(|java| java.send(question).is_ok()) => _ = answer.recv(),
        None => {}
    }
    flow.is_cancelled.load(Relaxed).into()
}

/// Runs a compile of `program` on a large stack, and passes on what its callback has thrown.
///
/// # Safety
/// `compile` only calls NVRTC.
pub unsafe fn watch(call: &Call, program: Program, compile: impl FnOnce() -> i32) -> Result<i32> {
    let flow = lifetime::attachment::<Flow>(program.key()).unwrap_or_default();
    let (sender, questions) = channel();
    flow.is_cancelled.store(false, Relaxed);
    *flow.questions.lock() = Some(sender);
    let compile = || {
        let status = compile();
        flow.questions.lock().take();
        status
    };
    // SAFETY: the caller's promise.
    let status = unsafe { large_stack::run_beside(compile, || questions.iter().for_each(|_asked| flow.ask(call.env))) };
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
