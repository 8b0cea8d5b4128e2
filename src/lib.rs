//! JCuda's native library: every API, its start-up, and the natives of the classes that serve all APIs.
//!
//! docs/architecture.md is the map.

mod interop;
mod native_library;
#[cfg(test)]
mod search_tests;
mod start;
mod unload;
