//! Kernels: their attributes and their launches.

use super::prelude::*;
use jcuda_base::launch::with_dimensions;

structs! {
    in Driver;

    /// One device's part of a launch on several.
    #[title("Launch parameters:")]
    struct CUDA_LAUNCH_PARAMS {
        /// The kernel.
        function: CUfunction,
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
        /// The stream, which may not be the default one.
        hStream: CUstream,
        /// The arguments, as for `cuLaunchKernel`.
        kernelParams: PointerToPointers,
    }
}

type Kernel = Handle<CUfunction>;

functions! {
    in Driver, "group__CUDA__EXEC.html";

    /// Gets one fact about a kernel.
    fn cuFuncGetAttribute(pi: Out<i32>, attrib: Enum<CUfunction_attribute>, func: Kernel);
    /// Sets an attribute of a kernel.
    fn cuFuncSetAttribute(hfunc: Kernel, attrib: Enum<CUfunction_attribute>, value: i32);
    /// Sets a kernel's preferred split between L1 cache and shared memory.
    fn cuFuncSetCacheConfig(hfunc: Kernel, config: Enum<CUfunc_cache>);
    /// Gets the module that a kernel is in.
    fn cuFuncGetModule(hmod: Out<CUmodule>, hfunc: Kernel);
    /// Gets a kernel's name, which for C++ is mangled.
    fn cuFuncGetName(name: Out<Text>, hfunc: Kernel);
    /// Gets the place and the size of one of a kernel's parameters.
    fn cuFuncGetParamInfo(func: Kernel, paramIndex: Size, paramOffset: Out<Size>, paramSize: Option<Out<Size>>);
    /// Tells whether a kernel is on the device yet.
    fn cuFuncIsLoaded(state: Out<Enum<CUfunctionLoadingState>>, function: Kernel);
    /// Puts a kernel on the device now, rather than at its first launch.
    fn cuFuncLoad(function: Kernel);
    /// Queues a kernel. Its arguments are in `kernelParams` or in `extra`.
    #[fast]
    #[launches]
    fn cuLaunchKernel(
        f: Kernel, gridDimX: u32, gridDimY: u32, gridDimZ: u32, blockDimX: u32, blockDimY: u32, blockDimZ: u32,
        sharedMemBytes: u32, hStream: Stream, kernelParams: KernelParams[f], extra: KernelExtra,
    ) {
        with_dimensions(call, [gridDimX, gridDimY, gridDimZ], [blockDimX, blockDimY, blockDimZ], forward!())
    }
    /// Queues a kernel whose blocks all run at once, so that they can wait for each other.
    #[launches]
    fn cuLaunchCooperativeKernel(
        f: Kernel, gridDimX: u32, gridDimY: u32, gridDimZ: u32, blockDimX: u32, blockDimY: u32, blockDimZ: u32,
        sharedMemBytes: u32, hStream: Stream, kernelParams: KernelParams[f],
    ) {
        with_dimensions(call, [gridDimX, gridDimY, gridDimZ], [blockDimX, blockDimY, blockDimZ], forward!())
    }
    /// Queues one cooperative kernel on several devices.
    #[deprecated]
    fn cuLaunchCooperativeKernelMultiDevice(
        launchParamsList: List<CUDA_LAUNCH_PARAMS>[numDevices], numDevices: u32, flags: u32,
    ) {
        let _arguments = KernelParams::of_each(call.at(&"kernelParams"), &mut launchParamsList, |launch| {
            (launch.function, &mut launch.kernelParams)
        })?;
        forward!()
    }
}

functions! {
    in Driver, "group__CUDA__EXEC__DEPRECATED.html";

    /// Sets a kernel's width of a shared memory bank.
    #[deprecated]
    fn cuFuncSetSharedMemConfig(hfunc: Kernel, config: Enum<CUsharedconfig>);
    /// Sets the shape of a block for `cuLaunchGrid`.
    #[deprecated]
    fn cuFuncSetBlockShape(hfunc: Kernel, x: i32, y: i32, z: i32);
    /// Sets the dynamic shared memory for `cuLaunchGrid`.
    #[deprecated]
    fn cuFuncSetSharedSize(hfunc: Kernel, bytes: u32);
    /// Sets the size of all arguments for `cuLaunchGrid`.
    #[deprecated]
    fn cuParamSetSize(hfunc: Kernel, numbytes: u32);
    /// Sets an integer argument for `cuLaunchGrid`.
    #[deprecated]
    fn cuParamSeti(hfunc: Kernel, offset: i32, value: u32);
    /// Sets a float argument for `cuLaunchGrid`.
    #[deprecated]
    fn cuParamSetf(hfunc: Kernel, offset: i32, value: f32);
    /// Sets an argument of any type for `cuLaunchGrid`.
    #[deprecated]
    fn cuParamSetv(hfunc: Kernel, offset: i32, ptr: Stored[numbytes], numbytes: u32);
    /// Lets a kernel use a texture reference.
    #[deprecated]
    fn cuParamSetTexRef(hfunc: Kernel, texunit: i32, hTexRef: Handle<CUtexref>);
    /// Queues one block of a kernel, as the `cuParamSet` functions have set it up.
    #[deprecated]
    #[launches]
    fn cuLaunch(f: Kernel);
    /// Queues a grid of a kernel, as the `cuParamSet` functions have set it up.
    #[deprecated]
    #[launches]
    fn cuLaunchGrid(f: Kernel, grid_width: i32, grid_height: i32);
    /// As `cuLaunchGrid`, on a stream.
    #[deprecated]
    #[launches]
    fn cuLaunchGridAsync(f: Kernel, grid_width: i32, grid_height: i32, hStream: Stream);
}
