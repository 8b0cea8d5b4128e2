//! Filling device memory.

use super::prelude::*;

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Fills device memory with an 8-bit value.
    fn cuMemsetD8 = cuMemsetD8_v2(dstDevice: DevicePtr, uc: u8, N: Size);
    /// Queues a fill of device memory with an 8-bit value.
    fn cuMemsetD8Async(dstDevice: DevicePtr, uc: u8, N: Size, hStream: Stream);
    /// Fills device memory with a 16-bit value.
    fn cuMemsetD16 = cuMemsetD16_v2(dstDevice: DevicePtr, us: u16, N: Size);
    /// Queues a fill of device memory with a 16-bit value.
    fn cuMemsetD16Async(dstDevice: DevicePtr, us: u16, N: Size, hStream: Stream);
    /// Fills device memory with a 32-bit value.
    fn cuMemsetD32 = cuMemsetD32_v2(dstDevice: DevicePtr, ui: u32, N: Size);
    /// Queues a fill of device memory with a 32-bit value.
    fn cuMemsetD32Async(dstDevice: DevicePtr, ui: u32, N: Size, hStream: Stream);
    /// Fills a rectangle of device memory with an 8-bit value.
    fn cuMemsetD2D8 = cuMemsetD2D8_v2(dstDevice: DevicePtr, dstPitch: Size, uc: u8, Width: Size, Height: Size);
    /// Queues a fill of a rectangle of device memory with an 8-bit value.
    fn cuMemsetD2D8Async(dstDevice: DevicePtr, dstPitch: Size, uc: u8, Width: Size, Height: Size, hStream: Stream);
    /// Fills a rectangle of device memory with a 16-bit value.
    fn cuMemsetD2D16 = cuMemsetD2D16_v2(dstDevice: DevicePtr, dstPitch: Size, us: u16, Width: Size, Height: Size);
    /// Queues a fill of a rectangle of device memory with a 16-bit value.
    fn cuMemsetD2D16Async(dstDevice: DevicePtr, dstPitch: Size, us: u16, Width: Size, Height: Size, hStream: Stream);
    /// Fills a rectangle of device memory with a 32-bit value.
    fn cuMemsetD2D32 = cuMemsetD2D32_v2(dstDevice: DevicePtr, dstPitch: Size, ui: u32, Width: Size, Height: Size);
    /// Queues a fill of a rectangle of device memory with a 32-bit value.
    fn cuMemsetD2D32Async(dstDevice: DevicePtr, dstPitch: Size, ui: u32, Width: Size, Height: Size, hStream: Stream);
}
