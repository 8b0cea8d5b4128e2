//! The handle. The library gives the same one to everyone who asks, so it ends only with its last destruction.

use crate::prelude::*;

handles! {
    in CublasLt;

    /// The library's state. Each creation needs its own destruction, although all may give the same value.
    cublasLtHandle: "cublasLtHandle_t";
}

functions! {
    in CublasLt, "index.html#cublaslt-api-reference";

    /// Makes a handle. Several threads may use it at once.
    fn cublasLtCreate(lightHandle: Retained<cublasLtHandle>);
    /// Destroys a handle.
    fn cublasLtDestroy(lightHandle: Released<cublasLtHandle>);
}
