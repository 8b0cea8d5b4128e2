package jcuda.tests.behaviour;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_DEVICE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_INITIALIZED;
import static jcuda.driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDeviceGetAttribute;
import static jcuda.driver.JCudaDriver.cuDeviceGetCount;
import static jcuda.driver.JCudaDriver.cuDeviceGetPCIBusId;
import static jcuda.driver.JCudaDriver.cuDriverGetVersion;
import static jcuda.driver.JCudaDriver.cuGetErrorName;
import static jcuda.driver.JCudaDriver.cuGetErrorString;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyPeer;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetCompiledProgramSize;
import static jcuda.nvptxcompiler.nvPTXCompileResult.NVPTXCOMPILE_ERROR_INVALID_COMPILER_HANDLE;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTXSize;
import static jcuda.nvrtc.nvrtcResult.NVRTC_ERROR_INVALID_PROGRAM;
import static jcuda.runtime.JCuda.cudaGetErrorName;
import static jcuda.runtime.JCuda.cudaGetErrorString;
import static jcuda.runtime.JCuda.cudaGetLastError;
import static jcuda.runtime.JCuda.cudaPeekAtLastError;
import static jcuda.runtime.JCuda.cudaRuntimeGetVersion;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.runtime.cudaError.cudaErrorInvalidDevice;
import static jcuda.runtime.cudaError.cudaErrorMemoryAllocation;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jcuda.LogLevel;
import jcuda.Pointer;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.JCudaDriver;
import jcuda.nvptxcompiler.JNvPTXCompiler;
import jcuda.nvptxcompiler.nvPTXCompilerHandle;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.runtime.JCuda;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** Result codes, and the switch in each entry class that turns them into exceptions. */
@NeedsDevice
class ErrorSwitchTest {
    private static final int NO_SUCH_DEVICE = 9999;

    @Test
    void codeIsReturnedWithExceptionsOff() {
        JCudaDriver.setExceptionsEnabled(false);
        JNvrtc.setExceptionsEnabled(false);
        JNvPTXCompiler.setExceptionsEnabled(false);
        assertEquals(CUDA_ERROR_INVALID_DEVICE, cuDeviceGet(new CUdevice(), NO_SUCH_DEVICE));
        assertEquals(NVRTC_ERROR_INVALID_PROGRAM, nvrtcGetPTXSize(new nvrtcProgram(), new long[1]));
        assertEquals(NVPTXCOMPILE_ERROR_INVALID_COMPILER_HANDLE,
            nvPTXCompilerGetCompiledProgramSize(new nvPTXCompilerHandle(), new long[1]));
    }

    @Test
    void eachEntryClassHasItsOwnSwitch() {
        JCudaDriver.setExceptionsEnabled(false);
        runtimeError(cudaErrorInvalidDevice, () -> cudaSetDevice(NO_SUCH_DEVICE));
        assertEquals(CUDA_ERROR_INVALID_DEVICE, cuDeviceGet(new CUdevice(), NO_SUCH_DEVICE));
    }

    @Test
    void lastErrorIsKeptByPeekAndClearedByGet() {
        JCuda.setExceptionsEnabled(false);
        assertEquals(cudaErrorInvalidDevice, cudaSetDevice(NO_SUCH_DEVICE));
        assertEquals(cudaErrorInvalidDevice, cudaPeekAtLastError());
        JCuda.setExceptionsEnabled(true);
        Expect.cudaError("cudaErrorInvalidDevice", JCuda::cudaGetLastError);
        assertEquals(cudaSuccess, cudaGetLastError());
    }

    @Test
    void refusalsIgnoreTheSwitch() {
        JCudaDriver.setExceptionsEnabled(false);
        assertThrows(NullPointerException.class, () -> cuDeviceGetCount(null));
        refused(() -> cuMemcpyDtoH(Pointer.to(new int[1]), Memory.device(8), 8));
    }

    @Test
    @NeedsOurJar
    void peerCopyThrowsLikeAnyOtherCall() {
        driverError(CUDA_ERROR_INVALID_VALUE,
            () -> cuMemcpyPeer(new CUdeviceptr(), Device.context(), new CUdeviceptr(), Device.context(), 4));
    }

    @Test
    void codesHaveNamesAndDescriptions() {
        assertEquals("CUDA_ERROR_OUT_OF_MEMORY", stringOf(name -> cuGetErrorName(CUDA_ERROR_OUT_OF_MEMORY, name)));
        assertEquals("cudaErrorMemoryAllocation", cudaGetErrorName(cudaErrorMemoryAllocation));
        Expect.contains(stringOf(text -> cuGetErrorString(CUDA_ERROR_OUT_OF_MEMORY, text)), "memory");
        Expect.contains(cudaGetErrorString(cudaErrorMemoryAllocation), "memory");
    }

    @Test
    void unknownCodeHasANullName() {
        String[] name = {"old"};
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGetErrorName(-5, name));
        assertNull(name[0]);
    }

    @Test
    void failedCallLeavesNoGarbageInItsOutputs() {
        JCudaDriver.setExceptionsEnabled(false);
        int[] value = {0};
        String[] busId = {""};
        CUfunction function = new CUfunction();
        CUdevice absent = Fields.withHandle(new CUdevice(), NO_SUCH_DEVICE);
        assertNotEquals(CUDA_SUCCESS, cuDeviceGetAttribute(value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, absent));
        assertNotEquals(CUDA_SUCCESS, cuDeviceGetPCIBusId(busId, 32, absent));
        assertNotEquals(CUDA_SUCCESS, cuModuleGetFunction(function, Kernels.module(Samples.STORE_PTX), "absent"));
        assertEquals(0, value[0]);
        assertEquals("", busId[0]);
        assertEquals(new CUfunction(), function);
    }

    @Test
    void exceptionsStartOffAndTraceNamesEachCallUntilItIsTurnedOff() {
        String output = ChildJvm.of(FreshProgram.class).run();
        Expect.contains(output, "Executing cuDriverGetVersion", "Executing cudaRuntimeGetVersion");
        assertFalse(output.contains("cuInit") || output.contains("cuDeviceGet"), output);
    }

    static final class FreshProgram {
        public static void main(String[] args) {
            assertEquals(CUDA_ERROR_NOT_INITIALIZED, cuDeviceGet(new CUdevice(), 0));
            JCudaDriver.setLogLevel(LogLevel.LOG_TRACE);
            JCuda.setLogLevel(LogLevel.LOG_TRACE);
            cuDriverGetVersion(new int[1]);
            cudaRuntimeGetVersion(new int[1]);
            JCudaDriver.setLogLevel(LogLevel.LOG_QUIET);
            JCuda.setLogLevel(LogLevel.LOG_QUIET);
            assertEquals(CUDA_ERROR_NOT_INITIALIZED, cuDeviceGetCount(new int[1]));
        }
    }
}
