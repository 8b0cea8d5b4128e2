//! Texture and surface objects.

use std::any::Any;
use std::sync::Arc;

use jcuda_ptx::{AddressMode, Filter, Image};

use super::array::{Array, Channels, MipmappedArray, texel_bytes, texel_format};
use super::attributes::*;
use super::memory::{self, Access, Time};
use crate::abi::Code;
use crate::abi::constants::{address_mode, filter_mode, resource_type, texture_flag};
use crate::abi::structs::{CUDA_RESOURCE_DESC, CUDA_TEXTURE_DESC, cudaResourceViewDesc};
use crate::error::{Result, invalid, refuse_if, require};
use crate::handle::{Handle, Object};

/// Keeps the memory of an image valid.
pub type Keeper = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Array(Handle<Array>),
    Mipmapped(Handle<MipmappedArray>),
    Linear { address: u64, channels: Channels, bytes: usize },
    Pitched { address: u64, channels: Channels, width: usize, height: usize, pitch: usize },
}

impl Resource {
    pub fn from_descriptor(descriptor: CUDA_RESOURCE_DESC) -> Result<Self> {
        let [address, channels, width, height, pitch, ..] = descriptor.res;
        let channels = Channels { format: channels as u32, count: (channels >> 32) as u32 };
        let [width, height, pitch] = [width, height, pitch].map(|word| word as usize);
        require(descriptor.flags == 0)?;
        Ok(match descriptor.resType {
            resource_type::ARRAY => Self::Array(Handle::from_raw(address)),
            resource_type::MIPMAPPED_ARRAY => Self::Mipmapped(Handle::from_raw(address)),
            resource_type::LINEAR => Self::Linear { address, channels, bytes: width },
            resource_type::PITCH2D => Self::Pitched { address, channels, width, height, pitch },
            _ => return invalid(),
        })
    }

    pub fn descriptor(self) -> CUDA_RESOURCE_DESC {
        let word = |channels: Channels| u64::from(channels.format) | u64::from(channels.count) << 32;
        let (kind, words) = match self {
            Self::Array(array) => (resource_type::ARRAY, [array.0, 0, 0, 0, 0]),
            Self::Mipmapped(array) => (resource_type::MIPMAPPED_ARRAY, [array.0, 0, 0, 0, 0]),
            Self::Linear { address, channels, bytes } => {
                (resource_type::LINEAR, [address, word(channels), bytes as u64, 0, 0])
            }
            Self::Pitched { address, channels, width, height, pitch } => {
                (resource_type::PITCH2D, [address, word(channels), width as u64, height as u64, pitch as u64])
            }
        };
        let mut descriptor = CUDA_RESOURCE_DESC { resType: kind, ..Default::default() };
        descriptor.res[..words.len()].copy_from_slice(&words);
        descriptor
    }

    /// The texels; of a mipmapped array, the first level's.
    pub fn image(self, time: Time) -> Result<(Image, Keeper)> {
        let (address, format, [width, height], pitch) = match self {
            Self::Array(array) => return array.get().map(|array| (array.image, array as Keeper)),
            Self::Mipmapped(array) => return array.get().map(|array| (array.levels[0].image, array as Keeper)),
            Self::Linear { address, channels, bytes } => {
                let format = texel_format(channels.format, channels.count)?;
                let width = bytes / texel_bytes(format);
                require(width <= MAXIMUM_TEXTURE1D_LINEAR_WIDTH as usize)?;
                (address, format, [width, 1], bytes)
            }
            Self::Pitched { address, channels, width, height, pitch } => {
                let format = texel_format(channels.format, channels.count)?;
                require(width <= MAXIMUM_TEXTURE2D_LINEAR_WIDTH as usize && width * texel_bytes(format) <= pitch)?;
                require(height <= MAXIMUM_TEXTURE2D_LINEAR_HEIGHT as usize)?;
                require(pitch <= MAXIMUM_TEXTURE2D_LINEAR_PITCH as usize)?;
                require(pitch.is_multiple_of(TEXTURE_PITCH_ALIGNMENT as usize))?;
                (address, format, [width, height], pitch)
            }
        };
        require(width > 0 && height > 0 && address.is_multiple_of(TEXTURE_ALIGNMENT as u64))?;
        let bytes = (height - 1) * pitch + width * texel_bytes(format);
        let size = [width as u32, height as u32, 1];
        let image = Image { address, format, size, row_pitch: pitch as u64, slice_pitch: (pitch * height) as u64 };
        Ok((image, memory::holding(address, bytes, Access::Read, time)?))
    }
}

pub struct Texture {
    pub resource: Resource,
    pub sampling: CUDA_TEXTURE_DESC,
    pub view: Option<cudaResourceViewDesc>,
}

impl Object for Texture {
    const INVALID: Code = Code::INVALID_VALUE;
}

impl Texture {
    pub fn new(resource: Resource, sampling: CUDA_TEXTURE_DESC, view: Option<cudaResourceViewDesc>) -> Result<Self> {
        resource.image(Time::Submission)?;
        require(sampling.addressMode.iter().all(|&mode| mode <= address_mode::BORDER))?;
        require(sampling.filterMode.max(sampling.mipmapFilterMode) <= filter_mode::LINEAR)?;
        require(view.is_none() || matches!(resource, Resource::Array(_) | Resource::Mipmapped(_)))?;
        Ok(Self { resource, sampling, view })
    }

    /// The texture as a kernel samples it.
    pub fn sampler(&self) -> Result<(jcuda_ptx::Texture, Keeper)> {
        let sampling = &self.sampling;
        let skips_first_level = sampling.minMipmapLevelClamp > 0.0 || sampling.mipmapLevelBias > 0.0;
        let is_mipmapped = matches!(self.resource, Resource::Mipmapped(_));
        refuse_if(is_mipmapped && skips_first_level, "sampling mipmap levels other than the first")?;
        refuse_if(self.view.is_some(), "sampling through a resource view")?;
        let (image, keeper) = self.resource.image(Time::Execution)?;
        let has = |flag| sampling.flags & flag != 0;
        let texture = jcuda_ptx::Texture {
            image,
            is_buffer: matches!(self.resource, Resource::Linear { .. }),
            address_modes: sampling.addressMode.map(|mode| match mode {
                address_mode::WRAP => AddressMode::Wrap,
                address_mode::CLAMP => AddressMode::Clamp,
                address_mode::MIRROR => AddressMode::Mirror,
                _ => AddressMode::Border,
            }),
            filter: if sampling.filterMode == filter_mode::POINT { Filter::Point } else { Filter::Linear },
            normalized_coordinates: has(texture_flag::NORMALIZED_COORDINATES) || is_mipmapped,
            read_as_integer: has(texture_flag::READ_AS_INTEGER),
            srgb: has(texture_flag::SRGB),
            border_color: sampling.borderColor,
        };
        Ok((texture, keeper))
    }
}

pub struct Surface(pub Resource);

impl Object for Surface {
    const INVALID: Code = Code::INVALID_VALUE;
}

impl Surface {
    pub fn new(resource: Resource) -> Result<Self> {
        let Resource::Array(array) = resource else { return invalid() };
        array.get()?;
        Ok(Self(resource))
    }
}
