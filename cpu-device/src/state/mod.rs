//! The device: its objects, its memory, and the order in which its work runs.

pub mod array;
pub mod attributes;
pub mod capture;
pub mod condition;
pub mod context;
pub mod copy;
pub mod event;
pub mod executable;
pub mod fill;
pub mod graph;
pub mod hints;
pub mod host;
pub mod kernel;
pub mod library;
pub mod memory;
pub mod module;
pub mod pages;
pub mod pool;
pub mod primary;
pub mod queue;
pub mod reference;
pub mod stream;
pub mod texture;
pub mod user_object;
pub mod word;
pub mod work;
