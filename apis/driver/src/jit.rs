//! Options for the driver's compiler: from a `JITOptions`, or from the two arrays that C takes.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuda_driver_sys::CUmodule as RawModule;
use parking_lot::Mutex;

use super::prelude::*;
use jcuda_base::cuda::queries::text_at;
use jcuda_base::declare::{Constants, Direction, Form, Shape, Type};
use jcuda_base::jvm::{Class, Env, Global, Method, Object, Primitive, Result};
use jcuda_base::loader::imports;

const CLASS_NAME: &str = "jcuda/driver/JITOptions";
static CLASS: Class = Class::new(CLASS_NAME);
static GET_KEYS: Method = Method::new(&CLASS, c"getKeys", c"()[I");
static GET_INT: Method = Method::new(&CLASS, c"getInt", c"(I)I");
static GET_BYTES: Method = Method::new(&CLASS, c"getBytes", c"(I)[B");
static PUT_INT: Method = Method::new(&CLASS, c"putInt", c"(II)V");
static PUT_FLOAT: Method = Method::new(&CLASS, c"putFloat", c"(IF)V");

/// The key of each log's buffer, and of its size.
const LOGS: [(i32, i32); 2] = [
    (CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES),
    (CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
];
/// Their values are lists of addresses, which a `JITOptions` cannot hold.
const LIST_KEYS: [i32; 4] = [
    CU_JIT_GLOBAL_SYMBOL_NAMES,
    CU_JIT_GLOBAL_SYMBOL_ADDRESSES,
    CU_JIT_REFERENCED_KERNEL_NAMES,
    CU_JIT_REFERENCED_VARIABLE_NAMES,
];
const OWN_LOG_SIZE: usize = 16 << 10;

struct Log {
    key: i32,
    buffer: Scratch,
    size: usize,
    /// Nothing for a log that only an exception will show.
    java: Option<Global>,
}

impl Log {
    /// Nothing while it is empty.
    fn text(&self) -> Option<String> {
        // SAFETY: scratch memory ends with zeros that lie beyond the size that CUDA was told.
        unsafe { text_at(self.buffer.address().cast()) }.filter(|text| !text.is_empty())
    }
}

/// C's two arrays, and the logs that they point to. The driver may keep all of them, so none moves with this struct.
#[derive(Default)]
pub struct JitOptions {
    java: Option<Global>,
    keys: Vec<i32>,
    values: Vec<usize>,
    /// How many of the keys are Java's. Ours follow.
    given: usize,
    logs: Vec<Log>,
}

impl JitOptions {
    fn load(&mut self, at: At, java: Object) -> Result<()> {
        let env = at.env();
        let keys = env.invoke_object(java, &GET_KEYS, &[])?;
        self.keys = vec![0; env.length(*keys)];
        // SAFETY: the vector is as long as the array.
        unsafe { env.get_region(*keys, Primitive::Int, 0, self.keys.len(), self.keys.as_mut_ptr().cast()) };
        for key in &self.keys {
            let name = CUjit_option::CLASS.find(*key).map(|constant| constant.name);
            if name.is_none() || LIST_KEYS.contains(key) || *key == CU_JIT_NUM_OPTIONS {
                let name = name.map_or(key.to_string(), str::to_owned);
                return Err(at.illegal(format_args!("has the key {name}, which a JITOptions cannot carry")));
            }
            self.values.push(env.invoke_int(java, &GET_INT, &[(*key).into()])? as u32 as usize);
        }
        (self.given, self.java) = (self.keys.len(), Some(env.global(java)?));
        for (key, size_key) in LOGS.into_iter().filter(|(key, _)| self.value(*key).is_some()).collect::<Vec<_>>() {
            let bytes = env.invoke_object(java, &GET_BYTES, &[key.into()])?;
            let length = if bytes.is_null() { 0 } else { env.length(*bytes) };
            let size = self.value(size_key).unwrap_or(length);
            if bytes.is_null() || size > length {
                return Err(at.illegal(format_args!(
                    "has a log buffer of {length} bytes, whose size is given as {}",
                    size as i32
                )));
            }
            self.add_log(key, size_key, size, Some(env.global(*bytes)?))?;
        }
        Ok(())
    }

    fn value(&self, key: i32) -> Option<usize> {
        Some(self.values[self.keys.iter().position(|other| *other == key)?])
    }

    fn set(&mut self, key: i32, value: usize) {
        match self.keys.iter().position(|other| *other == key) {
            Some(index) => self.values[index] = value,
            None => _ = (self.keys.push(key), self.values.push(value)),
        }
    }

    fn add_log(&mut self, key: i32, size_key: i32, size: usize, java: Option<Global>) -> Result<()> {
        let buffer = Scratch::zeroed(size)?;
        self.set(key, buffer.address() as usize);
        self.set(size_key, size);
        self.logs.push(Log { key, buffer, size, java });
        Ok(())
    }

    /// Asks for the compiler's errors, unless the program has.
    pub fn with_error_log(&mut self) -> Result<&mut Self> {
        let (key, size_key) = LOGS[1];
        if self.value(key).or(self.value(size_key)).is_none() {
            self.add_log(key, size_key, OWN_LOG_SIZE, None)?;
        }
        Ok(self)
    }

    /// C's `numOptions`, `options` and `optionValues`.
    pub fn arguments(&mut self) -> (u32, *mut i32, *mut *mut c_void) {
        match self.keys.len() {
            0 => (0, null_mut(), null_mut()),
            count => (count as u32, self.keys.as_mut_ptr(), self.values.as_mut_ptr().cast()),
        }
    }

    /// Adds the error log to the exception for a `status` that is not success.
    pub fn explain(&self, call: &Call, status: i32) {
        let log = self.logs.iter().find(|log| log.key == CU_JIT_ERROR_LOG_BUFFER && status != CUDA_SUCCESS);
        if let Some(text) = log.and_then(Log::text) {
            call.explain(status, format!("The compiler's log:\n{text}"));
        }
    }

    /// Gives Java the values and the logs as they are now.
    pub fn publish(&self, env: Env) -> Result<()> {
        let Some(java) = self.java.as_deref().copied() else { return Ok(()) };
        for (key, value) in
            self.keys.iter().copied().zip(self.values.iter().map(|value| *value as u32)).take(self.given)
        {
            match key {
                CU_JIT_INFO_LOG_BUFFER | CU_JIT_ERROR_LOG_BUFFER | CU_JIT_TARGET_FROM_CUCONTEXT => {}
                CU_JIT_WALL_TIME => env.invoke(java, &PUT_FLOAT, &[key.into(), f32::from_bits(value).into()])?,
                _ => env.invoke(java, &PUT_INT, &[key.into(), (value as i32).into()])?,
            }
        }
        for Log { buffer, size, java, .. } in &self.logs {
            if let Some(bytes) = java {
                // SAFETY: the buffer was made with this size.
                env.set_bytes(**bytes, unsafe { std::slice::from_raw_parts(buffer.address(), *size) });
            }
        }
        Ok(())
    }
}

/// It stands for three parameters of C's, so it is for composite rows.
impl Arg for JitOptions {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, &Type::Custom { java: CLASS_NAME, c: "void*" }, Direction::In)
        .nullable()
        .with_note("Logs and other results are stored back into it.");

    fn read(at: At, java: Object) -> Result<Self> {
        let mut options = Self::default();
        if !java.is_null() {
            options.load(at, java)?;
        }
        Ok(options)
    }

    fn pass(&mut self) -> usize {
        self.arguments().2 as usize
    }

    fn write_back(&mut self, at: At, _: bool) -> Result<()> {
        self.publish(at.env())
    }
}

