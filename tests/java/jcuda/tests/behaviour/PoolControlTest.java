package jcuda.tests.behaviour;

import static jcuda.driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
import static jcuda.driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_NONE;
import static jcuda.driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
import static jcuda.driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT;
import static jcuda.driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC;
import static jcuda.driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_USED_MEM_CURRENT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuDeviceGetDefaultMemPool;
import static jcuda.driver.JCudaDriver.cuDeviceGetMemPool;
import static jcuda.driver.JCudaDriver.cuDeviceSetMemPool;
import static jcuda.driver.JCudaDriver.cuMemAllocFromPoolAsync;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeAsync;
import static jcuda.driver.JCudaDriver.cuMemPoolCreate;
import static jcuda.driver.JCudaDriver.cuMemPoolDestroy;
import static jcuda.driver.JCudaDriver.cuMemPoolExportPointer;
import static jcuda.driver.JCudaDriver.cuMemPoolExportToShareableHandle;
import static jcuda.driver.JCudaDriver.cuMemPoolGetAccess;
import static jcuda.driver.JCudaDriver.cuMemPoolGetAttribute;
import static jcuda.driver.JCudaDriver.cuMemPoolImportFromShareableHandle;
import static jcuda.driver.JCudaDriver.cuMemPoolImportPointer;
import static jcuda.driver.JCudaDriver.cuMemPoolSetAccess;
import static jcuda.driver.JCudaDriver.cuMemPoolSetAttribute;
import static jcuda.driver.JCudaDriver.cuMemPoolTrimTo;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaDeviceGetDefaultMemPool;
import static jcuda.runtime.JCuda.cudaDeviceGetMemPool;
import static jcuda.runtime.JCuda.cudaDeviceSetMemPool;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaFreeAsync;
import static jcuda.runtime.JCuda.cudaMallocAsync;
import static jcuda.runtime.JCuda.cudaMallocFromPoolAsync;
import static jcuda.runtime.JCuda.cudaMemPoolCreate;
import static jcuda.runtime.JCuda.cudaMemPoolDestroy;
import static jcuda.runtime.JCuda.cudaMemPoolExportPointer;
import static jcuda.runtime.JCuda.cudaMemPoolExportToShareableHandle;
import static jcuda.runtime.JCuda.cudaMemPoolGetAccess;
import static jcuda.runtime.JCuda.cudaMemPoolGetAttribute;
import static jcuda.runtime.JCuda.cudaMemPoolImportFromShareableHandle;
import static jcuda.runtime.JCuda.cudaMemPoolImportPointer;
import static jcuda.runtime.JCuda.cudaMemPoolSetAccess;
import static jcuda.runtime.JCuda.cudaMemPoolSetAttribute;
import static jcuda.runtime.JCuda.cudaMemPoolTrimTo;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaError.cudaErrorMemoryAllocation;
import static jcuda.runtime.cudaMemAccessFlags.cudaMemAccessFlagsProtReadWrite;
import static jcuda.runtime.cudaMemAllocationHandleType.cudaMemHandleTypePosixFileDescriptor;
import static jcuda.runtime.cudaMemAllocationType.cudaMemAllocationTypePinned;
import static jcuda.runtime.cudaMemLocationType.cudaMemLocationTypeDevice;
import static jcuda.runtime.cudaMemPoolAttr.cudaMemPoolReuseAllowOpportunistic;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemAccessDesc;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmemPoolProps;
import jcuda.driver.CUmemPoolPtrExportData;
import jcuda.driver.CUmemoryPool;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaMemAccessDesc;
import jcuda.runtime.cudaMemLocation;
import jcuda.runtime.cudaMemPool;
import jcuda.runtime.cudaMemPoolProps;
import jcuda.runtime.cudaMemPoolPtrExportData;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Pool attributes, access and sharing, and the runtime's stream-ordered allocation. */
@NeedsDevice
@NeedsOurJar
class PoolControlTest {
    private static final long BYTES = 1 << 20;
    private static final long BEYOND_AN_INT = 5L << 30;

    private final CUmemLocation deviceZero = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
    private final cudaMemLocation runtimeZero = new cudaMemLocation(cudaMemLocationTypeDevice, 0);

