//! NVTX, `jcuda.nvtx`: named ranges and marks, which a profiler shows on its timeline.

use jcuda_base::declare::{Manual, constants};
use jcuda_base::loader::{Library, PerOs};
use jcuda_base::marshal::*;
use jcuda_base::{api, functions};

/// It needs no driver, and no other library needs it.
pub static NVTX: Library = Library {
    title: "NVTX",
    key: "nvtx",
    // CUDA 12.9 has replaced the second with the first.
    files: PerOs { linux: &["libnvtx3interop.so.1", "libnvToolsExt.so.1"], windows: &["nvToolsExt64_1.dll"] },
    marks: &["nvtxMarkA"],
    unavailable: NVTX_FAIL,
    fix: "install a CUDA toolkit, conda's cuda-nvtx or pip's nvidia-nvtx; or name the file with -Djcuda.nvtx.path.",
    ..Library::defaults()
};

api! {
    Nvtx in Libraries: jcuda.nvtx, JNvtx;
    Binding {
        library: &NVTX,
        status_of: |_| NVTX_FAIL,
        describe: Description::from_table::<nvtxResult>,
        enter_context: || {},
    },
    Manual {
        title: "NVTX",
        subject: "NVTX, which names the phases of a program for a profiler. {@link Range} is the easier way to use it",
        status: "nvtxResult",
        reference: "https://nvidia.github.io/NVTX/doxygen",
        includes: &[],
        headers: &["nvtx3/nvToolsExt.h"],
    },
}

constants! {
    in Nvtx;

    /// The statuses of NVTX. Its ranges and marks cannot fail, and return none.
    enum nvtxResult as Shipped without c_type {
        /// The call has succeeded.
        NVTX_SUCCESS = 0,
        /// The call has failed.
        NVTX_FAIL = 1,
    }
}

functions! {
    in Nvtx, "index.html";

    /// Marks this moment.
    fn nvtxMarkA(
        /// What the profiler shows.
        message: Text,
    ) -> Nothing;
    /// Starts a range that any thread may end, and gives its id. Such ranges may overlap.
    fn nvtxRangeStartA(
        /// What the profiler shows.
        message: Text,
    ) -> Number<u64>;
    /// Ends a range that `nvtxRangeStartA` has started.
    fn nvtxRangeEnd(
        /// The range's id.
        id: u64,
    ) -> Nothing;
    /// Starts a range within this thread's current one, and gives its depth, or a negative number if no profiler
    /// counts. These ranges belong to the system's thread, so a virtual thread must use `nvtxRangeStartA`.
    fn nvtxRangePushA(
        /// What the profiler shows.
        message: Text,
    ) -> Number<i32>;
    /// Ends this thread's innermost range, and gives its depth, or a negative number if no profiler counts.
    fn nvtxRangePop() -> Number<i32>;
    /// Names a thread.
    fn nvtxNameOsThreadA(
        /// The system's id of the thread, which is not Java's.
        threadId: u32,
        /// What the profiler shows.
        name: Text,
    ) -> Nothing;
}