/// Passes on the `status` of a step of a linker or a library, and gives Java what was logged to the options it keeps.
pub fn after_step(call: &Call, keeper: lifetime::Key, status: i32) -> Result<i32> {
    if let Some(options) = lifetime::attachment::<Mutex<JitOptions>>(keeper) {
        let options = options.lock();
        options.explain(call, status);
        options.publish(call.env)?;
    }
    Ok(status)
}

/// Checks the log buffers among the raw `values` against their sizes.
pub fn check_logs(at: At, keys: &[i32], values: &Mirror) -> Result<()> {
    let index_of = |key| keys.iter().rposition(|other| *other == key);
    // SAFETY: the row has required a slot for each key.
    let value = |index| unsafe { (values.address() as *const usize).add(index).read_unaligned() };
    for (buffer, size) in LOGS.into_iter().filter_map(|(key, size_key)| index_of(key).zip(index_of(size_key))) {
        match values.slots() {
            Some(slots) if buffer < slots.len() => slots[buffer].require_room(at, value(size) as u32 as usize)?,
            _ if value(buffer) == 0 || memory::may_be_on_host(value(buffer)) => {}
            _ => return Err(at.illegal(memory::NOT_ON_HOST)),
        }
    }
    Ok(())
}

imports! {
    in jcuda_base::cuda::DRIVER;
    pub fn cuModuleLoadDataEx(
        module: *mut RawModule, image: *const c_void, count: u32, keys: *mut i32, values: *mut *mut c_void,
    );
    fn cuModuleUnload(module: RawModule);
}

/// Passes on the `status` of loading `image`. If the code did not compile, it compiles it again for the log.
///
/// # Safety
/// `image` is what CUDA has just been given.
pub unsafe fn with_compiler_log(call: &Call, image: usize, status: i32) -> Result<i32> {
    if status == CUDA_ERROR_INVALID_PTX {
        let (mut options, mut module) = (JitOptions::default(), null_mut());
        let (count, keys, values) = options.with_error_log()?.arguments();
        // SAFETY: the caller's promise; the rest are locals.
        unsafe {
            if large_stack::run(|| cuModuleLoadDataEx(&mut module, image as _, count, keys, values)) == CUDA_SUCCESS {
                cuModuleUnload(module);
            }
        }
        options.explain(call, status);
    }
    Ok(status)
}
