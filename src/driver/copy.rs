//! Copies of a run of bytes.

use super::prelude::*;

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Copies between any two addresses that CUDA knows.
    fn cuMemcpy(dst: Writes<CUdeviceptr>[ByteCount], src: Reads<CUdeviceptr>[ByteCount], ByteCount: Size);
    /// Queues a copy between any two addresses that CUDA knows.
    fn cuMemcpyAsync(
        dst: Writes<CUdeviceptr>[ByteCount], src: Reads<CUdeviceptr>[ByteCount], ByteCount: Size, hStream: Stream,
    );
    /// Copies from the host to the device.
    fn cuMemcpyHtoD = cuMemcpyHtoD_v2(dstDevice: DevicePtr, srcHost: Reads[ByteCount], ByteCount: Size);
    /// Queues a copy from the host to the device. A Java array may be reused as soon as this returns.
    fn cuMemcpyHtoDAsync = cuMemcpyHtoDAsync_v2(
        dstDevice: DevicePtr, srcHost: Reads[ByteCount], ByteCount: Size, hStream: Stream,
    );
    /// Copies from the device to the host.
    fn cuMemcpyDtoH = cuMemcpyDtoH_v2(dstHost: Writes[ByteCount], srcDevice: DevicePtr, ByteCount: Size);
    /// Queues a copy from the device to the host. One into a Java array is complete when this returns.
    fn cuMemcpyDtoHAsync = cuMemcpyDtoHAsync_v2(
        dstHost: Writes[ByteCount], srcDevice: DevicePtr, ByteCount: Size, hStream: Stream,
    );
    /// Copies within device memory.
    fn cuMemcpyDtoD = cuMemcpyDtoD_v2(dstDevice: DevicePtr, srcDevice: DevicePtr, ByteCount: Size);
    /// Queues a copy within device memory.
    fn cuMemcpyDtoDAsync = cuMemcpyDtoDAsync_v2(
        dstDevice: DevicePtr, srcDevice: DevicePtr, ByteCount: Size, hStream: Stream,
    );
    /// Copies between the device memory of two contexts.
    fn cuMemcpyPeer(
        dstDevice: DevicePtr, dstContext: Handle<CUcontext>, srcDevice: DevicePtr, srcContext: Handle<CUcontext>,
        ByteCount: Size,
    );
    /// Queues a copy between the device memory of two contexts.
    fn cuMemcpyPeerAsync(
        dstDevice: DevicePtr, dstContext: Handle<CUcontext>, srcDevice: DevicePtr, srcContext: Handle<CUcontext>,
        ByteCount: Size, hStream: Stream,
    );
    /// Copies from device memory to a one-dimensional array.
    fn cuMemcpyDtoA = cuMemcpyDtoA_v2(dstArray: Handle<CUarray>, dstIndex: Size, srcDevice: DevicePtr, ByteCount: Size);
    /// Copies from a one-dimensional array to device memory.
    fn cuMemcpyAtoD = cuMemcpyAtoD_v2(dstDevice: DevicePtr, hSrc: Handle<CUarray>, SrcIndex: Size, ByteCount: Size);
    /// Copies between one-dimensional arrays.
    fn cuMemcpyAtoA = cuMemcpyAtoA_v2(
        dstArray: Handle<CUarray>, dstIndex: Size, srcArray: Handle<CUarray>, srcIndex: Size, ByteCount: Size,
    );
    /// Copies from the host to a one-dimensional array.
    fn cuMemcpyHtoA = cuMemcpyHtoA_v2(
        dstArray: Handle<CUarray>, dstIndex: Size, pSrc: Reads[ByteCount], ByteCount: Size,
    );
    /// Queues a copy from the host to a one-dimensional array.
    fn cuMemcpyHtoAAsync = cuMemcpyHtoAAsync_v2(
        dstArray: Handle<CUarray>, dstIndex: Size, pSrc: Reads[ByteCount], ByteCount: Size, hStream: Stream,
    );
    /// Copies from a one-dimensional array to the host.
    fn cuMemcpyAtoH = cuMemcpyAtoH_v2(
        dstHost: Writes[ByteCount], srcArray: Handle<CUarray>, srcIndex: Size, ByteCount: Size,
    );
    /// Queues a copy from a one-dimensional array to the host.
    fn cuMemcpyAtoHAsync = cuMemcpyAtoHAsync_v2(
        dstHost: Writes[ByteCount], srcArray: Handle<CUarray>, srcIndex: Size, ByteCount: Size, hStream: Stream,
    );
}
