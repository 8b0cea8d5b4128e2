//! The library as a whole, and its two operations.

use crate::algorithms::cublasLtMatmulAlgo;
use crate::described::{Factors, operand};
use crate::factor::Factor;
use crate::prelude::*;

functions! {
    in CublasLt, "index.html#cublaslt-api-reference";

    /// Names a status.
    fn cublasLtGetStatusName(status: Enum<cublasStatus>) -> Returned<Text>;
    /// Describes a status.
    fn cublasLtGetStatusString(status: Enum<cublasStatus>) -> Returned<Text>;
    /// Gives the library's version, as 10000 times the major one, plus 100 times the minor one, plus the patch level.
    fn cublasLtGetVersion() -> Number<usize>;
    /// Gives the version of the CUDA runtime that the library was built with.
    fn cublasLtGetCudartVersion() -> Number<usize>;
    /// Gives one part of the library's version.
    fn cublasLtGetProperty(r#type: Enum<libraryPropertyType>, value: Out<i32>);
    /// Forbids instructions of the host's processor, and returns the mask that held before.
    fn cublasLtDisableCpuInstructionsSetMask(
        /// 1 to forbid AVX-512, or 0 to forbid nothing.
        mask: u32,
    ) -> Number<u32>;
    /// Computes `D = alpha op(A) op(B) + beta C`, and then the descriptor's epilogue. Without an algorithm, it asks
    /// the heuristic for one.
    fn cublasLtMatmul(
        lightHandle: Context, computeDesc: Product, alpha: Factor[Factors::of_product(computeDesc).alpha(Ddesc)],
        A: Device<Untyped>[operand(Adesc)], Adesc: Layout, B: Device<Untyped>[operand(Bdesc)], Bdesc: Layout,
        beta: Option<Factor>[Factors::of_product(computeDesc).beta(Ddesc)],
        C: Option<Device<Untyped>>[operand(Cdesc)], Cdesc: Layout, D: Device<Untyped>[operand(Ddesc)], Ddesc: Layout,
        algo: Option<In<cublasLtMatmulAlgo>>, workspace: Option<Device<Untyped>>[workspaceSizeInBytes],
        workspaceSizeInBytes: Size, stream: OrderedIn<cudaStream_t>,
    );
    /// Computes `C = alpha op(A) + beta op(B)`, between any layouts and types.
    fn cublasLtMatrixTransform(
        lightHandle: Context, transformDesc: Transform,
        alpha: Option<Factor>[Factors::of_transform(transformDesc).alpha(Cdesc)],
        A: Option<Device<Untyped>>[operand(Adesc)], Adesc: Option<Layout>,
        beta: Option<Factor>[Factors::of_transform(transformDesc).beta(Cdesc)],
        B: Option<Device<Untyped>>[operand(Bdesc)], Bdesc: Option<Layout>,
        /// The result.
        C: Device<Untyped>[operand(Cdesc)],
        Cdesc: Layout, stream: OrderedIn<cudaStream_t>,
    );
}
