//! What the binding asks the driver about graphs. Every handle here is one that the call has checked.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use cuda_driver_sys::{CUDA_HOST_NODE_PARAMS, CUDA_MEMCPY3D, CUmemorytype};

use crate::cuda::constants::*;
use crate::loader::imports;

type RawHandle = usize;
type CUhostFn = extern "system" fn(usize);

/// The -sys crate has only the first version of this struct. The driver's rows assert that the two layouts agree.
#[repr(C)]
#[derive(Default)]
#[allow(non_camel_case_types)]
pub struct CUDA_KERNEL_NODE_PARAMS {
    pub function: RawHandle,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u32,
    pub arguments: usize,
    pub extra: usize,
    pub kernel: RawHandle,
    pub context: RawHandle,
}

imports! {
    in crate::cuda::DRIVER;
    fn cuStreamGetCtx(stream: RawHandle, context: *mut RawHandle);
    fn cuStreamGetCaptureInfo_v2(
        stream: RawHandle, status: *mut i32, id: *mut u64, graph: *mut RawHandle, nodes: *mut *const RawHandle,
        count: *mut usize,
    );
    fn cuLaunchHostFunc(stream: RawHandle, function: CUhostFn, data: *mut c_void);
    fn cuGraphGetNodes(graph: RawHandle, nodes: *mut RawHandle, count: *mut usize);
    fn cuGraphKernelNodeGetParams_v2(node: RawHandle, parameters: *mut CUDA_KERNEL_NODE_PARAMS);
    fn cuGraphNodeGetType(node: RawHandle, kind: *mut i32);
    fn cuGraphHostNodeGetParams(node: RawHandle, parameters: *mut CUDA_HOST_NODE_PARAMS);
    fn cuGraphMemcpyNodeGetParams(node: RawHandle, parameters: *mut CUDA_MEMCPY3D);
    fn cuGraphEventRecordNodeGetEvent(node: RawHandle, event: *mut RawHandle);
    fn cuGraphEventWaitNodeGetEvent(node: RawHandle, event: *mut RawHandle);
    fn cuGraphChildGraphNodeGetGraph(node: RawHandle, graph: *mut RawHandle);
    fn cuUserObjectCreate(object: *mut RawHandle, data: *mut c_void, destroy: CUhostFn, references: u32, flags: u32);
    fn cuGraphRetainUserObject(graph: RawHandle, object: RawHandle, count: u32, flags: u32);
    fn cuGraphReleaseUserObject(graph: RawHandle, object: RawHandle, count: u32);
}

pub fn context_of(stream: usize) -> Option<usize> {
    let mut context = 0;
    // SAFETY: the output is a local.
    (unsafe { cuStreamGetCtx(stream, &mut context) } == CUDA_SUCCESS).then_some(context)
}

/// Has `function` called once the stream's work so far is done, and returns the status.
pub fn after_work(stream: usize, function: CUhostFn, data: usize) -> i32 {
    // SAFETY: CUDA only passes `data` on.
    unsafe { cuLaunchHostFunc(stream, function, data as _) }
}

/// What `cuStreamGetCaptureInfo` says of a stream.
#[derive(Default)]
pub struct Capture {
    pub status: i32,
    pub id: u64,
    pub graph: usize,
}

pub fn capture_of(stream: usize) -> Result<Capture, i32> {
    let Capture { mut status, mut id, mut graph } = Capture::default();
    // SAFETY: the outputs are locals.
    match unsafe { cuStreamGetCaptureInfo_v2(stream, &mut status, &mut id, &mut graph, null_mut(), null_mut()) } {
        CUDA_SUCCESS => Ok(Capture { status, id, graph }),
        error => Err(error),
    }
}

/// The graph that a stream is recording into.
pub fn captured_by(stream: usize) -> Option<usize> {
    let capture = (stream != 0).then(|| capture_of(stream))?.ok()?;
    (capture.status == CU_STREAM_CAPTURE_STATUS_ACTIVE).then_some(capture.graph)
}

pub fn nodes_of(graph: usize) -> Vec<usize> {
    let (mut nodes, mut count) = (Vec::new(), 0);
    // SAFETY: the outputs are locals, and the list has room for the count.
    unsafe {
        if cuGraphGetNodes(graph, null_mut(), &mut count) == CUDA_SUCCESS && count > 0 {
            nodes.resize(count, 0);
            cuGraphGetNodes(graph, nodes.as_mut_ptr(), &mut count);
        }
    }
    nodes.retain(|node| *node != 0);
    nodes
}

