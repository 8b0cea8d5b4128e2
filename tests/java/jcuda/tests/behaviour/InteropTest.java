package jcuda.tests.behaviour;

import static jcuda.driver.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_HOST_NUMA;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuIpcGetMemHandle;
import static jcuda.driver.JCudaDriver.cuMemAddressFree;
import static jcuda.driver.JCudaDriver.cuMemAddressReserve;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemCreate;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemHostUnregister;
import static jcuda.driver.JCudaDriver.cuMemMap;
import static jcuda.driver.JCudaDriver.cuMemRelease;
import static jcuda.driver.JCudaDriver.cuMemSetAccess;
import static jcuda.driver.JCudaDriver.cuMemUnmap;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuStreamGetId;
import static jcuda.runtime.JCuda.cudaIpcMemLazyEnablePeerAccess;
import static jcuda.runtime.JCuda.cudaIpcOpenMemHandle;
import static jcuda.runtime.JCuda.cudaStreamGetId;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.ByteBuffer;
import java.util.Base64;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.Shareable;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUipcEventHandle;
import jcuda.driver.CUipcMemHandle;
import jcuda.driver.CUmemAccessDesc;
import jcuda.driver.CUmemAllocationProp;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmemPoolPtrExportData;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaIpcEventHandle;
import jcuda.runtime.cudaIpcMemHandle;
import jcuda.runtime.cudaMemPoolPtrExportData;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@NeedsDevice
@NeedsOurJar
class InteropTest {
    @Test
    void deviceAddressGoesOutAndComesBackWithItsOffset() {
        CUdeviceptr memory = Memory.upload(1, 2, 3);
        long address = Interop.addressOf(memory.withByteOffset(Sizeof.INT));
        assertEquals(Fields.address(memory) + Sizeof.INT, address);
        assertEquals(address, Interop.valueOf(memory.withByteOffset(Sizeof.INT)));
        Samples.assertInts(Interop.wrap(CUdeviceptr::new, address), 2, 3);
        assertEquals(0, Interop.addressOf(new Pointer()));
    }

    @Test
    void directBuffersOfAnyTypeHaveAnAddress() {
        ByteBuffer buffer = Memory.direct(16);
        long address = Interop.addressOf(Pointer.to(buffer.asIntBuffer()).withByteOffset(8));
        cuMemcpyDtoH(Interop.wrap(Pointer::new, address), Memory.upload(42), Sizeof.INT);
        assertEquals(42, buffer.getInt(8));
    }

    @Test
    void javaHeapHasNoAddress() {
        refused(() -> Interop.addressOf(Pointer.to(new int[1])), "Java heap");
        refused(() -> Interop.addressOf(Pointer.to(new CUdeviceptr())), "Java heap");
        refused(() -> Interop.bufferOver(Pointer.to(new byte[4]), 4), "Java heap");
    }

    @Test
    void wrappedHandleIsTheSameObjectToCuda() {
        CUstream stream = Streams.stream();
        cudaStream_t wrapped = Interop.wrap(cudaStream_t::new, Interop.valueOf(stream));
        assertEquals(longOf(id -> cuStreamGetId(stream, id)), longOf(id -> cudaStreamGetId(wrapped, id)));
    }

    @Test
    void wrapLeavesObjectsInUseAlone() {
        CUstream stream = Streams.stream();
        refused(() -> Interop.wrap(() -> stream, 1), "empty");
        refused(() -> Interop.wrap(() -> Pointer.to(new int[1]), 1), "empty");
    }

