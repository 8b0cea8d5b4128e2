//! Tests of the state machine. The Java suite covers the API's breadth, and compares the device with a GPU.

mod boundary;
mod capture;
mod checks;
mod devices;
mod graphs;
mod libraries;
mod lifetimes;
mod memory;
mod options;
mod ordering;

use std::ffi::CString;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};

use crate::abi::constants::stream_flag;
use crate::abi::{Code, Out};
use crate::api;
use crate::error::Result;
use crate::handle::Handle;
use crate::options::Options;
use crate::state::context::Context;
use crate::state::event::Event;
use crate::state::module::Function;
use crate::state::stream::Stream;

const LEGACY: Handle<Stream> = Handle::NULL;

const STORE: &str = ".version 7.0\n.target sm_52\n.address_size 64
.visible .entry store(.param .u64 target, .param .u32 value) {
    .reg .u64 %target; .reg .u32 %value;
    ld.param.u64 %target, [target]; ld.param.u32 %value, [value];
    st.global.u32 [%target], %value;
    ret;
}";

/// A fresh current context, and the device to itself: captures and capacity concern the whole process.
struct Fixture {
    context: Handle<Context>,
    _turn: MutexGuard<'static, ()>,
}

impl Fixture {
    fn new() -> Self {
        Self::with(&[])
    }

    /// Takes properties without their `jcuda.cpu.`.
    fn with(properties: &[(&str, &str)]) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock();
        Options::choose(Ok(options_of(properties).unwrap()));
        api::device::init(0);
        Self { context: made(|out| api::context::create(out, 0, 0)), _turn: turn }
    }
}

impl Drop for Fixture {
    fn drop(&mut self) {
        Options::choose(Ok(Options::default()));
        let _destroyed_by_the_test = api::context::destroy(self.context);
    }
}

fn options_of(properties: &[(&str, &str)]) -> Result<Options> {
    Options::read(|name| {
        properties.iter().find(|(key, _)| name == format!("jcuda.cpu.{key}")).map(|(_, value)| value.to_string())
    })
}

/// What a function writes to its output.
#[track_caller]
fn made<T: Copy>(call: impl FnOnce(Out<T>) -> Result) -> T {
    let mut value = MaybeUninit::<T>::zeroed();
    call(value.as_mut_ptr().into()).unwrap();
    // SAFETY: outputs are numbers, handles and structs of those, for which zero is a value.
    unsafe { value.assume_init() }
}

fn nowhere<T>() -> Out<T> {
    std::ptr::null_mut::<T>().into()
}

fn code(outcome: Result) -> Code {
    outcome.map_or_else(|error| error.code, |()| Code::SUCCESS)
}

fn blocking_stream() -> Handle<Stream> {
    made(|out| api::stream::create(out, stream_flag::DEFAULT))
}

fn non_blocking_stream() -> Handle<Stream> {
    made(|out| api::stream::create(out, stream_flag::NON_BLOCKING))
}

fn event() -> Handle<Event> {
    made(api::event::create_timed)
}

fn allocate(bytes: usize) -> u64 {
    made(|out| api::memory::allocate(out, bytes))
}

fn word_at(address: u64) -> u32 {
    let mut word = 0;
    api::copy::download(&raw mut word as u64, address, 4).unwrap();
    word
}

fn store_kernel() -> Handle<Function> {
    kernel_in(STORE)
}

/// The kernel `store` of a module.
fn kernel_in(ptx: &str) -> Handle<Function> {
    let ptx = CString::new(ptx).unwrap();
    let module = made(|out| api::module::load_data(out, ptx.as_ptr().into()));
    made(|out| api::module::function(out, module, c"store".as_ptr().into()))
}

fn store(kernel: Handle<Function>, target: u64, value: u32, stream: Handle<Stream>) -> Result {
    let arguments = [&raw const target as u64, &raw const value as u64];
    api::launch::launch(kernel.0, 1, 1, 1, 1, 1, 1, 0, stream, arguments.as_ptr() as u64, 0)
}

type Closure = Box<dyn Fn() + Send + Sync>;

/// Calls the closure that [`user_data`] made.
extern "C" fn call_closure(user_data: u64) {
    // SAFETY: `user_data` leaked it.
    unsafe { (*(user_data as *const Closure))() }
}

fn user_data(closure: impl Fn() + Send + Sync + 'static) -> u64 {
    Box::into_raw(Box::<Closure>::new(Box::new(closure))) as u64
}

fn on_host(stream: Handle<Stream>, closure: impl Fn() + Send + Sync + 'static) {
    api::stream::launch_host_function(stream, Some(call_closure), user_data(closure)).unwrap();
}

/// The names of host functions, in the order in which they ran.
#[derive(Clone, Copy)]
struct Log(&'static Mutex<String>);

impl Log {
    fn new() -> Self {
        Self(Box::leak(Box::default()))
    }

    fn note(self, stream: Handle<Stream>, name: char) {
        on_host(stream, move || self.0.lock().push(name));
    }

    fn text(self) -> String {
        self.0.lock().clone()
    }
}

/// Holds a stream up until it is dropped.
struct Gate(&'static AtomicBool);

impl Gate {
    fn across(stream: Handle<Stream>) -> Self {
        let is_open: &AtomicBool = Box::leak(Box::default());
        on_host(stream, || {
            while !is_open.load(SeqCst) {
                std::thread::sleep(Duration::from_micros(100))
            }
        });
        Self(is_open)
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

#[track_caller]
fn eventually(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "the condition never held");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Gives work that must not run yet the chance to.
fn pause() {
    std::thread::sleep(Duration::from_millis(30));
}
