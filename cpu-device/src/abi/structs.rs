//! CUDA's structs. Enums are plain integers here, since a caller may pass any value; addresses and handles are `u64`.

use super::In;

pub type HostFunction = Option<unsafe extern "C" fn(user_data: u64)>;

/// `CUlaunchAttributeValue`, which is also the value of a stream's or a kernel node's attribute.
pub type AttributeValue = [u64; 8];

c_structs! {
    CUuuid { bytes: [u8; 16], }

    CUDA_MEMCPY2D {
        srcXInBytes: usize, srcY: usize, srcMemoryType: u32, srcHost: u64, srcDevice: u64, srcArray: u64,
        srcPitch: usize,
        dstXInBytes: usize, dstY: usize, dstMemoryType: u32, dstHost: u64, dstDevice: u64, dstArray: u64,
        dstPitch: usize,
        WidthInBytes: usize, Height: usize,
    }
    CUDA_MEMCPY3D as CUDA_MEMCPY3D_PEER {
        srcXInBytes: usize, srcY: usize, srcZ: usize, srcLOD: usize, srcMemoryType: u32, srcHost: u64, srcDevice: u64,
        srcArray: u64, _srcContext: u64, srcPitch: usize, srcHeight: usize,
        dstXInBytes: usize, dstY: usize, dstZ: usize, dstLOD: usize, dstMemoryType: u32, dstHost: u64, dstDevice: u64,
        dstArray: u64, _dstContext: u64, dstPitch: usize, dstHeight: usize,
        WidthInBytes: usize, Height: usize, Depth: usize,
    }
    cudaPos { x: usize, y: usize, z: usize, }
    cudaExtent { width: usize, height: usize, depth: usize, }
    cudaPitchedPtr { ptr: u64, pitch: usize, xsize: usize, ysize: usize, }
    cudaMemcpy3DParms {
        srcArray: u64, srcPos: cudaPos, srcPtr: cudaPitchedPtr, dstArray: u64, dstPos: cudaPos, dstPtr: cudaPitchedPtr,
        extent: cudaExtent, kind: u32,
    }
    cudaMemcpy3DPeerParms {
        srcArray: u64, srcPos: cudaPos, srcPtr: cudaPitchedPtr, srcDevice: i32,
        dstArray: u64, dstPos: cudaPos, dstPtr: cudaPitchedPtr, dstDevice: i32, extent: cudaExtent,
    }
    cudaPointerAttributes { r#type: u32, device: i32, devicePointer: u64, hostPointer: u64, }

    CUmemLocation as cudaMemLocation { r#type: u32, id: i32, }
    CUmemAccessDesc as cudaMemAccessDesc { location: CUmemLocation, flags: u32, }
    CUmemPoolProps as cudaMemPoolProps {
        allocType: u32, handleTypes: u32, location: CUmemLocation, win32SecurityAttributes: u64, maxSize: usize,
        usage: u16, reserved: [u8; 54],
    }

    CUmemcpyAttributes as cudaMemcpyAttributes {
        srcAccessOrder: u32, srcLocHint: CUmemLocation, dstLocHint: CUmemLocation, flags: u32,
    }
    CUstreamBatchMemOpParams { operation: u32, _operands: [u64; 5], }
    CUctxCreateParams { execAffinityParams: u64, numExecAffinityParams: i32, cigParams: u64, }

    CUDA_ARRAY_DESCRIPTOR { Width: usize, Height: usize, Format: u32, NumChannels: u32, }
    CUDA_ARRAY3D_DESCRIPTOR { Width: usize, Height: usize, Depth: usize, Format: u32, NumChannels: u32, Flags: u32, }
    cudaChannelFormatDesc { x: i32, y: i32, z: i32, w: i32, f: u32, }

    /// `res` is a union, which `state::texture::Resource` reads and writes.
    CUDA_RESOURCE_DESC { resType: u32, res: [u64; 16], flags: u32, }
    /// `res` is a union, which `api::runtime_texture` reads and writes.
    cudaResourceDesc { resType: u32, res: [u64; 7], }
    CUDA_TEXTURE_DESC {
        addressMode: [u32; 3], filterMode: u32, flags: u32, maxAnisotropy: u32, mipmapFilterMode: u32,
        mipmapLevelBias: f32, minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32, borderColor: [f32; 4],
        reserved: [i32; 12],
    }
    cudaTextureDesc {
        addressMode: [u32; 3], filterMode: u32, readMode: u32, sRGB: i32, borderColor: [f32; 4], normalizedCoords: i32,
        maxAnisotropy: u32, mipmapFilterMode: u32, mipmapLevelBias: f32, minMipmapLevelClamp: f32,
        maxMipmapLevelClamp: f32, disableTrilinearOptimization: i32, seamlessCubemap: i32,
    }
    cudaResourceViewDesc {
        format: u32, width: usize, height: usize, depth: usize, firstMipmapLevel: u32, lastMipmapLevel: u32,
        firstLayer: u32, lastLayer: u32,
    }
    /// The runtime's struct, and padding.
    CUDA_RESOURCE_VIEW_DESC { _view: cudaResourceViewDesc, reserved: [u32; 16], }

    dim3 { x: u32, y: u32, z: u32, }
    CUlaunchAttribute as cudaLaunchAttribute { id: u32, _value: AttributeValue, }
    CUlaunchConfig {
        _grid: dim3, _block: dim3, sharedMemBytes: u32, hStream: u64, attrs: In<CUlaunchAttribute>, numAttrs: u32,
    }
    cudaLaunchConfig_t {
        gridDim: dim3, blockDim: dim3, dynamicSmemBytes: usize, stream: u64, attrs: In<CUlaunchAttribute>,
        numAttrs: u32,
    }
    CUDA_LAUNCH_PARAMS {
        function: u64, _grid: dim3, _block: dim3, sharedMemBytes: u32, hStream: u64, kernelParams: u64,
    }
    cudaFuncAttributes {
        sharedSizeBytes: usize, constSizeBytes: usize, localSizeBytes: usize, maxThreadsPerBlock: i32, numRegs: i32,
        ptxVersion: i32, binaryVersion: i32, cacheModeCA: i32, maxDynamicSharedSizeBytes: i32,
        preferredShmemCarveout: i32, _clusters: [i32; 6], reserved: [i32; 16],
    }

    cudaKernelNodeParams as CUDA_KERNEL_NODE_PARAMS_v1 {
        func: u64, _grid: dim3, _block: dim3, sharedMemBytes: u32, kernelParams: u64, extra: u64,
    }
    /// The runtime's struct, and two more fields.
    CUDA_KERNEL_NODE_PARAMS { _launch: cudaKernelNodeParams, kern: u64, ctx: u64, }
    CUDA_MEMSET_NODE_PARAMS as cudaMemsetParams {
        dst: u64, pitch: usize, value: u32, elementSize: u32, width: usize, height: usize,
    }
    CUDA_HOST_NODE_PARAMS as cudaHostNodeParams { r#fn: HostFunction, userData: u64, }
    CUDA_MEM_ALLOC_NODE_PARAMS as cudaMemAllocNodeParams {
        poolProps: CUmemPoolProps, accessDescs: u64, accessDescCount: usize, bytesize: usize, dptr: u64,
    }
    CUDA_MEMCPY_NODE_PARAMS { flags: i32, _context: [u32; 3], copyParams: CUDA_MEMCPY3D, }
    CUDA_CHILD_GRAPH_NODE_PARAMS as cudaChildGraphNodeParams { graph: u64, ownership: u32, }
    /// The driver's struct starts alike.
    cudaConditionalNodeParams { handle: u64, r#type: u32, size: u32, phGraph_out: u64, }
    /// The member of the union is the one that `type` names.
    CUgraphNodeParams as cudaGraphNodeParams { r#type: u32, reserved0: [i32; 3], _member: [u64; 29], reserved2: i64, }
    CUDA_GRAPH_INSTANTIATE_PARAMS as cudaGraphInstantiateParams {
        flags: u64, _uploadStream: u64, _errorNode: u64, result_out: u32,
    }
    CUgraphEdgeData as cudaGraphEdgeData { from_port: u8, to_port: u8, r#type: u8, reserved: [u8; 5], }
    CUgraphExecUpdateResultInfo as cudaGraphExecUpdateResultInfo { result: u32, errorNode: u64, errorFromNode: u64, }
}

impl From<dim3> for [u32; 3] {
    fn from(dim3 { x, y, z }: dim3) -> Self {
        [x, y, z]
    }
}

impl From<[u32; 3]> for dim3 {
    fn from([x, y, z]: [u32; 3]) -> Self {
        Self { x, y, z }
    }
}
