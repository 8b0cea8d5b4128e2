//! Sharing memory and events with other processes.

use super::prelude::*;

structs! {
    in Runtime;

    /// What another process needs to open device memory.
    #[c("cudaIpcMemHandle_t")]
    #[supertypes("implements Shareable")]
    struct cudaIpcMemHandle {
        /// Opaque.
        #[modifiers("private")]
        reserved: [i8; 64],
    }

    /// What another process needs to open an event.
    #[c("cudaIpcEventHandle_t")]
    #[supertypes("implements Shareable")]
    struct cudaIpcEventHandle {
        /// Opaque.
        #[modifiers("private")]
        reserved: [i8; 64],
    }
}

functions! {
    in Runtime, "group__CUDART__DEVICE.html";

    /// Exports an event that was made with `cudaEventInterprocess`.
    fn cudaIpcGetEventHandle(handle: Out<cudaIpcEventHandle>, event: Handle<cudaEvent_t>);
    /// Opens an event that another process has exported.
    fn cudaIpcOpenEventHandle(event: New<cudaEvent_t>, handle: Value<cudaIpcEventHandle>);
    /// Exports an allocation of device memory.
    fn cudaIpcGetMemHandle(handle: Out<cudaIpcMemHandle>, devPtr: DevicePtr);
    /// Maps device memory that another process has exported.
    fn cudaIpcOpenMemHandle(devPtr: Out<Pointer>, handle: Value<cudaIpcMemHandle>, flags: u32);
    /// Undoes `cudaIpcOpenMemHandle`.
    fn cudaIpcCloseMemHandle(devPtr: DevicePtr);
}
