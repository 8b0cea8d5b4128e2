//! Functions that CUDA has dropped, or that now take the address of a C variable where JCuda passes its name.

use super::launch::{cudaFuncAttributes, dim3};
use super::prelude::*;

type Kind = Enum<cudaMemcpyKind>;

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Copied to a variable by its name.
    #[unsupported("Use cuModuleGetGlobal and cudaMemcpy.")]
    fn cudaMemcpyToSymbol(symbol: Text, src: Reads, count: Size, offset: Size, cudaMemcpyKind_kind: Kind);
    /// Queued a copy to a variable by its name.
    #[unsupported("Use cuModuleGetGlobal and cudaMemcpyAsync.")]
    fn cudaMemcpyToSymbolAsync(
        symbol: Text, src: Reads, count: Size, offset: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    );
    /// Copied from a variable by its name.
    #[unsupported("Use cuModuleGetGlobal and cudaMemcpy.")]
    fn cudaMemcpyFromSymbol(dst: Writes, symbol: Text, count: Size, offset: Size, cudaMemcpyKind_kind: Kind);
    /// Queued a copy from a variable by its name.
    #[unsupported("Use cuModuleGetGlobal and cudaMemcpyAsync.")]
    fn cudaMemcpyFromSymbolAsync(
        dst: Writes, symbol: Text, count: Size, offset: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    );
    /// Found a variable's address by its name.
    #[unsupported("Use cuModuleGetGlobal.")]
    fn cudaGetSymbolAddress(devPtr: Out<Pointer>, symbol: Text);
    /// Found a variable's size by its name.
    #[unsupported("Use cuModuleGetGlobal.")]
    fn cudaGetSymbolSize(size: Out<Size>, symbol: Text);
}

functions! {
    in Runtime, "group__CUDART__EXECUTION.html";

    /// Described a kernel by its name.
    #[unsupported("Pass a cudaKernel_t, or use cuFuncGetAttribute.")]
    fn cudaFuncGetAttributes(attr: Out<cudaFuncAttributes>, func: Text);
    /// Set the shape of the next `cudaLaunch`.
    #[unsupported("Use cuLaunchKernel.")]
    fn cudaConfigureCall(gridDim: Value<dim3>, blockDim: Value<dim3>, sharedMem: Size, stream: Stream);
    /// Set an argument of the next `cudaLaunch`.
    #[unsupported("Use cuLaunchKernel.")]
    fn cudaSetupArgument(arg: Stored, size: Size, offset: Size);
    /// Launched a kernel by its name.
    #[unsupported("Use cuModuleGetFunction and cuLaunchKernel.")]
    fn cudaLaunch(symbol: Text);
}
