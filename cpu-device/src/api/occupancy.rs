//! Occupancy, as it follows from the limits that the device reports.

use super::function::resolve;
use crate::abi::Out;
use crate::error::{Result, require};
use crate::handle::Handle;
use crate::state::attributes::*;
use crate::state::module::Function;

pub type SharedBytesForBlock = Option<unsafe extern "C" fn(block_size: i32) -> usize>;

export!(
    #[c(cuOccupancyMaxActiveBlocksPerMultiprocessor, cudaOccupancyMaxActiveBlocksPerMultiprocessor)]
    fn active_blocks(out: Out<i32>, function: Handle<Function>, block_size: i32, shared_bytes: usize) -> Result {
        active_blocks_with(out, function, block_size, shared_bytes, 0)
    }

    /// The one flag concerns caching, which limits nothing here.
    #[c(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)]
    fn active_blocks_with(
        out: Out<i32>,
        function: Handle<Function>,
        block_size: i32,
        shared_bytes: usize,
        flags: u32,
    ) -> Result {
        require(block_size > 0 && flags <= 1)?;
        out.set(resolve(function)?.resident_blocks(block_size, shared_bytes))
    }

    #[c(cuOccupancyMaxPotentialBlockSize)]
    fn best_block(
        grid: Out<i32>,
        block: Out<i32>,
        function: Handle<Function>,
        shared_bytes_for: SharedBytesForBlock,
        shared_bytes: usize,
        limit: i32,
    ) -> Result {
        best_block_with(grid, block, function, shared_bytes_for, shared_bytes, limit, 0)
    }

    /// The largest of the block sizes that keep the most threads resident.
    #[c(cuOccupancyMaxPotentialBlockSizeWithFlags)]
    fn best_block_with(
        grid: Out<i32>,
        block: Out<i32>,
        function: Handle<Function>,
        shared_bytes_for: SharedBytesForBlock,
        shared_bytes: usize,
        limit: i32,
        flags: u32,
    ) -> Result {
        require(limit >= 0 && flags <= 1)?;
        let function = resolve(function)?;
        let largest = function.max_threads_per_block().min(if limit == 0 { i32::MAX } else { limit });
        let candidates = (1..=warps(largest)).map(|warps| largest.min(warps * WARP_SIZE)).map(|size| {
            // SAFETY: the program gave this function to be called with a block size.
            let shared_bytes = shared_bytes_for.map_or(shared_bytes, |callback| unsafe { callback(size) });
            (size, function.resident_blocks(size, shared_bytes))
        });
        let best = candidates.filter(|&(_, blocks)| blocks > 0).max_by_key(|(size, blocks)| size * blocks);
        let (size, blocks) = best.unwrap_or_default();
        grid.set(blocks * MULTIPROCESSOR_COUNT)?;
        block.set(size)
    }

    #[c(cuOccupancyAvailableDynamicSMemPerBlock, cudaOccupancyAvailableDynamicSMemPerBlock)]
    fn available_shared_bytes(out: Out<usize>, function: Handle<Function>, blocks: i32, block_size: i32) -> Result {
        let function = resolve(function)?;
        require(block_size > 0 && (1..=function.resident_blocks(block_size, 0)).contains(&blocks))?;
        let share = MAX_SHARED_MEMORY_PER_MULTIPROCESSOR / blocks - function.static_shared_bytes();
        out.set(share.min(function.max_dynamic_shared_bytes()) as usize)
    }
);
