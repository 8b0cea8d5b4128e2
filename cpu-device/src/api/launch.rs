//! Launching kernels.

use crate::abi::constants::launch_attribute::COOPERATIVE;
use crate::abi::structs::{
    CUDA_LAUNCH_PARAMS, CUlaunchAttribute, CUlaunchConfig, cudaKernelNodeParams, cudaLaunchConfig_t, dim3,
};
use crate::abi::{In, Out};
use crate::error::{Result, refuse_if, require};
use crate::handle::Handle;
use crate::state::attributes::has_device;
use crate::state::hints;
use crate::state::kernel::KernelLaunch;
use crate::state::stream::Stream;
use crate::state::work::Work;

pub fn submit(stream: Handle<Stream>, parameters: cudaKernelNodeParams, attributes: &[CUlaunchAttribute]) -> Result {
    let stream = stream.resolve()?;
    let mut launch = KernelLaunch::new(&stream.context, parameters)?;
    for attribute in attributes {
        launch.set_attribute(attribute.id, attribute._value)?;
    }
    stream.submit(Work::Kernel(launch))
}

pub fn describe(
    func: u64,
    grid: dim3,
    block: dim3,
    shared_bytes: usize,
    arguments: u64,
    extra: u64,
) -> cudaKernelNodeParams {
    let shared_bytes = shared_bytes.try_into().unwrap_or(u32::MAX);
    cudaKernelNodeParams {
        func,
        _grid: grid,
        _block: block,
        sharedMemBytes: shared_bytes,
        kernelParams: arguments,
        extra,
    }
}

fn submit_cooperative(stream: Handle<Stream>, parameters: cudaKernelNodeParams) -> Result {
    submit(stream, parameters, &[CUlaunchAttribute { id: COOPERATIVE, _value: hints::single(1) }])
}

export!(
    #[c(cuLaunchKernel)]
    fn launch(
        function: u64,
        grid_x: u32,
        grid_y: u32,
        grid_z: u32,
        block_x: u32,
        block_y: u32,
        block_z: u32,
        shared_bytes: u32,
        stream: Handle<Stream>,
        arguments: u64,
        extra: u64,
    ) -> Result {
        let (grid, block) = ([grid_x, grid_y, grid_z].into(), [block_x, block_y, block_z].into());
        submit(stream, describe(function, grid, block, shared_bytes as usize, arguments, extra), &[])
    }

    #[c(cuLaunchKernelEx)]
    fn launch_with(config: In<CUlaunchConfig>, function: u64, arguments: u64, extra: u64) -> Result {
        let config = config.get()?;
        let launch = describe(function, config._grid, config._block, config.sharedMemBytes as usize, arguments, extra);
        submit(Handle::from_raw(config.hStream), launch, &config.attrs.to_vec(config.numAttrs as usize)?)
    }

    #[c(cudaLaunchKernel)]
    fn runtime_launch(
        function: u64,
        grid: dim3,
        block: dim3,
        arguments: u64,
        shared_bytes: usize,
        stream: Handle<Stream>,
    ) -> Result {
        submit(stream, describe(function, grid, block, shared_bytes, arguments, 0), &[])
    }

    #[c(cudaLaunchKernelExC)]
    fn runtime_launch_with(config: In<cudaLaunchConfig_t>, function: u64, arguments: u64) -> Result {
        let config = config.get()?;
        let launch = describe(function, config.gridDim, config.blockDim, config.dynamicSmemBytes, arguments, 0);
        submit(Handle::from_raw(config.stream), launch, &config.attrs.to_vec(config.numAttrs as usize)?)
    }

    #[c(cuLaunchCooperativeKernel)]
    fn cooperative(
        function: u64,
        grid_x: u32,
        grid_y: u32,
        grid_z: u32,
        block_x: u32,
        block_y: u32,
        block_z: u32,
        shared_bytes: u32,
        stream: Handle<Stream>,
        arguments: u64,
    ) -> Result {
        let (grid, block) = ([grid_x, grid_y, grid_z].into(), [block_x, block_y, block_z].into());
        submit_cooperative(stream, describe(function, grid, block, shared_bytes as usize, arguments, 0))
    }

    #[c(cudaLaunchCooperativeKernel)]
    fn runtime_cooperative(
        function: u64,
        grid: dim3,
        block: dim3,
        arguments: u64,
        shared_bytes: usize,
        stream: Handle<Stream>,
    ) -> Result {
        submit_cooperative(stream, describe(function, grid, block, shared_bytes, arguments, 0))
    }

    /// The flags waive waiting for the other devices of the launch, of which there are none.
    #[c(cuLaunchCooperativeKernelMultiDevice)]
    fn on_each_device(launches: Out<CUDA_LAUNCH_PARAMS>, devices: u32, flags: u32) -> Result {
        refuse_if(devices > 1 && has_device(devices as i32 - 1), "one cooperative launch across several devices")?;
        require(devices == 1 && flags <= 3)?;
        let it = launches.input().get()?;
        let launch = describe(it.function, it._grid, it._block, it.sharedMemBytes as usize, it.kernelParams, 0);
        submit_cooperative(Handle::from_raw(it.hStream), launch)
    }
);
