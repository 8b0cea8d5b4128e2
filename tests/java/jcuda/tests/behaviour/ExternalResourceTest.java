package jcuda.tests.behaviour;

import static jcuda.driver.CUexternalMemoryHandleType.CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD;
import static jcuda.driver.CUexternalSemaphoreHandleType.CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD;
import static jcuda.driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
import static jcuda.driver.CUmemAllocationGranularity_flags.CU_MEM_ALLOC_GRANULARITY_MINIMUM;
import static jcuda.driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_UNKNOWN;
import static jcuda.driver.JCudaDriver.cuDestroyExternalMemory;
import static jcuda.driver.JCudaDriver.cuDestroyExternalSemaphore;
import static jcuda.driver.JCudaDriver.cuExternalMemoryGetMappedBuffer;
import static jcuda.driver.JCudaDriver.cuExternalMemoryGetMappedMipmappedArray;
import static jcuda.driver.JCudaDriver.cuImportExternalMemory;
import static jcuda.driver.JCudaDriver.cuImportExternalSemaphore;
import static jcuda.driver.JCudaDriver.cuMemAddressFree;
import static jcuda.driver.JCudaDriver.cuMemAddressReserve;
import static jcuda.driver.JCudaDriver.cuMemCreate;
import static jcuda.driver.JCudaDriver.cuMemExportToShareableHandle;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemGetAllocationGranularity;
import static jcuda.driver.JCudaDriver.cuMemMap;
import static jcuda.driver.JCudaDriver.cuMemRelease;
import static jcuda.driver.JCudaDriver.cuMemSetAccess;
import static jcuda.driver.JCudaDriver.cuMemUnmap;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayDestroy;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetLevel;
import static jcuda.driver.JCudaDriver.cuSignalExternalSemaphoresAsync;
import static jcuda.driver.JCudaDriver.cuWaitExternalSemaphoresAsync;
import static jcuda.runtime.JCuda.cudaDestroyExternalMemory;
import static jcuda.runtime.JCuda.cudaDestroyExternalSemaphore;
import static jcuda.runtime.JCuda.cudaExternalMemoryGetMappedBuffer;
import static jcuda.runtime.JCuda.cudaExternalMemoryGetMappedMipmappedArray;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaImportExternalMemory;
import static jcuda.runtime.JCuda.cudaImportExternalSemaphore;
import static jcuda.runtime.JCuda.cudaSignalExternalSemaphoresAsync;
import static jcuda.runtime.JCuda.cudaWaitExternalSemaphoresAsync;
import static jcuda.runtime.cudaError.cudaErrorInvalidResourceHandle;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaExternalMemoryHandleType.cudaExternalMemoryHandleTypeOpaqueFd;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;

import jcuda.Interop;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_EXTERNAL_MEMORY_BUFFER_DESC;
import jcuda.driver.CUDA_EXTERNAL_MEMORY_HANDLE_DESC;
import jcuda.driver.CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC;
import jcuda.driver.CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC;
import jcuda.driver.CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS;
import jcuda.driver.CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUexternalMemory;
import jcuda.driver.CUexternalSemaphore;
import jcuda.driver.CUmemAccessDesc;
import jcuda.driver.CUmemAllocationProp;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmipmappedArray;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaExternalMemoryBufferDesc;
import jcuda.runtime.cudaExternalMemoryHandleDesc;
import jcuda.runtime.cudaExternalMemoryMipmappedArrayDesc;
import jcuda.runtime.cudaExternalMemory_t;
import jcuda.runtime.cudaExternalSemaphoreHandleDesc;
import jcuda.runtime.cudaExternalSemaphoreSignalParams;
import jcuda.runtime.cudaExternalSemaphoreWaitParams;
import jcuda.runtime.cudaExternalSemaphore_t;
import jcuda.runtime.cudaMipmappedArray;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The exporter here is CUDA's own virtual memory management, whose descriptors are of the kind that Vulkan's are. */
@NeedsGpu
@NeedsOurJar
@EnabledOnOs(OS.LINUX)
class ExternalResourceTest {
    private static final int DESCRIPTOR = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
    private static final int OFFSET = 4096;

    private final CUmemGenericAllocationHandle allocation = new CUmemGenericAllocationHandle();
    private final CUdeviceptr original = new CUdeviceptr();
    private long size;

