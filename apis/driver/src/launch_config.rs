//! Launches with attributes, such as thread-block clusters.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use cuda_driver_sys::CUfunction as RawFunction;

use super::attribute::{CUlaunchAttribute, CUlaunchAttributeValue_clusterDim as ThreeNumbers};
use super::prelude::*;
use jcuda_base::jvm::{Env, Object};
use jcuda_base::launch;
use jcuda_base::loader::imports;

structs! {
    in Driver;

    /// The shape, the stream and the attributes of a launch. It can be used for any number of launches.
    struct CUlaunchConfig {
        /// The blocks along x.
        #[initial("1")]
        gridDimX: u32,
        /// The blocks along y.
        #[initial("1")]
        gridDimY: u32,
        /// The blocks along z.
        #[initial("1")]
        gridDimZ: u32,
        /// A block's threads along x.
        #[initial("1")]
        blockDimX: u32,
        /// A block's threads along y.
        #[initial("1")]
        blockDimY: u32,
        /// A block's threads along z.
        #[initial("1")]
        blockDimZ: u32,
        /// The bytes of dynamic shared memory for each block.
        sharedMemBytes: u32,
        /// The stream, or null for the default one.
        hStream: CUstream,
        /// The attributes, or null if there are none.
        attrs: ListOf<CUlaunchAttribute>[numAttrs],
        /// How many of the attributes count.
        numAttrs: u32,
    }
}

impl launch::LaunchConfig for CUlaunchConfig {
    type Attribute = CUlaunchAttribute;

    fn stream(&self) -> usize {
        self.hStream
    }

    fn grid_and_block(&self) -> [[u32; 3]; 2] {
        [[self.gridDimX, self.gridDimY, self.gridDimZ], [self.blockDimX, self.blockDimY, self.blockDimZ]]
    }

    fn attributes(&self) -> (*mut CUlaunchAttribute, u32) {
        (self.attrs, self.numAttrs)
    }

    fn is_output(attribute: &CUlaunchAttribute) -> bool {
        attribute.id == CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE
    }
}

functions! {
    in Driver, "group__CUDA__EXEC.html";

    /// Queues a kernel with attributes. Its arguments are in `kernelParams` or in `extra`.
    #[fast]
    #[launches]
    fn cuLaunchKernelEx(
        config: launch::Launching<CUlaunchConfig>, f: Handle<CUfunction>, kernelParams: KernelParams[f],
        extra: KernelExtra,
    );
}

functions! {
    in Driver, "group__CUDA__OCCUPANCY.html";

    /// Gets the most blocks that a cluster of a kernel can have. A cluster size among the attributes does not count.
    fn cuOccupancyMaxPotentialClusterSize(clusterSize: Out<i32>, func: Handle<CUfunction>, config: In<CUlaunchConfig>);
    /// Gets how many clusters of a kernel can run on the device at once.
    fn cuOccupancyMaxActiveClusters(numClusters: Out<i32>, func: Handle<CUfunction>, config: In<CUlaunchConfig>);
}

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuLaunchKernelEx(
        config: *const CUlaunchConfig, function: RawFunction, parameters: *mut *mut c_void, extra: *mut *mut c_void,
    ) -> i32, else fast::DECLINED;
}

/// `LaunchAttributes.MAX_COUNT`.
const MAX_ATTRIBUTES: usize = 8;

/// An attribute that `jcuda.LaunchAttributes` has packed. Its value is numbers, which lie at the start of the union.
#[derive(Clone, Copy)]
#[repr(C)]
struct PackedAttribute {
    id: i32,
    numbers: ThreeNumbers,
}

/// # Safety
/// `packed_attributes` holds `numAttrs` attributes, and `packed` holds `count` arguments.
#[unsafe(no_mangle)]
#[allow(non_snake_case)]
unsafe extern "system" fn Java_jcuda_FastCalls_launchWithAttributes(
    env: Env,
    _: Object,
    function: usize,
    function_stamp: fast::Stamp,
    gridDimX: u32,
    gridDimY: u32,
    gridDimZ: u32,
    blockDimX: u32,
    blockDimY: u32,
    blockDimZ: u32,
    sharedMemBytes: u32,
    hStream: usize,
    stream_stamp: fast::Stamp,
    packed_attributes: *const PackedAttribute,
    numAttrs: u32,
    packed: *const launch::PackedArguments,
    count: u32,
) -> i32 {
    env.guard(|| {
        if !(fast::is_open(&crate::Driver::API)
            && fast::is_live::<CUfunction>(function, function_stamp)
            && fast::is_live::<CUstream>(hStream, stream_stamp))
        {
            return Ok(fast::DECLINED);
        }
        let mut attributes = [MaybeUninit::<CUlaunchAttribute>::uninit(); MAX_ATTRIBUTES];
        for (index, slot) in attributes[..numAttrs as usize].iter_mut().enumerate() {
            // SAFETY: the caller's promise.
            let PackedAttribute { id, numbers } = unsafe { packed_attributes.add(index).read() };
            slot.write(CUlaunchAttribute { id, ..Plain::zeroed() }).value.clusterDim = numbers;
        }
        let config = CUlaunchConfig {
            gridDimX,
            gridDimY,
            gridDimZ,
            blockDimX,
            blockDimY,
            blockDimZ,
            sharedMemBytes,
            hStream,
            attrs: attributes.as_mut_ptr().cast(),
            numAttrs,
        };
        // SAFETY: the caller's promise; and `launch` has checked the arguments against the kernel.
        let status = unsafe {
            launch::Packed::new(packed, count as usize)
                .launch(function, |parameters| cuLaunchKernelEx(&config, function as _, parameters, null_mut()))
        };
        Ok(status.unwrap_or(fast::DECLINED))
    })
}
