//! The runtime's arrays, which are the driver's under another description.

use jcuda_ptx::ChannelKind;

use super::{array, device};
use crate::abi::constants::channel_kind;
use crate::abi::structs::{CUDA_ARRAY3D_DESCRIPTOR, cudaChannelFormatDesc, cudaExtent};
use crate::abi::{Code, In, Out};
use crate::error::{Error, Result, ensure, refuse_if};
use crate::handle::Handle;
use crate::state::array::{Array, Channels, FORMATS, MipmappedArray, texel_format};

/// The kinds of channel after `cudaChannelFormatKindNone`.
const SPECIAL_KINDS: std::ops::RangeInclusive<u32> = 4..=31;

fn runtime_kind(kind: ChannelKind) -> u32 {
    match kind {
        ChannelKind::Signed => channel_kind::Signed,
        ChannelKind::Unsigned => channel_kind::Unsigned,
        ChannelKind::Float => channel_kind::Float,
    }
}

impl TryFrom<cudaChannelFormatDesc> for Channels {
    type Error = Error;

    fn try_from(cudaChannelFormatDesc { x, y, z, w, f }: cudaChannelFormatDesc) -> Result<Self> {
        refuse_if(SPECIAL_KINDS.contains(&f), "normalised, compressed or video channel formats")?;
        let count = if y == 0 {
            1
        } else if z == 0 {
            2
        } else {
            4
        };
        let bits = |channel| if channel < count { x } else { 0 };
        ensure([y, z, w] == [1, 2, 3].map(bits), Code::INVALID_CHANNEL_DESCRIPTOR)?;
        let row = FORMATS.iter().find(|&&(_, kind, bytes)| runtime_kind(kind) == f && 8 * i32::from(bytes) == x);
        Ok(Self { format: row.ok_or(Code::INVALID_CHANNEL_DESCRIPTOR)?.0, count })
    }
}

impl TryFrom<Channels> for cudaChannelFormatDesc {
    type Error = Error;

    fn try_from(channels: Channels) -> Result<Self> {
        let format = texel_format(channels.format, channels.count)?;
        let [x, y, z, w] =
            [0, 1, 2, 3].map(|channel| i32::from(channel < format.channels) * 8 * i32::from(format.channel_bytes));
        Ok(Self { x, y, z, w, f: runtime_kind(format.kind) })
    }
}

fn describe(format: In<cudaChannelFormatDesc>, extent: cudaExtent, flags: u32) -> Result<CUDA_ARRAY3D_DESCRIPTOR> {
    let Channels { format, count } = format.get()?.try_into()?;
    let cudaExtent { width, height, depth } = extent;
    Ok(CUDA_ARRAY3D_DESCRIPTOR {
        Width: width,
        Height: height,
        Depth: depth,
        Format: format,
        NumChannels: count,
        Flags: flags,
    })
}

export!(
    #[c(cudaCreateChannelDesc)]
    fn channels(x: i32, y: i32, z: i32, w: i32, f: u32) -> cudaChannelFormatDesc {
        cudaChannelFormatDesc { x, y, z, w, f }
    }

    #[c(cudaMallocArray)]
    fn create_2d(
        out: Out<Handle<Array>>,
        format: In<cudaChannelFormatDesc>,
        width: usize,
        height: usize,
        flags: u32,
    ) -> Result {
        create_3d(out, format, cudaExtent { width, height, depth: 0 }, flags)
    }

    #[c(cudaMalloc3DArray)]
    fn create_3d(out: Out<Handle<Array>>, format: In<cudaChannelFormatDesc>, extent: cudaExtent, flags: u32) -> Result {
        array::create(out, describe(format, extent, flags)?)
    }

    #[c(cudaMallocMipmappedArray)]
    fn create_mipmapped(
        out: Out<Handle<MipmappedArray>>,
        format: In<cudaChannelFormatDesc>,
        extent: cudaExtent,
        levels: u32,
        flags: u32,
    ) -> Result {
        array::create_levels(out, describe(format, extent, flags)?, levels)
    }

    #[c(cudaGetChannelDesc)]
    fn format_of(out: Out<cudaChannelFormatDesc>, array: Handle<Array>) -> Result {
        out.set(array.get()?.channels().try_into()?)
    }

    #[c(cudaArrayGetInfo)]
    fn info(
        format: Out<cudaChannelFormatDesc>,
        extent: Out<cudaExtent>,
        flags: Out<u32>,
        array: Handle<Array>,
    ) -> Result {
        let descriptor = array.get()?.descriptor;
        extent.set_if_wanted(cudaExtent {
            width: descriptor.Width,
            height: descriptor.Height,
            depth: descriptor.Depth,
        });
        flags.set_if_wanted(descriptor.Flags);
        if format.is_null() { Ok(()) } else { format_of(format, array) }
    }

    #[c(cudaDeviceGetTexture1DLinearMaxWidth)]
    fn linear_texture_width(out: Out<usize>, format: In<cudaChannelFormatDesc>, ordinal: i32) -> Result {
        let Channels { format, count } = format.get()?.try_into()?;
        device::linear_texture_width(out, format, count, ordinal)
    }
);
