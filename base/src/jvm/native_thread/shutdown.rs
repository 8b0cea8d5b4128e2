//! Keeps CUDA's threads out of a JVM that has exited.
//!
//! A thread that enters such a JVM blocks for ever, and CUDA's exit handlers may wait for it. Callbacks stop at
//! JVMTI's `VMDeath`: after the shutdown hooks, which may still need callbacks, and without any class of ours.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
use std::time::{Duration, Instant};

use jni::sys::JNI_OK;

use crate::jvm::Env;

/// How long the exit waits for callbacks that are running.
const PATIENCE: Duration = Duration::from_secs(1);

static IS_CLOSED: AtomicBool = AtomicBool::new(false);
static INSIDE: AtomicUsize = AtomicUsize::new(0);
static SUBSCRIPTION: AtomicPtr<*const JvmtiFunctions> = AtomicPtr::new(null_mut());

/// The exit waits while this lives.
pub struct Running(());

pub fn enter() -> Option<Running> {
    INSIDE.fetch_add(1, SeqCst);
    Some(Running(())).filter(|_| !IS_CLOSED.load(SeqCst))
}

impl Drop for Running {
    fn drop(&mut self) {
        INSIDE.fetch_sub(1, SeqCst);
    }
}

extern "system" fn on_exit(_: Jvmti, _: Env) {
    close();
}

fn close() {
    IS_CLOSED.store(true, SeqCst);
    let start = Instant::now();
    while INSIDE.load(SeqCst) > 0 && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(1));
    }
}

const JVMTI_VERSION_1_0: i32 = 0x3001_0000;
const JVMTI_ENABLE: i32 = 1;
const JVMTI_EVENT_VM_DEATH: i32 = 51;

type Jvmti = *mut *const JvmtiFunctions;

/// JVMTI's function table, as far as its functions 2, 122 and 127.
#[repr(C)]
struct JvmtiFunctions {
    _first: usize,
    set_event_notification_mode: unsafe extern "C" fn(Jvmti, i32, i32, *mut c_void, ...) -> i32,
    _between: [usize; 119],
    set_event_callbacks: unsafe extern "system" fn(Jvmti, *const JvmtiCallbacks, i32) -> i32,
    _further: [usize; 4],
    dispose_environment: unsafe extern "system" fn(Jvmti) -> i32,
}

/// The start of `jvmtiEventCallbacks`.
#[repr(C)]
struct JvmtiCallbacks {
    vm_init: usize,
    vm_death: extern "system" fn(Jvmti, Env),
}

/// Arranges for callbacks to stop at the exit. It is called on a thread of Java's, before CUDA gets a callback.
pub fn watch_for_exit() {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.load(SeqCst) && !IS_WATCHING.swap(true, SeqCst) && !subscribe() {
        log::warn!("This JVM has no JVMTI. Wait for all CUDA callbacks before the program exits.");
    }
}

/// Stops callbacks as the exit does, and takes back our function from the JVM.
pub fn stop_watching() {
    close();
    let jvmti = SUBSCRIPTION.swap(null_mut(), SeqCst);
    if !jvmti.is_null() {
        // SAFETY: the environment is ours, and nothing else has it any more.
        unsafe { ((**jvmti).dispose_environment)(jvmti) };
    }
}

#[cold]
fn subscribe() -> bool {
    let (vm, mut jvmti) = (Env::vm(), null_mut());
    let callbacks = JvmtiCallbacks { vm_init: 0, vm_death: on_exit };
    // SAFETY: the layouts are those of JVMTI's specification, and the JVM copies as many callbacks as it is given.
    unsafe {
        ((**vm).v1_2.GetEnv)(vm, &mut jvmti, JVMTI_VERSION_1_0) == JNI_OK && {
            let jvmti: Jvmti = jvmti.cast();
            SUBSCRIPTION.store(jvmti, SeqCst);
            ((**jvmti).set_event_callbacks)(jvmti, &callbacks, size_of::<JvmtiCallbacks>() as i32) == 0
                && ((**jvmti).set_event_notification_mode)(jvmti, JVMTI_ENABLE, JVMTI_EVENT_VM_DEATH, null_mut()) == 0
        }
    }
}
