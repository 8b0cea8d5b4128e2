//! The sizes past which input is refused, or a kernel is stopped.

use crate::LoadError;
use crate::error::invalid;

/// Bytes in one PTX file.
pub const SOURCE_BYTES: usize = 64 << 20;
/// Levels of braces, parentheses and array dimensions.
pub const NESTING: usize = 64;
/// Instructions in a program, after decoding.
pub const INSTRUCTIONS: usize = 1 << 21;
/// Different literals and addresses in a program.
pub const CONSTANTS: usize = 1 << 18;
/// Kernels in a program.
pub const KERNELS: usize = 1 << 13;
/// Registers that one function uses.
pub const REGISTERS: usize = 1 << 16;
/// Bytes in one variable.
pub const VARIABLE_BYTES: u64 = 1 << 36;
/// Bytes in all of a program's initialisers.
pub const INITIALIZED_BYTES: u64 = 256 << 20;
/// The alignment of a variable.
pub const ALIGNMENT: u64 = 1 << 16;
/// Calls in progress in one thread.
pub const CALL_DEPTH: usize = 1024;
/// Registers of all the calls in progress in one thread.
pub const STACK_REGISTERS: usize = 2 * REGISTERS;

// The rest are CUDA's own.

/// Bytes of local memory in one thread.
pub const LOCAL_BYTES: u64 = 512 << 10;
/// Bytes of a kernel's parameters.
pub const PARAMETER_BYTES: u64 = 32764;
/// Bytes of shared memory that a kernel declares.
pub const STATIC_SHARED_BYTES: u64 = 48 << 10;
/// Bytes of shared memory in a block.
pub const SHARED_BYTES: u64 = 227 << 10;
/// Threads in a block.
pub const BLOCK_THREADS: u64 = 1024;
/// Blocks along each axis of a grid.
pub const GRID: [u32; 3] = [i32::MAX as u32, 65535, 65535];

/// Refuses a file that is larger than [`SOURCE_BYTES`].
pub fn check_source_bytes(bytes: u64) -> Result<(), LoadError> {
    if bytes > SOURCE_BYTES as u64 {
        Err(invalid!("the PTX is larger than the limit of {SOURCE_BYTES} bytes"))
    } else {
        Ok(())
    }
}
