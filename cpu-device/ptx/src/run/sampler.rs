//! Addressing and filtering, with the fixed-point arithmetic that was measured on a GPU's texture unit.

use super::memory::Checked;
use crate::compute::{FloatFormat, Rounding};
use crate::types::Integer;
use crate::{AddressMode, ChannelKind, Filter, Texture};

/// Positions between texels, and weights, are in 256ths.
const ONE: i64 = 256;
/// A normalised coordinate keeps this many bits, or one more if a side of the texture is longer than `LONG_SIDE`.
const NORMALIZED_BITS: u32 = 21;
const LONG_SIDE: u32 = 8192;
/// Past any texture's size, and a whole number of repeats when normalised.
const FARTHEST: f64 = (1 << 24) as f64;

/// The bits of four 32-bit registers.
type Channels = [u32; 4];

/// What the bits of a channel become.
#[derive(Clone, Copy)]
enum Reading {
    Float(FloatFormat),
    Integer(Integer),
    /// A fraction of the type's largest value.
    Fraction(Integer),
}

pub struct Sampler<'a> {
    texture: &'a Texture,
    reading: Reading,
    axes: usize,
    layer: i64,
}

impl<'a> Sampler<'a> {
    pub fn new(texture: &'a Texture, axes: usize, layer: Option<u32>) -> Self {
        let format = texture.image.format;
        let int = Integer { bits: 8 * u32::from(format.channel_bytes), signed: format.kind == ChannelKind::Signed };
        let reading = match format.kind {
            ChannelKind::Float if int.bits == 16 => Reading::Float(FloatFormat::Half),
            ChannelKind::Float => Reading::Float(FloatFormat::Single),
            _ if texture.read_as_integer || int.bits == 32 => Reading::Integer(int),
            _ => Reading::Fraction(int),
        };
        let layer = layer.map_or(0, |layer| layer.min(texture.image.size[2].saturating_sub(1)));
        // One dimension is sampled as two, at y = 0: a border on the second axis mixes in.
        Self { texture, reading, axes: axes.max(2), layer: layer.into() }
    }

    /// By integer coordinates.
    pub fn fetch(&self, position: [i64; 3]) -> Channels {
        let texel = self.texel(position);
        std::array::from_fn(|channel| match self.reading {
            Reading::Float(FloatFormat::Single) => texel[channel] as u32,
            Reading::Integer(int) => int.extend(texel[channel]) as u32,
            _ => single(self.value(texel[channel], channel)),
        })
    }

    pub fn sample(&self, position: [f32; 3]) -> Channels {
        if self.texture.filter == Filter::Point || self.texture.is_buffer || matches!(self.reading, Reading::Integer(_))
        {
            return self.fetch(std::array::from_fn(|axis| self.scaled(position, axis).floor() as i64));
        }
        let mut fixed = self.fixed(position);
        for (axis, at) in fixed.iter_mut().enumerate().filter(|&(axis, _)| self.mode(axis) == AddressMode::Clamp) {
            *at = (*at).clamp(0, (self.size(axis) - 1) * ONE);
        }
        let mut sums = [-0.0; 4];
        let weights = weights(fixed.map(|at| at.rem_euclid(ONE)));
        for (corner, weight) in (0..).zip(weights).filter(|&(_, weight)| weight != 0) {
            let texel = self.texel(std::array::from_fn(|axis| fixed[axis].div_euclid(ONE) + (corner >> axis & 1)));
            for (channel, sum) in sums.iter_mut().enumerate() {
                *sum += self.term(texel[channel], channel) * weight as f64 / ONE as f64;
            }
        }
        sums.map(|sum| single(self.rounded(sum)))
    }

    pub fn gather(&self, position: [f32; 3], channel: usize) -> Channels {
        let [x, y, z] = self.fixed(position).map(|at| at.div_euclid(ONE));
        [[x, y + 1], [x + 1, y + 1], [x + 1, y], [x, y]].map(|[x, y]| self.fetch([x, y, z])[channel])
    }

    /// The position in 256ths, from the centre of the first texel.
    fn fixed(&self, position: [f32; 3]) -> [i64; 3] {
        let nearest = |axis| (self.scaled(position, axis) * ONE as f64 + 0.5).floor() as i64;
        std::array::from_fn(|axis| if axis < self.axes { nearest(axis) - ONE / 2 } else { 0 })
    }

    /// A coordinate in texels.
    fn scaled(&self, position: [f32; 3], axis: usize) -> f64 {
        let given = position[axis];
        let coordinate =
            if given.is_nan() || given.is_subnormal() { 0.0 } else { f64::from(given).clamp(-FARTHEST, FARTHEST) };
        if self.texture.normalized_coordinates {
            let is_long = self.texture.image.size.iter().any(|&side| side > LONG_SIDE);
            let steps = f64::from(1 << (NORMALIZED_BITS + u32::from(is_long)));
            (coordinate * steps).floor() / steps * self.size(axis) as f64
        } else {
            coordinate
        }
    }

