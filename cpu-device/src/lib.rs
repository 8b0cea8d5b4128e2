//! CUDA without a GPU: the C functions of the driver API and of the CUDA 12 runtime API, over one shared state.
//!
//! `api` holds the exported functions, one file for each chapter of NVIDIA's reference. They act on `state`, the
//! device itself. `libraries` adds cuBLAS and its kin, and `abi` is the C boundary. A function that the device cannot
//! do is not exported, and a feature that it lacks is refused by name.

#[macro_use]
mod abi;
mod api;
mod error;
mod handle;
mod libraries;
mod options;
mod output;
mod state;
#[cfg(test)]
mod tests;
