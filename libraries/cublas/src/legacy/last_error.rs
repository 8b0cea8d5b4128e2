//! The status that `cublasGetError` gives. cuBLAS keeps one for all threads, and so does the binding for its refusals.

use std::marker::PhantomData;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use jcuda_base::declare::Type;
use jcuda_base::jvm::{Env, Object, Result};
use jcuda_base::loader::imports;
use jcuda_base::marshal::{Call, Return};

/// A failure that cuBLAS does not know of, and that nobody has asked for yet.
static UNREPORTED: AtomicI32 = AtomicI32::new(0);
/// What was thrown after the latest routine. A program may still ask for it.
static THROWN: AtomicI32 = AtomicI32::new(0);

imports! {
    in crate::CUBLAS;
    fn cublasGetError();
}

/// Remembers a failure, and passes the status on.
pub fn note(status: i32) -> i32 {
    if status != 0 {
        UNREPORTED.store(status, Relaxed);
    }
    status
}

/// `own` is what cuBLAS has just reported.
pub fn take_for_program(own: i32) -> i32 {
    first_failure([own, UNREPORTED.swap(0, Relaxed), THROWN.swap(0, Relaxed)])
}

fn first_failure<const N: usize>(statuses: [i32; N]) -> i32 {
    statuses.into_iter().find(|status| *status != 0).unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_jcublas_JCublas_statusToThrow(env: Env, _: Object) -> i32 {
    env.guard(|| {
        // SAFETY: it has no arguments.
        let status = first_failure([UNREPORTED.swap(0, Relaxed), unsafe { cublasGetError() }]);
        THROWN.store(status, Relaxed);
        Ok(status)
    })
}

/// The result of a routine that has no status. If the binding refuses the call, it is zero or null.
pub struct Polled<R>(PhantomData<R>);

impl<R: Return> Return for Polled<R> {
    type Java = R::Java;
    type C = R::C;
    const TYPE: Option<&'static Type> = R::TYPE;

    fn succeeded(result: &R::C) -> bool {
        R::succeeded(result)
    }

    fn finish(call: &Call, result: Result<R::C>) -> Result<R::Java> {
        let Err(failure) = result else { return R::finish(call, result) };
        note(failure.into_status()?);
        Ok(R::Java::default())
    }
}
