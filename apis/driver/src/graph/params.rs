//! The structs that describe kernel, memset and host nodes.

use super::prelude::*;
use crate::callback::CUhostFn;
use crate::copy_strided::CUDA_MEMCPY3D;
use crate::external::{CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, CUDA_EXT_SEM_WAIT_NODE_PARAMS};
use jcuda_base::callback::AnyObject;
use jcuda_base::jvm::Result;

structs! {
    in Driver;

    /// A kernel launch in a graph.
    #[title("Kernel node parameters:")]
    struct CUDA_KERNEL_NODE_PARAMS {
        /// The kernel.
        func: CUfunction,
        /// The blocks along x.
        gridDimX: u32,
        /// The blocks along y.
        gridDimY: u32,
        /// The blocks along z.
        gridDimZ: u32,
        /// A block's threads along x.
        blockDimX: u32,
        /// A block's threads along y.
        blockDimY: u32,
        /// A block's threads along z.
        blockDimZ: u32,
        /// The bytes of dynamic shared memory for each block.
        sharedMemBytes: u32,
        /// The arguments, as for `cuLaunchKernel`. The node copies their values, which may be in Java arrays.
        kernelParams: PointerToPointers,
        /// The arguments in one buffer instead, as for `cuLaunchKernel`.
        extra: PointerToPointers,
        /// The kernel, if `func` is null.
        #[added]
        kern: CUkernel,
        /// The context that `kern` runs in. Null means the current one.
        #[added]
        ctx: CUcontext,
    }

    /// A fill of rows of memory in a graph.
    #[title("Memset node parameters:")]
    struct CUDA_MEMSET_NODE_PARAMS {
        /// The first row.
        dst: CUdeviceptr,
        /// The bytes from one row to the next.
        pitch: Size,
        /// What each element becomes.
        value: u32,
        /// The bytes in an element: 1, 2 or 4.
        elementSize: u32,
        /// The elements in a row.
        width: Size,
        /// The number of rows.
        height: Size,
    }

    /// Java code in a graph.
    #[title("Host node parameters:")]
    struct CUDA_HOST_NODE_PARAMS {
        /// The code, which runs at every launch.
        r#fn: CUhostFn,
        /// The object that it gets, or null.
        userData: AnyObject,
    }
}

impl CUDA_KERNEL_NODE_PARAMS {
    fn kernel(&self) -> usize {
        if self.func == 0 { self.kern } else { self.func }
    }
}

impl NodeParams for CUDA_KERNEL_NODE_PARAMS {
    fn complete(&mut self, fields: Fields<Self>, holdings: &mut Holdings) -> Result<()> {
        (self.kernelParams, self.extra) = fields.arguments(self.kernel(), holdings)?;
        Ok(())
    }

    fn describe(&self, fields: Fields<Self>) -> Result<()> {
        // SAFETY: a getter has just filled the struct.
        unsafe { fields.set_arguments([self.kernel(), self.kern], self.kernelParams, self.extra) }
    }
}

impl NodeParams for CUDA_HOST_NODE_PARAMS {
    fn complete(&mut self, fields: Fields<Self>, holdings: &mut Holdings) -> Result<()> {
        (self.r#fn, self.userData) = fields.callback::<CUhostFn>(holdings)?;
        Ok(())
    }

    fn describe(&self, fields: Fields<Self>) -> Result<()> {
        fields.set_callback::<CUhostFn>(self.r#fn, self.userData)
    }
}

impl NodeParams for CUDA_MEMCPY3D {}
impl NodeParams for CUDA_MEMSET_NODE_PARAMS {}
impl NodeParams for CUDA_EXT_SEM_SIGNAL_NODE_PARAMS {}
impl NodeParams for CUDA_EXT_SEM_WAIT_NODE_PARAMS {}

const _: () = {
    use std::mem::offset_of;

    use jcuda_base::cuda::graph_queries::CUDA_KERNEL_NODE_PARAMS as Queried;

    assert!(size_of::<Queried>() == size_of::<CUDA_KERNEL_NODE_PARAMS>());
    assert!(offset_of!(Queried, arguments) == offset_of!(CUDA_KERNEL_NODE_PARAMS, kernelParams));
    assert!(offset_of!(Queried, kernel) == offset_of!(CUDA_KERNEL_NODE_PARAMS, kern));
};
