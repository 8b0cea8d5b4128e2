//! What only the legacy API has: one session for the process, allocation, and routines that return their result.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::{level1, rotation};
use crate::abi::admit;
use crate::api;
use crate::libraries::boundary::LEGACY_STATUS;
use crate::libraries::prelude::*;

static SESSION: AtomicU64 = AtomicU64::new(0);

/// The first routine initialises the library if the program has not.
pub fn session() -> Result<Handle<Session>> {
    if SESSION.load(SeqCst) == 0 {
        let created = Session::create(super::LIBRARY.prefix)?;
        if SESSION.compare_exchange(0, created.0, SeqCst, SeqCst).is_err() {
            created.remove()?;
        }
    }
    Ok(Handle::from_raw(SESSION.load(SeqCst)))
}

/// Gives a routine of the newer API a place for its result.
fn answer<K>(call: Call, routine: impl FnOnce(Array) -> Result) -> Result<Answer<K>> {
    let mut result = Number::ZERO;
    routine(on_stack(call, &mut result))?;
    Ok(result.into())
}

fn on_stack(call: Call, number: &mut Number) -> Array {
    Array::new(call.function(), "result", &raw mut *number as u64, Format::F64.complex()).on_host_if(true)
}

routines!(
    #[c(cublas: Init)]
    fn initialize() -> Result {
        session().map(drop)
    }

    #[c(cublas: Shutdown)]
    fn shut_down() -> Result {
        let _never_initialized = Handle::<Session>::from_raw(SESSION.swap(0, SeqCst)).remove();
        Ok(())
    }

    #[c(cublas: GetError)]
    fn take_status() -> Result<Answer<i32>> {
        Ok(LEGACY_STATUS.take().into())
    }

    #[c(cublas: SetKernelStream)]
    fn set_stream(stream: Handle<Stream>) -> Result {
        session()?.get()?.settings.lock().stream = stream;
        Ok(())
    }

    #[c(cublas: Alloc)]
    fn allocate(n: Lead, elemSize: Lead, pointer: Out<u64>) -> Result {
        admit()?;
        api::memory::allocate(pointer, n.at_least(1)? * elemSize.at_least(1)?)
    }

    #[c(cublas: Free)]
    fn free(pointer: u64) -> Result {
        const INTERNAL_ERROR: Code = own_status(14);
        admit()?;
        if pointer == 0 { Ok(()) } else { api::memory::free(pointer).map_err(|_| INTERNAL_ERROR.into()) }
    }

    #[c(blas_legacy: [Snrm2, Dnrm2, Scnrm2, Dznrm2])]
    fn norm(call: Call, n: Length, x: Input<Element>, incx: Int) -> Result<Answer<Real>> {
        answer(call, |result| level1::norm(call, n, x, incx, result))
    }

    #[c(blas_legacy: [Sasum, Dasum, Scasum, Dzasum])]
    fn sum(call: Call, n: Length, x: Input<Element>, incx: Int) -> Result<Answer<Real>> {
        answer(call, |result| level1::sum(call, n, x, incx, result))
    }

    #[c(blas_legacy: [Isamax, Idamax, Icamax, Izamax])]
    fn largest(call: Call, n: Length, x: Input<Element>, incx: Int) -> Result<Answer<Int>> {
        answer(call, |result| level1::largest(call, n, x, incx, result))
    }

    #[c(blas_legacy: [Isamin, Idamin, Icamin, Izamin])]
    fn smallest(call: Call, n: Length, x: Input<Element>, incx: Int) -> Result<Answer<Int>> {
        answer(call, |result| level1::smallest(call, n, x, incx, result))
    }

    #[c(blas_legacy: [Sdot, Ddot, Cdotu, Zdotu])]
    fn dot(
        call: Call,
        n: Length,
        x: Input<Element>,
        incx: Int,
        y: Input<Element>,
        incy: Int,
    ) -> Result<Answer<Element>> {
        answer(call, |result| level1::dot(call, n, x, incx, y, incy, result))
    }

    #[c(blas_legacy: [_, _, Cdotc, Zdotc])]
    fn dot_conjugated(
        call: Call,
        n: Length,
        x: Input<Element>,
        incx: Int,
        y: Input<Element>,
        incy: Int,
    ) -> Result<Answer<Element>> {
        answer(call, |result| level1::dot_conjugated(call, n, x, incx, y, incy, result))
    }

    #[c(blas_legacy: [_, _, Crotg, Zrotg])]
    fn make_rotation(
        call: Call,
        ca: ModalOutput<Element>,
        cb: Factor<Element>,
        sc: ModalOutput<Real>,
        cs: ModalOutput<Element>,
    ) -> Result {
        let mut b = cb.get()?;
        rotation::make(call, ca, on_stack(call, &mut b), sc, cs)
    }
);