pub fn launch_of(node: usize) -> Result<CUDA_KERNEL_NODE_PARAMS, i32> {
    let mut launch = CUDA_KERNEL_NODE_PARAMS::default();
    // SAFETY: the output is a local.
    match unsafe { cuGraphKernelNodeGetParams_v2(node, &mut launch) } {
        CUDA_SUCCESS => Ok(launch),
        error => Err(error),
    }
}

/// What a node refers to.
pub enum Content {
    /// A `CUfunction` and a `CUkernel`, either of which may be null, and their context.
    Kernel([usize; 2], usize),
    Host {
        function: usize,
        user_data: usize,
    },
    Child(usize),
    /// An executable keeps the event that it records alive, but not one that it waits for.
    Event {
        event: usize,
        is_recorded: bool,
    },
    /// Work in a context that CUDA does not tell. A copy may have an array at either end.
    InContext {
        arrays: [usize; 2],
    },
    Nothing,
    Other,
}

pub fn content_of(node: usize) -> Content {
    let (mut kind, mut handle, mut host) = (0, 0, CUDA_HOST_NODE_PARAMS { fn_: None, userData: null_mut() });
    // SAFETY: the outputs are locals.
    unsafe {
        match (cuGraphNodeGetType(node, &mut kind) == CUDA_SUCCESS).then_some(kind) {
            Some(CU_GRAPH_NODE_TYPE_KERNEL) => launch_of(node)
                .map_or(Content::Other, |launch| Content::Kernel([launch.function, launch.kernel], launch.context)),
            Some(CU_GRAPH_NODE_TYPE_HOST) if cuGraphHostNodeGetParams(node, &mut host) == CUDA_SUCCESS => {
                Content::Host { function: host.fn_.map_or(0, |code| code as usize), user_data: host.userData as usize }
            }
            Some(CU_GRAPH_NODE_TYPE_GRAPH) if cuGraphChildGraphNodeGetGraph(node, &mut handle) == CUDA_SUCCESS => {
                Content::Child(handle)
            }
            Some(CU_GRAPH_NODE_TYPE_EVENT_RECORD) if cuGraphEventRecordNodeGetEvent(node, &mut handle) == 0 => {
                Content::Event { event: handle, is_recorded: true }
            }
            Some(CU_GRAPH_NODE_TYPE_WAIT_EVENT) if cuGraphEventWaitNodeGetEvent(node, &mut handle) == 0 => {
                Content::Event { event: handle, is_recorded: false }
            }
            Some(CU_GRAPH_NODE_TYPE_MEMCPY) => Content::InContext { arrays: arrays_of_copy(node) },
            Some(CU_GRAPH_NODE_TYPE_MEMSET | CU_GRAPH_NODE_TYPE_BATCH_MEM_OP | CU_GRAPH_NODE_TYPE_CONDITIONAL) => {
                Content::InContext { arrays: [0; 2] }
            }
            Some(CU_GRAPH_NODE_TYPE_EMPTY | CU_GRAPH_NODE_TYPE_MEM_ALLOC | CU_GRAPH_NODE_TYPE_MEM_FREE) => {
                Content::Nothing
            }
            _ => Content::Other,
        }
    }
}

fn arrays_of_copy(node: usize) -> [usize; 2] {
    let mut room = MaybeUninit::<CUDA_MEMCPY3D>::zeroed();
    let copy = room.as_mut_ptr();
    // SAFETY: the output is a local, whose enums are read as the numbers that they are.
    unsafe {
        cuGraphMemcpyNodeGetParams(node, copy);
        let ends = [
            (&raw const (*copy).srcMemoryType, (*copy).srcArray),
            (&raw const (*copy).dstMemoryType, (*copy).dstArray),
        ];
        let is_array = |kind: *const CUmemorytype| *kind.cast::<u32>() == CUmemorytype::CU_MEMORYTYPE_ARRAY as u32;
        ends.map(|(kind, array)| if is_array(kind) { array as usize } else { 0 })
    }
}

/// Gives `graph` the one reference to a new user object, and returns that. After a failure, `destroy` is never called.
pub fn own(graph: usize, data: usize, destroy: CUhostFn) -> Option<usize> {
    let mut object = 0;
    // SAFETY: the output is a local, and CUDA only passes `data` on.
    let is_owned = unsafe {
        cuUserObjectCreate(&mut object, data as _, destroy, 1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC as u32) == CUDA_SUCCESS
            && cuGraphRetainUserObject(graph, object, 1, CU_GRAPH_USER_OBJECT_MOVE as u32) == CUDA_SUCCESS
    };
    is_owned.then_some(object)
}

/// Takes the reference from a graph that `own` has given one, or from a clone of it.
pub fn disown(graph: usize, object: usize) {
    // SAFETY: that reference keeps the object alive.
    unsafe { cuGraphReleaseUserObject(graph, object, 1) };
}
