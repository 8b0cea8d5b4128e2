//! Profiling, core dumps, checkpoints, logs, notifications and looking up driver functions.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// The file formats of the command-line profiler, which CUDA no longer has.
    enum CUoutput_mode without c_type {
        /// Keys with their values.
        CU_OUT_KEY_VALUE_PAIR = 0 [NotInHeader],
        /// Comma-separated values.
        CU_OUT_CSV = 1 [NotInHeader],
    }

    /// What a device can report to a notification callback.
    enum CUasyncNotificationType {
        /// The process uses more device memory than its budget.
        CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET = 1,
    }

    /// Which variant of a driver function to look up.
    enum CUdriverProcAddress_flags as Flags {
        /// The one that the calling code's default stream implies.
        CU_GET_PROC_ADDRESS_DEFAULT = 0x0,
        /// The one that uses the legacy default stream.
        CU_GET_PROC_ADDRESS_LEGACY_STREAM = 0x1,
        /// The one that uses the per-thread default stream.
        CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM = 0x2,
    }

    /// How the search for a driver function ended.
    enum CUdriverProcAddressQueryResult {
        /// It was found.
        CU_GET_PROC_ADDRESS_SUCCESS = 0,
        /// The driver has no function of this name.
        CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
        /// It exists, but only from a later CUDA version than the one asked for.
        CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
    }

    /// The settings of GPU core dumps.
    enum CUcoredumpSettings {
        /// Whether a kernel's fault writes a dump.
        CU_COREDUMP_ENABLE_ON_EXCEPTION = 1,
        /// Whether the host process then aborts too. The generation flags replace this.
        CU_COREDUMP_TRIGGER_HOST = 2,
        /// Whether dumps leave memory out. The generation flags replace this.
        CU_COREDUMP_LIGHTWEIGHT = 3,
        /// Whether a write to the pipe triggers a dump.
        CU_COREDUMP_ENABLE_USER_TRIGGER = 4,
        /// The path of the dump.
        CU_COREDUMP_FILE = 5,
        /// The path of the pipe.
        CU_COREDUMP_PIPE = 6,
        /// What a dump leaves out: `CUCoredumpGenerationFlags` bits.
        CU_COREDUMP_GENERATION_FLAGS = 7,
        /// Not a choice: one more than the highest value.
        CU_COREDUMP_MAX = 8,
    }

    /// What a GPU core dump leaves out.
    enum CUCoredumpGenerationFlags as Flags {
        /// Nothing.
        CU_COREDUMP_DEFAULT_FLAGS = 0x0,
        /// The module images as they were before relocation.
        CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES = 0x1,
        /// Global memory.
        CU_COREDUMP_SKIP_GLOBAL_MEMORY = 0x2,
        /// Shared memory.
        CU_COREDUMP_SKIP_SHARED_MEMORY = 0x4,
        /// Local memory.
        CU_COREDUMP_SKIP_LOCAL_MEMORY = 0x8,
        /// The abort of the host process after the dump.
        CU_COREDUMP_SKIP_ABORT = 0x10,
        /// Constant banks.
        CU_COREDUMP_SKIP_CONSTBANK_MEMORY = 0x20,
        /// All memory and the unrelocated images, for the smallest dump.
        CU_COREDUMP_LIGHTWEIGHT_FLAGS = 0x2f [Mask],
    }

    /// Where a process stands in a checkpoint.
    enum CUprocessState {
        /// It can use CUDA.
        CU_PROCESS_STATE_RUNNING = 0,
        /// Its CUDA calls block until it is unlocked.
        CU_PROCESS_STATE_LOCKED = 1,
        /// Its GPU state is saved in host memory, and the GPU is released.
        CU_PROCESS_STATE_CHECKPOINTED = 2,
        /// Saving or restoring went wrong beyond repair.
        CU_PROCESS_STATE_FAILED = 3,
    }

    /// How serious a message in the driver's log is.
    enum CUlogLevel {
        /// A call failed.
        CU_LOG_LEVEL_ERROR = 0,
        /// A call worked, but something deserves attention.
        CU_LOG_LEVEL_WARNING = 1,
    }
}
