package jcuda.tests.behaviour;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_DEVICE;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuArrayCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuLinkComplete;
import static jcuda.driver.JCudaDriver.cuLinkCreate;
import static jcuda.driver.JCudaDriver.cuLinkDestroy;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemcpy2D;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamGetFlags;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.runtime.JCuda.cudaEventDestroy;
import static jcuda.runtime.JCuda.cudaEventRecord;
import static jcuda.runtime.JCuda.cudaFreeHost;
import static jcuda.runtime.JCuda.cudaMallocHost;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaStreamQuery;
import static jcuda.runtime.cudaError.cudaErrorInvalidResourceHandle;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_MEMCPY2D;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUlinkState;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.CUtexObject;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** What has been destroyed or freed gives CUDA's own code, where CUDA itself could crash. */
@NeedsDevice
@NeedsOurJar
class LifetimeTest {
    @Test
    void destroyedStreamIsAnInvalidHandleInBothApis() {
        CUstream stream = filled(new CUstream(), created -> cuStreamCreate(created, 0));
        cuStreamDestroy(stream);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuStreamDestroy(stream));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuStreamSynchronize(stream));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> Kernels.launch(stream, Samples.kernel("nothing"), 1, 1));
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaStreamQuery(new cudaStream_t(stream)));
    }

    @Test
    void destroyedEventIsAnInvalidHandle() {
        cudaEvent_t event = filled(new cudaEvent_t(), JCuda::cudaEventCreate);
        cudaEventDestroy(event);
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaEventRecord(event, null));
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaEventDestroy(event));
    }

    @Test
    void functionGoesWithItsModule() {
        CUmodule module = filled(new CUmodule(), loaded -> cuModuleLoadData(loaded, Samples.STORE_PTX));
        CUfunction store = Kernels.function(module, "store");
        CUdeviceptr out = Memory.device(Sizeof.INT);
        cuModuleUnload(module);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> Kernels.function(module, "store"));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuModuleUnload(module));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> Kernels.launch(store, 1, 1, out, 1));
    }

    @Test
    void destroyedArrayIsCaughtInsideAStruct() {
        CUarray array = filled(new CUarray(), created -> cuArrayCreate(created, Images.descriptor(2, 2)));
        cuArrayDestroy(array);
        driverError(CUDA_ERROR_INVALID_HANDLE,
            () -> cuTexObjectCreate(new CUtexObject(), Images.resource(array), new CUDA_TEXTURE_DESC(), null));
    }

    @Test
    void destroyedArrayCountsInACopyOnlyWhereItsMemoryTypeSelectsIt() {
        int[] result = new int[1];
        CUDA_MEMCPY2D copy = new CUDA_MEMCPY2D();
        cuArrayCreate(copy.srcArray, Images.descriptor(2, 2));
        cuArrayDestroy(copy.srcArray);
        copy.srcDevice = Memory.upload(42);
        copy.dstMemoryType = CU_MEMORYTYPE_HOST;
        copy.dstHost = Pointer.to(result);
        copy.WidthInBytes = Sizeof.INT;
        copy.Height = 1;
        copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuMemcpy2D(copy));
        copy.srcMemoryType = CU_MEMORYTYPE_DEVICE;
        cuMemcpy2D(copy);
        assertEquals(42, result[0]);
    }

    @Test
    void destroyedLinkIsAnInvalidHandle() {
        CUlinkState link = filled(new CUlinkState(), created -> cuLinkCreate(null, created));
        cuLinkDestroy(link);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuLinkComplete(link, new Pointer(), null));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuLinkDestroy(link));
    }

    @Test
    void whatAContextOwnedGoesWithIt() {
        CUcontext context = filled(new CUcontext(), created -> cuCtxCreate(created, 0, Device.handle()));
        CUstream stream = filled(new CUstream(), created -> cuStreamCreate(created, 0));
        Pointer pinned = filled(new Pointer(), memory -> cuMemAllocHost(memory, 1 << 22));
        cuCtxDestroy(context);
        assertThrows(CudaException.class, () -> cuCtxDestroy(context));
        assertThrows(CudaException.class, () -> cuStreamSynchronize(stream));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyDtoH(pinned, Memory.device(1 << 22), 1 << 22));
    }

    @Test
    void freedPinnedMemoryIsNotCopiedEvenThroughAnOffset() {
        CUdeviceptr device = Memory.device(1 << 22);
        Pointer pinned = filled(new Pointer(), memory -> cuMemAllocHost(memory, 1 << 22));
        Pointer inside = pinned.withByteOffset(8);
        cuMemFreeHost(pinned);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyDtoH(pinned, device, 1 << 22));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyHtoDAsync(device, inside, 8, null));
        runtimeError(cudaErrorInvalidValue, () -> cudaMemcpy(inside, device, 8, cudaMemcpyDeviceToHost));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemFreeHost(pinned));
    }

    @Test
    void freedPinnedMemoryGivesNoBuffer() {
        Pointer pinned = filled(new Pointer(), memory -> cudaMallocHost(memory, 64));
        cudaFreeHost(pinned);
        assertNull(pinned.getByteBuffer());
    }

    @Test
    void programThatFreesTwiceAndIgnoresTheCodeRunsOn() {
        JCudaDriver.setExceptionsEnabled(false);
        CUevent event = filled(new CUevent(), created -> cuEventCreate(created, 0));
        CUdeviceptr memory = filled(new CUdeviceptr(), allocated -> cuMemAlloc(allocated, 64));
        assertEquals(CUDA_SUCCESS, cuEventDestroy(event));
        assertEquals(CUDA_SUCCESS, cuMemFree(memory));
        assertEquals(CUDA_ERROR_INVALID_HANDLE, cuEventDestroy(event));
        assertEquals(CUDA_ERROR_INVALID_VALUE, cuMemFree(memory));
        Samples.assertInts(Memory.upload(42), 42);
    }

    @Test
    void objectThatIsFilledAgainIsLiveAgain() {
        CUstream stream = new CUstream();
        Pointer pinned = new Pointer();
        CUdeviceptr device = Memory.upload(42);
        for (int round = 0; round < 2; round++) {
            cuStreamCreate(stream, 0);
            cuMemAllocHost(pinned, Sizeof.INT);
            cuMemcpyDtoHAsync(pinned, device, Sizeof.INT, stream);
            cuStreamSynchronize(stream);
            assertEquals(42, pinned.getByteBuffer().getInt(0));
            cuMemFreeHost(pinned);
            cuStreamDestroy(stream);
        }
    }

    @Test
    void deadObjectThatAnotherLibraryFillsIsLive() {
        CUstream live = Streams.nonBlockingStream();
        CUstream stream = filled(new CUstream(), created -> cuStreamCreate(created, 0));
        cuStreamDestroy(stream);
        Fields.withHandle(stream, Fields.handle(live));
        assertEquals(CU_STREAM_NON_BLOCKING, intOf(flags -> cuStreamGetFlags(stream, flags)));
    }
}
