//! Texture and surface references.

use jcuda_ptx::VariableKind;

use super::function::resolve;
use crate::abi::constants::{address_mode, filter_mode};
use crate::abi::structs::{CUDA_ARRAY_DESCRIPTOR, CUDA_TEXTURE_DESC};
use crate::abi::{In, Out, Text};
use crate::error::{Result, invalid, require};
use crate::handle::Handle;
use crate::state::array::{Array, Channels, MipmappedArray, texel_format};
use crate::state::attributes::TEXTURE_ALIGNMENT;
use crate::state::memory::{self, Access, Time};
use crate::state::module::{Function, Module};
use crate::state::reference::{Binding, Reference};
use crate::state::texture::{Resource, Surface};

type Ref = Handle<Reference>;

fn binding(reference: Ref) -> Result<Binding> {
    Ok(*reference.get()?.0.lock())
}

fn change(reference: Ref, change: impl FnOnce(&mut Binding)) -> Result {
    change(&mut reference.get()?.0.lock());
    Ok(())
}

fn sampling(reference: Ref) -> Result<CUDA_TEXTURE_DESC> {
    Ok(binding(reference)?.sampling)
}

fn bind(reference: Ref, resource: Resource, channels: Channels) -> Result {
    resource.image(Time::Submission)?;
    change(reference, |it| (it.resource, it.channels) = (Some(resource), channels))
}

fn check_axis(axis: i32) -> Result<usize> {
    require((0..3).contains(&axis)).map(|()| axis as usize)
}

