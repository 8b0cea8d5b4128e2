//! The driver's arrays and mipmapped arrays.

use super::memory::allocating_context;
use crate::abi::structs::{CUDA_ARRAY_DESCRIPTOR, CUDA_ARRAY3D_DESCRIPTOR};
use crate::abi::{Api, Code, In, Out};
use crate::error::{Result, require};
use crate::handle::{Handle, Object};
use crate::state::array::{Array, MipmappedArray};

pub fn create(out: Out<Handle<Array>>, descriptor: CUDA_ARRAY3D_DESCRIPTOR) -> Result {
    let context = allocating_context()?;
    out.set_with(|| Ok(Handle::new(context.owner(), Array::new(context.device, descriptor, false)?)))
}

pub fn create_levels(out: Out<Handle<MipmappedArray>>, descriptor: CUDA_ARRAY3D_DESCRIPTOR, levels: u32) -> Result {
    let context = allocating_context()?;
    out.set_with(|| Ok(Handle::new(context.owner(), MipmappedArray::new(context.device, descriptor, levels)?)))
}

/// Waits for the work that may be using the array. The runtime frees the null handle without complaint.
fn free<T: Object>(array: Handle<T>) -> Result {
    let context = allocating_context()?;
    if array.is_null() && Api::current() == Api::Runtime {
        return Ok(());
    }
    context.drain();
    array.remove().map(drop)
}

export!(
    #[c(cuArrayCreate_v2)]
    fn create_2d(out: Out<Handle<Array>>, descriptor: In<CUDA_ARRAY_DESCRIPTOR>) -> Result {
        let CUDA_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels } = descriptor.get()?;
        create(out, CUDA_ARRAY3D_DESCRIPTOR { Width, Height, Format, NumChannels, Depth: 0, Flags: 0 })
    }

    #[c(cuArray3DCreate_v2)]
    fn create_3d(out: Out<Handle<Array>>, descriptor: In<CUDA_ARRAY3D_DESCRIPTOR>) -> Result {
        create(out, descriptor.get()?)
    }

    #[c(cuArrayGetDescriptor_v2)]
    fn descriptor_2d(out: Out<CUDA_ARRAY_DESCRIPTOR>, array: Handle<Array>) -> Result {
        let CUDA_ARRAY3D_DESCRIPTOR { Width, Height, Format, NumChannels, .. } = array.get()?.descriptor;
        out.set(CUDA_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels })
    }

    #[c(cuArray3DGetDescriptor_v2)]
    fn descriptor_3d(out: Out<CUDA_ARRAY3D_DESCRIPTOR>, array: Handle<Array>) -> Result {
        out.set(array.get()?.descriptor)
    }

    #[c(cuArrayDestroy, cudaFreeArray)]
    fn destroy(array: Handle<Array>) -> Result {
        require(!array.get().is_ok_and(|array| array.is_level))?;
        free(array)
    }

    #[c(cuMipmappedArrayCreate)]
    fn create_mipmapped(
        out: Out<Handle<MipmappedArray>>,
        descriptor: In<CUDA_ARRAY3D_DESCRIPTOR>,
        levels: u32,
    ) -> Result {
        create_levels(out, descriptor.get()?, levels)
    }

    #[c(cuMipmappedArrayGetLevel, cudaGetMipmappedArrayLevel)]
    fn level(out: Out<Handle<Array>>, array: Handle<MipmappedArray>, level: u32) -> Result {
        out.set(array.get()?.levels.get(level as usize).ok_or(Code::INVALID_VALUE)?.handle)
    }

    #[c(cuMipmappedArrayDestroy, cudaFreeMipmappedArray)]
    fn destroy_mipmapped(array: Handle<MipmappedArray>) -> Result {
        free(array)
    }
);
