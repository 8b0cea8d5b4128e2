//! The addresses of the driver's functions, for other native code to call.

use super::device::CUuuid;
use super::prelude::*;

functions! {
    in Driver, "group__CUDA__DRIVER__ENTRY__POINT.html";

    /// Gets the address that a function of the driver has for a CUDA version, or a null pointer.
    fn cuGetProcAddress = cuGetProcAddress_v2(
        symbol: Text, pfn: Out<Pointer>, cudaVersion: i32, flags: u64,
        symbolStatus: Option<Out<Enum<CUdriverProcAddressQueryResult>>>,
    );
    /// Gets the address of one of the driver's undocumented tables of functions.
    fn cuGetExportTable(ppExportTable: Out<Pointer>, pExportTableId: In<CUuuid>);
}
