//! What the binding asks the driver for its own ends, behind safe functions.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use cuda_driver_sys::{CUcontext, CUdevice, CUdeviceptr, CUfunction, CUstream};

use super::constants::*;
use crate::loader::imports;

/// The -sys crates predate libraries.
type CUkernel = *mut c_void;

imports! {
    in crate::cuda::DRIVER;
    fn cuDriverGetVersion(version: *mut i32);
    fn cuCtxGetCurrent(context: *mut CUcontext);
    fn cuCtxGetId(context: CUcontext, id: *mut u64);
    fn cuCtxPushCurrent_v2(context: CUcontext);
    fn cuCtxPopCurrent_v2(context: *mut CUcontext);
    fn cuDevicePrimaryCtxGetState(device: CUdevice, flags: *mut u32, active: *mut i32);
    fn cuDevicePrimaryCtxRetain(context: *mut CUcontext, device: CUdevice);
    fn cuDevicePrimaryCtxRelease_v2(device: CUdevice);
    fn cuMemGetInfo_v2(free: *mut usize, total: *mut usize);
    fn cuStreamGetCtx(stream: CUstream, context: *mut CUcontext);
    fn cuStreamIsCapturing(stream: CUstream, status: *mut i32);
    fn cuStreamSynchronize(stream: CUstream);
    fn cuThreadExchangeStreamCaptureMode(mode: *mut i32);
    fn cuPointerGetAttributes(count: u32, attributes: *mut i32, data: *mut *mut c_void, pointer: CUdeviceptr);
    fn cuFuncGetParamInfo(function: CUfunction, index: usize, offset: *mut usize, size: *mut usize);
    fn cuKernelGetParamInfo(kernel: CUkernel, index: usize, offset: *mut usize, size: *mut usize);
    fn cuFuncGetName(name: *mut *const c_char, function: CUfunction);
    fn cuKernelGetName(name: *mut *const c_char, kernel: CUkernel);
}

/// A copy of a C string that CUDA owns.
///
/// # Safety
/// `text` is null or ends with a NUL.
pub unsafe fn text_at(text: *const c_char) -> Option<String> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

/// The major and minor version of CUDA that the driver is for; nothing if there is no driver.
pub fn driver_version() -> Option<(i32, i32)> {
    let mut version = 0;
    // SAFETY: the output is a local.
    (unsafe { cuDriverGetVersion(&mut version) } == CUDA_SUCCESS).then_some((version / 1000, version % 1000 / 10))
}

#[inline]
pub fn current_context() -> Option<usize> {
    let mut context = null_mut();
    // SAFETY: the output is a local.
    let status = unsafe { cuCtxGetCurrent(&mut context) };
    (status == CUDA_SUCCESS && !context.is_null()).then_some(context as usize)
}

/// A number that differs from those of all other contexts, and from this one's before a reset.
///
/// `context` is alive, or zero for the current one.
pub fn context_id(context: usize) -> Option<u64> {
    let mut id = 0;
    // SAFETY: the output is a local, and CUDA has handed out the context.
    (unsafe { cuCtxGetId(context as _, &mut id) } == CUDA_SUCCESS).then_some(id)
}

/// Whether the device's primary context is active; nothing if the driver cannot say.
pub fn primary_context_is_active(device: i32) -> Option<bool> {
    let (mut flags, mut active) = (0, 0);
    // SAFETY: the outputs are locals.
    (unsafe { cuDevicePrimaryCtxGetState(device, &mut flags, &mut active) } == CUDA_SUCCESS).then_some(active != 0)
}

/// The device's primary context, if it is active. This does not start it.
pub fn primary_context(device: i32) -> Option<usize> {
    let mut context = null_mut();
    // SAFETY: the output is a local, and the release undoes the retain.
    let found = primary_context_is_active(device)?
        && unsafe { cuDevicePrimaryCtxRetain(&mut context, device) == 0 && cuDevicePrimaryCtxRelease_v2(device) == 0 };
    found.then_some(context as usize)
}

/// In bytes, for the current device.
pub fn free_and_total_memory() -> Option<(usize, usize)> {
    let (mut free, mut total) = (0, 0);
    // SAFETY: the outputs are locals.
    (unsafe { cuMemGetInfo_v2(&mut free, &mut total) } == CUDA_SUCCESS).then_some((free, total))
}

/// Whether work given to `stream` is recorded into a graph rather than run. `stream` is one that the call has checked.
pub fn is_capturing(stream: usize) -> bool {
    let mut status = CU_STREAM_CAPTURE_STATUS_NONE;
    // SAFETY: the output is a local, and the stream is the one that CUDA is about to get anyway.
    stream != 0
        && unsafe { cuStreamIsCapturing(stream as _, &mut status) } == 0
        && status != CU_STREAM_CAPTURE_STATUS_NONE
}

