//! CUDA's object model, and the few driver calls that the binding makes for its own ends.

pub mod code;
pub mod constants;
pub mod debug;
mod driver;
pub mod graph_queries;
pub mod kinds;
pub mod lifetime;
pub mod queries;
pub mod signature;

pub use driver::{CPU_DEVICE, DRIVER};
