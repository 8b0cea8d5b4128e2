//! Copies of Java arrays on the device, for a call whose Java form has an array where the library wants device memory.

use std::ffi::c_ulonglong as CUdeviceptr;

use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::cuda::queries::{self, RelaxedCapture};
use jcuda_base::jvm::{HeapArray, Result, Scratch};
use jcuda_base::loader::imports;
use jcuda_base::marshal::{At, Refusal};
use jcuda_base::transfer::{Claim, End, Memory, Transfer, Way, copy_run};

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuMemAlloc_v2(address: *mut CUdeviceptr, bytes: usize);
    fn cuMemFree_v2(address: CUdeviceptr);
}

#[derive(Clone, Copy)]
pub struct Staging {
    /// The stream in which the library will work.
    pub stream: usize,
    /// The library's status for an allocation or a copy that fails.
    pub failure: i32,
}

/// Device memory that lasts for one call.
pub struct DeviceCopy {
    address: usize,
    bytes: usize,
    staging: Staging,
}

impl Staging {
    pub fn allocate(self, at: At, bytes: usize) -> Result<DeviceCopy> {
        if lifetime::has_ended(Key::stream(self.stream)) {
            return Err(at.refuse(Refusal::InvalidValue, "cannot be copied in a stream that was destroyed."));
        }
        if queries::is_capturing(self.stream) {
            return Err(
                at.illegal("is a Java array, whose address a graph cannot keep. Use the form that takes a Pointer")
            );
        }
        at.call.enter_context();
        let (_relaxed, mut address) = (RelaxedCapture::begin(), 0);
        // SAFETY: the output is a local.
        self.check(at, "Allocating", unsafe { cuMemAlloc_v2(&mut address, bytes.max(1)) })?;
        Ok(DeviceCopy { address: address as usize, bytes, staging: self })
    }

    /// Copies the first `bytes` of an array that has as many.
    pub fn upload(self, at: At, array: &HeapArray, bytes: usize) -> Result<DeviceCopy> {
        let copy = self.allocate(at, bytes)?;
        copy.transfer(at, Way::Up, array).map(|()| copy)
    }

    fn check(self, at: At, action: &str, status: i32) -> Result<()> {
        let reason =
            || format!("{action} the device's copy of '{}' has failed with the driver's status {status}.", at.name);
        if status == 0 { Ok(()) } else { Err(at.call.refuse(self.failure, reason())) }
    }
}

impl DeviceCopy {
    pub fn address(&self) -> usize {
        self.address
    }

    /// Waits for the stream, and copies all of this to the start of an array that has room for it.
    pub fn download(&self, at: At, array: &HeapArray) -> Result<()> {
        self.transfer(at, Way::Down, array)
    }

    fn transfer(&self, at: At, way: Way, array: &HeapArray) -> Result<()> {
        assert!(self.bytes <= array.size(), "the caller has checked the array");
        let (region, stream) = (self.bytes.into(), self.staging.stream);
        let host = End { memory: Memory::Heap(array, 0), region, claim: Claim::Anywhere };
        let device = End { memory: Memory::Native(self.address), region, claim: Claim::Device };
        let (target, source) = if way == Way::Up { (device, host) } else { (host, device) };
        let transfer = Transfer { target, source, stream: Some(stream) };
        if self.bytes == 0 || transfer.is_worthwhile() && transfer.run() {
            return Ok(());
        }
        let scratch = Scratch::uninitialized(self.bytes)?;
        // SAFETY: the array and the scratch both have that many bytes. CUDA has read pageable memory when it returns,
        // and has written it when the stream is idle.
        unsafe {
            if way == Way::Up {
                array.read(0, self.bytes, scratch.address());
                let status = copy_run(way, self.address, scratch.address() as usize, self.bytes, Some(stream));
                return self.staging.check(at, "Filling", status);
            }
            let status = copy_run(way, self.address, scratch.address() as usize, self.bytes, Some(stream));
            self.staging.check(at, "Reading", if status == 0 { queries::synchronize(stream) } else { status })?;
            array.write(0, self.bytes, scratch.address());
        }
        Ok(())
    }
}

impl Drop for DeviceCopy {
    fn drop(&mut self) {
        let _relaxed = RelaxedCapture::begin();
        // The library may still be reading it.
        queries::synchronize(self.staging.stream);
        // SAFETY: it is our own allocation.
        unsafe { cuMemFree_v2(self.address as _) };
    }
}