/// Waits for a stream that CUDA has just accepted, and returns the status.
pub fn synchronize(stream: usize) -> i32 {
    let _relaxed = RelaxedCapture::begin();
    // SAFETY: CUDA has just accepted the stream.
    unsafe { cuStreamSynchronize(stream as _) }
}

/// While this lives, the thread's calls do not invalidate a capture that is under way on another stream.
pub struct RelaxedCapture {
    previous: i32,
}

impl RelaxedCapture {
    pub fn begin() -> Self {
        let mut previous = CU_STREAM_CAPTURE_MODE_RELAXED;
        // SAFETY: the argument is a local.
        unsafe { cuThreadExchangeStreamCaptureMode(&mut previous) };
        Self { previous }
    }
}

impl Drop for RelaxedCapture {
    fn drop(&mut self) {
        // SAFETY: the argument is a field.
        unsafe { cuThreadExchangeStreamCaptureMode(&mut self.previous) };
    }
}

/// While this lives, the context of a stream or a node is the thread's current one.
pub struct StreamContext(());

impl StreamContext {
    /// `context` is one that the call has checked.
    pub fn enter(context: usize) -> Option<Self> {
        // SAFETY: CUDA is about to get the context anyway.
        (unsafe { cuCtxPushCurrent_v2(context as _) } == 0).then(|| Self(()))
    }

    /// `stream` is one that the call has checked.
    pub fn push(stream: usize) -> Option<Self> {
        let mut context = null_mut();
        // SAFETY: the output is a local, and the stream is the one that CUDA is about to get anyway.
        unsafe { cuStreamGetCtx(stream as _, &mut context) == 0 && cuCtxPushCurrent_v2(context) == 0 }.then(|| Self(()))
    }
}

impl Drop for StreamContext {
    fn drop(&mut self) {
        // SAFETY: the output is a temporary.
        unsafe { cuCtxPopCurrent_v2(&mut null_mut()) };
    }
}

/// What kind of memory an address is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Residence {
    /// CUDA does not know the address: pageable memory, or none at all.
    Unknown,
    /// Pinned, registered or managed memory.
    HostVisible,
    Device,
}

/// Attributes of an address, each of at most 8 bytes. They are zero if CUDA does not know it.
fn pointer_attributes<const N: usize>(address: usize, mut attributes: [i32; N]) -> [usize; N] {
    let mut values = [0_usize; N];
    let mut data = values.each_mut().map(|value| std::ptr::from_mut(value).cast());
    // SAFETY: each attribute has a local that is large enough. CUDA looks the address up without touching it.
    let status = unsafe { cuPointerGetAttributes(N as u32, attributes.as_mut_ptr(), data.as_mut_ptr(), address as _) };
    if status == CUDA_SUCCESS { values } else { [0; N] }
}

/// Whether one copy may read, or also write, `bytes` from `address` on: they lie in one allocation, and are all mapped.
pub fn is_accessible(address: usize, bytes: usize, is_written: bool) -> bool {
    let needed = if is_written { CU_MEM_ACCESS_FLAGS_PROT_READWRITE } else { CU_MEM_ACCESS_FLAGS_PROT_READ } as usize;
    let (mut next, end) = (address, address.saturating_add(bytes));
    while next < end {
        let [start, size, mapping, mapped, access] = pointer_attributes(
            next,
            [
                CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                CU_POINTER_ATTRIBUTE_RANGE_SIZE,
                CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
                CU_POINTER_ATTRIBUTE_MAPPING_SIZE,
                CU_POINTER_ATTRIBUTE_ACCESS_FLAGS,
            ],
        );
        let mapping_end = mapping.saturating_add(mapped);
        // The flags say nothing about copies to another device, and within one mapping CUDA treats all bytes alike.
        let is_only_mapping = next == address && end <= mapping_end;
        if start.saturating_add(size) < end || mapping_end <= next || !(is_only_mapping || access & needed == needed) {
            return false;
        }
        next = mapping_end;
    }
    true
}

/// Whether the address is in pinned or registered memory.
pub fn is_pinned(address: usize) -> bool {
    pointer_attributes(address, [CU_POINTER_ATTRIBUTE_MEMORY_TYPE]) == [CU_MEMORYTYPE_HOST as usize]
}

/// The context that has allocated the memory at an address, or 0.
pub fn context_of_memory(address: usize) -> usize {
    pointer_attributes(address, [CU_POINTER_ATTRIBUTE_CONTEXT])[0]
}

