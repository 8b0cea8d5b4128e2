package jcuda.tests.behaviour;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED;
import static jcuda.driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READ;
import static jcuda.driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
import static jcuda.driver.CUmemAllocationGranularity_flags.CU_MEM_ALLOC_GRANULARITY_MINIMUM;
import static jcuda.driver.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuMemAddressFree;
import static jcuda.driver.JCudaDriver.cuMemAddressReserve;
import static jcuda.driver.JCudaDriver.cuMemCreate;
import static jcuda.driver.JCudaDriver.cuMemExportToShareableHandle;
import static jcuda.driver.JCudaDriver.cuMemGetAccess;
import static jcuda.driver.JCudaDriver.cuMemGetAllocationGranularity;
import static jcuda.driver.JCudaDriver.cuMemGetAllocationPropertiesFromHandle;
import static jcuda.driver.JCudaDriver.cuMemImportFromShareableHandle;
import static jcuda.driver.JCudaDriver.cuMemMap;
import static jcuda.driver.JCudaDriver.cuMemRelease;
import static jcuda.driver.JCudaDriver.cuMemRetainAllocationHandle;
import static jcuda.driver.JCudaDriver.cuMemSetAccess;
import static jcuda.driver.JCudaDriver.cuMemUnmap;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Paths;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemAccessDesc;
import jcuda.driver.CUmemAllocationProp;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmemLocation;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@NeedsGpu
class VirtualMemoryTest {
    private final CUmemLocation deviceZero = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
    private final CUmemAllocationProp properties = new CUmemAllocationProp();
    private long page;

    @BeforeEach
    void askForThePageSize() {
        properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = deviceZero;
        page = longOf(size -> cuMemGetAllocationGranularity(size, properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    }

    @Test
    void oneAllocationShowsAtTwoAddresses() {
        CUmemGenericAllocationHandle allocation = create();
        cuMemsetD32(map(allocation, CU_MEM_ACCESS_FLAGS_PROT_READWRITE), 42, 1);
        CUdeviceptr alias = map(allocation, CU_MEM_ACCESS_FLAGS_PROT_READ);
        Samples.assertInts(alias, 42);
        assertEquals(CU_MEM_ACCESS_FLAGS_PROT_READ, longOf(flags -> cuMemGetAccess(flags, deviceZero, alias)));
    }

    @Test
    void addressLeadsBackToItsAllocationAndItsProperties() {
        properties.allocFlags.gpuDirectRDMACapable =
            (byte) Device.attribute(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED);
        CUmemGenericAllocationHandle allocation = create();
        CUmemGenericAllocationHandle retained = new CUmemGenericAllocationHandle();
        cuMemRetainAllocationHandle(retained, map(allocation, CU_MEM_ACCESS_FLAGS_PROT_READ).withByteOffset(64));
        assertEquals(allocation, retained);
        cuMemRelease(retained);

        CUmemAllocationProp found = new CUmemAllocationProp();
        cuMemGetAllocationPropertiesFromHandle(found, allocation);
        assertEquals(CU_MEM_ALLOCATION_TYPE_PINNED, found.type);
        assertEquals(CU_MEM_LOCATION_TYPE_DEVICE, found.location.type);
        assertEquals(properties.allocFlags.gpuDirectRDMACapable, found.allocFlags.gpuDirectRDMACapable);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void allocationTravelsAsAFileDescriptor() {
        int type = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
        properties.requestedHandleTypes = type;
        CUmemGenericAllocationHandle allocation = create();
        cuMemsetD32(map(allocation, CU_MEM_ACCESS_FLAGS_PROT_READWRITE), 42, 1);

        Pointer descriptor = filled(new Pointer(), handle -> cuMemExportToShareableHandle(handle, allocation, type, 0));
        assertTrue(Files.isSymbolicLink(Paths.get("/proc/self/fd/" + Fields.address(descriptor))));
        CUmemGenericAllocationHandle imported = new CUmemGenericAllocationHandle();
        cuMemImportFromShareableHandle(imported, descriptor, type);
        defer(() -> cuMemRelease(imported));
        Samples.assertInts(map(imported, CU_MEM_ACCESS_FLAGS_PROT_READ), 42);
    }

    @Test
    void largeCopyCrossesMappingsButChangesNothingIfItMeetsAHole() {
        CUdeviceptr range = filled(new CUdeviceptr(), r -> cuMemAddressReserve(r, 8 * page, 0, new CUdeviceptr(), 0));
        defer(() -> cuMemAddressFree(range, 8 * page));
        for (int index : new int[] {0, 1, 2, 4, 5}) {
            map(create(), CU_MEM_ACCESS_FLAGS_PROT_READWRITE, range.withByteOffset(index * page));
        }
        int[] values = Samples.ramp((int) page * 3 / Sizeof.INT);
        cuMemcpyHtoD(range, Pointer.to(values), 3 * page);
        cuMemsetD8(range.withByteOffset(4 * page), (byte) 0, 2 * page);
        for (int pages : new int[] {4, 6}) {
            Pointer other = Pointer.to(Samples.floatRamp((int) page * pages / Sizeof.FLOAT));
            driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyHtoD(range, other, pages * page));
        }
        Samples.assertInts(range, values);
        Samples.assertInts(range.withByteOffset(4 * page), new int[(int) page * 2 / Sizeof.INT]);
    }

    @Test
    void missingLocationIsCudasError() {
        properties.location = null;
        driverError(CUDA_ERROR_INVALID_VALUE, this::create);
    }

    private CUmemGenericAllocationHandle create() {
        CUmemGenericAllocationHandle allocation = new CUmemGenericAllocationHandle();
        cuMemCreate(allocation, page, properties, 0);
        defer(() -> cuMemRelease(allocation));
        return allocation;
    }

    /** Maps the allocation at the second page of a new range. */
    private CUdeviceptr map(CUmemGenericAllocationHandle allocation, int access) {
        CUdeviceptr range = filled(new CUdeviceptr(), r -> cuMemAddressReserve(r, 2 * page, 0, new CUdeviceptr(), 0));
        defer(() -> cuMemAddressFree(range, 2 * page));
        return map(allocation, access, range.withByteOffset(page));
    }

    private CUdeviceptr map(CUmemGenericAllocationHandle allocation, int access, CUdeviceptr memory) {
        cuMemMap(memory, page, 0, allocation, 0);
        defer(() -> cuMemUnmap(memory, page));
        cuMemSetAccess(memory, page, new CUmemAccessDesc[] {new CUmemAccessDesc(deviceZero, access)}, 1);
        return memory;
    }
}
