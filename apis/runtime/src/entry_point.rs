//! The addresses of the driver's functions, for other native code to call.

use super::device_properties::cudaUUID;
use super::prelude::*;

type Finding = Option<Out<Enum<cudaDriverEntryPointQueryResult>>>;

functions! {
    in Runtime, "group__CUDART__DRIVER__ENTRY__POINT.html";

    /// Gets the address that a function of the driver has for the runtime's CUDA version, or a null pointer.
    fn cudaGetDriverEntryPoint(symbol: Text, funcPtr: Out<Pointer>, flags: u64, driverStatus: Finding);
    /// Gets the address that a function of the driver has for a CUDA version, or a null pointer.
    fn cudaGetDriverEntryPointByVersion(
        symbol: Text, funcPtr: Out<Pointer>, cudaVersion: u32, flags: u64, driverStatus: Finding,
    );
    /// Gets the address of one of the driver's undocumented tables of functions.
    fn cudaGetExportTable(ppExportTable: Out<Pointer>, pExportTableId: In<cudaUUID>);
}
