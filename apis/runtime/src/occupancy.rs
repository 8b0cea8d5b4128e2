//! How many blocks and clusters of a kernel fit on a device.

use super::launch::{Kernel, cudaLaunchConfig_t};
use super::prelude::*;

functions! {
    in Runtime, "group__CUDART__OCCUPANCY.html";

    /// Gets how many blocks of a kernel can run on one multiprocessor at once.
    fn cudaOccupancyMaxActiveBlocksPerMultiprocessor(
        numBlocks: Out<i32>, func: Kernel, blockSize: i32, dynamicSMemSize: Size,
    );
    /// As `cudaOccupancyMaxActiveBlocksPerMultiprocessor`, with any of the `cudaOccupancy*` flags.
    fn cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks: Out<i32>, func: Kernel, blockSize: i32, dynamicSMemSize: Size, flags: u32,
    );
    /// Gets the most dynamic shared memory that each block can have if so many are to run on one multiprocessor.
    fn cudaOccupancyAvailableDynamicSMemPerBlock(
        dynamicSmemSize: Out<Size>, func: Kernel, numBlocks: i32, blockSize: i32,
    );
    /// Gets the most blocks that a cluster of a kernel can have. A cluster size among the attributes does not count.
    fn cudaOccupancyMaxPotentialClusterSize(clusterSize: Out<i32>, func: Kernel, launchConfig: In<cudaLaunchConfig_t>);
    /// Gets how many clusters of a kernel can run on the device at once.
    fn cudaOccupancyMaxActiveClusters(numClusters: Out<i32>, func: Kernel, launchConfig: In<cudaLaunchConfig_t>);
}
