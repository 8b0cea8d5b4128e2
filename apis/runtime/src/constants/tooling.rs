//! Profiling, notifications and looking up driver functions.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// The file formats of the command-line profiler, which CUDA no longer has.
    enum cudaOutputMode without c_type {
        /// Keys with their values.
        cudaKeyValuePair = 0 [NotInHeader],
        /// Comma-separated values.
        cudaCSV = 1 [NotInHeader],
    }

    /// What a device can report to a notification callback.
    enum cudaAsyncNotificationType {
        /// The process uses more device memory than its budget.
        cudaAsyncNotificationTypeOverBudget = 1,
    }

    /// Which variant of a driver function to look up.
    enum cudaGetDriverEntryPointFlags as Flags {
        /// The one that the calling code's default stream implies.
        cudaEnableDefault = 0x0,
        /// The one that uses the legacy default stream.
        cudaEnableLegacyStream = 0x1,
        /// The one that uses the per-thread default stream.
        cudaEnablePerThreadDefaultStream = 0x2,
    }

    /// How the search for a driver function ended.
    enum cudaDriverEntryPointQueryResult {
        /// It was found.
        cudaDriverEntryPointSuccess = 0,
        /// The driver has no function of this name.
        cudaDriverEntryPointSymbolNotFound = 1,
        /// It exists, but only from a later CUDA version than the one asked for.
        cudaDriverEntryPointVersionNotSufficent = 2,
    }
}
