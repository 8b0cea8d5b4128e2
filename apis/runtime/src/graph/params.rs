//! The structs that describe kernel, memset and host nodes.

use super::prelude::*;
use crate::callback::cudaHostFn;
use crate::copy_strided::cudaMemcpy3DParms;
use crate::external::{cudaExternalSemaphoreSignalNodeParams, cudaExternalSemaphoreWaitNodeParams};
use crate::launch::dim3;
use jcuda_base::callback::AnyObject;
use jcuda_base::cuda::graph_queries::CUDA_KERNEL_NODE_PARAMS;
use jcuda_base::jvm::Result;

structs! {
    in Runtime;

    /// A kernel launch in a graph.
    struct cudaKernelNodeParams {
        /// The kernel.
        func: cudaKernel_t,
        /// The blocks.
        #[filled]
        gridDim: dim3,
        /// A block's threads.
        #[filled]
        blockDim: dim3,
        /// The bytes of dynamic shared memory for each block.
        sharedMemBytes: u32,
        /// The arguments, as for `cuLaunchKernel`. The node copies their values, which may be in Java arrays.
        kernelParams: PointerToPointers,
        /// The arguments in one buffer instead, as for `cuLaunchKernel`.
        extra: PointerToPointers,
    }

    /// A fill of rows of memory in a graph.
    struct cudaMemsetParams {
        /// The first row.
        dst: Pointer,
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
    struct cudaHostNodeParams {
        /// The code, which runs at every launch.
        r#fn: cudaHostFn,
        /// The object that it gets, or null.
        userData: AnyObject,
    }
}

impl From<CUDA_KERNEL_NODE_PARAMS> for cudaKernelNodeParams {
    fn from(launch: CUDA_KERNEL_NODE_PARAMS) -> Self {
        let dimensions = |[x, y, z]: [u32; 3]| dim3 { x, y, z };
        Self {
            // The runtime takes a library's kernel, and not its function in one context.
            func: if launch.kernel == 0 { launch.function } else { launch.kernel },
            gridDim: dimensions(launch.grid),
            blockDim: dimensions(launch.block),
            sharedMemBytes: launch.shared_bytes,
            kernelParams: launch.arguments,
            extra: launch.extra,
        }
    }
}

impl NodeParams for cudaKernelNodeParams {
    fn complete(&mut self, fields: Fields<Self>, holdings: &mut Holdings) -> Result<()> {
        (self.kernelParams, self.extra) = fields.arguments(self.func, holdings)?;
        Ok(())
    }

    fn describe(&self, fields: Fields<Self>) -> Result<()> {
        // SAFETY: a getter has just filled the struct.
        unsafe { fields.set_arguments([self.func, 0], self.kernelParams, self.extra) }
    }
}

impl NodeParams for cudaHostNodeParams {
    fn complete(&mut self, fields: Fields<Self>, holdings: &mut Holdings) -> Result<()> {
        (self.r#fn, self.userData) = fields.callback::<cudaHostFn>(holdings)?;
        Ok(())
    }

    fn describe(&self, fields: Fields<Self>) -> Result<()> {
        fields.set_callback::<cudaHostFn>(self.r#fn, self.userData)
    }
}

impl NodeParams for cudaMemcpy3DParms {}
impl NodeParams for cudaMemsetParams {}
impl NodeParams for cudaExternalSemaphoreSignalNodeParams {}
impl NodeParams for cudaExternalSemaphoreWaitNodeParams {}
