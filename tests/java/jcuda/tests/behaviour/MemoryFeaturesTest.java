package jcuda.tests.behaviour;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED;
import static jcuda.driver.CUflushGPUDirectRDMAWritesOptions.CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST;
import static jcuda.driver.CUflushGPUDirectRDMAWritesScope.CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER;
import static jcuda.driver.CUflushGPUDirectRDMAWritesTarget.CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX;
import static jcuda.driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_NONE;
import static jcuda.driver.CUmemDecompressAlgorithm.CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUmemRangeHandleType.CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD;
import static jcuda.driver.CUmem_advise.CU_MEM_ADVISE_SET_PREFERRED_LOCATION;
import static jcuda.driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION;
import static jcuda.driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION;
import static jcuda.driver.CUmulticastGranularity_flags.CU_MULTICAST_GRANULARITY_MINIMUM;
import static jcuda.driver.CUmulticastGranularity_flags.CU_MULTICAST_GRANULARITY_RECOMMENDED;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_SUPPORTED;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.CUDA_NVSCISYNC_ATTR_SIGNAL;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuDeviceGetNvSciSyncAttributes;
import static jcuda.driver.JCudaDriver.cuFlushGPUDirectRDMAWrites;
import static jcuda.driver.JCudaDriver.cuMemAdvise_v2;
import static jcuda.driver.JCudaDriver.cuMemBatchDecompressAsync;
import static jcuda.driver.JCudaDriver.cuMemGetHandleForAddressRange;
import static jcuda.driver.JCudaDriver.cuMemPrefetchAsync_v2;
import static jcuda.driver.JCudaDriver.cuMemRangeGetAttribute;
import static jcuda.driver.JCudaDriver.cuMulticastAddDevice;
import static jcuda.driver.JCudaDriver.cuMulticastBindAddr;
import static jcuda.driver.JCudaDriver.cuMulticastBindMem;
import static jcuda.driver.JCudaDriver.cuMulticastCreate;
import static jcuda.driver.JCudaDriver.cuMulticastGetGranularity;
import static jcuda.driver.JCudaDriver.cuMulticastUnbind;
import static jcuda.runtime.JCuda.cudaCpuDeviceId;
import static jcuda.runtime.JCuda.cudaDeviceFlushGPUDirectRDMAWrites;
import static jcuda.runtime.JCuda.cudaDeviceGetNvSciSyncAttributes;
import static jcuda.runtime.JCuda.cudaFreeHost;
import static jcuda.runtime.JCuda.cudaHostAlloc;
import static jcuda.runtime.JCuda.cudaHostAllocWriteCombined;
import static jcuda.runtime.JCuda.cudaHostGetFlags;
import static jcuda.runtime.JCuda.cudaMemAdvise_v2;
import static jcuda.runtime.JCuda.cudaMemPrefetchAsync_v2;
import static jcuda.runtime.JCuda.cudaNvSciSyncAttrSignal;
import static jcuda.runtime.cudaError.cudaErrorInvalidResourceHandle;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.runtime.cudaMemLocationType.cudaMemLocationTypeHost;
import static jcuda.runtime.cudaMemoryAdvise.cudaMemAdviseSetPreferredLocation;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemDecompressParams;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmulticastObjectProp;
import jcuda.runtime.cudaMemLocation;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** The functions for memory that JCuda lacks, apart from pools and batched copies. */
@NeedsDevice
@NeedsOurJar
class MemoryFeaturesTest {
    private static final int BYTES = 1 << 16;

    @Test
    void adviceAndPrefetchTakeAPlace() {
        assumeTrue(Device.attribute(CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS) == 1);
        CUdeviceptr memory = Memory.managed(BYTES);
        CUmemLocation device = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
        cuMemAdvise_v2(memory, BYTES, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, device);
        cuMemPrefetchAsync_v2(memory, BYTES, device, 0, null);
        assertPreferredAndPrefetched(0, memory);

        cudaMemLocation host = new cudaMemLocation(cudaMemLocationTypeHost, 0);
        cudaMemAdvise_v2(memory, BYTES, cudaMemAdviseSetPreferredLocation, host);
        cudaMemPrefetchAsync_v2(memory, BYTES, host, 0, null);
        assertPreferredAndPrefetched(cudaCpuDeviceId, memory);
    }

    @Test
    void pinnedMemoryKnowsItsFlags() {
        Pointer memory = filled(new Pointer(), pinned -> cudaHostAlloc(pinned, BYTES, cudaHostAllocWriteCombined));
        defer(() -> cudaFreeHost(memory));
        assertNotEquals(0, intOf(flags -> cudaHostGetFlags(flags, memory)) & cudaHostAllocWriteCombined);
        runtimeError(cudaErrorInvalidValue, () -> cudaHostGetFlags(new int[1], Pointer.to(new int[1])));
    }

