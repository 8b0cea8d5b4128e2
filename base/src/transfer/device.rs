//! The end of a copy that only CUDA reaches.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::null_mut;

use cuda_driver_sys::CUmemorytype_enum::{CU_MEMORYTYPE_ARRAY, CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_HOST};
use cuda_driver_sys::{CUDA_MEMCPY3D, CUdeviceptr, CUstream};

use super::{Claim, End, Memory, Region, Way};
use crate::cuda::constants::CUDA_SUCCESS;
use crate::cuda::queries;
use crate::loader::imports;

imports! {
    in crate::cuda::DRIVER;
    fn cuMemcpyHtoD_v2(device: CUdeviceptr, host: *const c_void, bytes: usize);
    fn cuMemcpyDtoH_v2(host: *mut c_void, device: CUdeviceptr, bytes: usize);
    fn cuMemcpyHtoDAsync_v2(device: CUdeviceptr, host: *const c_void, bytes: usize, stream: CUstream);
    fn cuMemcpyDtoHAsync_v2(host: *mut c_void, device: CUdeviceptr, bytes: usize, stream: CUstream);
    fn cuMemcpy3D_v2(copy: *const CUDA_MEMCPY3D);
    fn cuMemcpy3DAsync_v2(copy: *const CUDA_MEMCPY3D, stream: CUstream);
}

/// CUDA refuses a copy that leaves its memory, but would take some of its pieces. So linear memory is checked here. An
/// array is checked by CUDA, with the first piece, which has the far corner of the box.
pub enum Device {
    Linear { address: usize, region: Region },
    Array { handle: usize, region: Region, skip: usize },
}

impl Device {
    pub fn of(End { memory, region, claim }: End, way: Way) -> Option<Self> {
        let (Memory::Buffer(address) | Memory::Native(address)) = memory else { return None };
        match claim {
            Claim::Array { skip } => Some(Self::Array { handle: address, region, skip }),
            Claim::Anywhere | Claim::Device if region.is_well_formed() => {
                let start = region.offset([0; 3]);
                queries::is_accessible(address.checked_add(start)?, region.end() - start, way == Way::Up)
                    .then_some(Self::Linear { address, region })
            }
            _ => None,
        }
    }

    /// Copies the bytes with these numbers, on `stream` or synchronously.
    ///
    /// # Safety
    /// `packed` has room for those bytes for as long as CUDA uses it.
    pub unsafe fn copy(&self, way: Way, numbers: Range<usize>, packed: usize, stream: Option<usize>) -> Option<()> {
        let (region, skip) = match *self {
            Self::Linear { address, region } if !region.has_gaps() => {
                let device = address + region.offset([0; 3]) + numbers.start;
                // SAFETY: the caller's promise.
                return (unsafe { copy_run(way, device, packed, numbers.len(), stream) } == CUDA_SUCCESS).then_some(());
            }
            Self::Linear { region, .. } => (region, 0),
            Self::Array { region, skip, .. } => (region, skip),
        };
        region.parts(numbers.start + skip..numbers.end + skip).try_for_each(|part| {
            let copy = self.describe(way, region.narrowed_to(part), packed + part.first - skip - numbers.start);
            // SAFETY: the caller's promise; CUDA checks the device's side.
            let status =
                unsafe { stream.map_or_else(|| cuMemcpy3D_v2(&copy), |it| cuMemcpy3DAsync_v2(&copy, it as _)) };
            (status == CUDA_SUCCESS).then_some(())
        })
    }

    fn describe(&self, way: Way, part: Region, packed: usize) -> CUDA_MEMCPY3D {
        let host = (CU_MEMORYTYPE_HOST, packed, Region::packed(part.extent));
        let device = match *self {
            Self::Array { handle, .. } => (CU_MEMORYTYPE_ARRAY, handle, part),
            Self::Linear { address, .. } => {
                (CU_MEMORYTYPE_DEVICE, address + part.offset([0; 3]), Region { origin: [0; 3], ..part })
            }
        };
        let ((source_type, source, from), (target_type, target, to)) =
            if way == Way::Up { (host, device) } else { (device, host) };
        // Of the three fields that may give an end, CUDA looks only at the one that its type selects.
        CUDA_MEMCPY3D {
            srcXInBytes: from.origin[0],
            srcY: from.origin[1],
            srcZ: from.origin[2],
            srcLOD: 0,
            srcMemoryType: source_type,
            srcHost: source as _,
            srcDevice: source as _,
            srcArray: source as _,
            reserved0: null_mut(),
            srcPitch: from.pitch,
            srcHeight: from.slice_height,
            dstXInBytes: to.origin[0],
            dstY: to.origin[1],
            dstZ: to.origin[2],
            dstLOD: 0,
            dstMemoryType: target_type,
            dstHost: target as _,
            dstDevice: target as _,
            dstArray: target as _,
            reserved1: null_mut(),
            dstPitch: to.pitch,
            dstHeight: to.slice_height,
            WidthInBytes: part.extent[0],
            Height: part.extent[1],
            Depth: part.extent[2],
        }
    }
}

/// Copies a run of bytes on `stream`, or synchronously, and returns the status.
///
/// # Safety
/// `host` has `bytes` for as long as CUDA uses it.
#[inline]
pub unsafe fn copy_run(way: Way, device: usize, host: usize, bytes: usize, stream: Option<usize>) -> i32 {
    let (device, host) = (device as CUdeviceptr, host as *mut c_void);
    // SAFETY: the caller's promise; CUDA checks the device's side.
    unsafe {
        match (way, stream) {
            (Way::Up, None) => cuMemcpyHtoD_v2(device, host, bytes),
            (Way::Down, None) => cuMemcpyDtoH_v2(host, device, bytes),
            (Way::Up, Some(stream)) => cuMemcpyHtoDAsync_v2(device, host, bytes, stream as _),
            (Way::Down, Some(stream)) => cuMemcpyDtoHAsync_v2(host, device, bytes, stream as _),
        }
    }
}
