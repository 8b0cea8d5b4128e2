package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_NOT_FOUND;
import static jcuda.driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocPitch;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemGetAddressRange;
import static jcuda.driver.JCudaDriver.cuMemGetInfo;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMalloc3D;
import static jcuda.runtime.JCuda.cudaMallocPitch;
import static jcuda.runtime.JCuda.cudaMemGetInfo;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.cudaError.cudaErrorMemoryAllocation;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaPitchedPtr;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;

@NeedsDevice
class DeviceMemoryTest {
    @Test
    void addressRangeIsFoundFromAnyByteInIt() {
        CUdeviceptr memory = Memory.device(1000);
        CUdeviceptr base = new CUdeviceptr();
        assertEquals(1000, longOf(size -> cuMemGetAddressRange(base, size, memory.withByteOffset(999))));
        assertEquals(Fields.address(memory), Fields.address(base));
    }

    @Test
    void memoryOfOneApiIsFreedByTheOther() {
        CUdeviceptr fromRuntime = filled(new CUdeviceptr(), memory -> cudaMalloc(memory, 64));
        CUdeviceptr fromDriver = filled(new CUdeviceptr(), memory -> cuMemAlloc(memory, 64));
        cuMemFree(fromRuntime);
        cudaFree(fromDriver);
        driverError(CUDA_ERROR_NOT_FOUND, () -> cuMemGetAddressRange(new CUdeviceptr(), new long[1], fromRuntime));
        driverError(CUDA_ERROR_NOT_FOUND, () -> cuMemGetAddressRange(new CUdeviceptr(), new long[1], fromDriver));
    }

    @Test
    void bothApisReportFreeAndTotalMemory() {
        long[] free = new long[1];
        long total = longOf(bytes -> cuMemGetInfo(free, bytes));
        assertTrue(free[0] > 0 && free[0] <= total);
        assertEquals(total, longOf(bytes -> cudaMemGetInfo(new long[1], bytes)));
    }

    @Test
    void sizesKeepAllTheirBits() {
        long petabyteAndABit = (1L << 50) + 16;
        driverError(CUDA_ERROR_OUT_OF_MEMORY, () -> cuMemAlloc(new CUdeviceptr(), petabyteAndABit));
        runtimeError(cudaErrorMemoryAllocation, () -> cudaMalloc(new Pointer(), petabyteAndABit));
    }

    @Test
    void pitchedRowsArePadded() {
        CUdeviceptr memory = new CUdeviceptr();
        long pitch = longOf(value -> cuMemAllocPitch(memory, value, 100, 3, Sizeof.INT));
        defer(() -> cuMemFree(memory));
        assertTrue(pitch > 100 && pitch % 32 == 0, "pitch " + pitch);
        assertEquals(3 * pitch, longOf(size -> cuMemGetAddressRange(null, size, memory)));
    }

    @Test
    void runtimePitchGoesToTheFirstElementAlone() {
        Pointer memory = new Pointer();
        long[] pitch = {0, -1, -2};
        cudaMallocPitch(memory, pitch, 100, 3);
        defer(() -> cudaFree(memory));
        assertTrue(pitch[0] > 100 && pitch[0] % 32 == 0, "pitch " + pitch[0]);
        assertArrayEquals(new long[] {pitch[0], -1, -2}, pitch);
    }

    @Test
    void volumeIsAllocatedIntoThePointerThatIsThere() {
        cudaPitchedPtr volume = new cudaPitchedPtr();
        Pointer memory = volume.ptr;
        cudaMalloc3D(volume, new cudaExtent(100, 3, 2));
        defer(() -> cudaFree(memory));
        assertSame(memory, volume.ptr);
        assertNotEquals(0, Fields.address(memory));
        assertEquals(100, volume.xsize);
        assertEquals(3, volume.ysize);
        assertTrue(volume.pitch > 100);
    }

    @Test
    void allocationReplacesWhatThePointerHeld() {
        for (Pointer reused : Arrays.asList(Pointer.to(new int[4]).withByteOffset(4), Pointer.to(new Pointer()))) {
            cudaMalloc(reused, Sizeof.INT);
            defer(() -> cudaFree(reused));
            cudaMemcpy(reused, Pointer.to(new int[] {42}), Sizeof.INT, cudaMemcpyDefault);
            Samples.assertInts(Fields.withHandle(new CUdeviceptr(), Fields.handle(reused)), 42);
        }
    }
}