    @Test
    @NeedsGpu
    void remoteWritesAreFlushedWhereTheDeviceCan() {
        int options = Device.attribute(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS);
        assumeTrue((options & CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST) != 0);
        int target = CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX;
        int scope = CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER;
        assertEquals(CUDA_SUCCESS, cuFlushGPUDirectRDMAWrites(target, scope));
        assertEquals(cudaSuccess, cudaDeviceFlushGPUDirectRDMAWrites(target, scope));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuFlushGPUDirectRDMAWrites(scope, target));
    }

    @Test
    @NeedsGpu
    void rangeBecomesADmaBuf() throws IOException {
        assumeTrue(Device.attribute(CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED) == 1);
        int size = 2 << 20;
        CUdeviceptr memory = Memory.device(size);
        int type = CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD;
        int descriptor = intOf(handle -> cuMemGetHandleForAddressRange(Pointer.to(handle), memory, size, type, 0));
        Expect.contains(Files.readSymbolicLink(Paths.get("/proc/self/fd/" + descriptor)).toString(), "dmabuf");
    }

    @Test
    @NeedsGpu
    void engineInflatesOrIsAbsentAsTheDeviceSays() {
        // Deflate's stored block: a header, the length and its complement, then the bytes as they are.
        byte[] deflated = {1, 4, 0, -5, -1, 42, 0, 0, 0};
        CUdeviceptr inflated = Memory.device(Sizeof.INT);
        CUdeviceptr length = Memory.device(Sizeof.INT);
        CUmemDecompressParams piece = new CUmemDecompressParams();
        piece.src = Memory.upload(deflated);
        piece.srcNumBytes = deflated.length;
        piece.dst = inflated;
        piece.dstNumBytes = Sizeof.INT;
        piece.dstActBytes = length;
        piece.algo = CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE;
        CUmemDecompressParams[] pieces = {piece};
        if ((Device.attribute(CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK) & piece.algo) == 0) {
            driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuMemBatchDecompressAsync(pieces, 1, 0, new long[1], null));
        } else {
            cuMemBatchDecompressAsync(pieces, 1, 0, null, null);
            Samples.assertInts(inflated, 42);
            Samples.assertInts(length, Sizeof.INT);
        }
        refused(() -> cuMemBatchDecompressAsync(pieces, 2, 0, null, null), "'paramsArray'");
    }

    @Test
    @NeedsGpu
    void multicastHasAGranularity() {
        assumeTrue(Device.attribute(CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED) == 1);
        CUmulticastObjectProp properties = new CUmulticastObjectProp(2, 2 << 20, CU_MEM_HANDLE_TYPE_NONE);
        long least = longOf(size -> cuMulticastGetGranularity(size, properties, CU_MULTICAST_GRANULARITY_MINIMUM));
        long best = longOf(size -> cuMulticastGetGranularity(size, properties, CU_MULTICAST_GRANULARITY_RECOMMENDED));
        assertEquals(1, Long.bitCount(least));
        assertEquals(0, best % least);
    }

    @Test
    @NeedsGpu
    void multicastIsRefusedWhereTheDeviceLacksIt() {
        assumeTrue(Device.attribute(CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED) == 0);
        int size = 2 << 20;
        CUmemGenericAllocationHandle none = new CUmemGenericAllocationHandle();
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuMulticastCreate(none, new CUmulticastObjectProp(1, size, 0)));
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuMulticastAddDevice(none, Device.handle()));
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuMulticastBindMem(none, 0, none, 0, size, 0));
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuMulticastBindAddr(none, 0, Memory.device(size), size, 0));
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuMulticastUnbind(none, Device.handle(), 0, size));
    }

    @Test
    @NeedsGpu
    void nvSciSyncNeedsAnAttributeList() {
        driverError(CUDA_ERROR_INVALID_HANDLE,
            () -> cuDeviceGetNvSciSyncAttributes(new Pointer(), Device.handle(), CUDA_NVSCISYNC_ATTR_SIGNAL));
        runtimeError(cudaErrorInvalidResourceHandle,
            () -> cudaDeviceGetNvSciSyncAttributes(new Pointer(), 0, cudaNvSciSyncAttrSignal));
    }

    private static void assertPreferredAndPrefetched(int place, CUdeviceptr memory) {
        cuCtxSynchronize();
        int[] attributes = {CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION};
        for (int attribute : attributes) {
            assertEquals(place, intOf(id -> cuMemRangeGetAttribute(Pointer.to(id), 4, attribute, memory, BYTES)));
        }
    }
}