    @Test
    void thresholdDecidesWhetherFreedMemoryIsKept() {
        CUmemoryPool pool = pool(CU_MEM_HANDLE_TYPE_NONE);
        CUstream stream = Streams.stream();
        cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, Pointer.to(new long[] {BEYOND_AN_INT}));
        assertEquals(BEYOND_AN_INT, bytes(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD));

        CUdeviceptr memory = filled(new CUdeviceptr(), m -> cuMemAllocFromPoolAsync(m, BYTES, pool, stream));
        assertEquals(BYTES, bytes(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT));
        cuMemFreeAsync(memory, stream);
        cuStreamSynchronize(stream);
        assertEquals(0, bytes(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT));
        assertTrue(bytes(pool, CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT) >= BYTES);

        cudaMemPoolTrimTo(new cudaMemPool(pool), 0);
        assertEquals(0, bytes(pool, CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT));
    }

    @Test
    void attributeSetThroughTheRuntimeShowsInBothApis() {
        CUmemoryPool pool = pool(CU_MEM_HANDLE_TYPE_NONE);
        cudaMemPool same = new cudaMemPool(pool);
        assertEquals(1, intOf(on -> cudaMemPoolGetAttribute(same, cudaMemPoolReuseAllowOpportunistic, Pointer.to(on))));
        cudaMemPoolSetAttribute(same, cudaMemPoolReuseAllowOpportunistic, Pointer.to(new int[] {0}));
        int[] values = {7, 7};
        cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC, Pointer.to(values));
        assertArrayEquals(new int[] {0, 7}, values);
    }

    @Test
    void attributeNeedsRoomOnTheHost() {
        CUmemoryPool pool = pool(CU_MEM_HANDLE_TYPE_NONE);
        int attribute = CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
        refused(() -> cuMemPoolGetAttribute(pool, attribute, Pointer.to(Memory.direct(4))), "'value'", "8");
        refused(() -> cuMemPoolSetAttribute(pool, attribute, Memory.device(8)), "'value'", "host memory");
    }

    @Test
    void currentPoolServesAllocationsThatNameNone() {
        CUmemoryPool standard = filled(new CUmemoryPool(), p -> cuDeviceGetDefaultMemPool(p, Device.handle()));
        assertEquals(new cudaMemPool(standard), filled(new cudaMemPool(), p -> cudaDeviceGetDefaultMemPool(p, 0)));
        CUmemoryPool own = pool(CU_MEM_HANDLE_TYPE_NONE);
        cuDeviceSetMemPool(Device.handle(), own);
        assertEquals(new cudaMemPool(own), filled(new cudaMemPool(), p -> cudaDeviceGetMemPool(p, 0)));

        Pointer memory = filled(new Pointer(), m -> cudaMallocAsync(m, BYTES, null));
        assertEquals(BYTES, bytes(own, CU_MEMPOOL_ATTR_USED_MEM_CURRENT));
        cudaFreeAsync(memory, null);
        cudaDeviceSynchronize();
        assertEquals(0, bytes(own, CU_MEMPOOL_ATTR_USED_MEM_CURRENT));

        cudaDeviceSetMemPool(0, new cudaMemPool(standard));
        assertEquals(standard, filled(new CUmemoryPool(), p -> cuDeviceGetMemPool(p, Device.handle())));
    }

    @Test
    void runtimePoolServesUpToItsMaximumAndEnds() {
        cudaMemPoolProps properties = new cudaMemPoolProps(cudaMemAllocationTypePinned, 0, runtimeZero);
        properties.maxSize = 32 * BYTES;
        cudaMemPool pool = filled(new cudaMemPool(), created -> cudaMemPoolCreate(created, properties));
        CUdeviceptr memory = filled(new CUdeviceptr(), m -> cudaMallocFromPoolAsync(m, BYTES, pool, null));
        cuMemsetD32(memory, 42, 1);
        Samples.assertInts(memory, 42);
        runtimeError(cudaErrorMemoryAllocation, () -> cudaMallocFromPoolAsync(new Pointer(), 256 * BYTES, pool, null));

        cudaFreeAsync(memory, null);
        cudaMemPoolDestroy(pool);
        runtimeError(cudaErrorInvalidValue, () -> cudaMemPoolTrimTo(pool, 0));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemPoolTrimTo(new CUmemoryPool(pool), 0));
    }

    @Test
    void ownDeviceReadsAndWrites() {
        CUmemoryPool pool = pool(CU_MEM_HANDLE_TYPE_NONE);
        cudaMemPool same = new cudaMemPool(pool);
        CUmemAccessDesc[] access = {new CUmemAccessDesc(deviceZero, CU_MEM_ACCESS_FLAGS_PROT_READWRITE)};
        cudaMemAccessDesc[] runtimeAccess = {new cudaMemAccessDesc(runtimeZero, cudaMemAccessFlagsProtReadWrite)};
        cuMemPoolSetAccess(pool, access, 1);
        cudaMemPoolSetAccess(same, runtimeAccess, 1);
        assertEquals(CU_MEM_ACCESS_FLAGS_PROT_READWRITE, intOf(flags -> cuMemPoolGetAccess(flags, pool, deviceZero)));
        assertEquals(cudaMemAccessFlagsProtReadWrite, intOf(flags -> cudaMemPoolGetAccess(flags, same, runtimeZero)));
        refused(() -> cuMemPoolSetAccess(pool, access, 2), "'map'");
    }

    @Test
    @NeedsGpu
    @EnabledOnOs(OS.LINUX)
    void allocationTravelsThroughAnExportedPool() {
        int type = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
        CUmemoryPool pool = pool(type);
        Pointer descriptor = filled(new Pointer(), handle -> cuMemPoolExportToShareableHandle(handle, pool, type, 0));
        CUmemoryPool imported = new CUmemoryPool();
        cuMemPoolImportFromShareableHandle(imported, descriptor, type, 0);
        defer(() -> cuMemPoolDestroy(imported));

        CUmemPoolPtrExportData sent = new CUmemPoolPtrExportData();
        cuMemPoolExportPointer(sent, holding(42, pool));
        CUmemPoolPtrExportData received = Interop.setBytes(new CUmemPoolPtrExportData(), Interop.bytesOf(sent));
        CUdeviceptr alias = filled(new CUdeviceptr(), memory -> cuMemPoolImportPointer(memory, imported, received));
        defer(() -> cuMemFree(alias));
        Samples.assertInts(alias, 42);
    }

    @Test
    @NeedsGpu
    @EnabledOnOs(OS.LINUX)
    void allocationTravelsThroughAPoolThatTheRuntimeExports() {
        int type = cudaMemHandleTypePosixFileDescriptor;
        CUmemoryPool pool = pool(type);
        Pointer descriptor = new Pointer();
        cudaMemPoolExportToShareableHandle(descriptor, new cudaMemPool(pool), type, 0);
        cudaMemPool imported = new cudaMemPool();
        cudaMemPoolImportFromShareableHandle(imported, descriptor, type, 0);
        defer(() -> cudaMemPoolDestroy(imported));

        cudaMemPoolPtrExportData data = new cudaMemPoolPtrExportData();
        cudaMemPoolExportPointer(data, holding(43, pool));
        CUdeviceptr alias = filled(new CUdeviceptr(), memory -> cudaMemPoolImportPointer(memory, imported, data));
        defer(() -> cudaFree(alias));
        Samples.assertInts(alias, 43);
    }

    private CUmemoryPool pool(int handleTypes) {
        CUmemPoolProps properties = new CUmemPoolProps(CU_MEM_ALLOCATION_TYPE_PINNED, handleTypes, deviceZero, null);
        CUmemoryPool pool = filled(new CUmemoryPool(), created -> cuMemPoolCreate(created, properties));
        defer(() -> cuMemPoolDestroy(pool));
        return pool;
    }

    private static CUdeviceptr holding(int value, CUmemoryPool pool) {
        CUdeviceptr memory = filled(new CUdeviceptr(), m -> cuMemAllocFromPoolAsync(m, BYTES, pool, null));
        defer(() -> cuMemFree(memory));
        cuMemsetD32(memory, value, 1);
        cuCtxSynchronize();
        return memory;
    }

    private static long bytes(CUmemoryPool pool, int attribute) {
        return longOf(value -> cuMemPoolGetAttribute(pool, attribute, Pointer.to(value)));
    }
}
