//! Arrays and mipmapped arrays. Their texels lie row after row, outside the address space that kernels see.

use jcuda_ptx::{ChannelKind, Format, Image};

use super::attributes::*;
use super::pages::{Allocator, Pages, Reservation};
use crate::abi::Code;
use crate::abi::constants::array_flag::{CUBEMAP, LAYERED, SURFACE_LDST, TEXTURE_GATHER};
use crate::abi::constants::array_format::*;
use crate::abi::structs::CUDA_ARRAY3D_DESCRIPTOR;
use crate::error::{Error, Result, invalid, refuse_if, require};
use crate::handle::{Object, Part};

/// Each `CUarray_format` that the device has, with the kind and the bytes of a channel.
pub const FORMATS: [(u32, ChannelKind, u8); 8] = [
    (UNSIGNED_INT8, ChannelKind::Unsigned, 1),
    (UNSIGNED_INT16, ChannelKind::Unsigned, 2),
    (UNSIGNED_INT32, ChannelKind::Unsigned, 4),
    (SIGNED_INT8, ChannelKind::Signed, 1),
    (SIGNED_INT16, ChannelKind::Signed, 2),
    (SIGNED_INT32, ChannelKind::Signed, 4),
    (HALF, ChannelKind::Float, 2),
    (FLOAT, ChannelKind::Float, 4),
];

/// Where CUDA's packed, compressed, normalised and video formats are numbered.
const SPECIAL_FORMATS: std::ops::RangeInclusive<u32> = 0x50..=0xcb;

/// A `CUarray_format` and a number of channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channels {
    pub format: u32,
    pub count: u32,
}

pub fn texel_format(format: u32, channels: u32) -> Result<Format> {
    if SPECIAL_FORMATS.contains(&format) {
        return Err(Error::unsupported(&format!("array format {format:#x}")));
    }
    let &(_, kind, channel_bytes) = FORMATS.iter().find(|row| row.0 == format).ok_or(Code::INVALID_VALUE)?;
    require(matches!(channels, 1 | 2 | 4))?;
    Ok(Format { kind, channel_bytes, channels: channels as u8 })
}

pub fn texel_bytes(format: Format) -> usize {
    usize::from(format.channel_bytes * format.channels)
}

pub struct Array {
    pub descriptor: CUDA_ARRAY3D_DESCRIPTOR,
    pub image: Image,
    /// A level ends with its mipmapped array.
    pub is_level: bool,
    _pages: Pages,
    _reservation: Reservation,
}

impl Object for Array {}

impl Array {
    pub fn new(device: i32, descriptor: CUDA_ARRAY3D_DESCRIPTOR, is_level: bool) -> Result<Self> {
        let format = texel_format(descriptor.Format, descriptor.NumChannels)?;
        let size = [descriptor.Width, descriptor.Height, descriptor.Depth];
        require(size[0] > 0 && size.iter().zip(largest_size(&descriptor)?).all(|(&size, most)| size <= most as usize))?;
        let [width, height, depth] = size.map(|size| size.max(1));
        let row_pitch = width * texel_bytes(format);
        let slice_pitch = row_pitch * height;
        let reservation = Reservation::new(device, slice_pitch * depth)?;
        let pages = Pages::new(reservation.bytes(), Allocator::Internal)?;
        let image = Image {
            address: pages.address(),
            format,
            size: [width, height, depth].map(|size| size as u32),
            row_pitch: row_pitch as u64,
            slice_pitch: slice_pitch as u64,
        };
        Ok(Self { descriptor, image, is_level, _pages: pages, _reservation: reservation })
    }

    pub fn channels(&self) -> Channels {
        Channels { format: self.descriptor.Format, count: self.descriptor.NumChannels }
    }

    pub fn texel_bytes(&self) -> usize {
        texel_bytes(self.image.format)
    }
}

/// The limits for an array of this kind; an error if CUDA has no such kind.
fn largest_size(descriptor: &CUDA_ARRAY3D_DESCRIPTOR) -> Result<[i32; 3]> {
    let &CUDA_ARRAY3D_DESCRIPTOR { Width: width, Height: height, Depth: depth, Flags: flags, .. } = descriptor;
    require(flags < 0x100)?;
    refuse_if(flags & !(LAYERED | SURFACE_LDST | CUBEMAP | TEXTURE_GATHER) != 0, "sparse or graphics arrays")?;
    let is_cube = width == height && depth.is_multiple_of(6);
    let cube_width = MAXIMUM_TEXTURECUBEMAP_WIDTH;
    Ok(match (flags & !SURFACE_LDST, height, depth) {
        (0, 0, 0) => [MAXIMUM_TEXTURE1D_WIDTH, 0, 0],
        (0, _, 0) => [MAXIMUM_TEXTURE2D_WIDTH, MAXIMUM_TEXTURE2D_HEIGHT, 0],
        (0, 1.., _) => [MAXIMUM_TEXTURE3D_WIDTH, MAXIMUM_TEXTURE3D_HEIGHT, MAXIMUM_TEXTURE3D_DEPTH],
        (TEXTURE_GATHER, 1.., 0) => [MAXIMUM_TEXTURE2D_GATHER_WIDTH, MAXIMUM_TEXTURE2D_GATHER_HEIGHT, 0],
        (LAYERED, _, 1..) => {
            [MAXIMUM_TEXTURE2D_LAYERED_WIDTH, MAXIMUM_TEXTURE2D_LAYERED_HEIGHT, MAXIMUM_TEXTURE2D_LAYERED_LAYERS]
        }
        (CUBEMAP, _, 6) if is_cube => [cube_width, cube_width, 6],
        (kind, _, 1..) if kind == CUBEMAP | LAYERED && is_cube => {
            [cube_width, cube_width, MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS]
        }
        _ => return invalid(),
    })
}

pub struct MipmappedArray {
    /// At least one.
    pub levels: Vec<Part<Array>>,
}

impl Object for MipmappedArray {}

impl MipmappedArray {
    /// Has as many of the levels asked for as halving allows.
    pub fn new(device: i32, base: CUDA_ARRAY3D_DESCRIPTOR, levels: u32) -> Result<Self> {
        let has_layers = base.Flags & (LAYERED | CUBEMAP) != 0;
        let longest = base.Width.max(base.Height).max(if has_layers { 1 } else { base.Depth });
        let level = |index: u32| {
            let halved = |size: usize| (size >> index).max(size.min(1));
            let depth = if has_layers { base.Depth } else { halved(base.Depth) };
            let descriptor = CUDA_ARRAY3D_DESCRIPTOR {
                Width: halved(base.Width),
                Height: halved(base.Height),
                Depth: depth,
                ..base
            };
            Array::new(device, descriptor, true).map(Part::new)
        };
        Ok(Self { levels: (0..levels.clamp(1, longest.max(1).ilog2() + 1)).map(level).collect::<Result<_>>()? })
    }
}