/// The addresses of the allocation that `address` lies in. The range is empty if CUDA does not know it.
pub fn allocation_around(address: usize) -> std::ops::Range<usize> {
    let [start, size] =
        pointer_attributes(address, [CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE]);
    start..start + size
}

pub fn residence(address: usize) -> Residence {
    let [kind, managed] =
        pointer_attributes(address, [CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED]);
    match kind as i32 {
        0 => Residence::Unknown,
        CU_MEMORYTYPE_DEVICE if managed == 0 => Residence::Device,
        _ => Residence::HostVisible,
    }
}

/// The bytes from `address` to the end of the pinned, registered or managed memory that it lies in; otherwise 0.
pub fn host_visible_bytes(address: usize) -> usize {
    let rest_of = |attributes| {
        let [start, size] = word_attributes(address, attributes)?;
        size.checked_sub(address.checked_sub(start)?)
    };
    if residence(address) != Residence::HostVisible
        || word_attributes(address, [CU_POINTER_ATTRIBUTE_HOST_POINTER]) != Some([address])
    {
        return 0;
    }
    let range = rest_of([CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE]).unwrap_or(0);
    // A reserved range may be mapped only in part.
    range.min(rest_of([CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, CU_POINTER_ATTRIBUTE_MAPPING_SIZE]).unwrap_or(range))
}

/// The values of attributes that are each an address or a size.
fn word_attributes<const N: usize>(address: usize, mut attributes: [i32; N]) -> Option<[usize; N]> {
    let mut values = [0_usize; N];
    let mut data = values.each_mut().map(|value| std::ptr::from_mut(value).cast());
    // SAFETY: as in `residence`.
    let status = unsafe { cuPointerGetAttributes(N as u32, attributes.as_mut_ptr(), data.as_mut_ptr(), address as _) };
    (status == CUDA_SUCCESS).then_some(values)
}

/// The sizes of at most `limit` parameters of a `CUfunction` or `CUkernel` that the call has checked, or the status that
/// says why not. For a driver before 12.4, that is "not supported". Of a `CUkernel` it tells only in a context.
///
/// The driver logs an error if the kernel has fewer, and if `is_of_library` is a wrong guess.
pub fn parameter_sizes(kernel: usize, is_of_library: bool, limit: usize) -> Result<Vec<usize>, i32> {
    let ask = |is_of_library: bool| {
        let mut sizes = Vec::new();
        while sizes.len() < limit {
            let (mut offset, mut size) = (0, 0);
            // SAFETY: the outputs are locals. Each query answers "invalid handle" for the other kind of handle.
            let status = unsafe {
                match is_of_library {
                    true => cuKernelGetParamInfo(kernel as _, sizes.len(), &mut offset, &mut size),
                    false => cuFuncGetParamInfo(kernel as _, sizes.len(), &mut offset, &mut size),
                }
            };
            match status {
                CUDA_SUCCESS => sizes.push(size),
                CUDA_ERROR_INVALID_VALUE => break,
                status => return Err(status),
            }
        }
        Ok(sizes)
    };
    ask(is_of_library)
        .or_else(|status| if status == CUDA_ERROR_INVALID_HANDLE { ask(!is_of_library) } else { Err(status) })
}

/// The symbol of a `CUfunction` or `CUkernel` that the call has checked. The driver logs a wrong guess as an error.
pub fn kernel_symbol(kernel: usize, is_of_library: bool) -> Option<String> {
    let mut name = null();
    // SAFETY: as for the sizes. The driver's string lives as long as the kernel.
    unsafe {
        let mut ask = |is_of_library: bool| match is_of_library {
            true => cuKernelGetName(&mut name, kernel as _) == CUDA_SUCCESS,
            false => cuFuncGetName(&mut name, kernel as _) == CUDA_SUCCESS,
        };
        (ask(is_of_library) || ask(!is_of_library)).then(|| text_at(name))?
    }
}

/// The name of such a kernel as its source has it, or else its address.
pub fn kernel_name(kernel: usize) -> String {
    kernel_symbol(kernel, false).map_or_else(|| format!("{kernel:#x}"), |symbol| demangle(&symbol).unwrap_or(symbol))
}

/// What a C++ symbol stands for; nothing if it is not mangled.
pub fn demangle(symbol: &str) -> Option<String> {
    // The name of an `extern "C"` kernel, such as `f`, could pass for that of a type.
    symbol.starts_with("_Z").then(|| cpp_demangle::Symbol::new(symbol.as_bytes()).ok()?.demangle().ok())?
}
