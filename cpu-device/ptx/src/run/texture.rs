//! Texture and surface instructions, lane by lane.

use super::sampler::Sampler;
use super::step::Step;
use super::{Trapped, surface, trap};
use crate::FaultKind;
use crate::code::{Fetch, ImageAccess, ImageAction};
use crate::lanes::{self, Mask};

impl Step<'_, '_> {
    pub fn image(&mut self, access: &ImageAccess, lanes: Mask) -> Trapped<()> {
        let handles = *self.row(access.handle);
        let mut left = lanes;
        while left != 0 {
            let handle = handles[lanes::first(left)];
            let alike = lanes::select(left, |lane| handles[lane] == handle);
            self.one_image(access, handle, alike)?;
            left &= !alike;
        }
        Ok(())
    }

    fn one_image(&mut self, access: &ImageAccess, handle: u64, lanes: Mask) -> Trapped<()> {
        let device = self.around.grid.device;
        let unknown =
            |kind| trap(FaultKind::IllegalAddress, lanes::first(lanes), format_args!("{handle:#x} is not a {kind}"));
        match &access.action {
            ImageAction::Fetch { fetch, level, results } => {
                let texture = device.texture(handle).ok_or_else(|| unknown("texture"))?;
                for lane in lanes::each(lanes) {
                    // As an integer or as a float, a level above zero has positive bits.
                    if self.row(*level)[lane] as i32 > 0 {
                        let what = "the CPU device does not support sampling mipmap levels other than the first";
                        return Err(trap(FaultKind::IllegalInstruction, lane, what));
                    }
                    let position = self.position(access, lane);
                    let sampler = Sampler::new(&texture, access.coordinates.len(), access.layer.map(|_| position[2]));
                    let channels = match *fetch {
                        Fetch::Texel => sampler.fetch(self.offsets(access, lane)),
                        Fetch::Sample => sampler.sample(position.map(f32::from_bits)),
                        Fetch::Gather(channel) => sampler.gather(position.map(f32::from_bits), channel),
                    };
                    results
                        .iter()
                        .zip(channels)
                        .for_each(|(&result, value)| self.register(result)[lane] = value.into());
                }
            }
            ImageAction::Read { surface, results } => {
                let image = device.surface(handle).ok_or_else(|| unknown("surface"))?;
                for lane in lanes::each(lanes) {
                    let found = surface::locate(&image, *surface, results.len(), self.offsets(access, lane), lane)?;
                    for (index, &result) in results.iter().enumerate() {
                        // SAFETY: all the elements were located.
                        let value = found.map_or(0, |found| unsafe { found.read(index, surface.element_bytes) });
                        self.register(result)[lane] = value;
                    }
                }
            }
            ImageAction::Write { surface, values } => {
                let image = device.surface(handle).ok_or_else(|| unknown("surface"))?;
                for lane in lanes::each(lanes) {
                    let found = surface::locate(&image, *surface, values.len(), self.offsets(access, lane), lane)?;
                    let Some(found) = found else { continue };
                    for (index, &value) in values.iter().enumerate() {
                        // SAFETY: all the elements were located, and a surface is writable.
                        unsafe { found.write(index, surface.element_bytes, self.row(value)[lane]) };
                    }
                }
            }
        }
        Ok(())
    }

    /// The coordinates as bits, with a layer in the place of the third.
    fn position(&self, access: &ImageAccess, lane: usize) -> [u32; 3] {
        let given = [
            access.coordinates.first(),
            access.coordinates.get(1),
            access.coordinates.get(2).or(access.layer.as_ref()),
        ];
        given.map(|source| source.map_or(0, |&source| self.row(source)[lane] as u32))
    }

    fn offsets(&self, access: &ImageAccess, lane: usize) -> [i64; 3] {
        self.position(access, lane).map(|raw| (raw as i32).into())
    }
}
