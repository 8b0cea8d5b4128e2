//! What a call into the PTX compiler can return.

use jcuda_base::declare::constants;

constants! {
    in Nvptx;

    /// The status that each call of the PTX compiler returns.
    enum nvPTXCompileResult as Shipped {
        /// The call succeeded.
        NVPTXCOMPILE_SUCCESS = 0,
        /// The compiler handle is not a live one.
        NVPTXCOMPILE_ERROR_INVALID_COMPILER_HANDLE = 1,
        /// An argument is outside what the call accepts.
        NVPTXCOMPILE_ERROR_INVALID_INPUT = 2,
        /// The PTX or an option has errors; the error log lists them.
        NVPTXCOMPILE_ERROR_COMPILATION_FAILURE = 3,
        /// The compiler failed in a way that it did not expect.
        NVPTXCOMPILE_ERROR_INTERNAL = 4,
        /// The compiler ran out of host memory.
        NVPTXCOMPILE_ERROR_OUT_OF_MEMORY = 5,
        /// There is no result, because nothing has been compiled yet.
        NVPTXCOMPILE_ERROR_COMPILER_INVOCATION_INCOMPLETE = 6,
        /// The PTX is newer than the compiler.
        NVPTXCOMPILE_ERROR_UNSUPPORTED_PTX_VERSION = 7,
        /// The PTX synchronizes the device from inside a kernel, which the target does not allow.
        NVPTXCOMPILE_ERROR_UNSUPPORTED_DEVSIDE_SYNC = 8,
        /// The flow callback stopped the compilation.
        NVPTXCOMPILE_ERROR_CANCELLED = 9,
        /// The binding itself failed, and not the compiler.
        JCUDA_INTERNAL_ERROR = -0x7fff_ffff [NotInHeader],
    }
}
