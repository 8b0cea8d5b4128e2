package jcuda.gpu;

import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_SIZE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR;
import static jcuda.driver.JCudaDriver.CU_STREAM_PER_THREAD;
import static jcuda.driver.JCudaDriver.cuPointerGetAttributes;
import static jcuda.driver.JCudaDriver.cuStreamGetCtx;
import static jcuda.gpu.Status.check;

import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemorytype;
import jcuda.driver.CUstream;

/** Checks memory and streams that other code has made, and wraps them. */
final class Foreign {
    private Foreign() {
    }

    static <A> DeviceArray<A> array(Gpu gpu, Type<A> type, Pointer memory, long length) {
        long bytes = type.byteSizeOf(length);
        long address = Interop.addressOf(memory);
        gpu.owner.requireOpen();
        if (bytes > 0) {
            requireMemory(gpu.device, address, bytes, type);
        }
        // Once the wrapper is closed, the memory's owner may free it.
        Resource resource = new Resource(gpu.owner, Resource::awaitUsers);
        return new DeviceArray<>(gpu, resource.startingAtHome(), type, length, address);
    }

    private static void requireMemory(Device device, long address, long bytes, Type<?> type) {
        int[] attributes = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
        int[] kind = {0};
        int[] ordinal = {0};
        long[] start = {0};
        long[] size = {0};
        Pointer values = Pointer.to(Pointer.to(kind), Pointer.to(ordinal), Pointer.to(start), Pointer.to(size));
        device.run("look up an address", () -> check(
            cuPointerGetAttributes(attributes.length, attributes, values, Interop.wrap(CUdeviceptr::new, address))));
        long available = start[0] + size[0] - address;
        String objection = kind[0] != CUmemorytype.CU_MEMORYTYPE_DEVICE ? "it is not device or managed memory"
            : ordinal[0] != device.ordinal ? "it is on device " + ordinal[0] + ", not on " + device
            : bytes > available ? "its allocation ends after " + available + " bytes"
            : address % type.scalar.bytes != 0 ? "it is not aligned for " + type : null;
        if (objection != null) {
            throw new IllegalArgumentException(
                "Cannot wrap " + bytes + " bytes at 0x" + Long.toHexString(address) + ": " + objection);
        }
    }

    static GpuStream stream(Gpu gpu, CUstream stream) {
        if (Interop.valueOf(stream) == Interop.valueOf(CU_STREAM_PER_THREAD)) {
            throw new IllegalArgumentException("CU_STREAM_PER_THREAD is another stream on each thread. Use newStream.");
        }
        gpu.owner.requireOpen();
        CUcontext context = new CUcontext();
        gpu.device.run("look up a stream", () -> check(cuStreamGetCtx(stream, context)));
        if (!context.equals(gpu.device.context)) {
            throw new IllegalArgumentException("The stream is not in the primary context of " + gpu.device);
        }
        return new GpuStream(gpu, Lane.over(gpu.device, Interop.wrap(CUstream::new, Interop.valueOf(stream))));
    }
}
