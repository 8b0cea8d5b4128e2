//! The JVM, as far as the binding needs it.
//!
//! This is a thin layer over `jni::sys`, because the `jni` crate's checked `Env` costs more per call than many CUDA
//! functions take. It rests on two facts that it cannot check itself, and that `-Xcheck:jni` checks in every test run:
//!
//! - An [`Object`] has the class that its native method or field declares. The JVM's verifier sees to that.
//! - An [`Env`] or [`Object`] is not kept past the native call that received it. Neither is `Send`; use [`Global`].

mod array;
mod buffer;
mod env;
mod failure;
mod ids;
pub mod large_stack;
pub mod logging;
mod member;
pub mod native_thread;
#[cfg(test)]
mod panic_tests;
mod pin;
mod reference;
mod scratch;
mod string;
mod system;

pub use array::Primitive;
pub use buffer::{Backing, HeapArray};
pub use env::Env;
pub use failure::{Failure, Result, Throwable};
pub use ids::{Class, Field, FieldId, Method};

pub use member::Argument;
pub use reference::{Global, Local, Object};
pub use scratch::Scratch;
pub use system::CurrentThread;

/// Calls a function of the JNI function table.
macro_rules! call {
    ($env:expr, $function:ident $(, $argument:expr)* $(,)?) => {{
        let env = $env.raw();
        // SAFETY: `env` belongs to this thread, and the arguments are valid by the two facts in the module's doc.
        unsafe { ((**env).v1_6.$function)(env $(, $argument)*) }
    }};
}
use call;
