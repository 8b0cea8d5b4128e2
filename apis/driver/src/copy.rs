//! Copies of a run of bytes.

use std::ffi::c_void;

use cuda_driver_sys::{CUdeviceptr as DeviceAddress, CUstream as RawStream};

use super::prelude::*;
use jcuda_base::cuda::queries;
use jcuda_base::loader::imports;
use jcuda_base::transfer::{Port, Way};

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuMemcpyHtoD_v2(device: DeviceAddress, host: *const c_void, bytes: usize);
    fn cuMemcpyDtoH_v2(host: *mut c_void, device: DeviceAddress, bytes: usize);
    fn cuMemcpyHtoDAsync_v2(device: DeviceAddress, host: *const c_void, bytes: usize, stream: RawStream);
    fn cuMemcpyDtoHAsync_v2(host: *mut c_void, device: DeviceAddress, bytes: usize, stream: RawStream);
}

pub struct DriverPort;

impl Port for DriverPort {
    #[inline]
    unsafe fn copy(&self, way: Way, device: usize, host: *mut u8, bytes: usize, stream: Option<usize>) -> i32 {
        let (device, host) = (device as DeviceAddress, host.cast());
        // SAFETY: the caller's promise; CUDA checks the device's side.
        unsafe {
            match (way, stream) {
                (Way::Up, None) => cuMemcpyHtoD_v2(device, host, bytes),
                (Way::Down, None) => cuMemcpyDtoH_v2(host, device, bytes),
                (Way::Up, Some(stream)) => cuMemcpyHtoDAsync_v2(device, host, bytes, stream as _),
                (Way::Down, Some(stream)) => cuMemcpyDtoHAsync_v2(host, device, bytes, stream as _),
            }
        }
    }

    fn synchronize(&self, stream: usize) -> i32 {
        queries::synchronize(stream)
    }
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Copies between any two addresses that CUDA knows.
    fn cuMemcpy(dst: Writes<CUdeviceptr>[ByteCount], src: Reads<CUdeviceptr>[ByteCount], ByteCount: Size);
    /// Queues a copy between any two addresses that CUDA knows.
    fn cuMemcpyAsync(
        dst: Writes<CUdeviceptr>[ByteCount], src: Reads<CUdeviceptr>[ByteCount], ByteCount: Size, hStream: Stream,
    );
    /// Copies from the host to the device.
    fn cuMemcpyHtoD = cuMemcpyHtoD_v2(dstDevice: DevicePtr, srcHost: BulkSource[ByteCount], ByteCount: Size) {
        srcHost.offer(call, &DriverPort, dstDevice.0)?.unwrap_or_else(|| forward!())
    }
    /// Queues a copy from the host to the device. A Java array may be reused as soon as this returns.
    #[fast]
    fn cuMemcpyHtoDAsync = cuMemcpyHtoDAsync_v2(
        dstDevice: DevicePtr, srcHost: BulkSource[ByteCount], ByteCount: Size, hStream: Stream,
    ) {
        srcHost.offer(call, &DriverPort, dstDevice.0)?.unwrap_or_else(|| forward!())
    }
    /// Copies from the device to the host.
    fn cuMemcpyDtoH = cuMemcpyDtoH_v2(dstHost: BulkTarget[ByteCount], srcDevice: DevicePtr, ByteCount: Size) {
        dstHost.offer(call, &DriverPort, srcDevice.0)?.unwrap_or_else(|| forward!())
    }
    /// Queues a copy from the device to the host. One into a Java array is complete when this returns.
    #[fast]
    fn cuMemcpyDtoHAsync = cuMemcpyDtoHAsync_v2(
        dstHost: BulkTarget[ByteCount], srcDevice: DevicePtr, ByteCount: Size, hStream: Stream,
    ) {
        dstHost.offer(call, &DriverPort, srcDevice.0)?.unwrap_or_else(|| forward!())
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
