//! Kernels: their attributes and their launches.

use super::attribute::cudaLaunchAttribute;
use jcuda_base::launch;

use super::prelude::*;

structs! {
    in Runtime;

    /// The shape of a grid or of a block.
    #[constructor(x, y, z)]
    struct dim3 {
        /// Along x.
        #[initial("1")]
        x: u32,
        /// Along y.
        #[initial("1")]
        y: u32,
        /// Along z.
        #[initial("1")]
        z: u32,
    }

    /// What a kernel needs, and how it was built.
    struct cudaFuncAttributes {
        /// The bytes of static shared memory for each block.
        sharedSizeBytes: Size,
        /// The bytes of constant memory.
        constSizeBytes: Size,
        /// The bytes of local memory for each thread.
        localSizeBytes: Size,
        /// The most threads that a block of it can have.
        maxThreadsPerBlock: i32,
        /// The registers for each thread.
        numRegs: i32,
        /// The architecture of its PTX, as 10 × major + minor.
        ptxVersion: i32,
        /// The architecture of its machine code, as 10 × major + minor.
        binaryVersion: i32,
        /// 1 if it was built to cache global loads in L1.
        cacheModeCA: i32,
        /// The most bytes of dynamic shared memory that a launch may ask for.
        maxDynamicSharedSizeBytes: i32,
        /// The percentage of L1 that it would like as shared memory.
        preferredShmemCarveout: i32,
        /// 1 if a launch must give a cluster size.
        clusterDimMustBeSet: i32,
        /// The blocks along x that its clusters must have, or 0.
        requiredClusterWidth: i32,
        /// The blocks along y that its clusters must have, or 0.
        requiredClusterHeight: i32,
        /// The blocks along z that its clusters must have, or 0.
        requiredClusterDepth: i32,
        /// How its clusters are placed.
        clusterSchedulingPolicyPreference: i32,
        /// 1 if its clusters may be larger than all devices allow.
        nonPortableClusterSizeAllowed: i32,
        _reserved: [i32; 16],
    }

    /// The shape, the stream and the attributes of a launch. It can be used for any number of launches.
    struct cudaLaunchConfig_t {
        /// The blocks.
        #[filled]
        gridDim: dim3,
        /// A block's threads.
        #[filled]
        blockDim: dim3,
        /// The bytes of dynamic shared memory for each block.
        dynamicSmemBytes: Size,
        /// The stream, or null for the default one.
        stream: cudaStream_t,
        /// The attributes, or null if there are none.
        attrs: ListOf<cudaLaunchAttribute>[numAttrs],
        /// How many of the attributes count.
        numAttrs: u32,
    }
}

impl dim3 {
    fn sizes(self) -> [u32; 3] {
        [self.x, self.y, self.z]
    }
}

impl launch::LaunchConfig for cudaLaunchConfig_t {
    type Attribute = cudaLaunchAttribute;

    fn stream(&self) -> usize {
        self.stream
    }

    fn grid_and_block(&self) -> [[u32; 3]; 2] {
        [self.gridDim.sizes(), self.blockDim.sizes()]
    }

    fn attributes(&self) -> (*mut cudaLaunchAttribute, u32) {
        (self.attrs, self.numAttrs)
    }

    fn is_output(attribute: &cudaLaunchAttribute) -> bool {
        attribute.id == cudaLaunchAttributeDeviceUpdatableKernelNode
    }
}

/// C also takes the address of a `__global__` function here, which Java cannot have.
pub type Kernel = Handle<cudaKernel_t>;

functions! {
    in Runtime, "group__CUDART__EXECUTION.html";

    /// Queues a kernel.
    #[launches]
    fn cudaLaunchKernel(
        func: Kernel, gridDim: Value<dim3>, blockDim: Value<dim3>, args: KernelParams[func], sharedMem: Size,
        stream: Stream,
    ) {
        launch::with_dimensions(call, gridDim.0.sizes(), blockDim.0.sizes(), forward!())
    }
    /// Queues a kernel with attributes.
    #[launches]
    fn cudaLaunchKernelExC(config: launch::Launching<cudaLaunchConfig_t>, func: Kernel, args: KernelParams[func]);
    /// Queues a kernel whose blocks all run at once, so that they can wait for each other.
    #[launches]
    fn cudaLaunchCooperativeKernel(
        func: Kernel, gridDim: Value<dim3>, blockDim: Value<dim3>, args: KernelParams[func], sharedMem: Size,
        stream: Stream,
    ) {
        launch::with_dimensions(call, gridDim.0.sizes(), blockDim.0.sizes(), forward!())
    }
    /// Describes a kernel.
    #[overloads("cudaFuncGetAttributes")]
    fn cudaFuncGetAttributesOfKernel = cudaFuncGetAttributes(attr: Out<cudaFuncAttributes>, func: Kernel);
    /// Sets an attribute of a kernel.
    fn cudaFuncSetAttribute(func: Kernel, attr: Enum<cudaFuncAttribute>, value: i32);
    /// Gets a kernel's name, which for C++ is mangled.
    fn cudaFuncGetName(name: Out<Text>, func: Kernel);
    /// Gets the place and the size of one of a kernel's parameters.
    fn cudaFuncGetParamInfo(func: Kernel, paramIndex: Size, paramOffset: Out<Size>, paramSize: Option<Out<Size>>);
    /// Turned a `double` into a `float` for devices without doubles. It now leaves the value alone.
    #[deprecated]
    fn cudaSetDoubleForDevice(d: InOut<f64>);
    /// Undid `cudaSetDoubleForDevice`. It now leaves the value alone.
    #[deprecated]
    fn cudaSetDoubleForHost(d: InOut<f64>);
}
