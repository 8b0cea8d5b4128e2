package jcuda.benchmarks;

import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_NUM_REGS;
import static jcuda.driver.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
import static jcuda.driver.CUstreamAttrID.CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.JCudaDriver.cuArrayCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuArrayGetDescriptor;
import static jcuda.driver.JCudaDriver.cuCtxGetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxGetDevice;
import static jcuda.driver.JCudaDriver.cuCtxPopCurrent;
import static jcuda.driver.JCudaDriver.cuCtxPushCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDeviceGetAttribute;
import static jcuda.driver.JCudaDriver.cuDeviceGetName;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRelease;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventElapsedTime;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuFuncGetAttribute;
import static jcuda.driver.JCudaDriver.cuGetErrorString;
import static jcuda.driver.JCudaDriver.cuGraphAddEmptyNode;
import static jcuda.driver.JCudaDriver.cuGraphAddKernelNode;
import static jcuda.driver.JCudaDriver.cuGraphClone;
import static jcuda.driver.JCudaDriver.cuGraphCreate;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphGetNodes;
import static jcuda.driver.JCudaDriver.cuGraphInstantiate;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetType;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernel;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuLinkCreate;
import static jcuda.driver.JCudaDriver.cuLinkDestroy;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocAsync;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemAllocManaged;
import static jcuda.driver.JCudaDriver.cuMemAllocPitch;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeAsync;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemGetAddressRange;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemHostUnregister;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxPotentialBlockSize;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamAddCallback;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamWaitEvent;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectDestroy;
import static jcuda.driver.JCudaDriver.cuTexObjectGetTextureDesc;
import static jcuda.runtime.JCuda.cudaCreateChannelDesc;
import static jcuda.runtime.JCuda.cudaEventCreate;
import static jcuda.runtime.JCuda.cudaEventCreateWithFlags;
import static jcuda.runtime.JCuda.cudaEventDestroy;
import static jcuda.runtime.JCuda.cudaEventDisableTiming;
import static jcuda.runtime.JCuda.cudaEventRecord;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaGetDeviceProperties;
import static jcuda.runtime.JCuda.cudaGetErrorString;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMemsetAsync;
import static jcuda.runtime.JCuda.cudaPointerGetAttributes;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindFloat;

import java.nio.ByteBuffer;
import jcuda.Pointer;
import jcuda.driver.CUDA_ARRAY_DESCRIPTOR;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUlinkState;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.CUstreamAttrValue;
import jcuda.driver.CUtexObject;
import jcuda.driver.JCudaDriver;
import jcuda.driver.JITOptions;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaDeviceProp;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaPointerAttributes;

/** A call for each type of parameter and each family of functions, apart from the copies. */
final class CallSweep extends Sweep {
    private final CUcontext context = new CUcontext();
    private final CUdevice card = new CUdevice();
    private final CUfunction kernel = new CUfunction();
    private final CUmodule module;
    private final byte[] ptx;
    private final Pointer parameters;
    private final int[] number = new int[1];
    private final long[] size = new long[1];

    CallSweep(CUmodule module, byte[] ptx) {
        super(1 << 20);
        this.module = module;
        this.ptx = ptx;
        cuCtxGetCurrent(context);
        cuCtxGetDevice(card);
        cuModuleGetFunction(kernel, module, "launch4");
        parameters = Pointer.to(Pointer.to(new int[1]), Pointer.to(device), Pointer.to(device), Pointer.to(device));
    }

    @Override
    protected void pass() {
        queries();
        handles();
        memory();
        modules();
        textures();
        graphs();
        callbacks();
    }

