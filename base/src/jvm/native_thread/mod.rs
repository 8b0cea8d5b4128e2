//! Lets CUDA's own threads into the JVM.
//!
//! Each is attached at its first callback, as a daemon, so that it never keeps the JVM from exiting.

mod reserve;
mod shutdown;
mod thread_end;

use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::null_mut;

use jni::sys::{JNI_OK, JNI_VERSION_1_6, JavaVMAttachArgs};

pub use self::shutdown::watch_for_exit;
use super::{Class, Env, Global, Method, Object, Result, call, large_stack};

static THREAD: Class = Class::new("java/lang/Thread");
static CURRENT: Method = Method::new_static(&THREAD, c"currentThread", c"()Ljava/lang/Thread;");
static CLEAR_INTERRUPT: Method = Method::new_static(&THREAD, c"interrupted", c"()Z");
static GET_LOADER: Method = Method::new(&THREAD, c"getContextClassLoader", c"()Ljava/lang/ClassLoader;");
static SET_LOADER: Method = Method::new(&THREAD, c"setContextClassLoader", c"(Ljava/lang/ClassLoader;)V");
static GET_NAME: Method = Method::new(&THREAD, c"getName", c"()Ljava/lang/String;");

const CALLBACK_THREAD: &CStr = c"CUDA callback";

thread_local! {
    static WAS_ATTACHED_HERE: Cell<bool> = const { Cell::new(false) };
    static IS_EXAMINED: Cell<bool> = const { Cell::new(false) };
}

/// Readies the JVM for `call_java`. It is called on a thread of Java's, before CUDA gets a function to call.
pub fn prepare() {
    watch_for_exit();
    reserve::start();
}

/// What a callback takes over from the thread that has registered it: its context class loader.
pub struct Heritage(Global);

impl Heritage {
    pub fn of_this_thread(env: Env) -> Result<Self> {
        // Looking them up needs the heap, which may be full when the callback runs.
        CLEAR_INTERRUPT.prepare(env).and_then(|()| SET_LOADER.prepare(env))?;
        let thread = env.invoke_object(Object::NULL, &CURRENT, &[])?;
        env.global(*env.invoke_object(*thread, &GET_LOADER, &[])?).map(Self)
    }

    /// Runs Java code as if on a new thread. One of Java's own keeps its interrupt.
    pub fn run(&self, env: Env, code: impl FnOnce() -> Result<()>) -> Result<()> {
        if WAS_ATTACHED_HERE.get() {
            env.invoke_boolean(Object::NULL, &CLEAR_INTERRUPT, &[])?;
        }
        let thread = env.invoke_object(Object::NULL, &CURRENT, &[])?;
        let before = env.invoke_object(*thread, &GET_LOADER, &[])?;
        env.invoke(*thread, &SET_LOADER, &[(*self.0).into()])?;
        env.guard(code);
        if env.check().is_err() {
            env.report_exception();
        }
        // CUDA's thread outlives the application, and must not keep its classes.
        env.invoke(*thread, &SET_LOADER, &[(*before).into()])
    }
}

/// Runs `work` on this thread, whoever started it, or else while this one waits. An exception is printed and dropped.
///
/// `work` is skipped if the JVM is exiting. So it should own no Java reference beforehand.
pub fn call_java(work: impl FnOnce(Env) -> Result<()> + Send) {
    let Some(_running) = shutdown::enter() else { return };
    large_stack::leave(|| {
        let known = Env::current().inspect(|env| take_over_if_left_behind(*env));
        match known.or_else(|| attach(CALLBACK_THREAD).inspect(|_| thread_end::then_call(detach))) {
            Some(env) => run(env, work),
            None => reserve::run(|env| run(env, work)),
        }
    });
}

/// Another class loader's copy of the library may have attached this thread, and may be unloaded before it ends.
fn take_over_if_left_behind(env: Env) {
    if WAS_ATTACHED_HERE.get() || IS_EXAMINED.replace(true) {
        return;
    }
    run(env, |env| {
        let thread = env.invoke_object(Object::NULL, &CURRENT, &[])?;
        if env.string(*env.invoke_object(*thread, &GET_NAME, &[])?).as_bytes() == CALLBACK_THREAD.to_bytes() {
            WAS_ATTACHED_HERE.set(true);
            thread_end::then_call(detach);
        }
        Ok(())
    });
}

fn run(env: Env, work: impl FnOnce(Env) -> Result<()>) {
    // On a thread of Java's, an exception may be on its way out of the call that CUDA calls back from.
    if env.check().is_err() {
        return;
    }
    // No native method returns on CUDA's threads, so only this frame frees their local references.
    if call!(env, PushLocalFrame, 16) == JNI_OK {
        env.guard(|| work(env));
        call!(env, PopLocalFrame, null_mut());
    }
    if env.check().is_err() {
        env.report_exception();
    }
}

/// Leaves the JVM and the system no function of this module to call, as the library is unloaded.
///
/// A thread of CUDA's that lives on stays attached, until the next copy of the library takes it over.
pub fn withdraw() {
    reserve::dismiss_reserve();
    shutdown::stop_watching();
    thread_end::withdraw();
}

/// It fails while the heap is full, since the thread needs an object there.
#[cold]
fn attach(name: &CStr) -> Option<Env> {
    let (vm, mut env, name) = (Env::vm(), null_mut(), name.as_ptr().cast_mut());
    let mut arguments = JavaVMAttachArgs { version: JNI_VERSION_1_6, name, group: null_mut() };
    // SAFETY: a callback comes from a native method, so there is a JVM, and `shutdown` says that it is alive.
    let status = unsafe { ((**vm).v1_4.AttachCurrentThreadAsDaemon)(vm, &mut env, (&raw mut arguments).cast()) };
    WAS_ATTACHED_HERE.set(status == JNI_OK);
    Env::current()
}

extern "C" fn detach(_: *mut std::ffi::c_void) {
    if let Some(_running) = shutdown::enter() {
        let vm = Env::vm();
        // SAFETY: the thread is ending, so it has no Java frames left.
        unsafe { ((**vm).v1_2.DetachCurrentThread)(vm) };
    }
}
