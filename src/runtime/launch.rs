//! Kernels: their attributes and their launches.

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
}
