//! The runtime's texture and surface objects, which are the driver's under another description.

use jcuda_ptx::ChannelKind;

use super::texture::{create, view_of};
use crate::abi::constants::texture_flag::*;
use crate::abi::constants::{filter_mode, read_mode, resource_type};
use crate::abi::structs::{
    CUDA_TEXTURE_DESC, cudaChannelFormatDesc, cudaResourceDesc, cudaResourceViewDesc, cudaTextureDesc,
};
use crate::abi::{Code, In, Out};
use crate::error::{Result, ensure, invalid, require};
use crate::handle::Handle;
use crate::state::array::Channels;
use crate::state::memory::Time;
use crate::state::texture::{Resource, Surface, Texture};

fn read_resource(descriptor: cudaResourceDesc) -> Result<Resource> {
    let [address, xy, zw, kind, width, height, pitch] = descriptor.res;
    let [x, y, z, w] = [xy, xy >> 32, zw, zw >> 32].map(|half| half as i32);
    let channels = || Channels::try_from(cudaChannelFormatDesc { x, y, z, w, f: kind as u32 });
    let [width, height, pitch] = [width, height, pitch].map(|word| word as usize);
    Ok(match descriptor.resType {
        resource_type::ARRAY => Resource::Array(Handle::from_raw(address)),
        resource_type::MIPMAPPED_ARRAY => Resource::Mipmapped(Handle::from_raw(address)),
        resource_type::LINEAR => Resource::Linear { address, channels: channels()?, bytes: width },
        resource_type::PITCH2D => Resource::Pitched { address, channels: channels()?, width, height, pitch },
        _ => return invalid(),
    })
}

/// The driver's descriptor, with three words for the channels in place of one.
fn describe_resource(resource: Resource) -> Result<cudaResourceDesc> {
    let cudaChannelFormatDesc { x, y, z, w, f } = match resource {
        Resource::Linear { channels, .. } | Resource::Pitched { channels, .. } => channels.try_into()?,
        _ => cudaChannelFormatDesc::default(),
    };
    let word = |low: i32, high: i32| low as u64 | (high as u64) << 32;
    let driver = resource.descriptor();
    let [address, _, width, height, pitch, ..] = driver.res;
    Ok(cudaResourceDesc {
        resType: driver.resType,
        res: [address, word(x, y), word(z, w), f.into(), width, height, pitch],
    })
}

fn read_sampling(it: cudaTextureDesc, resource: Resource) -> Result<CUDA_TEXTURE_DESC> {
    require(it.readMode <= read_mode::NormalizedFloat)?;
    let format = resource.image(Time::Submission)?.0.format;
    let is_normalized = it.readMode == read_mode::NormalizedFloat;
    ensure(!is_normalized || format.channel_bytes < 4, Code::INVALID_NORM_SETTING)?;
    let is_filtered = it.filterMode == filter_mode::LINEAR && !matches!(resource, Resource::Linear { .. });
    ensure(!is_filtered || is_normalized || format.kind == ChannelKind::Float, Code::INVALID_FILTER_SETTING)?;
    let flags = [
        (READ_AS_INTEGER, !is_normalized),
        (NORMALIZED_COORDINATES, it.normalizedCoords != 0),
        (SRGB, it.sRGB != 0),
        (DISABLE_TRILINEAR_OPTIMIZATION, it.disableTrilinearOptimization != 0),
        (SEAMLESS_CUBEMAP, it.seamlessCubemap != 0),
    ];
    Ok(CUDA_TEXTURE_DESC {
        addressMode: it.addressMode,
        filterMode: it.filterMode,
        flags: flags.iter().map(|&(flag, is_set)| flag * u32::from(is_set)).sum(),
        maxAnisotropy: it.maxAnisotropy,
        mipmapFilterMode: it.mipmapFilterMode,
        mipmapLevelBias: it.mipmapLevelBias,
        minMipmapLevelClamp: it.minMipmapLevelClamp,
        maxMipmapLevelClamp: it.maxMipmapLevelClamp,
        borderColor: it.borderColor,
        ..Default::default()
    })
}

fn describe_sampling(texture: &Texture) -> Result<cudaTextureDesc> {
    let it = &texture.sampling;
    let has = |flag| i32::from(it.flags & flag != 0);
    let format = texture.resource.image(Time::Submission)?.0.format;
    let is_normalized = has(READ_AS_INTEGER) == 0 && format.kind != ChannelKind::Float && format.channel_bytes < 4;
    Ok(cudaTextureDesc {
        readMode: if is_normalized { read_mode::NormalizedFloat } else { read_mode::ElementType },
        normalizedCoords: has(NORMALIZED_COORDINATES),
        sRGB: has(SRGB),
        disableTrilinearOptimization: has(DISABLE_TRILINEAR_OPTIMIZATION),
        seamlessCubemap: has(SEAMLESS_CUBEMAP),
        borderColor: it.borderColor,
        addressMode: it.addressMode,
        filterMode: it.filterMode,
        mipmapFilterMode: it.mipmapFilterMode,
        maxAnisotropy: it.maxAnisotropy,
        minMipmapLevelClamp: it.minMipmapLevelClamp,
        maxMipmapLevelClamp: it.maxMipmapLevelClamp,
        mipmapLevelBias: it.mipmapLevelBias,
    })
}

export!(
    #[c(cudaCreateTextureObject)]
    fn create_texture(
        out: Out<Handle<Texture>>,
        resource: In<cudaResourceDesc>,
        sampling: In<cudaTextureDesc>,
        view: In<cudaResourceViewDesc>,
    ) -> Result {
        let resource = read_resource(resource.get()?)?;
        create(out, || Texture::new(resource, read_sampling(sampling.get()?, resource)?, view.optional()))
    }

    #[c(cudaGetTextureObjectResourceDesc)]
    fn texture_resource(out: Out<cudaResourceDesc>, texture: Handle<Texture>) -> Result {
        out.set(describe_resource(texture.get()?.resource)?)
    }

    #[c(cudaGetTextureObjectTextureDesc)]
    fn sampling(out: Out<cudaTextureDesc>, texture: Handle<Texture>) -> Result {
        out.set(describe_sampling(&*texture.get()?)?)
    }

    #[c(cudaGetTextureObjectResourceViewDesc)]
    fn view(out: Out<cudaResourceViewDesc>, texture: Handle<Texture>) -> Result {
        out.set(view_of(texture)?)
    }

    #[c(cudaCreateSurfaceObject)]
    fn create_surface(out: Out<Handle<Surface>>, resource: In<cudaResourceDesc>) -> Result {
        create(out, || Surface::new(read_resource(resource.get()?)?))
    }

    #[c(cudaGetSurfaceObjectResourceDesc)]
    fn surface_resource(out: Out<cudaResourceDesc>, surface: Handle<Surface>) -> Result {
        out.set(describe_resource(surface.get()?.0)?)
    }
);
