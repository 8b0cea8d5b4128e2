//! What the declaration tables record about themselves, for the generator and for registering natives.

mod api;

pub use api::Api;
