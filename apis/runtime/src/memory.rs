//! Device, pinned and managed memory, and filling it.

use super::prelude::*;

structs! {
    in Runtime;

    /// The size of a box.
    #[constructor(width, height, depth)]
    struct cudaExtent {
        /// Along x: elements where an array takes part, and otherwise bytes.
        width: Size,
        /// Along y, in rows.
        height: Size,
        /// Along z, in slices.
        depth: Size,
    }

    /// Rows of linear memory.
    struct cudaPitchedPtr {
        /// The first row.
        #[filled]
        ptr: Pointer,
        /// The bytes from one row to the next.
        pitch: Size,
        /// The part of a row that is in use.
        xsize: Size,
        /// The rows from one slice to the next.
        ysize: Size,
    }
}

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Gets how much of the current device's memory is free, and how much there is.
    fn cudaMemGetInfo(free: Out<Size>, total: Out<Size>);
    /// Allocates device memory.
    fn cudaMalloc(devPtr: Allocated<Pointer>[size], size: Size);
    /// Allocates rows of device memory, each padded for fast access.
    fn cudaMallocPitch(
        devPtr: Allocated<Pointer>[width.saturating_mul(height)], pitch: Out<Size>, width: Size, height: Size,
    );
    /// Allocates a box of device memory, with each row padded for fast access.
    fn cudaMalloc3D(pitchDevPtr: Out<cudaPitchedPtr>, extent: Value<cudaExtent>) {
        let status = forward!();
        let cudaPitchedPtr { ptr, pitch, ysize, .. } = pitchDevPtr.value;
        if status == cudaSuccess && ptr != 0 {
            let at = call.at(&"pitchDevPtr");
            pitchDevPtr.write_back(at, true)?;
            let pointer = convert::member::<cudaPitchedPtr>(at, pitchDevPtr.java, &["ptr"])?;
            allocation::record(call, *pointer, ptr, pitch.saturating_mul(ysize).saturating_mul(extent.0.depth))?;
        }
        status
    }
    /// Allocates memory that moves between the host and the devices as they touch it.
    fn cudaMallocManaged(devPtr: Mapped<Pointer>[size], size: Size, flags: u32);
    /// Frees device or managed memory. Null or an empty pointer frees nothing.
    fn cudaFree(devPtr: Option<Freed<Pointer>>);
    /// Allocates pinned host memory, which the device can copy at full speed and asynchronously.
    fn cudaMallocHost(ptr: Mapped<Pointer>[size], size: Size);
    /// Allocates pinned host memory, with `cudaHostAlloc*` flags.
    fn cudaHostAlloc(ptr: Mapped<Pointer>[size], size: Size, flags: u32);
    /// Frees pinned host memory. Buffers over it must not be used afterwards.
    fn cudaFreeHost(ptr: Freed<Pointer>);
    /// Gets the address at which kernels see pinned host memory.
    fn cudaHostGetDevicePointer(pDevice: Out<Pointer>, pHost: Located, flags: u32);
    /// Gets the `cudaHostAlloc*` flags that pinned host memory was allocated with.
    fn cudaHostGetFlags(pFlags: Out<u32>, pHost: Located);
    /// Pins existing host memory, with `cudaHostRegister*` flags. A direct buffer stays reachable meanwhile.
    fn cudaHostRegister(ptr: Registered[size], size: Size, flags: u32);
    /// Undoes `cudaHostRegister`.
    fn cudaHostUnregister(ptr: Unregistered);
    /// Fills device memory with a byte.
    fn cudaMemset(mem: DevicePtr, c: i32, count: Size);
    /// Queues a fill of device memory with a byte.
    fn cudaMemsetAsync(devPtr: DevicePtr, value: i32, count: Size, stream: Stream);
    /// Fills a rectangle of device memory with a byte.
    fn cudaMemset2D(mem: DevicePtr, pitch: Size, c: i32, width: Size, height: Size);
    /// Queues a fill of a rectangle of device memory with a byte.
    fn cudaMemset2DAsync(devPtr: DevicePtr, pitch: Size, value: i32, width: Size, height: Size, stream: Stream);
    /// Fills a box of device memory with a byte.
    fn cudaMemset3D(pitchDevPtr: Value<cudaPitchedPtr>, value: i32, extent: Value<cudaExtent>);
    /// Queues a fill of a box of device memory with a byte.
    fn cudaMemset3DAsync(pitchedDevPtr: Value<cudaPitchedPtr>, value: i32, extent: Value<cudaExtent>, stream: Stream);
}
