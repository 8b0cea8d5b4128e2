//! Has Java pack a launch's arguments: one call into Java costs as much as reading one of them through JNI.
//!
//! JCuda's own jar has no `KernelArguments`, so the library carries that class and defines it there.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::packed::Packed;
use crate::jvm::{Class, Env, Method, Object, Result, Throwable};

macro_rules! compiled {
    ($($name:literal),+) => { [$(($name, include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".class")))),+] };
}

const CARRIED: [(&str, &[u8]); 2] = compiled!("jcuda/PointerFields", "jcuda/KernelArguments");

static CLASS: Class = Class::new("jcuda/KernelArguments");
static PACK: Method = Method::new_static(&CLASS, c"packForNative", c"(Ljcuda/Pointer;)J");
static IS_THERE: AtomicBool = AtomicBool::new(false);

/// Notes that Java has the class.
pub fn enable() {
    IS_THERE.store(true, Release);
}

/// Adds the class to JCuda's. If the JVM refuses, arguments are read through JNI.
pub fn define(env: Env) {
    if CARRIED.iter().all(|(name, bytes)| env.define_class(name, bytes)) {
        enable();
    }
}

/// The arguments in `kernelParams`, if all are plain. They last until this thread next runs Java code.
#[inline]
pub fn pack(env: Env, kernel_params: Object) -> Result<Option<Packed<'static>>> {
    if !IS_THERE.load(Acquire) {
        return Ok(None);
    }
    let result = usize::try_from(env.invoke_long(Object::NULL, &PACK, &[kernel_params.into()])?);
    // SAFETY: Java has just packed that many arguments at that address.
    Ok(result.ok().map(|result| unsafe { Packed::new((result >> u8::BITS) as _, (result as u8).into()) }))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_KernelArguments_addressOf(env: Env, _: Object, buffer: Object) -> usize {
    env.guard(|| match env.is_closed(buffer)? {
        true => Err(Throwable::IllegalArgument.with("The buffer's Arena is closed")),
        false => Ok(env.direct_address(buffer)),
    })
}