    fn size(&self, axis: usize) -> i64 {
        self.texture.image.size[axis].max(1).into()
    }

    fn mode(&self, axis: usize) -> AddressMode {
        match self.texture.address_modes[axis] {
            _ if self.texture.is_buffer => AddressMode::Border,
            AddressMode::Wrap | AddressMode::Mirror if !self.texture.normalized_coordinates => AddressMode::Clamp,
            mode => mode,
        }
    }

    /// The index that the addressing mode gives; one outside the texture stands for the border.
    fn address(&self, index: i64, axis: usize) -> i64 {
        let size = self.size(axis);
        match self.mode(axis) {
            _ if axis >= self.axes => self.layer,
            AddressMode::Border => index,
            AddressMode::Clamp => index.clamp(0, size - 1),
            AddressMode::Wrap => index.rem_euclid(size),
            AddressMode::Mirror => index.rem_euclid(2 * size).min((!index).rem_euclid(2 * size)),
        }
    }

    /// The stored bits of each channel; zero for one that the format lacks.
    fn texel(&self, position: [i64; 3]) -> [u64; 4] {
        let image = &self.texture.image;
        let [x, y, z] = std::array::from_fn(|axis| self.address(position[axis], axis) as u64);
        let (bytes, size) = (u32::from(image.format.channel_bytes), image.texel_bytes());
        let found = Checked::in_image(image, [x.saturating_mul(size), y, z], size, bytes.into());
        std::array::from_fn(|channel| match found {
            _ if channel >= image.format.channels.into() => 0,
            // SAFETY: the whole texel was located, and has this channel.
            Some(found) => unsafe { found.read(channel, bytes) },
            None if self.texture.is_buffer => 0,
            None => self.border(self.texture.border_color[channel]),
        })
    }

    /// The border is a texel of the texture's own format, with ties rounded down.
    fn border(&self, color: f32) -> u64 {
        match self.reading {
            Reading::Float(format) => format.round(color.into(), Rounding::TowardZero),
            Reading::Integer(_) => color.to_bits().into(),
            Reading::Fraction(int) => int.saturate((color * largest(int) as f32 - 0.5).ceil() as i128),
        }
    }

    fn value(&self, raw: u64, channel: usize) -> f64 {
        match self.reading {
            Reading::Fraction(_) => self.term(raw, channel).max(-1.0),
            Reading::Float(format) => format.read(raw),
            Reading::Integer(int) => int.value(raw) as f64,
        }
    }

    /// A channel as it enters the filter.
    fn term(&self, raw: u64, channel: usize) -> f64 {
        match self.reading {
            Reading::Fraction(int) => {
                let fraction = int.extend(raw) as i64 as f64 / largest(int);
                let is_srgb = self.texture.srgb && int == (Integer { bits: 8, signed: false }) && channel < 3;
                if is_srgb { linear_from_srgb(fraction) } else { fraction }
            }
            Reading::Float(FloatFormat::Single) => FloatFormat::Single.read(FloatFormat::Single.flush(raw)),
            _ => self.value(raw, channel),
        }
    }

    /// The filter gives floats in their own format, with ties away from zero, and fractions in 16 bits, with ties up.
    fn rounded(&self, sum: f64) -> f64 {
        // Far less than the distance between two sums, and more than the error of a fraction.
        const NUDGE: f64 = 1.0 / (1u64 << 45) as f64;
        match self.reading {
            Reading::Float(format) => format.read(format.round(sum * (1.0 + NUDGE), Rounding::Nearest)),
            Reading::Fraction(int) | Reading::Integer(int) => {
                let steps = largest(Integer { bits: 16, ..int });
                (((sum + NUDGE) * steps + 0.5).floor() / steps).max(-1.0)
            }
        }
    }
}

/// The weight of each corner; bit 0 of its index is the step in x, bit 1 in y and bit 2 in z. The whole is split by
/// z, then x, then y, with a rounding each time.
fn weights([x, y, z]: [i64; 3]) -> impl Iterator<Item = i64> {
    let part = |whole: i64, fraction: i64| (whole * fraction + ONE / 2) / ONE;
    [ONE - z, z].into_iter().flat_map(move |slice| {
        let right = part(slice, x);
        let (first, last) = (part(slice - right, ONE - y), part(right, y));
        [first, right - last, slice - right - first, last]
    })
}

fn largest(int: Integer) -> f64 {
    int.saturate(i128::MAX) as f64
}

fn single(value: f64) -> u32 {
    FloatFormat::Single.round(value, Rounding::Nearest) as u32
}

fn linear_from_srgb(value: f64) -> f64 {
    if value <= 0.04045 { value / 12.92 } else { libm::pow((value + 0.055) / 1.055, 2.4) }
}
