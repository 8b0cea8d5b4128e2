//! Copies of a run of bytes.

use super::prelude::*;

/// A run of bytes in a one-dimensional array.
fn in_array(array: Handle<CUarray>, start: usize, bytes: usize) -> End<'static> {
    End::array(array.0, [start, 0], [bytes, 1], Claim::ARRAY)
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Copies between any two addresses that CUDA knows.
    fn cuMemcpy(dst: CopyTarget<CUdeviceptr>[ByteCount], src: CopySource<CUdeviceptr>[ByteCount], ByteCount: Size) {
        start_copy(call, dst.anywhere(), src.anywhere())?.or_call(|| forward!())?
    }
    /// Queues a copy between any two addresses that CUDA knows.
    fn cuMemcpyAsync(
        dst: CopyTarget<CUdeviceptr>[ByteCount], src: CopySource<CUdeviceptr>[ByteCount], ByteCount: Size,
        hStream: Stream,
    ) {
        start_copy(call, dst.anywhere(), src.anywhere())?.or_call(|| forward!())?
    }
    /// Copies from the host to the device.
    fn cuMemcpyHtoD = cuMemcpyHtoD_v2(dstDevice: DevicePtr, srcHost: CopySource[ByteCount], ByteCount: Size) {
        start_copy(call, End::device(dstDevice.0, ByteCount), srcHost.anywhere())?.or_call(|| forward!())?
    }
    /// Queues a copy from the host to the device. A Java array may be reused as soon as this returns.
    #[fast]
    fn cuMemcpyHtoDAsync = cuMemcpyHtoDAsync_v2(
        dstDevice: DevicePtr, srcHost: CopySource[ByteCount], ByteCount: Size, hStream: Stream,
    ) {
        start_copy(call, End::device(dstDevice.0, ByteCount), srcHost.anywhere())?.or_call(|| forward!())?
    }
    /// Copies from the device to the host.
    fn cuMemcpyDtoH = cuMemcpyDtoH_v2(dstHost: CopyTarget[ByteCount], srcDevice: DevicePtr, ByteCount: Size) {
        start_copy(call, dstHost.anywhere(), End::device(srcDevice.0, ByteCount))?.or_call(|| forward!())?
    }
    /// Queues a copy from the device to the host. One into a Java array is complete when this returns.
    #[fast]
    fn cuMemcpyDtoHAsync = cuMemcpyDtoHAsync_v2(
        dstHost: CopyTarget[ByteCount], srcDevice: DevicePtr, ByteCount: Size, hStream: Stream,
    ) {
        start_copy(call, dstHost.anywhere(), End::device(srcDevice.0, ByteCount))?.or_call(|| forward!())?
    }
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
        dstArray: Handle<CUarray>, dstIndex: Size, pSrc: CopySource[ByteCount], ByteCount: Size,
    ) {
        start_copy(call, in_array(dstArray, dstIndex, ByteCount), pSrc.anywhere())?.or_call(|| forward!())?
    }
    /// Queues a copy from the host to a one-dimensional array.
    fn cuMemcpyHtoAAsync = cuMemcpyHtoAAsync_v2(
        dstArray: Handle<CUarray>, dstIndex: Size, pSrc: CopySource[ByteCount], ByteCount: Size, hStream: Stream,
    ) {
        start_copy(call, in_array(dstArray, dstIndex, ByteCount), pSrc.anywhere())?.or_call(|| forward!())?
    }
    /// Copies from a one-dimensional array to the host.
    fn cuMemcpyAtoH = cuMemcpyAtoH_v2(
        dstHost: CopyTarget[ByteCount], srcArray: Handle<CUarray>, srcIndex: Size, ByteCount: Size,
    ) {
        start_copy(call, dstHost.anywhere(), in_array(srcArray, srcIndex, ByteCount))?.or_call(|| forward!())?
    }
    /// Queues a copy from a one-dimensional array to the host.
    fn cuMemcpyAtoHAsync = cuMemcpyAtoHAsync_v2(
        dstHost: CopyTarget[ByteCount], srcArray: Handle<CUarray>, srcIndex: Size, ByteCount: Size, hStream: Stream,
    ) {
        start_copy(call, dstHost.anywhere(), in_array(srcArray, srcIndex, ByteCount))?.or_call(|| forward!())?
    }
}
