package jcuda.gpu;

import static jcuda.driver.JCudaDriver.cuMemcpyDtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemsetD16Async;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuMemsetD8Async;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.gpu.Status.check;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.function.Consumer;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;

/**
 * An array in the device's memory, with a type and a length that may pass 2<sup>31</sup>. {@link Gpu#upload} and
 * {@link Gpu#allocate} make one.
 *
 * <pre>{@code
 * try (DeviceArray<float[]> data = gpu.upload(values)) {
 *     data.slice(0, 10).fill(0);
 *     scale.launch(Grid.covering(data.length()), data, data.length(), 2f);
 *     data.copyTo(values);
 * }
 * }</pre>
 *
 * <p>Its methods use the default stream, and so see the results of all earlier work on this array. Closing it does not
 * wait: the memory goes back to a pool when the queued work is done with it.
 *
 * @param <A> the Java array that holds such elements on the host
 */
public final class DeviceArray<A> extends TypedMemory<A> {
    /** The driver takes an upload of this size into its queue, without waiting for earlier work. */
    private static final long QUEUED_UPLOAD_BYTES = 64 << 10;

    DeviceArray(Gpu gpu, Resource resource, Type<A> type, long length, long address) {
        super(gpu, resource, type, length, address);
    }

    DeviceArray(GpuResource whole, Type<A> type, long length, long address) {
        super(whole, type, length, address);
    }

    /** An array whose content is not set. */
    static <A> DeviceArray<A> allocate(Gpu gpu, Type<A> type, long length) {
        long bytes = type.byteSizeOf(length);
        Owner owner = gpu.owner;
        Allocator allocator = owner.device.allocator;
        owner.requireOpen();
        if (bytes == 0) {
            return new DeviceArray<>(gpu, new Resource(owner, unused -> { }), type, 0, 0);
        }
        if (bytes > owner.device.totalMemory) {
            throw allocator.outOfMemory("device memory", bytes);
        }
        CUdeviceptr memory = new CUdeviceptr();
        allocator.allocate("device memory", bytes,
            () -> owner.home.submit("allocate memory", () -> allocator.take(memory, bytes, owner.home.handle)));
        Resource resource = new Resource(owner, array -> {
            allocator.noteFreed(bytes);
            owner.device.quietly(array::returnHome);
            owner.home.submitUnchecked("free memory", () -> allocator.giveBack(memory, owner.home.handle));
        });
        resource.allocation = Interop.addressOf(memory);
        return new DeviceArray<>(gpu, resource.startingAtHome(), type, length, resource.allocation);
    }

    @Override
    public DeviceArray<A> slice(long from, long to) {
        return new DeviceArray<>(this, type, to - from, address + offsetOf(from, to));
    }

    @Override
    public DeviceArray<A> slice(int from, int to) {
        return slice((long) from, to);
    }

    @Override
    public <B> DeviceArray<B> viewAs(Type<B> other) {
        return new DeviceArray<>(this, other, lengthAs(other), address);
    }

    @Override
    public CUdeviceptr pointer() {
        requireOpen();
        return devicePointer();
    }

    /**
     * Queues the setting of every element to one value.
     *
     * @param value the value, which is rounded to a floating-point type and must fit an integer type. A complex element
     *     gets it as its real part.
     */
    public void fill(Number value) {
        fill(gpu.stream(), value);
    }

    /**
     * Queues the setting of every element to one value.
     *
     * @param stream the stream
     * @param value as for {@link #fill(Number)}
     */
    public void fill(GpuStream stream, Number value) {
        ByteBuffer element = type.encode(value);
        Lane lane = stream.lane();
        lane.submit("fill an array", () -> {
            if (length > 0) {
                queueFill(element, lane.handle);
            }
        }, this);
        Natives.keepReachable(stream);
    }

