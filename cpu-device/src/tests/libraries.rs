//! What the libraries have in common: order, capture, and the checks of memory. The Java suite covers their results.

use super::capture::{captured, replay};
use super::*;
use crate::abi::constants::capture_mode::GLOBAL;
use crate::api::{capture, context, copy, stream};

const INVALID_VALUE: i32 = 7;
const EXECUTION_FAILED: i32 = 13;
const ON_DEVICE: i32 = 1;

// The tests call the exported symbols. They take device addresses as numbers, which the device checks.
unsafe extern "C" {
    safe fn cublasCreate_v2(handle: &mut u64) -> i32;
    safe fn cublasSetStream_v2(handle: u64, stream: u64) -> i32;
    safe fn cublasSetPointerMode_v2(handle: u64, mode: i32) -> i32;
    safe fn cublasSscal_v2(handle: u64, n: i32, alpha: u64, x: u64, incx: i32) -> i32;
    safe fn cublasSasum_v2_64(handle: u64, n: i64, x: u64, incx: i64, result: u64) -> i32;
    safe fn cublasScopy(n: i32, x: u64, incx: i32, y: u64, incy: i32);
    safe fn cublasSgemv(
        trans: u8,
        m: i32,
        n: i32,
        alpha: f32,
        a: u64,
        lda: i32,
        x: u64,
        incx: i32,
        beta: f32,
        y: u64,
        incy: i32,
    );
    safe fn cublasGetError() -> i32;
    safe fn cublasSgetrfBatched(handle: u64, n: i32, list: u64, lda: i32, pivots: u64, info: u64, count: i32) -> i32;
    safe fn cusparseCreate(handle: &mut u64) -> i32;
    safe fn cusparseXcoo2csr(handle: u64, rows: u64, entries: i32, m: i32, offsets: u64, base: i32) -> i32;
    safe fn curandCreateGenerator(generator: &mut u64, rng_type: i32) -> i32;
    safe fn curandSetStream(generator: u64, stream: u64) -> i32;
    safe fn curandGenerate(generator: u64, output: u64, count: usize) -> i32;
}

fn blas_on(stream: Handle<Stream>) -> u64 {
    let mut handle = 0;
    assert_eq!([cublasCreate_v2(&mut handle), cublasSetStream_v2(handle, stream.0)], [0, 0]);
    handle
}

fn uploaded<T>(values: &[T]) -> u64 {
    let address = allocate(size_of_val(values));
    copy::upload(address, values.as_ptr() as u64, size_of_val(values)).unwrap();
    address
}

fn float_at(address: u64) -> f32 {
    f32::from_bits(word_at(address))
}

fn on_stack<T>(value: &mut T) -> u64 {
    &raw mut *value as u64
}

/// The fault that the work leaves in its context, with the checks on.
fn fault_of(work: impl FnOnce()) -> (Code, String) {
    let _fixture = Fixture::with(&[("checks", "all")]);
    work();
    let error = context::synchronize().unwrap_err();
    (error.code, error.detail.unwrap().to_string())
}

#[track_caller]
fn assert_fault(work: impl FnOnce(), code: Code, words: &str) {
    let (found, detail) = fault_of(work);
    assert!(found == code && detail.contains(words), "{found:?}: {detail}");
}

#[test]
fn a_scalar_is_read_at_the_call_on_the_host_and_in_its_turn_on_the_device() {
    let _fixture = Fixture::new();
    let (stream, x, on_device) = (non_blocking_stream(), uploaded(&[1.0_f32]), uploaded(&[0.0_f32]));
    let (blas, gate, mut alpha) = (blas_on(stream), Gate::across(stream), 2.0_f32);
    assert_eq!(cublasSscal_v2(blas, 1, on_stack(&mut alpha), x, 1), 0);
    assert_eq!([cublasSetPointerMode_v2(blas, ON_DEVICE), cublasSscal_v2(blas, 1, on_device, x, 1)], [0, 0]);
    alpha = 5.0;
    copy::upload(on_device, on_stack(&mut alpha), 4).unwrap();
    assert_eq!(float_at(x), 1.0);
    drop(gate);
    stream::synchronize(stream).unwrap();
    assert_eq!(float_at(x), 10.0);
}

