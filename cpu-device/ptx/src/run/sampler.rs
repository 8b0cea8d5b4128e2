//! Addressing and filtering, with the fixed-point arithmetic of the texture unit.

use super::memory::Checked;
use crate::compute::FloatFormat;
use crate::types::Integer;
use crate::{AddressMode, ChannelKind, Filter, Texture};

/// Positions between texels, and weights, are in 256ths.
const ONE: i64 = 256;

/// The bits of four 32-bit registers.
type Channels = [u32; 4];

pub struct Sampler<'a> {
    texture: &'a Texture,
    axes: usize,
    layer: i64,
}

impl<'a> Sampler<'a> {
    pub fn new(texture: &'a Texture, axes: usize, layer: Option<u32>) -> Self {
        let layer = layer.map_or(0, |layer| layer.min(texture.image.size[2].saturating_sub(1)));
        Self { texture, axes, layer: layer.into() }
    }

    /// By integer coordinates.
    pub fn fetch(&self, position: [i64; 3]) -> Channels {
        self.texel(position)
    }

    pub fn sample(&self, position: [f32; 3]) -> Channels {
        if self.texture.filter == Filter::Point || self.texture.is_buffer || self.gives_integers() {
            return self.texel(std::array::from_fn(|axis| self.scaled(position, axis).floor() as i64));
        }
        let (corner, fractions) = self.footprint(position);
        let mut sums = [0.0; 4];
        for (index, weight) in weights(fractions).into_iter().enumerate().filter(|&(_, weight)| weight != 0) {
            let texel = self.texel(std::array::from_fn(|axis| corner[axis] + (index >> axis & 1) as i64));
            for (sum, channel) in sums.iter_mut().zip(texel) {
                *sum += f64::from(f32::from_bits(channel)) * weight as f64 / ONE as f64;
            }
        }
        sums.map(|sum| (sum as f32).to_bits())
    }

    pub fn gather(&self, position: [f32; 3], channel: usize) -> Channels {
        let ([x, y, z], _) = self.footprint(position);
        [[x, y + 1], [x + 1, y + 1], [x + 1, y], [x, y]].map(|[x, y]| self.texel([x, y, z])[channel])
    }

    /// The first of the texels to mix, and how far the position lies towards the next on each axis.
    fn footprint(&self, position: [f32; 3]) -> ([i64; 3], [i64; 3]) {
        let fixed: [i64; 3] = std::array::from_fn(|axis| {
            if axis < self.axes { (self.scaled(position, axis) * ONE as f64 + 0.5).floor() as i64 - ONE / 2 } else { 0 }
        });
        (fixed.map(|at| at.div_euclid(ONE)), fixed.map(|at| at.rem_euclid(ONE)))
    }

    /// A coordinate in texels.
    fn scaled(&self, position: [f32; 3], axis: usize) -> f64 {
        let coordinate = if position[axis].is_nan() { 0.0 } else { f64::from(position[axis]) };
        let scale = if self.texture.normalized_coordinates { self.texture.image.size[axis].into() } else { 1.0 };
        coordinate.clamp(i32::MIN.into(), i32::MAX.into()).clamp(-16777216.0, 16777216.0) * scale
    }

    /// The index that the addressing mode gives; one outside the texture stands for the border.
    fn address(&self, index: i64, axis: usize) -> i64 {
        let size = i64::from(self.texture.image.size[axis]).max(1);
        match self.texture.address_modes[axis] {
            _ if axis >= self.axes => [0, 0, self.layer][axis],
            _ if self.texture.is_buffer => index,
            AddressMode::Border => index,
            AddressMode::Wrap if self.texture.normalized_coordinates => index.rem_euclid(size),
            AddressMode::Mirror if self.texture.normalized_coordinates => {
                let folded = index.rem_euclid(2 * size);
                folded.min(2 * size - 1 - folded)
            }
            _ => index.clamp(0, size - 1),
        }
    }

    fn gives_integers(&self) -> bool {
        let format = self.texture.image.format;
        format.kind != ChannelKind::Float && (self.texture.read_as_integer || format.channel_bytes == 4)
    }

    fn texel(&self, position: [i64; 3]) -> Channels {
        let image = &self.texture.image;
        let [x, y, z] = std::array::from_fn(|axis| self.address(position[axis], axis) as u64);
        let (bytes, channels) = (u32::from(image.format.channel_bytes), usize::from(image.format.channels));
        let found =
            Checked::in_image(image, [x.saturating_mul(image.texel_bytes()), y, z], image.texel_bytes(), bytes.into());
        std::array::from_fn(|channel| match found {
            _ if channel >= channels => 0,
            // SAFETY: the whole texel was located, and has this channel.
            Some(found) => self.convert(unsafe { found.read(channel, bytes) }, channel),
            None if self.texture.is_buffer => 0,
            None => self.texture.border_color[channel].to_bits(),
        })
    }

    fn convert(&self, raw: u64, channel: usize) -> u32 {
        let format = self.texture.image.format;
        let int = Integer { bits: 8 * u32::from(format.channel_bytes), signed: format.kind == ChannelKind::Signed };
        match format.kind {
            ChannelKind::Float if int.bits == 16 => (FloatFormat::Half.read(raw) as f32).to_bits(),
            ChannelKind::Float => raw as u32,
            _ if self.gives_integers() => int.extend(raw) as u32,
            _ => {
                let unit = (int.extend(raw) as i32 as f32 / int.saturate(i128::MAX) as f32).max(-1.0);
                if self.texture.srgb && int.bits == 8 && !int.signed && channel < 3 {
                    linear_from_srgb(unit)
                } else {
                    unit
                }
                .to_bits()
            }
        }
    }
}

/// The weight of each corner; bit 0 of its index is the step in x, bit 1 in y and bit 2 in z.
fn weights([x, y, z]: [i64; 3]) -> [i64; 8] {
    let part = |whole: i64, fraction: i64| (whole * fraction + ONE / 2) / ONE;
    let mut weights = [0; 8];
    for (slice, whole) in [ONE - z, z].into_iter().enumerate() {
        let (right, lower) = (part(whole, x), part(whole, y));
        let both = part(right, y);
        weights[4 * slice..][..4].copy_from_slice(&[whole - right - lower + both, right - both, lower - both, both]);
    }
    weights
}

fn linear_from_srgb(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { libm::powf((value + 0.055) / 1.055, 2.4) }
}