    private void queries() {
        byte[] name = new byte[256];
        String[] text = new String[1];
        cudaDeviceProp properties = new cudaDeviceProp();
        cudaPointerAttributes attributes = new cudaPointerAttributes();
        CUdeviceptr base = new CUdeviceptr();
        time("cuDeviceGet", () -> cuDeviceGet(card, 0));
        time("cuDeviceGetAttribute", () -> cuDeviceGetAttribute(number, CU_DEVICE_ATTRIBUTE_WARP_SIZE, card));
        time("cuDeviceGetName", () -> cuDeviceGetName(name, name.length, card));
        time("cuGetErrorString", () -> cuGetErrorString(1, text));
        time("cudaGetErrorString", () -> cudaGetErrorString(1));
        time("cudaGetLastError", JCuda::cudaGetLastError);
        time("cudaSetDevice", () -> cudaSetDevice(0));
        time("cudaGetDeviceProperties", () -> cudaGetDeviceProperties(properties, 0));
        time("cudaCreateChannelDesc", () -> cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat));
        time("cudaPointerGetAttributes", () -> cudaPointerGetAttributes(attributes, device));
        time("cuPointerGetAttribute",
            () -> cuPointerGetAttribute(Pointer.to(number), CU_POINTER_ATTRIBUTE_MEMORY_TYPE, device));
        time("cuMemGetAddressRange", () -> cuMemGetAddressRange(base, size, device));
        time("cuCtxSetCurrent", () -> cuCtxSetCurrent(context));
        time("cuCtxPushCurrent, pop", () -> cuCtxPushCurrent(context), () -> cuCtxPopCurrent(context));
        time("cuDevicePrimaryCtxRetain, release", () -> cuDevicePrimaryCtxRetain(context, card),
            () -> cuDevicePrimaryCtxRelease(card));
        time("cuCtxSynchronize", JCudaDriver::cuCtxSynchronize);
    }

    private void handles() {
        CUevent event = new CUevent();
        cudaEvent_t runtimeEvent = new cudaEvent_t();
        CUstream other = new CUstream();
        time("cuEventCreate, destroy", () -> cuEventCreate(event, 0), () -> cuEventDestroy(event));
        time("cudaEventCreate, destroy", () -> cudaEventCreate(runtimeEvent), () -> cudaEventDestroy(runtimeEvent));
        time("cuStreamCreate, destroy", () -> cuStreamCreate(other, 0), () -> cuStreamDestroy(other));
        cuEventCreate(event, 0);
        cudaEventCreateWithFlags(runtimeEvent, cudaEventDisableTiming);
        cuEventRecord(event, stream);
        cuEventSynchronize(event);
        float[] elapsed = new float[1];
        CUstreamAttrValue value = new CUstreamAttrValue();
        time("cuEventQuery", () -> cuEventQuery(event));
        time("cuEventElapsedTime", () -> cuEventElapsedTime(elapsed, event, event));
        time("cudaEventRecord", () -> cudaEventRecord(runtimeEvent, runtimeStream));
        time("cuStreamWaitEvent", () -> cuStreamWaitEvent(stream, event, 0));
        time("cuStreamSynchronize", () -> cuStreamSynchronize(stream));
        time("cuStreamGetAttribute",
            () -> cuStreamGetAttribute(stream, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, value));
    }

    private void memory() {
        CUdeviceptr memory = new CUdeviceptr();
        Pointer pointer = new Pointer();
        Pointer buffer = Pointer.to(ByteBuffer.allocateDirect(4096));
        // These keep CUDA's blocks alive, so that the rows do not time the system's allocator.
        cuMemAlloc(new CUdeviceptr(), 4096);
        cuMemAllocHost(new Pointer(), 4096);
        cuMemAllocManaged(new CUdeviceptr(), 4096, CU_MEM_ATTACH_GLOBAL);
        cuMemAllocAsync(new CUdeviceptr(), 4096, stream);
        time("cuMemAlloc, free", () -> cuMemAlloc(memory, 4096), () -> cuMemFree(memory));
        time("cudaMalloc, free", () -> cudaMalloc(pointer, 4096), () -> cudaFree(pointer));
        time("cuMemAllocPitch, free", () -> cuMemAllocPitch(memory, size, 64, 8, 4), () -> cuMemFree(memory));
        time("cuMemAllocAsync, free", () -> cuMemAllocAsync(memory, 4096, stream),
            () -> cuMemFreeAsync(memory, stream));
        time("cuMemAllocHost, free", () -> cuMemAllocHost(pointer, 4096), () -> cuMemFreeHost(pointer));
        time("cuMemAllocManaged, free", () -> cuMemAllocManaged(memory, 4096, CU_MEM_ATTACH_GLOBAL),
            () -> cuMemFree(memory));
        time("cuMemHostRegister, unregister", () -> cuMemHostRegister(buffer, 4096, 0),
            () -> cuMemHostUnregister(buffer));
        time("cuMemsetD32Async", () -> cuMemsetD32Async(device, 0, 64, stream));
        time("cudaMemsetAsync", () -> cudaMemsetAsync(device, 0, 256, runtimeStream));
    }

    private void modules() {
        CUmodule other = new CUmodule();
        CUfunction function = new CUfunction();
        CUlinkState linker = new CUlinkState();
        time("cuModuleLoadData, unload", () -> cuModuleLoadData(other, ptx), () -> cuModuleUnload(other));
        time("cuLinkCreate, destroy", () -> cuLinkCreate(new JITOptions(), linker), () -> cuLinkDestroy(linker));
        time("cuModuleGetFunction", () -> cuModuleGetFunction(function, module, "launch12"));
        time("cuFuncGetAttribute", () -> cuFuncGetAttribute(number, CU_FUNC_ATTRIBUTE_NUM_REGS, kernel));
        time("cuOccupancyMaxPotentialBlockSize",
            () -> cuOccupancyMaxPotentialBlockSize(number, number, kernel, null, 0, 0));
        time("cuLaunchKernel", this::launch);
        time("cuLaunchCooperativeKernel",
            () -> cuLaunchCooperativeKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, parameters));
    }

    private void launch() {
        cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, parameters, null);
    }

    private void textures() {
        CUDA_ARRAY_DESCRIPTOR shape = new CUDA_ARRAY_DESCRIPTOR();
        shape.Width = 16;
        shape.Height = 16;
        shape.Format = CU_AD_FORMAT_FLOAT;
        shape.NumChannels = 1;
        CUDA_RESOURCE_DESC resource = new CUDA_RESOURCE_DESC();
        CUDA_TEXTURE_DESC sampling = new CUDA_TEXTURE_DESC();
        CUtexObject texture = new CUtexObject();
        CUarray array = new CUarray();
        cuArrayCreate(resource.array_hArray, shape);
        time("cuArrayCreate, destroy", () -> cuArrayCreate(array, shape), () -> cuArrayDestroy(array));
        time("cuArrayGetDescriptor", () -> cuArrayGetDescriptor(shape, resource.array_hArray));
        time("cuTexObjectCreate, destroy", () -> cuTexObjectCreate(texture, resource, sampling, null),
            () -> cuTexObjectDestroy(texture));
        cuTexObjectCreate(texture, resource, sampling, null);
        time("cuTexObjectGetTextureDesc", () -> cuTexObjectGetTextureDesc(sampling, texture));
    }

    private void graphs() {
        CUgraph graph = new CUgraph();
        CUgraph copy = new CUgraph();
        CUgraphExec executable = new CUgraphExec();
        CUgraphNode[] nodes = {new CUgraphNode(), new CUgraphNode()};
        CUgraphNode[] first = {nodes[0]};
        CUDA_KERNEL_NODE_PARAMS launch = new CUDA_KERNEL_NODE_PARAMS();
        launch.func = kernel;
        launch.gridDimX = 1;
        launch.gridDimY = 1;
        launch.gridDimZ = 1;
        launch.blockDimX = 32;
        launch.blockDimY = 1;
        launch.blockDimZ = 1;
        launch.kernelParams = parameters;
        Runnable create = () -> cuGraphCreate(graph, 0);
        Runnable destroy = () -> cuGraphDestroy(graph);
        Runnable addKernels = () -> {
            cuGraphAddKernelNode(nodes[0], graph, null, 0, launch);
            cuGraphAddKernelNode(nodes[1], graph, first, 1, launch);
        };
        Runnable instantiate = () -> cuGraphInstantiate(executable, graph, 0);
        time("cuGraphCreate, destroy", create, destroy);
        time("graph of 2 empty nodes", create, () -> cuGraphAddEmptyNode(nodes[0], graph, null, 0),
            () -> cuGraphAddEmptyNode(nodes[1], graph, first, 1), destroy);
        time("graph of 2 kernel nodes", create, addKernels, destroy);
        time("capture of 2 launches", () -> cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL), this::launch,
            this::launch, () -> cuStreamEndCapture(stream, graph), destroy);
        create.run();
        addKernels.run();
        time("cuGraphClone, destroy", () -> cuGraphClone(copy, graph), () -> cuGraphDestroy(copy));
        time("cuGraphNodeGetType", () -> cuGraphNodeGetType(nodes[0], number));
        time("cuGraphGetNodes", () -> cuGraphGetNodes(graph, null, size));
        time("cuGraphInstantiate, destroy", instantiate, () -> cuGraphExecDestroy(executable));
        instantiate.run();
        time("cuGraphExecKernelNodeSetParams", () -> cuGraphExecKernelNodeSetParams(executable, nodes[0], launch));
        time("cuGraphLaunch", () -> cuGraphLaunch(executable, stream));
    }

    private void callbacks() {
        time("cuLaunchHostFunc, wait", () -> cuLaunchHostFunc(stream, data -> number[0]++, this),
            () -> cuStreamSynchronize(stream));
        time("cuStreamAddCallback, wait", () -> cuStreamAddCallback(stream, (s, status, data) -> number[0]++, this, 0),
            () -> cuStreamSynchronize(stream));
    }
}
