//! Texture and surface references: a module's variables to which the host binds an image, as before CUDA had objects.

use parking_lot::Mutex;

use super::array::Channels;
use super::texture::{Resource, Texture};
use crate::abi::Code;
use crate::abi::constants::array_format::FLOAT;
use crate::abi::structs::CUDA_TEXTURE_DESC;
use crate::error::{Error, Result};
use crate::handle::Object;

#[derive(Default)]
pub struct Reference(pub Mutex<Binding>);

impl Object for Reference {}

/// A launch takes a copy, so the program may bind something else at once.
#[derive(Clone, Copy)]
pub struct Binding {
    pub resource: Option<Resource>,
    pub channels: Channels,
    pub sampling: CUDA_TEXTURE_DESC,
}

impl Default for Binding {
    fn default() -> Self {
        Self { resource: None, channels: Channels { format: FLOAT, count: 1 }, sampling: Default::default() }
    }
}

impl Binding {
    /// Plain memory has the format that was set last, even after it was bound.
    pub fn resource(&self) -> Result<Resource> {
        let mut resource = self.resource.ok_or_else(|| Error::new(Code::INVALID_VALUE, "nothing is bound to it"))?;
        if let Resource::Linear { channels, .. } | Resource::Pitched { channels, .. } = &mut resource {
            *channels = self.channels;
        }
        Ok(resource)
    }

    pub fn texture(&self) -> Result<Texture> {
        Texture::new(self.resource()?, self.sampling, None)
    }
}
