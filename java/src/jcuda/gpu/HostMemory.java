package jcuda.gpu;

import static jcuda.driver.JCudaDriver.CU_MEMHOSTALLOC_DEVICEMAP;
import static jcuda.driver.JCudaDriver.CU_MEMHOSTREGISTER_DEVICEMAP;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemHostAlloc;
import static jcuda.driver.JCudaDriver.cuMemHostGetDevicePointer;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemHostUnregister;
import static jcuda.gpu.Status.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;

/**
 * Pinned memory on the host, which the device reads and writes by itself. A copy of a Java array occupies the calling
 * thread; one of this memory is only {@link GpuStream#copy queued}, overlaps other work, and can be part of a graph.
 * {@link Gpu#allocatePinned} makes it. That is slow, so reuse it.
 *
 * <p>{@link #copyFrom}, {@link #copyTo}, {@link #toArray} and {@link #close} first wait for the streams that have used
 * this memory, or any slice of it. For overlap, give each stream memory of its own.
 *
 * @param <A> the Java array that holds such elements
 */
public final class HostMemory<A> extends TypedMemory<A> {
    /** A multiple of every element's size that one buffer can cover. */
    private static final int PIECE_BYTES = 1 << 30;

    private final long hostAddress;

    private HostMemory(Gpu gpu, Resource resource, Type<A> type, long length, long hostAddress, long address) {
        super(gpu, resource, type, length, address);
        this.hostAddress = hostAddress;
    }

    private HostMemory(HostMemory<?> whole, Type<A> type, long offset, long length) {
        super(whole, type, length, whole.address + offset);
        this.hostAddress = whole.hostAddress + offset;
    }

    static <A> HostMemory<A> allocate(Gpu gpu, Type<A> type, long length) {
        long bytes = Math.max(type.byteSizeOf(length), 1);
        Owner owner = gpu.owner;
        Device device = owner.device;
        owner.requireOpen();
        Pointer memory = new Pointer();
        device.allocator.allocate("pinned host memory", bytes, () -> device.run("allocate pinned memory",
            () -> check(cuMemHostAlloc(memory, bytes, CU_MEMHOSTALLOC_DEVICEMAP))));
        long address = Interop.addressOf(memory);
        Resource resource = Resource.destroyedBy(owner, () -> {
            device.allocator.noteFreed(bytes);
            check(cuMemFreeHost(memory));
        });
        resource.allocation = address;
        HostMemory<A> made = new HostMemory<>(gpu, resource.startingOrdered(), type, length, address, address);
        made.whileHeld(() -> Natives.zero(address, bytes));
        return made;
    }

    static <A> HostMemory<A> pin(Gpu gpu, Type<A> type, long address, long length) {
        long bytes = type.byteSizeOf(length);
        if (address == 0 || bytes == 0 || address % type.scalar.bytes != 0) {
            throw new IllegalArgumentException("Cannot pin " + length + " elements of " + type + " at 0x"
                + Long.toHexString(address) + ": the memory must be aligned, and not empty");
        }
        gpu.owner.requireOpen();
        Pointer memory = Interop.wrap(Pointer::new, address);
        CUdeviceptr onDevice = new CUdeviceptr();
        gpu.device.run("pin memory", () -> {
            check(cuMemHostRegister(memory, bytes, CU_MEMHOSTREGISTER_DEVICEMAP));
            check(cuMemHostGetDevicePointer(onDevice, memory, 0));
        });
        Resource resource = Resource.destroyedBy(gpu.owner, () -> check(cuMemHostUnregister(memory)));
        return new HostMemory<>(gpu, resource.startingOrdered(), type, length, address, Interop.addressOf(onDevice));
    }

    @Override
    public HostMemory<A> slice(long from, long to) {
        return new HostMemory<>(this, type, offsetOf(from, to), to - from);
    }

    @Override
    public HostMemory<A> slice(int from, int to) {
        return slice((long) from, to);
    }

    @Override
    public <B> HostMemory<B> viewAs(Type<B> other) {
        return new HostMemory<>(this, other, 0, lengthAs(other));
    }

    @Override
    public Pointer pointer() {
        requireOpen();
        return Interop.wrap(Pointer::new, hostAddress);
    }

    /**
     * Returns the memory itself as a buffer, to read a file or a socket straight into it, or for
     * {@code MemorySegment.ofBuffer}. The buffer waits for nothing, so synchronize the stream before you touch what it
     * uses. Memory from {@link Gpu#allocatePinned} stays allocated while a buffer over it is reachable, closed or not.
     *
     * @return a direct buffer, in native byte order
     * @throws IllegalStateException if there are more than 2 GiB; take the buffer of a slice
     */
    public ByteBuffer buffer() {
        if (byteSize() > Integer.MAX_VALUE) {
            throw new IllegalStateException(this + " is too large for one buffer. Take the buffer of a slice.");
        }
        requireOpen();
        ByteBuffer buffer = bufferOver(0, (int) byteSize());
        if (resource.allocation != 0) {
            // Every slice and view of a direct buffer holds the first one.
            new Resource(gpu.owner, unused -> { }, hold()).follow(buffer, false);
        }
        return buffer;
    }

    private ByteBuffer bufferOver(long offset, int bytes) {
        return Natives.bufferOver(hostAddress + offset, bytes).order(ByteOrder.nativeOrder());
    }

    @Override
    void write(A values, int start) {
        exchange(values, start, true);
    }

    @Override
    void read(A values, int start) {
        exchange(values, start, false);
    }

    private void exchange(A values, int start, boolean in) {
        gpu.requireNoCapture("copy between pinned memory and a Java array");
        whileHeld(() -> {
            resource.awaitUsers();
            for (long done = 0; done < byteSize(); done += PIECE_BYTES) {
                ByteBuffer piece = bufferOver(done, (int) Math.min(PIECE_BYTES, byteSize() - done));
                type.exchange(piece, values, (int) (start * type.components + done / type.scalar.bytes), in);
            }
        });
    }
}