    @BeforeEach
    void makeMemoryToExport() {
        CUmemAllocationProp properties = new CUmemAllocationProp();
        properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
        properties.requestedHandleTypes = DESCRIPTOR;
        size = longOf(page -> cuMemGetAllocationGranularity(page, properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
        cuMemCreate(allocation, size, properties, 0);
        defer(() -> cuMemRelease(allocation));
        cuMemAddressReserve(original, size, 0, new CUdeviceptr(), 0);
        defer(() -> cuMemAddressFree(original, size));
        cuMemMap(original, size, 0, allocation, 0);
        defer(() -> cuMemUnmap(original, size));
        CUmemAccessDesc[] access = {new CUmemAccessDesc(properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE)};
        cuMemSetAccess(original, size, access, 1);
        cuMemsetD32(original, Float.floatToIntBits(1.5f), size / Sizeof.INT);
    }

    @Test
    void bufferShowsItsPartOfTheMemory() {
        CUexternalMemory external = imported();
        CUdeviceptr part = new CUdeviceptr();
        cuExternalMemoryGetMappedBuffer(part, external, new CUDA_EXTERNAL_MEMORY_BUFFER_DESC(OFFSET, OFFSET));
        cuMemsetD32(part, 42, 1);
        Samples.assertInts(original.withByteOffset(OFFSET), 42);
        cuMemFree(part);
        cuDestroyExternalMemory(external);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuDestroyExternalMemory(external));
    }

    @Test
    void mipmappedArrayShowsTheMemory() {
        CUexternalMemory external = imported();
        defer(() -> cuDestroyExternalMemory(external));
        CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC image = new CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC();
        image.arrayDesc = Images.descriptor(2, 2, 0, 0);
        image.numLevels = 1;
        CUmipmappedArray levels = new CUmipmappedArray();
        cuExternalMemoryGetMappedMipmappedArray(levels, external, image);
        assertShowsTheFill(levels);
    }

    @Test
    void runtimeMapsABufferAndAMipmappedArray() {
        cudaExternalMemoryHandleDesc description = new cudaExternalMemoryHandleDesc();
        description.type = cudaExternalMemoryHandleTypeOpaqueFd;
        description.fd = exported();
        description.size = size;
        cudaExternalMemory_t external = new cudaExternalMemory_t();
        cudaImportExternalMemory(external, description);
        defer(() -> cudaDestroyExternalMemory(external));

        cudaExternalMemoryMipmappedArrayDesc image = new cudaExternalMemoryMipmappedArrayDesc();
        image.formatDesc = Images.floatChannel();
        image.extent = new cudaExtent(2, 2, 0);
        image.numLevels = 1;
        cudaMipmappedArray levels = new cudaMipmappedArray();
        cudaExternalMemoryGetMappedMipmappedArray(levels, external, image);
        assertShowsTheFill(new CUmipmappedArray(levels));

        CUdeviceptr part = new CUdeviceptr();
        cudaExternalMemoryGetMappedBuffer(part, external, new cudaExternalMemoryBufferDesc(OFFSET, OFFSET));
        defer(() -> cudaFree(part));
        cuMemsetD32(part, 42, 1);
        Samples.assertInts(original.withByteOffset(OFFSET), 42);
    }

    @Test
    void semaphoreNeedsADescriptor() {
        CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC closed = new CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC();
        closed.type = CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD;
        closed.fd = -1;
        CUexternalSemaphore semaphore = new CUexternalSemaphore();
        driverError(CUDA_ERROR_UNKNOWN, () -> cuImportExternalSemaphore(semaphore, closed));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuDestroyExternalSemaphore(semaphore));

        cudaExternalSemaphore_t other = new cudaExternalSemaphore_t();
        cudaExternalSemaphoreHandleDesc none = new cudaExternalSemaphoreHandleDesc();
        runtimeError(cudaErrorInvalidValue, () -> cudaImportExternalSemaphore(other, none));
        runtimeError(cudaErrorInvalidValue, () -> cudaDestroyExternalSemaphore(other));
    }

    @Test
    void emptySemaphoresNeverReachCuda() {
        CUexternalSemaphore[] semaphores = {new CUexternalSemaphore()};
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS[] signals = {new CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS()};
        CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS[] waits = {new CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS()};
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuSignalExternalSemaphoresAsync(semaphores, signals, 1, null));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuWaitExternalSemaphoresAsync(semaphores, waits, 1, null));
        refused(() -> cuWaitExternalSemaphoresAsync(semaphores, waits, 2, null), "'extSemArray'");

        cudaExternalSemaphore_t[] nulls = {null};
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaSignalExternalSemaphoresAsync(
            nulls, new cudaExternalSemaphoreSignalParams[] {new cudaExternalSemaphoreSignalParams()}, 1, null));
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaWaitExternalSemaphoresAsync(
            nulls, new cudaExternalSemaphoreWaitParams[] {new cudaExternalSemaphoreWaitParams()}, 1, null));
    }

    private int exported() {
        Pointer descriptor = new Pointer();
        cuMemExportToShareableHandle(descriptor, allocation, DESCRIPTOR, 0);
        return (int) Interop.addressOf(descriptor);
    }

    private CUexternalMemory imported() {
        CUDA_EXTERNAL_MEMORY_HANDLE_DESC description = new CUDA_EXTERNAL_MEMORY_HANDLE_DESC();
        description.type = CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD;
        description.fd = exported();
        description.size = size;
        return filled(new CUexternalMemory(), external -> cuImportExternalMemory(external, description));
    }

    private static void assertShowsTheFill(CUmipmappedArray levels) {
        defer(() -> cuMipmappedArrayDestroy(levels));
        CUarray top = filled(new CUarray(), level -> cuMipmappedArrayGetLevel(level, levels, 0));
        Images.assertHolds(top, 1.5f, 1.5f, 1.5f, 1.5f);
    }
}
