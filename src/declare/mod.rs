//! What the declaration tables record about themselves, for the generator and for registering natives.

mod api;
mod constants;

pub use api::Api;
pub(crate) use constants::constants;
pub use constants::{Constant, ConstantClass, Constants, EntryConstants, Mark, Naming};
