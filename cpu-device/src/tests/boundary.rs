use std::ffi::CStr;

use super::*;
use crate::abi::{Api, Returned};
use crate::api::{context, error, memory, stream};
use crate::state::primary;

fn through(api: Api, call: impl FnOnce() -> Result) -> Code {
    Result::call(api, call)
}

fn description(code: Code) -> String {
    // SAFETY: the function returns a string that lasts for ever.
    unsafe { CStr::from_ptr(error::cudaGetErrorString(code)) }.to_string_lossy().into_owned()
}

#[test]
fn a_panic_becomes_a_status() {
    let _fixture = Fixture::new();
    assert_eq!(through(Api::Driver, || panic!("on purpose")), Code::UNKNOWN);
}

#[test]
fn the_runtime_uses_the_current_context_or_else_the_primary_one() {
    let fixture = Fixture::new();
    let context_after_call = |api| (through(api, context::synchronize), made(context::current));
    assert_eq!(context_after_call(Api::Runtime), (Code::SUCCESS, fixture.context));
    context::pop(nowhere()).unwrap();
    assert_eq!(context_after_call(Api::Driver), (Code::INVALID_CONTEXT, Handle::NULL));
    assert_eq!(context_after_call(Api::Runtime), (Code::SUCCESS, primary::handle(0)));
    api::device::reset().unwrap();
    assert_eq!(context_after_call(Api::Runtime), (Code::SUCCESS, primary::handle(0)));
    api::device::reset().unwrap();
}

#[test]
fn only_the_runtime_keeps_its_last_error_until_that_is_taken() {
    let _fixture = Fixture::new();
    through(Api::Runtime, || memory::free(8));
    through(Api::Driver, || stream::destroy(LEGACY));
    through(Api::Runtime, context::synchronize);
    assert_eq!([error::peek_at_last(), error::take_last()], [Code::INVALID_VALUE; 2]);
    assert_eq!(error::take_last(), Code::SUCCESS);
}

#[test]
fn a_fault_is_described_with_its_place() {
    let _fixture = Fixture::new();
    assert_eq!(description(Code::MISALIGNED_ADDRESS), "misaligned address");
    store(store_kernel(), allocate(8) + 1, 0, LEGACY).unwrap();
    let description = description(through(Api::Driver, context::synchronize));
    assert!(description.starts_with("misaligned address: kernel store"), "{description}");
}

#[test]
fn a_host_function_cannot_wait_for_itself() {
    static STATUS: Mutex<Code> = Mutex::new(Code::SUCCESS);
    let _fixture = Fixture::new();
    let stream = blocking_stream();
    on_host(stream, move || *STATUS.lock() = through(Api::Driver, || stream::synchronize(stream)));
    stream::synchronize(stream).unwrap();
    assert_eq!(*STATUS.lock(), Code::NOT_PERMITTED);
}

#[test]
fn a_handle_of_another_kind_is_not_found() {
    let _fixture = Fixture::new();
    let statuses = [event().0, allocate(8), u64::MAX].map(|raw| code(stream::query(Handle::from_raw(raw))));
    assert_eq!(statuses, [Code::INVALID_HANDLE; 3]);
}
