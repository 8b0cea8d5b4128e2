//! The driver API's constants, by topic.

mod allocation;
mod device;
mod device_attribute;
mod entry;
mod format;
mod graph;
mod interop;
mod launch;
mod memory;
mod module;
mod result;
mod stream;
mod tensor_map;
mod texture;
mod tooling;

pub use allocation::*;
pub use device::*;
pub use device_attribute::*;
pub use entry::*;
pub use format::*;
pub use graph::*;
pub use interop::*;
pub use launch::*;
pub use memory::*;
pub use module::*;
pub use result::*;
pub use stream::*;
pub use tensor_map::*;
pub use texture::*;
pub use tooling::*;