export!(
    #[c(cuModuleGetTexRef)]
    fn texture_in(out: Out<Ref>, module: Handle<Module>, name: Text) -> Result {
        out.set(module.get()?.reference(&name.string()?, VariableKind::TextureReference)?)
    }

    #[c(cuModuleGetSurfRef)]
    fn surface_in(out: Out<Ref>, module: Handle<Module>, name: Text) -> Result {
        out.set(module.get()?.reference(&name.string()?, VariableKind::SurfaceReference)?)
    }

    #[c(cuTexRefCreate)]
    fn create(out: Out<Ref>) -> Result {
        super::texture::create(out, || Ok(Reference::default()))
    }

    #[c(cuTexRefDestroy)]
    fn destroy(reference: Ref) -> Result {
        reference.remove().map(drop)
    }

    /// A kernel sees all references of its module anyway.
    #[c(cuParamSetTexRef)]
    fn offer_to(function: Handle<Function>, _unit: i32, reference: Ref) -> Result {
        resolve(function).and(reference.get()).map(drop)
    }

    #[c(cuTexRefSetArray)]
    fn set_array(reference: Ref, array: Handle<Array>, _flags: u32) -> Result {
        bind(reference, Resource::Array(array), array.get()?.channels())
    }

    #[c(cuSurfRefSetArray)]
    fn set_surface(reference: Ref, array: Handle<Array>, flags: u32) -> Result {
        require(flags == 0)?;
        bind(reference, Surface::new(Resource::Array(array))?.0, array.get()?.channels())
    }

    #[c(cuTexRefGetArray, cuSurfRefGetArray)]
    fn array(out: Out<Handle<Array>>, reference: Ref) -> Result {
        if let Resource::Array(array) = binding(reference)?.resource()? { out.set(array) } else { invalid() }
    }

    #[c(cuTexRefSetMipmappedArray)]
    fn set_mipmapped(reference: Ref, array: Handle<MipmappedArray>, _flags: u32) -> Result {
        bind(reference, Resource::Mipmapped(array), array.get()?.levels[0].channels())
    }

    #[c(cuTexRefGetMipmappedArray)]
    fn mipmapped(out: Out<Handle<MipmappedArray>>, reference: Ref) -> Result {
        if let Resource::Mipmapped(array) = binding(reference)?.resource()? { out.set(array) } else { invalid() }
    }

    /// Binds from the aligned address below, and says how far below that is. The null address unbinds.
    #[c(cuTexRefSetAddress_v2)]
    fn set_address(offset: Out<usize>, reference: Ref, address: u64, bytes: usize) -> Result {
        let misalignment = address % TEXTURE_ALIGNMENT as u64;
        offset.set_if_wanted(misalignment as usize);
        if address == 0 {
            return change(reference, |it| it.resource = None);
        }
        memory::holding(address, bytes, Access::Read, Time::Submission)?;
        let (address, bytes) = (address - misalignment, bytes + misalignment as usize);
        change(reference, |it| it.resource = Some(Resource::Linear { address, channels: it.channels, bytes }))
    }

    #[c(cuTexRefSetAddress2D_v3)]
    fn set_rows(reference: Ref, descriptor: In<CUDA_ARRAY_DESCRIPTOR>, address: u64, pitch: usize) -> Result {
        let it = descriptor.get()?;
        let channels = Channels { format: it.Format, count: it.NumChannels };
        bind(reference, Resource::Pitched { address, channels, width: it.Width, height: it.Height, pitch }, channels)
    }

    #[c(cuTexRefGetAddress_v2)]
    fn address(out: Out<u64>, reference: Ref) -> Result {
        match binding(reference)?.resource()? {
            Resource::Linear { address, .. } | Resource::Pitched { address, .. } => out.set(address),
            _ => invalid(),
        }
    }

    #[c(cuTexRefSetFormat)]
    fn set_format(reference: Ref, format: u32, channels: i32) -> Result {
        texel_format(format, channels as u32)?;
        change(reference, |it| it.channels = Channels { format, count: channels as u32 })
    }

    #[c(cuTexRefGetFormat)]
    fn format(format: Out<u32>, count: Out<i32>, reference: Ref) -> Result {
        let channels = binding(reference)?.channels;
        format.set_if_wanted(channels.format);
        count.set_if_wanted(channels.count as i32);
        Ok(())
    }

    #[c(cuTexRefSetAddressMode)]
    fn set_address_mode(reference: Ref, axis: i32, mode: u32) -> Result {
        require(mode <= address_mode::BORDER)?;
        let axis = check_axis(axis)?;
        change(reference, |it| it.sampling.addressMode[axis] = mode)
    }

    #[c(cuTexRefGetAddressMode)]
    fn address_mode_of(out: Out<u32>, reference: Ref, axis: i32) -> Result {
        out.set(sampling(reference)?.addressMode[check_axis(axis)?])
    }

    #[c(cuTexRefSetFilterMode)]
    fn set_filter(reference: Ref, mode: u32) -> Result {
        require(mode <= filter_mode::LINEAR)?;
        change(reference, |it| it.sampling.filterMode = mode)
    }

    #[c(cuTexRefGetFilterMode)]
    fn filter(out: Out<u32>, reference: Ref) -> Result {
        out.set(sampling(reference)?.filterMode)
    }

    #[c(cuTexRefSetMipmapFilterMode)]
    fn set_mipmap_filter(reference: Ref, mode: u32) -> Result {
        require(mode <= filter_mode::LINEAR)?;
        change(reference, |it| it.sampling.mipmapFilterMode = mode)
    }

    #[c(cuTexRefGetMipmapFilterMode)]
    fn mipmap_filter(out: Out<u32>, reference: Ref) -> Result {
        out.set(sampling(reference)?.mipmapFilterMode)
    }

    #[c(cuTexRefSetMipmapLevelBias)]
    fn set_level_bias(reference: Ref, bias: f32) -> Result {
        change(reference, |it| it.sampling.mipmapLevelBias = bias)
    }

    #[c(cuTexRefGetMipmapLevelBias)]
    fn level_bias(out: Out<f32>, reference: Ref) -> Result {
        out.set(sampling(reference)?.mipmapLevelBias)
    }

    #[c(cuTexRefSetMipmapLevelClamp)]
    fn set_level_range(reference: Ref, least: f32, most: f32) -> Result {
        change(reference, |it| (it.sampling.minMipmapLevelClamp, it.sampling.maxMipmapLevelClamp) = (least, most))
    }

    #[c(cuTexRefGetMipmapLevelClamp)]
    fn level_range(least: Out<f32>, most: Out<f32>, reference: Ref) -> Result {
        let sampling = sampling(reference)?;
        least.set(sampling.minMipmapLevelClamp).and(most.set(sampling.maxMipmapLevelClamp))
    }

    #[c(cuTexRefSetMaxAnisotropy)]
    fn set_anisotropy(reference: Ref, most: u32) -> Result {
        change(reference, |it| it.sampling.maxAnisotropy = most)
    }

    #[c(cuTexRefGetMaxAnisotropy)]
    fn anisotropy(out: Out<i32>, reference: Ref) -> Result {
        out.set(sampling(reference)?.maxAnisotropy as i32)
    }

    #[c(cuTexRefSetBorderColor)]
    fn set_border(reference: Ref, color: Out<f32>) -> Result {
        let color = color.cast().input().get()?;
        change(reference, |it| it.sampling.borderColor = color)
    }

    #[c(cuTexRefGetBorderColor)]
    fn border(color: Out<f32>, reference: Ref) -> Result {
        color.cast().set(sampling(reference)?.borderColor)
    }

    #[c(cuTexRefSetFlags)]
    fn set_flags(reference: Ref, flags: u32) -> Result {
        change(reference, |it| it.sampling.flags = flags)
    }

    #[c(cuTexRefGetFlags)]
    fn flags(out: Out<u32>, reference: Ref) -> Result {
        out.set(sampling(reference)?.flags)
    }
);
