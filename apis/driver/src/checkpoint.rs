//! Moving a process's GPU state to host memory and back.

use super::prelude::*;

structs! {
    in Driver;

    /// The options of `cuCheckpointProcessLock`.
    #[constructor(timeoutMs)]
    struct CUcheckpointLockArgs {
        /// How long to try, in milliseconds, or 0 for no limit.
        timeoutMs: u32,
        _reserved0: u32,
        _reserved1: [u64; 7],
    }

    /// The options of `cuCheckpointProcessCheckpoint`, of which there are none.
    struct CUcheckpointCheckpointArgs {
        _reserved: [u64; 8],
    }

    /// The options of `cuCheckpointProcessRestore`, of which there are none.
    struct CUcheckpointRestoreArgs {
        _reserved: [u64; 8],
    }

    /// The options of `cuCheckpointProcessUnlock`, of which there are none.
    struct CUcheckpointUnlockArgs {
        _reserved: [u64; 8],
    }
}

functions! {
    in Driver, "group__CUDA__CHECKPOINT.html";

    /// Gets the thread that restores a process.
    fn cuCheckpointProcessGetRestoreThreadId(pid: i32, tid: Out<i32>);
    /// Tells how far a process is in a checkpoint.
    fn cuCheckpointProcessGetState(pid: i32, state: Out<Enum<CUprocessState>>);
    /// Makes a running process's further CUDA calls wait.
    fn cuCheckpointProcessLock(pid: i32, args: Option<In<CUcheckpointLockArgs>>);
    /// Moves a locked process's device memory to the host, and releases its devices.
    fn cuCheckpointProcessCheckpoint(pid: i32, args: Option<In<CUcheckpointCheckpointArgs>>);
    /// Undoes `cuCheckpointProcessCheckpoint`. The process stays locked.
    fn cuCheckpointProcessRestore(pid: i32, args: Option<In<CUcheckpointRestoreArgs>>);
    /// Undoes `cuCheckpointProcessLock`.
    fn cuCheckpointProcessUnlock(pid: i32, args: Option<In<CUcheckpointUnlockArgs>>);
}
