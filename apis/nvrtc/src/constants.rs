//! What a call into NVRTC can return.

use jcuda_base::declare::constants;

constants! {
    in Nvrtc;

    /// The status that each NVRTC call returns.
    enum nvrtcResult {
        /// The call succeeded.
        NVRTC_SUCCESS = 0,
        /// The compiler ran out of host memory.
        NVRTC_ERROR_OUT_OF_MEMORY = 1,
        /// The program object could not be made.
        NVRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
        /// An argument is outside what the call accepts.
        NVRTC_ERROR_INVALID_INPUT = 3,
        /// The program is not a live one.
        NVRTC_ERROR_INVALID_PROGRAM = 4,
        /// A compiler option is unknown or malformed; the log says which.
        NVRTC_ERROR_INVALID_OPTION = 5,
        /// The source has errors; the log lists them.
        NVRTC_ERROR_COMPILATION = 6,
        /// NVRTC's builtins library is missing or could not be used.
        NVRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
        /// Name expressions must be added before compiling.
        NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
        /// Lowered names exist only after compiling.
        NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
        /// This name expression was never added.
        NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
        /// NVRTC failed in a way that it did not expect.
        NVRTC_ERROR_INTERNAL_ERROR = 11,
        /// The file of timings could not be written.
        NVRTC_ERROR_TIME_FILE_WRITE_FAILED = 12,
        /// This compilation did not try to make a precompiled header.
        NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED = 13,
        /// The heap for precompiled headers was too small to make one.
        NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED = 14,
        /// A precompiled header could not be made.
        NVRTC_ERROR_PCH_CREATE = 15,
        /// The flow callback stopped the compilation.
        NVRTC_ERROR_CANCELLED = 16,
        /// The binding itself failed, and not NVRTC.
        JCUDA_INTERNAL_ERROR = -0x7fff_ffff [NotInHeader],
    }
}
