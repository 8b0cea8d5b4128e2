//! What a device says about itself. Its limits are those of a GPU of compute capability 7.5, the same on every host.

use jcuda_ptx::Capability;

use crate::abi::structs::CUuuid;
use crate::abi::{Api, Code};
use crate::error::{Result, ensure, invalid};
use crate::options::Options;

pub const NAME: &str = "jcuda-rs CPU device (no GPU)";
pub const CUDA_VERSION: i32 = 12090;
pub const TOTAL_MEMORY: usize = 16 << 30;
pub const LEAST_PRIORITY: i32 = 0;
pub const GREATEST_PRIORITY: i32 = -5;
pub const LARGEST_BLOCK: [i32; 3] = [MAX_BLOCK_DIM_X, MAX_BLOCK_DIM_Y, MAX_BLOCK_DIM_Z];
pub const LARGEST_GRID: [i32; 3] = [MAX_GRID_DIM_X, MAX_GRID_DIM_Y, MAX_GRID_DIM_Z];
/// An interpreter has no register file; this count lets every kernel run in the largest block.
pub const REGISTERS_PER_THREAD: i32 = 32;

pub fn warps(threads: i32) -> i32 {
    (threads + WARP_SIZE - 1) / WARP_SIZE
}

pub fn capability() -> Capability {
    Options::get().capability.unwrap_or(Capability { major: 7, minor: 5 })
}

pub fn uuid(device: i32) -> CUuuid {
    let mut bytes = *b"jcuda-rs-cpu-dev";
    bytes[15] += device as u8;
    CUuuid { bytes }
}

pub fn has_device(ordinal: i32) -> bool {
    (0..Options::get().devices as i32).contains(&ordinal)
}

pub fn check_ordinal(ordinal: i32) -> Result {
    ensure(has_device(ordinal), Code::INVALID_DEVICE)
}

/// As [`check_ordinal`], for functions of which the driver's says "invalid value".
pub fn check_location(ordinal: i32) -> Result {
    ensure(has_device(ordinal), Api::pick(Code::INVALID_VALUE, Code::INVALID_DEVICE))
}

/// Each row is an attribute's name, its number, and its value here. The attributes without a row are 0.
macro_rules! attributes {
    ($($name:ident($number:literal) = $value:expr,)*) => {
        $(pub const $name: i32 = $value;)*

        c_constants! { number = CU_DEVICE_ATTRIBUTE_: u32 {
            $($name = $number,)*
            COMPUTE_CAPABILITY_MAJOR = 75, COMPUTE_CAPABILITY_MINOR = 76, PCI_BUS_ID = 33, MAX = 144,
        } }

        pub fn value(attribute: u32, device: i32) -> Result<i32> {
            match attribute {
                $(number::$name => Ok($name),)*
                number::COMPUTE_CAPABILITY_MAJOR => Ok(capability().major as i32),
                number::COMPUTE_CAPABILITY_MINOR => Ok(capability().minor as i32),
                number::PCI_BUS_ID => Ok(device),
                0 | number::MAX.. => invalid(),
                _ => Ok(0),
            }
        }
    };
}

