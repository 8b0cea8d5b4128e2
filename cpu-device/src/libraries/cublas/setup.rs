//! Handles, their modes, versions, and the names of statuses.

use crate::libraries::prelude::*;

const VERSION: [i32; 3] = [12, 9, 1];

/// Places among a session's hints.
const ATOMICS: usize = 0;
const MATH: usize = 1;
const MULTIPROCESSORS: usize = 2;
const EMULATION: usize = 3;

const STATUSES: [(i32, &str); 10] = [
    (0, "SUCCESS"),
    (1, "NOT_INITIALIZED"),
    (3, "ALLOC_FAILED"),
    (7, "INVALID_VALUE"),
    (8, "ARCH_MISMATCH"),
    (11, "MAPPING_ERROR"),
    (13, "EXECUTION_FAILED"),
    (14, "INTERNAL_ERROR"),
    (15, "NOT_SUPPORTED"),
    (16, "LICENSE_ERROR"),
];

routines!(
    #[c(cublas: Create_v2)]
    fn create(handle: Out<Handle<Session>>) -> Result {
        handle.set_with(|| Session::create(super::LIBRARY.prefix))
    }

    /// The handle may be null.
    #[c(cublas: GetVersion_v2)]
    fn version(_handle: Handle<Session>, version: Out<i32>) -> Result {
        legacy_version(version)
    }

    #[c(cublas: GetVersion)]
    fn legacy_version(version: Out<i32>) -> Result {
        version.set(VERSION[0] * 10_000 + VERSION[1] * 100 + VERSION[2])
    }

    #[c(cublas: GetProperty)]
    fn property(part: Choice, value: Out<i32>) -> Result {
        version_part(VERSION, part, value)
    }

    #[c(cublas: GetCudartVersion)]
    fn runtime_version() -> Result<Answer<u64>> {
        Ok((VERSION[0] * 1000 + VERSION[1] * 10).into())
    }

    /// No routine here needs one.
    #[c(cublas: SetWorkspace_v2)]
    fn set_workspace(_handle: SessionOf, workspace: u64, _bytes: usize) -> Result {
        check(workspace.is_multiple_of(256), "workspace is not aligned to 256 bytes")
    }

    #[c(cublas: SetAtomicsMode)]
    fn set_atomics_mode(handle: SessionOf, mode: Choice) -> Result {
        handle.set_hint(ATOMICS, mode.choose(&[0, 1])?)
    }

    #[c(cublas: GetAtomicsMode)]
    fn atomics_mode(handle: SessionOf, mode: Out<i32>) -> Result {
        mode.set(handle.hint(ATOMICS))
    }

    #[c(cublas: SetMathMode)]
    fn set_math_mode(handle: SessionOf, mode: i32) -> Result {
        const NO_REDUCED_PRECISION: i32 = 16;
        check(matches!(mode & !NO_REDUCED_PRECISION, 0..=4), "mode is no cublasMath_t")?;
        handle.set_hint(MATH, mode)
    }

    #[c(cublas: GetMathMode)]
    fn math_mode(handle: SessionOf, mode: Out<i32>) -> Result {
        mode.set(handle.hint(MATH))
    }

    #[c(cublas: SetSmCountTarget)]
    fn set_multiprocessors(handle: SessionOf, smCountTarget: Size) -> Result {
        handle.set_hint(MULTIPROCESSORS, smCountTarget as i32)
    }

    #[c(cublas: GetSmCountTarget)]
    fn multiprocessors(handle: SessionOf, count: Out<i32>) -> Result {
        count.set(handle.hint(MULTIPROCESSORS))
    }

    #[c(cublas: SetEmulationStrategy)]
    fn set_emulation(handle: SessionOf, emulationStrategy: Choice) -> Result {
        handle.set_hint(EMULATION, emulationStrategy.choose(&[0, 1, 2])?)
    }

    #[c(cublas: GetEmulationStrategy)]
    fn emulation(handle: SessionOf, strategy: Out<i32>) -> Result {
        strategy.set(handle.hint(EMULATION))
    }

    #[c(cublas: GetStatusName)]
    fn status_name(status: i32) -> String {
        super::LIBRARY.status_name(&STATUSES, status)
    }

    #[c(cublas: GetStatusString)]
    fn status_description(status: i32) -> String {
        super::LIBRARY.status_description(&STATUSES, status)
    }
);
