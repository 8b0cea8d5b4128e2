//! Textures and surfaces, as plain descriptions.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Unsigned,
    Signed,
    Float,
}

/// The layout of one texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub kind: ChannelKind,
    /// 1, 2 or 4; a float of 2 bytes is a half.
    pub channel_bytes: u8,
    /// 1, 2 or 4.
    pub channels: u8,
}

/// Texels in memory: an array, pitched memory or linear memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    pub address: u64,
    pub format: Format,
    /// Width, height, and depth or number of layers, in texels; 1 for a dimension that the image lacks.
    pub size: [u32; 3],
    /// Bytes from one row to the next.
    pub row_pitch: u64,
    /// Bytes from one slice or layer to the next.
    pub slice_pitch: u64,
}

impl Image {
    pub(crate) fn texel_bytes(&self) -> u64 {
        u64::from(self.format.channel_bytes) * u64::from(self.format.channels)
    }

    pub(crate) fn row_bytes(&self) -> u64 {
        u64::from(self.size[0]) * self.texel_bytes()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressMode {
    Wrap,
    Clamp,
    Mirror,
    Border,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Point,
    Linear,
}

/// An image with the way to sample it, as the program described it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Texture {
    pub image: Image,
    /// Bound to linear memory: never filtered, and zero outside its range.
    pub is_buffer: bool,
    pub address_modes: [AddressMode; 3],
    pub filter: Filter,
    pub normalized_coordinates: bool,
    /// Integer texels stay integers. Otherwise those of 8 and 16 bits become floats in [0, 1] or [-1, 1].
    pub read_as_integer: bool,
    pub srgb: bool,
    pub border_color: [f32; 4],
}
