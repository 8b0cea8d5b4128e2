//! The sizes of a launch's grid and block.

use crate::marshal::Call;

/// Follows a launch, and passes its status on. CUDA's own says nothing of which argument is wrong.
#[inline]
pub fn with_dimensions(call: &Call, grid: [u32; 3], block: [u32; 3], status: i32) -> i32 {
    if status != 0 {
        explain(call, grid.map(u32::cast_signed), block.map(u32::cast_signed));
    }
    status
}

#[cold]
fn explain(call: &Call, grid: [i32; 3], block: [i32; 3]) {
    if grid.iter().chain(&block).any(|size| *size <= 0) {
        call.explain_any(format!("The grid is {grid:?} and the block is {block:?}, but each size must be at least 1."));
    }
}