attributes! {
    MULTIPROCESSOR_COUNT(16) = 8, WARP_SIZE(10) = 32, CLOCK_RATE(13) = 1_000_000,
    SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO(87) = 1, PCI_DEVICE_ID(34) = 0, PCI_DOMAIN_ID(50) = 0,

    MAX_THREADS_PER_BLOCK(1) = 1024, MAX_THREADS_PER_MULTIPROCESSOR(39) = 1024, MAX_BLOCKS_PER_MULTIPROCESSOR(106) = 16,
    MAX_BLOCK_DIM_X(2) = 1024, MAX_BLOCK_DIM_Y(3) = 1024, MAX_BLOCK_DIM_Z(4) = 64,
    MAX_GRID_DIM_X(5) = i32::MAX, MAX_GRID_DIM_Y(6) = 65535, MAX_GRID_DIM_Z(7) = 65535,
    MAX_REGISTERS_PER_BLOCK(12) = 65536, MAX_REGISTERS_PER_MULTIPROCESSOR(82) = 65536,
    MAX_SHARED_MEMORY_PER_BLOCK(8) = 48 << 10, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN(97) = 64 << 10,
    MAX_SHARED_MEMORY_PER_MULTIPROCESSOR(81) = 64 << 10, TOTAL_CONSTANT_MEMORY(9) = 64 << 10,

    MEMORY_CLOCK_RATE(36) = 1_000_000, GLOBAL_MEMORY_BUS_WIDTH(37) = 64, MAX_PITCH(11) = i32::MAX,
    L2_CACHE_SIZE(38) = 4 << 20, MAX_PERSISTING_L2_CACHE_SIZE(108) = 2 << 20,
    MAX_ACCESS_POLICY_WINDOW_SIZE(109) = 128 << 20, MEM_SYNC_DOMAIN_COUNT(126) = 1, NUMA_ID(131) = -1,

    GPU_OVERLAP(15) = 1, CONCURRENT_KERNELS(31) = 1, ASYNC_ENGINE_COUNT(40) = 2, STREAM_PRIORITIES_SUPPORTED(78) = 1,
    UNIFIED_ADDRESSING(41) = 1, CAN_MAP_HOST_MEMORY(19) = 1, MANAGED_MEMORY(83) = 1, CONCURRENT_MANAGED_ACCESS(89) = 1,
    HOST_REGISTER_SUPPORTED(99) = 1, READ_ONLY_HOST_REGISTER_SUPPORTED(113) = 1,
    CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM(91) = 1, MEMORY_POOLS_SUPPORTED(115) = 1,
    COOPERATIVE_LAUNCH(95) = 1, COOPERATIVE_MULTI_DEVICE_LAUNCH(96) = 1,
    CAN_USE_64_BIT_STREAM_MEM_OPS(122) = 1, CAN_USE_STREAM_WAIT_VALUE_NOR(123) = 1,

    TEXTURE_ALIGNMENT(14) = 512, TEXTURE_PITCH_ALIGNMENT(51) = 32, SURFACE_ALIGNMENT(30) = 512,
    MAXIMUM_TEXTURE1D_WIDTH(21) = 131_072, MAXIMUM_TEXTURE1D_LINEAR_WIDTH(69) = 1 << 28,
    MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH(77) = 32768,
    MAXIMUM_TEXTURE1D_LAYERED_WIDTH(42) = 32768, MAXIMUM_TEXTURE1D_LAYERED_LAYERS(43) = 2048,
    MAXIMUM_TEXTURE2D_WIDTH(22) = 131_072, MAXIMUM_TEXTURE2D_HEIGHT(23) = 65536,
    MAXIMUM_TEXTURE2D_LINEAR_WIDTH(70) = 131_072, MAXIMUM_TEXTURE2D_LINEAR_HEIGHT(71) = 65000,
    MAXIMUM_TEXTURE2D_LINEAR_PITCH(72) = 2_097_120,
    MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH(73) = 32768, MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT(74) = 32768,
    MAXIMUM_TEXTURE2D_GATHER_WIDTH(45) = 32768, MAXIMUM_TEXTURE2D_GATHER_HEIGHT(46) = 32768,
    MAXIMUM_TEXTURE2D_LAYERED_WIDTH(27) = 32768, MAXIMUM_TEXTURE2D_LAYERED_HEIGHT(28) = 32768,
    MAXIMUM_TEXTURE2D_LAYERED_LAYERS(29) = 2048,
    MAXIMUM_TEXTURE3D_WIDTH(24) = 16384, MAXIMUM_TEXTURE3D_HEIGHT(25) = 16384, MAXIMUM_TEXTURE3D_DEPTH(26) = 16384,
    MAXIMUM_TEXTURECUBEMAP_WIDTH(52) = 32768,
    MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH(53) = 32768, MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS(54) = 2046,
    MAXIMUM_SURFACE1D_WIDTH(55) = 32768,
    MAXIMUM_SURFACE1D_LAYERED_WIDTH(61) = 32768, MAXIMUM_SURFACE1D_LAYERED_LAYERS(62) = 2048,
    MAXIMUM_SURFACE2D_WIDTH(56) = 131_072, MAXIMUM_SURFACE2D_HEIGHT(57) = 65536,
    MAXIMUM_SURFACE2D_LAYERED_WIDTH(63) = 32768, MAXIMUM_SURFACE2D_LAYERED_HEIGHT(64) = 32768,
    MAXIMUM_SURFACE2D_LAYERED_LAYERS(65) = 2048,
    MAXIMUM_SURFACE3D_WIDTH(58) = 16384, MAXIMUM_SURFACE3D_HEIGHT(59) = 16384, MAXIMUM_SURFACE3D_DEPTH(60) = 16384,
}
