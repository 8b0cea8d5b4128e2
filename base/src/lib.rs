//! What the APIs of jcuda-rs are built on. docs/architecture.md is the map.
//!
//! Each module is a layer, and uses only those that are listed before it. `layer_tests` holds them to that.

pub mod jvm;

pub mod declare;

pub mod loader;

pub mod cuda;

pub mod transfer;

pub mod marshal;

pub mod callback;

pub mod launch;

pub mod graph;

#[cfg(test)]
mod layer_tests;

#[doc(hidden)]
pub use inventory;
pub use jcuda_macros::{functions, hot, structs};
