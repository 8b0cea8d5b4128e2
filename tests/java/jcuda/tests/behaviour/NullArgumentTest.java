package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxGetStreamPriorityRange;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuDeviceGetUuid;
import static jcuda.driver.JCudaDriver.cuDriverGetVersion;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernelMultiDevice;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocAsync;
import static jcuda.driver.JCudaDriver.cuMemCreate;
import static jcuda.driver.JCudaDriver.cuMemFreeAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuModuleGetGlobal;
import static jcuda.driver.JCudaDriver.cuStreamGetCtx;
import static jcuda.driver.JCudaDriver.cuStreamGetFlags;
import static jcuda.driver.JCudaDriver.cuSurfObjectDestroy;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.nvrtc.JNvrtc.nvrtcGetCUBIN;
import static jcuda.runtime.JCuda.cudaArrayGetInfo;
import static jcuda.runtime.JCuda.cudaDestroyTextureObject;
import static jcuda.runtime.JCuda.cudaDeviceGetStreamPriorityRange;
import static jcuda.runtime.JCuda.cudaDriverGetVersion;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaMemGetInfo;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaRuntimeGetVersion;
import static jcuda.runtime.JCuda.cudaStreamGetPriority;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.Stream;
import jcuda.Sizeof;
import jcuda.driver.CUDA_LAUNCH_PARAMS;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmodule;
import jcuda.driver.CUtexObject;
import jcuda.driver.CUuuid;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaExtent;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

@NeedsDevice
class NullArgumentTest {
    @Test
    void exceptionNamesTheParameterAndTheFunction() {
        CUdeviceptr memory = Memory.device(4);
        assertAll(
            () -> assertNamed("dptr", "cuMemAlloc", () -> cuMemAlloc(null, 4)),
            () -> assertNamed("srcHost", "cuMemcpyHtoD", () -> cuMemcpyHtoD(memory, null, 4)),
            () -> assertNamed("dstHost", "cuMemcpyDtoH", () -> cuMemcpyDtoH(null, memory, 4)),
            () -> assertNamed("f", "cuLaunchKernel", () -> Kernels.launch(null, 1, 1)),
            () -> assertNamed("name", "cuModuleGetFunction", () -> Kernels.function(new CUmodule(), null)),
            () -> assertNamed("surfObject", "cuSurfObjectDestroy", () -> cuSurfObjectDestroy(null)),
            () -> assertNamed("prop", "cuMemCreate", () -> cuMemCreate(new CUmemGenericAllocationHandle(), 4, null, 0)),
            () -> assertNamed("total", "cudaMemGetInfo", () -> cudaMemGetInfo(new long[1], null)),
            () -> assertNamed("src", "cudaMemcpy", () -> cudaMemcpy(memory, null, 4, cudaMemcpyHostToDevice)),
            () -> assertNamed("texObject", "cudaDestroyTextureObject", () -> cudaDestroyTextureObject(null)),
            () -> assertNamed("cubin", "nvrtcGetCUBIN", () -> nvrtcGetCUBIN(new nvrtcProgram(), null)));
    }

    @Test
    void firstNullFromTheLeftIsTheOneNamed() {
        assertNamed("dstDevice", "cuMemcpyHtoD", () -> cuMemcpyHtoD(null, null, 4));
    }

    @Test
    void nullInsideAnArrayOrAStructIsAnException() {
        CUDA_TEXTURE_DESC sampling = new CUDA_TEXTURE_DESC();
        sampling.addressMode = null;
        CUuuid uuid = new CUuuid();
        uuid.bytes = null;
        assertAll(Stream.<Executable>of(
            () -> cuLaunchCooperativeKernelMultiDevice(new CUDA_LAUNCH_PARAMS[1], 1, 0),
            () -> cuTexObjectCreate(new CUtexObject(), Images.resource(Images.ramp(2, 2, 0)), sampling, null),
            () -> cuDeviceGetUuid(uuid, Device.handle()))
            .map(call -> () -> assertThrows(NullPointerException.class, call)));
    }

    @Test
    void nullStreamIsTheDefaultStream() {
        assertEquals(0, intOf(flags -> cuStreamGetFlags(null, flags)));
        assertEquals(0, intOf(priority -> cudaStreamGetPriority(null, priority)));
        assertEquals(Device.context(), filled(new CUcontext(), context -> cuStreamGetCtx(null, context)));
        CUdeviceptr memory = filled(new CUdeviceptr(), pointer -> cuMemAllocAsync(pointer, Sizeof.INT, null));
        cuMemsetD32Async(memory, 42, 1, null);
        Samples.assertInts(memory, 42);
        cuMemFreeAsync(memory, null);
    }

    @Test
    void nullIsAcceptedWhereCAcceptsIt() {
        assertEquals(cudaSuccess, cudaFree(null));
        assertEquals(0, intOf(least -> cuCtxGetStreamPriorityRange(least, null)));
        assertEquals(0, intOf(least -> cudaDeviceGetStreamPriorityRange(least, null)));
        cuCtxSetCurrent(null);
        assertEquals(new CUcontext(), filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent));
    }

    @Test
    void optionalOutputsAreSkipped() {
        CUmodule module = Kernels.module(Samples.ptx());
        assertEquals(Sizeof.INT, longOf(bytes -> cuModuleGetGlobal(null, bytes, module, "counter")));
        cudaArray array = new cudaArray(Images.ramp(5, 3, 0));
        assertEquals(5, filled(new cudaExtent(), extent -> cudaArrayGetInfo(null, extent, null, array)).width);
    }

    @Test
    void versionQueriesGiveACodeForNull() {
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuDriverGetVersion(null));
        runtimeError(cudaErrorInvalidValue, () -> cudaDriverGetVersion(null));
        runtimeError(cudaErrorInvalidValue, () -> cudaRuntimeGetVersion(null));
    }

    private static void assertNamed(String parameter, String function, Executable call) {
        assertEquals("Parameter '" + parameter + "' is null for " + function,
            assertThrows(NullPointerException.class, call).getMessage());
    }
}
