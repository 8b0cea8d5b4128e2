//! Sharing memory and events with other processes.

use super::prelude::*;

structs! {
    in Driver;

    /// What another process needs to open device memory.
    #[supertypes("implements Shareable")]
    struct CUipcMemHandle {
        /// Opaque.
        #[modifiers("private")]
        reserved: [i8; 64],
    }

    /// What another process needs to open an event.
    #[supertypes("implements Shareable")]
    struct CUipcEventHandle {
        /// Opaque.
        #[modifiers("private")]
        reserved: [i8; 64],
    }
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Exports an event that was made with `CU_EVENT_INTERPROCESS`.
    fn cuIpcGetEventHandle(pHandle: Out<CUipcEventHandle>, event: Handle<CUevent>);
    /// Opens an event that another process has exported.
    fn cuIpcOpenEventHandle(phEvent: New<CUevent>, handle: Value<CUipcEventHandle>);
    /// Exports an allocation of device memory.
    fn cuIpcGetMemHandle(pHandle: Out<CUipcMemHandle>, dptr: DevicePtr);
    /// Maps device memory that another process has exported.
    fn cuIpcOpenMemHandle = cuIpcOpenMemHandle_v2(
        pdptr: Out<CUdeviceptr>, handle: Value<CUipcMemHandle>, Flags: Flags<CUipcMem_flags>,
    );
    /// Undoes `cuIpcOpenMemHandle`.
    fn cuIpcCloseMemHandle(dptr: DevicePtr);
}