#[test]
fn a_captured_call_runs_in_every_launch() {
    let _fixture = Fixture::new();
    let (stream, x, word, mut generator) = (blocking_stream(), uploaded(&[1.0_f32]), allocate(4), 0);
    let blas = blas_on(stream);
    assert_eq!([curandCreateGenerator(&mut generator, 100), curandSetStream(generator, stream.0)], [0, 0]);
    let graph = captured(stream, || {
        assert_eq!([cublasSscal_v2(blas, 1, on_stack(&mut 3.0_f32), x, 1), curandGenerate(generator, word, 1)], [0, 0]);
    });
    assert_eq!(float_at(x), 1.0);
    replay(graph, 1);
    let first_word = word_at(word);
    replay(graph, 1);
    assert_eq!(float_at(x), 9.0);
    assert_ne!(word_at(word), first_word);
}

#[test]
fn a_result_for_the_host_is_waited_for_and_cannot_be_captured() {
    let _fixture = Fixture::new();
    let (stream, x, mut sum) = (blocking_stream(), uploaded(&[1.0_f32, -2.0]), 0.0_f32);
    let blas = blas_on(stream);
    assert_eq!(cublasSasum_v2_64(blas, 2, x, 1, on_stack(&mut sum)), 0);
    assert_eq!(sum, 3.0);
    capture::begin(stream, GLOBAL).unwrap();
    assert_eq!(cublasSasum_v2_64(blas, 2, x, 1, on_stack(&mut sum)), EXECUTION_FAILED);
    assert_eq!(code(capture::end(stream, nowhere())), Code::STREAM_CAPTURE_INVALIDATED);
}

#[test]
fn a_bad_argument_is_refused_and_leaves_the_context_alone() {
    let _fixture = Fixture::new();
    let (blas, x) = (blas_on(LEGACY), uploaded(&[1.0_f32; 4]));
    assert_eq!(cublasSscal_v2(blas, 1, x, x, 1), INVALID_VALUE, "a scalar of the device in the host's mode");
    assert_eq!(cublasSasum_v2_64(blas, 1, x, 1, x), INVALID_VALUE, "the same for a result");
    cublasSgemv(b'N', 2, 2, 1.0, x, 1, x, 1, 0.0, x, 1);
    assert_eq!([cublasGetError(), cublasGetError()], [INVALID_VALUE, 0]);
    assert_eq!(cusparseXcoo2csr(blas, x, 0, 1, x, 0), 3, "another library's handle");
    context::synchronize().unwrap();
}

#[test]
fn a_copy_keeps_every_bit() {
    let _fixture = Fixture::new();
    let (signalling_nan, y) = (0x7f80_0001_u32, allocate(4));
    cublasScopy(1, uploaded(&[signalling_nan]), 1, y, 1);
    assert_eq!(word_at(y), signalling_nan);
}

#[test]
fn a_stray_access_is_a_fault_that_names_the_parameter() {
    let floats = |count| uploaded(&vec![1.0_f32; count]);
    let gemv = |a, x, y| cublasSgemv(b'N', 2, 3, 1.0, a, 4, x, -2, 0.0, y, 1);
    let stray = Code::ILLEGAL_ADDRESS;
    assert_fault(|| gemv(floats(9), floats(5), floats(2)), stray, "cublasSgemv, parameter A: cannot read 40 bytes");
    assert_fault(|| gemv(floats(10), floats(4), floats(2)), stray, "parameter x: cannot read 20 bytes");
    assert_fault(|| gemv(floats(10), floats(5), floats(1)), stray, "parameter y: cannot write 8 bytes");
    assert_fault(|| gemv(floats(11) + 2, floats(5), floats(2)), Code::MISALIGNED_ADDRESS, "parameter A");
    let batch = || _ = cublasSgetrfBatched(blas_on(LEGACY), 2, uploaded(&[floats(4), floats(3)]), 2, 0, 0, 2);
    assert_fault(batch, stray, "parameter A[1]: cannot read 16 bytes");
    let indices = || {
        let mut sparse = 0;
        assert_eq!(
            [cusparseCreate(&mut sparse), cusparseXcoo2csr(sparse, uploaded(&[0, 2]), 2, 2, allocate(12), 0)],
            [0, 0]
        );
    };
    assert_fault(indices, stray, "parameter cooRowInd: element 1 is 2; it must be from 0 to 1");
}

#[test]
fn the_checks_see_what_a_library_reads_and_writes() {
    let scale = |stream, x| _ = cublasSscal_v2(blas_on(stream), 1, on_stack(&mut 2.0_f32), x, 1);
    assert_fault(
        || scale(LEGACY, allocate(4)),
        Code::ILLEGAL_ADDRESS,
        "parameter x: read of bytes that were never written",
    );
    let unordered = || {
        let x = uploaded(&[1.0_f32]);
        [blocking_stream(), blocking_stream()].into_iter().for_each(|stream| scale(stream, x));
    };
    assert_fault(unordered, Code::ILLEGAL_ADDRESS, "cublasSscal_v2, parameter x");
}
