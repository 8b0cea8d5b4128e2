//! cuSOLVER's dense LU, Cholesky and QR decompositions, Hermitian eigenvalues and singular values.
//!
//! A routine of the 64-bit API, whose name starts with X, types its arrays and calls the classic one.

mod cholesky;
mod eigen;
mod jacobi;
mod lu;
mod qr;
mod svd;

use super::prelude::*;

pub const LIBRARY: Library = Library {
    prefix: "cusolver",
    bad_handle: 1,
    out_of_memory: 2,
    invalid_value: 3,
    execution_failed: 6,
    not_supported: 9,
};

const VERSION: [i32; 3] = [11, 7, 5];

/// No routine here needs a workspace. Each asks for this many elements or bytes, and checks what it is then promised.
const WORKSPACE: usize = 16;

/// The place of the deterministic mode among a session's hints.
const DETERMINISM: usize = 0;
const DETERMINISTIC_RESULTS: i32 = 1;

/// A `cusolverDnParams_t`. It chooses among algorithms, and there is only one of each here.
pub struct Options;

impl Object for Options {}

/// A `cusolverEigMode_t`: whether vectors are wanted.
pub struct Vectors;

parameters! {
    for Vectors: i32 => bool, |arguments, name| Named::take(arguments, name).choose(&[false, true]);
}

/// Runs a job, which returns the position of a failure for `info`.
fn solve(
    call: Call,
    work: (Array, usize),
    info: Array,
    job: impl Fn() -> Result<Option<usize>> + Send + Sync + 'static,
) -> Result {
    solve_each(call, work, info, 1, move |_| job())
}

fn solve_each(
    call: Call,
    (work, length): (Array, usize),
    info: Array,
    count: usize,
    job: impl Fn(usize) -> Result<Option<usize>> + Send + Sync + 'static,
) -> Result {
    call.submit_each(count, move |member| {
        work.check_workspace(length)?;
        let failure = job(member)?;
        info.optional_at(member).map_or(Ok(()), |info| info.set_info(failure))
    })
}

/// For a routine that has no workspace, and cannot fail.
fn apply(call: Call, info: Array, job: impl Fn() -> Result + Send + Sync + 'static) -> Result {
    solve(call, (info, 0), info, move || job().map(|()| None))
}

/// For an input that cuSOLVER uses as scratch memory, so that a program which reads it again notices here too.
fn spoil(matrix: View) -> Result {
    matrix.store(&matrix.zeros().scaled(Number::real(f64::NAN)))
}

fn ask_for_elements(length: Out<i32>) -> Result {
    length.set(WORKSPACE as i32)
}

fn ask_for_bytes(on_device: Out<usize>, on_host: Out<usize>) -> Result {
    on_device.set(WORKSPACE).and(on_host.set(0))
}

/// The 64-bit API takes the four classic precisions, and does not mix them.
fn check_types(types: &[DataType]) -> Result {
    let is_classic = matches!(types[0].format, Format::F32 | Format::F64);
    check(
        is_classic && types.iter().all(|other| other.format == types[0].format),
        "cuSOLVER does not have this combination of data types",
    )
}

routines!(
    #[c(cusolver: GetVersion)]
    fn version(version: Out<i32>) -> Result {
        version.set(version_number(VERSION))
    }

    #[c(cusolver: GetProperty)]
    fn property(part: Choice, value: Out<i32>) -> Result {
        version_part(VERSION, part, value)
    }

    #[c(cusolverDn: Create)]
    fn create(handle: Out<Handle<Session>>) -> Result {
        handle.set_with(|| Session::create(LIBRARY.prefix))
    }

    #[c(cusolverDn: SetDeterministicMode)]
    fn set_determinism(handle: SessionOf, mode: i32) -> Result {
        check(matches!(mode, 1 | 2), "mode is no cusolverDeterministicMode_t")?;
        handle.set_hint(DETERMINISM, mode - DETERMINISTIC_RESULTS)
    }

    #[c(cusolverDn: GetDeterministicMode)]
    fn determinism(handle: SessionOf, mode: Out<i32>) -> Result {
        mode.set(handle.hint(DETERMINISM) + DETERMINISTIC_RESULTS)
    }

    #[c(cusolverDn: CreateParams)]
    fn create_options(params: Out<Handle<Options>>) -> Result {
        params.set_with(|| Ok(Handle::new(None, Options)))
    }

    #[c(cusolverDn: DestroyParams)]
    fn destroy_options(params: Handle<Options>) -> Result {
        params.remove().map(drop)
    }

    #[c(cusolverDn: SetAdvOptions)]
    fn choose_algorithm(params: Handle<Options>, _function: i32, _algorithm: i32) -> Result {
        params.get().map(drop)
    }
);