    /** Only the CPU device can be given a dead handle without harm, and says in its own words that it got one. */
    @Test
    void wrappedValueOfADestroyedHandleReachesCuda() {
        assumeTrue(Device.isCpu());
        CUevent event = filled(new CUevent(), created -> cuEventCreate(created, 0));
        cuEventDestroy(event);
        CUevent wrapped = Interop.wrap(CUevent::new, Interop.valueOf(event));
        String ours = "holds a CUevent that was destroyed";
        assertTrue(driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuEventQuery(event)).toString().contains(ours));
        assertFalse(driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuEventQuery(wrapped)).toString().contains(ours));
    }

    @Test
    void bufferStartsAtThePointerWhoeverMadeIt() {
        for (Pointer memory : new Pointer[] {Memory.pinned(64), Memory.managed(64)}) {
            Pointer own = memory.withByteOffset(8);
            Pointer foreign = Interop.wrap(Pointer::new, Interop.addressOf(own));
            Interop.bufferOver(foreign, 56).putInt(4, 42);
            assertEquals(42, Interop.bufferOver(own, 56).getInt(4));
            assertEquals(42, memory.getByteBuffer().getInt(12));
            refused(() -> Interop.bufferOver(own, 57), "57", "56");
            refused(() -> Interop.bufferOver(foreign, 1 << 30), "the host can touch");
            refused(() -> Interop.bufferOver(foreign, -1), "-1");
        }
    }

    @Test
    void hostMemoryIsViewedOnlyWhileItIsRegistered() {
        ByteBuffer buffer = Memory.direct(1 << 16).putInt(0, 42);
        Pointer foreign = Interop.wrap(Pointer::new, Interop.addressOf(Pointer.to(buffer)));
        cuMemHostRegister(foreign, buffer.capacity(), 0);
        try {
            assertEquals(buffer, Interop.bufferOver(foreign, buffer.capacity()));
        } finally {
            cuMemHostUnregister(Pointer.to(buffer));
        }
        refused(() -> Interop.bufferOver(foreign, 4), "not in pinned");
    }

    @Test
    void viewOfADirectBufferKeepsItsBoundsAndItsProtection() {
        ByteBuffer buffer = Memory.direct(16).putInt(12, 42);
        Pointer last = Pointer.to(buffer.asReadOnlyBuffer()).withByteOffset(12);
        assertEquals(42, Interop.bufferOver(last, 4).getInt(0));
        assertTrue(Interop.bufferOver(last, 4).isReadOnly());
        refused(() -> Interop.bufferOver(last, 5), "5 bytes");
        refused(() -> Interop.bufferOver(last.withByteOffset(-13), 1), "outside");
    }

    @Test
    void memoryThatTheHostCannotTouchIsRefused() {
        refused(() -> Interop.bufferOver(Memory.device(64), 4), "not in pinned");
        refused(() -> Interop.bufferOver(new Pointer(), 4), "not in pinned");
        Pointer freed = filled(new Pointer(), memory -> cuMemAllocHost(memory, 64));
        Pointer within = freed.withByteOffset(4);
        cuMemFreeHost(freed);
        refused(() -> Interop.bufferOver(freed, 4), "was freed");
        refused(() -> Interop.bufferOver(within, 4), "was freed");
    }

    @Test
    @NeedsGpu
    @EnabledOnOs(OS.LINUX)
    void reservedRangeIsViewedOnlyWhereTheHostHasItMapped() {
        int page = 2 << 20;
        CUmemAllocationProp properties = new CUmemAllocationProp();
        properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = new CUmemLocation(CU_MEM_LOCATION_TYPE_HOST_NUMA, 0);
        CUmemGenericAllocationHandle memory = new CUmemGenericAllocationHandle();
        cuMemCreate(memory, page, properties, 0);
        defer(() -> cuMemRelease(memory));
        CUdeviceptr range = filled(new CUdeviceptr(), r -> cuMemAddressReserve(r, 2 * page, 0, new CUdeviceptr(), 0));
        defer(() -> cuMemAddressFree(range, 2 * page));
        cuMemMap(range, page, 0, memory, 0);
        defer(() -> cuMemUnmap(range, page));
        refused(() -> Interop.bufferOver(range, 4), "not in pinned");

        CUmemAccessDesc[] access = {new CUmemAccessDesc(properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE)};
        cuMemSetAccess(range, page, access, 1);
        assertEquals(42, Interop.bufferOver(range, page).putInt(page - 4, 42).getInt(page - 4));
        refused(() -> Interop.bufferOver(range, page + 1), "the host can touch " + page);
    }

    @Test
    void everyShareableKeepsACopyOfItsBytes() {
        Shareable[] handles = {new CUipcMemHandle(), new CUipcEventHandle(), new CUmemPoolPtrExportData(),
            new cudaIpcMemHandle(), new cudaIpcEventHandle(), new cudaMemPoolPtrExportData(), new CUipcMemHandle() { }};
        for (Shareable handle : handles) {
            byte[] bytes = new byte[64];
            bytes[63] = 42;
            Interop.setBytes(handle, bytes);
            bytes[63] = 0;
            Interop.bytesOf(handle)[63] = 0;
            assertEquals(42, Interop.bytesOf(handle)[63]);
            refused(() -> Interop.setBytes(handle, new byte[63]), "64", "63");
        }
        assertNotEquals(new CUmemPoolPtrExportData(), handles[2]);
        assertEquals(handles[2], Interop.setBytes(new CUmemPoolPtrExportData(), Interop.bytesOf(handles[2])));
    }

    @Test
    @NeedsGpu
    @EnabledOnOs(OS.LINUX)
    void handleBytesOpenMemoryInASecondJvm() {
        CUdeviceptr memory = Memory.upload(6);
        byte[] bytes = Interop.bytesOf(filled(new CUipcMemHandle(), handle -> cuIpcGetMemHandle(handle, memory)));
        ChildJvm.of(Peer.class).run(Base64.getEncoder().encodeToString(bytes));
        Samples.assertInts(memory, 42);
    }

    static final class Peer {
        public static void main(String[] args) {
            Device.makeCurrent();
            cudaIpcMemHandle handle = Interop.setBytes(new cudaIpcMemHandle(), Base64.getDecoder().decode(args[0]));
            CUdeviceptr memory = new CUdeviceptr();
            cudaIpcOpenMemHandle(memory, handle, cudaIpcMemLazyEnablePeerAccess);
            cuMemsetD32(memory, 7 * Memory.ints(memory, 1)[0], 1);
            cuCtxSynchronize();
        }
    }
}