    private void queueFill(ByteBuffer element, CUstream stream) {
        CUdeviceptr start = devicePointer();
        int size = type.byteSize();
        if (size == Byte.BYTES) {
            check(cuMemsetD8Async(start, element.get(0), length, stream));
        } else if (size == Short.BYTES) {
            check(cuMemsetD16Async(start, element.getShort(0), length, stream));
        } else if (size == Integer.BYTES || element.getLong(0) == 0) {
            check(cuMemsetD32Async(start, element.getInt(0), byteSize() / Integer.BYTES, stream));
        } else {
            // CUDA sets at most four bytes at a time. So one element is set, and then doubled until all are.
            for (int offset = 0; offset < size; offset += Integer.BYTES) {
                check(cuMemsetD32Async(start.withByteOffset(offset), element.getInt(offset), 1, stream));
            }
            for (long done = size; done < byteSize(); done *= 2) {
                check(cuMemcpyDtoDAsync(start.withByteOffset(done), start, Math.min(done, byteSize() - done), stream));
            }
        }
    }

    /**
     * Queues a copy of another array, or of pinned memory, into this one.
     *
     * @param source memory of the same type and length
     */
    public void copyFrom(TypedMemory<A> source) {
        gpu.stream().copy(source, this);
    }

    /**
     * Overwrites this array with a buffer's remaining bytes, as they are. The buffer's position stays. This is also the
     * way in for a {@code MemorySegment}, by its {@code asByteBuffer()}, and for a mapped file.
     *
     * @param bytes exactly {@link #byteSize()} bytes, in the device's order, which is little-endian
     */
    public void copyFrom(ByteBuffer bytes) {
        requireByteSize(bytes);
        // A read-only buffer in the heap hides its array.
        boolean isHidden = !bytes.isDirect() && !bytes.hasArray();
        ByteBuffer readable = isHidden ? ByteBuffer.allocate(bytes.remaining()).put(bytes.duplicate()) : bytes;
        transfer(isHidden ? Pointer.to(readable) : Pointer.toBuffer(readable), true, bytes.isDirect());
    }

    /**
     * Waits for the work that uses this array, and copies its bytes into a buffer. The buffer's position stays.
     *
     * @param bytes a buffer with exactly {@link #byteSize()} bytes remaining
     */
    public void copyTo(ByteBuffer bytes) {
        requireByteSize(bytes);
        if (bytes.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        transfer(Pointer.toBuffer(bytes), false, true);
    }

    private void requireByteSize(ByteBuffer bytes) {
        if (bytes.remaining() != byteSize()) {
            throw new IllegalArgumentException(this + " has " + byteSize() + " bytes, but the buffer has "
                + bytes.remaining() + " remaining. Set its limit, or copy a slice.");
        }
    }

    @Override
    void write(A values, int start) {
        transfer(type.pointerTo(values).withByteOffset(type.byteSizeOf(start)), true, false);
    }

    @Override
    void read(A values, int start) {
        transfer(type.pointerTo(values).withByteOffset(type.byteSizeOf(start)), false, false);
    }

    /** A copy of pinned memory only starts in the call, and a direct buffer may be such memory. */
    private void transfer(Pointer host, boolean up, boolean mayBePinned) {
        Lane lane = gpu.stream().lane().requireRunning("copy between the device and a Java array or buffer");
        Object event = Activity.COPY.begin();
        boolean needsIdleStream = !up || Lane.isOnVirtualThread() && (mayBePinned || byteSize() > QUEUED_UPLOAD_BYTES);
        String action = up ? "copy to the device" : "copy from the device";
        Consumer<CUstream> copy = stream -> {
            if (length > 0) {
                check(up ? cuMemcpyHtoDAsync(devicePointer(), host, byteSize(), stream)
                    : cuMemcpyDtoHAsync(host, devicePointer(), byteSize(), stream));
            }
            if (mayBePinned) {
                check(cuStreamSynchronize(stream));
            }
        };
        if (needsIdleStream) {
            lane.copyAfterWork(action, copy, this);
        } else {
            lane.submit(action, () -> copy.accept(lane.handle), this);
        }
        Activity.COPY.end(event, lane.device, up ? "to the device" : "to the host", byteSize());
    }
}
